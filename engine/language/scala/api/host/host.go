// Package host is where the interpreter and the session meet. The RDD and DataFrame APIs share it.
//
//	host.go     Scala as the session's language
//	ship.go     sending the program's functions to the tasks, or finding that they cannot be sent
//	failure.go  from what was thrown to what the user is told
package host

import (
	"time"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Driver is one run's session, with the interpreter that calls it.
type Driver struct {
	*session.Session
	In *scala.Interpreter

	Accumulators map[value.Value]*Registration
}

// New returns a driver whose In is yet to be set.
func New(s *session.Session) *Driver {
	return &Driver{Session: s, Accumulators: map[value.Value]*Registration{}}
}

// Of returns the driver of the program that makes a call.
func Of(c scala.Call) *Driver { return c.In.Host.(*Driver) }

// nameable is an object that takes note of the variable it is assigned to.
type nameable interface{ NameAs(name string) }

// Assigned is the interpreter's hook for a value that gets a name.
func (d *Driver) Assigned(name string, v value.Value) {
	switch v := v.(type) {
	case nameable:
		v.NameAs(name)
	case Accumulator, *scala.Instance:
		if known := d.Accumulators[v]; known != nil && known.variable == "" {
			known.variable = name
		}
	}
}

// Language implements session.Language.
type Language struct{ *Driver }

func (Language) Name() string                        { return "Scala" }
func (Language) IsOnJVM() bool                       { return true }
func (Language) ErrorClass(jvmClass string) string   { return jvmClass }
func (l Language) Poll()                             { l.In.Poll() }
func (l Language) Now() time.Time                    { return value.ClockStart.Add(l.In.Elapsed) }
func (l Language) Isolate(seed int64) (leave func()) { return l.In.Isolate(seed) }
func (l Language) Site() (call, whole trace.Span)    { return l.In.Site() }
