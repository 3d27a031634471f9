package python

import "shufflescope/engine/value"

var generatorClass = NewClass("generator", iteratorClass)

// generator is what the body of a generator function and its consumer tell each other.
type generator struct {
	in    *Interpreter
	yield func(Value) bool
	// sent is the value of the yield that the body is waiting in, or thrown the exception that it throws.
	sent   Value
	thrown *Error
	result Value
}

func (in *Interpreter) newGenerator(code *code, f *frame) *Iterator {
	g := &generator{in: in}
	f.generator = g
	return &Iterator{
		Header: Header{generatorClass}, in: in, name: code.qualifiedName, generator: g, guarded: code.guards,
		unstarted: func(yield func(Value) bool) {
			g.yield = yield
			at := in.at
			err := in.Try(func() { g.result = code.body(f) })
			switch in.at = at; {
			case err == nil, err.Class == "GeneratorExit":
			case err.Class == "StopIteration":
				panic(&Error{Exception: value.Errorf("RuntimeError", "generator raised StopIteration"), Span: err.Span})
			default:
				panic(err)
			}
		},
	}
}

// hand is the yield expression.
func (g *generator) hand(v Value) Value {
	g.sent = nil
	if !g.yield(v) {
		g.yield = func(Value) bool { panic(value.Errorf("RuntimeError", "generator ignored GeneratorExit")) }
		g.in.Poll()
		panic(&value.Exception{Class: "GeneratorExit"})
	}
	if err := g.thrown; err != nil {
		g.thrown = nil
		panic(err)
	}
	return g.sent
}

// delegate is the yield from expression.
func (g *generator) delegate(inner *Iterator) Value {
	for item, ok := inner.Next(); ok; item, ok = inner.Next() {
		if sent := g.hand(item); inner.generator != nil {
			inner.generator.sent = sent
		}
	}
	if inner.generator != nil {
		return inner.generator.result
	}
	return nil
}

func init() {
	MethodOf(generatorClass, "send", "value, /", func(it *Iterator, c Call) Value {
		if it.unstarted != nil && c.Args[0] != nil {
			panic(value.TypeError("can't send non-None value to a just-started generator"))
		}
		if it.generator != nil {
			it.generator.sent = c.Args[0]
		}
		return it.mustNext()
	})
	generatorClass.Method("throw", "value, /", func(c Call) Value {
		it, err := c.Self.(*Iterator), c.In.raising(c.Args[0])
		if it.stop == nil {
			it.Close()
			panic(err)
		}
		it.generator.thrown = err
		return it.mustNext()
	})
	ProcedureOf(generatorClass, "close", "", func(it *Iterator, _ Call) { it.Close() })
}
