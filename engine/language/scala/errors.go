package scala

import (
	"cmp"
	"fmt"

	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Error is an exception and the place where it was thrown.
type Error struct {
	*value.Exception
	Span grammar.Span
	// Detail is for the embedding code's own use.
	Detail any

	instance *Instance
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Span.Line, e.Exception) }

// compileError is the class of what Scala's compiler would have refused, so no program can catch it.
const compileError = "CompileError"

// exit ends the program.
type exit struct{}

// Exit ends the program quietly.
func (in *Interpreter) Exit() Value {
	in.Exited = true
	panic(exit{})
}

// Try calls do, and returns the exception that it threw, of any kind, or nil.
func (in *Interpreter) Try(do func()) (err *Error) {
	at, depth, compiling := in.at, in.depth, in.compiling
	defer func() {
		switch thrown := recover().(type) {
		case nil:
			return
		case *Error:
			err = thrown
		case *value.Exception:
			err = &Error{Exception: thrown, Span: in.at.Call}
		case *grammar.Error:
			err = &Error{Exception: thrown.Exception, Span: thrown.Span}
		case exit:
			if depth > 0 {
				panic(thrown)
			}
		default:
			panic(thrown)
		}
		in.at, in.depth, in.compiling = at, depth, compiling
	}()
	in.depth++
	do()
	in.depth--
	return nil
}

// Catch is Try for what a program can catch, which it returns as the program sees it.
func (in *Interpreter) Catch(do func()) *Instance {
	err := in.Try(do)
	if err == nil {
		return nil
	} else if !err.IsCatchable() {
		panic(err)
	}
	return in.instanceOf(err)
}

// IsCatchable is false for a limit, for what is not supported, and for what would not have compiled.
func (e *Error) IsCatchable() bool { return e.Kind == value.KindProgram && e.Class != compileError }

func (in *Interpreter) instanceOf(err *Error) *Instance {
	if err.instance == nil {
		parts := value.Tuple{err.Message, nil}
		if cause, ok := err.Cause.(*Error); ok {
			parts[1] = in.instanceOf(cause)
		}
		err.instance = &Instance{class: cmp.Or(named[err.Class], RuntimeExceptionClass), in: in, Native: parts, thrown: err}
	}
	return err.instance
}

// Throw is `throw`. An exception that was caught is thrown again as it was.
func (in *Interpreter) Throw(thrown Value) Value {
	instance, ok := thrown.(*Instance)
	if !ok || !instance.class.Inherits(ThrowableClass) {
		panic(Mismatch(thrown, "Throwable"))
	}
	if instance.thrown == nil {
		message, _ := in.CallMethod(instance, "getMessage").(string)
		instance.thrown = &Error{Exception: &value.Exception{Class: instance.class.Name, Message: message}, Span: in.at.Call, instance: instance}
	}
	panic(instance.thrown)
}

// Wrong is the error for a program that Scala's compiler would refuse.
func Wrong(format string, args ...any) *value.Exception {
	return value.Errorf(compileError, format, args...)
}

// Mismatch is the error for a value of the wrong type.
func Mismatch(found Value, required string) *value.Exception {
	if found == nil {
		return NullPointer()
	}
	return mismatch(TypeOf(found), required)
}

func mismatch(found *Type, required any) *value.Exception {
	return Wrong("type mismatch; found: %s, required: %s", found, required).
		WithHint("Convert the value, for example with .toInt, .toDouble or .toString, or change the type that is declared.")
}

// NullPointer is the error for using null as an object.
func NullPointer() *value.Exception {
	return value.Errorf("NullPointerException", "the value here is null").WithHint("Test for null first, or wrap the value in Option(…).")
}

// Unsupported is the error for valid Scala that Shufflescope lacks.
func Unsupported(what phrase.Phrase, args ...any) *value.Exception {
	return value.Unsupported("Shufflescope does not support {{.what}}", "what", what.With(args...))
}

// Uninferred is the error for a result that hangs on a type that is not known.
func Uninferred(what phrase.Phrase, args ...any) *value.Exception {
	return value.Unsupported("Shufflescope cannot infer {{.what}}, and the result depends on it", "what", what.With(args...)).
		WithHint("Declare the type, as in: val counts: RDD[(String, Int)] = …")
}

func placed(at grammar.Node, err *value.Exception) *Error {
	return &Error{Exception: err, Span: at.Extent()}
}

// notAMember takes a name that a class of the library lacks for a mistake only if it looks like one.
func notAMember(class *Class, name string) *value.Exception {
	hint := phrase.DidYouMean(name, class.memberNames())
	isTypo := phrase.IsTypo(name, phrase.Nearest(name, class.memberNames()))
	if class.lacks(name) || class.template == nil && class != TupleClass && !class.isComplete && !isTypo {
		return Unsupported("the method {{.name}} of {{.class}}", "name", name, "class", class.Name).WithWordedHint(hint)
	}
	return Wrong("value %s is not a member of %s", name, class.Name).WithWordedHint(hint)
}
