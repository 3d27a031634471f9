package rdds

import (
	"fmt"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

var (
	broadcastClass        = python.NewClass("pyspark.core.broadcast.Broadcast")
	accumulatorClass      = python.NewClass("pyspark.accumulators.Accumulator")
	accumulatorParamClass = python.NewClass("pyspark.accumulators.AccumulatorParam")
)

// broadcast is a value that goes to the executors once, rather than with every task.
type broadcast struct {
	python.Header
	onDriver, onExecutors value.Value
	destroyed             bool
}

func newBroadcast(_ *sparkContext, a arguments) any {
	a.driver.Context()
	return &broadcast{Header: python.Header{Type: broadcastClass}, onDriver: value.Copy(a.Arg("value")), onExecutors: value.Copy(a.Arg("value"))}
}

func (b *broadcast) SharedByTasks()       {}
func (b *broadcast) Preview() value.Value { return b.onDriver }

// accumulator is a total that tasks can add to, and that only the driver can read.
type accumulator struct {
	python.Header
	driver *driver.Driver
	id     int
	name   string
	total  value.Value
	// param is the program's AccumulatorParam, or nil for numbers.
	param value.Value
}

func newAccumulator(sc *sparkContext, a arguments) any {
	a.driver.Context()
	initial := a.Arg("value")
	if _, isNumber := value.AsFloat(initial); !isNumber && !a.given("accum_param") {
		panic(value.TypeError("No default accumulator param for type <class '%s'>", value.TypeName(initial)).
			WithHint("Start from 0 or 0.0, or pass an AccumulatorParam with the methods zero and addInPlace."))
	}
	sc.accumulators++
	return &accumulator{Header: python.Header{Type: accumulatorClass}, driver: a.driver, id: sc.accumulators - 1, total: initial, param: a.Arg("accum_param")}
}

// add keeps a task's terms apart, and adds their sum to the total only if the task succeeds.
func (a *accumulator) add(c python.Call) {
	sum := &a.total
	if t := a.driver.RunningTask(); t != nil {
		sum = t.Local(a, func() any {
			added := new(a.zero())
			t.OnSuccess(func() trace.AccumulatorUpdate {
				update := trace.AccumulatorUpdate{ID: a.id, Name: a.name, Added: rdd.Text(*added)}
				a.total = a.plus(a.total, *added)
				update.Total = rdd.Text(a.total)
				return update
			})
			return added
		}).(*value.Value)
	}
	*sum = a.plus(*sum, c.Args[0])
}

func (a *accumulator) zero() value.Value {
	if a.param == nil {
		return int64(0)
	}
	return a.driver.In.CallMethod(a.param, "zero", value.Copy(a.total))
}

func (a *accumulator) plus(sum, term value.Value) value.Value {
	if a.param == nil {
		return a.driver.In.Binary("+", sum, term)
	}
	return a.driver.In.CallMethod(a.param, "addInPlace", sum, term)
}

// onDriver returns the total, which no task may see.
func (a *accumulator) onDriver() *value.Value {
	if a.driver.RunningTask() != nil {
		panic(value.Errorf("PySparkRuntimeError", "Accumulator.value cannot be accessed inside tasks").
			WithHint("Tasks can only add to an accumulator. Read its value after the action."))
	}
	return &a.total
}

func (a *accumulator) SharedByTasks()       {}
func (a *accumulator) Preview() value.Value { return a.total }
func (a *accumulator) Str() string          { return value.Str(a.total) }
func (a *accumulator) Repr() string {
	return fmt.Sprintf("Accumulator<id=%d, value=%s>", a.id, a.Str())
}

func (a *accumulator) NameAs(name string) {
	if a.name == "" {
		a.name = name
	}
}

func init() {
	broadcastClass.Property("value", func(c python.Call) value.Value {
		b := c.Self.(*broadcast)
		switch {
		case driver.Of(c.In).RunningTask() == nil:
			return b.onDriver
		case b.destroyed:
			panic(value.Errorf("RuntimeError", "Attempted to use a broadcast after it was destroyed").WithHint("Call destroy() after the last action that needs it."))
		}
		return b.onExecutors
	})
	broadcastClass.Method("unpersist", "blocking=False", func(python.Call) value.Value { return nil })
	python.ProcedureOf(broadcastClass, "destroy", "blocking=False", func(b *broadcast, _ python.Call) { b.destroyed = true })

	python.PropertyOf(accumulatorClass, "value", func(a *accumulator) value.Value { return *a.onDriver() })
	python.ProcedureOf(accumulatorClass, "__setattr__", "name, value", func(a *accumulator, c python.Call) {
		if c.Str(0) != "value" {
			panic(value.Errorf("AttributeError", "'Accumulator' object has no attribute '%s'", c.Str(0)))
		}
		*a.onDriver() = c.Args[1]
	})
	python.ProcedureOf(accumulatorClass, "add", "term", (*accumulator).add)
	python.MethodOf(accumulatorClass, "__iadd__", "term", python.Chaining((*accumulator).add))
}
