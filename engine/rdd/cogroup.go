package rdd

import (
	"shufflescope/engine/jvm"
	"shufflescope/engine/memory"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// meeting defines an RDD in which the inputs' records meet by key. It decides
// for each input on its own whether a shuffle is needed.
func meeting(class, operator string, to Placement, inputs []*RDD) Definition {
	definition := Definition{
		Class: class, Operator: operator, Partitions: to.NumPartitions(), Partitioner: to.Partitioner,
		Ancestry: trace.FromKey, Annotate: to.Annotate,
	}
	for _, input := range inputs {
		var dependency Dependency = OneToOne(input, trace.AlreadyPartitioned)
		if !input.HasPartitioner(to.Partitioner) {
			dependency = input.context.NewShuffle(ShuffleDependency{RDD: input, Partitioner: to.Partitioner, Reason: input.whyShuffled()})
		}
		definition.Dependencies = append(definition.Dependencies, dependency)
	}
	return definition
}

func readSide(t Task, side Dependency, partition int) Records {
	if shuffle, ok := side.(*ShuffleDependency); ok {
		return t.Fetch(shuffle, shuffle.column(partition))
	}
	return t.Iterator(side.Parent(), partition)
}

// CoGroup gathers, for each key, one list of values from each input.
func CoGroup(to Placement, inputs ...*RDD) *RDD {
	definition := meeting("CoGroupedRDD", "cogroup", to, inputs)
	sides, call := definition.Dependencies, inputs[0].context.Call.Span
	definition.Compute = func(t Task, partition int) Records {
		table, held := jvm.NewTable[value.Value](), t.Memory(call).Collection(trace.ObjectMap)
		for index, side := range sides {
			for record := range readSide(t, side, partition) {
				key, v := keyAndValue(record)
				groups, found := table.Entry(key)
				if !found {
					*groups = EmptyGroups(len(sides))
				}
				group := extend((*groups).(value.Tuple)[index], v)
				held.Merged(key, group, memory.Length(group)-1, !found)
			}
		}
		return merged(table, held)
	}
	// In Scala this mapValues only changes the groups' type.
	return inputs[0].context.New(definition).MapValues(Builtin(Identity))
}

// EmptyGroups is a key's value in a cogroup before any record has come.
func EmptyGroups(sides int) value.Tuple {
	groups := make(value.Tuple, sides)
	for side := range groups {
		groups[side] = value.NewList()
	}
	return groups
}

// JoinKind says which sides of a join keep their keys that have no partner.
type JoinKind struct {
	KeepsLeft, KeepsRight bool
	// Optional wraps the values of a side that may be missing, as Scala's Option does. Without it, a missing one is nil.
	Optional func(v value.Value, exists bool) value.Value
}

// Join is a cogroup, and then every pairing of each key's left and right values. Equal keys must be in one task to
// meet, so only an input that is already placed that way escapes the shuffle.
func (r *RDD) Join(other *RDD, kind JoinKind, to Placement) *RDD {
	joined := CoGroup(to, r, other).FlatMapValues(Builtin(kind.Pairings))
	joined.Joins = []*RDD{r, other}
	return joined
}

// Pairings yields the (left, right) pairs of one key's two groups.
func (kind JoinKind) Pairings(groups value.Value) Records {
	left, right := Sides(groups)
	if kind.KeepsLeft {
		right = kind.orMissing(right)
	}
	if kind.KeepsRight {
		left = kind.orMissing(left)
	}
	return func(yield func(value.Value) bool) {
		for _, a := range left {
			for _, b := range right {
				if !yield(Pair(value.Copy(a), value.Copy(b))) {
					return
				}
			}
		}
	}
}

func (kind JoinKind) orMissing(side []value.Value) []value.Value {
	exists := len(side) > 0
	if !exists {
		side = []value.Value{nil}
	}
	if kind.Optional == nil {
		return side
	}
	return value.Mapped(side, func(v value.Value) value.Value { return kind.Optional(v, exists) })
}

// Sides returns the two groups of one key in a cogroup.
func Sides(groups value.Value) (left, right []value.Value) {
	a, b := keyAndValue(groups)
	return a.(*value.List).Items, b.(*value.List).Items
}

// OnBothSides reports whether a cogroup's record has values from both inputs.
func OnBothSides(record value.Value) bool {
	left, right := Sides(valueOf(record))
	return len(left) > 0 && len(right) > 0
}

// Intersection keeps one of each record that both RDDs have. The records become
// keys, which no partitioner has placed, so both sides are always shuffled.
func (r *RDD) Intersection(other *RDD) *RDD {
	return r.IntersectionIn(other, func(inputs ...*RDD) Placement { return Place(0, inputs...) })
}

// IntersectionIn is Intersection with another choice of partitioner.
func (r *RDD) IntersectionIn(other *RDD, place func(inputs ...*RDD) Placement) *RDD {
	left, right := r.Map(Builtin(withNull)), other.Map(Builtin(withNull))
	return CoGroup(place(left, right), left, right).Filter(Builtin(OnBothSides)).Keys()
}
