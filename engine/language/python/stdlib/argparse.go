package stdlib

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var (
	parserClass        = python.NewClass("argparse.ArgumentParser")
	namespaceClass     = python.NewClass("argparse.Namespace")
	argumentErrorClass = python.NewException("argparse.ArgumentTypeError")
)

type parser struct {
	program, usage string
	arguments      []*argument
	defaults       *value.Dict
}

func (*parser) Class() *python.Class { return parserClass }
func (*parser) TypeName() string     { return "ArgumentParser" }

// argument is what one call of add_argument declares. A positional one has no flags.
type argument struct {
	flags                               []string
	dest, action, metavar               string
	nargs                               Value
	least, most                         int
	constant, initial, convert, choices Value
	required                            bool
}

func loadArgparse(_ *interpreter, m *module) {
	export(m, parserClass, namespaceClass, argumentErrorClass)
	// These only lay out the help, which is never shown.
	defineForms(m, "HelpFormatter RawTextHelpFormatter RawDescriptionHelpFormatter ArgumentDefaultsHelpFormatter")
}

func init() {
	class := parserClass
	class.Constructor("prog=None, usage=None, description=None, epilog=None, *, formatter_class=None, add_help=True", func(c call) Value {
		p := &parser{program: value.Str(argOr(c, 0, path.Base(c.In.Name))), usage: value.Str(argOr(c, 1, "")), defaults: value.NewDict()}
		if c.Bool(5) {
			p.arguments = []*argument{{flags: []string{"-h", "--help"}, action: "help"}}
		}
		return p
	})
	python.ProcedureOf(class, "add_argument", "*names, action='store', nargs=None, const=None, default=..., type=None, choices=None, required=False, help=None, metavar=None, dest=None",
		func(p *parser, c call) { p.arguments = append(p.arguments, newArgument(c)) })
	python.ProcedureOf(class, "set_defaults", "**defaults", func(p *parser, c call) { c.In.UpdateDict(p.defaults, c.Args[0]) })
	python.ProcedureOf(class, "error", "message", func(p *parser, c call) { p.fail(c.In, "%s", value.Str(c.Args[0])) })
	python.ProcedureOf(class, "print_usage", "", func(p *parser, c call) { writeTo(c.In, "stdout", p.usageText(c.In)) })
	python.MethodOf(class, "format_usage", "", func(p *parser, c call) Value { return p.usageText(c.In) })
	python.MethodOf(class, "add_argument_group", "title=None, description=None", func(p *parser, _ call) Value { return p })
	python.MethodOf(class, "parse_known_args", "args=None", func(p *parser, c call) Value {
		namespace, extras := p.parse(c)
		return value.Tuple{namespace, value.ListOf(extras)}
	})
	python.MethodOf(class, "parse_args", "args=None", func(p *parser, c call) Value {
		namespace, extras := p.parse(c)
		if len(extras) > 0 {
			p.fail(c.In, "unrecognized arguments: %s", strings.Join(extras, " "))
		}
		return namespace
	})
	class.Lacks("add_subparsers", "add_mutually_exclusive_group", "print_help", "format_help", "exit", "get_default")
	defineNamespace(namespaceClass, "Namespace")
	defineNamespace(simpleNamespaceClass, "namespace")
}

var simpleNamespaceClass = python.NewClass("types.SimpleNamespace")

func loadTypes(_ *interpreter, m *module) { export(m, simpleNamespaceClass) }

func defineNamespace(class *python.Class, label string) {
	class.Constructor("**attributes", func(c call) Value {
		namespace := c.In.NewInstance(c.Self.(*python.Class))
		c.In.UpdateDict(namespace.Attributes(), c.Args[0])
		return namespace
	})
	python.GetterOf(class, "__repr__", func(n *python.Instance) Value { return callText(label, nil, keywordsOf(n.Attributes())...) })
	python.MethodOf(class, "__eq__", "other, /", func(n *python.Instance, c call) Value {
		other, ok := c.Args[0].(*python.Instance)
		return ok && other.Type == n.Type && value.Equal(n.Attributes(), other.Attributes())
	})
}

func newArgument(c call) *argument {
	names := value.Mapped(c.Rest(0), func(name Value) string { return as[string](name, "str") })
	if len(names) == 0 {
		panic(value.TypeError("add_argument() needs a name or a flag"))
	}
	a := &argument{
		dest: names[0], action: value.Str(c.Arg("action")), metavar: value.Str(argOr(c, c.Position("metavar"), "")), nargs: c.Arg("nargs"),
		constant: c.Arg("const"), convert: c.Arg("type"), choices: c.Arg("choices"), required: c.In.Truth(c.Arg("required")),
	}
	switch a.action {
	case "store", "append":
		a.least, a.most = countsOf(a.nargs)
	case "store_true", "store_false":
		a.constant, a.initial = a.action == "store_true", a.action == "store_false"
	case "store_const", "count":
	default:
		panic(python.Unsupported("the action {{.action}} in argparse", "action", a.action))
	}
	if !c.Omitted(c.Position("default")) {
		a.initial = c.Arg("default")
	}
	if !strings.HasPrefix(names[0], "-") {
		a.required = a.least > 0
		return a
	}
	long := max(slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, "--") }), 0)
	a.flags, a.dest = names, value.Str(argOr(c, c.Position("dest"), strings.ReplaceAll(strings.TrimLeft(names[long], "-"), "-", "_")))
	return a
}

func countsOf(nargs Value) (least, most int) {
	switch value.Str(nargs) {
	case "None":
		return 1, 1
	case "?":
		return 0, 1
	case "*":
		return 0, math.MaxInt
	case "+":
		return 1, math.MaxInt
	}
	count := natural(nargs, "nargs")
	python.CheckItems(count)
	return int(count), int(count)
}

// label is how errors name the argument.
func (a *argument) label() string { return cmp.Or(strings.Join(a.flags, "/"), a.metavar, a.dest) }

func (a *argument) synopsis(in *interpreter) string {
	name := a.dest
	if a.choices != nil {
		name = "{" + strings.Join(value.Mapped(in.Items(a.choices), value.Str), ",") + "}"
	} else if a.flags != nil {
		name = strings.ToUpper(name)
	}
	name = cmp.Or(a.metavar, name)
	text := repeated(" "+name, a.least)
	if a.most == math.MaxInt {
		text += " [" + name + " ...]"
	} else if a.most > a.least {
		text += " [" + name + "]"
	}
	switch {
	case a.flags == nil:
		return strings.TrimSpace(text)
	case a.required:
		return a.flags[0] + text
	}
	return "[" + a.flags[0] + text + "]"
}

// usageText is all on one line, however long.
func (p *parser) usageText(in *interpreter) string {
	var options, positionals []string
	for _, a := range p.arguments {
		if a.flags != nil {
			options = append(options, a.synopsis(in))
		} else {
			positionals = append(positionals, a.synopsis(in))
		}
	}
	generated := strings.Join(slices.Concat([]string{p.program}, options, positionals), " ")
	return "usage: " + cmp.Or(strings.ReplaceAll(p.usage, "%(prog)s", p.program), generated) + "\n"
}

func (p *parser) fail(in *interpreter, format string, args ...any) {
	writeTo(in, "stderr", fmt.Sprintf("%s%s: error: %s\n", p.usageText(in), p.program, fmt.Sprintf(format, args...)))
	in.Call1(in.Builtin("exit"), int64(2))
}
