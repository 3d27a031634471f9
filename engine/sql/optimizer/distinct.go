package optimizer

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
)

// withoutIdleDistinct drops DISTINCT from the functions that ignore duplicates anyway.
func withoutIdleDistinct(e expr.Expr) expr.Expr {
	if call, ok := e.(*expr.Aggregate); ok && call.Distinct && slices.Contains([]string{"min", "max", "collect_set"}, call.Name) {
		return &expr.Aggregate{Aggregator: call.Aggregator, Args: call.Args, Filter: call.Filter}
	}
	return e
}

// separateDistincts handles DISTINCT over different arguments, as in count(DISTINCT a),
// count(DISTINCT b). Each row is copied once for each, tagged with a group id. A
// first aggregate removes the duplicates, and in a second each function reads its own copies.
func separateDistincts(p logical.Plan) logical.Plan {
	original, ok := p.(*logical.Aggregate)
	if !ok {
		return p
	}
	// groups[0] is the arguments of the ordinary functions.
	groups, filtered := [][]expr.Expr{nil}, false
	groupOf := func(call *expr.Aggregate) int {
		return 1 + slices.IndexFunc(groups[1:], func(args []expr.Expr) bool { return expr.EqualLists(args, call.Children()) })
	}
	hasOrdinary := false
	for call := range expr.Find[*expr.Aggregate](expr.List(original.Columns)...) {
		if !call.Distinct {
			groups[0], hasOrdinary = append(groups[0], call.Children()...), true
		} else if groupOf(call) == 0 {
			groups, filtered = append(groups, call.Children()), filtered || call.Filter != nil
		}
	}
	if len(groups) <= 2 && !filtered {
		return original
	}
	keys, distinct, ordinary := newSlots(original.Keys), newSlots(slices.Concat(groups[1:]...)), newSlots(groups[0])
	id := expr.NewAttribute("gid", types.Integer, false)
	expand := &logical.Expand{Unary: original.Unary}
	firstKeys := slices.Concat(keys.columns, distinct.columns, []*expr.Attribute{id})
	expand.Columns = slices.Concat(firstKeys, ordinary.columns)
	for group, args := range groups {
		var distinctArgs, ordinaryArgs = args, []expr.Expr(nil)
		if group == 0 {
			distinctArgs, ordinaryArgs = nil, args
		}
		if group > 0 || hasOrdinary {
			expand.Projections = append(expand.Projections, slices.Concat(keys.sources, distinct.only(distinctArgs), []expr.Expr{groupNumber(group)}, ordinary.only(ordinaryArgs)))
		}
	}
	first := &logical.Aggregate{Unary: original.Over(expand), Keys: expr.List(firstKeys), Columns: expr.AsNamed(firstKeys)}
	final := expr.List(expr.WithKeys(original.Columns, keys.sources, expr.List(keys.columns)))
	for i, column := range final {
		final[i] = expr.ReplaceEach(column, func(call *expr.Aggregate) expr.Expr {
			if call.Distinct {
				own := expr.MapChildren(call, distinct.columnOf).(*expr.Aggregate)
				return &expr.Aggregate{Aggregator: own.Aggregator, Args: own.Args, Filter: expr.And(expr.Comparison(id, "=", groupNumber(groupOf(call))), own.Filter)}
			}
			partial := expr.ColumnFor(&first.Columns, expr.MapChildren(call, ordinary.columnOf), expr.Name(call))
			result := functions.Build("first", partial, expr.Bool(true)).(*expr.Aggregate)
			result.Filter = expr.Comparison(id, "=", groupNumber(0))
			if empty := call.Result(call.NewBuffer()); empty != nil {
				return expr.Coalesce(result, expr.NewLiteral(empty, call.DataType))
			}
			return result
		})
	}
	columns := expr.ListOf[expr.Named](final)
	for i, column := range original.Output() {
		if columns[i].ToAttribute().ID != column.ID {
			columns[i] = column.DefinedAs(columns[i])
		}
	}
	return &logical.Aggregate{Unary: original.Over(first), Keys: expr.List(keys.columns), Columns: columns}
}

func groupNumber(group int) expr.Expr { return expr.NewLiteral(int64(group), types.Integer) }

// slots gives each different expression a column of an Expand.
type slots struct {
	sources []expr.Expr
	columns []*expr.Attribute
}

func newSlots(list []expr.Expr) *slots {
	s := &slots{}
	for _, e := range list {
		if !slices.ContainsFunc(s.sources, expr.EqualTo(e)) {
			s.sources, s.columns = append(s.sources, e), append(s.columns, expr.NewAttribute(expr.Name(e), e.Type(), true))
		}
	}
	return s
}

func (s *slots) columnOf(e expr.Expr) expr.Expr {
	return s.columns[slices.IndexFunc(s.sources, expr.EqualTo(e))]
}

// only fills the slots of some expressions, and leaves the others NULL.
func (s *slots) only(wanted []expr.Expr) []expr.Expr {
	filled := slices.Clone(s.sources)
	for i, e := range filled {
		if !slices.ContainsFunc(wanted, expr.EqualTo(e)) {
			filled[i] = expr.NewLiteral(nil, e.Type())
		}
	}
	return filled
}
