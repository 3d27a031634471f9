package rdds

import (
	"math"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

type (
	function = func(value.Value) value.Value
	merger   = func(a, b value.Value) value.Value
)

// arguments reads a call's arguments by the names of their parameters.
type arguments struct {
	python.Call
	driver   *driver.Driver
	operator string
}

func (a arguments) given(name string) bool  { return a.Given(a.Position(name)) }
func (a arguments) text(name string) string { return a.Str(a.Position(name)) }
func (a arguments) flag(name string) bool   { return a.In.Truth(a.Arg(name)) }

func (a arguments) whole(name string) int {
	return int(max(math.MinInt32, min(a.Int(a.Position(name)), math.MaxInt32)))
}

// partitions is a partition count, or 0 for None.
func (a arguments) partitions(name string) int {
	if !a.given(name) {
		return 0
	}
	return a.requiredPartitions(name)
}

func (a arguments) requiredPartitions(name string) int {
	if _, isWhole := value.AsBig(a.Arg(name)); !isWhole {
		panic(value.TypeError("%s(): %s must be a whole number of partitions, not %s", a.operator, name, rdd.Text(a.Arg(name))).
			WithHint("Check the order of the arguments, or name this one: {{.name}}=4.", "name", name))
	}
	count := a.whole(name)
	if count <= 0 {
		panic(value.ValueError("Number of partitions (%d) must be positive.", count).WithHint("Ask for 1 or more."))
	}
	return count
}

func (a arguments) seed() int64 {
	if !a.given("seed") {
		return a.driver.NewSeed()
	}
	return a.Int(a.Position("seed"))
}

func (a arguments) function(name string) value.Value {
	f := a.Arg(name)
	if !a.In.Callable(f) {
		panic(value.TypeError("%s() needs a function as its %s, but was given %s", a.operator, name, rdd.Text(f)).
			WithHint("Pass the function itself, without calling it: a lambda such as lambda x: x, or the name of a def."))
	}
	return f
}

func (a arguments) mapper(name string) rdd.Mapper { return a.driver.Mapper(a.function(name)) }
func (a arguments) merger(name string) rdd.Merger { return a.driver.Merger(a.function(name)) }

// key is an optional function that picks what to compare.
func (a arguments) key(name string) rdd.Mapper {
	if !a.given(name) {
		return rdd.Builtin(rdd.Identity)
	}
	return a.mapper(name)
}

func (a arguments) predicate(name string) rdd.Predicate {
	return rdd.Derive(a.mapper(name), func(f function) func(value.Value) bool {
		return func(record value.Value) bool { return a.In.Truth(f(record)) }
	})
}

func (a arguments) expander(name string) rdd.Expander {
	return rdd.Derive(a.mapper(name), func(f function) func(value.Value) rdd.Records {
		return func(record value.Value) rdd.Records { return a.iterate(f(record)) }
	})
}

// iterate goes through what one of the operator's functions returned.
func (a arguments) iterate(returned value.Value) rdd.Records {
	if !a.In.IsIterable(returned) {
		panic(value.TypeError("'%s' object is not iterable", value.TypeName(returned)).
			WithHint("The function of {{.operator}} must return a list, or yield its records; it returned {{.value}}.", "operator", a.operator, "value", rdd.Text(returned)))
	}
	return a.In.Iterate(returned)
}

// partitionMapper hands the function an iterator, and before it the partition's index if indexed is set.
func (a arguments) partitionMapper(name string, indexed bool) rdd.PartitionMapper {
	return rdd.Derive(a.driver.Caller(a.function(name)), func(f func(...value.Value) value.Value) func(int, rdd.Records) rdd.Records {
		return func(partition int, records rdd.Records) rdd.Records {
			iterator := a.In.NewIterator(records)
			args := []value.Value{int64(partition), iterator}
			if !indexed {
				args = args[1:]
			}
			made := a.iterate(f(args...))
			return func(yield func(value.Value) bool) {
				defer iterator.Close()
				made(yield)
			}
		}
	})
}

// partitionFunc is the program's own partition function, or nil for the usual hash.
func (a arguments) partitionFunc() *rdd.Mapper {
	if !a.given("partitionFunc") || a.Arg("partitionFunc") == value.Value(portableHash) {
		return nil
	}
	return new(a.mapper("partitionFunc"))
}

// inputs lists the receiver and the arguments that are RDDs, or lists of them.
func (a arguments) inputs() (handles []*handle) {
	candidates := append([]value.Value{a.Self}, a.Args...)
	if a.operator == "union" || a.operator == "groupWith" {
		for _, argument := range a.Args {
			if items, ok := value.AsTuple(argument); ok {
				candidates = append(candidates, items...)
			} else if list, ok := argument.(*value.List); ok {
				candidates = append(candidates, list.Items...)
			}
		}
	}
	for _, candidate := range candidates {
		if h, ok := candidate.(*handle); ok {
			handles = append(handles, h)
		}
	}
	return handles
}

func other[R any](a arguments) R { return dataOf[R](a, a.Arg("other")) }

func others[R any](a arguments, items value.Value) []R {
	return value.Mapped(a.In.Items(items), func(item value.Value) R { return dataOf[R](a, item) })
}

func dataOf[R any](a arguments, v value.Value) R {
	h, ok := v.(*handle)
	if !ok {
		panic(value.TypeError("%s() needs an RDD, not a %s", a.operator, value.TypeName(v)).
			WithHint("Make an RDD of a list with sc.parallelize, or of a DataFrame with .rdd."))
	}
	return h.data.(R)
}
