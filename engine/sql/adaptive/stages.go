package adaptive

import (
	"cmp"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

// createStages turns each exchange whose inputs have all run into a query stage. It reports whether nothing is left to
// wait for. An exchange is the place to pause: all its rows are written out anyway, so measuring them is free.
func (l *Loop) createStages() (finished bool) {
	var created []*physical.Node
	var visit func(n *physical.Node) (*physical.Node, bool)
	visit = func(n *physical.Node) (*physical.Node, bool) {
		ready := !l.awaitsKeys(n)
		n = n.MapChildren(func(child *physical.Node) *physical.Node {
			child, done := visit(child)
			ready = ready && done
			return child
		})
		if n.IsExchange() && ready {
			n = l.newStage(n)
			created = append(created, n)
		}
		if outcome(n) != nil && !isDone(n) && !slices.ContainsFunc(l.waiting, func(other *physical.Node) bool { return outcome(other) == outcome(n) }) {
			l.waiting = append(l.waiting, n)
		}
		return n, ready && isDone(n)
	}
	l.Plan, finished = visit(l.Plan)
	for _, stage := range created {
		l.Host.StageCreated(stage)
	}
	return finished
}

func (l *Loop) newStage(exchange *physical.Node) *physical.Node {
	stage := &physical.Stage{Number: l.Stages, Fingerprint: exchange.Fingerprint(), Result: &physical.Result{}}
	l.Stages++
	if same := l.Known[stage.Fingerprint]; same != nil && conf.ExchangeReuse.In(l.Conf) {
		stage.Plan, stage.Result = reusing(exchange, same.Plan), same.Result
	} else {
		stage.Plan = exchange.Over(l.fix(exchange.Child(), false))
		l.Known[stage.Fingerprint] = stage
	}
	n := exchange.With(stage).Over()
	// An exchange that the planner added has no logical operator, so its stage stands for its input's.
	for below := range exchange.All() {
		n.Link = cmp.Or(n.Link, below.Link)
	}
	return n
}

// fix settles how a stage will read its inputs. A way of reading that would
// leave some operator's rows in the wrong place is not taken.
func (l *Loop) fix(plan *physical.Node, last bool) *physical.Node {
	plan = SettlePruning(plan, l.Plan, l.Conf, l.Host.Decided)
	if last && l.KeepsLastStage {
		return plan
	}
	required := physical.Requirement{}
	if last {
		required = l.Required
	}
	for _, rule := range []readRule{l.rebalance, l.coalesce, l.readLocally} {
		changed, decisions := rule(plan)
		valid := changed == plan || isValid(changed, required)
		for _, d := range decisions {
			if d.Fired && !valid {
				d.V = verdict.No(trace.PlacementNeeded)
			}
			l.tell(d.V, d.rule, d.about)
		}
		if valid {
			plan = changed
		}
	}
	return plan
}

// shuffleInput is a finished shuffle, as a stage reads it.
type shuffleInput struct {
	*physical.Stage
	// node is the stage's. reads is nil while there is a task for each reducer.
	node  *physical.Node
	reads []physical.Read
}

// asShuffleInput recognises a shuffle stage, or an AQEShuffleRead of one.
func asShuffleInput(n *physical.Node) (in shuffleInput, ok bool) {
	if read := physical.As[physical.AQEShuffleRead](n); read != nil {
		in.reads, n = read.Reads, n.Child()
	}
	in.node, in.Stage = n, physical.As[physical.Stage](n)
	return in, in.Stage != nil && in.Done && in.Shuffle() != nil
}

func (in shuffleInput) tasks() []physical.Read {
	if in.reads == nil {
		return physical.EachReducer(len(in.Sizes.Partitions))
	}
	return in.reads
}

func (in shuffleInput) readAs(reads []physical.Read, local bool) *physical.Node {
	return in.node.Under(&physical.AQEShuffleRead{Reads: reads, Local: local}, "read", in.node.Span)
}

// mapInputs rewrites each shuffle that a stage's plan reads. Where rewrite returns nil, it stays as it is.
func mapInputs(n *physical.Node, rewrite func(shuffleInput) *physical.Node) *physical.Node {
	in, ok := asShuffleInput(n)
	if !ok {
		return n.MapChildren(func(child *physical.Node) *physical.Node { return mapInputs(child, rewrite) })
	}
	if rewritten := rewrite(in); rewritten != nil {
		return rewritten
	}
	return n
}
