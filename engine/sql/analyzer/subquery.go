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
	// correlation is the conditions that read the outer row, taken out of the plan.
	correlation expr.Expr
	// whenEmpty is a scalar subquery's value for an outer row that matches nothing.
	whenEmpty any
	// counted is set if the plan's second column counts the rows that match, of which there may be just one.
	counted bool
	// outerRows returns a copy of the outer query's plan, with columns of its own.
	outerRows func() logical.Plan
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
	q.outerRows = func() logical.Plan { return s.copyOf(s.plan) }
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
	if aggregate, ok := q.plan.(*logical.Aggregate); q.scalar && ok && len(aggregate.Keys) == 0 {
		q.whenEmpty = valueWithoutRows(aggregate)
	} else if q.scalar {
		q.plan, q.counted = firstAndCount(written.At, q.plan), true
	}
	q.plan = q.decorrelate(q.plan, inner.outer)
	return q
}

func readsAny(e expr.Expr, columns []*expr.Attribute) bool {
	return slices.ContainsFunc(expr.References(e), func(column *expr.Attribute) bool { return expr.IndexOf(columns, column.ID) >= 0 })
}

func readsOuter(p logical.Plan, outer []*expr.Attribute) bool {
	return slices.ContainsFunc(logical.Expressions(p), func(e expr.Expr) bool { return readsAny(e, outer) }) ||
		slices.ContainsFunc(p.Children(), func(child logical.Plan) bool { return readsOuter(child, outer) })
}

// valueWithoutRows evaluates a scalar subquery over no rows: count(*) is 0 there, and not NULL.
func valueWithoutRows(aggregate *logical.Aggregate) any {
	return expr.Evaluate(expr.Replace(aggregate.Columns[0], func(node expr.Expr) expr.Expr {
		switch node := node.(type) {
		case *expr.Aggregate:
			return expr.NewLiteral(node.Result(node.NewBuffer()), node.DataType)
		case *expr.Attribute:
			panic(unsupportedCorrelation())
		}
		return nil
	}))
}

func firstAndCount(at ast.At, p logical.Plan) logical.Plan {
	if logical.Any(p, func(aggregate *logical.Aggregate) bool { return len(aggregate.Keys) == 0 }) {
		panic(value.Unsupported("Shufflescope does not support HAVING or a nested aggregate in a scalar subquery that reads the outer row").WithHint("Write a join instead."))
	}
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

func unsupportedCorrelation() *value.Exception {
	return value.Unsupported("Shufflescope lets a subquery read the outer row only in its WHERE, and not below a limit, a union or a window").WithHint("Write a join instead.")
}

// decorrelate moves the conditions that read the outer row into q.correlation,
// and makes the plan yield the columns that they need.
func (q *subquery) decorrelate(p logical.Plan, outer []*expr.Attribute) logical.Plan {
	if !readsOuter(p, outer) {
		return p
	}
	p = logical.MapChildren(p, func(child logical.Plan) logical.Plan { return q.decorrelate(child, outer) })
	needed := func() []*expr.Attribute {
		return slices.DeleteFunc(expr.References(q.correlation), func(column *expr.Attribute) bool { return readsAny(column, outer) })
	}
	switch operator := p.(type) {
	case *logical.Filter:
		correlated, own := value.Split(expr.Conjuncts(operator.Condition), func(condition expr.Expr) bool { return readsAny(condition, outer) })
		q.correlation = expr.And(append([]expr.Expr{q.correlation}, correlated...)...)
		return filter(ast.At{Span: p.Place()}, operator.Child, expr.And(own...))
	case *logical.Aggregate:
		wider := *operator
		wider.Child = q.joinDomain(wider.Child, outer)
		for _, column := range needed() {
			wider.Keys = append(slices.Clip(wider.Keys), column)
			wider.Columns = append(slices.Clip(wider.Columns), column)
		}
		p = &wider
	case *logical.Limit, *logical.Offset, *logical.Union, *logical.Window, *logical.Expand:
		panic(unsupportedCorrelation())
	}
	if readsOuter(p, outer) {
		panic(unsupportedCorrelation())
	}
	return supplied(p, needed())
}

// joinDomain leaves only equalities in q.correlation, since no other condition can
// be tested after an aggregate. It tests the others on p, paired with each distinct
// value of the outer columns that they read: their domain.
func (q *subquery) joinDomain(p logical.Plan, outer []*expr.Attribute) logical.Plan {
	equalities, others := value.Split(expr.Conjuncts(q.correlation), func(condition expr.Expr) bool {
		_, isEquality := expr.Is(condition, "=")
		return isEquality
	})
	if others == nil {
		return p
	}
	at := origin(ast.At{Span: p.Place()})
	domain := &logical.Aggregate{Unary: at.Over(q.outerRows())}
	condition := expr.ReplaceEach(expr.And(others...), func(column *expr.Attribute) expr.Expr {
		if !readsAny(column, outer) {
			return nil
		}
		copied := domain.Child.Output()[expr.IndexOf(outer, column.ID)]
		if !slices.ContainsFunc(domain.Keys, expr.EqualTo(copied)) {
			domain.Keys, domain.Columns = append(domain.Keys, copied), append(domain.Columns, copied)
			equalities = append(equalities, functions.Build("<=>", copied, column))
		}
		return copied
	})
	q.correlation = expr.And(equalities...)
	return &logical.Join{Origin: at, Type: logical.Inner, Condition: condition, Left: domain, Right: p}
}
