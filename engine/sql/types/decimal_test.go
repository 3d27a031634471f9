package types

import (
	"testing"

	"github.com/cockroachdb/apd/v3"
)

func TestDecimalsAreExactUntilTheyAreRounded(t *testing.T) {
	n := func(text string) Decimal {
		d, ok := ParseDecimal(text)
		if !ok {
			t.Fatalf("%s is refused", text)
		}
		return d
	}
	for want, got := range map[string]Decimal{
		"1.35": n("1.1").Add(n(".25")), "-99.5": n("0.5").Sub(n("1e2")), "0.0220": n("1.10").Mul(n("2E-2")), "-1.5": n("-7.5").Mod(n("2")),
		"-0.667": n("-2").Div(n("3"), 3), "0.13": n("1").Div(n("8.000"), 2), "1200": n("1249").Round(-2, apd.RoundHalfUp),
		"2": n("2.5").Round(0, apd.RoundHalfEven), "-1": n("-0.001").Round(0, apd.RoundFloor), "0.00": n("-0.001").Round(2, apd.RoundHalfUp),
	} {
		if got.Repr() != want {
			t.Errorf("got %s, want %s", got.Repr(), want)
		}
	}
	for _, text := range []string{"", ".", "-", "1.2.3", "1e", "1e1e1", "NaN", "1_0", "1e9999999999"} {
		if _, ok := ParseDecimal(text); ok {
			t.Errorf("%q is read as a decimal", text)
		}
	}
}
