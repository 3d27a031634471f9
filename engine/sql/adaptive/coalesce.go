package adaptive

import (
	"math"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// coalesce has one task read several small neighbouring reducers. The count of reducers was fixed before any size was
// known, and a tiny task costs more to start than to run. Neighbours are chosen because their blocks lie side by side
// in each map file, and keep a sort's order.
func (l *Loop) coalesce(plan *physical.Node) (*physical.Node, []decision) {
	var decisions []decision
	var eligible []group
	var allBytes int64
	for _, g := range groupsOf(plan, false) {
		if v, about, refused := g.refusal(); refused {
			decisions = append(decisions, decision{v, trace.RuleCoalesce, about})
		} else {
			eligible, allBytes = append(eligible, g), allBytes+value.Total(g.sizes())
		}
	}

	packed := map[*physical.Node]*physical.Node{}
	for _, g := range eligible {
		p := packing{group: g, sizes: g.sizes(), share: 1, parallelism: l.Spark.Settings.DefaultParallelism}
		if allBytes > 0 {
			p.share = float64(value.Total(p.sizes)) / float64(allBytes)
		}
		reads, v := p.decide(l.Conf)
		for i, tasks := range reads {
			packed[g.inputs[i].node] = g.inputs[i].readAs(tasks, false)
		}
		if p.sizes != nil {
			v = checked(v, l.Conf, func(c *conf.Conf) bool {
				_, v := p.decide(c)
				return v.Fired
			})
			decisions = append(decisions, decision{v, trace.RuleCoalesce, g.inputs[0].node})
		}
	}
	return mapInputs(plan, func(in shuffleInput) *physical.Node { return packed[in.node] }), decisions
}

// packing is the question of how to coalesce one group.
type packing struct {
	group
	sizes []int64
	// share is its part of the stage's bytes, and so of the tasks that should be left.
	share       float64
	parallelism int
}

// decide returns the tasks for each of the group's shuffles, or nil to leave them as they are.
func (p packing) decide(c *conf.Conf) ([][]physical.Read, verdict.V) {
	if !conf.CoalescePartitions.In(c) {
		return nil, verdict.Off(conf.CoalescePartitions)
	}
	if p.sizes == nil {
		return slices.Repeat([][]physical.Read{{physical.WholeReducers(0, 0)}}, len(p.inputs)), verdict.V{}
	}
	before := make([][]physical.Read, len(p.inputs))
	for i, in := range p.inputs {
		before[i] = in.reads
		if in.reads == nil {
			before[i] = physical.EachReducer(len(p.sizes))
		}
	}
	shown, bound := p.target(c)
	packer := packer{Target: shown.Target, MinSize: shown.MinSize}
	after := packer.Coalesce(p.sizes, before)

	v := verdict.Yes(trace.Packed).Count("tasks", len(after[0])).Size("total", value.Total(p.sizes)).Flip(conf.CoalescePartitions.Entry, false)
	if len(after[0]) < len(before[0]) {
		shown.Moves, shown.Before, shown.After = packer.Moves, p.loads(before), p.loads(after)
		shown.Tasks = value.Mapped(after[0], func(task physical.Read) [2]int { return task.Reducers })
	} else if after, v = nil, p.nothingToPack(shown); len(p.sizes) == 1 {
		return nil, verdict.No(trace.OneReducer)
	}
	v = v.Count("reducers", len(p.sizes)).Size("target", shown.Target).Text("bound", bound.Name).By(bound)
	v.Coalescing = shown
	return after, v
}

// target works out the size to aim at, and names the setting that has the last word on it.
func (p packing) target(c *conf.Conf) (*trace.Coalescing, *conf.Entry) {
	t := &trace.Coalescing{Sizes: p.sizes, Advisory: conf.AdvisoryPartitionSize.In(c), MinSize: conf.MinPartitionSize.In(c)}
	t.Exchanges = value.Mapped(p.inputs, func(in shuffleInput) string { return in.node.ID })
	if p.explodes {
		t.Advisory = t.MinSize
	}
	tasks, bound := 1, conf.AdvisoryPartitionSize.Entry
	if conf.MinPartitionNum.IsSet(c) {
		tasks, bound = conf.MinPartitionNum.In(c), conf.MinPartitionNum.Entry
	} else if conf.ParallelismFirst.In(c) {
		tasks, bound = p.parallelism, conf.ParallelismFirst.Entry
	}
	t.MinTasks = max(1, int(math.Round(float64(tasks)*p.share)))
	fair := (value.Total(p.sizes) + int64(t.MinTasks) - 1) / int64(t.MinTasks)

	t.Target = max(t.MinSize, min(t.Advisory, fair))
	switch t.Target {
	case t.MinSize:
		bound = conf.MinPartitionSize.Entry
	case t.Advisory:
		bound = conf.AdvisoryPartitionSize.Entry
	}
	return t, bound
}

// nothingToPack offers the least target at which two neighbours would share a task.
func (p packing) nothingToPack(t *trace.Coalescing) verdict.V {
	pair := int64(math.MaxInt64)
	for reducer := 1; reducer < len(p.sizes); reducer++ {
		pair = min(pair, p.sizes[reducer-1]+p.sizes[reducer])
	}
	v := verdict.No(trace.NothingToPack).Size("pair", pair)
	if p.explodes || t.Target < t.Advisory || pair > value.Total(p.sizes)/int64(t.MinTasks) {
		return v.Flip(conf.MinPartitionSize.Entry, pair)
	}
	return v.Flip(conf.AdvisoryPartitionSize.Entry, pair)
}

func (p packing) loads(reads [][]physical.Read) []trace.TaskLoad {
	var shuffles []*physical.ShuffleSizes
	var read [][]physical.Read
	for i, in := range p.inputs {
		if in.Sizes != nil {
			shuffles, read = append(shuffles, in.Sizes), append(read, reads[i])
		}
	}
	return physical.TaskLoads(shuffles, read)
}
