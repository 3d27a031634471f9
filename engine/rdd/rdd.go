// Package rdd is Spark's model of a computation: a graph of resilient
// distributed datasets, each of which knows its partitions, its dependencies,
// and how to compute one partition from its parents'. Nothing runs here: an
// action hands a Job to the Context's Scheduler.
//
// The model:
//
//	rdd.go, context.go, task.go   an RDD, the SparkContext, and what a task offers an RDD
//	dependency.go, shuffle.go     narrow and shuffle dependencies
//	partitioner.go, range*.go     where keys go, and how a sort finds its bounds
//	sample_*.go                   the ways of sampling a stream of records
//	aggregator.go, order.go       merging values by key, and sorting by it
//	radix.go                      the sort of keys that are numbers
//	determinism.go                whether a partition comes out the same a second time
//	memory.go                     what operators, blocks and results take of memory
//	storage.go, debugstring.go    caching and checkpoints; toDebugString
//
// The operators of the Scala API, which is the core runtime:
//
//	parallelize.go, textfile.go                       sources
//	map.go, sample.go, union.go, zip.go, cartesian.go, coalesce.go   narrow
//	bykey.go, cogroup.go, subtract.go, sort.go        wide, unless the partitioner already fits
//	actions.go, take.go, tree.go, statistics.go       actions
//
// Package pyspark builds PySpark's operators on the same model. Like the JVM,
// an operator or a task reports a fault of the program's by throwing: it panics
// with an error.
package rdd

import (
	"iter"

	"shufflescope/engine/memory"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Records is one partition's content. Each record passes through a whole chain
// of Records before the next is read, which is all there is to pipelining.
type Records = iter.Seq[value.Value]

// Definition is what Spark needs to know of a dataset.
type Definition struct {
	// Class is the name of Spark's class, and Operator that of the method that makes it.
	Class, Operator string
	Partitions      int
	Dependencies    []Dependency
	// Partitioner promises where each key is. It may be nil.
	Partitioner Partitioner
	Compute     func(t Task, partition int) Records

	// OrderSensitive is set if what becomes of a record depends on its position in the partition.
	OrderSensitive bool

	// Ancestry is how its records come from its parents'; by default, each from one.
	Ancestry trace.Ancestry
	// KeepsKeys is set if it takes over its parent's partitioner.
	KeepsKeys bool
	// Joins is set for a join's result: each record pairs one of each of these, however many RDDs lie between.
	Joins []*RDD
	// Blocks is set if a partition reads other shuffle blocks than those of the reducer with its index.
	Blocks func(partition int) BlockRange
	// Reuses is set if each record is a tuple that is filled in anew for the next, as a query's rows are.
	Reuses bool
	// Isolated is set if Compute changes nothing outside its task but InTurn, so that several can really run at once.
	Isolated bool
	// Unpack is set if Compute yields batches, and returns the records in one.
	Unpack func(batch value.Value) []value.Value
	// Rows is set if the records are a DataFrame's rows, and Columns if they are cached as batches of columns.
	Rows    RowFormat
	Columns func(rows []value.Value) memory.Size
	// Show is set if a record is not shown by its repr.
	Show func(record value.Value) string
	// Counted, if it is set, is told at the end of a task how many records were taken from a partition.
	Counted func(partition, records int)
	// Annotate adds what only the operator knows to the RDD's trace event.
	Annotate func(*trace.RDDCreated)
	// Functions are the program's functions that it calls.
	Functions []*Origin
}

// RDD is a dataset in the lineage.
type RDD struct {
	Definition
	// ID is unique in the run, and negative for a PySpark step.
	ID int
	// SparkID is the id that the program sees. It differs from ID only after the first SparkContext.
	SparkID int
	Name    string
	// Depth is the length of the longest path to a source.
	Depth int
	// Span is the program's call that made it.
	Span trace.Span
	// Profile, unless nil, is what each task holds in a stage that computes it.
	Profile *trace.Demand

	context  *Context
	callSite string
	storage  storage
	// determinism is nil until Spark would have worked it out.
	determinism *Determinism
	// inspected is set once Spark would have worked out its partitions, and lineageInspected once a job has looked at all its ancestors.
	inspected, lineageInspected bool
	// doom is thrown then, since that is when Spark first looks for a file.
	doom error
}

// Context returns the context that made the RDD.
func (r *RDD) Context() *Context { return r.context }

// isStep reports whether r is a PySpark step, which the JVM does not count as an RDD.
func (r *RDD) isStep() bool { return r.ID < 0 }

// NumPartitions is getNumPartitions. As in Spark, asking has effects: missing
// input files are noticed, and a cogroup's shuffles get their ids.
func (r *RDD) NumPartitions() int {
	if r.doom != nil {
		panic(r.doom)
	}
	if !r.inspected {
		if r.Class == "CoGroupedRDD" || r.Class == "SubtractedRDD" {
			r.registerShuffles()
		}
		for _, dependency := range r.Dependencies {
			if narrow, ok := dependency.(*NarrowDependency); ok {
				narrow.RDD.NumPartitions()
			}
		}
		r.inspected = true
	}
	return r.Partitions
}

// Doomed makes the RDD fail as soon as Spark looks at its partitions.
func (r *RDD) Doomed(err error) *RDD {
	r.doom = err
	return r
}

// Text shows one of the RDD's records in the trace.
func (r *RDD) Text(record value.Value) string {
	if r.Show != nil {
		return r.Show(record)
	}
	return r.context.Notation.Text(record)
}

// Notation writes a value as a language does, in at most so many characters. The nil one is Python's.
type Notation func(v value.Value, limit int) string

// Text writes a value at the length that the trace keeps.
func (n Notation) Text(v value.Value) string {
	if n == nil {
		return Text(v)
	}
	return n(v, trace.MaxRecordText)
}

// Text is a value's repr, cut to the length that the trace keeps.
func Text(v value.Value) string { return value.ShortRepr(v, trace.MaxRecordText) }

// Texts is Text of each value.
func Texts(values []value.Value) []string { return value.Mapped(values, Text) }

func (r *RDD) describe() trace.RDDCreated {
	event := trace.RDDCreated{
		ID: r.ID, Class: r.Class, Call: r.context.Call.ID, Operator: r.Operator, Partitions: r.Partitions, Ancestry: r.Ancestry, KeepsKeys: r.KeepsKeys,
	}
	if r.Partitioner != nil {
		event.Partitioner = new(r.Partitioner.Describe())
	}
	for _, dependency := range r.Dependencies {
		event.Dependencies = append(event.Dependencies, dependency.describe(r))
	}
	for _, origin := range r.Functions {
		if origin != nil {
			event.Functions = append(event.Functions, origin.Function)
		}
	}
	if r.Annotate != nil {
		r.Annotate(&event)
	}
	return event
}
