package expr

import (
	"slices"

	"shufflescope/engine/sql/types"
)

// Aggregate is a call of an aggregate function. It stands only in a
// logical.Aggregate's columns, or as the function of a Window.
type Aggregate struct {
	*Aggregator
	Args     []Expr
	Distinct bool
	// Filter, if set, picks the rows that count.
	Filter Expr
}

// Aggregator is an aggregate function, fitted to the types of its arguments.
// Its state is a few fields of a row, which is what a partial aggregate shuffles.
type Aggregator struct {
	Name string
	// Variant tells apart functions of one name, such as first with and without NULLs.
	Variant   string
	DataType  *types.Type
	CanBeNull bool
	Buffer    []types.Field
	// Object marks a buffer of one binary field that holds an ObjectBuffer while
	// in use. Spark runs such a function in an ObjectHashAggregate.
	Object bool
	// Init fills a buffer for a group without rows.
	Init func(buffer types.Row)
	// Update adds a row, given the values of Args.
	Update func(buffer types.Row, args []any)
	// Merge adds another buffer, which it neither changes nor keeps.
	Merge  func(buffer, other types.Row)
	Result func(buffer types.Row) any
	// Print spells a call, given its arguments' text. If unset, it is name(a, b).
	Print func(args []string, style Style) string
}

// ObjectBuffer is the state of an Object aggregate. Spark serializes it as an
// UnsafeRow whose one field is this array.
type ObjectBuffer interface {
	Contents() (items types.Array, arrayType *types.Type)
}

func (a *Aggregate) Type() *types.Type { return a.DataType }
func (a *Aggregate) Nullable() bool    { return a.CanBeNull }

func (a *Aggregate) Children() []Expr {
	if a.Filter == nil {
		return a.Args
	}
	return append(slices.Clip(a.Args), a.Filter)
}

func (a *Aggregate) WithChildren(children []Expr) Expr {
	changed := &Aggregate{Aggregator: a.Aggregator, Args: children[:len(a.Args)], Distinct: a.Distinct}
	if a.Filter != nil {
		changed.Filter = children[len(a.Args)]
	}
	return changed
}

// CompileUpdate returns a function that adds an input row to a buffer, if it passes
// the Filter. Removing duplicates for Distinct is the plan's job.
func (a *Aggregate) CompileUpdate(input []*Attribute, env *Env) func(buffer, row types.Row) {
	args, values := CompileFields(a.Args, input, env), make([]any, len(a.Args))
	counts := CompileCondition(a.Filter, input, env)
	return func(buffer, row types.Row) {
		if a.Filter == nil || counts(row) {
			args.Fill(values, row)
			a.Update(buffer, values)
		}
	}
}

// NewBuffer returns the buffer of a group without rows.
func (a *Aggregator) NewBuffer() types.Row {
	buffer := make(types.Row, len(a.Buffer))
	a.Init(buffer)
	return buffer
}
