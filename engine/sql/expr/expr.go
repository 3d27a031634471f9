// Package expr holds resolved expressions: every column is known, and every
// node has a type. Trees are never changed; rewriting one builds another.
//
//	expr.go       [Attribute], [Literal], [Alias], [SortOrder], [ScalarSubquery]
//	call.go       [Call], which is every operator, cast and scalar function
//	logic.go      the operators that an optimizer builds and takes apart
//	aggregate.go  [Aggregate] and its buffer
//	window.go     [Window] and its frame
//	semantics.go  the settings that decide what an expression means
//	tree.go       walking and rewriting
//	columns.go    finding and replacing expressions in a list of columns
//	lookup.go     finding columns and trees among thousands
//	fields.go     the fields of nested columns
//	compile.go    turning a tree into a Go function of a row
//	wholes.go     the same for formulas on whole numbers
//	print.go      a tree as explain() prints it, and as a column's name
//
// Evaluation fails by panicking with a *value.Exception.
package expr

import (
	"sync/atomic"
	"time"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Expr is a node of an expression.
type Expr interface {
	Type() *types.Type
	Nullable() bool
	Children() []Expr
	// WithChildren returns a copy of the node over other children.
	WithChildren(children []Expr) Expr
	// String is the expression as explain() prints it, without ids.
	String() string
}

// Named is an expression that can be a column: an *Attribute or an *Alias.
type Named interface {
	Expr
	// ToAttribute returns the column as the operator above sees it.
	ToAttribute() *Attribute
}

// ID tells apart columns, which may share a name. Ids differ from run to run,
// so they must never be shown or decide anything but identity.
type ID int64

var lastID atomic.Int64

// NewID returns an id that no column has yet.
func NewID() ID { return ID(lastID.Add(1)) }

// Attribute is a column of an operator's input.
type Attribute struct {
	ID        ID
	Name      string
	DataType  *types.Type
	CanBeNull bool
	// Qualifier is the table or alias that the column can be named through.
	Qualifier string
}

// NewAttribute returns a column with an id of its own.
func NewAttribute(name string, t *types.Type, nullable bool) *Attribute {
	return &Attribute{ID: NewID(), Name: name, DataType: t, CanBeNull: nullable}
}

// WithNullable returns the same column, allowing nulls or not.
func (a *Attribute) WithNullable(nullable bool) *Attribute {
	changed := *a
	changed.CanBeNull = nullable
	return &changed
}

// DefinedAs returns the same column, computed by another expression.
func (a *Attribute) DefinedAs(e Expr) *Alias { return &Alias{e, a.Name, a.ID} }

func (a *Attribute) Type() *types.Type        { return a.DataType }
func (a *Attribute) Nullable() bool           { return a.CanBeNull }
func (a *Attribute) Children() []Expr         { return nil }
func (a *Attribute) WithChildren([]Expr) Expr { return a }
func (a *Attribute) ToAttribute() *Attribute  { return a }

// Literal is a constant.
type Literal struct {
	Value    any
	DataType *types.Type
	// Zone is where a timestamp is read when it is printed, if not in UTC.
	Zone *time.Location
}

// NewLiteral returns a constant.
func NewLiteral(v any, t *types.Type) *Literal { return &Literal{Value: v, DataType: t} }

func (l *Literal) Type() *types.Type        { return l.DataType }
func (l *Literal) Nullable() bool           { return l.Value == nil }
func (l *Literal) Children() []Expr         { return nil }
func (l *Literal) WithChildren([]Expr) Expr { return l }

// Alias makes a new column of an expression.
type Alias struct {
	Child Expr
	Name  string
	ID    ID
}

// NewAlias returns a new column.
func NewAlias(child Expr, name string) *Alias { return &Alias{child, name, NewID()} }

func (a *Alias) Type() *types.Type          { return a.Child.Type() }
func (a *Alias) Nullable() bool             { return a.Child.Nullable() }
func (a *Alias) Children() []Expr           { return []Expr{a.Child} }
func (a *Alias) WithChildren(c []Expr) Expr { return &Alias{c[0], a.Name, a.ID} }
func (a *Alias) ToAttribute() *Attribute {
	return &Attribute{ID: a.ID, Name: a.Name, DataType: a.Type(), CanBeNull: a.Nullable()}
}

// SortOrder is a key to sort by.
type SortOrder struct {
	Child      Expr
	Descending bool
	NullsFirst bool
}

// Ascending returns the default order: ascending, nulls first.
func Ascending(key Expr) *SortOrder { return &SortOrder{Child: key, NullsFirst: true} }

// Compare orders two values of the key.
func (o *SortOrder) Compare(a, b any) int {
	reversed := o.Descending
	if a == nil || b == nil {
		reversed = !o.NullsFirst
	}
	if reversed {
		return types.Compare(b, a)
	}
	return types.Compare(a, b)
}

func (o *SortOrder) Type() *types.Type { return o.Child.Type() }
func (o *SortOrder) Nullable() bool    { return o.Child.Nullable() }
func (o *SortOrder) Children() []Expr  { return []Expr{o.Child} }
func (o *SortOrder) WithChildren(c []Expr) Expr {
	return &SortOrder{c[0], o.Descending, o.NullsFirst}
}

// Query is a logical plan, as much as an expression needs to know of one.
type Query interface{ Output() []*Attribute }

// ScalarSubquery is the value of a one-column query that reads nothing from the
// outer row: NULL if it has no rows, and an error if it has several. The
// analyzer turns every other subquery into a join.
type ScalarSubquery struct {
	ID   ID
	Plan Query // a logical.Plan
}

func (s *ScalarSubquery) Type() *types.Type        { return s.Plan.Output()[0].DataType }
func (s *ScalarSubquery) Nullable() bool           { return true }
func (s *ScalarSubquery) Children() []Expr         { return nil }
func (s *ScalarSubquery) WithChildren([]Expr) Expr { return s }

// Schema returns the names and types of columns.
func Schema(columns []*Attribute) []types.Field {
	return value.Mapped(columns, func(column *Attribute) types.Field {
		return types.Field{Name: column.Name, Type: column.DataType, Nullable: column.CanBeNull}
	})
}

// NewAttributes returns a new column for each field.
func NewAttributes(fields []types.Field) []*Attribute {
	return value.Mapped(fields, func(field types.Field) *Attribute { return NewAttribute(field.Name, field.Type, field.Nullable) })
}

// CompareKeys orders two rows that hold a value for each of the sort keys.
func CompareKeys(a, b types.Row, order []*SortOrder) int {
	for i, key := range order {
		if sign := key.Compare(a[i], b[i]); sign != 0 {
			return sign
		}
	}
	return 0
}
