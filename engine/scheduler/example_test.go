package scheduler_test

import (
	"context"
	"fmt"

	"shufflescope/engine/rdd"
	"shufflescope/engine/scheduler"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// narrate prints what the scheduler decides.
func narrate(event trace.Event) {
	switch e := event.(type) {
	case trace.JobStarted:
		fmt.Printf("job %d\n", e.Job)
	case trace.StageSkipped:
		fmt.Printf("  stage %d is skipped: %s\n", e.Stage, e.Reason)
	case trace.StageSubmitted:
		fmt.Printf("  stage %d runs %v\n", e.Stage, e.Partitions)
	case trace.TaskEnded:
		if e.Outcome != trace.TaskSucceeded {
			fmt.Printf("    task %d: %s\n", e.Partition, e.Outcome)
		}
	case trace.MapOutputsForgotten:
		fmt.Printf("  executor %d is distrusted, with %d files\n", e.Executor, len(e.MapOutputs))
	}
}

// pairs is 12 pairs in 4 partitions, on 2 executors of 2 cores.
func pairs(faults ...workspace.Fault) *rdd.RDD {
	config := scheduler.Config{
		Machines: scheduler.Machines{Cores: 4, Executors: 2, Usual: trace.Demand{CPUs: 1}}, Faults: faults, Emit: narrate,
		Patience: scheduler.Patience{TaskFailures: 4, FetchFailures: 4, StageAttempts: 10},
	}
	spark := &rdd.Context{Scheduler: scheduler.New(context.Background(), config), Emit: narrate, Settings: rdd.Settings{MaxPartitions: 100}}
	return spark.Parallelize(rdd.Collection{Len: 12, At: func(n int) value.Value { return rdd.Pair(int64(n), int64(n)) }}, 4)
}

func into(partitions int) rdd.Placement { return rdd.Given(rdd.HashPartitioner(partitions)) }

// A stage is cut at each shuffle, and has a task for each partition of its last RDD.
func Example_stages() {
	pairs().PartitionBy(into(3)).Keys().Coalesce(2).Count()
	// Output:
	// job 0
	//   stage 0 runs [0 1 2 3]
	//   stage 1 runs [0 1]
}

// Shuffle files outlive their job. The next job still numbers the stage, but need not run it.
func Example_skipping() {
	placed := pairs().PartitionBy(into(2))
	placed.Count()
	placed.Count()
	// Output:
	// job 0
	//   stage 0 runs [0 1 2 3]
	//   stage 1 runs [0 1]
	// job 1
	//   stage 2 is skipped: output-exists
	//   stage 3 runs [0 1]
}

// Nobody knows that a file is gone until a fetch fails. Then all its executor's files are made again, and only those.
func Example_lostMapOutput() {
	placed := pairs(workspace.Fault{Kind: workspace.LoseMapOutput, At: workspace.Moment{Job: 1}, Partition: 1}).PartitionBy(into(2))
	placed.Count()
	fmt.Println(placed.Count())
	// Output:
	// job 0
	//   stage 0 runs [0 1 2 3]
	//   stage 1 runs [0 1]
	// job 1
	//   stage 2 is skipped: output-exists
	//   stage 3 runs [0 1]
	//     task 0: fetch-failed
	//   executor 1 is distrusted, with 2 files
	//   stage 2 runs [1 3]
	//   stage 3 runs [0 1]
	// 12
}

// A failed task is tried again within the same attempt at its stage.
func Example_failedTask() {
	fmt.Println(pairs(workspace.Fault{Kind: workspace.FailTask, At: workspace.Moment{LastRDD: new(0), Task: new(2)}}).Count())
	// Output:
	// job 0
	//   stage 0 runs [0 1 2 3]
	//     task 2: killed
	// 12
}
