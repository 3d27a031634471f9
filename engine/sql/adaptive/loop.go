// Package adaptive is adaptive query execution (AQE). It runs a plan one
// exchange at a time, and plans the rest again with the sizes that it has measured.
//
//	loop.go       the loop
//	stages.go     turning exchanges into query stages
//	replan.go     planning again, and whether to adopt the result
//	empty.go      what an empty stage removes
//	skew.go       splitting a join's large partitions
//	skewverdict.go  why it was or was not done
//	rebalance.go  splitting those of a REBALANCE
//	pieces.go     what those two share
//	groups.go     which shuffles must be coalesced alike
//	coalesce.go   packing small partitions together
//	local.go      reading a needless shuffle by mapper
//	valid.go      whether a plan's operators still get their rows where they need them
//	pruning.go    whether a join's keys prune a scan; this and reuse.go serve without AQE too
//	reuse.go      running identical exchanges once
//
// The arithmetic, which knows nothing of plans:
//
//	packer.go     packing small reducers together
//	split.go      cutting a large reducer between mappers
//	bymapper.go   reading by mapper instead of by reducer
package adaptive

import (
	"shufflescope/engine/conf"
	"shufflescope/engine/sql/exec"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/planner"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

// Host is the query that a Loop serves. It is told of each step once the Loop's Plan shows it.
type Host interface {
	Decided(verdict.V)
	StageCreated(stage *physical.Node)
	StageEnded(stage *physical.Node)
	Replanned()
	// Load stores every partition of a cached plan.
	Load(*physical.Cache)
}

// Loop is the adaptive execution of one query. The plan in force is its Run's Plan.
type Loop struct {
	*exec.Run
	Host Host
	// Logical is what that plan was made from, and Strategy how.
	Logical  logical.Plan
	Strategy func(*planner.Planner, logical.Plan) *physical.Node
	// Required is where the result's rows must be, because the program has repartitioned them.
	Required physical.Requirement
	// KeepsLastStage leaves the last stage its partitions, as a cached plan needs.
	KeepsLastStage bool
	// Known finds the stages of the query and of its subqueries by fingerprint.
	Known map[string]*physical.Stage
	// Stages counts the stages so far. In the end it is the number of the result stage.
	Stages int

	// waiting are the stages, and the scans of caches, that have yet to run.
	waiting []*physical.Node
}

// Applies reports whether a plan that has no exchanges yet would have anything to adapt.
func Applies(plan *physical.Node) bool {
	for n := range plan.All() {
		if scan := physical.As[physical.InMemoryTableScan](n); scan != nil && scan.Of.Adaptive {
			return true
		}
		if n.IsExchange() || expr.Contains[*expr.ScalarSubquery](n.Expressions()...) {
			return true
		}
		for input := range n.Children {
			if n.Requirement(input).Need != physical.Anywhere {
				return true
			}
		}
	}
	return false
}

// RunStages runs every stage but the last, which is then all that Plan has left to do.
func (l *Loop) RunStages() {
	for !l.createStages() {
		l.Poll()
		// Spark starts all the stages at once, and plans again as each one ends. Here they end in order.
		if next := l.nextWaiting(); next != nil {
			l.finish(next)
		}
		l.replan()
	}
	l.Plan = l.fix(l.Plan, true)
}

// nextWaiting passes over the stages that a re-plan has dropped.
func (l *Loop) nextWaiting() *physical.Node {
	for len(l.waiting) > 0 {
		next := l.waiting[0]
		l.waiting = l.waiting[1:]
		if !isDone(next) && l.Plan.Find(func(n *physical.Node) bool { return outcome(n) == outcome(next) }) != nil {
			return next
		}
	}
	return nil
}

func (l *Loop) finish(n *physical.Node) {
	if scan := physical.As[physical.InMemoryTableScan](n); scan != nil {
		l.Host.Load(scan.Of.Cache)
		return
	}
	l.Materialize(physical.As[physical.Stage](n))
	l.Host.StageEnded(n)
}

// outcome is what running a leaf fills in. Leaves that reuse each other's work share it.
func outcome(n *physical.Node) any {
	switch op := n.Op.(type) {
	case *physical.Stage:
		return op.Result
	case *physical.InMemoryTableScan:
		return op.Of.Cache
	}
	return nil
}

// isDone is false for a node that a job must run before anything above it can.
func isDone(n *physical.Node) bool {
	switch op := n.Op.(type) {
	case *physical.Stage:
		return op.Done
	case *physical.InMemoryTableScan:
		return op.Of.Loaded != nil
	}
	return !n.IsExchange()
}

// isSettled reports whether all that there is to measure below a node has been measured.
func isSettled(plan *physical.Node) bool {
	return plan.Find(func(n *physical.Node) bool { return !isDone(n) }) == nil
}

func (l *Loop) tell(v verdict.V, rule trace.Rule, about *physical.Node) {
	l.Host.Decided(v.Of(rule, about.ID, about.Span))
}

// checked drops the settings that a verdict offers, unless deciding again under them turns it around.
func checked(v verdict.V, c *conf.Conf, fires func(*conf.Conf) bool) verdict.V {
	if trial := v.Flipped(c); trial == nil || fires(trial) == v.Fired {
		v.Verdict.Flip = nil
	}
	return v
}
