package stdlib

import (
	"math/big"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

// maxFactors bounds a factorial, which cannot be interrupted while it is worked out.
const maxFactors = 100_000

func defineIntegerMath(m *module) {
	m.Define("gcd", "*integers", func(c call) Value {
		divisor := new(big.Int)
		for _, n := range c.Rest(0) {
			divisor.GCD(nil, nil, divisor, toBig(n))
		}
		return value.Int(divisor)
	})
	m.Define("lcm", "*integers", func(c call) Value {
		multiple := big.NewInt(1)
		for _, n := range value.Mapped(c.Rest(0), toBig) {
			if n.Sign() == 0 {
				return int64(0)
			}
			multiple.Quo(multiple, new(big.Int).GCD(nil, nil, multiple, n)).Mul(multiple, n)
		}
		return value.Int(multiple.Abs(multiple))
	})
	m.Define("isqrt", "n, /", func(c call) Value {
		if toBig(c.Args[0]).Sign() < 0 {
			panic(value.ValueError("isqrt() argument must be nonnegative"))
		}
		return value.Int(new(big.Int).Sqrt(toBig(c.Args[0])))
	})
	m.Define("factorial", "n, /", func(c call) Value {
		if c.Int(0) < 0 {
			panic(value.ValueError("factorial() not defined for negative values"))
		}
		return value.Int(fallingProduct(c.Int(0), c.Int(0)))
	})
	m.Define("perm", "n, k=None, /", func(c call) Value {
		n := natural(c.Args[0], "n")
		return value.Int(fallingProduct(n, natural(argOr(c, 1, n), "k")))
	})
	m.Define("comb", "n, k, /", func(c call) Value {
		n, k := natural(c.Args[0], "n"), natural(c.Args[1], "k")
		if k > n {
			return int64(0)
		}
		k = min(k, n-k)
		return value.Int(new(big.Int).Quo(fallingProduct(n, k), fallingProduct(k, k)))
	})
}

func natural(v Value, name string) int64 {
	if toBig(v).Sign() < 0 {
		panic(value.ValueError("%s must be a non-negative integer", name))
	}
	return python.ToInt(v)
}

// fallingProduct is n × (n-1) × …, with count factors.
func fallingProduct(n, count int64) *big.Int {
	if count > n {
		return new(big.Int)
	}
	if count > maxFactors {
		panic(value.OverLimit("the product would have more than {{.maxFactors}} factors, which is the limit", "maxFactors", maxFactors).WithHint("Use a smaller number."))
	}
	return new(big.Int).MulRange(n-count+1, n)
}
