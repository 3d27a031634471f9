package expr

import (
	"cmp"
	"fmt"
	"slices"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Evaluator computes an expression for a row. It may keep state from row to row,
// as rand() does, so each task compiles its own.
type Evaluator func(row types.Row) any

// Env is what an expression can know beside its row.
type Env struct {
	// Partition is the index of the task's partition.
	Partition int
	// Task is the running *rdd.Task, which a UDF needs. It is nil on the driver.
	Task any
	// Subquery returns the value of a subquery that has been run.
	Subquery func(*ScalarSubquery) any
	// Poll, if set, is called during long work, and panics if the run was cancelled.
	Poll func()

	// variables holds the arguments of the lambdas being evaluated.
	variables map[ID]*any
	lookup    Lookup
}

func (env *Env) poll() {
	if env.Poll != nil {
		env.Poll()
	}
}

// Compilable is a node of another package that can be evaluated.
type Compilable interface {
	Compile(input []*Attribute, env *Env) Evaluator
}

// Compile returns the evaluator of e over rows with the input's columns.
func Compile(e Expr, input []*Attribute, env *Env) Evaluator {
	switch e := e.(type) {
	case *Attribute:
		if i := env.lookup.IndexOf(input, e.ID); i >= 0 {
			return func(row types.Row) any { return row[i] }
		}
		panic(fmt.Sprintf("expr: column %s is not among %v", e.Name, input))
	case *Literal:
		return func(types.Row) any { return e.Value }
	case *Alias:
		return Compile(e.Child, input, env)
	case *SortOrder:
		return Compile(e.Child, input, env)
	case *Call:
		if AlwaysHolds(e) {
			return func(types.Row) any { return true }
		}
		if e.OnWholes != nil {
			return compileWholes(e, input, env)
		}
		return e.Compile(CompileEach(e.Args, input, env), env)
	case *ScalarSubquery:
		return func(types.Row) any { return env.Subquery(e) }
	case Compilable:
		return e.Compile(input, env)
	}
	panic(fmt.Sprintf("expr: %s cannot be evaluated row by row", e))
}

// hasValue reports whether e can be neither NULL nor an error. That knows more than
// Nullable, which follows Spark: a plan tests a join key such as id % 7 for NULL.
func hasValue(e Expr) bool {
	switch e := e.(type) {
	case *Attribute, *Literal:
		return !e.Nullable()
	case *Call:
		return e.IsTotal != nil && e.IsTotal(e.Args) && !slices.ContainsFunc(e.Args, func(arg Expr) bool { return !hasValue(arg) })
	}
	return false
}

// CompileEach compiles each expression of a list.
func CompileEach[T Expr](list []T, input []*Attribute, env *Env) []Evaluator {
	return value.Mapped(list, func(e T) Evaluator { return Compile(e, input, env) })
}

// Fields are compiled expressions, of which most just name a column and need no call.
type Fields []field

type field struct {
	// column is -1 for a field that is computed.
	column  int
	compute Evaluator
}

// CompileFields compiles a field for each expression.
func CompileFields[T Expr](list []T, input []*Attribute, env *Env) Fields {
	fields := make(Fields, len(list))
	for i, e := range list {
		fields[i] = field{-1, Compile(e, input, env)}
		if column, ok := Unalias(e).(*Attribute); ok {
			fields[i].column = env.lookup.IndexOf(input, column.ID)
		}
	}
	return fields
}

// Fill evaluates the fields on a row, and reports whether none is NULL.
func (fields Fields) Fill(out, row types.Row) (complete bool) {
	complete = true
	for i := range fields {
		var v any
		if f := &fields[i]; f.column >= 0 {
			v = row[f.column]
		} else {
			v = f.compute(row)
		}
		out[i], complete = v, complete && v != nil
	}
	return complete
}

// CompileRow returns a function that builds a new row with a field for each expression.
func CompileRow[T Expr](list []T, input []*Attribute, env *Env) func(types.Row) types.Row {
	fields := CompileFields(list, input, env)
	return func(row types.Row) types.Row {
		result := make(types.Row, len(fields))
		fields.Fill(result, row)
		return result
	}
}

// CompileCondition returns a test that a row passes only if condition is TRUE,
// not FALSE or NULL. Every row passes a nil condition.
func CompileCondition(condition Expr, input []*Attribute, env *Env) func(types.Row) bool {
	if AlwaysHolds(condition) {
		return func(types.Row) bool { return true }
	}
	if args, testsForNull := Is(condition, "isnotnull"); testsForNull && isOnWholes(args[0]) {
		compute := compileWhole(args[0], input, env)
		return func(row types.Row) bool { _, known := compute(row); return known }
	}
	evaluate := Compile(condition, input, env)
	return func(row types.Row) bool { return IsTrue(evaluate(row)) }
}

// IsTrue reports whether a value is TRUE, and neither FALSE nor NULL.
func IsTrue(v any) bool {
	truth, _ := v.(bool)
	return truth
}

// AlwaysHolds reports whether every row is sure to pass a condition, which may be nil.
func AlwaysHolds(condition Expr) bool {
	args, testsForNull := Is(condition, "isnotnull")
	return condition == nil || testsForNull && hasValue(args[0])
}

// Evaluate returns the value of a Foldable expression.
func Evaluate(e Expr) any { return Compile(e, nil, &Env{})(nil) }

// Fold returns the constant that a Foldable expression comes to.
func Fold(e Expr) *Literal {
	folded := NewLiteral(Evaluate(e), e.Type())
	for node := range Find[Expr](e) {
		switch node := node.(type) {
		case *Call:
			folded.Zone = cmp.Or(folded.Zone, node.Zone)
		case *Literal:
			folded.Zone = cmp.Or(folded.Zone, node.Zone)
		}
	}
	return folded
}

// Variable is a parameter of a lambda, as in transform(xs, x -> x + 1).
type Variable struct{ Attribute }

func (v *Variable) WithChildren([]Expr) Expr { return v }

// Compile implements Compilable.
func (v *Variable) Compile(_ []*Attribute, env *Env) Evaluator {
	slot := v.Slot(env)
	return func(types.Row) any { return *slot }
}

// Slot returns where the variable's value is kept.
func (v *Variable) Slot(env *Env) *any {
	if env.variables == nil {
		env.variables = map[ID]*any{}
	}
	if env.variables[v.ID] == nil {
		env.variables[v.ID] = new(any)
	}
	return env.variables[v.ID]
}
