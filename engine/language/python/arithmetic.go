package python

import (
	"math"
	"math/big"
	"math/bits"

	"shufflescope/engine/value"
)

// Each operator on numbers returns false if its operands are not numbers that it
// works on, and throws what CPython throws.

// maxBits is the size of the largest int. One operation on it takes well under a second.
const maxBits = 1 << 21

func checkBits(count float64) {
	if count > maxBits {
		panic(value.OverLimit("an integer would have more than %d bits, which is the limit", maxBits).WithHint("Use smaller numbers, or floats."))
	}
}

// ToFloat returns the float nearest to a number, and throws if it is too large for one.
func ToFloat(v value.Value) (float64, bool) {
	f, ok := value.AsFloat(v)
	if _, isBig := v.(*big.Int); isBig && math.IsInf(f, 0) {
		panic(value.Errorf("OverflowError", "int too large to convert to float"))
	}
	return f, ok
}

// IsNumber reports whether v is a bool, an int or a float.
func IsNumber(v value.Value) bool {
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
		y, second = ToFloat(b)
	case second && !first:
		x, first = ToFloat(a)
	}
	return x, y, first && second
}

func bigs(a, b value.Value) (x, y *big.Int, ok bool) {
	if !IsNumber(a) || !IsNumber(b) {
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

// AddNumbers returns a + b.
func AddNumbers(a, b value.Value) (value.Value, bool) {
	if n, ok := inWords(AddWords, a, b); ok {
		return value.Box(n), true
	}
	if x, y, ok := floats(a, b); ok {
		return x + y, true
	}
	return exactly((*big.Int).Add, a, b)
}

// SubtractNumbers returns a - b.
func SubtractNumbers(a, b value.Value) (value.Value, bool) {
	if n, ok := inWords(SubtractWords, a, b); ok {
		return value.Box(n), true
	}
	if x, y, ok := floats(a, b); ok {
		return x - y, true
	}
	return exactly((*big.Int).Sub, a, b)
}

// MultiplyNumbers returns a * b.
func MultiplyNumbers(a, b value.Value) (value.Value, bool) {
	if n, ok := inWords(MultiplyWords, a, b); ok {
		return value.Box(n), true
	}
	if x, y, ok := floats(a, b); ok {
		return x * y, true
	}
	return exactly((*big.Int).Mul, a, b)
}

// magnitude returns the number of bits in |n|.
func magnitude(n int64) int { return bits.Len64(uint64(max(n, -n))) }

func byZero(message string) *value.Exception { return value.Errorf("ZeroDivisionError", "%s", message) }

// DivideNumbers returns a / b.
func DivideNumbers(a, b value.Value) (value.Value, bool) {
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

// FloorDivideNumbers returns a // b.
func FloorDivideNumbers(a, b value.Value) (value.Value, bool) {
	if n, ok := inWords(FloorDivideWords, a, b); ok {
		return value.Box(n), true
	}
	quotient, _, ok := divide(a, b, "integer division or modulo by zero", "float floor division by zero")
	return quotient, ok
}

// ModuloNumbers returns a % b, which has the sign of b.
func ModuloNumbers(a, b value.Value) (value.Value, bool) {
	if n, ok := inWords(ModuloWords, a, b); ok {
		return value.Box(n), true
	}
	_, remainder, ok := divide(a, b, "integer modulo by zero", "float modulo")
	return remainder, ok
}

// DivModNumbers returns divmod(a, b).
func DivModNumbers(a, b value.Value) (value.Value, bool) {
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

// NegateNumber returns -v.
func NegateNumber(v value.Value) (value.Value, bool) {
	if f, ok := v.(float64); ok {
		return -f, true
	}
	return SubtractNumbers(int64(0), v)
}

// PlusNumber returns +v.
func PlusNumber(v value.Value) (value.Value, bool) { return MultiplyNumbers(int64(1), v) }

// AbsNumber returns abs(v).
func AbsNumber(v value.Value) (value.Value, bool) {
	if f, _ := value.AsFloat(v); math.Signbit(f) {
		return NegateNumber(v)
	}
	return PlusNumber(v)
}
