package optimizer

import (
	"maps"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
)

// propagateConstants turns a = 3 AND b > a into a = 3 AND b > 3.
func propagateConstants(p logical.Plan) logical.Plan {
	f, ok := p.(*logical.Filter)
	if !ok {
		return p
	}
	constants, sources := map[expr.ID]expr.Expr{}, map[expr.Expr]bool{}
	for _, condition := range expr.Conjuncts(f.Condition) {
		args, _ := expr.Is(condition, "=")
		for i, arg := range args {
			if column, ok := arg.(*expr.Attribute); ok && isLiteral(args[1-i]) && constants[column.ID] == nil && !column.DataType.IsFloating() {
				constants[column.ID], sources[condition] = args[1-i], true
			}
		}
	}
	return replaceEach(p, func(call *expr.Call) expr.Expr {
		switch {
		case !isComparison(call.Name):
			return nil
		case sources[call]:
			return call
		}
		return expr.Substitute(call, constants)
	})
}

// propagateFoldables uses a constant column's value in place of the column, which then need not be carried along.
func propagateFoldables(p logical.Plan) logical.Plan {
	p, _ = withConstants(p)
	return p
}

func withConstants(p logical.Plan) (logical.Plan, map[expr.ID]expr.Expr) {
	constants := map[expr.ID]expr.Expr{}
	var byInput []map[expr.ID]expr.Expr
	p = logical.MapChildren(p, func(child logical.Plan) logical.Plan {
		child, found := withConstants(child)
		maps.Copy(constants, found)
		byInput = append(byInput, found)
		return child
	})
	if is[*logical.Union](p) || is[*logical.Expand](p) || is[*logical.MapObjects](p) {
		return p, nil
	}
	if j, ok := p.(*logical.Join); len(constants) > 0 && !(ok && j.FromSubquery) {
		p = substitute(p, constants)
	}
	switch p := p.(type) {
	case *logical.Project:
		return p, constantsAmong(p.Columns)
	case *logical.Aggregate:
		return p, constantsAmong(p.Columns)
	case *logical.Join:
		// A side that is padded with nulls is constant no longer.
		maps.DeleteFunc(constants, func(id expr.ID, _ expr.Expr) bool {
			return p.Type.KeepsRight() && byInput[0][id] != nil || p.Type.KeepsLeft() && byInput[1][id] != nil
		})
	}
	return p, constants
}

func constantsAmong(columns []expr.Named) map[expr.ID]expr.Expr {
	constants := stats.Definitions(columns)
	maps.DeleteFunc(constants, func(_ expr.ID, e expr.Expr) bool { return !is[*expr.Literal](e) })
	return constants
}
