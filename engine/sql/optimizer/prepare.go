package optimizer

import (
	"cmp"
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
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

func dropHint(p logical.Plan) logical.Plan {
	if hint, ok := p.(*logical.Hint); ok {
		return hint.Child
	}
	return p
}

func dropAlias(p logical.Plan) logical.Plan {
	if alias, ok := p.(*logical.SubqueryAlias); ok {
		return alias.Child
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
	pulled := logical.MapExpressions(aggregate, func(e expr.Expr) expr.Expr {
		return expr.Replace(e, func(e expr.Expr) expr.Expr {
			if _, isAggregate := e.(*expr.Aggregate); isAggregate {
				return e
			}
			if i := slices.IndexFunc(computed, func(key expr.Named) bool { return expr.Equal(expr.Unalias(key), e) }); i >= 0 {
				return computed[i].ToAttribute()
			}
			return nil
		})
	}).(*logical.Aggregate)
	pulled.Keys = keys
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
		window.PartitionBy = nil
		for _, key := range p.PartitionBy {
			window.PartitionBy = append(window.PartitionBy, logical.Normalized(key))
		}
		return &window
	}
	return p
}

// project makes a new projection on behalf of an operator.
func project(cause logical.Plan, columns []expr.Named, child logical.Plan) logical.Plan {
	return &logical.Project{Origin: logical.Origin{Span: cause.Place()}, Columns: columns, Child: child}
}

// filter returns the child itself if there are no conditions.
func filter(origin logical.Origin, conditions []expr.Expr, child logical.Plan) logical.Plan {
	if len(conditions) == 0 {
		return child
	}
	return &logical.Filter{Origin: origin, Condition: expr.And(conditions...), Child: child}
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

func substitute(p logical.Plan, replacements map[expr.ID]expr.Expr) logical.Plan {
	return mapExpressions(p, func(e expr.Expr) expr.Expr { return expr.Substitute(e, replacements) })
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

func split[T any](items []T, holds func(T) bool) (yes, no []T) {
	for _, item := range items {
		if holds(item) {
			yes = append(yes, item)
		} else {
			no = append(no, item)
		}
	}
	return yes, no
}

// is reports whether v is a T.
func is[T any](v any) bool {
	_, ok := v.(T)
	return ok
}

func isLiteral(e expr.Expr) bool   { return is[*expr.Literal](e) }
func isAttribute(e expr.Expr) bool { return is[*expr.Attribute](e) }
