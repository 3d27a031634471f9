package rdd

import (
	"slices"

	"shufflescope/engine/trace"
)

// Union holds the records of all its inputs, and moves none of them.
func (c *Context) Union(inputs ...*RDD) *RDD {
	inputs = withPartitions(inputs)
	return c.union(inputs, sharePartitioner(inputs))
}

// UnionInPlace is Union for inputs that a query plan knows to be partitioned alike.
func (c *Context) UnionInPlace(inputs ...*RDD) *RDD {
	inputs = withPartitions(inputs)
	return c.union(inputs, len(inputs) > 0)
}

func withPartitions(inputs []*RDD) []*RDD {
	return slices.DeleteFunc(slices.Clone(inputs), func(input *RDD) bool { return input.NumPartitions() == 0 })
}

func (c *Context) union(inputs []*RDD, inPlace bool) *RDD {
	definition := Definition{Class: "UnionRDD", Operator: "union"}
	if len(inputs) > 0 {
		definition.Show, definition.Unpack = inputs[0].Show, inputs[0].Unpack
	}

	if inPlace {
		// Partition i of each input has the same keys, so joining them keeps the partitioner true.
		definition.Class, definition.Partitioner = "PartitionerAwareUnionRDD", inputs[0].Partitioner
		definition.Partitions = inputs[0].Partitions
		for _, input := range inputs {
			definition.Dependencies = append(definition.Dependencies, OneToOne(input, trace.UnitedInPlace))
		}
	} else {
		for _, input := range inputs {
			definition.Dependencies = append(definition.Dependencies, rangeDependency(input, definition.Partitions))
			definition.Partitions += input.Partitions
		}
	}
	definition.Compute = readParents(definition.Dependencies)
	return c.New(passingOn(definition))
}

func sharePartitioner(inputs []*RDD) bool {
	return len(inputs) > 0 && inputs[0].Partitioner != nil &&
		!slices.ContainsFunc(inputs, func(input *RDD) bool { return !input.HasPartitioner(inputs[0].Partitioner) })
}

// passingOn completes the definition of an RDD that hands its parents' elements on unchanged.
func passingOn(definition Definition) Definition {
	if definition.Unpack != nil {
		definition.Ancestry = trace.Moved
	}
	return definition
}
