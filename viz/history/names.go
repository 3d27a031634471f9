package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/trace"
)

// SparkName is how Spark prints the RDD, as in ShuffledRDD[1]. A PySpark step has no such name.
func (r *RDD) SparkName() string {
	if r.Class == trace.PythonStep {
		return r.Operator + "(…)"
	}
	return fmt.Sprintf("%s[%d]", r.Class, r.ID)
}

// Label is the shortest name that a reader can find in the diagram or the program.
func (r *RDD) Label() string {
	switch {
	case r.Wrapped != nil:
		return r.Wrapped.Label()
	case r.Name != "":
		return r.Name
	case r.Returned && r.called != "":
		return r.called + "(…)"
	case r.Planned && r.Operator != "":
		return r.Operator
	}
	return r.SparkName()
}

// Origin follows one-to-one dependencies back from an RDD inside an operator,
// to the one that the program gave it. It stops early where the operator combines several.
func (r *Run) Origin(inner *RDD) *RDD {
	for !inner.Returned && !inner.Planned && inner.Name == "" && r.Log == nil && inner.OneToOne() {
		inner = r.RDD(inner.Dependencies[0].Parent)
	}
	return inner
}

// OneToOne is whether the RDD has a single dependency, and that is one-to-one.
func (r *RDD) OneToOne() bool {
	return len(r.Dependencies) == 1 && r.Dependencies[0].Class == trace.OneToOneDependency
}

// asHeld is the RDD as the program knows it.
func (r *RDD) asHeld() *RDD { return cmp.Or(r.Wrapped, r) }

// IsMapSide is whether an RDD exists only to be shuffled by the operator that made it.
func (r *Run) IsMapSide(inner *RDD) bool {
	if inner.Returned || inner.Planned || r.Log != nil {
		return false
	}
	return slices.ContainsFunc(r.Call(inner.Call).Made, func(made *RDD) bool {
		return slices.ContainsFunc(made.Dependencies, func(d trace.Dependency) bool { return d.Parent == inner.ID && d.Shuffle != nil })
	})
}

// PartitionerName writes a partitioner as Scala would make it: HashPartitioner(3).
func PartitionerName(p trace.Partitioner) string {
	if p.Function != "" {
		return fmt.Sprintf("%s(%d, %s)", p.Class, p.Partitions, FunctionName(p.Function))
	}
	return fmt.Sprintf("%s(%d)", p.Class, p.Partitions)
}

// FunctionName is the name of a function that is given as its source text.
func FunctionName(source string) string {
	if strings.HasPrefix(source, "lambda") {
		return "lambda"
	}
	name, _, _ := strings.Cut(strings.TrimPrefix(source, "def "), "(")
	return name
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
