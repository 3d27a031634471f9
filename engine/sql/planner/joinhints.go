package planner

import (
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

var hintNames = map[trace.JoinStrategy]string{
	trace.BroadcastHashJoin: "BROADCAST", trace.BroadcastNestedLoopJoin: "BROADCAST", trace.SortMergeJoin: "MERGE",
	trace.ShuffledHashJoin: "SHUFFLE_HASH", trace.CartesianProduct: "SHUFFLE_REPLICATE_NL",
}

// override finds a strategy that is taken whatever the sizes.
func (s *selection) override() (option, bool) {
	if _, ok := s.notInKeys(); ok {
		return option{trace.BroadcastHashJoin, right, verdict.Yes(trace.NullAwareAnti)}, true
	}
	for side, input := range s.Children() {
		if stage := physical.StageOf(input); stage != nil && stage.Shuffle() == nil {
			o := option{trace.BroadcastHashJoin, side, verdict.Yes(trace.AlreadyBroadcast).On(trace.Sides[side])}
			if len(physical.As[physical.BroadcastExchange](stage.Exchange()).Keys) == 0 {
				o.strategy = trace.BroadcastNestedLoopJoin
			}
			return o, true
		}
	}

	cartesian := s.hinted(logical.ShuffleReplicateNL, trace.CartesianProduct, left, func(int) bool { return s.cartesian().Fired })
	inOrder := []option{s.hinted(logical.Broadcast, trace.BroadcastNestedLoopJoin, s.preferred(), anySide), cartesian}
	if s.hasKeys() {
		inOrder = []option{
			s.hinted(logical.Broadcast, trace.BroadcastHashJoin, s.smaller(), s.mayBroadcast),
			s.hinted(logical.Merge, trace.SortMergeJoin, left, func(int) bool { return s.sortMerge().Fired }),
			either(trace.ShuffledHashJoin, s.smaller(), s.mayHash, s.hashHinted),
			cartesian,
		}
	}
	for _, o := range inOrder {
		if o.Fired {
			return o, true
		}
	}
	return option{}, false
}

func anySide(int) bool { return true }

func (s *selection) hint(side int) logical.JoinStrategy {
	return [2]logical.JoinStrategy{s.LeftHint, s.RightHint}[side]
}

func (s *selection) hinted(hint logical.JoinStrategy, strategy trace.JoinStrategy, first int, mayBuild func(side int) bool) option {
	return either(strategy, first, mayBuild, func(side int) verdict.V {
		if s.hint(side) != hint {
			return verdict.V{}
		}
		return hintVerdict(verdict.Yes(trace.Hinted), strategy, side)
	})
}

func hintVerdict(v verdict.V, strategy trace.JoinStrategy, side int) verdict.V {
	return v.On(trace.Sides[side]).Text("hint", hintNames[strategy])
}

// hashHinted counts as hinted a measured side that is fit to hash and barred from a broadcast, as Spark does.
func (s *selection) hashHinted(side int) verdict.V {
	if s.hint(side) == logical.ShuffleHash {
		return hintVerdict(verdict.Yes(trace.Hinted), trace.ShuffledHashJoin, side)
	}
	if _, barred := s.mostlyEmpty(side); barred {
		return s.partitionsFit(side)
	}
	return verdict.V{}
}

// passedOver turns a refusal into that of the hint, if a side that cannot be built has asked for the strategy.
func (s *selection) passedOver(o option, hint logical.JoinStrategy, mayBuild func(side int) bool) option {
	for side := range s.sides {
		if !o.Fired && s.hint(side) == hint && !mayBuild(side) {
			flip := o.Verdict.Flip
			o.V = hintVerdict(verdict.No(trace.HintForbidden), o.strategy, side)
			o.Verdict.Flip = flip
		}
	}
	return o
}

// notInKeys recognises NOT IN over one column: an anti join on (a = b) OR isnull(a = b).
func (s *selection) notInKeys() (logical.JoinKeys, bool) {
	if args, ok := expr.Is(s.Condition, "or"); ok && s.Type == logical.LeftAnti && expr.Equal(args[1], expr.IsNull(args[0])) {
		if a, b, ok := s.Across(args[0], "="); ok {
			return logical.JoinKeys{Left: []expr.Expr{logical.Normalized(a)}, Right: []expr.Expr{logical.Normalized(b)}}, true
		}
	}
	return logical.JoinKeys{}, false
}
