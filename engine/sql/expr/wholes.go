package expr

import (
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// wholeEvaluator computes a whole number without boxing it. It is not known if it is NULL.
type wholeEvaluator func(row types.Row) (n int64, known bool)

// compileWholes is Compile for a call with OnWholes. Of a formula such as id * 7 % 10, only the result is boxed.
func compileWholes(call *Call, input []*Attribute, env *Env) Evaluator {
	var boxer value.Boxer
	compute := compileWhole(call, input, env)
	return func(row types.Row) any {
		if n, known := compute(row); known {
			return boxer.Int(n)
		}
		return nil
	}
}

func isOnWholes(e Expr) bool {
	call, ok := e.(*Call)
	return ok && call.OnWholes != nil
}

func compileWhole(e Expr, input []*Attribute, env *Env) wholeEvaluator {
	if column, ok := e.(*Attribute); ok {
		if at := env.lookup.IndexOf(input, column.ID); at >= 0 {
			return func(row types.Row) (int64, bool) {
				n, known := row[at].(int64)
				return n, known
			}
		}
	}
	if !isOnWholes(e) {
		evaluate := Compile(e, input, env)
		return func(row types.Row) (int64, bool) {
			n, known := evaluate(row).(int64)
			return n, known
		}
	}
	call := e.(*Call)
	apply, left := call.OnWholes, compileWhole(call.Args[0], input, env)
	if constant, ok := call.Args[1].(*Literal); ok && constant.Value != nil {
		b := constant.Value.(int64)
		return func(row types.Row) (int64, bool) {
			if a, known := left(row); known {
				return apply(a, b)
			}
			return 0, false
		}
	}
	right := compileWhole(call.Args[1], input, env)
	return func(row types.Row) (int64, bool) {
		if a, known := left(row); known {
			if b, known := right(row); known {
				return apply(a, b)
			}
		}
		return 0, false
	}
}
