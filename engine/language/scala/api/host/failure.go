package host

import (
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/library"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

func init() {
	library.NewException(scala.ExceptionClass, "org.apache.spark.SparkException")
	library.NewException(library.IOException, "org.apache.hadoop.mapred.InvalidInputException", "org.apache.hadoop.mapred.FileAlreadyExistsException")
}

// Failure is what the user is told of an exception. For one that came from a task, that is the task's own.
func Failure(err *scala.Error) *trace.Failure {
	if failure, ok := err.Detail.(*trace.Failure); ok {
		return failure
	}
	return session.Failure(inScala(err.Exception), err.Span)
}

// NeedsPairs is the error for a keyed operator on other records.
func NeedsPairs(message string) *value.Exception {
	return scala.Wrong("%s", message).WithHint("Make each record a tuple of two first, for example with .map(x => (x, 1)).")
}

// inScala renames what package rdd throws, which has Python's names.
func inScala(err *value.Exception) *value.Exception {
	switch {
	case err.Class == "TypeError" && strings.Contains(err.Message, "(key, value) pair"):
		return NeedsPairs(err.Message)
	case err.Class == "ValueError" && strings.Contains(err.Message, "empty RDD"):
		return value.Errorf("UnsupportedOperationException", "empty collection").WithWordedHint(err.Hint)
	case err.Class == "ValueError" || err.Class == "TypeError" || err.Class == "RuntimeError":
		return value.Errorf("SparkException", "%s", err.Message).WithWordedHint(err.Hint)
	}
	return err
}

// Diagnose implements session.Language. Anything but an exception is a bug of ours, or another language's.
func (l Language) Diagnose(thrown any, action, origin trace.Span) (*trace.Failure, any) {
	err, byProgram := thrown.(*scala.Error)
	if exception, byEngine := thrown.(*value.Exception); byEngine {
		if err = l.In.Try(func() { panic(exception) }); err.Span == action {
			err.Span = origin
		}
	} else if !byProgram {
		return nil, thrown
	}
	failure := Failure(err)
	err.Detail = failure
	return failure, err
}

// NotInTasks implements session.Language.
func (Language) NotInTasks(string) *value.Exception {
	return value.Errorf("SparkException", "RDD transformations and actions can only be invoked by the driver, not inside of other transformations (SPARK-5063)").
		WithHint("A task cannot start jobs of its own. Join the two datasets, or collect the small one first and broadcast the result.")
}

// Submitting makes a call that may run jobs. A task's exception reaches the program inside a SparkException.
func (d *Driver) Submitting(do func() value.Value) (result value.Value) {
	err := d.In.Try(func() { result = do() })
	if err == nil {
		return result
	}
	failure := Failure(err)
	if failure.Task == nil || !err.IsCatchable() {
		err.Exception = inScala(err.Exception)
		panic(err)
	}
	aborted := value.Errorf("SparkException", "Job aborted due to stage failure: Task %d in stage %d.0 failed 1 times, most recent failure: %s: %s",
		failure.Task.Partition, failure.Task.Stage, failure.Type, failure.Message)
	aborted.Cause = err
	panic(&scala.Error{Exception: aborted, Span: err.Span, Detail: failure})
}
