package adaptive

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

// readLocally spares the network a shuffle that nothing needs any more: that of either side
// of a join which has become a broadcast. The broadcast side's is all that its stage consists of.
func (l *Loop) readLocally(plan *physical.Node) (*physical.Node, []decision) {
	var decisions []decision
	local := func(n *physical.Node) *physical.Node {
		in, ok := asShuffleInput(n)
		if !ok || in.Sizes == nil || !isNeedless(in) {
			return n
		}
		v := verdict.Off(conf.LocalShuffleReader)
		if conf.LocalShuffleReader.In(l.Conf) {
			shown := &trace.LocalRead{Mappers: in.Sizes.Mappers(), Reducers: len(in.Sizes.Partitions)}
			shown.Reads = byMapper(shown.Mappers, shown.Reducers, len(in.tasks()))
			v = verdict.Yes(trace.ReadByMapper).Count("mappers", shown.Mappers).Count("tasks", len(shown.Reads)).Flip(conf.LocalShuffleReader.Entry, false)
			v.LocalRead, n = shown, in.readAs(shown.Reads, true)
		}
		decisions = append(decisions, decision{v, trace.RuleLocalRead, in.node})
		return n
	}
	plan = local(plan).TransformUp(func(n *physical.Node) *physical.Node {
		join := physical.As[physical.Join](n)
		if join == nil || join.Strategy != trace.BroadcastHashJoin {
			return n
		}
		inputs, streamed := slices.Clone(n.Children), 1-join.Build.Index()
		inputs[streamed] = local(inputs[streamed])
		return n.Over(inputs...)
	})
	return plan, decisions
}

func isNeedless(in shuffleInput) bool {
	shuffle := in.Shuffle()
	return shuffle.To.Scheme != physical.Single &&
		(shuffle.Origin == physical.EnsureRequirements || shuffle.Origin == physical.RebalanceByNone && in.reads == nil)
}
