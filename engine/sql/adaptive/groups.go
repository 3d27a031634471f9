package adaptive

import (
	"slices"

	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

// group is shuffles whose partition i meet in one task, so that they must keep the same boundaries.
type group struct {
	inputs []shuffleInput
	// explodes is set below a join that tries every pair, where a small input is already much work.
	explodes bool
	// mixed is set if the task also reads something that is no exchange.
	mixed bool
}

// groupsOf finds the groups among a stage's inputs.
func groupsOf(n *physical.Node, explodes bool) (groups []group) {
	if in, ok := asShuffleInput(n); ok {
		return []group{{inputs: []shuffleInput{in}, explodes: explodes}}
	}
	if join := physical.As[physical.Join](n); join == nil || !join.Shuffles() {
		for _, child := range n.Children {
			groups = append(groups, groupsOf(child, explodes || triesEveryPair(n))...)
		}
		return groups
	}
	g := group{explodes: explodes}
	for below := range n.All() {
		g.explodes = g.explodes || triesEveryPair(below)
		g.mixed = g.mixed || len(below.Children) == 0 && physical.As[physical.Stage](below) == nil
	}
	mapInputs(n, func(in shuffleInput) *physical.Node {
		g.inputs = append(g.inputs, in)
		return nil
	})
	if len(g.inputs) == 0 {
		return nil
	}
	return []group{g}
}

func triesEveryPair(n *physical.Node) bool {
	join := physical.As[physical.Join](n)
	return join != nil && (join.Strategy == trace.CartesianProduct || join.Strategy == trace.BroadcastNestedLoopJoin)
}

// refusal says why a group may not be coalesced, whatever its sizes, and which shuffle that is about.
func (g group) refusal() (v verdict.V, about *physical.Node, refused bool) {
	for _, in := range g.inputs {
		if shuffle := in.Shuffle(); shuffle.Origin == physical.RepartitionByNum {
			return verdict.No(trace.CountGiven).Count("reducers", shuffle.To.Count), in.node, true
		} else if shuffle.To.Scheme == physical.Single {
			return verdict.No(trace.OneReducer), in.node, true
		}
	}
	written := g.written()
	unlike := slices.ContainsFunc(written, func(in shuffleInput) bool {
		return len(in.Sizes.Partitions) != len(written[0].Sizes.Partitions)
	})
	// Shuffles that are split for skew have tasks that the others would lack.
	partlySplit := slices.ContainsFunc(g.inputs, func(in shuffleInput) bool { return len(in.reads) != len(g.inputs[0].reads) })
	return verdict.No(trace.PartnerIneligible), g.inputs[0].node, g.mixed || unlike || partlySplit
}

// written leaves out the shuffles that had no mappers.
func (g group) written() []shuffleInput {
	return slices.DeleteFunc(slices.Clone(g.inputs), func(in shuffleInput) bool { return in.Sizes == nil })
}

// sizes is each reducer's size, summed over the group.
func (g group) sizes() (sizes []int64) {
	for _, in := range g.written() {
		if sizes == nil {
			sizes = make([]int64, len(in.Sizes.Partitions))
		}
		for reducer, size := range in.Sizes.Partitions {
			sizes[reducer] += size
		}
	}
	return sizes
}
