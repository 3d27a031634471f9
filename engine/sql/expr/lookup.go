package expr

import (
	"slices"
	"strings"

	"shufflescope/engine/sql/types"
)

// A list is searched from its start if it has fewer than wideList columns, or for its first plainSearches times.
const wideList, plainSearches = 32, 4

// Lookup searches lists of columns, and indexes a wide one that is searched often. Otherwise
// looking for each column of a table would take the square of its width. The lists must not change.
type Lookup struct {
	byID   indexes[map[ID]int]
	byName indexes[map[string][]*Attribute]
}

type listID struct {
	first  **Attribute
	length int
}

type indexes[T any] map[listID]*listIndex[T]

type listIndex[T any] struct {
	searches int
	index    T
}

// of has no index to give while a list is not worth one.
func (x *indexes[T]) of(columns []*Attribute, build func([]*Attribute) T) (index T, ok bool) {
	if len(columns) < wideList {
		return index, false
	}
	if *x == nil {
		*x = indexes[T]{}
	}
	id := listID{&columns[0], len(columns)}
	list := (*x)[id]
	if list == nil {
		list = &listIndex[T]{}
		(*x)[id] = list
	}
	if list.searches++; list.searches == plainSearches+1 {
		list.index = build(columns)
	}
	return list.index, list.searches > plainSearches
}

// IndexOf returns the first position of a column, or -1.
func (l *Lookup) IndexOf(columns []*Attribute, id ID) int {
	if ordinals, ok := l.byID.of(columns, ordinalsByID); ok {
		return ordinals[id] - 1
	}
	return IndexOf(columns, id)
}

// ordinalsByID counts from 1.
func ordinalsByID(columns []*Attribute) map[ID]int {
	ordinals := make(map[ID]int, len(columns))
	for i, column := range slices.Backward(columns) {
		ordinals[column.ID] = i + 1
	}
	return ordinals
}

// Candidates lists the columns that have a name in any case, and perhaps others.
func (l *Lookup) Candidates(columns []*Attribute, name string) []*Attribute {
	if named, ok := l.byName.of(columns, columnsByName); ok {
		return named[caseless(name)]
	}
	return columns
}

func columnsByName(columns []*Attribute) map[string][]*Attribute {
	named := make(map[string][]*Attribute, len(columns))
	for _, column := range columns {
		name := caseless(column.Name)
		named[name] = append(named[name], column)
	}
	return named
}

func caseless(name string) string { return strings.ToLower(strings.ToUpper(name)) }

// Set numbers trees that are not Equal, in the order that they are added. Its zero value is empty.
type Set struct {
	trees   []Expr
	byShape map[string][]int
}

// IndexOf returns the number of the first tree that is Equal to e, or -1.
func (s *Set) IndexOf(e Expr) int {
	for _, i := range s.byShape[shapeOf(e)] {
		if Equal(s.trees[i], e) {
			return i
		}
	}
	return -1
}

// Add gives a tree the next number.
func (s *Set) Add(e Expr) {
	if s.byShape == nil {
		s.byShape = map[string][]int{}
	}
	shape := shapeOf(e)
	s.byShape[shape], s.trees = append(s.byShape[shape], len(s.trees)), append(s.trees, e)
}

// shapeOf is the same for Equal trees, and seldom for others.
func shapeOf(e Expr) string {
	var shape []byte
	for node := range Find[Expr](e) {
		switch node := node.(type) {
		case *Attribute:
			shape = types.AppendKey(shape, int64(node.ID))
		case *Literal:
			if !node.DataType.IsNested() {
				shape = types.AppendKey(shape, node.Value)
			}
		case *Call:
			shape = append(shape, node.Name...)
		}
	}
	return string(shape)
}
