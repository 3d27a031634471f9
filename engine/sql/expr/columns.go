package expr

import (
	"slices"

	"shufflescope/engine/value"
)

// EqualTo is Equal for searching a list.
func EqualTo(e Expr) func(Expr) bool {
	return func(other Expr) bool { return Equal(e, other) }
}

// ColumnFor returns the column of a list that computes e, and adds one if there is none.
func ColumnFor(columns *[]Named, e Expr, name string) *Attribute {
	for _, column := range *columns {
		if Equal(Unalias(column), e) {
			return column.ToAttribute()
		}
	}
	var added Named = NewAlias(e, name)
	if column, ok := e.(*Attribute); ok {
		added = column
	}
	*columns = append(slices.Clip(*columns), added)
	return added.ToAttribute()
}

// WithKeys replaces keys by what stands for them, except within aggregate functions.
func WithKeys[T Expr](columns []T, keys, replacements []Expr) []T {
	return value.Mapped(columns, func(column T) T {
		return Replace(column, func(node Expr) Expr {
			if _, ok := node.(*Aggregate); ok {
				return node
			}
			if i := slices.IndexFunc(keys, EqualTo(node)); i >= 0 {
				return replacements[i]
			}
			return nil
		}).(T)
	})
}
