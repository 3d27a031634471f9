package trace

import "math"

// CallStarted opens one call of the Spark API by the program. The RDDs and
// jobs that it makes follow, then CallEnded. Calls do not nest.
type CallStarted struct {
	// Call counts from 1.
	Call     int
	Operator string
	// Span runs from the method's name to the closing parenthesis.
	Span Span
	// Inputs are the receiver and the RDD arguments.
	Inputs []int
	Action bool
	// UsesPartitioner marks an operator that needs no shuffle if its input is already placed as it wants.
	UsesPartitioner bool
	// Groups marks one that gathers each key's values, and does no more.
	Groups bool
	// LookedUp lists a join's inputs whose unmatched records it drops, so that the other could look them up in a table.
	LookedUp []int
}

// CallEnded closes a call that did not fail.
type CallEnded struct {
	Call int
	// RDD is what a transformation returned. It may be an input, as after
	// cache, or a partitionBy that had nothing to do.
	RDD *int
	// Value is what an action returned, and Digest a hash of all of it that
	// ignores the order of a list or dict.
	Value  string
	Digest uint64
	// RoughDigest is the same with every float taken Roughly.
	RoughDigest uint64
}

// Roughly drops a float's last digits, in which a sum depends on the order of adding.
func Roughly(f float64) float64 {
	const dropped = 1 << 16 // of the 52 bits, which leaves about 11 digits
	return math.Float64frombits((math.Float64bits(f) + dropped/2) &^ (dropped - 1))
}

// RDDCreated adds an RDD to the lineage. Nothing is computed.
type RDDCreated struct {
	// ID is Spark's id. A negative one is a PySpark step: a function that
	// waits to be pipelined into a PythonRDD, and that the JVM never sees as an
	// RDD. Its Class is PythonStep, and it has one one-to-one dependency.
	ID    int
	Class string
	Call  int
	// Operator is the operator that made it. Inside a composite call it is the
	// inner one: a join makes cogroup, mapValues and flatMapValues.
	Operator     string
	Partitions   int
	Partitioner  *Partitioner
	Dependencies []Dependency
	// Choice says how the operator came by its partitioner, if it needed one.
	Choice *PartitionerChoice
	// Functions are the program's functions that it calls.
	Functions []Function
	// Ancestry is how its records come from its parents'. An event log does not tell.
	Ancestry Ancestry
	// KeepsKeys marks an RDD that takes over its parent's partitioner, if that has one.
	KeepsKeys bool
	// Pickles marks a PythonRDD, which runs the steps before it and hands their records to the JVM.
	Pickles bool
	// CountsBatches marks an RDD whose records, as Spark counts them, are PySpark's batches.
	CountsBatches bool
	// Source counts every slice of a parallelize, and has records of the first SampledPartitions.
	Source []Sample
	// Path is the file that it reads. If that is Missing, Spark cannot tell how many partitions there are.
	Path    string
	Missing bool
}

// PythonStep is the Class of a function that is pipelined into a PythonRDD.
const PythonStep = "PythonStep"

// Function is a function of the program's, which travels to the executors.
type Function struct {
	Text string
	// Captures are the variables that travel with it.
	Captures []Capture
}

// Capture is a variable that a function carries.
type Capture struct {
	Name string
	// Shared marks an accumulator or a broadcast, which is not copied for each task.
	Shared bool
}

// RDDNamed says that the program assigned an RDD to a variable.
type RDDNamed struct {
	RDD  int
	Name string
}

// StorageChanged marks an RDD for caching, or unmarks it and drops its blocks.
type StorageChanged struct {
	RDD    int
	Cached bool
}

// LineageCut says that a checkpoint has replaced all of an RDD's dependencies.
type LineageCut struct {
	RDD        int
	Dependency Dependency
}

// Partitioner describes where keys go.
type Partitioner struct {
	// Class is HashPartitioner, RangePartitioner, FunctionPartitioner,
	// PythonPartitioner or one of Spark SQL's.
	Class      string
	Partitions int
	Bounds     []string
	Descending bool
	// Function names the function of a Function- or PythonPartitioner.
	Function string
}

// PartitionerChoice is the reason for an operator's partitioner.
type PartitionerChoice struct {
	Rule ChoiceRule
	// From is the input whose partitioner or count was taken.
	From int
	// Existing is the count of the best partitioner that an input had, or 0.
	Existing int
}

// ChoiceRule is a way to come by a partitioner.
type ChoiceRule string

const (
	ChoiceGiven       ChoiceRule = "given"               // the program passed a count
	ChoiceReused      ChoiceRule = "reused"              // an input's partitioner
	ChoiceInputCount  ChoiceRule = "input-count"         // the (largest) input's count
	ChoiceParallelism ChoiceRule = "default-parallelism" // spark.default.parallelism is set
)

// DependencyClass is the name of a Dependency class in Spark.
type DependencyClass string

const (
	OneToOneDependency DependencyClass = "OneToOneDependency"
	RangeDependency    DependencyClass = "RangeDependency"
	PruneDependency    DependencyClass = "PruneDependency"
	NarrowDependency   DependencyClass = "NarrowDependency"
	ShuffleDependency  DependencyClass = "ShuffleDependency"
)

// Dependency is an RDD's link to one parent.
type Dependency struct {
	Class  DependencyClass
	Parent int
	Reason DependencyReason
	// Parents is getParents of each child partition, for a narrow dependency
	// that is neither one-to-one nor a range.
	Parents [][]int
	// InStart, OutStart and Length define a RangeDependency.
	InStart, OutStart, Length int
	Shuffle                   *Shuffle
}

// ParentsOf is getParents: the partitions of a narrow dependency's parent that one child partition reads.
func (d Dependency) ParentsOf(partition int) []int {
	switch {
	case d.Class == OneToOneDependency:
		return []int{partition}
	case d.Class == RangeDependency && partition >= d.OutStart && partition < d.OutStart+d.Length:
		return []int{partition - d.OutStart + d.InStart}
	case d.Class != RangeDependency && partition < len(d.Parents):
		return d.Parents[partition]
	}
	return nil
}

// DependencyReason is why a dependency is narrow or wide in this graph. The
// partitioners to compare are on the two RDDs.
type DependencyReason string

const (
	// Narrow.
	PerPartition       DependencyReason = "per-partition"       // the operator looks at one partition only
	AlreadyPartitioned DependencyReason = "already-partitioned" // the parent has the partitioner wanted
	Concatenated       DependencyReason = "concatenated"        // union lists its parents' partitions
	UnitedInPlace      DependencyReason = "united-in-place"     // union of equal partitioners
	Coalesced          DependencyReason = "coalesced"
	Paired             DependencyReason = "paired" // cartesian
	Zipped             DependencyReason = "zipped"
	Pruned             DependencyReason = "pruned"
	Checkpointed       DependencyReason = "checkpointed"

	// Wide.
	NoPartitioner    DependencyReason = "no-partitioner"
	OtherPartitioner DependencyReason = "other-partitioner"
	RoundRobin       DependencyReason = "round-robin"
	Sorting          DependencyReason = "sorting"
	Exchange         DependencyReason = "exchange" // a query plan asks for it
)

// Shuffle describes a ShuffleDependency.
type Shuffle struct {
	// ID names the shuffle throughout the trace, and counts in order of
	// creation. Spark's own id comes later, in ShuffleRegistered.
	ID          int
	Partitioner Partitioner
	Serializer  string
	// Aggregator names the operator whose functions merge values, if any does.
	Aggregator     string
	MapSideCombine bool
	KeyOrdering    bool
	Handle, Writer string
	// BypassThreshold is spark.shuffle.sort.bypassMergeThreshold.
	BypassThreshold int
	// Compressed is set if its blocks' bytes are counted, and after compression.
	Compressed bool
}

// ShuffleRegistered gives a shuffle Spark's id, which happens when its RDD's
// dependencies are first looked at: mostly just before JobStarted.
type ShuffleRegistered struct {
	Shuffle int
	SparkID int
}

func (CallStarted) event()       {}
func (CallEnded) event()         {}
func (RDDCreated) event()        {}
func (RDDNamed) event()          {}
func (StorageChanged) event()    {}
func (LineageCut) event()        {}
func (ShuffleRegistered) event() {}
