package rdds

import (
	"math"
	"slices"
	"sort"

	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/value"
)

// histogram counts the records between each two edges. Given a number of
// buckets instead, it first runs a job to find the least and the greatest.
func histogram[R session.Dataset[R]](r R, a arguments) value.Value {
	comparable := r.Filter(rdd.Builtin(func(record value.Value) bool { return record != nil && value.Equal(record, record) }))
	var edges []value.Value
	var width value.Value
	if buckets, isCount := a.Arg("buckets").(int64); isCount {
		least, most := bounds(comparable, buckets)
		if buckets == 1 || value.Equal(least, most) {
			return value.Tuple{value.NewList(least, most), value.NewList(comparable.Count())}
		}
		edges, width = a.evenEdges(least, most, buckets)
	} else {
		edges, width = a.givenEdges()
	}

	last := len(edges) - 1
	counts := comparable.MapPartitions(a.operator, rdd.Builtin(func(_ int, records rdd.Records) rdd.Records {
		counts := slices.Repeat([]value.Value{int64(0)}, last)
		for record := range records {
			if value.Compare(record, edges[0]) < 0 || value.Compare(record, edges[last]) > 0 {
				continue
			}
			bucket := sort.Search(len(edges), func(i int) bool { return value.Compare(record, edges[i]) < 0 }) - 1
			if width != nil {
				bucket = int((a.real(record) - a.real(edges[0])) / a.real(width))
			}
			// The last bucket includes its upper edge.
			bucket = min(bucket, last-1)
			counts[bucket] = rdd.AddCounts(counts[bucket], int64(1))
		}
		return rdd.Single(value.NewList(counts...))
	}), false).Reduce(rdd.Builtin(func(x, y value.Value) value.Value {
		sums := x.(*value.List)
		for bucket, count := range y.(*value.List).Items {
			sums.Items[bucket] = rdd.AddCounts(sums.Items[bucket], count)
		}
		return sums
	}))
	if given, isTuple := a.Arg("buckets").(value.Tuple); isTuple {
		return value.Tuple{given, counts}
	}
	return value.Tuple{value.NewList(edges...), counts}
}

func bounds[R session.Dataset[R]](r R, buckets int64) (least, most value.Value) {
	const mostBuckets = 1_000_000
	if buckets < 1 {
		panic(value.ValueError("number of buckets must be >= 1"))
	}
	if buckets > mostBuckets {
		panic(value.OverLimit("{{.buckets}} buckets are more than the limit of {{.mostBuckets}}", "buckets", buckets, "mostBuckets", mostBuckets))
	}
	ranges := r.Map(rdd.Builtin(func(record value.Value) value.Value { return rdd.Pair(record, record) }))
	both := ranges.Reduce(rdd.Builtin(func(x, y value.Value) value.Value {
		all := slices.Concat(x.(value.Tuple), y.(value.Tuple))
		return rdd.Pair(slices.MinFunc(all, value.Compare), slices.MaxFunc(all, value.Compare))
	})).(value.Tuple)
	return both[0], both[1]
}

// evenEdges keeps the edges whole if the width is.
func (a arguments) evenEdges(least, most value.Value, buckets int64) (edges []value.Value, width value.Value) {
	span := a.real(most) - a.real(least)
	if math.IsInf(span, 0) {
		panic(value.ValueError("Can not generate buckets with infinite value"))
	}
	width = span / float64(buckets)
	if whole := int64(span / float64(buckets)); float64(whole*buckets) == span {
		width = whole
	}
	for bucket := range buckets {
		edges = append(edges, a.In.Binary("+", a.In.Binary("*", bucket, width), least))
	}
	return append(edges, most), width
}

// givenEdges returns a width too, if the edges are evenly spaced numbers.
func (a arguments) givenEdges() (edges []value.Value, width value.Value) {
	edges = a.In.Items(a.Arg("buckets"))
	if len(edges) < 2 {
		panic(value.ValueError("buckets should have more than one value"))
	}
	var steps []float64
	for i, upper := range edges[1:] {
		if value.Compare(edges[i], upper) >= 0 {
			panic(value.ValueError("buckets should be sorted, without duplicated values"))
		}
		if number, isNumber := value.AsFloat(upper); isNumber {
			steps = append(steps, number-a.real(edges[i]))
		}
	}
	if len(steps) > 0 && slices.Max(steps)-slices.Min(steps) < 1e-10 {
		width = (a.real(edges[len(steps)]) - a.real(edges[0])) / float64(len(steps))
	}
	return edges, width
}
