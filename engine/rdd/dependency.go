package rdd

import "shufflescope/engine/trace"

// Dependency links an RDD to one parent. It is a *NarrowDependency or a
// *ShuffleDependency, and that difference is where stages are cut.
type Dependency interface {
	Parent() *RDD
	describe(child *RDD) trace.Dependency
}

// NarrowDependency says that each child partition reads whole parent
// partitions, known in advance. So one task can compute both.
type NarrowDependency struct {
	RDD    *RDD
	Class  trace.DependencyClass
	Reason trace.DependencyReason
	// GetParents lists the parent partitions that a child partition reads.
	GetParents func(partition int) []int

	outStart int
}

// OneToOne makes each partition read the parent's partition with the same index.
func OneToOne(parent *RDD, reason trace.DependencyReason) *NarrowDependency {
	same := func(partition int) []int { return []int{partition} }
	return &NarrowDependency{RDD: parent, Class: trace.OneToOneDependency, Reason: reason, GetParents: same}
}

// rangeDependency lays all of the parent's partitions out in the child, from outStart on.
func rangeDependency(parent *RDD, outStart int) *NarrowDependency {
	shifted := func(partition int) []int {
		if partition < outStart || partition >= outStart+parent.Partitions {
			return []int{}
		}
		return []int{partition - outStart}
	}
	return &NarrowDependency{
		RDD: parent, Class: trace.RangeDependency, Reason: trace.Concatenated, GetParents: shifted, outStart: outStart,
	}
}

// Parent returns the RDD depended on.
func (d *NarrowDependency) Parent() *RDD { return d.RDD }

func (d *NarrowDependency) describe(child *RDD) trace.Dependency {
	described := trace.Dependency{Class: d.Class, Parent: d.RDD.ID, Reason: d.Reason}
	if d.Class == trace.RangeDependency {
		described.OutStart, described.Length = d.outStart, d.RDD.Partitions
	} else if d.Class != trace.OneToOneDependency {
		described.Parents = make([][]int, child.Partitions)
		for partition := range child.Partitions {
			described.Parents[partition] = d.GetParents(partition)
		}
	}
	return described
}

// readParents yields the parent partitions behind a partition, dependency by dependency.
func readParents(dependencies []Dependency) func(Task, int) Records {
	return func(t Task, partition int) Records {
		return func(yield func(any) bool) {
			for _, dependency := range dependencies {
				narrow := dependency.(*NarrowDependency)
				for _, parent := range narrow.GetParents(partition) {
					for record := range t.Iterator(narrow.RDD, parent) {
						if !yield(record) {
							return
						}
					}
				}
			}
		}
	}
}
