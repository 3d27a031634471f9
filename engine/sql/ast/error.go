package ast

import (
	"fmt"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Misplaced is the Cause of an exception that knows its place in the program.
type Misplaced struct{ Span trace.Span }

func (m Misplaced) Error() string { return fmt.Sprintf("at line %d", m.Span.Line) }

// Invalid returns an AnalysisException under one of Spark's error conditions.
func Invalid(condition, format string, args ...any) *value.Exception {
	return value.Errorf("AnalysisException", "[%s] %s", condition, fmt.Sprintf(format, args...))
}

// Blame, when deferred, gives this place to an exception that passes without one.
func (a At) Blame() {
	if thrown := recover(); thrown != nil {
		if exception, ok := thrown.(*value.Exception); ok {
			a.Mark(exception)
		}
		panic(thrown)
	}
}

// Mark gives this place to an exception that has none, and returns it.
func (a At) Mark(exception *value.Exception) *value.Exception {
	if exception.Cause == nil && a.Span.Line > 0 {
		exception.Cause = Misplaced(a)
	}
	return exception
}
