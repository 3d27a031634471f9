package functions

import (
	"regexp"
	"strings"

	"shufflescope/engine/jvm"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

func init() {
	declare("like(str, pattern, escapeChar=None)", "Whether a text fits a pattern, where % is any text and _ any character.", `"name", F.lit("%o_e%")`, like("", "%s LIKE %s"))
	declare("ilike(str, pattern, escapeChar=None)", "Like like, in any letter case.", `"name", F.lit("a%")`, like("i", "ilike(%s, %s)"))
	declare("rlike(str, regexp)", "Whether a regular expression matches somewhere in a text.", `"name", F.lit("^[A-Z]")`, func(c *Call) expr.Expr {
		return spelled(strings.ToUpper(c.Name), matching("string -> boolean", func(r *jvm.Regex, text []rune, _ values) any { return len(r.Find(text, 1)) > 0 })(c).(*expr.Call))
	})
	synonyms("rlike", "regexp", "regexp_like")
	declare("regexp_extract(str, 'pattern, idx=1)", "A group of a regular expression's first match, or empty text.", `"name", r"(\w+) (\w+)", 2`,
		matching("string, string, int -> string", func(r *jvm.Regex, text []rune, v values) any {
			for _, m := range r.Find(text, 1) {
				return groupOf(m, text, v.int(2))
			}
			return ""
		}))
	declare("regexp_extract_all(str, regexp, idx=1)", "A group of every match of a regular expression.", `"name", F.lit("([aeiou])")`, func(c *Call) expr.Expr {
		call := matching("string, string, int -> strings", func(r *jvm.Regex, text []rune, v values) any {
			found := r.Find(text, -1)
			return tabulate(len(found), func(i int) any { return groupOf(found[i], text, v.int(2)) })
		})(c).(*expr.Call)
		call.DataType = call.DataType.AsNullable()
		return call
	})
	declare("regexp_substr(str, regexp)", "The first match of a regular expression, or NULL.", `"name", F.lit("o.")`, matching("string -> string?", func(r *jvm.Regex, text []rune, _ values) any {
		if found := r.Find(text, 1); len(found) > 0 && found[0][0][0] < found[0][0][1] {
			return groupOf(found[0], text, 0)
		}
		return nil
	}))
	declare("regexp_count(str, regexp)", "How often a regular expression matches.", `"name", F.lit("[aeiou]")`, matching("string -> int", func(r *jvm.Regex, text []rune, _ values) any {
		return int64(len(r.Find(text, -1)))
	}))
	declare("regexp_instr(str, regexp, idx=0)", "Where a regular expression first matches, from 1, or else 0.", `"name", F.lit("[aeiou]")`,
		matching("string, string, int -> int", func(r *jvm.Regex, text []rune, _ values) any {
			for _, m := range r.Find(text, 1) {
				return int64(m[0][0] + 1)
			}
			return int64(0)
		}))
	declare("regexp_replace(string, 'pattern, 'replacement, position=1)", "Text with every match of a regular expression replaced.", `"name", "([aeiou])", "<$1>"`,
		matching("string, string, string, int -> string", replaceMatches))
	declare("split(str, 'pattern, limit=-1)", "The parts of a text between the matches of a regular expression.", `"name", " "`, func(c *Call) expr.Expr {
		compile := remembering(compileRegex)
		return c.shaped("string, string, int -> strings", true, func(v values) any {
			parts := compile(v.text(1)).Split(v.text(0), v.int(2))
			return tabulate(len(parts), func(i int) any { return parts[i] })
		})
	})
	declare(`str_to_map(text, pairDelim=",", keyValueDelim=":")`, "A map of the keys and values in a text, which by default looks like a:1,b:2.", `F.lit("a:1,b:2")`, textToMap)
}

// matching builds a function of a text and a regular expression, in that order.
func matching(shape string, apply func(r *jvm.Regex, text []rune, v values) any) builder {
	return func(c *Call) expr.Expr {
		compile := remembering(compileRegex)
		return c.shaped(shape, true, func(v values) any { return apply(compile(v.text(1)), []rune(v.text(0)), v) })
	}
}

func replaceMatches(r *jvm.Regex, text []rune, v values) any {
	var result strings.Builder
	skipped := min(max(v.int(3)-1, 0), len(text))
	result.WriteString(string(text[:skipped]))
	text, copied := text[skipped:], 0
	for _, m := range r.Find(text, -1) {
		result.WriteString(string(text[copied:m[0][0]]) + expanded(r, v.text(2), text, m))
		checkLength("regexp_replace", result.Len(), 1)
		copied = m[0][1]
	}
	return result.String() + string(text[copied:])
}

func like(flags, spelling string) builder {
	return func(c *Call) expr.Expr {
		escape := `\`
		if len(c.Args) > 2 {
			escape, c.Args = c.constant(2, types.String).(string), c.Args[:2]
		}
		compile := remembering(func(pattern string) *regexp.Regexp {
			return regexp.MustCompile("(?s" + flags + ")^" + likeToRegex(pattern, escape) + "$")
		})
		call := c.shaped("string -> boolean", true, func(v values) any { return compile(v.text(1)).MatchString(v.text(0)) })
		if escape != `\` {
			call.Variant = escape
			escaping := " ESCAPE '" + strings.ReplaceAll(escape, "%", "%%") + "'"
			return printed(call, spelling+escaping, spelling+escaping)
		}
		return printed(call, spelling, spelling)
	}
}

func likeToRegex(pattern, escape string) string {
	var translated strings.Builder
	escaped := false
	for _, letter := range pattern {
		wildcard := map[rune]string{'%': ".*", '_': "."}[letter]
		if escaped && wildcard == "" && string(letter) != escape {
			break
		}
		switch {
		case !escaped && string(letter) == escape:
			escaped = true
		case !escaped && wildcard != "":
			translated.WriteString(wildcard)
		default:
			translated.WriteString(regexp.QuoteMeta(string(letter)))
			escaped = false
		}
	}
	if escaped {
		panic(ast.Invalid("INVALID_FORMAT.ESC_IN_THE_MIDDLE", "In the pattern '%s', %s may stand only before %%, _ or itself.", pattern, escape).WithHint("For a regular expression, use rlike."))
	}
	return translated.String()
}

func textToMap(c *Call) expr.Expr {
	c.expect("string")
	betweenPairs, withinPair := remembering(compileRegex), remembering(compileRegex)
	newMap := c.mapMaker(types.String)
	return c.returning(types.MapOf(types.String, types.String, true), true, func(v values) any {
		var keys, held types.Array
		for _, pair := range betweenPairs(v.text(1)).Split(v.text(0), -1) {
			parts := withinPair(v.text(2)).Split(pair, 2)
			if keys, held = append(keys, parts[0]), append(held, nil); len(parts) == 2 {
				held[len(held)-1] = parts[1]
			}
		}
		return newMap(keys, held)
	})
}
