package scala

import (
	"strings"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/value"
)

var (
	unitType, booleanType, stringType = UnitClass.Of(), BooleanClass.Of(), StringClass.Of()
	nothingType                       = NothingClass.Of()
)

func constant(v Value) code { return func(*frame) Value { return v } }

// compiled is a part of a tree that the compiler builds for itself.
type compiled struct {
	grammar.At
	code code
	typ  *Type
}

// linksPerLevel is how many calls of a chain count as one level of nesting.
const linksPerLevel = 10

// expression compiles a node, and infers its type. What is expected of it, if anything, guides lambdas and literals.
func (s *scope) expression(node grammar.Node, expected *Type) (code, *Type) {
	s.in.Poll()
	if s.in.compiling++; s.in.compiling > linksPerLevel*s.in.Nesting {
		panic(grammar.TooDeep(node.Extent(), s.in.Nesting))
	}
	defer func() { s.in.compiling-- }()
	switch node := node.(type) {
	case *compiled:
		return node.code, node.typ
	case *grammar.Literal:
		v := node.Value
		if name, ok := v.(grammar.Symbol); ok {
			v = Symbol(name)
		} else if n, ok := v.(int64); ok && rank(expected.class()) > 0 && jvm.EqualInValue(Convert(n, expected.Class), n) {
			v = Convert(n, expected.Class)
		}
		return constant(v), TypeOf(v)
	case *grammar.Tuple:
		return s.tuple(node.Items, expected)
	case *grammar.Interpolated:
		return s.interpolated(node)
	case *grammar.Block:
		return s.inner().statements(node.Statements, expected, false)
	case *grammar.Ascribed:
		t := s.typeOf(node.Type)
		return s.declaredAs(node.Value, t), t
	case *grammar.Lambda:
		return s.lambda(node, expected)
	case *grammar.Match:
		return s.match(node, expected)
	case *grammar.Assign:
		return s.assignment(node), unitType
	case *grammar.New:
		return s.construction(node, expected)
	case *grammar.MethodValue:
		return s.expression(node.Method, anyFunction)
	case *self:
		return s.self(node)
	case *elsewhere:
		return s.expression(node.Import.From, nil)
	case *grammar.Name, *grammar.Select, *grammar.Apply, *grammar.TypeApply:
		return s.reference(node, expected)
	}
	return s.control(node, expected)
}

// guarded puts off the refusal of what is not supported until the program gets there.
func (s *scope) guarded(compile func() (code, *Type)) (run code, t *Type) {
	err := s.in.Try(func() { run, t = compile() })
	if err == nil {
		return run, t
	} else if err.Kind != value.KindUnsupported {
		panic(err)
	}
	return func(*frame) Value { panic(err) }, nil
}

// declaredAs compiles an expression whose type the program has declared.
func (s *scope) declaredAs(node grammar.Node, declared *Type) code {
	run, t := s.expression(node, declared)
	checkSuits(node, t, declared)
	return coerced(run, t, declared)
}

// checkSuits refuses only where a number, a Boolean or a String meets another, since the library's types are not exact.
func checkSuits(at grammar.Node, actual, declared *Type) {
	isPlain := func(t *Type) bool { return t.isPrimitive() || t.Is(StringClass) }
	if isPlain(actual) && isPlain(declared) && suits(actual.Class, declared) == unsuited {
		panic(placed(at, mismatch(actual, declared)))
	}
}

// coerced widens a number to the type that is expected, and drops a value where none is.
func coerced(run code, actual, expected *Type) code {
	expected, _ = expected.Unboxed()
	switch to := expected.class(); {
	case to == actual.class():
	case to == UnitClass:
		return func(f *frame) Value {
			run(f)
			return Unit
		}
	case rank(to) > 0:
		return func(f *frame) Value { return Widen(run(f), to) }
	}
	return run
}

func (s *scope) tuple(nodes []grammar.Node, expected *Type) (code, *Type) {
	if len(nodes) == 0 {
		return constant(Unit), unitType
	} else if len(nodes) > 22 {
		panic(placed(nodes[22], Wrong("tuples may not have more than 22 elements, but %d given", len(nodes))))
	}
	items, types := make([]code, len(nodes)), make([]*Type, len(nodes))
	for i, node := range nodes {
		wanted := expected.As(TupleClass).Arg(i)
		if items[i], types[i] = s.expression(node, wanted); rank(wanted.class()) > 0 {
			items[i], types[i] = coerced(items[i], types[i], wanted), wanted
		}
	}
	return func(f *frame) Value { return value.Tuple(evaluated(f, items)) }, TupleClass.Of(types...)
}

func evaluated(f *frame, codes []code) []Value {
	values := make([]Value, len(codes))
	for i, run := range codes {
		values[i] = run(f)
	}
	return values
}

// interpolated rewrites s"…" and f"…" as a format. Any other prefix, such as Spark's $, is a function of the text.
func (s *scope) interpolated(node *grammar.Interpolated) (code, *Type) {
	texts := node.Texts
	if node.Prefix != "raw" {
		texts = value.Mapped(texts, func(text string) string { return grammar.Unescape(text, node.Span) })
	}
	switch node.Prefix {
	case "s", "raw":
	case "f":
		return s.formatted(node, texts), stringType
	case "$":
		text := &grammar.Interpolated{At: node.At, Prefix: "s", Texts: node.Texts, Holes: node.Holes}
		return s.expression(&grammar.Apply{At: node.At, Function: &grammar.Name{At: node.At, Name: node.Prefix}, Args: []grammar.Arg{{Value: text}}}, nil)
	default:
		panic(placed(node, Unsupported(`strings that start with {{.prefix}}"`, "prefix", node.Prefix)))
	}
	holes := value.Mapped(node.Holes, s.untyped)
	return func(f *frame) Value {
		var text strings.Builder
		for i, hole := range holes {
			text.WriteString(texts[i])
			text.WriteString(f.in.ToString(hole(f)))
			value.CheckText(text.Len())
		}
		return text.String() + texts[len(holes)]
	}, stringType
}

func (s *scope) untyped(node grammar.Node) code {
	run, _ := s.expression(node, nil)
	return run
}

func (s *scope) formatted(node *grammar.Interpolated, texts []string) code {
	format, holes, at := texts[0], value.Mapped(node.Holes, s.untyped), placeOf(node)
	for i, text := range texts[1:] {
		if gap := jvm.Specifier.FindStringSubmatch(text); !strings.HasPrefix(text, "%") || strings.Contains("%n", gap[5]) {
			format += "%s"
		} else if strings.Contains("feE", gap[5]) {
			holes[i] = coerced(holes[i], nil, DoubleClass.Of())
		}
		format += text
	}
	return func(f *frame) Value {
		args := evaluated(f, holes)
		f.in.at = at
		return f.in.Format(format, args)
	}
}

func (s *scope) self(node *self) (code, *Type) {
	if node.class.isObject {
		return node.class.singletonCode(), node.class.Of()
	}
	for each := s; ; each = each.outer {
		if each.this != nil && each.this.typ.Class == node.class {
			return s.read(each.this), each.this.typ
		}
	}
}

// enclosing is the class whose `this` is meant.
func (s *scope) enclosing(at grammar.Node) *Class {
	for each := s; each != nil; each = each.outer {
		if each.class != nil {
			return each.class
		}
	}
	panic(placed(at, Wrong("this can be used only in a class or an object")))
}
