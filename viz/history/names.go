package history

import (
	"fmt"

	"shufflescope/engine/trace"
)

// SparkName is how Spark prints the RDD, as in ShuffledRDD[1]. A PySpark step has no such name.
func (r *RDD) SparkName() string {
	if r.Class == trace.PythonStep {
		return r.Operator + "(…)"
	}
	return fmt.Sprintf("%s[%d]", r.Class, r.ID)
}

// Label is the shortest name that a reader can find in the diagram: the variable, if there is one.
func (r *RDD) Label() string {
	if r.Name != "" {
		return r.Name
	}
	return r.SparkName()
}

// PartitionerName writes a partitioner as Scala would make it: HashPartitioner(3).
func PartitionerName(p trace.Partitioner) string {
	if p.Function != "" {
		return fmt.Sprintf("%s(%d, %s)", p.Class, p.Partitions, p.Function)
	}
	return fmt.Sprintf("%s(%d)", p.Class, p.Partitions)
}

// ParentsOf is getParents.
func ParentsOf(d trace.Dependency, partition int) []int { return d.ParentsOf(partition) }

// Reader is the partition, of the RDD that reads, for which a task fetched a
// block. Adaptive execution can make it differ from the block's reducer.
func Reader(task *trace.TaskEnded, read trace.ShuffleRead, fetch trace.Fetch) int {
	partition := task.Partition
	for _, computed := range task.Computed {
		if computed.RDD == read.RDD {
			if partition = computed.Partition; partition == fetch.Reducer {
				break
			}
		}
	}
	return partition
}
