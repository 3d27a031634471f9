package pyspark

import (
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

// meet tags each input's values with its number, unites the inputs, and groups
// the union by key. So there is one shuffle at most, of every side at once.
func meet(inputs []*RDD, firstTag, partitions int) (grouped *RDD, sides []*rdd.RDD) {
	var united *RDD
	for index, input := range inputs {
		tagged := input.MapValues(rdd.Builtin(func(v value.Value) value.Value { return rdd.Pair(int64(firstTag+index), v) }))
		if sides = append(sides, tagged.Lineage()); united == nil {
			united = tagged
		} else {
			united = united.Union(tagged)
		}
	}
	return united.CombineByKey(rdd.Grouping(), united.Place(partitions, nil)), sides
}

// untag sorts one key's tagged values into a list for each input.
func untag(tagged value.Value, firstTag, sides int) value.Tuple {
	groups := rdd.EmptyGroups(sides)
	for _, pair := range tagged.(*value.List).Items {
		group := groups[int(first(pair).(int64))-firstTag].(*value.List)
		group.Items = append(group.Items, second(pair))
	}
	return groups
}

// Join yields every pairing of each key's left and right values.
func (r *RDD) Join(other *RDD, kind rdd.JoinKind, partitions int) *RDD {
	grouped, sides := meet([]*RDD{r, other}, 1, partitions)
	joined := grouped.FlatMapValues(rdd.Builtin(func(tagged value.Value) rdd.Records {
		return kind.Pairings(untag(tagged, 1, 2))
	}))
	joined.last.Joins = sides // the tagged ones, which differ even in a self-join
	return joined
}

// CoGroup gathers, for each key, one group of values from each input.
func CoGroup(partitions int, inputs ...*RDD) *RDD {
	return cogroup(inputs, partitions, inputs[0].group)
}

func cogroup(inputs []*RDD, partitions int, wrap function) *RDD {
	grouped, _ := meet(inputs, 0, partitions)
	return grouped.MapValues(rdd.Builtin(func(tagged value.Value) value.Value {
		return value.Tuple(value.Mapped(untag(tagged, 0, len(inputs)), wrap))
	}))
}

func (r *RDD) cogroupAsLists(other *RDD, partitions int) *RDD {
	return cogroup([]*RDD{r, other}, partitions, rdd.Identity)
}

// SubtractByKey keeps the pairs whose key the other RDD lacks.
func (r *RDD) SubtractByKey(other *RDD, partitions int) *RDD {
	onlyLeft := func(record value.Value) bool {
		_, right := rdd.Sides(second(record))
		return len(right) == 0
	}
	leftValues := func(groups value.Value) rdd.Records {
		left, _ := rdd.Sides(groups)
		return slices.Values(left)
	}
	return r.cogroupAsLists(other, partitions).Filter(rdd.Builtin(onlyLeft)).FlatMapValues(rdd.Builtin(leftValues))
}

// Subtract keeps the records that the other RDD lacks, duplicates included.
func (r *RDD) Subtract(other *RDD, partitions int) *RDD {
	return r.Map(withValue(true)).SubtractByKey(other.Map(withValue(true)), partitions).Keys()
}

// Intersection keeps one of each record that both RDDs have.
func (r *RDD) Intersection(other *RDD) *RDD {
	return r.Map(withValue(nil)).cogroupAsLists(other.Map(withValue(nil)), 0).Filter(rdd.Builtin(rdd.OnBothSides)).Keys()
}
