package syntax

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
)

// Walk calls visit for node and then, if that returns true, walks its children
// in source order. The *Name of an attribute, a keyword argument, a parameter or
// a definition is a label and not a use of a variable, so it is not visited.
func Walk(node Node, visit func(Node) bool) {
	if visit(node) {
		for _, child := range Children(node) {
			Walk(child, visit)
		}
	}
}

// All returns the nodes of one type that [Walk] visits.
func All[T Node](root Node) (found []T) {
	Walk(root, func(node Node) bool {
		if wanted, ok := node.(T); ok {
			found = append(found, wanted)
		}
		return true
	})
	return found
}

// Mentions reports whether a tree uses a variable.
func Mentions(root Node, id string) bool {
	return slices.ContainsFunc(All[*Name](root), func(name *Name) bool { return name.ID == id })
}

// Children returns the nodes that [Walk] visits directly below node. They are
// its fields that hold nodes, which every node declares in source order.
func Children(node Node) (children []Node) {
	var add func(field reflect.Value)
	add = func(field reflect.Value) {
		switch kind := field.Kind(); {
		case kind == reflect.Slice:
			for i := range field.Len() {
				add(field.Index(i))
			}
		case (kind == reflect.Pointer || kind == reflect.Interface) && field.Type() != labelType:
			if child, ok := field.Interface().(Node); ok && !field.IsNil() {
				children = append(children, child)
			}
		}
	}
	switch n := node.(type) {
	case *Walrus:
		return []Node{n.Target, n.Value}
	case *Dict:
		for i, key := range n.Keys {
			add(reflect.ValueOf([]Expr{key, n.Values[i]}))
		}
	default:
		fields := reflect.ValueOf(node).Elem()
		for i := range fields.NumField() {
			add(fields.Field(i))
		}
	}
	return children
}

var labelType = reflect.TypeFor[*Name]()

// Defines reports whether anything under root assigns, imports or declares a name.
func Defines(root Node, id string) (found bool) {
	Walk(root, func(node Node) bool {
		switch n := node.(type) {
		case *Assign:
			found = found || slices.ContainsFunc(n.Targets, func(target Expr) bool {
				switch target.(type) {
				case *Name, *Tuple, *List:
					return Mentions(target, id)
				}
				return false
			})
		case *Alias:
			top, _, _ := strings.Cut(n.Path, ".")
			found = found || cmp.Or(n.As, top) == id
		case *FunctionDef:
			found = found || n.Name.ID == id
		case *ClassDef:
			found = found || n.Name.ID == id
		}
		return !found
	})
	return found
}
