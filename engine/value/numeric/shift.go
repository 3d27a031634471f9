package numeric

import (
	"math/big"

	"github.com/cockroachdb/apd/v3"
)

// Shifted returns n × 10^places, rounded to a whole number. That may be n itself.
func Shifted(n *big.Int, places int, rounding apd.Rounder) *big.Int {
	if places == 0 {
		return n
	}
	power := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(places, -places))), nil)
	if places > 0 {
		return power.Mul(power, n)
	}
	whole, rest := new(big.Int).QuoRem(n, power, new(big.Int))
	size := new(apd.BigInt).SetMathBigInt(whole)
	if rest.Sign() != 0 && rounding.ShouldAddOne(size.Abs(size), n.Sign() < 0, rest.Lsh(rest, 1).CmpAbs(power)) {
		whole.Add(whole, big.NewInt(int64(n.Sign())))
	}
	return whole
}
