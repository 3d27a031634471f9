package python

import (
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

func (c *compiler) raise(s *syntax.Raise) stmt {
	exception, cause, at := c.optional(s.Exception), c.optional(s.Cause), c.site(s)
	return func(f *frame) flow {
		thrown, because := exception(f), cause(f)
		switch f.in.at = at; {
		case s.Exception != nil:
			err := f.in.raising(thrown)
			if s.Cause != nil {
				err.instance.attributes.Set("__cause__", because)
			}
			panic(err)
		case f.in.handling == nil:
			panic(value.Errorf("RuntimeError", "No active exception to reraise"))
		}
		panic(f.in.handling)
	}
}

func (c *compiler) assertion(s *syntax.Assert) stmt {
	test, message, at := c.condition(s.Test), c.optional(s.Message), c.site(s)
	return func(f *frame) flow {
		if test(f) {
			return onward
		}
		var args []Value
		if s.Message != nil {
			args = append(args, message(f))
		}
		f.in.at = at
		panic(f.in.raising(f.in.Call(exceptionClasses["AssertionError"], args...)))
	}
}

// attempt runs a block, and returns any exception that a program may catch. Limits and what is unsupported go on up.
func (f *frame) attempt(block stmt) (ended flow, err *Error) {
	err = f.in.Try(func() { ended = block(f) })
	if err != nil && err.Kind != value.KindProgram {
		panic(err)
	}
	return ended, err
}

func (c *compiler) try(s *syntax.Try) stmt {
	c.scope.unit.guards = true
	body := c.block(s.Body)
	if len(s.Handlers) > 0 {
		body = c.handling(body, s)
	}
	if len(s.Finally) == 0 {
		return body
	}
	finally := c.block(s.Finally)
	return func(f *frame) flow {
		ended, err := f.attempt(body)
		result := f.result
		if overruled := finally(f); overruled != onward {
			return overruled
		}
		if f.result = result; err != nil {
			panic(err)
		}
		return ended
	}
}

type handler struct {
	catches func(*frame, *Error) bool
	name    store
	body    stmt
}

func (c *compiler) handling(body stmt, s *syntax.Try) stmt {
	handlers, otherwise := value.Mapped(s.Handlers, c.handler), c.block(s.Else)
	return func(f *frame) flow {
		ended, err := f.attempt(body)
		if err == nil && ended == onward {
			return otherwise(f)
		} else if err == nil {
			return ended
		}
		for _, h := range handlers {
			if h.catches(f, err) {
				return h.run(f, err)
			}
		}
		panic(err)
	}
}

func (h handler) run(f *frame, err *Error) flow {
	outer := f.in.handling
	f.in.handling = err
	if h.name != nil {
		h.name(f, f.in.instanceOf(err))
	}
	ended := h.body(f)
	if f.in.handling = outer; h.name != nil {
		h.name(f, unbound{})
	}
	return ended
}

func (c *compiler) handler(written *syntax.Handler) handler {
	h := handler{catches: func(*frame, *Error) bool { return true }, body: c.block(written.Body)}
	if written.Name != nil {
		h.name = c.target(written.Name)
	}
	if written.Type != nil {
		classes, at := c.expr(written.Type), c.site(written.Type)
		h.catches = func(f *frame, err *Error) bool {
			wanted := classes(f)
			f.in.at = at
			const complaint = "catching classes that do not inherit from BaseException is not allowed"
			if class, ok := wanted.(*Class); ok && !class.Inherits(baseExceptionClass) {
				panic(value.TypeError(complaint))
			}
			return derivesFrom(f.in.classOfError(err), wanted, complaint)
		}
	}
	return h
}

func (c *compiler) with(items []*syntax.WithItem, block []syntax.Stmt) stmt {
	if len(items) == 0 {
		return c.block(block)
	}
	c.scope.unit.guards = true
	open, at := c.expr(items[0].Manager), c.site(items[0].Manager)
	put := func(*frame, Value) {}
	if items[0].Target != nil {
		put = c.target(items[0].Target)
	}
	body := c.with(items[1:], block)
	return func(f *frame) flow {
		in, manager := f.in, open(f)
		in.at = at
		entered, ok := in.special(manager, "__enter__")
		if !ok {
			panic(value.TypeError("'%s' object does not support the context manager protocol", value.TypeName(manager)))
		}
		put(f, entered)
		ended, err := f.attempt(body)
		if in.at = at; err == nil {
			in.CallMethod(manager, "__exit__", nil, nil, nil)
		} else if !in.Truth(in.CallMethod(manager, "__exit__", in.classOfError(err), in.instanceOf(err), nil)) {
			panic(err)
		}
		return ended
	}
}
