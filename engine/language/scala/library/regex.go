package library

import (
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/value"
)

var (
	regexClass = scala.NewClass("scala.util.matching.Regex", scala.Serializable).Alias("java.util.regex.Pattern")
	matchClass = scala.NewClass("scala.util.matching.Regex.Match")
)

type regex struct{ *jvm.Regex }

func (regex) Class() *scala.Class { return regexClass }
func (r regex) String() string    { return r.Source }

type match struct {
	regex
	text   []rune
	groups jvm.Match
}

func (*match) Class() *scala.Class { return matchClass }
func (m *match) String() string    { return m.groups.Group(m.text, 0) }

type compiledRegexes struct{}

// compile keeps a task's patterns, since split meets the same one for every record.
func compile(in *scala.Interpreter, source string) regex {
	const mostKept = 100
	kept := scala.PerProcess(in, compiledRegexes{}, func(int64) map[string]regex { return map[string]regex{} })
	if r, ok := kept[source]; ok {
		return r
	}
	r, ok := jvm.CompileRegex(source)
	if !ok {
		panic(value.Errorf("PatternSyntaxException", "'%s' is not a valid regular expression", source).
			WithHint(`To mean a character such as ( [ * + or ? itself, put two backslashes before it.`))
	} else if len(kept) < mostKept {
		kept[source] = regex{r}
	}
	return regex{r}
}

func (r regex) find(text string, limit int) []*match {
	letters := []rune(text)
	return value.Mapped(r.Find(letters, limit), func(groups jvm.Match) *match { return &match{r, letters, groups} })
}

func (r regex) whole(in *scala.Interpreter, text string) []*match {
	return compile(in, `\A(?:`+r.Source+`)\z`).find(text, 1)
}

// split drops empty parts at the end unless it has a limit, as Java does.
func (r regex) split(text string, limit int) Value {
	parts := r.Split(text, limit)
	for limit == 0 && text != "" && len(parts) > 0 && parts[len(parts)-1] == "" {
		parts = parts[:len(parts)-1]
	}
	return stringArray(parts)
}

func (r regex) replace(c call, text string, replacement Value, limit int) Value {
	var result strings.Builder
	letters, copied := []rune(text), 0
	for _, m := range r.find(text, limit) {
		template, isText := replacement.(string)
		if !isText {
			template = scala.Cast[string](c.In.Call(replacement, m), "String")
		}
		result.WriteString(string(letters[copied:m.groups[0][0]]) + r.Expand(template, letters, m.groups, func(reference string) error {
			return value.Errorf("IllegalArgumentException", "Illegal group reference %s", reference)
		}))
		value.CheckText(result.Len())
		copied = m.groups[0][1]
	}
	return result.String() + string(letters[copied:])
}

func (m *match) group(i int) Value {
	if m.groups[checkIndex(m, i, len(m.groups))][0] < 0 {
		return nil
	}
	return m.groups.Group(m.text, i)
}

func (m *match) subgroups() Value {
	return scala.NewSeq(scala.ListClass, value.Tabulated(len(m.groups)-1, func(i int) Value { return m.group(i + 1) }))
}

func init() {
	limits := map[string]int{"replaceAll": -1, "replaceAllIn": -1, "replaceFirst": 1, "replaceFirstIn": 1}
	text("r: Regex", func(s string, c call) Value { return compile(c.In, s) })
	text("split(regex: String, limit: Int = 0): Array[String]", func(s string, c call) Value { return compile(c.In, c.Str(0)).split(s, c.Int(1)) })
	text("split(separators: _): Array[String]", func(s string, c call) Value {
		separators := []Value{c.Args[0]}
		if !scala.IsNumber(c.Args[0]) {
			separators = c.Items(0)
		}
		quoted := value.Mapped(separators, func(separator Value) string { return regexp.QuoteMeta(c.In.ToString(separator)) })
		return compile(c.In, strings.Join(quoted, "|")).split(s, 0)
	})
	text("matches(regex: String): Boolean", func(s string, c call) Value { return len(compile(c.In, c.Str(0)).whole(c.In, s)) > 0 })
	text("replaceAll, replaceFirst(regex: String, replacement: String): String", func(s string, c call) Value {
		return compile(c.In, c.Str(0)).replace(c, s, c.Str(1), limits[c.Name()])
	})

	create := func(c call) Value { return compile(c.In, c.Str(0)) }
	regexClass.Def("this(regex: String)", create)
	regexClass.Companion().Def("compile(regex: String): Regex", create)
	scala.Def(regexClass, "regex: String", func(r regex, _ call) Value { return r.Source })
	scala.Def(regexClass, "split(text: String): Array[String]", func(r regex, c call) Value { return r.split(c.Str(0), 0) })
	scala.Def(regexClass, "matches(text: String): Boolean", func(r regex, c call) Value { return len(r.whole(c.In, c.Str(0))) > 0 })
	replace := func(r regex, c call) Value { return r.replace(c, c.Str(0), c.Args[1], limits[c.Name()]) }
	scala.Def(regexClass, "replaceAllIn, replaceFirstIn(text: String, replacement: String): String", replace)
	scala.Def(regexClass, "replaceAllIn(text: String, replacer: Match => String): String", replace)
	for suffix, item := range map[string]func(*match) Value{"In(text: String): @[String]": func(m *match) Value { return m.String() }, "MatchIn(text: String): @[Match]": func(m *match) Value { return m }} {
		scala.Def(regexClass, "findAll"+strings.Replace(suffix, "@", "Iterator", 1), func(r regex, c call) Value {
			return c.In.NewIterator(slices.Values(value.Mapped(r.find(c.Str(0), -1), item)))
		})
		scala.Def(regexClass, "findFirst"+strings.Replace(suffix, "@", "Option", 1), func(r regex, c call) Value { return first(value.Mapped(r.find(c.Str(0), 1), item)) })
	}
	scala.Def(regexClass, "unapplySeq(text: String): Option[List[String]]", func(r regex, c call) Value {
		return first(value.Mapped(r.whole(c.In, c.Str(0)), (*match).subgroups))
	})

	scala.Def(matchClass, "group(i: Int): String", func(m *match, c call) Value { return m.group(c.Int(0)) })
	scala.Def(matchClass, "group(name: String): String", func(m *match, c call) Value { return m.group(m.GroupNamed(c.Str(0))) })
	scala.Def(matchClass, "matched: String", func(m *match, _ call) Value { return m.String() })
	scala.Def(matchClass, "subgroups: List[String]", func(m *match, _ call) Value { return m.subgroups() })
}
