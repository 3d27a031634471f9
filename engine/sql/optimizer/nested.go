package optimizer

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// aliasFields takes the fields that are used out of their structs before a join, a sort or a shuffle. They travel as
// columns of their own, and the rest of each struct stays behind.
func (o *Optimizer) aliasFields(p logical.Plan) logical.Plan {
	if !conf.NestedPruning.In(o.Conf) || o.Conf.Excludes("ColumnPruning") {
		return p
	}
	chain := []logical.Plan{p}
	switch p := p.(type) {
	case *logical.Aggregate, *logical.Expand:
		return withFieldsBelow(chain)
	case *logical.Project:
		if chain = append(chain, p.Child); is[*logical.Filter](p.Child) {
			chain = append(chain, p.Child.Children()[0])
		}
		switch last := chain[len(chain)-1].(type) {
		case *logical.Generate:
			if len(chain) == 2 {
				return withFieldsBelow(explodingOneField(p, last))
			}
		case *logical.Join, *logical.Sort, *logical.Window, *logical.Limit, *logical.LocalLimit, *logical.Sample,
			*logical.Repartition, *logical.RepartitionByExpression, *logical.Rebalance:
			return withFieldsBelow(chain)
		}
	}
	return p
}

// usesOf lists the columns that are read whole, and the fields that are read of the others.
func usesOf(expressions ...expr.Expr) (uses []expr.Expr) {
	for _, e := range expressions {
		expr.Replace(e, func(e expr.Expr) expr.Expr {
			if !isAttribute(e) && !expr.IsField(e) {
				return nil
			}
			if !slices.ContainsFunc(uses, expr.EqualTo(e)) {
				uses = append(uses, e)
			}
			return e
		})
	}
	// A field comes along with any that holds it.
	return value.Kept(uses, func(use expr.Expr) bool {
		return !expr.Any(func(whole expr.Expr) bool { return slices.ContainsFunc(uses, expr.EqualTo(whole)) }, use.Children()...)
	})
}

// fieldsOf returns the uses of a column, if they are fields that leave some of it unread.
func fieldsOf(column *expr.Attribute, uses []expr.Expr) []expr.Expr {
	own := value.Kept(uses, func(use expr.Expr) bool { return expr.References(use)[0].ID == column.ID })
	if value.Sum(own, func(field expr.Expr) int { return field.Type().Leaves() }) >= column.DataType.Leaves() {
		return nil
	}
	return own
}

// withFieldsBelow rewrites some operators, each the input of the one before, to read fields from a new projection below the last.
func withFieldsBelow(chain []logical.Plan) logical.Plan {
	var read, fields, columns []expr.Expr
	for _, p := range chain {
		read = append(read, logical.Expressions(p)...)
	}
	last := chain[len(chain)-1]
	p := last
	if expr.Any(expr.IsField, read...) {
		uses := usesOf(read...)
		p = logical.MapChildren(last, func(input logical.Plan) logical.Plan {
			var kept []expr.Named
			before := len(fields)
			for _, column := range input.Output() {
				own := fieldsOf(column, uses)
				if own == nil {
					kept = append(kept, column)
				}
				for _, field := range own {
					_, name, _ := expr.FieldOf(field)
					alias := expr.NewAlias(field, "_extract_"+name)
					kept, fields, columns = append(kept, alias), append(fields, field), append(columns, alias.ToAttribute())
				}
			}
			if len(fields) == before {
				return input
			}
			return project(last, kept, input)
		})
	}
	if fields == nil {
		return chain[0]
	}
	for i, operator := range slices.Backward(chain) {
		if i < len(chain)-1 {
			p = logical.WithChildren(operator, p)
		}
		p = replaceEach(p, func(e expr.Expr) expr.Expr {
			if at := slices.IndexFunc(fields, expr.EqualTo(e)); at >= 0 {
				return columns[at]
			}
			return nil
		})
	}
	return p
}

// explodingOneField explodes just one field of an array's structs, if the projection above reads no other.
func explodingOneField(p *logical.Project, generate *logical.Generate) []logical.Plan {
	call, element := generate.Generator.(*expr.Call), generate.Generated[len(generate.Generated)-1]
	used := fieldsOf(element, usesOf(expr.List(p.Columns)...))
	if len(used) != 1 || call.Name != "explode" && call.Name != "explode_outer" || call.Args[0].Type().Kind != types.ArrayKind || element.DataType.Kind != types.StructKind {
		return []logical.Plan{p, generate}
	}
	first := used[0]
	for !isAttribute(first.Children()[0]) {
		first = first.Children()[0]
	}
	narrowed, field := *generate, expr.NewAttribute(element.Name, first.Type(), true)
	narrowed.Generator, narrowed.Generated = functions.Build(call.Name, functions.Build("getitem", call.Args[0], first.Children()[1])), []*expr.Attribute{field}
	above := replaceEach(logical.WithChildren(p, &narrowed), func(e expr.Expr) expr.Expr {
		if expr.Equal(e, first) {
			return field
		}
		return nil
	})
	return []logical.Plan{above, &narrowed}
}
