package pyspark

import (
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

const (
	repartitionBatch = 10
	defaultZipBatch  = 100
)

// Union holds the records of both RDDs, and keeps a partitioner that they share.
func (r *RDD) Union(other *RDD) *RDD {
	united := r.context.Union(r, other)
	if r.partitioner != nil && other.hasPartitioner(r.partitioner) && r.NumPartitions() == united.NumPartitions() {
		united.partitioner = r.partitioner
	}
	return united
}

// Union passes the inputs' batches on unopened, so all must have one format.
func (c *Context) Union(inputs ...*RDD) *RDD {
	common := inputs[0].format
	if slices.ContainsFunc(inputs, func(input *RDD) bool { return input.format != common }) {
		common = auto
	}
	parents := value.Mapped(inputs, func(input *RDD) *rdd.RDD { return input.converted(common).Fused() })
	united := c.Context.Union(parents...)
	united.SetCallSite(calledFromPython("union"))
	return c.wrap(united, common)
}

// Coalesce has each partition read several neighbouring parents.
func (r *RDD) Coalesce(partitions int) *RDD {
	coalesced := r.Fused().Coalesce(partitions)
	coalesced.SetCallSite(calledFromPython("coalesce"))
	return r.context.wrap(coalesced, r.format)
}

// Repartition deals out batches of ten, not records. That is why a small RDD leaves most partitions empty.
func (r *RDD) Repartition(partitions int) *RDD {
	source := r.converted(fixed(repartitionBatch)).Fused()
	dealt := source.Repartition(partitions)
	for made := dealt; made != source; made = made.Dependencies[0].Parent() {
		made.SetCallSite(calledFromPython("coalesce"))
	}
	return r.context.wrap(dealt, fixed(repartitionBatch))
}

// Cartesian has the JVM pair batches, and Python then pairs the records within each two.
func (r *RDD) Cartesian(other *RDD) *RDD {
	left, right := r.Fused(), other.Fused()
	product := left.Cartesian(right, pairBatches(left, right, func(a, b []value.Value) (pairs []value.Value) {
		for _, first := range a {
			for _, second := range b {
				pairs = append(pairs, rdd.Pair(first, second))
			}
		}
		return pairs
	}))
	product.SetCallSite(calledFromPython("cartesian"))
	return r.context.wrap(product, paired("cartesian", r.format, other.format))
}

// Zip pairs batches too, so both sides must first be cut alike.
func (r *RDD) Zip(other *RDD) *RDD {
	if size := min(r.format.size, other.format.size); r.format.size != other.format.size || size == 0 {
		if size < 1 {
			size = defaultZipBatch
		}
		r, other = r.converted(fixed(size)), other.converted(fixed(size))
	}
	left, right := r.Fused(), other.Fused()
	zipped := left.Zip(right, pairBatches(left, right, func(a, b []value.Value) (pairs []value.Value) {
		if len(a) != len(b) {
			panic(value.ValueError("Can not deserialize PairRDD with different number of items in batches: (%d, %d)", len(a), len(b)).
				WithHint("zip needs the same number of records in each partition of both RDDs. Number both with zipWithIndex and join them instead."))
		}
		for i := range a {
			pairs = append(pairs, rdd.Pair(a[i], b[i]))
		}
		return pairs
	}))
	zipped.SetCallSite(calledFromPython("zip"))
	return r.context.wrap(zipped, paired("zip", r.format, other.format))
}

// pairBatches makes one batch of each pair of batches that the JVM's operator yields.
func pairBatches(left, right *rdd.RDD, pair func(a, b []value.Value) []value.Value) func(*rdd.Definition) {
	return func(definition *rdd.Definition) {
		compute := definition.Compute
		definition.Unpack = unpack
		definition.Compute = func(t rdd.Task, partition int) rdd.Records {
			return rdd.Mapped(compute(t, partition), func(element value.Value) value.Value {
				both := element.(value.Tuple)
				return &batch{records: pair(recordsIn(left, both[0]), recordsIn(right, both[1]))}
			})
		}
	}
}
