package pyspark

import (
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

const largestSourceBatch = 1024

// Parallelize cuts the items into batches, and the JVM then slices the batches.
// That is why the partitions can be less even than Scala's.
func (c *Context) Parallelize(items []value.Value, partitions int) *RDD {
	size := max(1, min(len(items)/partitions, largestSourceBatch))
	var batches []value.Value
	for chunk := range slices.Chunk(items, size) {
		batches = append(batches, pickle(chunk))
	}
	data := rdd.CollectionOf(batches)
	data.Unpack = unpack
	source := c.Context.Parallelize(data, partitions)
	source.SetCallSite("readRDDFromFile at PythonRDD.scala:299")
	return c.wrap(source, fixed(size))
}

// ParallelizeRange sends no data: each task counts through its own part of the range.
func (c *Context) ParallelizeRange(numbers rdd.Collection, partitions int) *RDD {
	empty := c.Parallelize(nil, partitions)
	if numbers.Len == 0 {
		return empty
	}
	return empty.then(step{
		operator: "range", ancestry: trace.FromPartition,
		annotate: func(event *trace.RDDCreated) { event.Source = numbers.Preview(partitions, nil) },
		run: func(_ rdd.Task, partition int, _ rdd.Records) rdd.Records {
			return numbers.Slice(partitions, partition)
		},
	})
}

// TextFile is Scala's.
func (c *Context) TextFile(input rdd.Input, minPartitions int) *RDD {
	lines := c.Context.TextFile(input, minPartitions)
	for _, made := range []*rdd.RDD{lines, lines.Dependencies[0].Parent()} {
		made.SetCallSite(calledFromPython("textFile"))
	}
	return c.wrap(lines, textLines)
}

// WholeTextFiles is Scala's.
func (c *Context) WholeTextFiles(input rdd.Input, minPartitions int) *RDD {
	return c.wrap(c.Context.WholeTextFiles(input, minPartitions), wholeFiles)
}

// EmptyRDD is Scala's.
func (c *Context) EmptyRDD() *RDD { return c.wrap(c.Context.EmptyRDD(), nothing) }

// FromJVM hands Python the records that the JVM has computed, such as a DataFrame's rows.
func (c *Context) FromJVM(records *rdd.RDD) *RDD {
	batches := records.Transform("javaToPython", func(_ rdd.Task, _ int, records rdd.Records) rdd.Records {
		return auto.pack(records)
	}, func(definition *rdd.Definition) {
		definition.Unpack, definition.Ancestry = unpack, trace.Moved
	})
	method := "javaToPython"
	if c.Call.Operator == "toJSON" {
		method = "toJavaRDD"
	}
	batches.SetCallSite(calledFromPython(method))
	return c.wrap(batches, auto)
}

// ToJVM is the other way: an RDD of bare records, for a DataFrame to read.
func (r *RDD) ToJVM() *rdd.RDD {
	batches := r.JVM()
	if batches.Unpack == nil {
		return batches
	}
	return batches.Transform("pythonToJava", func(_ rdd.Task, _ int, elements rdd.Records) rdd.Records {
		return rdd.Unbatched(elements, batches.Unpack)
	}, func(definition *rdd.Definition) { definition.Ancestry = trace.Moved })
}

// calledFromPython is the call site of a Scala method that Python reaches by reflection.
func calledFromPython(method string) string { return method + " at NativeMethodAccessorImpl.java:0" }
