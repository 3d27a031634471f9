package python

import (
	"fmt"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Error is an exception and the place where it was first thrown.
type Error struct {
	*value.Exception
	Span syntax.Span
	// Detail is for the embedding code's own use, and survives a bare raise.
	Detail any

	// instance is the exception as the program sees it, once it has asked.
	instance *Instance
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Span.Line, e.Exception) }

// Try calls do, and returns the exception that it threw, of any kind, or nil.
func (in *Interpreter) Try(do func()) (err *Error) {
	at, depth, handling := in.at, in.depth, in.handling
	defer func() {
		switch thrown := recover().(type) {
		case nil:
			return
		case *Error:
			err = thrown
		case *value.Exception:
			err = &Error{Exception: thrown, Span: in.Site().Call}
		case *syntax.Error:
			err = &Error{Exception: thrown.Exception, Span: thrown.Span}
		default:
			panic(thrown)
		}
		in.at, in.depth, in.handling = at, depth, handling
	}()
	do()
	return nil
}

// Catch calls do, and reports whether it threw an exception of the named class. Any other goes on up.
func (in *Interpreter) Catch(class string, do func()) bool {
	err := in.Try(do)
	if err != nil && (err.Kind != value.KindProgram || !in.classOfError(err).Inherits(in.exceptionClass(class))) {
		panic(err)
	}
	return err != nil
}

// Unsupported is the error for valid Python that Shufflescope lacks, such as "the module pandas".
func Unsupported(what phrase.Phrase, args ...any) *value.Exception {
	return value.Unsupported("Shufflescope does not support {{.what}}", "what", what.With(args...))
}
