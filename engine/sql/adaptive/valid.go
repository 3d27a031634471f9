package adaptive

import (
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

// readRule changes how a stage reads its shuffles. Its decisions are told once the result is known to be valid.
type readRule func(plan *physical.Node) (*physical.Node, []decision)

type decision struct {
	verdict.V
	rule  trace.Rule
	about *physical.Node
}

// isValid reports whether every operator, and the result's reader, gets its rows where it needs them.
func isValid(plan *physical.Node, required physical.Requirement) bool {
	for n := range plan.All() {
		for i, input := range n.Children {
			if need := n.Requirement(i); need.Need != physical.Anywhere && need.Need != physical.Broadcast && !input.Partitioning().Satisfies(need) {
				return false
			}
		}
		if join := physical.As[physical.Join](n); join != nil && join.Shuffles() && !join.Skew && !physical.CoPartitioned(
			[2]physical.Partitioning{n.Children[0].Partitioning(), n.Children[1].Partitioning()},
			[2][]physical.Key{n.Requirement(0).Keys, n.Requirement(1).Keys},
		) {
			return false
		}
	}
	return plan.Partitioning().Satisfies(required)
}

// Requested is the placement that a plan without added exchanges promises, if it ends in a repartition by columns.
func Requested(plan *physical.Node) physical.Requirement {
	for n := plan; ; n = n.Child() {
		switch op := n.Op.(type) {
		case *physical.Project, *physical.Filter:
			continue
		case *physical.Sort:
			if !op.Global {
				continue
			}
		case *physical.ShuffleExchange:
			has := plan.Partitioning()
			if has.Scheme == physical.Hashed && op.Origin == physical.RepartitionByCol {
				return physical.Requirement{Need: physical.Clustered, Keys: has.Keys}
			} else if has.Scheme == physical.Hashed && op.Origin == physical.RepartitionByNum {
				return physical.Requirement{Need: physical.Clustered, Keys: has.Keys, Count: has.Count}
			}
		}
		return physical.Requirement{}
	}
}
