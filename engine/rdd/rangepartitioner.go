package rdd

import (
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// longestLinearSearch is the most bounds that Spark compares a key with one by one.
const longestLinearSearch = 128

// RangePartitioner sends a key to the range that holds it. Each bound is the
// greatest key of its partition, so the partitions are in key order.
type RangePartitioner struct {
	Bounds     []value.Value
	Descending bool
	Compare    func(a, b value.Value) int
	// Show is how the trace shows a key.
	Show func(key value.Value) string
}

func (p *RangePartitioner) NumPartitions() int { return len(p.Bounds) + 1 }

func (p *RangePartitioner) Equals(other Partitioner) bool {
	o, ok := other.(*RangePartitioner)
	return ok && (o == p || o.Descending == p.Descending && slices.EqualFunc(o.Bounds, p.Bounds, jvm.EqualInValue))
}

func (p *RangePartitioner) Describe() trace.Partitioner {
	return trace.Partitioner{
		Class: "RangePartitioner", Partitions: p.NumPartitions(), Bounds: value.Mapped(p.Bounds, p.Show), Descending: p.Descending,
	}
}

func (p *RangePartitioner) Open(Task) func(value.Value) int {
	return func(key value.Value) int {
		below, _ := slices.BinarySearchFunc(p.Bounds, key, p.Compare)
		return p.partitionAbove(below)
	}
}

// partitionAbove is the partition of a key that has so many bounds below it.
func (p *RangePartitioner) partitionAbove(bounds int) int {
	if p.Descending {
		return len(p.Bounds) - bounds
	}
	return bounds
}

// Explain searches the way Spark would. Both ways give the same answer.
func (p *RangePartitioner) Explain(_ Task, key value.Value) trace.Route {
	if len(p.Bounds) > longestLinearSearch {
		return p.search(key, trace.ByBinarySearch)
	}
	return p.search(key, trace.ByLinearSearch)
}

// search finds a key's partition by the given method, and notes each comparison.
func (p *RangePartitioner) search(key value.Value, method trace.RouteMethod) trace.Route {
	route := trace.Route{Key: p.Show(key), Method: method}
	low, high := 0, len(p.Bounds)
	for low < high {
		index := low
		if method == trace.ByBinarySearch {
			index = (low + high - 1) / 2
		}
		above := p.Compare(key, p.Bounds[index]) > 0
		route.Probes = append(route.Probes, trace.Probe{Index: index, Bound: p.Show(p.Bounds[index]), Above: above})
		if above {
			low = index + 1
		} else {
			high = index
		}
	}
	route.Reducer = p.partitionAbove(low)
	return route
}
