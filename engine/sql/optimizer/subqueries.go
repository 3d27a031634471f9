package optimizer

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
)

// mergeSubqueries computes in one pass the scalar subqueries that aggregate the same input.
func mergeSubqueries(p logical.Plan) logical.Plan {
	byInput, seen := map[string][]*expr.ScalarSubquery{}, map[expr.ID]bool{}
	for operator := range logical.Walk(p) {
		for subquery := range expr.Find[*expr.ScalarSubquery](logical.Expressions(operator)...) {
			if total, ok := subquery.Plan.(*logical.Aggregate); ok && len(total.Keys) == 0 && !seen[subquery.ID] && isMergeable(total) {
				input := logical.Fingerprint(total.Child)
				byInput[input], seen[subquery.ID] = append(byInput[input], subquery), true
			}
		}
	}
	replacements := map[expr.ID]expr.Expr{}
	for _, group := range byInput {
		if len(group) > 1 {
			merge(group, replacements)
		}
	}
	return logical.TransformUp(p, func(p logical.Plan) logical.Plan {
		return replaceEach(p, func(subquery *expr.ScalarSubquery) expr.Expr { return replacements[subquery.ID] })
	})
}

func isMergeable(total *logical.Aggregate) bool {
	return all(slices.Collect(logical.Walk(total)), deterministic) &&
		all(callsIn(total), func(call *expr.Aggregate) bool { return !call.Distinct && !call.Object })
}

// merge has each subquery read a field of one struct.
func merge(group []*expr.ScalarSubquery, replacements map[expr.ID]expr.Expr) {
	both := *group[0].Plan.(*logical.Aggregate)
	both.Columns = nil
	var fields, names []expr.Expr
	for _, subquery := range group {
		total := subquery.Plan.(*logical.Aggregate)
		value, name := expr.Substitute(expr.Unalias(total.Columns[0]), byPosition(total.Child.Output(), both.Child.Output())), total.Output()[0].Name
		for types.FieldIndex(expr.Schema(both.Output()), name) >= 0 {
			name += "_"
		}
		column := expr.NewAlias(value, name)
		both.Columns, names = append(both.Columns, column), append(names, expr.NewLiteral(name, types.String))
		fields = append(fields, names[len(names)-1], column.ToAttribute())
	}
	values := expr.NewAlias(functions.Build("named_struct", fields...), mergedName)
	merged := &expr.ScalarSubquery{ID: expr.NewID(), Plan: project(&both, []expr.Named{values}, &both)}
	for i, subquery := range group {
		replacements[subquery.ID] = functions.Build("getitem", merged, names[i])
	}
}

const mergedName = "mergedValue"

// isMerged marks the projection that merge makes. Spark makes it too late for it to be collapsed.
func isMerged(p *logical.Project) bool {
	return len(p.Columns) == 1 && p.Output()[0].Name == mergedName
}
