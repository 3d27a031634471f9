package python

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/language/notebook"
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
}

// Run runs a program, and returns the exception that ended it, or nil. As in a
// notebook, an expression that stands last in the program or in a cell is echoed.
func (in *Interpreter) Run(source string) *Error {
	err := in.Try(func() {
		file, err := syntax.ParseNested(source, in.Nesting)
		if err != nil {
			panic(err)
		}
		program := &unit{isProgram: true}
		c := &compiler{in: in, source: source, scope: &scope{unit: program}, globals: map[string]*variable{}}
		body := c.program(file)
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
	if err.Message == "" || err.Message == "0" || err.Message == "None" || err.Message == "False" {
		return nil
	}
	if len(in.Args) == 0 && in.modules["sys"] != nil {
		err.Hint = phrase.Say("The program called exit. If it expects arguments in sys.argv, give it some.")
	}
	return err
}

func (c *compiler) program(file *syntax.File) stmt {
	var steps []stmt
	for i, statement := range file.Body {
		if bare, ok := statement.(*syntax.ExprStmt); ok && c.endsCell(file, i) {
			steps = append(steps, c.echo(bare))
		} else {
			steps = append(steps, c.statement(statement))
		}
	}
	return sequence(steps)
}

func (c *compiler) endsCell(file *syntax.File, i int) bool {
	from := file.Body[i].Extent().To
	if strings.HasPrefix(c.source[from:], ";") {
		return false
	}
	if i+1 == len(file.Body) {
		return true
	}
	between := strings.Split(c.source[from:file.Body[i+1].Extent().From], "\n")
	return slices.ContainsFunc(between, func(line string) bool { return strings.HasPrefix(line, notebook.CellMarker) })
}

func (c *compiler) echo(bare *syntax.ExprStmt) stmt {
	if constant, ok := bare.Value.(*syntax.Constant); ok {
		if text, ok := constant.Value.(string); ok && strings.Contains(text, "\n") {
			return nothing // people end a script with its expected output, in quotes
		}
	}
	compute, at := c.expr(bare.Value), c.site(bare)
	return func(f *frame) flow {
		if v := compute(f); v != nil {
			f.in.at = at
			fmt.Fprintln(f.in.Echo, value.Repr(v))
		}
		return onward
	}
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
