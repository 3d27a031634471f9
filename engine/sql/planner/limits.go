package planner

import (
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
)

// cut is a limit, an offset, or one right above the other.
type cut struct {
	physical.Bounds
	input logical.Plan
}

func cutOf(p logical.Plan) (cut, bool) {
	switch p := p.(type) {
	case *logical.Limit:
		if offset, ok := p.Child.(*logical.Offset); ok {
			return cut{physical.Bounds{Limit: offset.Count + p.Count, Offset: offset.Count}, offset.Child}, true
		}
		return cut{physical.Bounds{Limit: p.Count}, p.Child}, true
	case *logical.Offset:
		if limit, ok := p.Child.(*logical.Limit); ok {
			return cut{physical.Bounds{Limit: limit.Count, Offset: min(p.Count, limit.Count)}, limit.Child}, true
		}
		return cut{physical.Bounds{Limit: physical.Unlimited, Offset: p.Count}, p.Child}, true
	}
	return cut{}, false
}

// limit avoids moving rows that will be cut anyway. Over a sort, each task keeps only its best rows. At the root, the
// driver fetches partitions until it has enough. Elsewhere the rows meet in one partition, the only place where they
// can be counted.
func (pl *Planner) limit(p logical.Plan, c cut, toDriver bool) *physical.Node {
	whole := c.input
	if local, ok := whole.(*logical.LocalLimit); ok && local.Count == c.Limit {
		whole = local.Child
	}
	sorted, columns := whole, expr.AsNamed(whole.Output())
	if project, ok := whole.(*logical.Project); ok {
		sorted, columns = project.Child, project.Columns
	}
	if sort, ok := sorted.(*logical.Sort); ok && sort.Global && c.Limit != physical.Unlimited {
		return pl.node(p, &physical.TakeOrderedAndProject{Bounds: c.Bounds, Order: sort.Order, Columns: columns}, pl.PlanInput(sort.Child))
	}
	if toDriver {
		return pl.node(p, &physical.CollectLimit{Bounds: c.Bounds}, pl.PlanInput(whole))
	}
	return pl.node(p, &physical.GlobalLimit{Bounds: c.Bounds}, pl.PlanInput(c.input))
}
