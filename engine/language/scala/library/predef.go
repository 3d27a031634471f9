package library

import (
	"io"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/value"
)

// definePrinting gives a class the methods of a stream.
func definePrinting(class *scala.Class, stream func(in *scala.Interpreter) io.Writer) {
	write := func(c call, text string) Value {
		_, _ = io.WriteString(stream(c.In), text) // a session's streams fail by throwing
		return scala.Unit
	}
	class.Def("println(x: _): Unit", func(c call) Value { return write(c, c.In.ToString(c.Args[0])+"\n") })
	class.Def("println(): Unit", func(c call) Value { return write(c, "\n") })
	class.Def("print(x: _): Unit", func(c call) Value { return write(c, c.In.ToString(c.Args[0])) })
	class.Def("printf(format: String, args: _*): Unit", func(c call) Value { return write(c, c.In.Format(c.Str(0), c.Items(1))) })
	class.Def("flush(): Unit", scala.Nothing)
}

func stdout(in *scala.Interpreter) io.Writer { return in.Stdout }
func stderr(in *scala.Interpreter) io.Writer { return in.Stderr }

func init() {
	predef := scala.PredefClass
	definePrinting(predef, stdout)
	for name, failure := range map[string][2]string{
		"require": {"IllegalArgumentException", "requirement failed"}, "assert": {"AssertionError", "assertion failed"}, "assume": {"AssertionError", "assumption failed"},
	} {
		predef.Def(name+"(condition: Boolean, message: => _ = ()): Unit", func(c call) Value {
			if c.Bool(0) {
				return scala.Unit
			} else if c.Given(1) {
				panic(value.Errorf(failure[0], "%s: %s", failure[1], c.In.ToString(c.Force(1))))
			}
			panic(value.Errorf(failure[0], "%s", failure[1]))
		})
	}
	predef.Def("identity, locally[A](x: A): A", func(c call) Value { return c.Args[0] })
	predef.Def("implicitly[T](implicit found: T): T", func(c call) Value {
		if c.Given(0) {
			return c.Args[0]
		}
		return c.TypeArg(0).Implied()
	})
	predef.Def("classOf[T]: Class[T]", func(c call) Value { return ClassValue{c.TypeArg(0).JavaName()} })
	predef.Def("??? : Nothing", func(call) Value { panic(value.Errorf("NotImplementedError", "an implementation is missing")) })
	predef.Lacks(strings.Fields(`Enumeration Runnable Stream LazyList Numeric Integral Fractional Manifest manifest Cloneable AutoCloseable Runtime
		ClassLoader Process ProcessBuilder ThreadLocal StackTraceElement Equiv Dynamic StringContext readLine #:: Tuple5 Tuple6 Void StrictMath Override`)...)

	for _, name := range []string{"scala.reflect.ClassTag[A]", "scala.reflect.runtime.universe.TypeTag[A]"} {
		scala.NewClass(name, scala.Serializable).Implicit = scala.Unit
	}
}
