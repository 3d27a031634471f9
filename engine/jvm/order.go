package jvm

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"shufflescope/engine/value"
)

// Compare is Scala's natural order of numbers, strings, booleans and tuples of
// them. Other values are compared as Python does, which raises if it cannot.
func Compare(a, b value.Value) int {
	switch a := a.(type) {
	case int64:
		if b, ok := b.(int64); ok {
			return cmp.Compare(a, b)
		}
	case string:
		if b, ok := b.(string); ok {
			return compareUTF16(a, b)
		}
	case value.Tuple:
		if b, ok := b.(value.Tuple); ok {
			return slices.CompareFunc(a, b, Compare)
		}
	case Long, Char, Short, Byte, Float:
		return Compare(Widened(a), Widened(b))
	}
	if x, ok := asDouble(a); ok {
		if y, ok := asDouble(Widened(b)); ok {
			return compareDoubles(x, y)
		}
	}
	return value.Compare(a, b)
}

// compareDoubles puts −0.0 below 0.0, and NaN above everything.
func compareDoubles(x, y float64) int {
	switch {
	case x < y:
		return -1
	case x > y:
		return 1
	}
	return cmp.Compare(doubleBits(x), doubleBits(y))
}

// compareUTF16 differs from code point order: an emoji's first unit is below "～".
func compareUTF16(a, b string) int {
	for a != "" && b != "" {
		x, size := utf8.DecodeRuneInString(a)
		y, _ := utf8.DecodeRuneInString(b)
		if x != y {
			return cmp.Or(cmp.Compare(firstUnit(x), firstUnit(y)), cmp.Compare(x, y))
		}
		a, b = a[size:], b[min(size, len(b)):]
	}
	return cmp.Compare(len(a), len(b))
}

func firstUnit(r rune) rune {
	if r > 0xFFFF {
		r, _ = utf16.EncodeRune(r)
	}
	return r
}

// Log10 is Math.log10 of a count. Go's is a little off at powers of ten.
func Log10(n int) float64 {
	power := 0.0
	for ; n > 0 && n%10 == 0; n /= 10 {
		power++
	}
	return power + math.Log10(float64(n))
}
