package optimizer

import (
	"cmp"
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/value"
)

// moveHintsToJoin gives a join the topmost hint on each side, looking down as far as the next join or union.
func moveHintsToJoin(p logical.Plan) logical.Plan {
	join, ok := p.(*logical.Join)
	if !ok {
		return p
	}
	hinted := *join
	hinted.LeftHint, hinted.RightHint = cmp.Or(hintOn(join.Left), join.LeftHint), cmp.Or(hintOn(join.Right), join.RightHint)
	return &hinted
}

func hintOn(p logical.Plan) logical.JoinStrategy {
	if hint, ok := p.(*logical.Hint); ok {
		return hint.Strategy
	}
	if children := p.Children(); len(children) == 1 {
		return hintOn(children[0])
	}
	return ""
}

// drop removes the operators of a kind that computes nothing.
func drop[T logical.Plan](p logical.Plan) logical.Plan {
	if is[T](p) {
		return p.Children()[0]
	}
	return p
}

// pullOutGroupingKeys computes each key in a projection, so that no later rule can rewrite it in one place only.
func pullOutGroupingKeys(p logical.Plan) logical.Plan {
	aggregate, ok := p.(*logical.Aggregate)
	if !ok {
		return p
	}
	var keys []expr.Expr
	var computed []expr.Named
	for i, key := range aggregate.Keys {
		key = expr.Unalias(key)

		switch {
		case stats.Among(key, aggregate.Keys[:i]):
		case expr.Foldable(key) && (len(keys) > 0 || i < len(aggregate.Keys)-1):
		case is[*expr.Attribute](key) || expr.Foldable(key):
			keys = append(keys, key)
		default:
			computed = append(computed, expr.NewAlias(key, "_groupingexpression"))
			keys = append(keys, computed[len(computed)-1].ToAttribute())
		}
	}
	pulled, sources := new(*aggregate), value.Mapped(expr.List(computed), expr.Unalias)
	pulled.Keys, pulled.Columns = keys, expr.WithKeys(aggregate.Columns, sources, expr.List(expr.Attributes(computed)))
	if len(computed) > 0 {
		pulled.Child = project(p, append(expr.AsNamed(aggregate.Child.Output()), computed...), aggregate.Child)
	}
	return pulled
}

// normalizeKeys has joins and windows take 0.0 and -0.0 as one key, and every NaN as another. They are equal in SQL,
// but keys are hashed and compared by their bytes.
func normalizeKeys(p logical.Plan) logical.Plan {
	isFloating := func(key expr.Expr) bool { return key.Type().IsFloating() }
	switch p := p.(type) {
	case *logical.Join:
		if keys := p.Keys(); slices.ContainsFunc(keys.Left, isFloating) {
			var conditions []expr.Expr
			for i := range keys.Left {
				conditions = append(conditions, expr.Comparison(logical.Normalized(keys.Left[i]), "=", logical.Normalized(keys.Right[i])))
			}
			return logical.MapExpressions(p, func(expr.Expr) expr.Expr { return expr.And(append(conditions, keys.Rest)...) })
		}
	case *logical.Window:
		window := *p
		window.PartitionBy = value.Mapped(p.PartitionBy, logical.Normalized)
		return &window
	}
	return p
}

// project makes a new projection on behalf of an operator.
func project(cause logical.Plan, columns []expr.Named, child logical.Plan) logical.Plan {
	return &logical.Project{Unary: logical.Origin{Span: cause.Place()}.Over(child), Columns: columns}
}

// filter returns the child itself if there are no conditions.
func filter(origin logical.Origin, conditions []expr.Expr, child logical.Plan) logical.Plan {
	if len(conditions) == 0 {
		return child
	}
	return &logical.Filter{Unary: origin.Over(child), Condition: expr.And(conditions...)}
}

// mapExpressions returns p itself if nothing changes.
func mapExpressions(p logical.Plan, rewrite func(expr.Expr) expr.Expr) logical.Plan {
	changed := false
	mapped := logical.MapExpressions(p, func(e expr.Expr) expr.Expr {
		rewritten := rewrite(e)
		changed = changed || rewritten != e
		return rewritten
	})
	if !changed {
		return p
	}
	return mapped
}

// replaceEach is expr.ReplaceEach for all of an operator's expressions.
func replaceEach[T expr.Expr](p logical.Plan, rule func(T) expr.Expr) logical.Plan {
	return mapExpressions(p, func(e expr.Expr) expr.Expr { return expr.ReplaceEach(e, rule) })
}

func substitute(p logical.Plan, replacements map[expr.ID]expr.Expr) logical.Plan {
	return replaceEach(p, func(column *expr.Attribute) expr.Expr { return replacements[column.ID] })
}

func inputOf(p logical.Plan) (columns []*expr.Attribute) {
	for _, child := range p.Children() {
		columns = append(columns, child.Output()...)
	}
	return columns
}

// byPosition maps each of a union's columns to the one that an input has in its place.
func byPosition(from, to []*expr.Attribute) map[expr.ID]expr.Expr {
	mapping := map[expr.ID]expr.Expr{}
	for i, column := range slices.Backward(from) {
		mapping[column.ID] = to[i]
	}
	return mapping
}

func deterministic(p logical.Plan) bool { return all(logical.Expressions(p), expr.Deterministic) }

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

// is reports whether v is a T.
func is[T any](v any) bool {
	_, ok := v.(T)
	return ok
}

func isLiteral(e expr.Expr) bool   { return is[*expr.Literal](e) }
func isAttribute(e expr.Expr) bool { return is[*expr.Attribute](e) }
