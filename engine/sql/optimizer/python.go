package optimizer

import (
	"fmt"
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
)

func callsPython(trees ...expr.Expr) bool {
	return expr.Any(func(call *expr.Call) bool { return call.Python }, trees...)
}

func needsObjects(trees ...expr.Expr) bool {
	return expr.Any(func(call *expr.Call) bool { return call.OnObjects }, trees...)
}

// isReady reports whether a UDF can be sent to Python now: its arguments are the JVM's, or just another such UDF.
func isReady(e expr.Expr) bool {
	call, ok := e.(*expr.Call)
	return ok && call.Python && !expr.Contains[*expr.Aggregate](e) && !expr.Contains[*expr.Variable](e) &&
		(!callsPython(call.Args...) || len(call.Args) == 1 && isReady(call.Args[0]) && expr.IsBatched(call.Args[0]) == expr.IsBatched(e))
}

// extractUDFs computes UDFs ahead of the operator that uses them, because rows go to the Python process in batches,
// and not a call at a time. So a UDF sees every row, even one that a when() around it would have kept away.
func extractUDFs(p logical.Plan) logical.Plan {
	if len(p.Children()) != 1 || !callsPython(logical.Expressions(p)...) {
		return p
	}
	batch := &logical.BatchEvalPython{Unary: logical.Origin{Span: p.Place()}.Over(p.Children()[0])}
	rewritten := replaceEach(p, func(e expr.Expr) expr.Expr {
		// One step talks to Python in one way: with pickled rows, or with Arrow's columns.
		if !isReady(e) || len(batch.UDFs) > 0 && expr.IsBatched(e) != batch.UsesArrow() {
			return nil
		}
		i := slices.IndexFunc(batch.UDFs, func(udf expr.Expr) bool { return expr.Equal(udf, e) && expr.Deterministic(e) })
		if i < 0 {
			i = len(batch.UDFs)
			batch.UDFs = append(batch.UDFs, e)
			batch.Results = append(batch.Results, expr.NewAttribute(fmt.Sprint("pythonUDF", i), e.Type(), true))
		}
		return batch.Results[i]
	})
	// An aggregate's columns read its keys, which a UDF below it would no longer be among.
	if len(batch.UDFs) == 0 || readsUngrouped(rewritten, batch.Results) {
		return p
	}
	rewritten = extractUDFs(logical.WithChildren(rewritten, batch))
	if len(rewritten.Output()) == len(p.Output()) {
		return rewritten
	}
	return project(p, expr.AsNamed(p.Output()), rewritten)
}

func readsUngrouped(p logical.Plan, columns []*expr.Attribute) (found bool) {
	aggregate, ok := p.(*logical.Aggregate)
	if !ok {
		return false
	}
	for _, column := range aggregate.Columns {
		expr.Replace(column, func(e expr.Expr) expr.Expr {
			if is[*expr.Aggregate](e) {
				return e
			}
			found = found || isAttribute(e) && expr.ReadsOnly(e, columns)
			return nil
		})
	}
	return found
}
