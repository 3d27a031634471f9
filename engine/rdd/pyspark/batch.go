package pyspark

import (
	"fmt"

	"shufflescope/engine/memory"
	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

// batch is some pickled records, which the JVM carries as one element.
type batch struct {
	records []value.Value
	// reducer is where partitionBy wants it.
	reducer int
}

// pickle takes over records, and copies what is in them.
func pickle(records []value.Value) *batch {
	for i, record := range records {
		records[i] = value.Copy(record)
	}
	return &batch{records: records}
}

func unpack(element value.Value) []value.Value { return element.(*batch).records }

// format is how an RDD's records are cut into batches. Only RDDs of one format can be united.
type format struct {
	name string
	// size is what zip takes for its batch size.
	size int
}

var (
	auto       = format{"auto", 0}
	shuffled   = format{"shuffle", -1}
	textLines  = format{"text", 1}
	wholeFiles = format{"files", 1}
	nothing    = format{"empty", 1}
)

func fixed(size int) format { return format{"fixed", size} }

func paired(operator string, left, right format) format {
	return format{fmt.Sprint(operator, left, right), 1}
}

// bestBatchBytes is the size at which the auto format stops doubling its batches.
const bestBatchBytes = 64 << 10

// pack cuts records into batches of the fixed size, or else of 1, 2, 4, 8 and so on.
func (f format) pack(records rdd.Records) rdd.Records {
	return func(yield func(value.Value) bool) {
		size := max(f.size, 1)
		var pending []value.Value
		for record := range records {
			pending = append(pending, record)
			if len(pending) < size {
				continue
			}
			if f == auto && memory.Pickles.Of(pending[size/2])*int64(size) < bestBatchBytes {
				size *= 2
			}
			if !yield(pickle(pending)) {
				return
			}
			pending = make([]value.Value, 0, min(size, 2*len(pending)))
		}
		if len(pending) > 0 {
			yield(pickle(pending))
		}
	}
}

// converted returns the RDD in the given format, which may take a pass through Python.
func (r *RDD) converted(to format) *RDD {
	if r.format == to {
		return r
	}
	next := r.continued()
	next.format = to
	return next
}

// recordsIn opens an element of the JVM's RDD, which for a text file is a bare line.
func recordsIn(of *rdd.RDD, element value.Value) []value.Value {
	if of.Unpack == nil {
		return []value.Value{element}
	}
	return of.Unpack(element)
}
