package optimizer

import (
	"math"
	"math/bits"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// reorderByCost puts each run of inner joins in the order whose results on the way are estimated to be smallest. The
// inputs and the last result are the same in any order, so they do not count.
func (o *Optimizer) reorderByCost(p logical.Plan) logical.Plan {
	top := innerJoinAt(p)
	if top == nil {
		return logical.MapChildren(p, o.reorderByCost)
	}
	search := o.joinSearch(p, o.Conf)
	if inputs := countInputs(p); inputs > 2 {
		best, v := search.decide()
		if v.Reason == trace.TurnedOff {
			if _, on := o.joinSearch(p, v.Flipped(o.Conf)).decide(); !on.Fired {
				v.Verdict.Flip = nil
			}
		}
		o.Log(v.Count("inputs", inputs).Of(trace.RuleJoinOrder, top.NodeID(), top.Span))
		if best != nil {
			p = search.asPlan(best, top)
		}
	}
	var within func(logical.Plan) logical.Plan
	within = func(p logical.Plan) logical.Plan {
		if j := innerJoinAt(p); reorderable(j) || j != nil && j.ID == top.ID {
			return logical.MapChildren(p, within)
		}
		return o.reorderByCost(p)
	}
	return within(p)
}

// innerJoinAt returns the inner join with a condition that p is, or only picks columns from. Otherwise it is nil.
func innerJoinAt(p logical.Plan) *logical.Join {
	if onlyPicks(p) {
		p = p.Children()[0]
	}
	if j, ok := p.(*logical.Join); ok && j.Type.IsInner() && j.Condition != nil {
		return j
	}
	return nil
}

func reorderable(j *logical.Join) bool { return j != nil && j.LeftHint == "" && j.RightHint == "" }

// countInputs looks through hints too.
func countInputs(p logical.Plan) int {
	if j := innerJoinAt(p); j != nil {
		return countInputs(j.Left) + countInputs(j.Right)
	}
	return 1
}

// joinSearch looks for the order of one run of joins.
type joinSearch struct {
	conf       *conf.Conf
	poll       func()
	estimator  *stats.Estimator
	output     []*expr.Attribute
	inputs     []*joinOrder
	conditions []joinCondition
	written    *joinOrder
}

// joinCondition is one conjunct, with a bit for each input that it reads.
type joinCondition struct {
	expr.Expr
	inputs uint64
	span   trace.Span
}

// joinOrder is a way to join some inputs, each of which is a bit. Rows and bytes sum the results of the joins within it.
type joinOrder struct {
	inputs      uint64
	plan        logical.Plan
	name        string
	rows, bytes float64
}

// mostReordered bounds the search, which doubles with each input, whatever the setting allows.
const mostReordered = 20

func (o *Optimizer) joinSearch(p logical.Plan, c *conf.Conf) *joinSearch {
	s := &joinSearch{conf: c, poll: o.Poll, estimator: stats.NewEstimator(c), output: p.Output()}
	s.written = s.gather(p)
	for i, condition := range s.conditions {
		for _, input := range s.inputs {
			if expr.Any(func(column *expr.Attribute) bool { return expr.ReadsOnly(column, input.plan.Output()) }, condition.Expr) {
				s.conditions[i].inputs |= input.inputs
			}
		}
	}
	return s
}

func (s *joinSearch) gather(p logical.Plan) *joinOrder {
	j := innerJoinAt(p)
	if !reorderable(j) {
		s.inputs = append(s.inputs, &joinOrder{inputs: 1 << len(s.inputs), plan: p, name: nameOfInput(p)})
		return s.inputs[len(s.inputs)-1]
	}
	for _, condition := range expr.Conjuncts(j.Condition) {
		s.conditions = append(s.conditions, joinCondition{Expr: condition, span: j.Span})
	}
	return s.combined(s.gather(j.Left), s.gather(j.Right), p)
}

func nameOfInput(p logical.Plan) string {
	leaf := p
	for len(leaf.Children()) == 1 {
		leaf = leaf.Children()[0]
	}
	if relation, ok := leaf.(*logical.Relation); ok {
		return relation.Table.Label()
	}
	return "[" + expr.Join(p.Output()) + "]"
}

func (s *joinSearch) combined(left, right *joinOrder, plan logical.Plan) *joinOrder {
	both := &joinOrder{inputs: left.inputs | right.inputs, plan: plan}
	var names [2]string
	for i, side := range []*joinOrder{left, right} {
		if names[i] = side.name; bits.OnesCount64(side.inputs) > 1 {
			result := s.estimator.Of(side.plan)
			names[i], both.rows, both.bytes = "("+side.name+")", both.rows+side.rows+result.Rows, both.bytes+side.bytes+result.Bytes
		}
	}
	both.name = names[0] + " ⋈ " + names[1]
	return both
}

// decide returns no order if Spark would not search for one.
func (s *joinSearch) decide() (*joinOrder, verdict.V) {
	uncounted := slices.IndexFunc(s.inputs, func(input *joinOrder) bool { return s.estimator.Of(input.plan).Rows == stats.NoCount })
	switch most := conf.JoinReorderMost; {
	case !conf.CBO.In(s.conf):
		return nil, verdict.Off(conf.CBO).Flip(conf.JoinReorder.Entry, true)
	case !conf.JoinReorder.In(s.conf):
		return nil, verdict.Off(conf.JoinReorder)
	case len(s.inputs) <= 2:
		return nil, verdict.No(trace.HintKeepsOrder)
	case len(s.inputs) > most.In(s.conf):
		return nil, verdict.No(trace.TooManyInputs).Count("most", most.In(s.conf)).By(most.Entry)
	case uncounted >= 0:
		return nil, verdict.No(trace.RowsNotCounted).Text("input", s.inputs[uncounted].name)
	case len(s.inputs) > mostReordered:
		panic(value.OverLimit("at most {{.n}} joined inputs can be reordered", "n", mostReordered))
	}
	// A condition on one input alone is left here only if filters are not pushed down. No join of the search would take it.
	best := s.cheapest()
	if best == nil || slices.ContainsFunc(s.conditions, func(c joinCondition) bool { return bits.OnesCount64(c.inputs) < 2 }) {
		return nil, verdict.No(trace.NothingLinksThem)
	}
	v := verdict.No(trace.AlreadyCheapest)
	if best.rows != s.written.rows || best.bytes != s.written.bytes {
		v = verdict.Yes(trace.CheaperOrder).By(conf.JoinReorder.Entry).Flip(conf.JoinReorder.Entry, false).
			Count("writtenRows", int(min(s.written.rows, 1<<62))).Bytes("asWritten", s.written.bytes)
	}
	return best, v.Text("order", best.name).Count("rows", int(min(best.rows, 1<<62))).Bytes("reordered", best.bytes)
}

// cheapest finds the best way to join each two inputs, then each three from those, and so on.
func (s *joinSearch) cheapest() *joinOrder {
	levels := [][]*joinOrder{s.inputs}
	for size := 1; size < len(s.inputs); size++ {
		var found []*joinOrder
		places := map[uint64]int{}
		for lower, upper := 0, size-1; lower <= upper; lower, upper = lower+1, upper-1 {
			for i, one := range levels[lower] {
				s.poll()
				others := levels[upper]
				if lower == upper {
					others = others[i:]
				}
				for _, other := range others {
					joined := s.joined(one, other)
					if joined == nil {
						continue
					}
					if at, known := places[joined.inputs]; !known {
						places[joined.inputs], found = len(found), append(found, joined)
					} else if s.isCheaper(joined, found[at]) {
						found[at] = joined
					}
				}
			}
		}
		levels = append(levels, found)
	}
	if whole := levels[len(levels)-1]; len(whole) > 0 {
		return whole[0]
	}
	return nil
}

func (s *joinSearch) isCheaper(a, b *joinOrder) bool {
	weight := conf.JoinReorderRowWeight.In(s.conf)
	return b.rows > 0 && b.bytes > 0 && math.Pow(a.rows/b.rows, weight)*math.Pow(a.bytes/b.bytes, 1-weight) < 1
}

// joined is nil if the two overlap, or no condition links them: a cartesian product is never worth a thought.
func (s *joinSearch) joined(left, right *joinOrder) *joinOrder {
	if left.inputs&right.inputs != 0 {
		return nil
	}
	if bits.OnesCount64(left.inputs) < bits.OnesCount64(right.inputs) {
		left, right = right, left
	}
	j, later := &logical.Join{Type: logical.Inner, Left: left.plan, Right: right.plan}, expr.List(s.output)
	for _, c := range s.conditions {
		switch {
		case c.inputs&^(left.inputs|right.inputs) != 0:
			later = append(later, c.Expr)
		case c.inputs&left.inputs != 0 && c.inputs&right.inputs != 0:
			j.Condition, j.Span = expr.And(j.Condition, c.Expr), c.span
		}
	}
	if j.Condition == nil {
		return nil
	}
	needed := expr.References(later...)
	kept := value.Kept(j.Output(), func(column *expr.Attribute) bool { return expr.ReadsOnly(column, needed) })
	return s.combined(left, right, removeNoop(project(j, expr.AsNamed(kept), j)))
}

// asPlan yields the columns as they were written, and gives the last join the ID of the one that the verdict is about.
func (s *joinSearch) asPlan(best *joinOrder, top *logical.Join) logical.Plan {
	last := logical.WithID(innerJoinAt(best.plan), top.ID)
	return removeNoop(project(top, expr.AsNamed(s.output), last))
}
