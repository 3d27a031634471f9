package functions

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

func init() {
	declare("substring(str, pos, len=2147483647)", "A part of a text, from a position counted from 1, or from -1 at its end.", `"name", 2, 3`,
		typed("string, int -> string", func(v values) any { return substring(v.text(0), v.int(1), v.int(2)) }))
	synonyms("substring", "substr")
	Find("substr").Example = `F.substr("name", F.lit(2))`
	declare("left(str, len)", "The first characters of a text.", `"name", F.lit(3)`, typed("string, int -> string", func(v values) any { return substring(v.text(0), 1, v.int(1)) }))
	declare("right(str, len)", "The last characters of a text.", `"name", F.lit(3)`, typed("string, int -> string?", func(v values) any {
		return substring(v.text(0), -v.int(1), v.int(1))
	}))
	declare("overlay(src, replace, pos, len=-1)", "Text with a part written over.", `"name", F.lit("__"), 2`, typed("string, string, int -> string", func(v values) any {
		length := v.int(3)
		if length < 0 {
			length = utf8.RuneCountInString(v.text(1))
		}
		return substring(v.text(0), 1, v.int(2)-1) + v.text(1) + substring(v.text(0), v.int(2)+length, math.MaxInt32)
	}))
	declare("substring_index(str, 'delim, count)", "The text before the nth delimiter, or after the nth from the end.", `"name", " ", -1`, typed("string, string, int -> string", func(v values) any {
		parts, count := strings.Split(v.text(0), v.text(1)), v.int(2)
		if v.text(1) == "" {
			return ""
		} else if count >= 0 {
			return strings.Join(parts[:min(count, len(parts))], v.text(1))
		}
		return strings.Join(parts[max(0, len(parts)+count):], v.text(1))
	}))
	declare("split_part(src, delimiter, partNum)", "The nth part of a text that a delimiter divides.", `"name", F.lit(" "), F.lit(2)`, typed("string, string, int -> string?", func(v values) any {
		parts := []string{v.text(0)}
		if v.text(1) != "" {
			parts = strings.Split(v.text(0), v.text(1))
		}
		if i := fromOne(v.int(2), len(parts)); i >= 0 && i < len(parts) {
			return parts[i]
		}
		return ""
	}))
	declare("instr(str, 'substr)", "Where a part first comes in a text, from 1, or else 0.", `"name", "o"`, typed("string -> int", func(v values) any { return locate(v.text(1), v.text(0), 1) }))
	declare("locate('substr, str, pos=1)", "Where a part first comes in a text, at or after a position, or else 0.", `"a", "name", 4`, typed("string, string, int -> int", locateFrom))
	declare("position(substr, str, start=1)", "Like locate, for a part that is in a column.", `F.lit("o"), "name"`, typed("string, string, int -> int", locateFrom))
	declare("find_in_set(str, str_array)", "A text's position in a list with commas, or else 0.", `"name", F.lit("al,bo")`, typed("string -> int", func(v values) any {
		return int64(slices.Index(strings.Split(v.text(1), ","), v.text(0)) + 1)
	}))
	declare("quote(col)", "A text in single quotes, with a backslash before any of its own.", `"name"`, typed("string -> string?", func(v values) any {
		return "'" + strings.ReplaceAll(v.text(0), "'", `\'`) + "'"
	}))
	declare("contains(left, right)", "Whether a text has a part.", `"name", F.lit("o")`, hasPart("Contains", strings.Contains))
	declare("startswith(str, prefix)", "Whether a text starts with another.", `"name", F.lit("A")`, hasPart("StartsWith", strings.HasPrefix))
	declare("endswith(str, suffix)", "Whether a text ends with another.", `"name", F.lit("o")`, hasPart("EndsWith", strings.HasSuffix))
}

func substring(text string, position, length int) string {
	count, start := utf8.RuneCountInString(text), max(position-1, 0)
	if position < 0 {
		start = count + position
	}
	end := min(start+length, count)
	if start = max(start, 0); start >= end {
		return ""
	}
	if count == len(text) {
		return text[start:end]
	}
	return string([]rune(text)[start:end])
}

func locateFrom(v values) any { return locate(v.text(0), v.text(1), v.int(2)) }

func locate(part, text string, from int) int64 {
	rest := substring(text, from, math.MaxInt32)
	before, _, found := strings.Cut(rest, part)
	if from < 1 || !found {
		return 0
	}
	return int64(from + utf8.RuneCountInString(before))
}

func hasPart(inPlan string, has func(text, part string) bool) builder {
	return func(c *Call) expr.Expr {
		if c.typeOf(0) == types.Binary && c.typeOf(1) == types.Binary {
			return c.returning(types.Boolean, true, func(v values) any { return has(string(v.bytes(0)), string(v.bytes(1))) })
		}
		c.expect("string")
		call := c.compiled(types.Boolean, true, expr.Binary(func(a, b any) any { return has(a.(string), b.(string)) }))
		return printed(call, inPlan+"(%s, %s)", c.Name+"(%s, %s)")
	}
}
