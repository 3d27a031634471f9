package adaptive

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

// rebalance splits each partition of a REBALANCE that is above the advisory size.
func (l *Loop) rebalance(plan *physical.Node) (*physical.Node, []decision) {
	var decisions []decision
	plan = mapInputs(plan, func(in shuffleInput) *physical.Node {
		if origin := in.Shuffle().Origin; origin != physical.RebalanceByCol && origin != physical.RebalanceByNone || in.Sizes == nil {
			return nil
		}
		reads, v := rebalanced(in, l.Conf)
		v = checked(v, l.Conf, func(c *conf.Conf) bool {
			_, v := rebalanced(in, c)
			return v.Fired
		})
		decisions = append(decisions, decision{v, trace.RuleRebalance, in.node})
		if !v.Fired {
			return nil
		}
		return in.readAs(reads, false)
	})
	return plan, decisions
}

func rebalanced(in shuffleInput, c *conf.Conf) (reads []physical.Read, v verdict.V) {
	if !conf.RebalanceSkew.In(c) {
		return nil, verdict.Off(conf.RebalanceSkew)
	}
	target := conf.AdvisoryPartitionSize.In(c)
	side := trace.SkewSide{Sizes: in.Sizes.Partitions, Splittable: true, Median: medianSize(in.Sizes.Partitions), Threshold: target, Target: target}
	cut(&side, in.Sizes, target, conf.RebalanceSmallFactor.In(c))
	reads = slices.Concat(piecesByReducer(side)...)

	shuffles, subject := []*physical.ShuffleSizes{in.Sizes}, side.MostTelling()
	shown := &trace.SkewSplit{Sides: []trace.SkewSide{side}, Before: physical.TaskLoads(shuffles, [][]physical.Read{in.tasks()})}
	size := side.Sizes[subject.Reducer]
	switch block := slices.Max(subject.Blocks); {
	case len(subject.Pieces) > 1:
		shown.After = physical.TaskLoads(shuffles, [][]physical.Read{reads})
		v = verdict.Yes(trace.Rebalanced).Count("reducer", subject.Reducer).Count("pieces", len(subject.Pieces)).Flip(conf.RebalanceSkew.Entry, false)
	case subject.Skewed && isOneBlock(subject):
		v = verdict.No(trace.OneBlock).Size("block", block)
	default:
		v = verdict.No(trace.UnderTarget).Flip(conf.AdvisoryPartitionSize.Entry, max(1, size/2))
	}
	v = v.Size("size", size).Size("target", target).By(conf.AdvisoryPartitionSize.Entry)
	v.Skew = shown
	return reads, v
}
