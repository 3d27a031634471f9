package stdlib

import (
	"regexp"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

const (
	lowercase   = "abcdefghijklmnopqrstuvwxyz"
	uppercase   = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	letters     = lowercase + uppercase
	octalDigits = "01234567"
	digits      = octalDigits + "89"
	hexDigits   = digits + "abcdefABCDEF"
	punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
	whitespace  = " \t\n\r\v\f"
)

func loadString(_ *interpreter, m *module) {
	for name, characters := range map[string]string{
		"ascii_lowercase": lowercase, "ascii_uppercase": uppercase, "ascii_letters": letters, "digits": digits, "hexdigits": hexDigits,
		"octdigits": octalDigits, "punctuation": punctuation, "whitespace": whitespace, "printable": digits + letters + punctuation + whitespace,
	} {
		m.Set(name, characters)
	}
	m.Define("capwords", "s, sep=None", func(c call) Value {
		words := value.Mapped(c.In.Items(c.In.CallMethod(c.Args[0], "split", c.Args[1])), func(word Value) Value { return c.In.CallMethod(word, "capitalize") })
		return c.In.CallMethod(argOr(c, 1, " "), "join", value.Tuple(words))
	})
	export(m, templateClass)
	m.Lacks("Formatter")
	m.Complete = true
}

var (
	templateClass     = python.NewClass("string.Template")
	placeholderSyntax = regexp.MustCompile(`(?i)\$(?:\$|[_a-z]\w*|\{[_a-z]\w*\})?`)
)

type template struct{ text string }

func (*template) Class() *python.Class { return templateClass }
func (*template) TypeName() string     { return "Template" }

func (t *template) substitute(c call, lenient bool) string {
	values, from := filled(c, 0, value.NewDict()), 0
	var out strings.Builder
	for _, span := range placeholderSyntax.FindAllStringIndex(t.text, -1) {
		written, before := t.text[span[0]:span[1]], t.text[:span[0]]
		name := strings.Trim(written, "${}")
		switch v, known := values.Get(name); {
		case written == "$$":
			written = "$"
		case known:
			written = value.Str(v)
		case !lenient && name == "":
			panic(value.ValueError("Invalid placeholder in string: line %d, col %d", 1+strings.Count(before, "\n"), len(before)-strings.LastIndexByte(before, '\n')))
		case !lenient:
			panic(value.KeyError(name))
		}
		out.WriteString(before[from:] + written)
		value.CheckText(out.Len())
		from = span[1]
	}
	return out.String() + t.text[from:]
}

func init() {
	templateClass.Constructor("template", func(c call) Value { return &template{c.Str(0)} })
	python.PropertyOf(templateClass, "template", func(t *template) Value { return t.text })
	python.MethodOf(templateClass, "substitute", "mapping=None, /, **values", func(t *template, c call) Value { return t.substitute(c, false) })
	python.MethodOf(templateClass, "safe_substitute", "mapping=None, /, **values", func(t *template, c call) Value { return t.substitute(c, true) })
	templateClass.Lacks("is_valid", "get_identifiers")
}
