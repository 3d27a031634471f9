package library

import (
	"shufflescope/engine/language/scala"
)

var (
	b, tryClass  = &scala.Type{Var: "B"}, scala.NewClass("scala.util.Try[A]", scala.Serializable)
	successClass = scala.NewCaseClass("scala.util.Success[A](value: A)", tryClass.Of(scala.A))
	failureClass = scala.NewCaseClass("scala.util.Failure[A](exception: Throwable)", tryClass.Of(scala.A))
	eitherClass  = scala.NewClass("scala.util.Either[B, A]", scala.Serializable).Alias("scala.Either")
	leftClass    = scala.NewCaseClass("scala.util.Left[B, A](value: B)", eitherClass.Of(b, scala.A)).Alias("scala.Left")
	rightClass   = scala.NewCaseClass("scala.util.Right[B, A](value: A)", eitherClass.Of(b, scala.A)).Alias("scala.Right")
)

// held is the value in a Some, a Success or a Right.
func held(v Value) (Value, bool) {
	switch scala.ClassOf(v) {
	case scala.SomeClass:
		return v.(*scala.Seq).Items[0], true
	case successClass, rightClass:
		return fieldsOf(v)[0], true
	}
	return nil, false
}

// branching defines a method by what it does with a value, and what without one.
func branching(class *scala.Class, declaration string, with func(c call, v Value) Value, without func(c call) Value) {
	class.Def(declaration, func(c call) Value {
		if v, ok := held(c.Self); ok {
			return with(c, v)
		}
		return without(c)
	})
}

func attempted(in *scala.Interpreter, do func() Value) (result Value) {
	if caught := in.Catch(func() { result = in.Construct(successClass, do()) }); caught != nil {
		return in.Construct(failureClass, caught)
	}
	return result
}

func init() {
	itself, unwrapped := func(c call) Value { return c.Self }, func(_ call, v Value) Value { return v }
	kept, forced := func(c call, _ Value) Value { return c.Self }, func(c call) Value { return c.Force(0) }
	applied := func(c call, v Value) Value { return c.In.Call(c.Args[len(c.Args)-1], v) }
	option := scala.OptionClass
	for class, tests := range map[*scala.Class][2]string{option: {"isDefined", "isEmpty"}, tryClass: {"isSuccess", "isFailure"}, eitherClass: {"isRight", "isLeft"}} {
		branching(class, "getOrElse[C](default: => C): Or[A, C]", unwrapped, forced)
		branching(class, "orElse(other: => _): This", kept, forced)
		class.Def(tests[0]+", "+tests[1]+": Boolean", func(c call) Value {
			_, ok := held(c.Self)
			return ok == (c.Name() == tests[0])
		})
		if class != option {
			class.Def("toOption: Option[A]", func(c call) Value { return scala.Optional(held(c.Self)) })
			branching(class, "flatMap[C](f: A => C): C", applied, itself)
			branching(class, "foreach[U](f: A => U): Unit", applied, scala.Nothing)
		}
	}

	scala.NewConstant(scala.None, "scala.None")
	option.Companion().Def("apply[A](x: A): Option[A]", func(c call) Value { return scala.Optional(c.Args[0], c.Args[0] != nil) })
	option.Companion().Val("empty[A]: Option[A]", scala.None)
	scala.SomeClass.Companion().Def("apply[A](value: A): Some[A]", func(c call) Value { return scala.Some(c.Args[0]) })
	scala.SomeClass.Companion().Def("unapply[A](option: Some[A]): Option[A]", func(c call) Value { return c.Args[0] })
	branching(option, "get: A", unwrapped, func(call) Value {
		panic(noSuchElement("None.get").WithHint("Use getOrElse(default), or match on Some and None."))
	})
	branching(option, "orNull: A", unwrapped, func(call) Value { return nil })
	branching(option, "fold[C](ifEmpty: => C)(f: A => C): C", applied, forced)

	tryClass.Companion().Def("apply[A](body: => A): Try[A]", func(c call) Value { return attempted(c.In, func() Value { return c.Force(0) }) })
	branching(tryClass, "get: A", unwrapped, func(c call) Value { return c.In.Throw(fieldsOf(c.Self)[0]) })
	branching(tryClass, "map[C](f: A => C): Try[C]", func(c call, v Value) Value { return attempted(c.In, func() Value { return applied(c, v) }) }, itself)
	branching(tryClass, "recover(pf: Throwable => A): This", kept, func(c call) Value {
		if result, defined := c.In.CallPartial(c.Args[0], fieldsOf(c.Self)[0]); defined {
			return c.In.Construct(successClass, result)
		}
		return c.Self
	})
	branching(eitherClass, "map[C](f: A => C): Either[B, C]", func(c call, v Value) Value { return c.In.Construct(rightClass, applied(c, v)) }, itself)
	branching(eitherClass, "fold[C](left: B => C, right: A => C): C", applied, func(c call) Value { return c.In.Call(c.Args[0], fieldsOf(c.Self)[0]) })
	leftClass.Lacks("left", "right", "swap")
}
