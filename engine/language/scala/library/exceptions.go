package library

import (
	"fmt"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/value"
)

// NewException adds classes of exceptions, by their full names. It returns the first.
func NewException(parent *scala.Class, names ...string) *scala.Class {
	return value.Mapped(names, func(name string) *scala.Class { return constructible(scala.NewClass(name, parent.Of())) })[0]
}

func constructible(class *scala.Class) *scala.Class {
	class.Def("this(message: _ = null, cause: Throwable = null)", func(c call) Value {
		thrown := c.Instance()
		if thrown.Native = value.Tuple(c.Args); scala.ClassOf(c.Args[0]).Inherits(scala.ThrowableClass) {
			thrown.Native = value.Tuple{c.In.ToString(c.Args[0]), c.Args[0]}
		}
		return thrown
	})
	return class
}

func inLang(names string) []string {
	return value.Mapped(strings.Fields(names), func(name string) string { return "java.lang." + name })
}

// IOException is the parent of what goes wrong with files.
var IOException = NewException(scala.ExceptionClass, "java.io.IOException")

func init() {
	throwable, runtime := constructible(scala.ThrowableClass), constructible(scala.RuntimeExceptionClass)
	NewException(constructible(scala.ExceptionClass), "java.lang.InterruptedException", "java.text.ParseException")
	NewException(NewException(throwable, "java.lang.Error"), "java.lang.AssertionError", "java.lang.OutOfMemoryError", "java.lang.StackOverflowError", "scala.NotImplementedError")
	NewException(runtime, inLang("ArithmeticException NullPointerException ClassCastException IllegalStateException UnsupportedOperationException")...)
	NewException(runtime, "java.util.NoSuchElementException", "scala.MatchError").Alias("scala.NoSuchElementException")
	NewException(NewException(runtime, "java.lang.IllegalArgumentException"), "java.lang.NumberFormatException", "java.util.regex.PatternSyntaxException")
	NewException(NewException(runtime, "java.lang.IndexOutOfBoundsException"), inLang("ArrayIndexOutOfBoundsException StringIndexOutOfBoundsException")...)
	NewException(IOException, "java.io.FileNotFoundException", "java.io.NotSerializableException")

	scala.Def(throwable, "getMessage, getLocalizedMessage: String", func(e *scala.Instance, _ call) Value { return asTuple(e.Native)[0] })
	scala.Def(throwable, "getCause: Throwable", func(e *scala.Instance, _ call) Value { return asTuple(e.Native)[1] })
	throwable.Def("printStackTrace(): Unit", func(c call) Value {
		fmt.Fprintln(c.In.Stderr, c.In.ToString(c.Self))
		return scala.Unit
	})
	scala.NewObject("scala.util.control.NonFatal").Def("unapply(e: Throwable): Option[Throwable]", func(c call) Value { return scala.Some(c.Args[0]) })
	defineBreaks()
}

func defineBreaks() {
	control := NewException(scala.ThrowableClass, "scala.util.control.ControlThrowable")
	breaks := scala.NewClass("scala.util.control.Breaks")
	breaks.Def("this()", func(call) Value { return breaks.Companion().Singleton() })
	for _, class := range []*scala.Class{breaks, breaks.Companion()} {
		class.Def("break(): Nothing", func(call) Value {
			panic(value.Errorf(control.Name, "break").WithHint("Put the loop in breakable { … }."))
		})
		class.Def("breakable(body: => _): Unit", func(c call) Value {
			if caught := c.In.Catch(func() { c.Force(0) }); caught != nil && caught.Class() != control {
				c.In.Throw(caught)
			}
			return scala.Unit
		})
	}
}
