package pyspark

import (
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

const (
	// keysPerRange is how many keys a sort samples for each partition that it wants.
	keysPerRange = 20
	sortSeed     = 1
)

// SortByKey runs two jobs before it returns, one to count and one to sample. So
// an input that is not cached is computed three times in all.
func (r *RDD) SortByKey(ascending bool, partitions int, key rdd.Mapper) *RDD {
	to := r.Place(partitions, nil)
	partitions = to.NumPartitions()
	if partitions == 1 {
		if r.NumPartitions() > 1 {
			r = r.Coalesce(1)
		}
		return r.sortPartitions("sortByKey", ascending, key, trace.PerPartition)
	}
	r.context.CheckPartitions(partitions)
	total := r.count(trace.ForSortCount)
	if total == 0 {
		return r
	}
	to.Partitioner = &rangePartitioner{bounds: r.sampleBounds(int(total), partitions, key), descending: !ascending, key: key}
	moved, _ := r.partitionBy(to, func(shuffle *rdd.ShuffleDependency) {
		shuffle.Reason = trace.Sorting
		reducerOf := hashPartitioner(partitions).Open(nil)
		shuffle.IfHashed = func(pair value.Value) int { return reducerOf(asHashable(first(pair))) }
	})
	return moved.sortPartitions("sortByKey", ascending, key, trace.PerPartition)
}

// asHashable lets a list, which can be sorted but not hashed, stand in the comparison with hashing.
func asHashable(key value.Value) value.Value {
	switch list := key.(type) {
	case int64, float64, string, bool:
		return key
	case *value.List:
		key = value.Tuple(list.Items)
	}
	if items, ok := value.AsTuple(key); ok {
		return value.Tuple(value.Mapped(items, asHashable))
	}
	return rdd.Text(key)
}

// sampleBounds picks evenly spaced keys from a sorted sample. It keeps repeated ones, which leave partitions empty.
func (r *RDD) sampleBounds(total, partitions int, key rdd.Mapper) (bounds []value.Value) {
	event := trace.SortSampled{
		Call: r.context.Call.ID, RDD: r.Lineage().ID, Partitions: partitions, Total: total,
		Fraction: min(float64(keysPerRange*partitions)/float64(total), 1),
	}
	sample := r.Sample(false, event.Fraction, sortSeed).Keys().collect(trace.ForSortSample)
	rdd.SortStable(sample, key.Open(nil), value.Compare)
	for j := 1; j < partitions && len(sample) > 0; j++ {
		position := len(sample) * j / partitions
		bounds, event.Positions = append(bounds, sample[position]), append(event.Positions, position)
	}
	event.Sample = trace.Sample{Count: len(sample), Records: rdd.Texts(sample[:min(len(sample), trace.FocusedRecords)])}
	event.Bounds = rdd.Texts(bounds)
	r.context.Emit(event)
	return bounds
}

// SortBy sorts whole records by f of each.
func (r *RDD) SortBy(f rdd.Mapper, ascending bool, partitions int) *RDD {
	return r.KeyBy(f).SortByKey(ascending, partitions, rdd.Builtin(rdd.Identity)).Values()
}

// RepartitionAndSortWithinPartitions sorts in Python, after a plain shuffle.
func (r *RDD) RepartitionAndSortWithinPartitions(to rdd.Placement, ascending bool, key rdd.Mapper) *RDD {
	reason := trace.PerPartition
	if r.hasPartitioner(to.Partitioner) {
		reason = trace.AlreadyPartitioned
	}
	return r.PartitionBy(to).sortPartitions("repartitionAndSortWithinPartitions", ascending, key, reason)
}

func (r *RDD) sortPartitions(operator string, ascending bool, key rdd.Mapper, reason trace.DependencyReason) *RDD {
	call := r.context.Call.Span
	return r.then(step{
		operator: operator, functions: []*rdd.Origin{key.Origin}, keepsPartition: true, ancestry: trace.Moved, reason: reason,
		run: func(t rdd.Task, _ int, records rdd.Records) rdd.Records {
			held, keyfunc := t.Memory(call).Collection(trace.PythonSorter), key.Open(t)
			return rdd.SortHeld(t, records, held, func(record value.Value) value.Value { return keyfunc(r.keyOf(record)) }, direction(ascending))
		},
	})
}

func direction(ascending bool) func(a, b value.Value) int {
	if ascending {
		return value.Compare
	}
	return rdd.Reversed(value.Compare)
}

// rangePartitioner bisects the bounds. It is a new function each time, so it equals no other.
type rangePartitioner struct {
	bounds     []value.Value
	descending bool
	key        rdd.Mapper
}

func (p *rangePartitioner) NumPartitions() int                { return len(p.bounds) + 1 }
func (p *rangePartitioner) Equals(other rdd.Partitioner) bool { return other == rdd.Partitioner(p) }

func (p *rangePartitioner) Describe() trace.Partitioner {
	return trace.Partitioner{
		Class: partitionerClass, Partitions: p.NumPartitions(), Function: "rangePartitioner",
		Bounds: rdd.Texts(p.bounds), Descending: p.descending,
	}
}

func (p *rangePartitioner) Open(t rdd.Task) func(value.Value) int {
	keyfunc := p.key.Open(t)
	return func(key value.Value) int { return p.bisect(keyfunc(key), nil) }
}

func (p *rangePartitioner) Explain(_ rdd.Task, key value.Value) trace.Route {
	route := trace.Route{Key: rdd.Text(key), Method: trace.ByBinarySearch}
	route.Reducer = p.bisect(p.key.Open(nil)(key), &route.Probes)
	return route
}

func (p *rangePartitioner) bisect(key value.Value, probes *[]trace.Probe) int {
	low, high := 0, len(p.bounds)
	for low < high {
		middle := (low + high) / 2
		above := value.Compare(p.bounds[middle], key) < 0
		if probes != nil {
			*probes = append(*probes, trace.Probe{Index: middle, Bound: rdd.Text(p.bounds[middle]), Above: above})
		}
		if above {
			low = middle + 1
		} else {
			high = middle
		}
	}
	if p.descending {
		return len(p.bounds) - low
	}
	return low
}
