// Package driver is where the interpreter and the session meet. The RDD and DataFrame APIs share it.
//
//	driver.go   Python as the session's language
//	ship.go     sending the program's functions to the tasks
//	failure.go  from what was thrown to what the user is told
package driver

import (
	"time"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/stdlib"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Driver is one run's session, with the interpreter that calls it.
type Driver struct {
	*session.Session
	In *python.Interpreter
	// SparkSession is the program's `spark`.
	SparkSession value.Value

	locals map[any]any
}

// New returns a driver whose In and SparkSession are yet to be set.
func New(s *session.Session) *Driver { return &Driver{Session: s, locals: map[any]any{}} }

// Of returns the driver of the program that in is running.
func Of(in *python.Interpreter) *Driver { return in.Host.(*Driver) }

// Local returns the run's one value for a key, such as its SparkContext, and makes it on first use.
func Local[T any](d *Driver, key any, create func() T) T {
	if d.locals[key] == nil {
		d.locals[key] = create()
	}
	return d.locals[key].(T)
}

// Span converts a place in the program.
func Span(at syntax.Span) trace.Span { return trace.Span{From: at.From, To: at.To, Line: at.Line} }

// nameable is an object that takes note of the variable it is assigned to.
type nameable interface {
	NameAs(name string)
}

// Assigned is the interpreter's hook for an assignment to a name.
func (d *Driver) Assigned(name string, v value.Value, _ syntax.Span) {
	if nameable, ok := v.(nameable); ok {
		nameable.NameAs(name)
	}
}

// Language implements session.Language.
type Language struct{ *Driver }

func (Language) Name() string                            { return "Python" }
func (Language) IsOnJVM() bool                           { return false }
func (Language) NotInTasks(what string) *value.Exception { return NotInTasks(what) }
func (l Language) Poll()                                 { l.In.Poll() }
func (l Language) Now() time.Time                        { return stdlib.Peek(l.In) }
func (l Language) Isolate(seed int64) (leave func())     { return l.In.Isolate(seed) }

func (l Language) Site() (call, whole trace.Span) {
	site := l.In.Site()
	return Span(site.Call), Span(site.Whole)
}
