package rdd_test

import (
	"context"
	"fmt"

	"shufflescope/engine/rdd"
	"shufflescope/engine/scheduler"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// newSpark returns a context of 4 cores. It prints the partitions of each job if told to.
func newSpark(showJobs bool) *rdd.Context {
	emit := func(event trace.Event) {
		if job, ok := event.(trace.JobStarted); ok && showJobs {
			fmt.Println("job for", job.Reason, "on partitions", job.Partitions)
		}
	}
	config := scheduler.Config{Machines: scheduler.Machines{Cores: 4, Executors: 1, Usual: trace.Demand{CPUs: 1}}, Emit: emit, Patience: scheduler.Patience{StageAttempts: 1}}
	return &rdd.Context{
		Scheduler: scheduler.New(context.Background(), config), Emit: emit,
		Settings: rdd.Settings{DefaultParallelism: 4, MaxPartitions: 100},
	}
}

// pairs is (n, n) for each n below count.
func pairs(spark *rdd.Context, count, slices int) *rdd.RDD {
	return spark.Parallelize(rdd.Collection{Len: count, At: func(n int) value.Value { return rdd.Pair(int64(n), int64(n)) }}, slices)
}

func printKeys(r *rdd.RDD) { fmt.Println(rdd.Texts(r.Keys().Glom().Collect())) }

// Slice i of k ends at ⌊(i+1)·n/k⌋, so the longer slices are spread out.
func ExampleContext_Parallelize() {
	printKeys(pairs(newSpark(false), 10, 4))
	// Output: [[0, 1] [2, 3, 4] [5, 6] [7, 8, 9]]
}

// An Int is its own hash, so a key goes to its remainder.
func ExampleRDD_PartitionBy() {
	printKeys(pairs(newSpark(false), 7, 2).PartitionBy(rdd.Given(rdd.HashPartitioner(3))))
	// Output: [[0, 3, 6] [1, 4] [2, 5]]
}

// Coalescing joins neighbours, and can never add a partition.
func ExampleRDD_Coalesce() {
	five := pairs(newSpark(false), 5, 5)
	printKeys(five.Coalesce(2))
	fmt.Println(five.Coalesce(9).NumPartitions())
	// Output:
	// [[0, 1] [2, 3, 4]]
	// 5
}

// Spark cannot see inside a function, so only an operator that never gets the key keeps the partitioner.
func ExampleRDD_MapValues() {
	placed, same := pairs(newSpark(false), 4, 2).PartitionBy(rdd.Given(rdd.HashPartitioner(3))), rdd.Builtin(rdd.Identity)
	fmt.Println(placed.MapValues(same).Partitioner, placed.Map(same).Partitioner)
	// Output: 3 <nil>
}

// A join reuses an input's partitioner, until another input has ten times its partitions.
func ExamplePlace() {
	spark := newSpark(false)
	placed := pairs(spark, 4, 1).PartitionBy(rdd.Given(rdd.HashPartitioner(2)))
	for _, slices := range []int{19, 20} {
		other := pairs(spark, 4, slices)
		grouped := rdd.CoGroup(rdd.Place(0, placed, other), placed, other)
		fmt.Printf("beside %d: %d partitions, reused: %t\n", slices, grouped.NumPartitions(), grouped.HasPartitioner(placed.Partitioner))
	}
	// Output:
	// beside 19: 2 partitions, reused: true
	// beside 20: 20 partitions, reused: false
}

// While it finds nothing, each round scans four times what has been scanned.
func ExampleRDD_Take() {
	late := pairs(newSpark(true), 12, 12).Keys().Filter(rdd.Builtin(func(n value.Value) bool { return n.(int64) > 8 }))
	fmt.Println(late.Take(1, trace.ForAction))
	// Output:
	// job for action on partitions [0]
	// job for action on partitions [1 2 3 4]
	// job for action on partitions [5 6 7 8 9 10 11]
	// [9]
}

// A sort is no action, yet it must sample its input at once to find its bounds.
func ExampleRDD_SortByKey() {
	sorted := pairs(newSpark(true), 6, 3).SortByKey(false, 2)
	fmt.Println("sorted is made")
	printKeys(sorted)
	// Output:
	// job for sketch on partitions [0 1 2]
	// sorted is made
	// job for action on partitions [0 1]
	// [[5, 4, 3] [2, 1, 0]]
}
