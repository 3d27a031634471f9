package python

import (
	"cmp"
	"fmt"
	"strings"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

func (c *compiler) statement(statement syntax.Stmt) stmt {
	switch s := statement.(type) {
	case *syntax.ExprStmt:
		if c.echoes(s) {
			return c.echo(s)
		}
		compute := c.expr(s.Value)
		return func(f *frame) flow {
			compute(f)
			return onward
		}
	case *syntax.Assign:
		return c.assignment(s)
	case *syntax.AugAssign:
		return c.augmented(s)
	case *syntax.Delete:
		return sequence(value.Mapped(s.Targets, c.deletion))
	case *syntax.Branch:
		return c.branch(s)
	case *syntax.Return:
		return c.returnStatement(s)
	case *syntax.Raise:
		return c.raise(s)
	case *syntax.Assert:
		return c.assertion(s)
	case *syntax.Declare:
		return c.declaration(s)
	case *syntax.Import:
		return sequence(value.Mapped(s.Names, func(alias *syntax.Alias) stmt { return c.importing(s, alias) }))
	case *syntax.Magic:
		return c.magic(s)
	case *syntax.If:
		test, body, otherwise := c.condition(s.Test), c.block(s.Body), c.block(s.Else)
		return func(f *frame) flow {
			if test(f) {
				return body(f)
			}
			return otherwise(f)
		}
	case *syntax.While:
		return c.whileLoop(s)
	case *syntax.For:
		return c.forLoop(s)
	case *syntax.Try:
		return c.try(s)
	case *syntax.Match:
		return c.match(s)
	case *syntax.With:
		return c.with(s.Items, s.Body)
	case *syntax.FunctionDef:
		return c.definition(s.Name, s.Decorators, c.function(s, s.Name.ID, s.Params, s.Body))
	case *syntax.ClassDef:
		return c.definition(s.Name, s.Decorators, c.class(s))
	}
	panic(fmt.Sprintf("no code for a %T", statement))
}

func (c *compiler) branch(s *syntax.Branch) stmt {
	ended := map[string]flow{"break": breaking, "continue": continuing}[s.Keyword]
	switch {
	case c.scope.loops > 0:
	case ended == breaking:
		panic(syntax.Errorf(s, "'break' outside loop"))
	case ended == continuing:
		panic(syntax.Errorf(s, "'continue' not properly in loop"))
	}
	return func(*frame) flow { return ended }
}

func (c *compiler) returnStatement(s *syntax.Return) stmt {
	if c.scope.kind != functionScope {
		panic(syntax.Errorf(s, "'return' outside function"))
	}
	compute := c.optional(s.Value)
	return func(f *frame) flow {
		f.result = compute(f)
		return returning
	}
}

func (c *compiler) loopBody(body []syntax.Stmt) stmt {
	c.scope.loops++
	defer func() { c.scope.loops-- }()
	return c.block(body)
}

func (c *compiler) whileLoop(s *syntax.While) stmt {
	test, body, otherwise, at := c.condition(s.Test), c.loopBody(s.Body), c.block(s.Else), c.site(s.Test)
	return func(f *frame) flow {
		for test(f) {
			f.in.at = at
			f.in.Poll()
			switch body(f) {
			case breaking:
				return onward
			case returning:
				return returning
			}
		}
		return otherwise(f)
	}
}

func (c *compiler) forLoop(s *syntax.For) stmt {
	items, put, at := c.expr(s.Iter), c.target(s.Target), c.site(s.Iter)
	body, otherwise := c.loopBody(s.Body), c.block(s.Else)
	return func(f *frame) flow {
		iterable := items(f)
		f.in.at = at
		for cursor := f.in.cursor(iterable); ; {
			f.in.at = at
			item, ok := cursor.next(f.in)
			if !ok {
				return otherwise(f)
			}
			put(f, item)
			switch body(f) {
			case breaking:
				return onward
			case returning:
				return returning
			}
		}
	}
}

func (c *compiler) magic(s *syntax.Magic) stmt {
	at, name := c.site(s), strings.Fields(s.Command + " _")[0]
	return func(f *frame) flow {
		f.in.at = at
		f.in.Skip(name)
		return onward
	}
}

// Skip passes over a notebook's %command or !command, unless the program cannot do without it.
func (in *Interpreter) Skip(name string) {
	if name == "%%sql" || name == "%sql" || name == "%run" {
		panic(Unsupported("the notebook command {{.name}}", "name", name).WithHint(`Write it in Python; for SQL, that is spark.sql("…").show(). In a notebook, %sql goes on the first line of a cell.`))
	}
	in.Note(phrase.Say("The notebook command {{.name}} is skipped.", "name", name))
}

func boundByImport(alias *syntax.Alias) string {
	top, _, _ := strings.Cut(alias.Path, ".")
	return cmp.Or(alias.As, top)
}

func (c *compiler) importing(s *syntax.Import, alias *syntax.Alias) stmt {
	at := c.site(alias)
	if alias.Path == "*" {
		return c.importingAll(s, at)
	}
	name := boundByImport(alias)
	put := c.storeName(name, alias)
	return func(f *frame) flow {
		in := f.in
		in.at = at
		if s.Module == "" {
			module := in.Import(alias.Path)
			if alias.As == "" {
				module = in.Import(name)
			}
			put(f, module)
			return onward
		}
		module := in.Import(s.Module)
		member, ok := in.member(module, alias.Path)
		if !ok {
			panic(module.missing(alias.Path, value.Errorf("ImportError", "cannot import name '%s' from '%s'", alias.Path, s.Module)))
		}
		put(f, member)
		return onward
	}
}

func (c *compiler) importingAll(s *syntax.Import, at site) stmt {
	if c.scope.kind != programScope {
		panic(syntax.Errorf(s, "import * only allowed at module level"))
	}
	return func(f *frame) flow {
		f.in.at = at
		module := f.in.Import(s.Module)
		f.in.starred = append(f.in.starred, module)
		for name, member := range module.members {
			if !strings.HasPrefix(name, "_") {
				f.in.SetGlobal(name, member)
			}
		}
		return onward
	}
}
