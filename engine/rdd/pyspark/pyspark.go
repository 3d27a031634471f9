// Package pyspark is PySpark's RDD API, on the same RDDs and scheduler as Scala's.
//
// The JVM cannot look into Python's records. It carries pickled batches of
// them, and everything that needs a key or a function happens in a Python
// worker. So a run of narrow operators is one PythonRDD, records are routed and
// merged by Python's own hashes and dicts, and a join is a union and a groupByKey.
//
//	pyspark.go      an RDD, its pending steps, and the PythonRDD that runs them
//	batch.go        how records are packed for the JVM
//	sources.go      parallelize and files
//	steps.go        the narrow operators that are pipelined
//	sample.go       sampling, with Python's random numbers
//	move.go         the operators that move whole batches
//	partitioner.go, shuffle.go   portable_hash and partitionBy
//	bykey.go, join.go, sort.go   the operators built on partitionBy
//	actions.go, take.go, tree.go, storage.go
package pyspark

import (
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Context is PySpark's SparkContext.
type Context struct {
	*rdd.Context
	Python Python
}

// Python is what PySpark's own functions need from the language.
type Python interface {
	// KeyAndValue is `k, v = record`, and Item is `record[index]`.
	KeyAndValue(record value.Value) (key, v value.Value)
	Item(record value.Value, index int) value.Value
	// Group wraps a key's values as the program sees them.
	Group(values []value.Value) value.Value
	// Pickle copies the functions with all that they capture, as it is now.
	Pickle(functions []*rdd.Origin) Pickled
}

// Pickled makes the functions that open calls for fresh copies of the pickled ones.
type Pickled func(t rdd.Task, open func())

// RDD is what a PySpark program holds: an RDD of the JVM's, or one with steps pending on it.
type RDD struct {
	context *Context
	// last is the last pending step, or else the JVM's RDD.
	last *rdd.RDD
	// functions are those of all the pending steps.
	functions []*rdd.Origin
	// jvm is nil while steps are pending.
	jvm    *rdd.RDD
	format format
	// partitioner is the one that Python knows of. Only after sc.union does the JVM know better.
	partitioner rdd.Partitioner
	// Each of these ends the pipeline: later steps read this RDD's PythonRDD.
	cached, checkpointed, profiled bool
}

// Lineage returns the node that stands for the RDD in the trace.
func (r *RDD) Lineage() *rdd.RDD {
	if r.pipelines() {
		return r.last
	}
	return r.JVM()
}

// IsPending reports whether the RDD has steps that the JVM has not heard of.
func (r *RDD) IsPending() bool { return r.jvm == nil }

// NumPartitions needs no PythonRDD, since steps keep the count.
func (r *RDD) NumPartitions() int { return r.last.NumPartitions() }

// Partitioner returns the partitioner that Python knows of, or nil.
func (r *RDD) Partitioner() rdd.Partitioner { return r.partitioner }

func (c *Context) wrap(jvm *rdd.RDD, f format) *RDD {
	return &RDD{context: c, last: jvm, jvm: jvm, format: f}
}

func (r *RDD) pipelines() bool { return !r.cached && !r.checkpointed && !r.profiled }

// WithResources says what each task holds in a stage that computes the RDD.
func (r *RDD) WithResources(profile *trace.Demand) { r.profiled, r.Fused().Profile = true, profile }

// continued returns a new RDD with the same records, to which a step can be added.
func (r *RDD) continued() *RDD {
	next := &RDD{context: r.context, last: r.Lineage(), format: auto, partitioner: r.partitioner}
	if r.pipelines() {
		next.functions = slices.Clip(r.functions)
	}
	return next
}

// step is a function of one partition's records.
type step struct {
	operator       string
	functions      []*rdd.Origin
	keepsPartition bool
	ancestry       trace.Ancestry
	// reason is why it needs no shuffle, if that is not obvious.
	reason   trace.DependencyReason
	annotate func(*trace.RDDCreated)
	run      func(t rdd.Task, partition int, records rdd.Records) rdd.Records
}

// then adds a step. The JVM hears nothing of it yet.
func (r *RDD) then(s step) *RDD {
	next := r.continued()
	parent := next.last
	if s.reason == "" {
		s.reason = trace.PerPartition
	}
	s.functions = slices.DeleteFunc(s.functions, func(origin *rdd.Origin) bool { return origin == nil })
	definition := rdd.Definition{
		Operator: s.operator, Partitions: parent.Partitions, Dependencies: []rdd.Dependency{rdd.OneToOne(parent, s.reason)},
		Ancestry: s.ancestry, Functions: s.functions, Annotate: s.annotate,
		Compute: func(t rdd.Task, partition int) rdd.Records {
			return s.run(t, partition, t.Unpacked(parent, partition))
		},
	}
	if s.keepsPartition {
		definition.Partitioner, definition.KeepsKeys = parent.Partitioner, true
	} else {
		next.partitioner = nil
	}
	next.last, next.functions = r.context.NewStep(definition), append(next.functions, s.functions...)
	return next
}

// JVM returns the JVM's RDD. If steps are pending, they become one PythonRDD
// now, and their functions are pickled with what they capture at this moment.
func (r *RDD) JVM() *rdd.RDD {
	if r.jvm == nil {
		r.jvm = r.pythonRDD(r.last.Partitioner, func(_ rdd.Task, records rdd.Records) rdd.Records { return r.format.pack(records) })
	}
	return r.jvm
}

func (r *RDD) pythonRDD(partitioner rdd.Partitioner, pack func(rdd.Task, rdd.Records) rdd.Records) *rdd.RDD {
	pickled, last := r.context.Python.Pickle(r.functions), r.last
	return r.context.New(rdd.Definition{
		Class: "PythonRDD", Operator: r.context.Call.Operator, Partitions: last.Partitions, Partitioner: partitioner,
		Dependencies: []rdd.Dependency{rdd.OneToOne(last, trace.PerPartition)}, Ancestry: trace.Moved, Unpack: unpack,
		Annotate: func(event *trace.RDDCreated) { event.Pickles = true },
		Compute: func(t rdd.Task, partition int) (batches rdd.Records) {
			pickled(t, func() { batches = pack(t, t.Unpacked(last, partition)) })
			return batches
		},
	})
}

// Fused is JVM for an RDD whose PythonRDD the program asks for by itself, which Spark credits to its own code.
func (r *RDD) Fused() *rdd.RDD {
	if r.jvm == nil {
		r.JVM().SetCallSite("RDD at PythonRDD.scala:58")
	}
	return r.jvm
}
