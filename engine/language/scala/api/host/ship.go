package host

import (
	"cmp"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/phrase"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Shared is a broadcast: a function carries a handle to it, not a copy.
type Shared interface{ SharedByTasks() }

// Accumulator is one of Spark's own. The program's are instances that extend AccumulatorV2.
type Accumulator interface{ Accumulates() }

// Registration is what the driver knows of an accumulator.
type Registration struct {
	ID int
	// Given is the name that the program gave it, and variable the first that held it.
	Given, variable string
}

// Register makes an accumulator one that each task gets an empty copy of.
func (d *Driver) Register(accumulator value.Value, name string) {
	d.Context()
	d.Accumulators[accumulator] = &Registration{ID: len(d.Accumulators), Given: name}
}

type copierKey struct{}

// copierOf makes a task's copies. Two functions that share a variable on the driver share its copy in the task.
func (d *Driver) copierOf(t rdd.Task) *value.Copier {
	return t.Local(copierKey{}, func() any {
		return &value.Copier{Intercept: func(v value.Value) (value.Value, bool) {
			if !d.isAccumulator(v) {
				return nil, false
			}
			return t.Local(v, func() any { return d.accumulatorIn(t, v) }), true
		}}
	}).(*value.Copier)
}

func (d *Driver) isAccumulator(v value.Value) bool {
	switch v.(type) {
	case Accumulator, *scala.Instance:
		return d.Accumulators[v] != nil
	}
	return false
}

// accumulatorIn keeps a task's terms apart, and merges them into the total only if the task succeeds.
func (d *Driver) accumulatorIn(t rdd.Task, total value.Value) value.Value {
	own, known := d.In.CallMethod(total, "copyAndReset"), d.Accumulators[total]
	shown := func(accumulator value.Value) string { return t.Notation().Text(d.In.CallMethod(accumulator, "value")) }
	t.OnSuccess(func() trace.AccumulatorUpdate {
		d.In.CallMethod(total, "merge", own)
		return trace.AccumulatorUpdate{ID: known.ID, Name: cmp.Or(known.Given, known.variable), Added: shown(own), Total: shown(total)}
	})
	return own
}

// Ship prepares a function of the program's for the executors. Each task gets its own copy,
// with its own copy of all that the function refers to. Spark checks at once that it can be serialized.
func (d *Driver) Ship(f value.Value) rdd.Closure[value.Value] {
	d.checkSerializable(f)
	return rdd.Closure[value.Value]{Origin: &rdd.Origin{Function: d.describe(f), Value: f}, Open: func(t rdd.Task) value.Value {
		if t == nil {
			return f
		}
		return d.copierOf(t).Copy(f)
	}}
}

func (d *Driver) checkSerializable(f value.Value) {
	way := scala.Unserializable(f)
	if way == nil {
		return
	}
	at, _ := d.In.Site()
	culprit := way[len(way)-1]
	if culprit.Class == nil {
		panic(value.Errorf("SparkException", "Return statements aren't allowed in Spark closures").WithHint("The last expression of a function is its result, so leave the word return out."))
	}
	err := value.Errorf("SparkException", "Task not serializable: java.io.NotSerializableException: %s", culprit.Class.Qualified).
		WithWordedHint(remedyFor(way))
	failure := session.Failure(err, at)
	for _, link := range way {
		failure.Dragged = append(failure.Dragged, trace.Dragged{Name: link.Name, Class: link.Class.Name})
	}
	failure.Dragged[0].Name = d.describe(f).Text
	d.Emit(trace.ClosureRefused{Span: at, Dragged: failure.Dragged})
	panic(&scala.Error{Exception: err, Span: at, Detail: failure})
}

// CheckRecord throws if a record cannot leave its task.
func CheckRecord(record value.Value) {
	if way := scala.Unserializable(record); way != nil {
		class := way[len(way)-1].Class
		panic(value.Errorf("NotSerializableException", "the task had a not serializable result: %s", class.Qualified).
			WithHint("A record is turned into bytes to cross a shuffle or reach the driver. Let {{.class}} extend Serializable, or send plain values.", "class", class.Name))
	}
}

func remedyFor(way []scala.Link) string {
	culprit := way[len(way)-1]
	switch {
	case len(way) > 1 && way[1].Name == "this":
		return phrase.Say("The function uses a field or a method of {{.class}}, and so takes the whole object with it. Copy the field into a local val first, and use that.", "class", way[1].Class.Name)
	case culprit.Class.Name == "SparkContext":
		return phrase.Say("The function refers to the SparkContext, which exists only on the driver. Make what it needs before the call, or join two RDDs.")
	}
	return phrase.Say("The function takes a {{.class}} with it. Make that inside the function, once for each partition with mapPartitions, or let the class extend Serializable.", "class", culprit.Class.Name)
}

func (d *Driver) describe(f value.Value) trace.Function {
	written, ok := f.(*scala.Function)
	if !ok {
		return trace.Function{Text: scala.ClassOf(f).Name}
	}
	described := trace.Function{Text: written.Text()}
	for _, captured := range written.Captures() {
		_, isBroadcast := captured.Value.(Shared)
		described.Captures = append(described.Captures, trace.Capture{Name: captured.Name, Shared: isBroadcast || d.isAccumulator(captured.Value)})
	}
	return described
}

// Caller ships a function of any number of arguments, and counts its calls.
func (d *Driver) Caller(f value.Value) rdd.Closure[func(args ...value.Value) value.Value] {
	if !scala.ClassOf(f).Has("apply") {
		panic(scala.Mismatch(f, "a function").WithHint("Pass the function itself, such as x => x + 1, and not what it returns."))
	}
	shipped := d.Ship(f)
	return rdd.Closure[func(...value.Value) value.Value]{Origin: shipped.Origin, Open: func(t rdd.Task) func(...value.Value) value.Value {
		own := shipped.Open(t)
		return func(args ...value.Value) value.Value {
			if t != nil {
				t.CountCall()
			}
			return d.In.Call(own, args...)
		}
	}}
}

// Mapper ships a function of one argument.
func (d *Driver) Mapper(f value.Value) rdd.Mapper {
	return rdd.Derive(d.Caller(f), func(call func(...value.Value) value.Value) func(value.Value) value.Value {
		return func(record value.Value) value.Value { return call(record) }
	})
}

// Merger ships a function of two arguments.
func (d *Driver) Merger(f value.Value) rdd.Merger {
	return rdd.Derive(d.Caller(f), func(call func(...value.Value) value.Value) func(a, b value.Value) value.Value {
		return func(a, b value.Value) value.Value { return call(a, b) }
	})
}

// Predicate ships a test.
func (d *Driver) Predicate(f value.Value) rdd.Predicate {
	return rdd.Derive(d.Mapper(f), func(call func(value.Value) value.Value) func(value.Value) bool {
		return func(record value.Value) bool { return scala.Cast[bool](call(record), "Boolean") }
	})
}

// Expander ships a function that gives a collection.
func (d *Driver) Expander(f value.Value) rdd.Expander {
	return rdd.Derive(d.Mapper(f), func(call func(value.Value) value.Value) func(value.Value) rdd.Records {
		return func(record value.Value) rdd.Records { return d.In.Each(call(record)) }
	})
}

// OverIterators calls a function with some values and then an iterator for each partition, and yields what it returns.
func (d *Driver) OverIterators(call func(...value.Value) value.Value, args []value.Value, partitions ...rdd.Records) rdd.Records {
	iterators := value.Mapped(partitions, d.In.NewIterator)
	made := call(append(args, value.TupleOf(iterators)...)...)
	return func(yield func(value.Value) bool) {
		for _, iterator := range iterators {
			defer iterator.Close()
		}
		d.In.Each(made)(yield)
	}
}
