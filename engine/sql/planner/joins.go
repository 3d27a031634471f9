package planner

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// The inputs of a join.
const (
	left = iota
	right
)

// selection is the choice of one join's algorithm.
type selection struct {
	*Planner
	*logical.Join
	keys  logical.JoinKeys
	sides [2]stats.Stats
}

// option is one strategy's verdict on a join. If that has Fired, build is the side to hold in memory.
type option struct {
	strategy trace.JoinStrategy
	build    int
	verdict.V
}

func (pl *Planner) selection(j *logical.Join) *selection {
	return &selection{pl, j, j.Keys(), [2]stats.Stats{pl.estimator.Of(j.Left), pl.estimator.Of(j.Right)}}
}

func (pl *Planner) join(j *logical.Join) *physical.Node {
	inputs, s := pl.inputs(j), pl.selection(j)
	chosen, options := s.choose()
	op := &physical.Join{Strategy: chosen.strategy, Type: j.Type, Keys: s.keys, Equi: s.hasKeys()}
	if chosen.strategy != trace.SortMergeJoin && chosen.strategy != trace.CartesianProduct {
		op.Build = trace.Sides[chosen.build]
	}
	if chosen.strategy == trace.CartesianProduct || chosen.strategy == trace.BroadcastNestedLoopJoin {
		op.Keys = logical.JoinKeys{Rest: j.Condition}
	} else if keys, ok := s.notInKeys(); ok {
		op.Keys, op.NullAware = keys, true
	}
	s.report(op, chosen, options)
	return pl.node(j, op, inputs...)
}

// choose takes the first strategy that applies, unless something overrides the order. The order is by cost: a
// broadcast shuffles neither side, a hash join shuffles both but sorts neither, and a sort-merge join is slower but
// can spill, so it works at any size.
func (s *selection) choose() (chosen option, options []option) {
	options = []option{s.broadcastHash(), s.shuffledHash(), s.sortMerge(), s.cartesian(), s.lastResort(s.smaller())}
	if !s.hasKeys() {
		options[3], options[4] = s.nestedLoop(), options[3]
	}
	chosen, overridden := s.override()
	first := 0
	if !overridden {
		first = slices.IndexFunc(options, func(o option) bool { return o.Fired })
		chosen = options[first]
	}
	for i, o := range options {
		switch {
		case o.strategy == chosen.strategy:
			options[i] = chosen
		case i < first || o.Reason == trace.TypeForbids || o.Reason == trace.NoEquality || o.Reason == trace.HintForbidden:
		case chosen.Reason == trace.Hinted:
			options[i].V = verdict.No(trace.OtherHinted).Text("hint", hintNames[chosen.strategy])
		default:
			options[i].V = verdict.No(trace.OtherChosen).Text("chosen", string(chosen.strategy))
			options[i].Verdict.Flip = chosen.Verdict.Flip
		}
	}
	return chosen, options
}

func (s *selection) hasKeys() bool { return len(s.keys.Left) > 0 }

func (s *selection) sortMerge() option {
	o := option{strategy: trace.SortMergeJoin, V: verdict.Yes(trace.KeysSortable)}
	if !s.hasKeys() {
		o.V = verdict.No(trace.NoEquality)
	} else if slices.ContainsFunc(s.keys.Left, func(key expr.Expr) bool { return !key.Type().Orderable() }) {
		o.V = verdict.No(trace.KeysUnsortable)
	}
	return o
}

func (s *selection) cartesian() option {
	if !s.Type.IsInner() {
		return option{strategy: trace.CartesianProduct, V: verdict.No(trace.TypeForbids)}
	}
	return option{strategy: trace.CartesianProduct, V: verdict.Yes(trace.NothingElseApplies)}
}

// lastResort broadcasts a side however large it is. With no keys to shuffle by, every row must meet the whole of the
// other side.
func (s *selection) lastResort(build int) option {
	return option{trace.BroadcastNestedLoopJoin, build, verdict.Yes(trace.NothingElseApplies)}
}

// smaller gives a tie to the right.
func (s *selection) smaller() int {
	if s.sides[right].Bytes <= s.sides[left].Bytes {
		return right
	}
	return left
}

// preferred is the side that a nested loop would rather build: one whose unmatched rows it need not report.
func (s *selection) preferred() int {
	switch {
	case s.Type.IsInner() || s.Type == logical.FullOuter:
		return s.smaller()
	case s.Type == logical.RightOuter:
		return left
	}
	return right
}

// either tries a strategy on the side to try first, and then on the other. A refusal is that of the first side that may be built at all.
func either(strategy trace.JoinStrategy, first int, mayBuild func(side int) bool, try func(side int) verdict.V) option {
	refusal := option{strategy: strategy, V: verdict.No(trace.TypeForbids)}
	for _, side := range []int{first, 1 - first} {
		if !mayBuild(side) {
			continue
		}
		if o := (option{strategy, side, try(side)}); o.Fired {
			return o
		} else if refusal.Reason == trace.TypeForbids {
			refusal = o
		}
	}
	return refusal
}

func (s *selection) report(op *physical.Join, chosen option, options []option) {
	complete := func(o option) verdict.V {
		if !s.flips(o) {
			o.Verdict.Flip = nil
		}
		return o.Text("strategy", string(o.strategy)).Text("type", string(s.Type)).Of(trace.RuleJoinSelection, s.NodeID(), s.Span)
	}
	v := complete(chosen)
	v.Selection = &trace.JoinSelection{
		Chosen: op.Strategy, Build: op.Build,
		Left: s.sides[left].Estimate, LeftMeasured: s.sides[left].Measured,
		Right: s.sides[right].Estimate, RightMeasured: s.sides[right].Measured,
	}
	v.Selection.Options = value.Mapped(options, func(o option) trace.JoinOption {
		return trace.JoinOption{Strategy: o.strategy, Verdict: complete(o).Verdict}
	})
	s.log(v)
}

// flips chooses again under the settings that a verdict offers, to see whether they do what it says.
func (s *selection) flips(o option) bool {
	trial := *s.Planner
	if trial.conf = o.Flipped(s.conf); trial.conf == nil {
		return false
	}
	if slices.ContainsFunc(o.Verdict.Flip, func(setting trace.Setting) bool { return setting.Key == conf.DefaultSizeInBytes.Name }) {
		trial.estimator = stats.NewEstimator(trial.conf)
	}
	chosen, _ := trial.selection(s.Join).choose()
	return (chosen.strategy == o.strategy) != o.Fired
}
