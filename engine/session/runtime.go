package session

import (
	"cmp"
	"shufflescope/engine/files"
	"shufflescope/engine/rdd"
	"shufflescope/engine/rdd/pyspark"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// RDD is an *rdd.RDD in the core runtime, and a *pyspark.RDD in the other. A language meets only one kind.
type RDD interface{ NumPartitions() int }

// isPySpark is false for a front end that lends no Python, and in a notebook's cell of Scala, whatever the workspace says.
func (s *Session) isPySpark() bool {
	return s.Workspace.Runtime == workspace.PySpark && s.Python != nil && !s.language.IsOnJVM()
}

func (s *Session) pyspark() *pyspark.Context {
	return &pyspark.Context{Context: s.Context(), Python: s.Python}
}

func (s *Session) slices(asked int) int {
	count := cmp.Or(asked, s.Context().Settings.DefaultParallelism)
	s.Context().CheckPartitions(count)
	return count
}

// Parallelize cuts a list into so many partitions, or the default number for 0.
func (s *Session) Parallelize(items []value.Value, partitions int) RDD {
	if s.isPySpark() {
		return s.pyspark().Parallelize(items, s.slices(partitions))
	}
	return s.Context().Parallelize(rdd.CollectionOf(items), s.slices(partitions))
}

// ParallelizeRange is Parallelize for numbers that each task can count for itself.
func (s *Session) ParallelizeRange(numbers rdd.Collection, partitions int) RDD {
	if s.isPySpark() {
		return s.pyspark().ParallelizeRange(numbers, s.slices(partitions))
	}
	return s.Context().Parallelize(numbers, s.slices(partitions))
}

// TextFile has a record for each line of what [Session.ReadText] has read.
func (s *Session) TextFile(input rdd.Input, minPartitions int) RDD {
	if s.isPySpark() {
		return s.pyspark().TextFile(input, minPartitions)
	}
	return s.Context().TextFile(input, minPartitions)
}

// WholeTextFiles has a record for each file.
func (s *Session) WholeTextFiles(input rdd.Input, minPartitions int) RDD {
	for i, file := range input.Files {
		input.Files[i].Name = "file:" + files.Absolute(file.Name)
	}
	if s.isPySpark() {
		return s.pyspark().WholeTextFiles(input, minPartitions)
	}
	return s.Context().WholeTextFiles(input, minPartitions)
}

// EmptyRDD has no partitions.
func (s *Session) EmptyRDD() RDD {
	if s.isPySpark() {
		return s.pyspark().EmptyRDD()
	}
	return s.Context().EmptyRDD()
}

// Union lists the partitions of its inputs. Only Scala's takes none.
func (s *Session) Union(inputs []RDD) RDD {
	if !s.isPySpark() {
		return s.Context().Union(value.Mapped(inputs, LineageOf)...)
	}
	if len(inputs) == 0 {
		panic(s.thrown("IndexOutOfBoundsException", "list index out of range").WithHint("union needs at least one RDD."))
	}
	return s.pyspark().Union(value.Mapped(inputs, func(input RDD) *pyspark.RDD { return input.(*pyspark.RDD) })...)
}

// FromRecords hands the program records that the engine computes, such as a DataFrame's rows.
func (s *Session) FromRecords(records *rdd.RDD) RDD {
	if s.isPySpark() {
		return s.pyspark().FromJVM(records)
	}
	return records
}

// RecordsOf is the other way: the bare records, without PySpark's batches.
func RecordsOf(r RDD) *rdd.RDD {
	if batched, ok := r.(*pyspark.RDD); ok {
		return batched.ToJVM()
	}
	return r.(*rdd.RDD)
}

// LineageOf returns the node that stands for an RDD in the trace.
func LineageOf(r RDD) *rdd.RDD {
	if pipelined, ok := r.(*pyspark.RDD); ok {
		return pipelined.Lineage()
	}
	return r.(*rdd.RDD)
}

// Dataset is what the two runtimes' RDDs have in common. R is the RDD's own type.
type Dataset[R any] interface {
	NumPartitions() int
	Map(rdd.Mapper) R
	FlatMap(rdd.Expander) R
	Filter(rdd.Predicate) R
	MapValues(rdd.Mapper) R
	FlatMapValues(rdd.Expander) R
	KeyBy(rdd.Mapper) R
	Keys() R
	Values() R
	MapPartitions(operator string, f rdd.PartitionMapper, preservesPartitioning bool) R
	Glom() R
	ZipWithIndex() R
	ZipWithUniqueID() R
	Coalesce(partitions int) R
	Repartition(partitions int) R

	PartitionBy(rdd.Placement) R
	CombineByKey(*rdd.Aggregator, rdd.Placement) R
	GroupByKey(rdd.Placement) R
	GroupBy(rdd.Mapper, rdd.Placement) R
	Distinct(partitions int) R
	Intersection(other R) R
	Subtract(other R, partitions int) R
	SubtractByKey(other R, partitions int) R
	SortBy(key rdd.Mapper, ascending bool, partitions int) R

	Collect() []value.Value
	CollectPartition(partition int) []value.Value
	Count() int64
	Take(n int, reason trace.JobReason) []value.Value
	Reduce(rdd.Merger) value.Value
	Aggregate(zero value.Value, addRecord, merge rdd.Merger) value.Value
	TreeReduce(f rdd.Merger, depth int) value.Value
	TreeAggregate(zero value.Value, addRecord, merge rdd.Merger, depth int) value.Value
	ForEachPartition(rdd.Closure[func(rdd.Records)])
	Lookup(key value.Value) []value.Value

	Persist(level string)
	Unpersist()
	Cached() bool
	Checkpoint()
	LocalCheckpoint()
	Checkpointed() bool
	DebugString() string
}
