package functions

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func init() {
	declare("upper(col)", "Text in capitals.", `"name"`, changeCase(strings.ToUpper, cases.Upper))
	declare("lower(col)", "Text in small letters.", `"name"`, changeCase(strings.ToLower, cases.Lower))
	synonyms("upper", "ucase")
	synonyms("lower", "lcase")
	declare("initcap(col)", "Text with a capital at the start of each word.", `"name"`, typed("string -> string", initcap))
	declare("length(col)", "The number of characters in a text.", `"name"`, measure(utf8.RuneCountInString, 1))
	synonyms("length", "char_length", "character_length")
	inSQL("length", "len")
	declare("octet_length(col)", "The number of bytes in a text.", `"name"`, measure(byteCount, 1))
	declare("bit_length(col)", "The number of bits in a text.", `"name"`, measure(byteCount, 8))
	declare("concat(*cols)", "Texts or arrays joined together, or NULL if one is NULL.", `"name", F.lit("!")`, concat)
	operator("||(a, b)", func(c *Call) expr.Expr { return c.build("concat", c.Args...) })
	declare("concat_ws('sep, *cols)", "Texts joined by a separator, leaving out NULLs.", `"-", "name", "age", "tags"`, concatWithSeparator)
	declare("reverse(col)", "A text or an array, backwards.", `"name"`, reverse)
	declare("repeat(col, n)", "A text several times over.", `"name", 2`, typed("string, int -> string", repeat))
	operator("space(n)", typed("int -> string", func(v values) any { return repeat(values{" ", v[0]}) }))
	declare(`lpad(col, len, 'pad=" ")`, "Text padded at its start, or cut, to a length.", `"name", 6, "*"`, pad(true))
	declare(`rpad(col, len, 'pad=" ")`, "Text padded at its end, or cut, to a length.", `"name", 6, "*"`, pad(false))
	declareTrim("trim", "BOTH", "ends", strings.Trim)
	declareTrim("ltrim", "LEADING", "start", strings.TrimLeft)
	declareTrim("rtrim", "TRAILING", "end", strings.TrimRight)
	declare("btrim(str, trim=None)", "Text without spaces, or other characters, at its ends.", `"name", F.lit("Ae")`, typed("string -> string", func(v values) any {
		return strings.Trim(v.text(0), v.textOr(1, " "))
	}))
	declare(`replace(src, search, replace="")`, "Text with one part put in place of another, wherever it is.", `"name", F.lit("o"), F.lit("0")`, typed("string -> string", func(v values) any {
		if v.text(1) == "" {
			return v[0]
		}
		checkLength("replace", strings.Count(v.text(0), v.text(1)), len(v.text(2)))
		return strings.ReplaceAll(v.text(0), v.text(1), v.text(2))
	}))
	declare("translate(srcCol, 'matching, 'replace)", "Text with some characters exchanged for others.", `"name", "aoe", "40"`, typed("string -> string", translate))
	declare("ascii(col)", "The code of a text's first character.", `"name"`, typed("string -> int", func(v values) any {
		return int64([]rune(v.text(0) + "\x00")[0])
	}))
	declare("char(col)", "The character with a code below 256.", `F.col("age") + 64`, typed("long -> string", func(v values) any {
		if v.long(0) < 0 {
			return ""
		}
		return string(rune(v.long(0) % 256))
	}))
	synonyms("char", "chr")
	naming(0, "n", "chr")
	naming(0, "str", "ucase", "lcase", "char_length", "character_length")
	declare(`mask(col, upperChar="X", lowerChar="x", digitChar="n", otherChar=None)`, "Text with its capitals, small letters and digits hidden.", `"name"`, mask)
	declare("elt(n, *inputs)", "The n-th of some texts, counting from 1.", `F.lit(2), "name", F.lit("other")`, nthText)
}

func nthText(c *Call) expr.Expr {
	fail := c.onBadValue()
	return c.shaped("int, string -> string?", false, func(v values) any {
		if v[0] == nil {
			return nil
		}
		if v.int(0) < 1 || v.int(0) >= len(v) {
			return fail(failure("ArrayIndexOutOfBoundsException", "INVALID_ARRAY_INDEX", "Among %d values there is no position %d.", len(v)-1, v.int(0)))
		}
		return v[v.int(0)]
	})
}

func (v values) textOr(i int, fallback string) string {
	if i < len(v) {
		return v.text(i)
	}
	return fallback
}

func byteCount(text string) int { return len(text) }

// changeCase needs Unicode's full rules only beyond ASCII, where ß becomes SS.
func changeCase(simple func(string) string, full func(language.Tag, ...cases.Option) cases.Caser) builder {
	return typed("string -> string", func(v values) any {
		if text := v.text(0); utf8.RuneCountInString(text) < len(text) {
			return full(language.Und).String(text)
		}
		return simple(v.text(0))
	})
}

func initcap(v values) any {
	letters := []rune(strings.ToLower(v.text(0)))
	for i, letter := range letters {
		if i == 0 || letters[i-1] == ' ' {
			letters[i] = unicode.ToTitle(letter)
		}
	}
	return string(letters)
}

func measure(count func(string) int, times int) builder {
	return func(c *Call) expr.Expr {
		if c.typeOf(0) == types.Binary {
			return c.shaped("binary -> int", true, func(v values) any { return int64(len(v.bytes(0)) * times) })
		}
		return c.shaped("string -> int", true, func(v values) any { return int64(count(v.text(0)) * times) })
	}
}

func concat(c *Call) expr.Expr {
	if slices.ContainsFunc(c.Args, func(arg expr.Expr) bool { return arg.Type().Kind == types.ArrayKind }) {
		return c.returning(c.unify(), true, func(v values) any { return concatArrays(v) })
	}
	if len(c.Args) > 0 && !slices.ContainsFunc(c.Args, func(arg expr.Expr) bool { return arg.Type() != types.Binary }) {
		return c.returning(types.Binary, true, func(v values) any {
			var joined value.Bytes
			for _, part := range v {
				joined += part.(value.Bytes)
			}
			return joined
		})
	}
	return c.shaped("string -> string", true, func(v values) any { return joinTexts(v, "") })
}

// joinTexts takes texts and arrays of texts, and leaves out NULLs.
func joinTexts(items []any, separator string) string {
	parts, length := make([]string, 0, len(items)), 0
	for _, item := range items {
		elements, isArray := item.(types.Array)
		if !isArray {
			elements = types.Array{item}
		}
		for _, element := range elements {
			if text, ok := element.(string); ok {
				parts, length = append(parts, text), length+len(text)+len(separator)
			}
		}
	}
	checkLength("joining texts", length, 1)
	return strings.Join(parts, separator)
}

func concatWithSeparator(c *Call) expr.Expr {
	for i := range c.Args {
		if i > 0 && c.typeOf(i).Kind == types.ArrayKind {
			c.convert(i, types.ArrayOf(types.String, true))
		} else {
			c.convert(i, types.String)
		}
	}
	return c.overFirst(types.String, func(v values) any { return joinTexts(v[1:], v.text(0)) })
}

func reverse(c *Call) expr.Expr {
	if c.typeOf(0).Kind == types.ArrayKind {
		return c.returning(c.typeOf(0), true, func(v values) any {
			return tabulate(len(v.array(0)), func(i int) any { return v.array(0)[len(v.array(0))-1-i] })
		})
	}
	return c.shaped("string -> string", true, func(v values) any {
		letters := []rune(v.text(0))
		slices.Reverse(letters)
		return string(letters)
	})
}

func repeat(v values) any {
	checkLength("repeat", v.int(1), len(v.text(0)))
	return strings.Repeat(v.text(0), max(0, v.int(1)))
}

func pad(atStart bool) builder {
	return typed("string, int, string -> string", func(v values) any {
		letters, filler := []rune(v.text(0)), []rune(v.text(2))
		missing := v.int(1) - len(letters)
		if missing <= 0 || len(filler) == 0 {
			return string(letters[:max(0, min(v.int(1), len(letters)))])
		}
		checkLength("padding", missing, 1)
		padding := string(slices.Repeat(filler, missing/len(filler)+1)[:missing])
		if atStart {
			return padding + v.text(0)
		}
		return v.text(0) + padding
	})
}

// declareTrim allows for SQL, which names the characters before the text.
func declareTrim(name, keyword string, where phrase.Phrase, trim func(text, characters string) string) {
	build := func(c *Call) expr.Expr {
		call := c.shaped("string -> string", true, func(v values) any { return trim(v.text(0), v.textOr(1, " ")) })
		if len(c.Args) == 1 {
			return printed(call, name+"(%s, None)", name+"(%s)")
		}
		return printed(call, name+"(%s, Some(%s))", "TRIM("+keyword+" %[2]s FROM %[1]s)")
	}
	inPython(name+"(col, trim=None)", "Text without spaces, or other characters, at its {{.subject}}.", `"name", F.lit("Ae")`, build).subject = where
	operator(name+"(characters, text=None)", func(c *Call) expr.Expr {
		slices.Reverse(c.Args)
		return build(c)
	})
}

func translate(v values) any {
	from, to := []rune(v.text(1)), []rune(v.text(2))
	return strings.Map(func(letter rune) rune {
		if i := slices.Index(from, letter); i >= len(to) {
			return -1
		} else if i >= 0 {
			return to[i]
		}
		return letter
	}, v.text(0))
}

// mask leaves the characters whose stand-in is NULL.
func mask(c *Call) expr.Expr {
	if len(c.Args) == 4 {
		c.Args = append(c.Args, expr.NewLiteral(nil, types.Null))
	}
	c.expect("string")
	kinds := []func(rune) bool{unicode.IsUpper, unicode.IsLower, unicode.IsDigit, func(rune) bool { return true }}
	return nullable(c.overFirst(types.String, func(v values) any {
		return strings.Map(func(letter rune) rune {
			standIn, _ := v[1+slices.IndexFunc(kinds, func(is func(rune) bool) bool { return is(letter) })].(string)
			return append([]rune(standIn), letter)[0]
		}, v.text(0))
	}))
}
