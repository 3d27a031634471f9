package python

import (
	"slices"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

// spareArguments is room after a call's arguments, in which a builtin's defaults are filled in without allocating.
const spareArguments = 3

type arguments func(*frame) ([]Value, []Keyword)

func (c *compiler) call(e *syntax.Call) expr {
	if attribute, ok := e.Func.(*syntax.Attribute); ok {
		return c.methodCall(e, attribute)
	}
	callee, evaluate, at := c.expr(e.Func), c.arguments(c.withSuperArguments(e)), c.site(e)
	return func(f *frame) Value {
		fn := callee(f)
		args, keywords := evaluate(f)
		f.in.at = at
		if fn, ok := fn.(*Function); ok {
			return fn.call(f.in, args, keywords)
		}
		return f.in.call(fn, args, keywords)
	}
}

// withSuperArguments spells super() in a method as super(__class__, self).
func (c *compiler) withSuperArguments(e *syntax.Call) []*syntax.Argument {
	name, isName := e.Func.(*syntax.Name)
	self := c.scope.unit.firstParameter
	if !isName || name.ID != "super" || len(e.Args) > 0 || self == "" || c.scope.find(classVariable) == nil {
		return e.Args
	}
	return value.Mapped([]string{classVariable, self}, func(id string) *syntax.Argument {
		return &syntax.Argument{Span: e.Span, Value: &syntax.Name{Span: e.Span, ID: id}}
	})
}

// methodCall remembers the method that it last found in a class written in Go, which cannot change.
func (c *compiler) methodCall(e *syntax.Call, attribute *syntax.Attribute) expr {
	object, name, evaluate := c.expr(attribute.Value), attribute.Name.ID, c.arguments(e.Args)
	at := c.siteWithin(syntax.Span{From: attribute.Name.From, To: e.To, Line: attribute.Name.Line}, e)
	use := newAttributeUse(attribute.Name, at)
	var lastClass *Class
	var lastMethod *Builtin
	return func(f *frame) Value {
		o := object(f)
		if class := ClassOf(o); class != lastClass {
			lastClass, lastMethod = class, fixedMethod(o, name)
		}
		if method := lastMethod; method != nil {
			args, keywords := evaluate(f)
			f.in.at = at
			return method.call(f.in, o, args, keywords)
		}
		if method := use.method(f.in, o); method != nil {
			args, keywords := evaluate(f)
			f.in.at = at
			return method.call(f.in, slices.Insert(args, 0, o), keywords)
		}
		fn := use.get(f.in, o)
		args, keywords := evaluate(f)
		f.in.at = at
		return f.in.call(fn, args, keywords)
	}
}

func (c *compiler) arguments(written []*syntax.Argument) arguments {
	var positional []syntax.Expr
	var named []*syntax.Argument
	for _, argument := range written {
		switch {
		case argument.Name != nil || argument.Stars == 2:
			named = append(named, argument)
		case argument.Stars == 1:
			positional = append(positional, &syntax.Starred{Span: argument.Span, Value: argument.Value})
		default:
			positional = append(positional, argument.Value)
		}
	}
	if len(named) > 0 || slices.ContainsFunc(positional, isStarred) {
		items, keywords := c.items(positional), c.keywords(named)
		return func(f *frame) ([]Value, []Keyword) { return items(f), keywords(f) }
	}
	first, release := c.scope.unit.reserve(len(positional) + spareArguments)
	defer release()
	computes := value.Mapped(positional, c.expr)
	end := first + len(computes)
	return func(f *frame) ([]Value, []Keyword) {
		args := f.slots[first : end : end+spareArguments]
		for i, compute := range computes {
			args[i] = compute(f)
		}
		return args, nil
	}
}

func (c *compiler) keywords(named []*syntax.Argument) func(*frame) []Keyword {
	computes := value.Mapped(named, func(argument *syntax.Argument) expr { return c.expr(argument.Value) })
	sites := value.Mapped(named, func(argument *syntax.Argument) site { return c.site(argument) })
	return func(f *frame) (keywords []Keyword) {
		for i, argument := range named {
			v := computes[i](f)
			if f.in.at = sites[i]; argument.Name != nil {
				keywords = append(keywords, Keyword{argument.Name.ID, v})
			} else {
				keywords = append(keywords, f.in.spreadKeywords(v)...)
			}
		}
		return keywords
	}
}

func (in *Interpreter) spreadKeywords(mapping Value) []Keyword {
	dict := value.NewDict()
	if !in.mergeMapping(dict, mapping) {
		panic(value.TypeError("argument after ** must be a mapping, not %s", value.TypeName(mapping)))
	}
	return keywordsIn(dict)
}

func keywordsIn(dict *value.Dict) (keywords []Keyword) {
	for key, v := range dict.All() {
		name, ok := key.(string)
		if !ok {
			panic(value.TypeError("keywords must be strings"))
		}
		keywords = append(keywords, Keyword{name, v})
	}
	return keywords
}
