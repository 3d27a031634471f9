package stdlib

import (
	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var scopeClass = python.NewClass("contextlib.AbstractContextManager")

// scope is a context manager. leave gets the exception, or None, and says whether it has dealt with it.
type scope struct {
	enter func() Value
	leave func(thrown Value) bool
}

func (*scope) Class() *python.Class { return scopeClass }
func (*scope) TypeName() string     { return scopeClass.Name }

func init() {
	python.GetterOf(scopeClass, "__enter__", func(s *scope) Value { return s.enter() })
	python.MethodOf(scopeClass, "__exit__", "kind, thrown, traceback, /", func(s *scope, c call) Value { return s.leave(c.Args[1]) })
}

// scopeOf gives v to a with statement, and calls finish after it.
func scopeOf(v Value, finish func()) *scope {
	return &scope{func() Value { return v }, func(Value) bool { finish(); return false }}
}

func loadContextlib(_ *interpreter, m *module) {
	m.Define("nullcontext", "enter_result=None", func(c call) Value { return scopeOf(c.Args[0], func() {}) })
	m.Define("closing", "thing", func(c call) Value { return scopeOf(c.Args[0], func() { c.In.CallMethod(c.Args[0], "close") }) })
	m.Define("suppress", "*exceptions", func(c call) Value {
		return &scope{func() Value { return nil }, func(thrown Value) bool { return isInstance(c.In, thrown, c.Args[0]) }}
	})
	for _, name := range []string{"stdout", "stderr"} {
		m.Define("redirect_"+name, "new_target", func(c call) Value { return redirect(c.In, name, c.Args[0]) })
	}
	m.Define("contextmanager", "func", func(outer call) Value {
		return outer.In.Call2(partialClass, generatorScope, outer.Args[0])
	})
}

func isInstance(in *interpreter, v, class Value) bool {
	return in.Call2(in.Builtin("isinstance"), v, class).(bool)
}

func redirect(in *interpreter, name string, target Value) *scope {
	earlier := standardStream(in, name)
	s := scopeOf(target, func() { in.Import("sys").Set(name, earlier) })
	s.enter = func() Value {
		in.Import("sys").Set(name, target)
		return target
	}
	return s
}

// generatorScope runs a generator up to its yield on the way in, and the rest on the way out.
var generatorScope = python.NewBuiltin("contextmanager", "func, /, *args, **keywords", func(c call) Value {
	in := c.In
	generator := in.Iterator(in.CallWith(c.Args[0], c.Rest(1), c.Keywords(2)))
	enter := func() Value {
		v, ok := generator.Next()
		if !ok {
			panic(value.Errorf("RuntimeError", "generator didn't yield"))
		}
		return v
	}
	return &scope{enter, func(thrown Value) bool {
		if thrown == nil {
			if _, more := generator.Next(); !more {
				return false
			}
		} else if in.Catch("StopIteration", func() { in.CallMethod(generator, "throw", thrown) }) {
			return true
		}
		panic(value.Errorf("RuntimeError", "generator didn't stop"))
	}}
})
