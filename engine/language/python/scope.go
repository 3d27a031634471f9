package python

import (
	"slices"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

// unit is code that runs in a frame of its own: the program, a function or a generator expression.
type unit struct {
	// top is the first slot of the frame that is not in use at this point of the code, and size the most ever used.
	top, size int
	// free are the variables of outer units that it uses. Globals are among
	// them, so a function's cells are all that must be copied to ship it.
	free      []*variable
	isProgram bool
	// firstParameter is what super() takes for self.
	firstParameter string
	yields         bool
	// guards is set if the code has a try or a with.
	guards bool
}

// reserve sets aside slots until release is called.
func (u *unit) reserve(count int) (first int, release func()) {
	first = u.top
	u.top += count
	u.size = max(u.size, u.top)
	return first, func() { u.top = first }
}

func (u *unit) capture(v *variable) int {
	if i := slices.Index(u.free, v); i >= 0 {
		return i
	}
	u.free = append(u.free, v)
	return len(u.free) - 1
}

type variable struct {
	name string
	// global is a global's cell. Any other variable has a slot in its unit's frame.
	global *cell
	unit   *unit
	slot   int
	// inCell is set if the slot holds a *cell, which inner functions share.
	inCell bool
}

type scopeKind int

const (
	programScope scopeKind = iota
	functionScope
	classScope
	comprehensionScope
)

// scope is where names are looked up. A class body and a comprehension have a scope, but borrow the frame around them.
type scope struct {
	kind      scopeKind
	parent    *scope
	unit      *unit
	name      string // qualified, as in outer.<locals>.inner
	variables map[string]*variable
	// declared has the keyword of each name that is declared global or nonlocal.
	declared map[string]string
	// attributes are the names that a class body binds.
	attributes []string
	loops      int
}

// declare gives each name a slot. It returns the slots that need a cell, because a function within code may use them.
func (s *scope) declare(names []string, code ...syntax.Node) (cells []int) {
	shared := namesInInnerFunctions(code)
	for _, name := range names {
		if s.variables[name] == nil && s.declared[name] == "" {
			slot, _ := s.unit.reserve(1)
			s.variables[name] = &variable{name: name, unit: s.unit, slot: slot, inCell: shared[name] || name == classVariable}
			if s.variables[name].inCell {
				cells = append(cells, slot)
			}
		}
	}
	return cells
}

func (s *scope) qualify(name string) string {
	switch s.kind {
	case programScope:
		return name
	case functionScope:
		return s.name + ".<locals>." + name
	case classScope:
		return s.name + "." + name
	}
	return s.parent.qualify(name)
}

// find returns the variable that a name refers to, or nil for a global.
func (s *scope) find(name string) *variable {
	for ; s != nil && s.declared[name] != "global"; s = s.parent {
		if v := s.variables[name]; v != nil {
			return v
		}
	}
	return nil
}

func namesInInnerFunctions(code []syntax.Node) map[string]bool {
	names := map[string]bool{}
	for _, root := range code {
		syntax.Walk(root, func(node syntax.Node) bool {
			if !opensUnit(node) {
				return true
			}
			for _, name := range syntax.All[*syntax.Name](node) {
				names[name.ID] = true
			}
			for _, declaration := range syntax.All[*syntax.Declare](node) {
				for _, name := range declaration.Names {
					names[name.ID] = true
				}
			}
			return false
		})
	}
	return names
}

func opensUnit(node syntax.Node) bool {
	switch node := node.(type) {
	case *syntax.Lambda, *syntax.FunctionDef:
		return true
	case *syntax.Comprehension:
		return node.Bracket == '('
	}
	return false
}

// bindings lists the names that a body assigns to, and those that it declares global or nonlocal.
func bindings(body []syntax.Node) (bound []string, declared map[string]string) {
	declared = map[string]string{}
	visit := func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.FunctionDef:
			bound = append(bound, node.Name.ID)
			return false
		case *syntax.ClassDef:
			bound = append(bound, node.Name.ID)
			return false
		case *syntax.Lambda:
			return false
		case *syntax.Declare:
			for _, name := range node.Names {
				declared[name.ID] = node.Keyword
			}
		case *syntax.Case:
			bound = append(bound, captures(node.Pattern)...)
		case *syntax.Alias:
			bound = append(bound, boundByImport(node))
		case *syntax.Handler:
			if node.Name != nil {
				bound = append(bound, node.Name.ID)
			}
		default:
			bound = append(bound, targetNames(targetsOf(node)...)...)
		}
		return true
	}
	for _, root := range body {
		syntax.Walk(root, visit)
	}
	return bound, declared
}

func targetsOf(node syntax.Node) []syntax.Expr {
	switch node := node.(type) {
	case *syntax.Assign:
		return node.Targets
	case *syntax.Delete:
		return node.Targets
	case *syntax.AugAssign:
		return []syntax.Expr{node.Target}
	case *syntax.For:
		return []syntax.Expr{node.Target}
	case *syntax.WithItem:
		return []syntax.Expr{node.Target}
	case *syntax.Walrus:
		return []syntax.Expr{node.Target}
	}
	return nil
}

func targetNames(targets ...syntax.Expr) (names []string) {
	for _, target := range targets {
		switch target := target.(type) {
		case *syntax.Name:
			names = append(names, target.ID)
		case *syntax.Starred:
			names = append(names, targetNames(target.Value)...)
		case *syntax.Tuple:
			names = append(names, targetNames(target.Items...)...)
		case *syntax.List:
			names = append(names, targetNames(target.Items...)...)
		}
	}
	return names
}

func asNodes[T syntax.Node](items []T) []syntax.Node {
	return value.Mapped(items, func(item T) syntax.Node { return item })
}
