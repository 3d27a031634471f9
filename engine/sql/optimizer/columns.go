package optimizer

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/value"
)

// columnSet is the columns that something reads.
type columnSet map[expr.ID]bool

func readBy(operators ...logical.Plan) columnSet {
	read := columnSet{}
	for _, p := range operators {
		for column := range expr.Find[*expr.Attribute](logical.Expressions(p)...) {
			read[column.ID] = true
		}
	}
	return read
}

func keep[T expr.Named](columns []T, read columnSet) []T {
	return value.Kept(columns, func(column T) bool { return read[column.ToAttribute().ID] })
}

func pick[T any](items []T, places []int) []T {
	return value.Mapped(places, func(place int) T { return items[place] })
}

func (s columnSet) placesIn(columns []*expr.Attribute) (places []int) {
	for i, column := range columns {
		if s[column.ID] {
			places = append(places, i)
		}
	}
	return places
}

// narrow projects away the columns that are not read.
func (s columnSet) narrow(cause logical.Plan) func(logical.Plan) logical.Plan {
	return func(input logical.Plan) logical.Plan {
		if columns := input.Output(); len(keep(columns, s)) < len(columns) {
			return project(cause, expr.AsNamed(keep(columns, s)), input)
		}
		return input
	}
}

// pruneColumns drops each column as soon as nothing above reads it. A shuffle then carries fewer bytes, and a scan of
// Parquet skips the column on disk.
func pruneColumns(p logical.Plan) logical.Plan {
	return logical.TransformDown(p, func(p logical.Plan) logical.Plan {
		switch p := p.(type) {
		case *logical.Project:
			if pruned := pruneUnder(p); pruned != p.Child {
				return logical.WithChildren(p, pruned)
			}
		case *logical.Aggregate, *logical.Expand, *logical.MapObjects:
			return logical.MapChildren(p, readBy(p).narrow(p))
		case *logical.Join:
			if p.Type.OnlyTests() {
				return logical.WithChildren(p, p.Left, readBy(p).narrow(p)(p.Right))
			}
		}
		return p
	})
}

// pruneUnder returns a projection's input, without the work that only serves columns it drops.
func pruneUnder(p *logical.Project) logical.Plan {
	read := readBy(p)
	switch child := p.Child.(type) {
	case *logical.Project:
		return &logical.Project{Unary: child.Unary, Columns: keep(child.Columns, read)}
	case *logical.Aggregate:
		return &logical.Aggregate{Unary: child.Unary, Keys: child.Keys, Columns: keep(child.Columns, read)}
	case *logical.Expand:
		places, pruned := read.placesIn(child.Columns), *child
		pruned.Columns = pick(child.Columns, places)
		pruned.Projections = value.Mapped(child.Projections, func(projection []expr.Expr) []expr.Expr { return pick(projection, places) })
		return &pruned
	case *logical.Union:
		places := read.placesIn(child.Output())
		if len(places) == len(child.Output()) {
			return child
		}
		return logical.MapChildren(child, func(input logical.Plan) logical.Plan {
			return project(p, expr.AsNamed(pick(input.Output(), places)), input)
		})
	case *logical.Generate:
		pruned := *logical.MapChildren(child, readBy(p, child).narrow(p)).(*logical.Generate)
		_, pruned.Dropped = value.Split(pruned.Child.Output(), func(column *expr.Attribute) bool { return read[column.ID] })
		return &pruned
	case *logical.Window:
		pruned := *child
		pruned.Columns = keep(child.Columns, read)
		return logical.MapChildren(&pruned, readBy(p, &pruned).narrow(p))
	case *logical.Filter:
		// A projection just below a filter would swap places with it for ever, so it goes one further down.
		needed := project(p, expr.AsNamed(keep(child.Output(), readBy(p, child))), child.Child).(*logical.Project)
		return logical.WithChildren(child, pruneUnder(needed))
	}
	return logical.MapChildren(p.Child, readBy(p, p.Child).narrow(p))
}

// collapseProject merges a projection into the one below, unless that would repeat real work. Every withColumn adds
// one, and each would copy the row.
func collapseProject(p logical.Plan) logical.Plan {
	upper, ok := p.(*logical.Project)
	if !ok {
		return p
	}
	inlined := func(lower []expr.Named) ([]expr.Named, bool) {
		definitions, uses := stats.Definitions(lower), map[expr.ID]int{}
		for column := range expr.Find[*expr.Attribute](expr.List(upper.Columns)...) {
			uses[column.ID]++
			if definition := definitions[column.ID]; definition != nil &&
				(!expr.Deterministic(definition) || uses[column.ID] > 1 && !isAttribute(definition) && !isLiteral(definition)) {
				return nil, false
			}
		}
		columns := make([]expr.Named, len(upper.Columns))
		for i, column := range upper.Columns {
			if own, ok := column.(*expr.Attribute); ok && definitions[own.ID] != nil {
				columns[i] = own.DefinedAs(definitions[own.ID])
			} else {
				columns[i] = expr.Substitute(column, definitions).(expr.Named)
			}
		}
		return columns, true
	}
	switch lower := upper.Child.(type) {
	case *logical.Project:
		if columns, ok := inlined(lower.Columns); ok {
			origin := upper.Origin
			if len(stats.Definitions(upper.Columns)) == 0 && len(stats.Definitions(lower.Columns)) > 0 {
				origin = lower.Origin
			}
			return &logical.Project{Unary: origin.Over(lower.Child), Columns: columns}
		}
	case *logical.Repartition, *logical.Sample:
		// A projection that only renames can go through to the one below.
		if below, ok := lower.Children()[0].(*logical.Project); ok && expr.EqualLists(value.Mapped(expr.List(upper.Columns), expr.Unalias), below.Output()) && !slices.ContainsFunc(upper.Columns, isColumn) {
			return logical.WithChildren(lower, collapseProject(logical.WithChildren(upper, below)))
		}
	case *logical.Aggregate:
		if columns, ok := inlined(lower.Columns); ok && !callsPython(expr.List(upper.Columns)...) && deterministic(upper) && !isMerged(upper) {
			return &logical.Aggregate{Unary: lower.Unary, Keys: lower.Keys, Columns: columns}
		}
	}
	return p
}

// pushProjectionThroughUnion projects each input instead, where pruning can go on down to its scan.
func pushProjectionThroughUnion(p logical.Plan) logical.Plan {
	projection, ok := p.(*logical.Project)
	if !ok || !is[*logical.Union](projection.Child) || !deterministic(p) {
		return p
	}
	inputs := slices.Clone(projection.Child.Children())
	first := inputs[0].Output()
	for i, input := range inputs {
		columns := slices.Clone(projection.Columns)
		for c, column := range columns {
			if i == 0 {
				break
			}
			spelled := expr.Substitute(expr.Unalias(column), byPosition(first, input.Output()))
			if isColumn(column) {
				columns[c] = spelled.(expr.Named)
			} else {
				columns[c] = expr.NewAlias(spelled, column.ToAttribute().Name)
			}
		}
		inputs[i] = &logical.Project{Unary: projection.Over(input), Columns: columns}
	}
	return logical.WithChildren(projection.Child, inputs...)
}

// combineUnions makes one union of a chain, so that a loop of unions does not give a plan as deep as the loop is long.
func combineUnions(p logical.Plan) logical.Plan {
	if !is[*logical.Union](p) {
		return p
	}
	var inputs []logical.Plan
	for _, input := range p.Children() {
		if is[*logical.Union](input) {
			inputs = append(inputs, input.Children()...)
		} else {
			inputs = append(inputs, input)
		}
	}
	return logical.WithChildren(p, inputs...)
}

func removeNoop(p logical.Plan) logical.Plan {
	switch p := p.(type) {
	case *logical.Project:
		if expr.EqualLists(p.Columns, p.Child.Output()) {
			return p.Child
		}
	case *logical.Window:
		if len(p.Columns) == 0 {
			return p.Child
		}
	case *logical.Offset:
		if p.Count == 0 {
			return p.Child
		}
	}
	return p
}
