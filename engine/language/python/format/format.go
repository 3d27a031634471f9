// Package format holds Python's ways of turning values into text.
//
//	format.go, spec.go, number.go   format(v, spec), on which f-strings rest
//	template.go                     str.format
//	percent.go                      the % operator
//
// Like package value, it fails by panicking with a [*value.Exception].
package format

import (
	"math/big"
	"strings"
	"unicode/utf8"

	"shufflescope/engine/value"
)

// Host is the interpreter, which knows what a program's own objects do.
type Host interface {
	Attr(v value.Value, name string) value.Value
	Index(v, key value.Value) value.Value
	Format(v value.Value, spec string) string
	ToFloat(v value.Value) float64
}

// Convert applies the r, s or a of a field such as {x!r}. With 0 it returns v.
func Convert(v value.Value, conversion byte) value.Value {
	switch conversion {
	case 0:
		return v
	case 'r':
		return value.Repr(v)
	case 's':
		return value.Str(v)
	case 'a':
		return ASCII(v)
	}
	panic(value.ValueError("Unknown conversion specifier %c", conversion))
}

// ASCII returns ascii(v).
func ASCII(v value.Value) string {
	var text strings.Builder
	for _, r := range value.Repr(v) {
		if r < utf8.RuneSelf {
			text.WriteRune(r)
		} else {
			text.WriteString(value.Escape(r))
		}
	}
	return text.String()
}

// Spec returns format(v, written) for a value that has no __format__ of its own.
func Spec(v value.Value, written string) string {
	if written == "" {
		return value.Str(v)
	}
	switch v := v.(type) {
	case string:
		return parseSpec(written, v, 's').text(v)
	case float64:
		return parseSpec(written, v, 0).float(v)
	case int64, bool, *big.Int:
		return parseSpec(written, v, 'd').integer(v)
	}
	panic(value.TypeError("unsupported format string passed to %s.__format__", value.TypeName(v)).
		WithHint("Turn the value into text first, with !s before the colon or with str(…)."))
}

func (s spec) text(text string) string {
	switch {
	case s.code != 's':
		panic(s.unknownCode(text))
	case s.sign == ' ':
		panic(value.ValueError("Space not allowed in string format specifier"))
	case s.sign != 0:
		panic(value.ValueError("Sign not allowed in string format specifier"))
	case s.noNegativeZero:
		panic(value.ValueError("Negative zero coercion (z) not allowed in string format specifier"))
	case s.alternate:
		panic(value.ValueError("Alternate form (#) not allowed in string format specifier"))
	case s.align == '=':
		panic(value.ValueError("'=' alignment not allowed in string format specifier"))
	}
	return s.pad("", truncate(text, s.precision))
}

// truncate keeps the first count characters, or all of them if count is negative.
func truncate(text string, count int) string {
	for i := range text {
		if count == 0 {
			return text[:i]
		}
		count--
	}
	return text
}
