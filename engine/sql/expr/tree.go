package expr

import (
	"iter"
	"slices"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// List widens a slice of one kind of node.
func List[T Expr](items []T) []Expr {
	return value.Mapped(items, func(item T) Expr { return item })
}

// ListOf undoes List.
func ListOf[T Expr](list []Expr) []T {
	return value.Mapped(list, func(e Expr) T { return e.(T) })
}

// AsNamed returns columns as the list of a projection.
func AsNamed(columns []*Attribute) []Named { return ListOf[Named](List(columns)) }

// Attributes returns the columns that a projection yields.
func Attributes(list []Named) []*Attribute {
	return value.Mapped(list, Named.ToAttribute)
}

// IndexOf returns the position of a column, or -1.
func IndexOf(columns []*Attribute, id ID) int {
	return slices.IndexFunc(columns, func(column *Attribute) bool { return column.ID == id })
}

// Unalias returns what an alias names, and any other expression as it is.
func Unalias(e Expr) Expr {
	if alias, ok := e.(*Alias); ok {
		return Unalias(alias.Child)
	}
	return e
}

// Find yields the nodes of one kind in some trees, parents first. A nil tree has none.
func Find[T Expr](trees ...Expr) iter.Seq[T] {
	return func(yield func(T) bool) { find(trees, yield) }
}

func find[T Expr](trees []Expr, yield func(T) bool) bool {
	for _, e := range trees {
		if node, ok := e.(T); ok && !yield(node) || e != nil && !find(e.Children(), yield) {
			return false
		}
	}
	return true
}

// Contains reports whether some trees have a node of one kind.
func Contains[T Expr](trees ...Expr) bool { return !find(trees, func(T) bool { return false }) }

// Any reports whether some trees have a node of one kind that passes a test.
func Any[T Expr](holds func(T) bool, trees ...Expr) bool {
	return !find(trees, func(node T) bool { return !holds(node) })
}

// References returns the columns that some trees read, each once.
func References(trees ...Expr) []*Attribute {
	var columns []*Attribute
	seen := make(map[ID]bool, len(trees))
	for column := range Find[*Attribute](trees...) {
		if !seen[column.ID] {
			seen[column.ID], columns = true, append(columns, column)
		}
	}
	return columns
}

// ReadsOnly reports whether e reads no column but these.
func ReadsOnly(e Expr, columns []*Attribute) bool {
	return find([]Expr{e}, func(a *Attribute) bool { return IndexOf(columns, a.ID) >= 0 })
}

// Deterministic reports whether e's value depends on nothing but its row.
func Deterministic(e Expr) bool {
	return find([]Expr{e}, func(c *Call) bool { return !c.Nondeterministic })
}

// Foldable reports whether e is a constant, which Evaluate can work out.
func Foldable(e Expr) bool {
	return find([]Expr{e}, func(node Expr) bool {
		call, isCall := node.(*Call)
		_, isLiteral := node.(*Literal)
		return isLiteral || isCall && !call.Nondeterministic && !call.Python
	})
}

// MapChildren returns e over rewritten children, or e itself if none changed.
func MapChildren(e Expr, rewrite func(Expr) Expr) Expr {
	children := e.Children()
	var changed []Expr
	for i, child := range children {
		if rewritten := rewrite(child); rewritten != child {
			if changed == nil {
				changed = slices.Clone(children)
			}
			changed[i] = rewritten
		}
	}
	if changed == nil {
		return e
	}
	return e.WithChildren(changed)
}

// TransformUp applies rule to every node, children first.
func TransformUp(e Expr, rule func(Expr) Expr) Expr {
	return rule(MapChildren(e, func(child Expr) Expr { return TransformUp(child, rule) }))
}

// Replace works from the root down. Where rule returns a node, that takes the
// place of the whole subtree; where it returns nil, the search goes on below.
func Replace(e Expr, rule func(Expr) Expr) Expr {
	if replacement := rule(e); replacement != nil {
		return replacement
	}
	return MapChildren(e, func(child Expr) Expr { return Replace(child, rule) })
}

// ReplaceEach is Replace for the nodes of one kind.
func ReplaceEach[T Expr](e Expr, rule func(T) Expr) Expr {
	return Replace(e, func(node Expr) Expr {
		if node, ok := node.(T); ok {
			return rule(node)
		}
		return nil
	})
}

// Substitute puts expressions in the place of columns.
func Substitute(e Expr, replacements map[ID]Expr) Expr {
	return ReplaceEach(e, func(column *Attribute) Expr { return replacements[column.ID] })
}

// Equal reports whether two trees compute the same thing in the same way.
func Equal(a, b Expr) bool {
	return a == b || a != nil && b != nil && sameNode(a, b) && slices.EqualFunc(a.Children(), b.Children(), Equal)
}

// EqualLists is Equal for each position of two lists.
func EqualLists[A, B Expr](a []A, b []B) bool {
	return slices.EqualFunc(a, b, func(a A, b B) bool { return Equal(a, b) })
}

func sameNode(a, other Expr) bool {
	switch a := a.(type) {
	case *Attribute:
		b, ok := other.(*Attribute)
		return ok && a.ID == b.ID
	case *Literal:
		b, ok := other.(*Literal)
		return ok && a.DataType.Same(b.DataType) && types.Compare(a.Value, b.Value) == 0
	case *Alias:
		b, ok := other.(*Alias)
		return ok && a.ID == b.ID
	case *Call:
		b, ok := other.(*Call)
		return ok && a.Name == b.Name && a.Variant == b.Variant && a.Zone == b.Zone && a.DataType.Same(b.DataType)
	case *SortOrder:
		b, ok := other.(*SortOrder)
		return ok && a.Descending == b.Descending && a.NullsFirst == b.NullsFirst
	case *Aggregate:
		b, ok := other.(*Aggregate)
		return ok && a.Name == b.Name && a.Variant == b.Variant && a.Distinct == b.Distinct && len(a.Args) == len(b.Args)
	case *Analytic:
		b, ok := other.(*Analytic)
		return ok && a.Name == b.Name
	case *Window:
		b, ok := other.(*Window)
		return ok && sameNode(a.Function, b.Function) && a.Frame == b.Frame && len(a.OrderBy) == len(b.OrderBy)
	case *Variable:
		b, ok := other.(*Variable)
		return ok && a.ID == b.ID
	case *ScalarSubquery:
		b, ok := other.(*ScalarSubquery)
		return ok && a.ID == b.ID
	}
	return false
}
