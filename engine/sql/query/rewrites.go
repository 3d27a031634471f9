package query

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/optimizer"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// maxRewrites bounds the plans that one query adds to the trace. Later rewrites are told as one.
const maxRewrites = 24

// Describe describes a logical operator without its id and its inputs.
func Describe(p logical.Plan) *trace.PlanNode {
	_, detail, _ := strings.Cut(p.String(), " ")
	op := reflect.TypeOf(p).Elem().Name()
	if named, ok := p.(interface{ Name() string }); ok {
		op = named.Name()
	}
	return &trace.PlanNode{Op: op, Span: p.Place(), Detail: detail, Columns: value.Mapped(p.Output(), func(column *expr.Attribute) string { return column.Name })}
}

// describeLogical describes a numbered plan, with estimates if it is given an estimator.
func describeLogical(p logical.Plan, estimator *stats.Estimator) *trace.PlanNode {
	node := Describe(p)
	node.ID = p.Source().NodeID()
	if estimator != nil {
		node.Estimate = new(estimator.Of(p).Estimate)
	}
	node.Children = value.Mapped(p.Children(), func(child logical.Plan) *trace.PlanNode { return describeLogical(child, estimator) })
	if alias, ok := p.(*logical.SubqueryAlias); ok && alias.IsTable {
		leaf := node
		for len(leaf.Children) == 1 {
			leaf = leaf.Children[0]
		}
		if len(leaf.Children) == 0 {
			leaf.Table = cmp.Or(leaf.Table, alias.Name)
		}
	}
	return node
}

// describeRewrites says what each of the optimizer's steps moved, starting from the numbered plan.
func describeRewrites(numbered logical.Plan, steps []optimizer.Step) []trace.Rewrite {
	if len(steps) > maxRewrites {
		rules := value.Distinct(value.Mapped(steps[maxRewrites-1:], func(step optimizer.Step) string { return step.Rule }))
		rest := optimizer.Step{Rule: strings.Join(rules, ", "), Plan: steps[len(steps)-1].Plan}
		steps = append(slices.Clip(steps[:maxRewrites-1]), rest)
	}
	var rewrites []trace.Rewrite
	before := describeLogical(numbered, nil)
	for _, step := range steps {
		rewrite := comparePlans(before, describeLogical(step.Plan, nil))
		rewrite.Rule = step.Rule
		if len(rewrite.Changed)+len(rewrite.Removed) > 0 {
			rewrites = append(rewrites, rewrite)
		}
		before = rewrite.Plan
	}
	return rewrites
}

func comparePlans(before, after *trace.PlanNode) trace.Rewrite {
	rewrite, old, now := trace.Rewrite{Plan: after}, placesIn(before), placesIn(after)
	after.Walk(func(n *trace.PlanNode) {
		was, existed := old[n.ID]
		// Rules move operators down, so one has moved if an input of it is no longer below it.
		moved := existed && slices.ContainsFunc(was.Children, func(input *trace.PlanNode) bool {
			place, survives := now[input.ID]
			return survives && (place.first < now[n.ID].first || place.first > now[n.ID].last)
		})
		if !existed || moved || was.Op != n.Op || was.Detail != n.Detail {
			rewrite.Changed = append(rewrite.Changed, n.ID)
		}
	})
	before.Walk(func(n *trace.PlanNode) {
		if _, survives := now[n.ID]; !survives {
			rewrite.Removed = append(rewrite.Removed, n.ID)
		}
	})
	return rewrite
}

// place is a node with the positions, parents first, of itself and of the last node below it.
type place struct {
	*trace.PlanNode
	first, last int
}

func placesIn(plan *trace.PlanNode) map[string]place {
	places, next := map[string]place{}, 0
	var visit func(*trace.PlanNode)
	visit = func(n *trace.PlanNode) {
		first := next
		next++
		for _, child := range n.Children {
			visit(child)
		}
		places[n.ID] = place{n, first, next - 1}
	}
	visit(plan)
	return places
}
