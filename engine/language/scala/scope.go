package scala

import (
	"slices"
	"strings"

	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// code is a compiled expression.
type code func(f *frame) Value

// frame is one call's variables.
type frame struct {
	in              *Interpreter
	slots, captured []Value
}

// cell holds a variable that a function shares with the place where it was defined.
type cell struct{ value Value }

// procedure is a function, a method or a constructor.
type procedure struct {
	*closure
	slots int
	body  code
	// defined is set for a function of cases.
	defined matcher
	// returns is set for a method, and catchesReturn once its body has used `return`.
	returns       *symbol
	catchesReturn bool
}

// closure lists the outer variables that a function, or all of a class, refers to.
type closure struct {
	outer    *procedure
	captures []*symbol
	// sources read them in the outer procedure.
	sources []code
	// latest has their values for a class, from when its definition was last passed.
	latest []Value
}

func (c *closure) capture(f *frame) []Value {
	return value.Mapped(c.sources, func(source code) Value { return source(f) })
}

// symbol is something that has a name.
type symbol struct {
	name string
	// from is where in the text it starts to count, and early is set if it counts before that too.
	from  int
	early bool
	typ   *Type
	// complete compiles its definition, which may be needed early for its type.
	complete func()

	// A variable has a slot in its owner's frames. One of a block is in a cell, if a function captures it.
	owner                 *procedure
	slot                  int
	inBlock, inCell       bool
	isMutable, isDeferred bool
	// method is set for a def, and class for a class or an object.
	method *Method
	class  *Class
}

func (s *symbol) completed() *symbol {
	once(&s.complete)
	return s
}

// once takes a task away before doing it, so that a definition which refers to itself finds its type unknown.
func once(task *func()) {
	if do := *task; do != nil {
		*task = nil
		do()
	}
}

// scope is a block, a parameter list or a class's body.
type scope struct {
	in        *Interpreter
	outer     *scope
	procedure *procedure
	// terms and types have several symbols for a name that the shell has redefined.
	terms, types map[string][]*symbol
	imports      []*imported
	// class is set in a class's body, and this in the scope of a method's parameters.
	class *Class
	this  *symbol
	// implicits are the names of the implicit values, and wrappers are the implicit classes.
	implicits        []string
	wrappers         []*Class
	isTop, isPrelude bool
}

func (s *scope) inner() *scope {
	return &scope{in: s.in, outer: s, procedure: s.procedure, terms: map[string][]*symbol{}, types: map[string][]*symbol{}}
}

// function opens the scope of a procedure's parameters.
func (s *scope) function(c *closure) *scope {
	inner := s.inner()
	inner.procedure = &procedure{closure: c}
	return inner
}

// variable adds a slot.
func (s *scope) variable(name string, t *Type) *symbol {
	v := &symbol{name: name, typ: t, owner: s.procedure, slot: s.procedure.slots}
	s.procedure.slots++
	s.terms[name] = append(s.terms[name], v)
	return v
}

// lookup finds what this one scope defines under a name, as seen from a place in the text.
func (s *scope) lookup(name string, at int, isType bool) *symbol {
	defined := s.terms[name]
	if isType {
		defined = s.types[name]
	}
	for _, candidate := range slices.Backward(defined) {
		if candidate.from <= at || s.isPrelude {
			return candidate
		}
	}
	if len(defined) > 0 && defined[0].early {
		return defined[0]
	}
	return nil
}

// forgetAfter drops what a cell would have defined, had it not failed.
func (s *scope) forgetAfter(position int) {
	for _, defined := range []map[string][]*symbol{s.terms, s.types} {
		for name := range defined {
			defined[name] = slices.DeleteFunc(defined[name], func(v *symbol) bool { return v.from > position || v.early && v.from == position })
		}
	}
}

// meaning is one of: a symbol, a member of a value, or a full name in the library.
type meaning struct {
	*symbol
	// holder is the value, as an expression, and member the member's own name.
	holder grammar.Node
	member string
	path   string
}

// meaningOf looks outward from the scope. It is the zero meaning if there is none.
func (s *scope) meaningOf(name string, at grammar.Span, isType bool) meaning {
	for each := s; each != nil; each = each.outer {
		if found := each.lookup(name, at.From, isType); found != nil {
			return meaning{symbol: found}
		}
		if each.class != nil {
			if nested := each.class.nested(name, isType); nested != nil {
				return meaning{symbol: nested}
			} else if !isType && each.class.Has(name) {
				return meaning{holder: &self{grammar.At{Span: at}, each.class}, member: name}
			}
		}
		for _, from := range slices.Backward(each.imports) {
			if from.To <= at.From || each.isPrelude {
				if found := from.find(name, at, isType); found != (meaning{}) {
					return found
				}
			}
		}
	}
	if packages[name] {
		return meaning{path: name}
	}
	return meaning{}
}

// place returns code that gives what a variable's slot holds, which is its cell if it has one.
func (p *procedure) place(v *symbol) code {
	if v.owner == p {
		slot := v.slot
		return func(f *frame) Value { return f.slots[slot] }
	}
	i := slices.Index(p.captures, v)
	if i < 0 {
		i, v.inCell = len(p.captures), v.inBlock
		p.captures, p.sources = append(p.captures, v), append(p.sources, p.outer.place(v))
	}
	return func(f *frame) Value { return f.captured[i] }
}

func (s *scope) read(v *symbol) code {
	place := s.procedure.place(v)
	if !v.inBlock && !v.isDeferred {
		return place
	}
	return func(f *frame) Value {
		held := place(f)
		if v.inCell {
			held = held.(*cell).value
		}
		if v.isDeferred {
			return forced(held)
		}
		return held
	}
}

func (s *scope) write(v *symbol) func(f *frame, to Value) {
	place := s.procedure.place(v)
	return func(f *frame, to Value) {
		if v.inCell {
			place(f).(*cell).value = to
		} else {
			f.slots[v.slot] = to
		}
	}
}

// notFound blames Shufflescope if the name may come from a package that it lacks.
func (s *scope) notFound(kind, name string, at grammar.Span) *Error {
	var known []string
	for each := s; each != nil; each = each.outer {
		for _, from := range each.imports {
			if from.All && from.To <= at.From && !each.isPrelude && from.isPartial() && (from.isLacking() || name != strings.ToLower(name[:1])+name[1:]) {
				return &Error{Exception: Unsupported("{{.name}}, which may be in {{.package}}", "name", name, "package", grammar.Dotted(from.From)), Span: at}
			} else if holder := from.holder(); from.All && holder != nil && holder.lacks(name) {
				return &Error{Exception: Unsupported(phrase.Worded, "text", name), Span: at}
			} else if from.All && holder != nil {
				known = append(known, holder.memberNames()...)
			}
		}
		for term := range each.terms {
			known = append(known, term)
		}
		if each.class != nil {
			known = append(known, each.class.memberNames()...)
		}
	}
	slices.Sort(known)
	err := Wrong("not found: %s %s", kind, name).WithWordedHint(phrase.DidYouMean(name, known))
	if err.Hint == "" && s.in.packaged != "" && name != strings.ToLower(name[:1])+name[1:] {
		err.WithHint("A program is one file here. If another file of the package defines {{.name}}, paste that definition into this one.", "name", name)
	}
	if class := named[name]; class != nil {
		err.WithHint("Import it first: import {{.name}}", "name", class.Qualified)
	} else if class := named[name+"$"]; class != nil {
		err.WithHint("Import it first: import {{.name}}", "name", strings.TrimSuffix(class.Qualified, "$"))
	}
	return &Error{Exception: err, Span: at}
}
