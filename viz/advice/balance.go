package advice

import (
	"slices"
	"strconv"

	"shufflescope/engine/conf"
	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

const (
	// A key is hot if it has hotRecords or more, most of its reducer's, and that
	// reducer has hotFactor times the mean of the others that have any.
	hotRecords = 30
	hotFactor  = 3
	// A stage of fewer tasks loses little if most are empty.
	manyTasks = 10
)

func (a *adviser) hotKey(shuffle *run.Shuffle) {
	if shuffle.Output == nil || len(shuffle.Output.Reducers) < 2 || !shuffle.HasReader {
		return
	}
	largest := slices.MaxFunc(shuffle.Output.Reducers, func(x, y trace.ReducerSize) int { return x.Records - y.Records })
	// If no task had to read it all, adaptive execution has already dealt with it.
	if len(largest.TopKeys) == 0 || shuffle.LargestRead < largest.Records {
		return
	}
	sizes := shuffle.Output.Sizes()
	total, others := value.Total(sizes), len(sizes)-value.CountOf(sizes, 0)-1
	key := largest.TopKeys[0]
	combined := key.Count <= a.RDD(shuffle.Parent).Partitions
	if key.Count < hotRecords || combined || 2*key.Count < largest.Records || largest.Records*others < hotFactor*(total-largest.Records) {
		return
	}
	finding := Finding{Kind: HotKey, Span: a.SpanOf(shuffle), Subject: key.Key, Records: key.Count, Of: total, Tasks: len(shuffle.Output.Reducers)}
	a.advise(finding, func(*compose.Node) string {
		if shuffle.Query == nil {
			return ""
		}
		for _, verdict := range slices.Backward(shuffle.Query.Decisions) {
			if verdict.Rule == trace.RuleSkewJoin && verdict.Span == finding.Span && len(verdict.Flip) > 0 {
				return a.with(shuffle.Query, verdict.Flip...)
			}
		}
		return ""
	})
}

func isMostlyEmpty(busy, tasks int) bool { return tasks >= manyTasks && busy > 0 && 3*busy <= tasks }

func (a *adviser) mostlyEmpty(stage *run.Stage) {
	busy, tasks := value.Sum(stage.Ran, func(task *run.Task) int { return min(task.Intake, 1) }), len(stage.Ran)
	if !isMostlyEmpty(busy, tasks) || len(stage.Ran[0].Computed) == 0 {
		return
	}
	first := a.RDD(stage.Ran[0].Computed[0].RDD)
	finding := Finding{Kind: MostlyEmpty, Span: first.Span(), Tasks: tasks - busy, Of: tasks}
	exchange := slices.IndexFunc(first.Maker.Shuffles, func(s *run.Shuffle) bool { return s.Child == first.ID && s.Node != nil })
	fewer := strconv.Itoa(busy)
	if exchange >= 0 {
		shuffle := first.Maker.Shuffles[exchange]
		if finding.Span = a.SpanOf(shuffle); shuffle.Node.Exchange.Origin != "REPARTITION_BY_NUM" {
			a.advise(finding, func(*compose.Node) string {
				key := conf.ShufflePartitions.Name
				if shuffle.Query.Settings[conf.InitialPartitionNum.Name] == strconv.Itoa(len(shuffle.Output.Reducers)) {
					key = conf.InitialPartitionNum.Name
				}
				return a.with(shuffle.Query, trace.Setting{Key: key, Value: fewer})
			})
			return
		}
	}
	a.advise(finding, func(node *compose.Node) string {
		if node == nil {
			return ""
		}
		args := map[string]string{"numPartitions": fewer, "numSlices": fewer, "minPartitions": fewer}
		return a.after(node, compose.Gesture{Verb: compose.Change, Operator: node.Operator(), Args: args})
	})
}

func (a *adviser) starvedByCoalesce(call *run.Call) {
	coalesces := func(d trace.Dependency) bool { return d.Reason == trace.Coalesced && len(call.Shuffles) == 0 }
	if call.Result != nil && slices.ContainsFunc(call.Result.Dependencies, coalesces) && !call.Sources[0].WasCached && costsWork(call.Sources[0].Maker) {
		a.starved(call.Span, call.Sources[0], call.Result)
	}
}

// starved advises if the work before a coalesce gets less than half of the cores that it could use.
func (a *adviser) starved(span trace.Span, before, after *run.RDD) {
	tasks, could := after.Partitions, min(before.Partitions, a.Cluster.AtOnce)
	if before.Records() == 0 || 2*tasks >= could && (tasks > 1 || could == 1) {
		return
	}
	a.advise(Finding{Kind: StarvedStage, Span: span, Records: before.Records(), Tasks: tasks, Of: could}, func(node *compose.Node) string {
		if node == nil || node.Operator() != "coalesce" {
			return ""
		}
		count := a.program.Args(node)["numPartitions"]
		return a.after(node, compose.Gesture{Verb: compose.Change, Operator: "repartition", Args: map[string]string{"numPartitions": count}})
	})
}
