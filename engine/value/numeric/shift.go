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
	power := powerOfTen(max(places, -places))
	if places > 0 {
		return new(big.Int).Mul(power, n)
	}
	whole, rest := new(big.Int).QuoRem(n, power, new(big.Int))
	size := new(apd.BigInt).SetMathBigInt(whole)
	if rest.Sign() != 0 && rounding.ShouldAddOne(size.Abs(size), n.Sign() < 0, rest.Lsh(rest, 1).CmpAbs(power)) {
		whole.Add(whole, big.NewInt(int64(n.Sign())))
	}
	return whole
}

// NearestQuotient divides by a positive number. A tie goes to the even neighbour.
func NearestQuotient(n, divisor *big.Int) *big.Int {
	floor, rest := new(big.Int).DivMod(n, divisor, new(big.Int))
	if side := rest.Lsh(rest, 1).Cmp(divisor); side > 0 || side == 0 && floor.Bit(0) == 1 {
		floor.Add(floor, big.NewInt(1))
	}
	return floor
}

// smallPowers are those that arithmetic on SQL's 38 digits needs for every row.
var smallPowers = func() (powers [120]*big.Int) {
	for i := range powers {
		powers[i] = new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(i)), nil)
	}
	return powers
}()

// powerOfTen returns a number that must not be changed.
func powerOfTen(exponent int) *big.Int {
	if exponent < len(smallPowers) {
		return smallPowers[exponent]
	}
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil)
}
