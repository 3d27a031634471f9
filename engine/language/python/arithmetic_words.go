package python

import "shufflescope/engine/value"

// onWords is an operator on ints that fit in 64 bits. It returns false for what it leaves to the full operator.
type onWords func(x, y int64) (result int64, ok bool)

// addWords returns x + y.
func addWords(x, y int64) (int64, bool) { return x + y, (x+y > x) == (y > 0) }

// subtractWords returns x - y.
func subtractWords(x, y int64) (int64, bool) { return x - y, (x-y < x) == (y > 0) }

// multiplyWords returns x * y.
func multiplyWords(x, y int64) (int64, bool) { return x * y, magnitude(x)+magnitude(y) < 64 }

// floorDivideWords returns x // y.
func floorDivideWords(x, y int64) (int64, bool) {
	if x < 0 || y <= 0 {
		return 0, false
	}
	return x / y, true
}

// moduloWords returns x % y.
func moduloWords(x, y int64) (int64, bool) {
	if y <= 0 {
		return 0, false
	}
	if x = value.Remainder(x, y); x < 0 {
		x += y
	}
	return x, true
}
