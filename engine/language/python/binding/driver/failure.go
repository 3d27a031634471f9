package driver

import (
	"cmp"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Failure is what the user is told of an exception. For one that came from a task, that is the task's own.
func Failure(err *python.Error) *trace.Failure {
	if failure, ok := err.Detail.(*trace.Failure); ok {
		return failure
	}
	return session.Failure(err.Exception, Span(err.Span))
}

// Diagnose implements session.Language. Anything but an exception is a bug of ours, and goes on up.
func (l Language) Diagnose(thrown any, action, origin trace.Span) (*trace.Failure, any) {
	if _, foreign := thrown.(interface{ IsCatchable() bool }); foreign {
		return nil, thrown
	}
	err := l.In.Try(func() { panic(thrown) })
	if _, byEngine := thrown.(*value.Exception); byEngine && Span(err.Span) == action {
		err.Span = syntax.Span{From: origin.From, To: origin.To, Line: origin.Line}
	}
	failure := Failure(err)
	err.Detail = failure
	return failure, err
}

// checkedInPython are the mistakes that PySpark meets before it calls the JVM.
var checkedInPython = map[string]string{"IllegalStateException": "RuntimeError", "IndexOutOfBoundsException": "IndexError"}

// ErrorClass implements session.Language. Py4J wraps whatever the JVM throws.
func (Language) ErrorClass(jvmClass string) string {
	return cmp.Or(checkedInPython[jvmClass], "Py4JJavaError")
}

// NotInTasks is the error for an RDD, a DataFrame or their context inside a function that Spark ships.
func NotInTasks(what string) *value.Exception {
	return value.Errorf("PicklingError", "a function that runs in a task refers to %s, which exists only on the driver (SPARK-5063)", what).
		WithHint("A task cannot start jobs of its own. Join the two datasets, or collect the small one first and broadcast the result.")
}
