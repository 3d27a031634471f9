package query

import (
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/adaptive"
	"shufflescope/engine/sql/exec"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

// inspectLater lets a report count what engine/reference's recorder counts. That asks each
// shuffle of the initial plan, which never ran, for its number of partitions. To answer, Spark
// prepares the shuffle: it samples for a sort, and runs the broadcasts below.
func (x *execution) inspectLater() {
	spark, c := x.engine.Spark(), x.conf.Clone()
	silent := &execution{Query: x.engine.newQuery(x.analyzed, collected, c), emit: func(trace.Event) {}}
	initial := x.initial
	silent.values = x.values
	spark.Inspections = append(spark.Inspections, rdd.Inspection{Query: x.number, Look: func() map[string]int {
		reducers := map[string]int{}
		silent.run = exec.NewRun(spark, c, silent.engine.poll, nil)
		silent.run.Driver, silent.run.Plan = silent, adaptive.SettlePruning(initial, initial, c, func(verdict.V) {})
		for n := range silent.run.Plan.All() {
			if physical.As[physical.ShuffleExchange](n) != nil {
				reducers[n.ID] = silent.run.Shuffle(n).Partitioner.NumPartitions()
			}
		}
		return reducers
	}})
}
