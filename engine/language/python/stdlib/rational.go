package stdlib

import (
	"math"
	"math/big"

	"shufflescope/engine/language/python/format"
	"shufflescope/engine/value"
	"shufflescope/engine/value/numeric"
)

// exactly returns an int or a float as a fraction that is the caller's own.
func exactly(v Value) (*big.Rat, bool) {
	if n, ok := value.AsBig(v); ok {
		return new(big.Rat).SetInt(n), true
	}
	f, ok := v.(float64)
	if !isFinite(f) {
		format.Truncate(f) // throws
	}
	return new(big.Rat).SetFloat64(f), ok
}

func floorOf(r *big.Rat) *big.Int { return new(big.Int).Div(r.Num(), r.Denom()) }

func roundHalfEven(r *big.Rat) *big.Int { return numeric.NearestQuotient(r.Num(), r.Denom()) }

// hashModulus is the prime in which Python hashes every kind of number, so that equal ones hash alike.
var hashModulus = big.NewInt(1<<61 - 1)

func hashRational(r *big.Rat) int64 {
	inverse := new(big.Int).ModInverse(r.Denom(), hashModulus)
	if inverse == nil {
		return value.Hash(math.Inf(r.Sign()))
	}
	return value.Hash(value.Int(inverse.Mul(inverse, r.Num())))
}
