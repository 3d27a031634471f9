package compose

import (
	"slices"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/session/operators"
)

// CountOrColumns reports whether an operator's first parameter, a count, may be
// left out before its second, the columns: repartition(4, "id") or repartition("id").
func CountOrColumns(operator operators.Operator) bool {
	return operator.Receiver == operators.DataFrame && (operator.Name == "repartition" || operator.Name == "repartitionByRange")
}

// leavesCountOut reports whether such a call starts with a column.
func (r *reader) leavesCountOut(operator operators.Operator, call *syntax.Call) bool {
	if !CountOrColumns(operator) || call == nil || len(call.Args) == 0 {
		return false
	}
	first := call.Args[0]
	return first.Name == nil && (first.Stars == 1 || r.isColumn(first.Value))
}

// isColumn reports whether the text shows an expression to be a column or a column's name.
func (r *reader) isColumn(expr syntax.Expr) bool {
	switch e := expr.(type) {
	case *syntax.Constant:
		_, isString := e.Value.(string)
		return isString
	case *syntax.FString:
		return true
	case *syntax.List:
		return slices.ContainsFunc(e.Items, r.isColumn)
	case *syntax.Binary:
		return r.isColumn(e.Left) || r.isColumn(e.Right)
	case *syntax.Compare:
		return slices.ContainsFunc(e.Operands, r.isColumn)
	case *syntax.Unary:
		return r.isColumn(e.Operand)
	case *syntax.Subscript:
		return r.isFrame(e.Value) || r.isColumn(e.Value)
	case *syntax.Attribute:
		_, isMethod := operators.Find(operators.DataFrame, e.Name.ID)
		return r.isFrame(e.Value) && (!isMethod || e.Name.ID == "columns") || r.isColumn(e.Value)
	case *syntax.Call:
		// Any function may give a count, so it takes one of Spark's to tell.
		return r.isColumn(e.Func)
	case *syntax.Name:
		if binding := r.BindingAt(e.ID, e.From); binding != nil && binding.Statement != nil {
			if assign, ok := binding.Statement.Stmt.(*syntax.Assign); ok && assign.To <= e.From {
				return assign.Targets[0] == syntax.Expr(binding.Name) && r.isColumn(assign.Value)
			}
		}
		return slices.Contains(columnMakers, e.ID)
	}
	return false
}

// columnMakers are the usual names of pyspark.sql.functions, and of those that are imported from it to name a key.
var columnMakers = []string{"F", "sf", "functions", "col", "column", "expr", "lit", "asc", "desc", "rand", "year", "month", "to_date"}

func (r *reader) isFrame(expr syntax.Expr) bool {
	name, ok := expr.(*syntax.Name)
	if !ok {
		return false
	}
	binding := r.BindingAt(name.ID, name.From)
	return binding != nil && binding.held.class == operators.DataFrame
}
