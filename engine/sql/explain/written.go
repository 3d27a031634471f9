package explain

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// Written is the last operator of a DataFrame as its call gave it, before its names were looked up. That is
// what Spark prints as the parsed plan, with a ' before all that is not resolved. Its inputs were resolved already.
type Written struct {
	Inputs []logical.Plan
	// One of these is set. Keys go with Aggregates, and may be empty.
	Selected, Keys, Aggregates []ast.Expr
	Added                      []*ast.Alias
	Condition                  ast.Expr
	Join                       *ast.Join
	// InSQL is set if the expressions were SQL text, whose operators are known at once.
	InSQL bool
}

// parsedTree falls back on the analyzed plan where the spelling of the call is not known.
func (p *Plans) parsedTree() *tree {
	if p.Written == nil {
		return p.analyzedTree()
	}
	s := speller{inSQL: p.Written.InSQL}
	line := s.operator(p.Written, p.Analyzed)
	if s.unknown || !s.unresolved {
		return p.analyzedTree()
	}
	return &tree{line: "'" + line, inputs: value.Mapped(p.Written.Inputs, p.resolvedTree)}
}

type speller struct{ inSQL, unresolved, unknown bool }

func (s *speller) operator(w *Written, analyzed logical.Plan) string {
	list := func(items []ast.Expr, spell func(ast.Expr) string) string {
		return "[" + strings.Join(value.Mapped(items, spell), ", ") + "]"
	}
	switch {
	case w.Condition != nil:
		return "Filter " + s.spell(w.Condition)
	case w.Aggregates != nil:
		return "Aggregate " + list(w.Keys, s.spell) + ", " + list(slices.Concat(w.Keys, w.Aggregates), s.column)
	case w.Added != nil:
		names := value.Mapped(w.Added, func(a *ast.Alias) string { return a.Names[0] })
		columns := value.Mapped(w.Added, func(a *ast.Alias) string { return s.spell(a.Child) })
		s.unresolved = true
		return "Project [unresolvedstarwithcolumns(" + strings.Join(slices.Concat(names, columns), ", ") + ", None)]"
	case w.Join != nil:
		for operator := range logical.Walk(analyzed) {
			if join, ok := operator.(*logical.Join); ok && len(w.Join.Using) > 0 {
				s.unresolved = true
				names := value.Mapped(w.Join.Using, func(name *ast.Name) string { return name.Parts[0] })
				return "Join UsingJoin(" + string(join.Type) + ", [" + strings.Join(names, ", ") + "])"
			}
		}
	}
	return "Project " + list(w.Selected, s.column)
}

// column spells an item of a projection, which has yet to get a name unless it has one of its own.
func (s *speller) column(e ast.Expr) string {
	if _, isCall := e.(*ast.Call); isCall {
		return "unresolvedalias(" + s.spell(e) + ")"
	}
	return s.spell(e)
}

func (s *speller) spell(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Name:
		s.unresolved = true
		return "'" + strings.Join(e.Parts, ".")
	case *ast.Bound:
		return e.Column.Name
	case *ast.Literal:
		return expr.Name(e.Literal)
	case *ast.Alias:
		return s.spell(e.Child) + " AS " + e.Names[0]
	case *ast.Cast:
		s.unknown = s.unknown || e.Try
		return "cast(" + s.spell(e.Child) + " as " + e.To.String() + ")"
	case *ast.Call:
		s.unresolved = true
		return s.call(e, value.Mapped(e.Args, s.spell))
	}
	s.unknown = true
	return ""
}

var ofDistinct = regexp.MustCompile(`^(count|sum)_?distinct$`)

func (s *speller) call(call *ast.Call, args []string) string {
	name := strings.TrimSuffix(call.Name, " in python")
	aggregate := ofDistinct.FindStringSubmatch(name)
	if aggregate != nil {
		name = aggregate[1]
	}
	isSymbol := !strings.ContainsFunc(name, unicode.IsLetter)
	switch {
	case call.Build != nil || call.Filter != nil || strings.Contains(name, " ") || slices.Contains([]string{"case", "!=", "not", "in"}, name):
		s.unknown = true
	case name == "getitem":
		return args[0] + "[" + args[1] + "]"
	case s.inSQL && len(args) == 2 && (isSymbol || name == "and" || name == "or"):
		return "(" + args[0] + " " + strings.ToUpper(name) + " " + args[1] + ")"
	case isSymbol:
		name = "`" + name + "`"
	}
	if call.Distinct || aggregate != nil {
		args[0] = "distinct " + args[0]
	}
	return "'" + name + "(" + strings.Join(args, ", ") + ")"
}
