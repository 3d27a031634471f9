package library

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/value"
)

func trimmed(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return r <= ' ' })
}

func stringArray(parts []string) Value { return scala.NewSeq(scala.ArrayClass, value.TupleOf(parts)) }

func init() {
	for name, f := range map[string]func(string) string{
		"toUpperCase": func(s string) string { return cases.Upper(language.Und).String(s) }, "toLowerCase": strings.ToLower,
		"trim": trimmed, "strip": strings.TrimSpace, "intern": func(s string) string { return s },
		"stripLineEnd": func(s string) string { return strings.TrimSuffix(strings.TrimSuffix(s, "\n"), "\r") },
		"capitalize": func(s string) string {
			for _, first := range s {
				return string(unicode.ToUpper(first)) + s[len(string(first)):]
			}
			return s
		},
	} {
		text(name+": String", func(s string, _ call) Value { return f(s) })
	}
	for name, f := range map[string]func(a, b string) bool{"startsWith": strings.HasPrefix, "endsWith": strings.HasSuffix, "contains": strings.Contains, "equalsIgnoreCase": strings.EqualFold} {
		text(name+"(other: _): Boolean", func(s string, c call) Value { return f(s, c.In.ToString(c.Args[0])) })
	}
	text("+, concat(other: _): String", func(s string, c call) Value {
		other := c.In.ToString(c.Args[0])
		value.CheckText(len(s) + len(other))
		return s + other
	})
	text("*, repeat(count: Int): String", func(s string, c call) Value {
		value.CheckText(len(s) * max(0, c.Int(0)))
		return strings.Repeat(s, max(0, c.Int(0)))
	})
	text("length, size: Int", func(s string, c call) Value { return integer(len(c.In.Units(s))) })
	text("isEmpty, nonEmpty: Boolean", func(s string, c call) Value { return s == "" == (c.Name() == "isEmpty") })
	text("isBlank: Boolean", func(s string, _ call) Value { return strings.TrimSpace(s) == "" })
	text("apply, charAt(index: Int): Char", func(s string, c call) Value {
		units := c.In.Units(s)
		return jvm.Char(units[checkIndex(s, c.Int(0), len(units))])
	})
	text("substring(begin: Int, end: Int = ()): String", substring)
	text("indexOf, lastIndexOf(part: _, from: Int = ()): Int", indexOf)
	text("replace(old: _, replacement: _): String", func(s string, c call) Value {
		old, replacement := c.In.ToString(c.Args[0]), c.In.ToString(c.Args[1])
		value.CheckText(len(s) + strings.Count(s, old)*len(replacement))
		return strings.ReplaceAll(s, old, replacement)
	})
	text("stripPrefix(prefix: String): String", func(s string, c call) Value { return strings.TrimPrefix(s, c.Str(0)) })
	text("stripSuffix(suffix: String): String", func(s string, c call) Value { return strings.TrimSuffix(s, c.Str(0)) })
	text("stripMargin(margin: Char = '|'): String", func(s string, c call) Value {
		return regexp.MustCompile(`(?m)^[\x00-\x09\x0b-\x20]*`+regexp.QuoteMeta(c.In.ToString(c.Args[0]))).ReplaceAllString(s, "")
	})
	text("format(args: _*): String", func(s string, c call) Value { return c.In.Format(s, c.Items(0)) })
	text("<, <=, >, >=(other: String): Boolean", func(s string, c call) Value { return scala.Holds(c.Name(), jvm.Compare(s, c.Str(0))) })
	text("compareTo, compare(other: String): Int", func(s string, c call) Value { return compareTo(c.In, s, c.Str(0)) })
	text("compareToIgnoreCase(other: String): Int", func(s string, c call) Value { return compareTo(c.In, strings.ToLower(s), strings.ToLower(c.Str(0))) })
	text("toCharArray: Array[Char]", func(s string, c call) Value { return scala.NewSeq(scala.ArrayClass, c.In.Items(s)) })
	text("getBytes(charset: String = ()): Array[Byte]", func(s string, c call) Value {
		checkUTF8(c, 0)
		return scala.NewSeq(scala.ArrayClass, value.Mapped([]byte(s), func(b byte) Value { return jvm.Byte(b) }))
	})
	text("linesIterator: Iterator[String]", func(s string, c call) Value { return linesOf(c.In, s) })
	defineParsing()
	defineMaking()
	defineBuilder()
}

func text(declaration string, run func(string, call) Value) {
	scala.Def(scala.StringClass, declaration, run)
}

func checkUTF8(c call, i int) {
	if c.Given(i) && !strings.EqualFold(strings.ReplaceAll(c.Str(i), "-", ""), "utf8") {
		panic(scala.Unsupported("the charset {{.name}} here", "name", c.Str(i)))
	}
}

func linesOf(in *scala.Interpreter, text string) Value {
	return in.NewIterator(func(yield func(Value) bool) {
		for line := range strings.Lines(text) {
			if !yield(strings.TrimRight(line, "\r\n")) {
				return
			}
		}
	})
}

func substring(s string, c call) Value {
	units := c.In.Units(s)
	begin, end := c.Int(0), len(units)
	if c.Given(1) {
		end = c.Int(1)
	}
	if begin < 0 || begin > end || end > len(units) {
		panic(value.Errorf("StringIndexOutOfBoundsException", "begin %d, end %d, length %d", begin, end, len(units)).WithHint("take and slice never fail on a short string."))
	}
	return scala.FromUnits(units[begin:end])
}

func indexOf(s string, c call) Value {
	part := c.Args[0]
	if code, isCode := part.(int64); isCode {
		part = jvm.Char(code)
	}
	wanted, units := c.In.Units(c.In.ToString(part)), c.In.Units(s)
	last := len(units) - len(wanted)
	at, step := 0, 1
	if c.Name() == "lastIndexOf" {
		at, step = last, -1
	}
	if c.Given(1) {
		at = map[int]int{1: max(0, c.Int(1)), -1: min(last, c.Int(1))}[step]
	}
	for ; at >= 0 && at <= last; at += step {
		if slices.Equal(units[at:][:len(wanted)], wanted) {
			return integer(at)
		}
	}
	return integer(-1)
}

// compareTo gives the difference of the first units that differ.
func compareTo(in *scala.Interpreter, a, b string) Value {
	x, y := in.Units(a), in.Units(b)
	for i := range min(len(x), len(y)) {
		if x[i] != y[i] {
			return integer(int(x[i]) - int(y[i]))
		}
	}
	return integer(len(x) - len(y))
}

var javaDouble = regexp.MustCompile(`^[+-]?(NaN|Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?[fFdD]?)$`)

func parse(text string, class *scala.Class, radix int) (Value, bool) {
	if class == scala.DoubleClass || class == scala.FloatClass {
		x, _ := strconv.ParseFloat(strings.TrimRight(trimmed(text), "fFdD"), 64)
		return scala.Convert(x, class), javaDouble.MatchString(trimmed(text))
	}
	n, err := strconv.ParseInt(text, radix, 64)
	converted := scala.Convert(jvm.Long(n), class)
	return converted, err == nil && whole(converted) == n
}

func parsed(text string, class *scala.Class, radix int) Value {
	number, ok := parse(text, class, radix)
	if ok {
		return number
	}
	err := value.Errorf("NumberFormatException", "For input string: \"%s\"", text).WithHint("Trim the text or skip a header line first, or use to{{.class}}Option.", "class", class.Name)
	if trimmed(text) == "" && !isWhole(number) {
		err.Message = "empty String"
	}
	panic(err)
}

func defineParsing() {
	for _, class := range numberClasses {
		if class != scala.CharClass {
			text("to"+class.Name+": "+class.Name, func(s string, _ call) Value { return parsed(s, class, 10) })
			text("to"+class.Name+"Option: Option["+class.Name+"]", func(s string, _ call) Value { return scala.Optional(parse(s, class, 10)) })
		}
	}
	text("toBoolean: Boolean", func(s string, _ call) Value {
		if !strings.EqualFold(s, "true") && !strings.EqualFold(s, "false") {
			panic(value.Errorf("IllegalArgumentException", "For input string: \"%s\"", s))
		}
		return strings.EqualFold(s, "true")
	})
}

func defineMaking() {
	companion := scala.StringClass.Companion()
	companion.Def("valueOf(x: _): String", func(c call) Value { return c.In.ToString(c.Args[0]) })
	companion.Def("format(format: String, args: _*): String", func(c call) Value { return c.In.Format(c.Str(0), c.Items(1)) })
	companion.Def("join(separator: String, parts: String*): String", func(c call) Value { return joined(c.In, c.Args[1], "", c.Str(0), "") })
	scala.StringClass.Def(`this(source: _ = "", charset: String = ())`, func(c call) Value {
		checkUTF8(c, 1)
		if items := c.Items(0); len(items) > 0 && scala.ClassOf(items[0]) == scala.ByteClass {
			return strings.ToValidUTF8(string(value.Mapped(items, func(b Value) byte { return byte(whole(b)) })), "\uFFFD")
		}
		return joined(c.In, c.Args[0], "", "", "")
	})
}

var builderClass = scala.NewClass("scala.collection.mutable.StringBuilder", scala.Serializable).Alias("scala.StringBuilder", "java.lang.StringBuilder", "java.lang.StringBuffer")

type builder struct{ text []byte }

func (*builder) Class() *scala.Class            { return builderClass }
func (b *builder) String() string               { return string(b.text) }
func (b *builder) CopyWith(*value.Copier) Value { return &builder{slices.Clone(b.text)} }

func defineBuilder() {
	create := func(c call) Value {
		start, _ := c.Args[0].(string)
		return &builder{[]byte(start)}
	}
	builderClass.Def("this(start: _ = 0)", create)
	builderClass.Companion().Def("newBuilder(start: _ = 0): StringBuilder", create)
	scala.Def(builderClass, "append, ++=, +=(x: _): StringBuilder", scala.Chaining(func(b *builder, c call) {
		b.text = append(b.text, c.In.ToString(c.Args[0])...)
		value.CheckText(len(b.text))
	}))
	scala.Def(builderClass, "result, mkString: String", func(b *builder, _ call) Value { return b.String() })
	scala.Def(builderClass, "clear(): Unit", scala.Procedure(func(b *builder, _ call) { b.text = nil }))
	scala.Def(builderClass, "reverse: StringBuilder", func(b *builder, c call) Value {
		return &builder{[]byte(c.In.CallMethod(b.String(), "reverse").(string))}
	})
	for _, declaration := range []string{"length, size: Int", "isEmpty, nonEmpty: Boolean", "substring(args: Int*): String"} {
		scala.Def(builderClass, declaration, func(b *builder, c call) Value {
			if len(c.Args) > 0 {
				return c.In.CallMethod(b.String(), c.Name(), c.Items(0)...)
			}
			return c.In.CallMethod(b.String(), c.Name())
		})
	}
}
