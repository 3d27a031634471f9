package rdd

import (
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Cartesian pairs every record with every record of the other RDD, in one
// partition for each pair of partitions. It is narrow, though each parent
// partition has many readers. The function adjust, if given, may change the definition.
func (r *RDD) Cartesian(other *RDD, adjust func(*Definition)) *RDD {
	width := other.Partitions
	side := func(parent *RDD, index func(partition int) int) Dependency {
		getParents := func(partition int) []int { return []int{index(partition)} }
		return &NarrowDependency{RDD: parent, Class: trace.NarrowDependency, Reason: trace.Paired, GetParents: getParents}
	}
	row := func(partition int) int { return partition / width }
	column := func(partition int) int { return partition % width }

	definition := Definition{
		Class: "CartesianRDD", Operator: "cartesian", Partitions: r.Partitions * width, Ancestry: trace.FromPair,
		Dependencies: []Dependency{side(r, row), side(other, column)},
		Compute: func(t Task, partition int) Records {
			return Expanded(t.Iterator(r, row(partition)), func(left value.Value) Records {
				// The right partition is computed anew for each left record, unless it is cached.
				return Mapped(t.Iterator(other, column(partition)), func(right value.Value) value.Value {
					return Pair(value.Copy(left), right)
				})
			})
		},
	}
	return r.context.newAdjusted(definition, adjust)
}
