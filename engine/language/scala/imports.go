package scala

import (
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// imported is an import, which is looked into only once a name might come from it.
// So a program may import what Shufflescope lacks, as long as it does not use it.
type imported struct {
	*grammar.Import
	scope    *scope
	resolved bool
	// path is set if it imports from the library, and class if from a value.
	path  string
	class *Class
}

func (i *imported) resolve() {
	if i.resolved {
		return
	}
	i.resolved = true
	root, _, _ := strings.Cut(grammar.Dotted(i.From), ".")
	if i.scope.meaningOf(root, i.Span, false) == (meaning{}) {
		i.path = grammar.Dotted(i.From)
	} else if i.path = i.scope.pathOf(i.From); i.path == "" {
		_, t := i.scope.function(&closure{outer: i.scope.procedure}).expression(i.From, nil)
		i.class = t.class()
	} else {
		i.class = objects[i.path]
	}
}

func (i *imported) holder() *Class {
	i.resolve()
	return i.class
}

// isPartial is set for a package, of which the library may hold only some classes, and isLacking if it holds none.
func (i *imported) isPartial() bool { return i.holder() == nil && i.path != "" }
func (i *imported) isLacking() bool { return !packages[i.path] }

func (i *imported) find(name string, at grammar.Span, isType bool) meaning {
	member, listed := i.Names[name]
	if !listed && (!i.All || slices.Contains(i.Hidden, name)) {
		return meaning{}
	} else if !listed {
		member = name
	}
	holder, path := i.holder(), i.path+"."+member
	switch {
	case holder.nested(member, isType) != nil:
		return meaning{symbol: holder.nested(member, isType)}
	case i.path != "" && (isType && classes[path] != nil || !isType && objects[path] != nil || packages[path] && !holder.Has(member)):
		return meaning{path: path}
	case !isType && holder.Has(member) && !AnyClass.Has(member), listed && i.path == "" && !isType:
		return meaning{holder: &elsewhere{grammar.At{Span: at}, i}, member: member}
	case listed && i.path != "":
		return meaning{path: path}
	}
	return meaning{}
}

// elsewhere is the value that an import takes its names from.
type elsewhere struct {
	grammar.At
	*imported
}

func (e *elsewhere) Extent() grammar.Span { return e.At.Span }

// self is `this` of one of the classes that the code stands in.
type self struct {
	grammar.At
	class *Class
}

// pathOf spells the full name of a package, or of something in one. It is empty for anything else.
func (s *scope) pathOf(node grammar.Node) string {
	switch node := node.(type) {
	case *grammar.Name:
		return s.meaningOf(node.Name, node.Span, false).path
	case *grammar.Select:
		from := s.pathOf(node.From)
		if path := from + "." + node.Name; from != "" && (objects[from] == nil || objects[path] != nil || packages[path] && !objects[from].Has(node.Name)) {
			return path
		}
	}
	return ""
}

func lacking(at grammar.Node, path string) *Error {
	return placed(at, Unsupported(phrase.Worded, "text", path).WithHint("docs/scala.md lists the parts of Scala, Java and Spark that run here."))
}

// nested finds a class, an object or a type in the body of one of the program's classes.
func (c *Class) nested(name string, isType bool) *symbol {
	if c == nil {
		return nil
	}
	for _, ancestor := range c.ancestry() {
		if ancestor.template != nil {
			if found := ancestor.template.scope.lookup(name, 0, isType); found != nil && (isType || found.class != nil) {
				return found
			}
		}
	}
	return nil
}

// typeOf resolves a type that the program has written. One that Shufflescope lacks is just unknown.
func (s *scope) typeOf(written *grammar.Type) (t *Type) {
	if err := s.in.Try(func() { t = s.neededType(written) }); err != nil && err.Kind != value.KindUnsupported {
		panic(err)
	}
	return t
}

// neededType is typeOf where the type decides what happens.
func (s *scope) neededType(written *grammar.Type) *Type {
	if written == nil || written.Name == grammar.AnyType {
		return nil
	}
	args := value.Mapped(written.Args, s.typeOf)
	if _, err := strconv.Atoi(strings.TrimPrefix(written.Name, grammar.TupleType)); err == nil || written.Name == grammar.TupleType {
		return TupleClass.Of(args...)
	}
	first, rest, isDotted := strings.Cut(written.Name, ".")
	found := s.meaningOf(first, written.Span, !isDotted)
	for name := range strings.SplitSeq(rest, ".") {
		if isDotted && found.symbol != nil {
			found.symbol = found.class.nested(name, strings.HasSuffix(rest, name))
		} else if isDotted && found.path != "" {
			found.path += "." + name
		}
	}
	switch class := classes[found.path]; {
	case found.symbol != nil && found.class != nil:
		return found.class.Of(args...)
	case found.symbol != nil:
		return found.completed().typ
	case class == RangeClass && len(args) == 0:
		return class.Of(IntClass.Of())
	case class != nil:
		return class.Of(args...)
	case found.path != "":
		panic(lacking(written, found.path))
	case isDotted:
		panic(lacking(written, written.Name))
	}
	panic(s.notFound("type", written.Name, written.Span))
}
