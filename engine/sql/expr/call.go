package expr

import (
	"slices"
	"time"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Call applies an operator, a cast or a scalar function.
type Call struct {
	*Function
	Args     []Expr
	DataType *types.Type
}

// Function is what a Call does, already fitted to the types of its arguments.
type Function struct {
	// Name is the SQL name in lower case, or the operator's symbol: "upper", "+",
	// "=", "and", "in", "isnotnull", "cast", "like", "case".
	Name string
	// Variant tells apart functions of one name, such as two UDFs, or a cast in ANSI mode and one outside it.
	Variant string
	// Zone is the session's time zone, if the function goes by it.
	Zone *time.Location
	// Strict means that the result is NULL whenever an argument is.
	Strict bool
	// IsNullable says whether a call can be NULL. If unset, it can when an argument can.
	IsNullable func(args []Expr) bool
	// IsTotal, if set, says whether a call whose arguments are not NULL is sure to give a value, and no error.
	IsTotal func(args []Expr) bool
	// Nondeterministic marks a result that depends on more than the arguments.
	Nondeterministic bool
	// Python marks a UDF, which Spark runs in a BatchEvalPython step.
	Python bool
	// OnObjects marks a typed Dataset's filter or key, which is an operator of its own in Spark and so stays where it is.
	OnObjects bool
	// Batched is set for a UDF that takes whole columns, which Spark runs in an ArrowEvalPython step instead.
	Batched *Batched
	// Alternatives is set if a row has several results, and is copied for each: a sliding window().
	Alternatives func(args []Expr) []Expr
	// Replacement is set if the optimizer writes a call in terms of other functions.
	Replacement func(args []Expr) Expr
	// Compile returns the evaluator of a call, given those of its arguments.
	Compile func(args []Evaluator, env *Env) Evaluator
	// OnWholes may be set for an operator on two whole numbers. It gives what Compile would, which is not known if it is NULL.
	OnWholes func(a, b int64) (result int64, known bool)
	// Print spells a call, given its arguments' text. If unset, it is name(a, b).
	Print func(args []string, style Style) string
}

// Batched is how a function computes many rows at once.
type Batched struct {
	// Rows is the most in one batch, unless it is not positive.
	Rows int
	// Compile returns the function from the arguments' columns to that of the results.
	Compile func(env *Env) func(args [][]any, rows int) []any
}

// IsBatched reports whether an expression is a call of such a function.
func IsBatched(e Expr) bool {
	call, ok := e.(*Call)
	return ok && call.Batched != nil
}

func (c *Call) Type() *types.Type          { return c.DataType }
func (c *Call) Children() []Expr           { return c.Args }
func (c *Call) WithChildren(a []Expr) Expr { return &Call{c.Function, a, c.DataType} }

func (c *Call) Nullable() bool {
	if c.IsNullable != nil {
		return c.IsNullable(c.Args)
	}
	return AnyNullable(c.Args)
}

// AnyNullable reports whether one of args can be NULL.
func AnyNullable(args []Expr) bool { return slices.ContainsFunc(args, Expr.Nullable) }

// AllNullable reports whether each of args can be NULL.
func AllNullable(args []Expr) bool { return len(value.Kept(args, Expr.Nullable)) == len(args) }

// Always is the IsNullable of a function that may return NULL for any input.
func Always([]Expr) bool { return true }

// Never is the IsNullable of a function that never returns NULL.
func Never([]Expr) bool { return false }

// Is returns the arguments of e, if it is a call of the named function.
func Is(e Expr, name string) (args []Expr, ok bool) {
	if call, ok := e.(*Call); ok && call.Name == name {
		return call.Args, true
	}
	return nil, false
}

// Unary returns the Compile of a strict function of one argument.
func Unary(apply func(a any) any) func([]Evaluator, *Env) Evaluator {
	return func(args []Evaluator, _ *Env) Evaluator {
		only := args[0]
		return func(row types.Row) any {
			if a := only(row); a != nil {
				return apply(a)
			}
			return nil
		}
	}
}

// Binary returns the Compile of a strict function of two arguments.
func Binary(apply func(a, b any) any) func([]Evaluator, *Env) Evaluator {
	return func(args []Evaluator, _ *Env) Evaluator {
		left, right := args[0], args[1]
		return func(row types.Row) any {
			if a := left(row); a != nil {
				if b := right(row); b != nil {
					return apply(a, b)
				}
			}
			return nil
		}
	}
}

// Variadic returns the Compile of a function of any number of arguments. If it is
// strict, apply never sees a NULL. The slice that apply gets is used again.
func Variadic(strict bool, apply func(args []any) any) func([]Evaluator, *Env) Evaluator {
	return func(args []Evaluator, _ *Env) Evaluator {
		values := make([]any, len(args))
		return func(row types.Row) any {
			for i, arg := range args {
				if values[i] = arg(row); values[i] == nil && strict {
					return nil
				}
			}
			return apply(values)
		}
	}
}
