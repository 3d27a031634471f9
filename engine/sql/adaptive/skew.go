package adaptive

import (
	"math"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/planner"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// splitSkewedJoins shares each very large partition of a shuffled join among several tasks, since a stage lasts as
// long as its slowest task. The join's rows are then no longer placed by key. If an operator above relies on that,
// nothing is split, unless the settings accept another shuffle.
func (l *Loop) splitSkewedJoins(plan *physical.Node, pl *planner.Planner, log verdict.Log) *physical.Node {
	split, verdicts := withSkewSplit(plan, l.Conf)
	valid, forced := split == plan || isValid(split, l.Required), conf.ForceSkewJoin.In(l.Conf)
	for i, v := range verdicts {
		if v.Fired && !valid && !forced {
			v.Fired, v.Reason, v.Verdict.Flip = false, trace.CostsAShuffle, nil
			v.Facts = slices.DeleteFunc(v.Facts, func(fact trace.Fact) bool { return fact.Name == "key" })
			log(v.By(conf.ForceSkewJoin.Entry).Flip(conf.ForceSkewJoin.Entry, true))
			continue
		}
		log(l.checkedSkew(plan, i, v))
	}
	switch {
	case valid:
		return split
	case forced:
		return l.withRequired(pl.EnsureRequirements(split))
	}
	return plan
}

// checkedSkew tries the settings that a verdict offers. If the split would then cost a shuffle, it offers to force that too.
func (l *Loop) checkedSkew(plan *physical.Node, index int, v verdict.V) verdict.V {
	needsForce := false
	v = checked(v, l.Conf, func(c *conf.Conf) bool {
		split, verdicts := withSkewSplit(plan, c)
		needsForce = split != plan && !conf.ForceSkewJoin.In(c) && !isValid(split, l.Required)
		return verdicts[index].Fired
	})
	if needsForce && !v.Fired && len(v.Verdict.Flip) > 0 {
		return v.Flip(conf.ForceSkewJoin.Entry, true)
	}
	return v
}

// withRequired shuffles the result again if it has lost the placement that the program asked for.
func (l *Loop) withRequired(plan *physical.Node) *physical.Node {
	if plan.Partitioning().Satisfies(l.Required) {
		return plan
	}
	exchange := &physical.ShuffleExchange{To: physical.Partitioning{Scheme: physical.Hashed, Keys: l.Required.Keys, Count: l.Required.Count}, Origin: physical.RepartitionByNum}
	if l.Required.Count == 0 {
		exchange.To.Count, exchange.Origin = conf.ShufflePartitions.In(l.Conf), physical.RepartitionByCol
	}
	return plan.Under(exchange, "required", plan.Span)
}

// withSkewSplit gives a verdict on each join whose inputs have been measured.
func withSkewSplit(plan *physical.Node, c *conf.Conf) (split *physical.Node, verdicts []verdict.V) {
	split = plan.TransformUp(func(n *physical.Node) *physical.Node {
		join := physical.As[physical.Join](n)
		if join == nil || !isSettled(n) {
			return n
		}
		n, v := splitJoin(n, join, c)
		verdicts = append(verdicts, v.Of(trace.RuleSkewJoin, n.ID, n.Span))
		return n
	})
	return split, verdicts
}

func splitJoin(n *physical.Node, join *physical.Join, c *conf.Conf) (*physical.Node, verdict.V) {
	if !join.Shuffles() {
		return n, verdict.No(trace.NotShuffledJoin).Text("strategy", join.Name())
	}
	shown, shuffles := &trace.SkewSplit{}, []*physical.ShuffleSizes(nil)
	for i, input := range n.Children {
		if join.Strategy == trace.SortMergeJoin && physical.As[physical.Sort](input) != nil {
			input = input.Child()
		}
		in, ok := asShuffleInput(input)
		if !ok || in.Sizes == nil || in.Shuffle().Origin != physical.EnsureRequirements {
			return n, verdict.No(trace.InputNotShuffle).On(trace.Sides[i])
		}
		shown.Sides, shuffles = append(shown.Sides, skewOf(in, maySplit(join.Type, i), c)), append(shuffles, in.Sizes)
	}
	whole := physical.EachReducer(len(shown.Sides[0].Sizes))
	shown.Before = physical.TaskLoads(shuffles, [][]physical.Read{whole, whole})
	v := skewVerdict(shown, join)
	if !conf.SkewJoin.In(c) && v.Reason != trace.SideUnsplittable && v.Reason != trace.OneBlock {
		return n, verdict.Off(conf.SkewJoin)
	}
	v.Skew = shown
	if !v.Fired {
		return n, v
	}

	reads := pairPieces(piecesByReducer(shown.Sides[0]), piecesByReducer(shown.Sides[1]))
	shown.After = physical.TaskLoads(shuffles, reads)
	skewed, inputs := *join, slices.Clone(n.Children)
	skewed.Skew = true
	for i := range inputs {
		inputs[i] = mapInputs(inputs[i], func(in shuffleInput) *physical.Node { return in.readAs(reads[i], false) })
	}
	return n.With(&skewed).Over(inputs...), v
}

// maySplit is false where the other side, which is copied to each piece, has rows that come out for lack of a partner.
func maySplit(t logical.JoinType, side int) bool {
	if side == 0 {
		return !t.KeepsRight() && t != logical.Existence
	}
	return t.IsInner() || t == logical.RightOuter
}

func skewOf(in shuffleInput, splittable bool, c *conf.Conf) trace.SkewSide {
	side := trace.SkewSide{
		Sizes: in.Sizes.Partitions, Splittable: splittable, Median: medianSize(in.Sizes.Partitions),
		Factor: conf.SkewFactor.In(c), Threshold: conf.SkewThreshold.In(c), Target: conf.AdvisoryPartitionSize.In(c),
	}
	side.FactorLimit = int64(min(float64(side.Median)*side.Factor, math.MaxInt64/2))
	limit := max(side.Threshold, side.FactorLimit)
	if ordinary := slices.DeleteFunc(slices.Clone(side.Sizes), func(size int64) bool { return size > limit }); len(ordinary) > 0 {
		side.Target = max(side.Target, value.Total(ordinary)/int64(len(ordinary)))
	}
	cut(&side, in.Sizes, limit, smallPieceFactor)
	return side
}

// pairPieces gives every piece of a left reducer a task with every piece of the right one.
func pairPieces(left, right [][]physical.Read) [][]physical.Read {
	reads := make([][]physical.Read, 2)
	for reducer := range left {
		for _, a := range left[reducer] {
			for _, b := range right[reducer] {
				reads[0], reads[1] = append(reads[0], a), append(reads[1], b)
			}
		}
	}
	return reads
}
