package driver

import (
	"shufflescope/engine/language/python"
	"shufflescope/engine/rdd"
	"shufflescope/engine/rdd/pyspark"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// shared is an accumulator or a broadcast: a function carries a handle to it, not a copy.
type shared interface{ SharedByTasks() }

// parcel is one task's copies of the functions. They are copied together, so
// two functions that share a variable on the driver share its copy in the task.
type parcel struct {
	copier value.Copier
	// pickled has the functions as they were when PySpark pickled them.
	pickled map[*rdd.Origin]value.Value
}

type parcelKey struct{}

func parcelOf(t rdd.Task) **parcel {
	return t.Local(parcelKey{}, func() any { return new(&parcel{}) }).(**parcel)
}

// ship prepares a function of the program's for the executors. Each task gets
// its own copy, with its own copy of every variable that the function uses.
func (d *Driver) ship(f value.Value) rdd.Closure[value.Value] {
	origin := &rdd.Origin{Function: d.describe(f), Value: f}
	return rdd.Closure[value.Value]{Origin: origin, Open: func(t rdd.Task) value.Value {
		if t == nil {
			return f
		}
		p := *parcelOf(t)
		if pickled, ok := p.pickled[origin]; ok {
			return p.copier.Copy(pickled)
		}
		return p.copier.Copy(f)
	}}
}

// Pickle copies functions now, for tasks that will run later.
func (d *Driver) Pickle(functions []*rdd.Origin) pyspark.Pickled {
	var copier value.Copier
	pickled := map[*rdd.Origin]value.Value{}
	for _, origin := range functions {
		pickled[origin] = copier.Copy(origin.Value)
	}
	return func(t rdd.Task, open func()) {
		current := parcelOf(t)
		outer := *current
		*current = &parcel{pickled: pickled}
		open()
		*current = outer
	}
}

func (d *Driver) describe(f value.Value) trace.Function {
	written, ok := f.(*python.Function)
	if !ok {
		name, _ := d.In.LookupAttr(f, "__name__")
		if text, isText := name.(string); isText {
			return trace.Function{Text: text}
		}
		return trace.Function{Text: value.TypeName(f)}
	}
	described := trace.Function{Text: written.Text()}
	for _, captured := range written.Captured() {
		_, shared := captured.Value.(shared)
		described.Captures = append(described.Captures, trace.Capture{Name: captured.Name, Shared: shared})
	}
	return described
}

// calling ships f, and has wrap turn each task's copy into a Go function. That is to call count before each call.
func calling[F any](d *Driver, f value.Value, wrap func(f value.Value, count func()) F) rdd.Closure[F] {
	shipped := d.ship(f)
	return rdd.Closure[F]{Origin: shipped.Origin, Open: func(t rdd.Task) F {
		if t == nil {
			return wrap(f, func() {})
		}
		return wrap(shipped.Open(t), t.CountCall)
	}}
}

// Mapper ships a function of one argument.
func (d *Driver) Mapper(f value.Value) rdd.Mapper {
	return calling(d, f, func(f value.Value, count func()) func(value.Value) value.Value {
		return func(record value.Value) value.Value {
			count()
			return d.In.Call1(f, record)
		}
	})
}

// Merger ships a function of two arguments.
func (d *Driver) Merger(f value.Value) rdd.Merger {
	return calling(d, f, func(f value.Value, count func()) func(a, b value.Value) value.Value {
		return func(a, b value.Value) value.Value {
			count()
			return d.In.Call2(f, a, b)
		}
	})
}

// Caller ships a function of any number of arguments, such as a UDF.
func (d *Driver) Caller(f value.Value) rdd.Closure[func(args ...value.Value) value.Value] {
	return calling(d, f, func(f value.Value, count func()) func(...value.Value) value.Value {
		return func(args ...value.Value) value.Value {
			count()
			return d.In.Call(f, args...)
		}
	})
}
