package python

import (
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// What the syntax tree is compiled to.
type (
	expr      func(*frame) Value
	condition func(*frame) bool
	store     func(*frame, Value)
	stmt      func(*frame) flow
)

// flow is how a statement ended.
type flow uint8

const (
	onward flow = iota
	breaking
	continuing
	returning
)

type compiler struct {
	in      *Interpreter
	source  string
	scope   *scope
	globals map[string]*variable
	file    *syntax.File
	isCell  bool
}

// Run runs a program, and returns the exception that ended it, or nil. As in a
// notebook, an expression that stands last is echoed.
func (in *Interpreter) Run(source string) *Error {
	return in.RunPart(source, syntax.Span{To: len(source), Line: 1}, false)
}

// RunPart is [Interpreter.Run] for a part of a text, which sees the globals of the parts before it.
// A notebook's cell echoes as IPython does.
func (in *Interpreter) RunPart(source string, part syntax.Span, isCell bool) *Error {
	in.at, in.depth, in.handling = 0, 0, nil
	err := in.Try(func() {
		file, err := syntax.ParsePart(source, part, in.Nesting, isCell)
		if err != nil {
			panic(err)
		}
		program := &unit{isProgram: true}
		c := &compiler{in: in, source: source, scope: &scope{unit: program}, globals: map[string]*variable{}, file: file, isCell: isCell}
		body := c.block(file.Body)
		in.SetGlobal("__doc__", docstring(file.Body))
		body(&frame{in: in, slots: make([]Value, program.size)})
	})
	if err != nil && err.Kind == value.KindProgram && err.Class == "SystemExit" {
		return in.exit(err)
	}
	return err
}

// exit ends the program as sys.exit does: well if the status is 0 or None.
func (in *Interpreter) exit(err *Error) *Error {
	in.Exited = true
	if err.Message == "" || err.Message == "0" || err.Message == "None" || err.Message == "False" {
		return nil
	}
	if len(in.Args) == 0 && in.modules["sys"] != nil {
		err.Hint = phrase.Say("The program called exit. If it expects arguments in sys.argv, give it some.")
	}
	return err
}

func (c *compiler) site(node syntax.Node) site { return c.siteWithin(node.Extent(), node) }

func (c *compiler) siteWithin(operation syntax.Span, whole syntax.Node) site {
	c.in.sites = append(c.in.sites, Site{Call: operation, Whole: whole.Extent()})
	return site(len(c.in.sites) - 1)
}

// enter opens a scope. It is in the present unit if u is nil.
func (c *compiler) enter(kind scopeKind, name string, u *unit) (leave func()) {
	outer := c.scope
	top := outer.unit.top
	if u == nil {
		u = outer.unit
	}
	c.scope = &scope{kind: kind, parent: outer, unit: u, name: outer.qualify(name), variables: map[string]*variable{}}
	return func() { c.scope, outer.unit.top = outer, top }
}

func (c *compiler) block(body []syntax.Stmt) stmt { return sequence(value.Mapped(body, c.statement)) }

func nothing(*frame) flow { return onward }

func sequence(steps []stmt) stmt {
	switch len(steps) {
	case 0:
		return nothing
	case 1:
		return steps[0]
	}
	return func(f *frame) flow {
		for _, step := range steps {
			if ended := step(f); ended != onward {
				return ended
			}
		}
		return onward
	}
}

func docstring(body []syntax.Stmt) Value {
	if len(body) > 0 {
		if bare, ok := body[0].(*syntax.ExprStmt); ok {
			if constant, _ := literal(bare.Value); ClassOf(constant) == strClass {
				return constant
			}
		}
	}
	return nil
}
