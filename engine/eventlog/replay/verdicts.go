package replay

import (
	"math"
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/eventlog"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// judge infers verdicts, which a log does not hold. It gives one only where the
// settings and metrics agree with what the plans show.
type judge struct {
	metrics
	query *eventlog.Query
	conf  *conf.Conf
	sink  trace.Sink
}

func newJudge(app *eventlog.Application, query *eventlog.Query, sink trace.Sink) judge {
	j := judge{metrics{app, math.MaxInt}, query, &conf.Conf{}, sink}
	for _, settings := range []map[string]string{app.Settings, query.Settings} {
		for key, value := range settings {
			_, _ = j.conf.Set(key, value) // the default stands in for a value that only another release accepts
		}
	}
	return j
}

func (j judge) decide(rule trace.Rule, o *operator, v verdict.V) {
	v = v.Of(rule, o.id, trace.Span{})
	if o.Join != nil {
		v = v.Text("strategy", o.Op).Text("type", o.Join.Type)
	}
	v.Inferred, v.Verdict.Flip = true, nil // there is no program to put a setting into
	j.sink(trace.RuleDecided{Query: j.query.ID, Verdict: v.Verdict})
}

// changes explains what one re-plan has changed.
func (j judge) changes(before, after *operator) {
	was := map[string]*operator{}
	before.walk(func(o *operator) { was[o.id] = o })
	after.walk(func(o *operator) {
		switch old := was[o.id]; {
		case old == nil && o.Op == "AQEShuffleRead":
			j.read(o)
		case old == nil && (o.Op == "EmptyRelation" || o.Op == "LocalTableScan"):
			j.decide(trace.RuleEmptyRelation, o, verdict.Yes(trace.InputEmpty).Text("operator", phrase.Say("part of the plan")))
		case old == nil || old.Join == nil || o.Join == nil:
		case o.Join.Strategy == trace.BroadcastHashJoin && old.Op != o.Op:
			j.broadcast(o)
		case o.Join.Skew && !old.Join.Skew:
			j.split(o)
		}
	})
}

func (j judge) threshold() (*conf.Entry, int64) {
	key := conf.BroadcastThreshold
	if conf.AdaptiveBroadcastThreshold.IsSet(j.conf) {
		key = conf.AdaptiveBroadcastThreshold
	}
	return key.Entry, key.In(j.conf)
}

// sizeOf is the measured size of a join's side.
func (j judge) sizeOf(join *operator, side trace.Side) (int64, bool) {
	if i := slices.Index(trace.Sides[:], side); i >= 0 {
		if exchange := join.children[i].below("ShuffleExchange"); exchange != nil {
			return j.value(exchange.Operator, eventlog.DataSize)
		}
	}
	return 0, false
}

func (j judge) compared(v verdict.V, side trace.Side, size int64) verdict.V {
	key, threshold := j.threshold()
	return v.On(side).Size("size", size).Text("basis", "measured").By(key).Size("threshold", threshold)
}

func (j judge) broadcast(join *operator) {
	_, threshold := j.threshold()
	if size, ok := j.sizeOf(join, join.Join.Build); ok && size <= threshold {
		j.decide(trace.RuleJoinSwitch, join, j.compared(verdict.Yes(trace.SmallEnough), join.Join.Build, size))
	}
}

func (j judge) split(join *operator) {
	for i, side := range trace.Sides {
		read := join.children[i].below("AQEShuffleRead")
		if read == nil {
			continue
		}
		if partitions, _ := j.value(read.Operator, eventlog.SkewedPartitions); partitions > 0 {
			pieces, _ := j.value(read.Operator, eventlog.SkewedSplits)
			j.decide(trace.RuleSkewJoin, join, verdict.Yes(trace.LoggedSplit).On(side).Count("partitions", int(partitions)).Count("pieces", int(pieces)).
				Ratio("factor", conf.SkewFactor.In(j.conf)).By(conf.SkewThreshold.Entry).Size("threshold", conf.SkewThreshold.In(j.conf)))
		}
	}
}

func (j judge) read(read *operator) {
	exchange := read.below("ShuffleExchange")
	tasks, counted := j.value(read.Operator, eventlog.Partitions)
	if exchange == nil || exchange.Exchange == nil || !counted {
		return
	}
	sizes, sized := j.of(read.Operator, eventlog.PartitionSizes)
	switch mappers := j.mappersOf(exchange); {
	case strings.Contains(read.Detail, "local") && mappers > 0:
		j.decide(trace.RuleLocalRead, exchange, verdict.Yes(trace.ReadByMapper).Count("tasks", int(tasks)).Count("mappers", mappers))
	case read.Detail == "coalesced" && sized && int(tasks) < exchange.Exchange.Partitions:
		total := value.Total(sizes.Values)
		j.decide(trace.RuleCoalesce, exchange, verdict.Yes(trace.LoggedPacking).Count("reducers", exchange.Exchange.Partitions).Size("total", total).Count("tasks", int(tasks)))
	}
}

// mappersOf counts the tasks of the job that reported an exchange's size.
func (j judge) mappersOf(exchange *operator) int {
	metric, ok := j.of(exchange.Operator, eventlog.DataSize)
	i, found := slices.BinarySearchFunc(j.app.Jobs, metric.Job, func(job *eventlog.Job, id int) int { return job.ID - id })
	if !ok || !found || len(j.app.Jobs[i].Stages) == 0 {
		return 0
	}
	return j.app.RDDs[j.app.Stages[slices.Max(j.app.Jobs[i].Stages)].LastRDD].Partitions
}

// leftAlone explains why the final plan's shuffled joins stayed as they were.
func (j judge) leftAlone(final *operator) {
	shuffles := false
	final.walk(func(o *operator) {
		shuffles = shuffles || o.Exchange != nil
		if j.query.Adaptive && o.Join != nil && o.Join.Strategy == trace.SortMergeJoin {
			j.notBroadcast(o)
			j.notSplit(o)
		}
	})
	if shuffles && !j.query.Adaptive && !conf.Adaptive.In(j.conf) {
		j.decide(trace.RuleAdaptive, final, verdict.Off(conf.Adaptive))
	}
}

func (j judge) notBroadcast(join *operator) {
	key, threshold := j.threshold()
	if threshold < 0 {
		j.decide(trace.RuleJoinSwitch, join, verdict.No(trace.BroadcastOff).By(key))
		return
	}
	var smallest trace.Side
	least := int64(math.MaxInt64)
	for _, side := range trace.Sides {
		if !trace.MayBroadcast(join.Join.Type, side) {
			continue
		}
		size, ok := j.sizeOf(join, side)
		if !ok || size <= threshold {
			return // a hint, or empty partitions, which the log does not show
		}
		if size < least {
			smallest, least = side, size
		}
	}
	if smallest != "" {
		j.decide(trace.RuleJoinSwitch, join, j.compared(verdict.No(trace.TooBig), smallest, least))
	}
}

func (j judge) notSplit(join *operator) {
	if !conf.SkewJoin.In(j.conf) {
		j.decide(trace.RuleSkewJoin, join, verdict.Off(conf.SkewJoin))
		return
	}
	var largest int64
	for _, child := range join.children {
		read := child.below("AQEShuffleRead")
		if read == nil || join.Join.Skew {
			return
		}
		sizes, ok := j.of(read.Operator, eventlog.PartitionSizes)
		if !ok {
			return
		}
		largest = max(largest, slices.Max(sizes.Values))
	}
	if threshold := conf.SkewThreshold.In(j.conf); largest <= threshold {
		j.decide(trace.RuleSkewJoin, join, verdict.No(trace.LoggedNoSkew).Size("size", largest).By(conf.SkewThreshold.Entry).Size("threshold", threshold))
	}
}
