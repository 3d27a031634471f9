package analyzer

import (
	"slices"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// subquery stands in an expression until it has been turned into a join.
type subquery struct {
	plan  logical.Plan
	rules *expr.Semantics
	// in holds the values before IN. Without them, it is a scalar subquery or else EXISTS.
	in     []expr.Expr
	scalar bool
	// negated is set under a NOT.
	negated bool
	decorrelation
	// whenEmpty is a scalar subquery's value for an outer row that matches nothing.
	whenEmpty any
	// counted is set if the plan's second column counts the rows that match, of which there may be just one.
	counted bool
}

func (q *subquery) Nullable() bool        { return q.scalar || q.in != nil }
func (q *subquery) Children() []expr.Expr { return q.in }

func (q *subquery) String() string {
	switch {
	case q.scalar:
		return "scalarsubquery()"
	case q.in == nil:
		return "exists()"
	}
	return "(" + expr.Name(q.in[0]) + " IN (listquery()))"
}

func (q *subquery) Type() *types.Type {
	if q.scalar {
		return q.plan.Output()[0].DataType
	}
	return types.Boolean
}

func (q *subquery) WithChildren(in []expr.Expr) expr.Expr {
	changed := *q
	changed.in = in
	return &changed
}

func (s *scope) subquery(written *ast.Subquery) expr.Expr {
	inner := *s.Analyzer
	inner.outer = s.layers[0]
	q := &subquery{plan: inner.Query(written.Query), rules: s.rules, scalar: !written.Exists && written.In == nil}
	q.decorrelation = s.decorrelating(placeOf(written), s.plan)
	if written.In != nil {
		q.in = value.Mapped(written.In, s.resolve)
	}
	if columns := q.plan.Output(); !written.Exists && len(columns) != max(1, len(q.in)) {
		panic(ast.Invalid("INVALID_SUBQUERY_EXPRESSION", "The subquery must have %d column here, but it has [%s].", max(1, len(q.in)), listed(columns)))
	}
	if q.scalar && !readsOuter(q.plan, inner.outer) {
		return &expr.ScalarSubquery{ID: expr.NewID(), Plan: q.plan}
	}
	if written.Exists && !readsOuter(q.plan, inner.outer) {
		one := project(written.At, q.plan, []expr.Named{expr.NewAlias(expr.NewLiteral(int64(1), types.Integer), "col")})
		return expr.IsNotNull(&expr.ScalarSubquery{ID: expr.NewID(), Plan: &logical.Limit{Unary: origin(written.At).Over(one), Count: 1}})
	}
	aggregate, isAggregate := q.plan.(*logical.Aggregate)
	switch {
	case !q.scalar || hasOneRowAtMost(q.plan):
		q.plan = q.decorrelate(q.plan)
	case isAggregate && len(aggregate.Keys) == 0 && expr.Foldable(withoutRows(aggregate.Columns[0])):
		q.whenEmpty, q.plan = expr.Evaluate(withoutRows(aggregate.Columns[0])), q.grouped(aggregate)
	default:
		q.plan, q.counted = q.grouped(firstAndCount(written.At, q.plan)), true
	}
	return q
}

func hasOneRowAtMost(p logical.Plan) bool {
	limit, ok := p.(*logical.Limit)
	return ok && limit.Count <= 1
}

func readsAny(e expr.Expr, columns []*expr.Attribute) bool {
	return slices.ContainsFunc(expr.References(e), func(column *expr.Attribute) bool { return expr.IndexOf(columns, column.ID) >= 0 })
}

func readsOuter(p logical.Plan, outer []*expr.Attribute) bool {
	return slices.ContainsFunc(logical.Expressions(p), func(e expr.Expr) bool { return readsAny(e, outer) }) ||
		slices.ContainsFunc(p.Children(), func(child logical.Plan) bool { return readsOuter(child, outer) })
}

// withoutRows is a column of an aggregate over no rows: count(*) is 0 there, and not NULL.
func withoutRows(column expr.Named) expr.Expr {
	return expr.ReplaceEach(expr.Unalias(column), func(call *expr.Aggregate) expr.Expr {
		return expr.NewLiteral(call.Result(call.NewBuffer()), call.DataType)
	})
}

func firstAndCount(at ast.At, p logical.Plan) *logical.Aggregate {
	column := p.Output()[0]
	return &logical.Aggregate{Unary: origin(at).Over(p), Columns: []expr.Named{
		expr.NewAlias(functions.Build("first", column), column.Name), expr.NewAlias(functions.Build("count", expr.Bool(true)), "matches"),
	}}
}

// onlyMatch returns its first argument, unless its second says that there were several.
var onlyMatch = &expr.Function{Name: "onlymatch", IsNullable: expr.Always, Compile: expr.Variadic(false, func(args []any) any {
	if matches, _ := args[1].(int64); matches > 1 {
		panic(value.Errorf("SparkRuntimeException", "[SCALAR_SUBQUERY_TOO_MANY_ROWS] A subquery that stands for one value has %d rows.", matches).
			WithHint("Aggregate them, or use IN."))
	}
	return args[0]
})}
