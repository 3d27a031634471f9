package rdd

import (
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Slice returns the positions [from, until) that slice number index of count holds, out of n.
func Slice(n, count, index int) (from, until int) {
	return int(int64(index) * int64(n) / int64(count)), int(int64(index+1) * int64(n) / int64(count))
}

// Collection is data that the driver holds.
type Collection struct {
	Len int
	At  func(position int) value.Value
	// Unpack is set if its elements are batches.
	Unpack func(batch value.Value) []value.Value
}

// CollectionOf holds a copy of items.
func CollectionOf(items []value.Value) Collection {
	stored := value.Mapped(items, value.Copy)
	return Collection{Len: len(stored), At: func(position int) value.Value { return value.Copy(stored[position]) }}
}

// Slice yields one of count contiguous slices.
func (c Collection) Slice(count, index int) Records {
	from, until := Slice(c.Len, count, index)
	return func(yield func(value.Value) bool) {
		for position := from; position < until && yield(c.At(position)); position++ {
		}
	}
}

// Preview returns the size of every slice, and the first records of the first ones.
func (c Collection) Preview(count int, notation Notation) []trace.Sample {
	samples := make([]trace.Sample, count)
	for index := range samples {
		sample, records := &samples[index], c.Slice(count, index)
		if c.Unpack == nil {
			from, until := Slice(c.Len, count, index)
			sample.Count = until - from
		} else {
			for batch := range records {
				sample.Count += len(c.Unpack(batch))
			}
			records = Unbatched(records, c.Unpack)
		}
		if index >= trace.SampledPartitions {
			continue
		}
		for record := range First(records, trace.SampledRecords) {
			sample.Records = append(sample.Records, notation.Text(record))
		}
	}
	return samples
}

// Unbatched yields the records inside each batch.
func Unbatched(batches Records, unpack func(value.Value) []value.Value) Records {
	return Expanded(batches, func(batch value.Value) Records { return Copies(unpack(batch)) })
}

// Parallelize cuts the collection into contiguous slices of nearly equal size.
func (c *Context) Parallelize(data Collection, slices int) *RDD {
	return c.New(Definition{
		Class: "ParallelCollectionRDD", Operator: "parallelize", Partitions: slices, Unpack: data.Unpack,
		Compute:  func(_ Task, partition int) Records { return data.Slice(slices, partition) },
		Annotate: func(event *trace.RDDCreated) { event.Source = data.Preview(slices, c.Notation) },
	})
}

// EmptyRDD has no partitions at all.
func (c *Context) EmptyRDD() *RDD {
	return c.New(Definition{Class: "EmptyRDD", Operator: "emptyRDD"})
}
