package value

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"shufflescope/engine/phrase"
)

// Kind says whose problem an exception is.
type Kind int

const (
	// KindProgram is a mistake in the program. It is the only kind that `except` catches.
	KindProgram Kind = iota
	// KindUnsupported is valid Python or Spark that Shufflescope lacks.
	KindUnsupported
	// KindLimit is a program that needs more than a run is given.
	KindLimit
)

// Exception is a Python exception thrown by Go code, as the value of a panic.
type Exception struct {
	Kind    Kind
	Class   string // "TypeError"
	Message string
	Hint    string // what to do next, if that is known
	Args    Tuple  // the exception's args, if they are not just the message
	Cause   error
	// Attributes are what else a program can read of it, such as a JSONDecodeError's lineno.
	Attributes map[string]Value
}

// Errorf returns an exception of a Python class.
func Errorf(class, format string, args ...any) *Exception {
	return &Exception{Class: class, Message: fmt.Sprintf(format, args...)}
}

// KeyError returns the exception for a key that a mapping lacks.
func KeyError(key Value) *Exception {
	return &Exception{Class: "KeyError", Message: Repr(key), Args: Tuple{key}}
}

// Unsupported returns the exception for something that Shufflescope lacks.
// The message is a whole statement, such as "Shufflescope does not support pandas".
func Unsupported(text phrase.Phrase, args ...any) *Exception {
	return &Exception{Kind: KindUnsupported, Class: "Unsupported", Message: text.With(args...)}
}

// OverLimit returns the exception for a limit that was reached. The message names the limit.
func OverLimit(text phrase.Phrase, args ...any) *Exception {
	return &Exception{Kind: KindLimit, Class: "Limit", Message: text.With(args...)}
}

// Stopped returns the exception for a run whose context has ended.
func Stopped(ctx context.Context) *Exception {
	limit := OverLimit("{{.ctx}}", "ctx", context.Cause(ctx)).WithHint("Look for a loop that never ends, or use less data.")
	limit.Cause = ctx.Err()
	return limit
}

// Size writes a number of bytes as a limit's flag does, such as "32 MB". Its units are powers of 1024.
func Size(bytes int) string {
	units := []string{"bytes", "KB", "MB", "GB", "TB"}
	size, unit := float64(bytes), 0
	for size >= 1024 && unit < len(units)-1 {
		size, unit = size/1024, unit+1
	}
	return strconv.FormatFloat(math.Round(size*10)/10, 'f', -1, 64) + " " + units[unit]
}

// WithHint sets the next step to suggest, and returns e.
func (e *Exception) WithHint(text phrase.Phrase, args ...any) *Exception {
	return e.WithWordedHint(text.With(args...))
}

// WithWordedHint is WithHint for a hint that is in words already.
func (e *Exception) WithWordedHint(hint string) *Exception {
	e.Hint = hint
	return e
}

func (e *Exception) Error() string {
	if e.Kind != KindProgram {
		return e.Message
	}
	return e.Class + ": " + e.Message
}

func (e *Exception) Unwrap() error { return e.Cause }

// IgnoreException, when it is deferred, ends a panic with an *Exception and lets any other go on.
func IgnoreException() {
	if thrown := recover(); thrown != nil {
		if _, expected := thrown.(*Exception); !expected {
			panic(thrown)
		}
	}
}

// TypeError is for an argument of the wrong type.
func TypeError(format string, args ...any) *Exception { return Errorf("TypeError", format, args...) }

// ValueError is for one of the right type whose value will not do.
func ValueError(format string, args ...any) *Exception { return Errorf("ValueError", format, args...) }

// Thrown calls do, and returns the exception that it threw, or nil. Any other panic goes on up.
func Thrown(do func()) (err *Exception) {
	defer func() {
		thrown := recover()
		if err, _ = thrown.(*Exception); err == nil && thrown != nil {
			panic(thrown)
		}
	}()
	do()
	return nil
}
