package core

import (
	"fmt"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/api/host"
	"shufflescope/engine/language/scala/library"
	"shufflescope/engine/value"
)

var (
	broadcastClass             = scala.NewClass("org.apache.spark.broadcast.Broadcast[A]", scala.Serializable)
	accumulatorClass           = scala.NewClass("org.apache.spark.util.AccumulatorV2[A, B]", scala.Serializable).Open()
	longAccumulatorClass       = scala.NewClass("org.apache.spark.util.LongAccumulator", accumulatorClass.Of(scala.LongClass.Of(), scala.LongClass.Of()))
	doubleAccumulatorClass     = scala.NewClass("org.apache.spark.util.DoubleAccumulator", accumulatorClass.Of(scala.DoubleClass.Of(), scala.DoubleClass.Of()))
	collectionAccumulatorClass = scala.NewClass("org.apache.spark.util.CollectionAccumulator[A]", accumulatorClass.Of(scala.A, library.JavaListClass.Of(scala.A)))
)

// broadcast is a value that goes to the executors once, rather than with every task.
type broadcast struct {
	scala.Header
	id        int
	value     value.Value
	destroyed bool
}

func (b *broadcast) SharedByTasks()    {}
func (b *broadcast) String() string    { return fmt.Sprintf("Broadcast(%d)", b.id) }
func (b *broadcast) Type() *scala.Type { return broadcastClass.Of(scala.TypeOf(b.value)) }

// accumulator is a total that each task adds to a copy of.
type accumulator struct {
	scala.Header
	// label is how it is written, up to its value.
	label string
	count int64
	// sum is a number's, and items are a collection's.
	sum   value.Value
	items []value.Value
}

func newAccumulator(class *scala.Class) *accumulator {
	return &accumulator{Header: scala.Header{Of: class}, label: "Un-registered Accumulator: " + class.Name + "(", sum: class.Of().As(accumulatorClass).Arg(0).Zero()}
}

func (*accumulator) Accumulates() {}

func (a *accumulator) value() value.Value {
	if a.sum == nil {
		return scala.NewSeq(library.JavaListClass, slices.Clone(a.items))
	}
	return a.sum
}

func (a *accumulator) Written() (string, []value.Value, string, string) {
	return a.label, []value.Value{a.value()}, "", ")"
}

func (a *accumulator) add(in *scala.Interpreter, count int64, terms ...value.Value) {
	if a.count += count; a.sum == nil {
		a.items = append(a.items, terms...)
	} else {
		a.sum = in.Operate("+", a.sum, scala.Widen(terms[0], scala.ClassOf(a.sum)))
	}
}

// register has the name, if there is one, for its last argument.
func register(c call, total value.Value) {
	name, _ := c.Args[len(c.Args)-1].(string)
	c.Register(total, name)
	if own, ok := total.(*accumulator); ok {
		own.label = fmt.Sprintf("%s(id: %d, name: %s, value: ", own.Of.Name, c.Accumulators[total].ID, c.In.ToString(scala.Optional(name, name != "")))
	}
}

func registration(c scala.Call) *host.Registration {
	if known := host.Of(c).Accumulators[c.Self]; known != nil {
		return known
	}
	panic(value.Errorf("IllegalStateException", "The metadata of this accumulator has not been assigned yet.").WithHint("Pass it to sc.register first."))
}

func init() {
	onContext("broadcast[T](value: T): Broadcast[T]", func(c call) value.Value {
		c.Context()
		count := scala.PerRun(c.In, broadcastClass, func() *int { return new(int) })
		*count++
		return &broadcast{Header: scala.Header{Of: broadcastClass}, id: *count - 1, value: c.Args[0]}
	})
	scala.Def(broadcastClass, "value: A", func(b *broadcast, _ scala.Call) value.Value {
		if b.destroyed {
			panic(value.Errorf("SparkException", "Attempted to use %s after it was destroyed", b).WithHint("Call destroy() after the last action that needs it."))
		}
		return b.value
	})
	broadcastClass.Def("unpersist(blocking: Boolean = false): Unit", scala.Nothing)
	scala.Def(broadcastClass, "destroy(): Unit", scala.Procedure(func(b *broadcast, _ scala.Call) { b.destroyed = true }))

	onContext("register(acc: AccumulatorV2[_, _], name: String = ()): Unit", doing(func(c call) { register(c, c.Args[0]) }))
	accumulatorClass.Abstract("isZero: Boolean", "copy(): This", "reset(): Unit", "add(v: A): Unit", "merge(other: _): Unit", "value: B")
	accumulatorClass.Def("id: Long", func(c scala.Call) value.Value { return jvm.Long(registration(c).ID) })
	accumulatorClass.Def("name: Option[String]", func(c scala.Call) value.Value {
		return scala.Optional(registration(c).Given, registration(c).Given != "")
	})
	accumulatorClass.Def("copyAndReset(): This", func(c scala.Call) value.Value {
		copied := c.In.CallMethod(c.Self, "copy")
		c.In.CallMethod(copied, "reset")
		return copied
	})
	for declaration, class := range map[string]*scala.Class{
		"longAccumulator(name: String = ()): LongAccumulator": longAccumulatorClass, "doubleAccumulator(name: String = ()): DoubleAccumulator": doubleAccumulatorClass,
		"collectionAccumulator[A](name: String = ()): CollectionAccumulator[A]": collectionAccumulatorClass,
	} {
		onContext(declaration, func(c call) value.Value {
			a := newAccumulator(class)
			register(c, a)
			return a
		})
		defineAccumulator(class)
	}
}

func defineAccumulator(class *scala.Class) {
	class.Def("this()", func(scala.Call) value.Value { return newAccumulator(class) })
	method := func(declaration string, run func(*accumulator, scala.Call) value.Value) {
		scala.Def(class, declaration, run)
	}
	result := class.Of(scala.A).As(accumulatorClass).Arg(1)
	method("value: "+result.Qualified(), func(a *accumulator, _ scala.Call) value.Value { return a.value() })
	method("isZero: Boolean", func(a *accumulator, _ scala.Call) value.Value { return a.count == 0 })
	method("add(v: _): Unit", scala.Procedure(func(a *accumulator, c scala.Call) { a.add(c.In, 1, c.Args[0]) }))
	method("copy(): This", func(a *accumulator, _ scala.Call) value.Value {
		copied := *a
		copied.items = slices.Clip(a.items)
		return &copied
	})
	method("reset(): Unit", scala.Procedure(func(a *accumulator, _ scala.Call) { a.count, a.sum, a.items = 0, newAccumulator(class).sum, nil }))
	method("merge(other: _): Unit", scala.Procedure(func(a *accumulator, c scala.Call) {
		if other := scala.Arg[*accumulator](c, 0, class.Name); other.sum != nil {
			a.add(c.In, other.count, other.sum)
		} else {
			a.add(c.In, other.count, other.items...)
		}
	}))
	if class != collectionAccumulatorClass {
		method("sum: "+result.String(), func(a *accumulator, _ scala.Call) value.Value { return a.sum })
		method("count: Long", func(a *accumulator, _ scala.Call) value.Value { return jvm.Long(a.count) })
		method("avg: Double", func(a *accumulator, _ scala.Call) value.Value { return real(a.sum) / float64(a.count) })
	}
}
