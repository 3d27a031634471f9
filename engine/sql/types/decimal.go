package types

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/cockroachdb/apd/v3"

	"shufflescope/engine/value/numeric"
)

// Decimal is Unscaled × 10^-Scale, as Java's BigDecimal is. In a row, Scale is that of
// the column's type. Its arithmetic is exact, and [FitDecimal] then rounds the result to a type.
type Decimal struct {
	Unscaled *big.Int
	Scale    int
}

// NewDecimal returns unscaled × 10^-scale.
func NewDecimal(unscaled int64, scale int) Decimal { return Decimal{big.NewInt(unscaled), scale} }

// ParseDecimal reads digits with an optional sign, point and exponent.
func ParseDecimal(text string) (d Decimal, ok bool) {
	digits, power, hasPower := strings.Cut(strings.ToUpper(text), "E")
	whole, fraction, _ := strings.Cut(digits, ".")
	exponent, err := strconv.ParseInt(power, 10, 32)
	unscaled, ok := new(big.Int).SetString(whole+fraction, 10)
	return Decimal{unscaled, len(fraction) - int(exponent)}, ok && (err == nil || !hasPower)
}

// FitDecimal rounds n half up to t's scale. ok is false if it has too many digits for t.
func FitDecimal(n Decimal, t *Type) (d Decimal, ok bool) {
	wholeDigits := n.Digits() - n.Scale
	if n.Unscaled.Sign() == 0 || wholeDigits < -t.Scale {
		return NewDecimal(0, t.Scale), true
	}
	if wholeDigits > MaxPrecision {
		return Decimal{}, false
	}
	n = n.Round(t.Scale, apd.RoundHalfUp)
	return n, n.Digits() <= t.Precision
}

// DecimalFor returns the narrowest decimal type that holds n as it is written.
func DecimalFor(n Decimal) *Type {
	return DecimalOf(max(n.Digits()+max(0, -n.Scale), n.Scale), max(0, n.Scale))
}

// Digits counts those of Unscaled.
func (d Decimal) Digits() int { return int(apd.NumDigits(new(apd.BigInt).SetMathBigInt(d.Unscaled))) }

// Round returns d with exactly so many decimal places.
func (d Decimal) Round(places int, rounding apd.Rounder) Decimal {
	return Decimal{numeric.Shifted(d.Unscaled, places-d.Scale, rounding), places}
}

// Whole drops the fraction.
func (d Decimal) Whole() *big.Int { return d.Round(0, apd.RoundDown).Unscaled }

// aligned applies an operation of whole numbers to two decimals, at the larger of their scales.
func aligned(operate func(result, a, b *big.Int) *big.Int, a, b Decimal) Decimal {
	scale := max(a.Scale, b.Scale)
	return Decimal{operate(new(big.Int), a.Round(scale, apd.RoundDown).Unscaled, b.Round(scale, apd.RoundDown).Unscaled), scale}
}

func (d Decimal) Add(e Decimal) Decimal { return aligned((*big.Int).Add, d, e) }
func (d Decimal) Sub(e Decimal) Decimal { return aligned((*big.Int).Sub, d, e) }
func (d Decimal) Mod(e Decimal) Decimal { return aligned((*big.Int).Rem, d, e) }
func (d Decimal) Neg() Decimal          { return Decimal{new(big.Int).Neg(d.Unscaled), d.Scale} }

func (d Decimal) Mul(e Decimal) Decimal {
	return Decimal{new(big.Int).Mul(d.Unscaled, e.Unscaled), d.Scale + e.Scale}
}

// Div rounds the quotient half up, which one more digit decides.
func (d Decimal) Div(e Decimal, places int) Decimal {
	dividend := d.Round(places+1+e.Scale, apd.RoundDown).Unscaled
	return Decimal{new(big.Int).Quo(dividend, e.Unscaled), places + 1}.Round(places, apd.RoundHalfUp)
}

// cmp orders by value, so 1.0 equals 1.00.
func (d Decimal) cmp(e Decimal) int {
	if d.Scale == e.Scale {
		return d.Unscaled.Cmp(e.Unscaled)
	}
	return d.Sub(e).Unscaled.Sign()
}

// Float returns the nearest float.
func (d Decimal) Float() float64 {
	// Two floats that are exact have a quotient that is rounded only once.
	if d.Unscaled.BitLen() <= 53 && 0 <= d.Scale && d.Scale <= 22 {
		return float64(d.Unscaled.Int64()) / math.Pow10(d.Scale)
	}
	f, _ := strconv.ParseFloat(d.Repr(), 64) // too large is an infinity
	return f
}

// Repr is how a trace shows the decimal.
func (d Decimal) Repr() string {
	d = d.Round(max(0, d.Scale), apd.RoundDown)
	return apd.NewWithBigInt(new(apd.BigInt).SetMathBigInt(d.Unscaled), int32(-d.Scale)).Text('f')
}

// Trimmed is Repr without the zeros that end a fraction.
func (d Decimal) Trimmed() string {
	if d.Scale <= 0 {
		return d.Repr()
	}
	return strings.TrimSuffix(strings.TrimRight(d.Repr(), "0"), ".")
}

// JavaText turns to an exponent below a millionth, as Java does. So a zero with 18 decimals is 0E-18.
func (d Decimal) JavaText() string {
	if power := d.Digits() - 1 - d.Scale; power < -6 {
		return fmt.Sprintf("%sE%d", Decimal{d.Unscaled, d.Scale + power}.Repr(), power)
	}
	return d.Repr()
}
