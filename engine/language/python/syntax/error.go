package syntax

import (
	"fmt"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Error is the first thing in a program that cannot be read.
type Error struct {
	Span Span
	// Exception is a SyntaxError or an IndentationError, or of another kind if
	// the text is valid Python that is unsupported or too deeply nested.
	*value.Exception
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Span.Line, e.Exception) }

// Errorf returns a SyntaxError at a node.
func Errorf(at Node, format string, args ...any) *Error {
	return &Error{at.Extent(), value.Errorf("SyntaxError", format, args...)}
}

func (e *Error) hint(text phrase.Phrase, args ...any) *Error {
	e.Hint = text.With(args...)
	return e
}

func (e *Error) python2(modern phrase.Phrase, args ...any) *Error {
	return e.hint("This looks like Python 2. In Python 3, {{.modern}}.", "modern", modern.With(args...))
}

func indentationError(at Node, message string, hint phrase.Phrase) *Error {
	return &Error{at.Extent(), value.Errorf("IndentationError", "%s", message).WithHint(hint)}
}

func unsupported(at Node, what, hint phrase.Phrase) *Error {
	return &Error{at.Extent(), value.Unsupported("Shufflescope does not support {{.what}}", "what", what).WithHint(hint)}
}

func tooDeep(at Node, limit int) *Error {
	exception := value.OverLimit("the program is nested more than {{.limit}} deep, which is the limit (--max-nesting)", "limit", limit)
	return &Error{at.Extent(), exception.WithHint("Give the inner parts names of their own.")}
}
