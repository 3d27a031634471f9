package format

import (
	"strconv"
	"strings"

	"shufflescope/engine/value"
)

// template is one call of str.format.
type template struct {
	host  Host
	args  []value.Value
	named value.Value
	// automatic counts the fields written {}, and manual is set by one written {0}.
	automatic int
	manual    bool
}

// Template returns text.format(*args, **named).
func Template(host Host, text string, args []value.Value, named value.Value) string {
	t := template{host: host, args: args, named: named}
	return t.expand(text, 0)
}

func (t *template) expand(text string, depth int) string {
	if depth > 1 {
		panic(value.ValueError("Max string recursion exceeded"))
	}
	var result strings.Builder
	for {
		i := strings.IndexAny(text, "{}")
		if i < 0 {
			return result.String() + text
		}
		result.WriteString(text[:i])
		brace, after := text[i], text[i+1:]
		switch {
		case after != "" && after[0] == brace:
			result.WriteByte(brace)
			text = after[1:]
		case after == "" || brace == '}':
			panic(value.ValueError("Single '%c' encountered in format string", brace))
		default:
			var f field
			f, text = cutField(after)
			v := Convert(t.resolve(f.name), f.conversion)
			if strings.Contains(f.spec, "{") {
				f.spec = t.expand(f.spec, depth+1)
			}
			result.WriteString(t.host.Format(v, f.spec))
			value.CheckText(result.Len())
		}
	}
}

// field is {name!conversion:spec}.
type field struct {
	name       string
	conversion byte
	spec       string
}

// cutField reads a field from just after its opening brace.
func cutField(text string) (f field, after string) {
	end := endOfName(text)
	f.name = text[:end]
	rest := scanner(text[end:])
	if rest.take("!") != 0 {
		if rest == "" {
			panic(value.ValueError("end of string while looking for conversion specifier"))
		}
		if f.conversion, rest = rest[0], rest[1:]; rest != "" && rest[0] != ':' && rest[0] != '}' {
			panic(value.ValueError("expected ':' after conversion specifier"))
		}
	}
	rest.take(":")
	if end = closing(string(rest), '{', '}'); end < 0 {
		panic(value.ValueError("unmatched '{' in format spec"))
	}
	f.spec = string(rest[:end])
	return f, string(rest[end+1:])
}

func endOfName(text string) int {
	inBrackets := false
	for i, r := range text {
		switch {
		case r == '[' || r == ']':
			inBrackets = r == '['
		case inBrackets:
		case r == '{':
			panic(value.ValueError("unexpected '{' in field name"))
		case r == '}' || r == ':' || r == '!':
			return i
		}
	}
	panic(value.ValueError("expected '}' before end of string"))
}

// resolve returns what a name such as 0, row.age or pair[1] stands for.
func (t *template) resolve(name string) value.Value {
	first, path := cutStep(name)
	v := t.argument(first)
	for path != "" {
		opener := path[0]
		var step string
		var closed bool
		switch opener {
		case '.':
			step, path = cutStep(path[1:])
		case '[':
			if step, path, closed = strings.Cut(path[1:], "]"); !closed {
				panic(value.ValueError("Missing ']' in format string"))
			}
		default:
			panic(value.ValueError("Only '.' or '[' may follow ']' in format field specifier"))
		}
		switch position, isNumber := asPosition(step); {
		case step == "":
			panic(value.ValueError("Empty attribute in format string"))
		case opener == '.':
			v = t.host.Attr(v, step)
		case isNumber:
			v = t.host.Index(v, int64(position))
		default:
			v = t.host.Index(v, step)
		}
	}
	return v
}

func cutStep(path string) (step, rest string) {
	if i := strings.IndexAny(path, ".["); i >= 0 {
		return path[:i], path[i:]
	}
	return path, ""
}

func asPosition(name string) (int, bool) {
	if name == "" || name[0] < '0' || name[0] > '9' {
		return 0, false
	}
	n, err := strconv.Atoi(name)
	return n, err == nil
}

func (t *template) argument(name string) value.Value {
	position, isNumber := asPosition(name)
	switch {
	case name == "" && t.manual:
		panic(value.ValueError("cannot switch from manual field specification to automatic field numbering"))
	case name == "":
		position = t.automatic
		t.automatic++
	case !isNumber:
		return t.host.Index(t.named, name)
	case t.automatic > 0:
		panic(value.ValueError("cannot switch from automatic field numbering to manual field specification"))
	default:
		t.manual = true
	}
	if position >= len(t.args) {
		panic(value.Errorf("IndexError", "Replacement index %d out of range for positional args tuple", position))
	}
	return t.args[position]
}
