// Package rdds is the RDD API as a program sees it: SparkContext, RDD and their
// companions, bound to package rdd or package pyspark as the session's runtime says.
// Every method takes its parameters from package operators.
//
//	handle.go, arguments.go   the RDD object, and reading a call's arguments
//	transformations.go, actions.go, storage.go, sampling.go   what both runtimes do alike
//	core.go, pyspark.go       what each does in its own way
//	statistics.go, histogram.go   actions built on the others
//	context.go, sources.go, sparkconf.go   SparkContext and SparkConf
//	shared.go, group.go       accumulators and broadcasts; groupByKey's values
//	resources.go              resource profiles
//	modules.go                the modules that hold them
package rdds

import (
	"fmt"
	"maps"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/rdd"
	"shufflescope/engine/rdd/pyspark"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

var (
	rddClass       = python.NewClass("pyspark.core.rdd.RDD")
	pipelinedClass = python.NewClass("pyspark.core.rdd.PipelinedRDD", rddClass)
)

// handle is a program's RDD.
type handle struct {
	python.Header
	driver *driver.Driver
	data   session.RDD
	level  storageLevel
	// profile is None, or what withResources was given.
	profile value.Value
}

// methods binds names to one runtime's RDDs. A method returns a Python value, an R, or records for a list.
type methods[R any] map[string]func(r R, a arguments) any

func merged[R any](tables ...methods[R]) methods[R] {
	all := methods[R]{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}

func init() {
	inCore, inPySpark := coreMethods(), pysparkMethods()
	bindAll(rddClass, operators.RDD, func(operator operators.Operator, a arguments) value.Value {
		h := a.Self.(*handle)
		do := func() value.Value {
			if data, ok := h.data.(*rdd.RDD); ok {
				return h.result(inCore[operator.Name](data, a))
			}
			return h.result(inPySpark[operator.Name](h.data.(*pyspark.RDD), a))
		}
		if operator.Inert {
			return do()
		}
		return a.traced(operator, do)
	})
	rddClass.Method("__add__", "other", forwardTo("union"))
	rddClass.Method("mapPartitionsWithSplit", "f, preservesPartitioning=False", forwardTo("mapPartitionsWithIndex"))
	rddClass.Lacks("is_checkpointed", "is_cached", "has_resource_profile", "collectWithJobGroup",
		"pipe", "barrier", "countApprox", "countApproxDistinct", "sumApprox", "meanApprox", "saveAsPickleFile",
		"saveAsSequenceFile", "saveAsHadoopFile", "saveAsNewAPIHadoopFile", "saveAsHadoopDataset", "saveAsNewAPIHadoopDataset",
		"getCheckpointFile", "isLocallyCheckpointed", "cleanShuffleDependencies")
}

// forwardTo forwards to a method under another name.
func forwardTo(name string) func(python.Call) value.Value {
	return func(c python.Call) value.Value { return c.In.CallMethod(c.Self, name, c.Args...) }
}

// bindAll gives a class every method and property that package operators declares for it.
func bindAll(class *python.Class, receiver operators.Receiver, call func(operators.Operator, arguments) value.Value) {
	for _, operator := range operators.Of(receiver) {
		bound := func(c python.Call) value.Value { return call(operator, arguments{c, driver.Of(c.In), operator.Name}) }
		if operator.IsProperty() {
			class.Property(operator.Name, bound)
		} else {
			class.Method(operator.Name, operator.Parameters(), bound)
		}
	}
}

// traced makes the call known to the trace. As in PySpark, a task's exception
// reaches the program wrapped, so that `except ValueError` does not catch it.
func (a arguments) traced(operator operators.Operator, do func() value.Value) (result value.Value) {
	started := trace.CallStarted{Operator: operator.Name, Action: operator.Kind == operators.Action, UsesPartitioner: operator.Kind == operators.Depends}
	started.Groups, started.LookedUp = operator.Groups, operator.LookedUp
	for _, input := range a.inputs() {
		started.Inputs = append(started.Inputs, input.Lineage().ID)
	}
	err := a.In.Try(func() { result = a.driver.Traced(started, do) })
	if err == nil {
		return result
	}
	if failure := driver.Failure(err); failure.Task != nil && err.Kind == value.KindProgram {
		wrapped := value.Errorf("Py4JJavaError", "Job aborted due to stage failure: Task %d in stage %d.0 failed 1 times: %s: %s",
			failure.Task.Partition, failure.Task.Stage, failure.Type, failure.Message)
		err = &python.Error{Exception: wrapped, Span: err.Span, Detail: failure}
	}
	panic(err)
}

func newHandle(d *driver.Driver, data any) *handle {
	class := rddClass
	if inPySpark, ok := data.(*pyspark.RDD); ok && inPySpark.IsPending() {
		class = pipelinedClass
	}
	return &handle{Header: python.Header{Type: class}, driver: d, data: data.(session.RDD)}
}

func (h *handle) result(returned any) value.Value {
	switch returned := returned.(type) {
	case *rdd.RDD, *pyspark.RDD:
		if returned == h.data {
			return h
		}
		return newHandle(h.driver, returned)
	case []value.Value:
		return value.NewList(returned...)
	}
	return returned
}

// Lineage implements session.Node.
func (h *handle) Lineage() *rdd.RDD { return session.LineageOf(h.data) }

func (h *handle) NameAs(name string) {
	h.driver.Emit(trace.RDDNamed{RDD: h.Lineage().ID, Name: name})
}

func (h *handle) CopyWith(*value.Copier) value.Value { panic(driver.NotInTasks("an RDD")) }

// Preview keeps the pictures from asking for a repr, which in PySpark makes an RDD.
func (h *handle) Preview() value.Value { return "RDD" }

func (h *handle) Repr() string {
	if data, ok := h.data.(*pyspark.RDD); ok {
		return fmt.Sprint(data.Fused())
	}
	return fmt.Sprint(h.data)
}

// FromRecords makes a program's RDD of records that the engine computes, such as a DataFrame's Rows.
func FromRecords(d *driver.Driver, records *rdd.RDD) value.Value {
	return newHandle(d, d.FromRecords(records))
}

// ToRecords returns the records of a program's RDD. It reports false for any other value.
func ToRecords(v value.Value) (*rdd.RDD, bool) {
	if h, ok := v.(*handle); ok {
		return session.RecordsOf(h.data), true
	}
	return nil, false
}

// IsRDD reports whether v is a program's RDD.
func IsRDD(v value.Value) bool {
	_, ok := v.(*handle)
	return ok
}
