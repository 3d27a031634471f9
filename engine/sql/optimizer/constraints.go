package optimizer

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// maxConstraints keeps a long chain of joins from inferring every equality among its keys.
const maxConstraints = 256

// constraints are conditions that every row of some plan passes.
type constraints []expr.Expr

func (c constraints) has(condition expr.Expr) bool {
	if args, ok := expr.Is(condition, "isnotnull"); ok && !args[0].Nullable() {
		return true
	}
	args, isEquality := expr.Is(condition, "=")
	return stats.Among(condition, c) || isEquality && stats.Among(expr.Comparison(args[1], "=", args[0]), c)
}

func (c constraints) with(conditions ...expr.Expr) constraints {
	c = slices.Clip(c)
	for _, condition := range conditions {
		if len(c) < maxConstraints && expr.Deterministic(condition) && !c.has(condition) {
			c = append(c, condition)
		}
	}
	return c
}

// about keeps the constraints that concern these columns alone.
func (c constraints) about(columns []*expr.Attribute) constraints {
	return value.Kept(c, func(e expr.Expr) bool { return expr.Contains[*expr.Attribute](e) && expr.ReadsOnly(e, columns) })
}

// completed adds what follows: if a = b, all that holds for a holds for b, and neither is null.
func (c constraints) completed() constraints {
	known := c
	for _, equality := range known {
		sides, ok := expr.Is(equality, "=")
		if !ok || !all(sides, isColumnOrCast) {
			continue
		}
		for i, side := range sides {
			column, ok := side.(*expr.Attribute)
			if !ok {
				continue
			}
			for _, other := range known {
				if _, isNullTest := expr.Is(other, "isnotnull"); other != equality && !isNullTest {
					if copied := expr.Substitute(other, map[expr.ID]expr.Expr{column.ID: sides[1-i]}); copied != other {
						c = c.with(copied)
					}
				}
			}
		}
	}
	for _, condition := range c {
		if args, ok := expr.Is(condition, "isnotnull"); ok {
			condition = args[0]
		}
		for _, column := range nullRejected(condition) {
			c = c.with(expr.IsNotNull(column))
		}
	}
	return c
}

func isColumnOrCast(e expr.Expr) bool {
	if args, ok := expr.Is(e, "cast"); ok {
		e = args[0]
	}
	return is[*expr.Attribute](e)
}

// nullRejected lists the columns, and fields of columns, in which a null makes e null.
func nullRejected(e expr.Expr) (columns []expr.Expr) {
	if isAttribute(e) || expr.IsField(e) {
		return []expr.Expr{e}
	}
	if call, ok := e.(*expr.Call); ok && call.Strict {
		for _, arg := range call.Args {
			columns = append(columns, nullRejected(arg)...)
		}
	}
	return columns
}

// knowledge works out, and remembers, the constraints of plans.
type knowledge struct {
	known map[logical.Plan]constraints
	tests subqueryTests
}

func newKnowledge() knowledge { return knowledge{map[logical.Plan]constraints{}, subqueryTests{}} }

func (k knowledge) of(p logical.Plan) constraints {
	c, ok := k.known[p]
	if !ok {
		c = k.derive(p).about(p.Output())
		k.known[p] = c
	}
	return c
}

func (k knowledge) derive(p logical.Plan) constraints {
	switch p := p.(type) {
	case *logical.Filter:
		if needsObjects(p.Condition) {
			return k.of(p.Child)
		}
		return k.of(p.Child).with(expr.Conjuncts(p.Condition)...).completed()
	case *logical.Project:
		return k.of(p.Child).renamed(p.Columns).about(p.Output()).completed()
	case *logical.Aggregate:
		return k.of(p.Child).renamed(p.Columns)
	case *logical.Join:
		switch {
		case p.Type.IsInner() || p.Type == logical.LeftSemi && !p.FromSubquery:
			return k.around(p)
		case p.Uncorrelated && p.Type != logical.Existence:
			return k.of(p.Left).with(k.tests.conditionFor(p))
		case p.Type == logical.FullOuter:
			return nil
		case p.Type == logical.RightOuter:
			return k.of(p.Right)
		}
		return k.of(p.Left)
	case *logical.Union:
		shared := k.of(p.Inputs[0])
		for _, input := range p.Inputs[1:] {
			mapping := byPosition(p.Inputs[0].Output(), input.Output())
			shared = value.Kept(shared, func(e expr.Expr) bool { return k.of(input).has(expr.Substitute(e, mapping)) })
		}
		return shared
	case *logical.Expand, *logical.MapObjects:
		return nil
	}
	if children := p.Children(); len(children) == 1 {
		return k.of(children[0])
	}
	return nil
}

// around is what holds for each pair of rows that a join matches.
func (k knowledge) around(j *logical.Join) constraints {
	return k.of(j.Left).with(k.of(j.Right)...).with(expr.Conjuncts(j.Condition)...).completed()
}

// renamed adds each constraint again in terms of the aliases.
func (c constraints) renamed(columns []expr.Named) constraints {
	for _, column := range columns {
		alias, ok := column.(*expr.Alias)
		if !ok || is[*expr.Literal](alias.Child) {
			continue
		}
		for _, condition := range c {
			renamed := expr.Replace(condition, func(e expr.Expr) expr.Expr {
				if expr.Equal(e, alias.Child) {
					return alias.ToAttribute()
				}
				return nil
			})
			if renamed != condition {
				c = c.with(renamed)
			}
		}
	}
	return c
}

// inferFilters spells out what filters and joins imply, so that it can be checked before a shuffle.
func (o *Optimizer) inferFilters(p logical.Plan) logical.Plan {
	if !conf.ConstraintPropagation.In(o.Conf) {
		return p
	}
	known := newKnowledge()
	return logical.TransformDown(p, func(p logical.Plan) logical.Plan {
		switch p := p.(type) {
		case *logical.Filter:
			_, inferred := value.Split(known.of(p), known.of(p.Child).with(expr.Conjuncts(p.Condition)...).has)
			return known.tests.filter(p.Origin, append(inferred, p.Condition), p.Child)
		case *logical.Join:
			if p.FromSubquery {
				return p
			}
			matched := known.around(p)
			narrowed := func(side logical.Plan, mayDropRows bool) logical.Plan {
				if !mayDropRows {
					return side
				}
				_, inferred := value.Split(matched.about(side.Output()), known.of(side).has)
				return known.tests.filter(logical.Origin{Span: p.Span}, inferred, side)
			}
			return logical.WithChildren(p, narrowed(p.Left, dropsUnmatchedLeft(p.Type)), narrowed(p.Right, !p.Type.KeepsRight()))
		}
		return p
	})
}

func dropsUnmatchedLeft(t logical.JoinType) bool {
	return t.IsInner() || t == logical.LeftSemi || t == logical.RightOuter
}

// inferFromGenerate drops the rows whose column has nothing to explode.
func (o *Optimizer) inferFromGenerate(p logical.Plan) logical.Plan {
	generate, ok := p.(*logical.Generate)
	if !ok || generate.Outer {
		return p
	}
	args := generate.Generator.Children()
	if len(args) != 1 || !is[*expr.Attribute](args[0]) || args[0].Type().Element == nil {
		return p
	}
	length := functions.BuildUnder(expr.SemanticsOf(o.Conf), "size", args...)
	conditions := []expr.Expr{expr.Comparison(length, ">", expr.NewLiteral(int64(0), types.Integer)), expr.IsNotNull(args[0])}
	return logical.WithChildren(p, filter(logical.Origin{Span: p.Place()}, conditions, generate.Child))
}

// pruneFilters drops the conditions that are known to hold, and the input of one that cannot.
func (o *Optimizer) pruneFilters(p logical.Plan) logical.Plan {
	known := newKnowledge()
	return logical.TransformDown(p, func(p logical.Plan) logical.Plan {
		f, ok := p.(*logical.Filter)
		if !ok {
			return p
		}
		if slices.ContainsFunc(expr.Conjuncts(f.Condition), func(e expr.Expr) bool { return isNull(e) || isConstant(e, false) }) {
			return knownEmptiness.Empty(p)
		}
		holding, open := value.Split(expr.Conjuncts(f.Condition), func(e expr.Expr) bool {
			return isConstant(e, true) || conf.ConstraintPropagation.In(o.Conf) && known.of(f.Child).has(e)
		})
		if len(holding) == 0 {
			return p
		}
		return filter(f.Origin, open, f.Child)
	})
}
