package python

import "shufflescope/engine/value"

// OnWords is an operator on ints that fit in 64 bits. It returns false for what it leaves to the full operator.
type OnWords func(x, y int64) (result int64, ok bool)

func inWords(operate OnWords, a, b value.Value) (int64, bool) {
	if x, y, ok := smalls(a, b); ok {
		return operate(x, y)
	}
	return 0, false
}

// AddWords returns x + y.
func AddWords(x, y int64) (int64, bool) { return x + y, (x+y > x) == (y > 0) }

// SubtractWords returns x - y.
func SubtractWords(x, y int64) (int64, bool) { return x - y, (x-y < x) == (y > 0) }

// MultiplyWords returns x * y.
func MultiplyWords(x, y int64) (int64, bool) { return x * y, magnitude(x)+magnitude(y) < 64 }

// FloorDivideWords returns x // y.
func FloorDivideWords(x, y int64) (int64, bool) {
	if x < 0 || y <= 0 {
		return 0, false
	}
	return x / y, true
}

// ModuloWords returns x % y.
func ModuloWords(x, y int64) (int64, bool) {
	if y <= 0 {
		return 0, false
	}
	if x = value.Remainder(x, y); x < 0 {
		x += y
	}
	return x, true
}
