package rdd

import (
	"math/big"

	"shufflescope/engine/jvm"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Partitioner decides which partition each key belongs to. Two RDDs with equal
// partitioners have each key in the same partition, and can meet without a shuffle.
type Partitioner interface {
	NumPartitions() int
	// Open returns getPartition, for use in one task.
	Open(t Task) func(key value.Value) int
	// Explain shows the arithmetic behind a key's partition.
	Explain(t Task, key value.Value) trace.Route
	Equals(other Partitioner) bool
	Describe() trace.Partitioner
}

// HashPartitioner sends a key to its hashCode modulo the number of partitions.
type HashPartitioner int

func (p HashPartitioner) NumPartitions() int            { return int(p) }
func (p HashPartitioner) Equals(other Partitioner) bool { return other == Partitioner(p) }

func (p HashPartitioner) Describe() trace.Partitioner {
	return trace.Partitioner{Class: "HashPartitioner", Partitions: int(p)}
}

func (p HashPartitioner) Open(Task) func(value.Value) int {
	return func(key value.Value) int {
		switch key.(type) {
		case *value.List, *value.Dict:
			panic(UnhashableKey(key))
		}
		return jvm.NonNegativeMod(int64(jvm.HashCode(key)), int(p))
	}
}

func (p HashPartitioner) Explain(t Task, key value.Value) trace.Route {
	route := RouteByRemainder(t, trace.ByHashCode, key, int64(jvm.HashCode(key)), int(p))
	route.Modelled = !jvm.HasScalaHash(key)
	return route
}

// RouteByRemainder is the route of a key that goes to its hash modulo the number of partitions.
func RouteByRemainder(t Task, method trace.RouteMethod, key value.Value, hash int64, partitions int) trace.Route {
	return trace.Route{
		Key: t.Notation().Text(key), Method: method, Hash: hash,
		Remainder: hash % int64(partitions), Reducer: jvm.NonNegativeMod(hash, partitions),
	}
}

// FunctionPartitioner is a custom partitioner: the program's function of the key, modulo the number of partitions.
type FunctionPartitioner struct {
	// Class is the name that the trace gives it.
	Class      string
	Partitions int
	Function   Mapper
	// IsClass is set for a Partitioner of the program's own, whose answer is the partition as it stands.
	IsClass bool
}

func (p *FunctionPartitioner) NumPartitions() int { return p.Partitions }

func (p *FunctionPartitioner) Equals(other Partitioner) bool {
	o, ok := other.(*FunctionPartitioner)
	return ok && o.Partitions == p.Partitions && value.Equal(o.Function.Origin.Value, p.Function.Origin.Value)
}

func (p *FunctionPartitioner) Describe() trace.Partitioner {
	if p.IsClass {
		return trace.Partitioner{Class: p.Class, Partitions: p.Partitions}
	}
	return trace.Partitioner{Class: p.Class, Partitions: p.Partitions, Function: p.Function.Origin.Text}
}

func (p *FunctionPartitioner) Open(t Task) func(value.Value) int {
	f, answers := p.Function.Open(t), p.answers(t)
	return func(key value.Value) int {
		answer := p.whole(f(key))
		if len(answers) < trace.FocusedRecords {
			answers[Text(key)] = answer
		}
		return jvm.NonNegativeMod(answer, p.Partitions)
	}
}

// Explain repeats the last answer that Open's function gave for the key, since calling it again could have effects.
func (p *FunctionPartitioner) Explain(t Task, key value.Value) trace.Route {
	method := trace.ByFunction
	if p.IsClass {
		method = trace.ByGetPartition
	}
	return RouteByRemainder(t, method, key, p.answers(t)[Text(key)], p.Partitions)
}

func (p *FunctionPartitioner) answers(t Task) map[string]int64 {
	if t == nil {
		return map[string]int64{}
	}
	return t.Local(p, func() any { return map[string]int64{} }).(map[string]int64)
}

func (p *FunctionPartitioner) whole(answer value.Value) int64 {
	if n, ok := value.AsInt(answer); ok {
		return n
	}
	if n, ok := answer.(*big.Int); ok {
		return new(big.Int).Mod(n, big.NewInt(int64(p.Partitions))).Int64()
	}
	panic(value.TypeError("the partition function returned %s, which is not a whole number", Text(answer)).
		WithHint("Return an int; Spark takes it modulo the number of partitions."))
}

// Placement is the partitioner that an operator will use, and how it came by it.
type Placement struct {
	Partitioner
	Choice trace.PartitionerChoice
}

// Given is a partitioner that the program asked for.
func Given(p Partitioner) Placement {
	return Placement{p, trace.PartitionerChoice{Rule: trace.ChoiceGiven}}
}

// Place hashes into the given number of partitions or, for 0, chooses the default partitioner.
func Place(partitions int, inputs ...*RDD) Placement {
	if partitions > 0 {
		return Given(HashPartitioner(partitions))
	}
	return defaultPartitioner(inputs)
}

// defaultPartitioner reuses an input's partitioner, which saves that input's
// shuffle, unless it has far too few partitions.
func defaultPartitioner(inputs []*RDD) Placement {
	var largest, placed *RDD
	for _, input := range inputs {
		if count := input.NumPartitions(); largest == nil || count > largest.Partitions {
			largest = input
		}
		if input.Partitioner != nil && input.Partitions > 0 && (placed == nil || input.Partitions > placed.Partitions) {
			placed = input
		}
	}
	count, choice := largest.DefaultCount()
	if placed != nil {
		choice.Existing = placed.Partitions
		if withinOrderOfMagnitude(placed.Partitions, largest.Partitions) || count <= placed.Partitions {
			choice.Rule, choice.From = trace.ChoiceReused, placed.ID
			return Placement{placed.Partitioner, choice}
		}
	}
	return Placement{HashPartitioner(count), choice}
}

// withinOrderOfMagnitude subtracts logarithms as Spark does, so at exactly ten times, rounding decides.
func withinOrderOfMagnitude(small, large int) bool {
	return jvm.Log10(large)-jvm.Log10(small) < 1
}

// DefaultCount is spark.default.parallelism if that is set, and otherwise the RDD's own partition count.
func (r *RDD) DefaultCount() (int, trace.PartitionerChoice) {
	choice := trace.PartitionerChoice{Rule: trace.ChoiceInputCount, From: r.ID}
	if settings := r.context.Settings; settings.ParallelismIsSet {
		choice.Rule = trace.ChoiceParallelism
		return settings.DefaultParallelism, choice
	}
	return r.NumPartitions(), choice
}

// Annotate puts the choice in the trace.
func (p Placement) Annotate(event *trace.RDDCreated) { event.Choice = &p.Choice }

// HasPartitioner reports whether the RDD's keys are already where p would put them.
func (r *RDD) HasPartitioner(p Partitioner) bool {
	return r.Partitioner != nil && r.Partitioner.Equals(p)
}
