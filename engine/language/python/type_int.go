package python

import (
	"math/big"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"shufflescope/engine/language/python/format"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

func init() {
	intClass.Constructor("x=0, /, base=...", newInt)
	boolClass.Constructor("x=False, /", func(c Call) Value { return c.In.Truth(c.Args[0]) })
	self := func(c Call) *big.Int {
		n, _ := value.AsBig(c.Self)
		return n
	}
	plain := func(c Call) Value { return value.Int(self(c)) }
	intClass.Property("real", plain)
	intClass.Property("numerator", plain)
	intClass.Property("imag", func(Call) Value { return int64(0) })
	intClass.Property("denominator", func(Call) Value { return int64(1) })
	intClass.Method("conjugate", "", plain)
	intClass.Method("is_integer", "", func(Call) Value { return true })
	intClass.Method("as_integer_ratio", "", func(c Call) Value { return value.Tuple{plain(c), int64(1)} })
	intClass.Method("bit_length", "", func(c Call) Value { return int64(self(c).BitLen()) })
	intClass.Method("bit_count", "", func(c Call) Value {
		count := 0
		for _, word := range self(c).Bits() {
			count += bits.OnesCount(uint(word))
		}
		return int64(count)
	})
	intClass.Method("to_bytes", "length=1, byteorder='big', *, signed=False", func(c Call) Value { return intToBytes(c, self(c)) })
	intClass.Static("from_bytes", "bytes, byteorder='big', *, signed=False", intFromBytes)
}

func newInt(c Call) Value {
	base := int64(10)
	if !c.Omitted(1) {
		if base = c.Int(1); base != 0 && (base < 2 || base > 36) {
			panic(value.ValueError("int() base must be >= 2 and <= 36, or 0"))
		}
	}
	if text, ok := numberText(c.Args[0]); ok {
		n, ok := parseIntText(text, int(base))
		if !ok {
			panic(invalidInt(c.Args[0], text, base))
		}
		return n
	}
	if !c.Omitted(1) {
		panic(value.TypeError("int() can't convert non-string with explicit base"))
	}
	switch v := c.Args[0].(type) {
	case int64, *big.Int:
		return v
	case bool:
		return ToInt(v)
	case float64:
		return format.Truncate(v)
	}
	for _, name := range []string{"__int__", "__index__"} {
		if n, ok := c.In.special(c.Args[0], name); ok {
			return n
		}
	}
	panic(value.TypeError("int() argument must be a string, a bytes-like object or a real number, not '%s'", value.TypeName(c.Args[0])))
}

func invalidInt(given Value, text string, base int64) *value.Exception {
	err := value.ValueError("invalid literal for int() with base %d: %.200s", base, value.Repr(given))
	if _, isFloat := parseFloatText(text); isFloat && base == 10 {
		return err.WithHint("This is not a whole number: use float(…).")
	}
	return err.WithHint(numberHint(text))
}

// numberHint guesses why a field of a data file is not a number.
func numberHint(text string) phrase.Phrase {
	switch {
	case text == "":
		return "The text is empty. If it comes from a file, filter out empty lines and fields first."
	case strings.HasPrefix(text, "\ufeff"):
		return `The file begins with a byte order mark. Remove it with lstrip("\ufeff"), or save the file without one.`
	case strings.HasPrefix(text, `"`):
		return `The field is in quotation marks. Remove them with strip('"'), or read the file with spark.read.csv.`
	case !strings.ContainsFunc(text, unicode.IsDigit):
		return "If this is a file's header or a mark for a missing value, filter those lines out first."
	case strings.ContainsAny(text, ",;\t"):
		return "Check the separator that the line was split at, and how the file writes decimals and thousands."
	}
	return ""
}

// numberText returns a str or bytes without the space around it, and with the digits of any script in ASCII.
func numberText(v Value) (string, bool) {
	switch v := v.(type) {
	case value.Bytes:
		return strings.Trim(string(v), " \t\n\v\f\r"), true
	case string:
		if v = strings.TrimSpace(v); !isASCIIText(v) {
			v = strings.Map(asciiDigit, v)
		}
		return v, true
	}
	return "", false
}

// asciiDigit relies on Unicode keeping each script's digits together, from zero to nine.
func asciiDigit(r rune) rune {
	if !unicode.IsDigit(r) {
		return r
	}
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}

var basePrefixes = map[string]int{"0b": 2, "0o": 8, "0x": 16}

func parseIntText(text string, base int) (Value, bool) {
	if base == 10 {
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			return n, true
		}
	}
	digits, negative := strings.CutPrefix(strings.ToLower(text), "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	if marked := basePrefixes[digits[:min(len(digits), 2)]]; marked != 0 && (base == 0 || base == marked) {
		base, digits = marked, strings.TrimPrefix(digits[2:], "_")
	} else if base == 0 {
		if base = 10; strings.HasPrefix(digits, "0") && strings.Trim(digits, "0_") != "" {
			return nil, false
		}
	}
	if strings.Contains("_"+digits+"_", "__") {
		return nil, false
	}
	digits = strings.ReplaceAll(digits, "_", "")
	if strings.Trim(digits, "0123456789abcdefghijklmnopqrstuvwxyz"[:base]) != "" {
		return nil, false
	}
	if len(digits) > value.MaxDigits && bits.OnesCount(uint(base)) > 1 {
		panic(value.ValueError("Exceeds the limit (%d digits) for integer string conversion: value has %d digits; "+
			"use sys.set_int_max_str_digits() to increase the limit", value.MaxDigits, len(digits)))
	}
	checkIntBytes(len(digits) / 2)
	n, _ := new(big.Int).SetString(digits, base)
	if negative {
		n.Neg(n)
	}
	return value.Int(n), true
}

// maxIntBytes bounds an int made from text or bytes, since arithmetic on it cannot be interrupted.
const maxIntBytes = 128 << 10

func checkIntBytes(size int) {
	if size > maxIntBytes {
		panic(value.OverLimit("an int would be larger than the limit of {{.maxIntBytes}} KB", "maxIntBytes", maxIntBytes>>10))
	}
}

// inByteOrder turns big-endian data to the order that a call's second argument names, or back.
func inByteOrder(c Call, data []byte) []byte {
	switch c.Str(1) {
	case "little":
		slices.Reverse(data)
	case "big":
	default:
		panic(value.ValueError("byteorder must be either 'little' or 'big'"))
	}
	return data
}

func intToBytes(c Call, n *big.Int) Value {
	length, negative := int(c.Int(0)), n.Sign() < 0
	switch {
	case length < 0:
		panic(value.ValueError("length argument must be non-negative"))
	case negative && !c.Bool(2):
		panic(value.Errorf("OverflowError", "can't convert negative int to unsigned"))
	case negative:
		n = new(big.Int).Not(n)
	}
	value.CheckText(length)
	if needed := n.BitLen(); needed > 8*length || c.Bool(2) && needed == 8*length && needed > 0 {
		panic(value.Errorf("OverflowError", "int too big to convert"))
	}
	data := n.FillBytes(make([]byte, length))
	for i := 0; negative && i < length; i++ {
		data[i] = ^data[i]
	}
	return value.Bytes(inByteOrder(c, data))
}

func intFromBytes(c Call) Value {
	data := c.In.bytesOf(c.Args[0])
	checkIntBytes(len(data))
	n := new(big.Int).SetBytes(inByteOrder(c, data))
	if c.Bool(2) && n.BitLen() == 8*len(data) && len(data) > 0 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(8*len(data))))
	}
	return value.Int(n)
}
