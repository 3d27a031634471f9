package python

import (
	"math"
	"math/big"
	"math/bits"

	"shufflescope/engine/value"
)

// Each operator on numbers returns false if its operands are not numbers that it
// works on, and throws what CPython throws. Most ints get no further than arithmetic_words.go.

// maxBits is the size of the largest int. One operation on it takes well under a second.
const maxBits = 1 << 21

func checkBits(count float64) {
	if count > maxBits {
		panic(value.OverLimit("an integer would have more than {{.maxBits}} bits, which is the limit", "maxBits", maxBits).WithHint("Use smaller numbers, or floats."))
	}
}

// toFloat returns the float nearest to a number, and throws if it is too large for one.
func toFloat(v value.Value) (float64, bool) {
	f, ok := value.AsFloat(v)
	if _, isBig := v.(*big.Int); isBig && math.IsInf(f, 0) {
		panic(value.Errorf("OverflowError", "int too large to convert to float"))
	}
	return f, ok
}

// isNumber reports whether v is a bool, an int or a float.
func isNumber(v value.Value) bool {
	switch v.(type) {
	case int64, float64, bool, *big.Int:
		return true
	}
	return false
}

func smalls(a, b value.Value) (x, y int64, ok bool) {
	x, first := a.(int64)
	y, second := b.(int64)
	return x, y, first && second
}

// floats converts two numbers if either is a float.
func floats(a, b value.Value) (x, y float64, ok bool) {
	x, first := a.(float64)
	y, second := b.(float64)
	switch {
	case first && !second:
		y, second = toFloat(b)
	case second && !first:
		x, first = toFloat(a)
	}
	return x, y, first && second
}

func bigs(a, b value.Value) (x, y *big.Int, ok bool) {
	if !isNumber(a) || !isNumber(b) {
		return nil, nil, false
	}
	x, first := value.AsBig(a)
	y, second := value.AsBig(b)
	return x, y, first && second
}

func exactly(operate func(z, x, y *big.Int) *big.Int, a, b value.Value) (value.Value, bool) {
	x, y, ok := bigs(a, b)
	if !ok {
		return nil, false
	}
	result := operate(new(big.Int), x, y)
	checkBits(float64(result.BitLen()))
	return value.Int(result), true
}

// addNumbers returns a + b.
func addNumbers(a, b value.Value) (value.Value, bool) {
	if x, y, ok := floats(a, b); ok {
		return x + y, true
	}
	return exactly((*big.Int).Add, a, b)
}

// subtractNumbers returns a - b.
func subtractNumbers(a, b value.Value) (value.Value, bool) {
	if x, y, ok := floats(a, b); ok {
		return x - y, true
	}
	return exactly((*big.Int).Sub, a, b)
}

// multiplyNumbers returns a * b.
func multiplyNumbers(a, b value.Value) (value.Value, bool) {
	if x, y, ok := floats(a, b); ok {
		return x * y, true
	}
	return exactly((*big.Int).Mul, a, b)
}

// magnitude returns the number of bits in |n|.
func magnitude(n int64) int { return bits.Len64(uint64(max(n, -n))) }

func byZero(message string) *value.Exception { return value.Errorf("ZeroDivisionError", "%s", message) }

// divideNumbers returns a / b.
func divideNumbers(a, b value.Value) (value.Value, bool) {
	if x, y, ok := smalls(a, b); ok && y != 0 && max(magnitude(x), magnitude(y)) <= 53 {
		return float64(x) / float64(y), true
	}
	if x, y, ok := floats(a, b); ok {
		if y == 0 {
			panic(byZero("float division by zero"))
		}
		return x / y, true
	}
	x, y, ok := bigs(a, b)
	if !ok {
		return nil, false
	}
	if y.Sign() == 0 {
		panic(byZero("division by zero"))
	}
	quotient, _ := new(big.Float).SetPrec(53).Quo(new(big.Float).SetInt(x), new(big.Float).SetInt(y)).Float64()
	if math.IsInf(quotient, 0) {
		panic(value.Errorf("OverflowError", "integer division result too large for a float"))
	}
	return quotient, true
}

// floorDivideNumbers returns a // b.
func floorDivideNumbers(a, b value.Value) (value.Value, bool) {
	quotient, _, ok := divide(a, b, "integer division or modulo by zero", "float floor division by zero")
	return quotient, ok
}

// moduloNumbers returns a % b, which has the sign of b.
func moduloNumbers(a, b value.Value) (value.Value, bool) {
	_, remainder, ok := divide(a, b, "integer modulo by zero", "float modulo")
	return remainder, ok
}

// divModNumbers returns divmod(a, b).
func divModNumbers(a, b value.Value) (value.Value, bool) {
	quotient, remainder, ok := divide(a, b, "integer division or modulo by zero", "float divmod()")
	return value.Tuple{quotient, remainder}, ok
}

func divide(a, b value.Value, intByZero, floatByZero string) (quotient, remainder value.Value, ok bool) {
	if x, y, ok := floats(a, b); ok {
		if y == 0 {
			panic(byZero(floatByZero))
		}
		quotient, remainder := divideFloats(x, y)
		return quotient, remainder, true
	}
	x, y, ok := bigs(a, b)
	if !ok {
		return nil, nil, false
	}
	if y.Sign() == 0 {
		panic(byZero(intByZero))
	}
	q, r := floorDivide(x, y)
	return value.Int(q), value.Int(r), true
}

func floorDivide(x, y *big.Int) (quotient, remainder *big.Int) {
	quotient, remainder = new(big.Int).QuoRem(x, y, new(big.Int))
	if remainder.Sign() == -y.Sign() {
		quotient.Sub(quotient, big.NewInt(1))
		remainder.Add(remainder, y)
	}
	return quotient, remainder
}

func divideFloats(x, y float64) (quotient, remainder float64) {
	remainder = math.Mod(x, y)
	quotient = (x - remainder) / y
	if remainder != 0 && remainder < 0 != (y < 0) {
		quotient, remainder = quotient-1, remainder+y
	}
	// The quotient is whole but for rounding.
	if whole := math.Floor(quotient); quotient-whole > 0.5 {
		quotient = whole + 1
	} else {
		quotient = whole
	}
	return math.Copysign(quotient, x/y), math.Copysign(remainder, y)
}

// negateNumber returns -v.
func negateNumber(v value.Value) (value.Value, bool) {
	if f, ok := v.(float64); ok {
		return -f, true
	}
	if n, ok := v.(int64); ok && n != math.MinInt64 {
		return value.Box(-n), true
	}
	return subtractNumbers(int64(0), v)
}

// plusNumber returns +v.
func plusNumber(v value.Value) (value.Value, bool) {
	if _, isBool := v.(bool); isBool {
		return ToInt(v), true
	}
	return v, isNumber(v)
}

// absNumber returns abs(v).
func absNumber(v value.Value) (value.Value, bool) {
	if f, _ := value.AsFloat(v); math.Signbit(f) {
		return negateNumber(v)
	}
	return plusNumber(v)
}
