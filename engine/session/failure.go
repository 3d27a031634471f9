package session

import (
	"errors"
	"strings"

	"shufflescope/engine/files"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

var failureKinds = map[value.Kind]trace.FailureKind{
	value.KindProgram: trace.ProgramError, value.KindUnsupported: trace.Unsupported, value.KindLimit: trace.LimitReached,
}

// Failure is what the user is told of an exception that was thrown at a place.
func Failure(err *value.Exception, at trace.Span) *trace.Failure {
	failure := &trace.Failure{Kind: failureKinds[err.Kind], Message: err.Message, Hint: err.Hint, Span: at}
	if failure.Kind == trace.ProgramError {
		failure.Type = err.Class
	}
	if missing, ok := errors.AsType[*files.NotFoundError](err.Cause); ok {
		failure.MissingFile = missing.Name
		if missing.MadeUp != nil {
			failure.MadeUp = missing.MadeUp()
		}
		if strings.ContainsAny(missing.Name, "\\\a\b\f\n\r\t\v") {
			failure.Hint = phrase.Say(`In a string, a backslash starts an escape: \t is a tab, and \n a new line. Write paths with / and no backslashes. A program reads only its own files, so add the file and give just its name.`)
		}
	}
	if misplaced, ok := errors.AsType[ast.Misplaced](err.Cause); ok {
		failure.Span = misplaced.Span
	}
	return failure
}

// thrown is an exception of Spark's core, under the name that the language gives it. Those of Spark SQL have one name in all.
func (s *Session) thrown(jvmClass, format string, args ...any) *value.Exception {
	return value.Errorf(s.language.ErrorClass(jvmClass), format, args...)
}
