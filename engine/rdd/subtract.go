package rdd

import (
	"shufflescope/engine/jvm"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// SubtractByKey keeps the pairs whose key the other RDD lacks.
func (r *RDD) SubtractByKey(other *RDD, partitions int) *RDD {
	return r.subtractByKey(other, r.placeSubtraction(partitions))
}

// Subtract keeps the records that the other RDD lacks, duplicates included.
func (r *RDD) Subtract(other *RDD, partitions int) *RDD {
	to := r.placeSubtraction(partitions)
	if r.HasPartitioner(to.Partitioner) {
		to.Partitioner = &byFirstComponent{to.Partitioner}
	}
	left, right := r.Map(Builtin(withNull)), other.Map(Builtin(withNull))
	return left.subtractByKey(right, to).Keys()
}

// placeSubtraction follows the left side alone, since the result is a part of it.
func (r *RDD) placeSubtraction(partitions int) Placement {
	to := r.placeLike(partitions)
	if partitions == 0 && r.Partitioner != nil {
		to.Partitioner, to.Choice.Rule, to.Choice.Existing = r.Partitioner, trace.ChoiceReused, r.Partitions
	}
	return to
}

func (r *RDD) subtractByKey(other *RDD, to Placement) *RDD {
	definition := meeting("SubtractedRDD", "subtractByKey", to, []*RDD{r, other})
	left, right := definition.Dependencies[0], definition.Dependencies[1]
	definition.Ancestry = trace.Moved
	definition.Compute = func(t Task, partition int) Records {
		table := jvm.NewTable[[]value.Value]()
		for record := range readSide(t, left, partition) {
			kept, _ := table.Entry(keyOf(record))
			*kept = append(*kept, record)
		}
		keys := jvm.HashMapOrder(table.Keys())
		for record := range readSide(t, right, partition) {
			kept, _ := table.Entry(keyOf(record))
			*kept = nil
		}
		return Expanded(Copies(keys), func(key value.Value) Records {
			kept, _ := table.Entry(key)
			return Copies(*kept)
		})
	}
	return r.context.New(definition)
}

// byFirstComponent places a key that is itself a pair where that pair already is.
type byFirstComponent struct{ Partitioner }

func (p *byFirstComponent) Equals(other Partitioner) bool { return other == Partitioner(p) }

func (p *byFirstComponent) Open(t Task) func(value.Value) int {
	place := p.Partitioner.Open(t)
	return func(key value.Value) int { return place(keyOf(key)) }
}

func (p *byFirstComponent) Explain(t Task, key value.Value) trace.Route {
	return p.Partitioner.Explain(t, keyOf(key))
}

// Describe gives no class, since Spark's is anonymous.
func (p *byFirstComponent) Describe() trace.Partitioner {
	return trace.Partitioner{Partitions: p.NumPartitions()}
}
