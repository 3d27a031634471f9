package analyzer

import (
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Select computes items from each row, or from all rows at once if one is an aggregate.
func (a *Analyzer) Select(at ast.At, child logical.Plan, items []ast.Expr) logical.Plan {
	defer at.Blame()
	columns, generators := a.over(child).items(items)
	if expr.Contains[*expr.Aggregate](append(expr.List(columns), value.Mapped(generators, func(g *logical.Generate) expr.Expr { return g.Generator })...)...) {
		return a.aggregateAndGenerate(at, child, nil, columns, generators)
	}
	for i, column := range columns {
		// A subquery that yields a column of the outer row needs an id of its own for that.
		if own, ok := column.(*expr.Attribute); ok && expr.ReadsOnly(own, a.outer) {
			columns[i] = expr.NewAlias(own, own.Name)
		}
	}
	child = supplied(child, expr.References(expr.List(columns)...))
	child, _, columns = inTimeWindows(at, child, nil, columns)
	for _, generate := range generators {
		rowByRow("the argument of a generator", generate.Generator.Children()...)
		generate.Origin, generate.Child = origin(at), supplied(child, expr.References(generate.Generator))
		child = generate
	}
	for i, column := range columns {
		var rewritten expr.Expr
		child, rewritten = a.joinSubqueries(at, child, column)
		columns[i] = rewritten.(expr.Named)
	}
	return withWindows(at, columns, func(columns []expr.Named) logical.Plan {
		rowByRow("a select", expr.List(columns)...)
		return project(at, child, columns)
	})
}

// items resolves a SELECT list. A generator's item becomes the columns that it yields.
func (s *scope) items(items []ast.Expr) (columns []expr.Named, generators []*logical.Generate) {
	for _, item := range items {
		if star, ok := item.(*ast.Star); ok {
			columns = append(columns, s.expand(star)...)
			continue
		}
		e := s.resolve(item)
		alias, isAlias := item.(*ast.Alias)
		var names []string
		if isAlias {
			names = alias.Names
		}
		if functions.IsGenerator(e) {
			generators = append(generators, generate(placeOf(item), e, names))
			columns = append(columns, expr.AsNamed(generators[len(generators)-1].Generated)...)
			continue
		}
		if len(names) > 1 {
			panic(alias.Mark(ast.Invalid("MULTI_ALIAS_WITHOUT_GENERATOR", "`%s` is one column, so it takes one name.", expr.Name(e))))
		}
		column := named(item, e)
		if len(s.aliases) > 0 && !isAlias && column != e && givenName(item) == "" {
			column = expr.NewAlias(e, s.nameByAliases(e))
		}
		columns = append(columns, column)
		if isAlias {
			s.aliases = append(s.aliases, column.(*expr.Alias))
		}
	}
	return columns, generators
}

// nameByAliases names a column as Spark does if it is computed from earlier ones of its SELECT.
func (s *scope) nameByAliases(e expr.Expr) string {
	return expr.Name(expr.Replace(e, func(node expr.Expr) expr.Expr {
		for _, alias := range s.aliases {
			if _, renames := alias.Child.(*expr.Attribute); node == alias.Child && !renames {
				return expr.NewAttribute("lateralAliasReference("+alias.Name+")", node.Type(), true)
			}
		}
		return nil
	}))
}

func named(item ast.Expr, e expr.Expr) expr.Named {
	_, isAlias := item.(*ast.Alias)
	if column, ok := e.(*expr.Attribute); ok && !isAlias {
		return column
	}
	if name := givenName(item); name != "" || isAlias {
		return expr.NewAlias(e, name)
	}
	return expr.NewAlias(e, expr.Name(e))
}

func generate(at ast.At, generator expr.Expr, names []string) *logical.Generate {
	defer at.Blame()
	columns := expr.NewAttributes(generator.Type().Element.Fields)
	if names != nil && len(names) != len(columns) {
		panic(ast.Invalid("UDTF_ALIAS_NUMBER_MISMATCH", "`%s` makes the columns [%s], but has %d names.", expr.Name(generator), listed(columns), len(names)))
	}
	for i, name := range names {
		columns[i].Name = name
	}
	return &logical.Generate{Unary: origin(at).Over(nil), Generator: generator, Outer: functions.IsOuter(generator), Generated: columns}
}

// expand returns the columns of *, table.* or struct.*.
func (s *scope) expand(star *ast.Star) []expr.Named {
	defer star.Blame()
	columns := expr.AsNamed(s.layers[0])
	if len(star.Of) > 0 {
		columns = s.partsOf(star.Of)
	}
	if star.From != nil {
		columns = value.Mapped(star.From.Output(), func(column *expr.Attribute) expr.Named {
			// Without From, since Spark does not ask whether the columns of a star are ambiguous.
			return s.bound(&ast.Bound{Column: column}).(expr.Named)
		})
	}
	if star.Matching != "" {
		columns = slices.DeleteFunc(columns, func(column expr.Named) bool { return !s.nameMatches(column.ToAttribute().Name, star.Matching) })
	}
	for _, name := range star.Except {
		unwanted := s.resolve(name)
		columns = slices.DeleteFunc(columns, func(column expr.Named) bool { return expr.Equal(column, unwanted) })
	}
	return columns
}

func (s *scope) nameMatches(name, pattern string) bool {
	pattern = "^(?:" + pattern + ")$"
	if !s.rules.CaseSensitive {
		pattern = "(?i)" + pattern
	}
	return expr.Evaluate(functions.Build("rlike", expr.NewLiteral(name, types.String), expr.NewLiteral(pattern, types.String))) == true
}

func (s *scope) partsOf(name []string) []expr.Named {
	var tables []string
	var ofTable []*expr.Attribute
	for _, column := range slices.Concat(s.layers...) {
		tables = append(tables, column.Qualifier)
		if s.rules.SameName(column.Qualifier, name[len(name)-1]) && expr.IndexOf(ofTable, column.ID) < 0 {
			ofTable = append(ofTable, column)
		}
	}
	if ofTable != nil {
		return expr.AsNamed(s.keysFirst(ofTable))
	}
	whole := s.find(&ast.Name{Parts: name})
	if whole == nil || whole.Type().Kind != types.StructKind {
		panic(ast.Invalid("CANNOT_RESOLVE_STAR_EXPAND", "%s is neither a table nor a struct. The columns are [%s].", quoted(name...), listed(s.layers[0])).
			WithWordedHint(phrase.DidYouMean(name[0], tables)))
	}
	return value.Mapped(whole.Type().Fields, func(field types.Field) expr.Named {
		return expr.NewAlias(fields(whole, []string{field.Name}, s.rules), field.Name)
	})
}

// keysFirst puts the hidden keys of a USING join before a table's other columns.
func (s *scope) keysFirst(columns []*expr.Attribute) []*expr.Attribute {
	visible := slices.DeleteFunc(slices.Clone(columns), func(c *expr.Attribute) bool { return expr.IndexOf(s.layers[0], c.ID) < 0 })
	return append(slices.Clone(columns[len(visible):]), visible...)
}

// Rename gives new names to all of a plan's columns.
func Rename(at ast.At, child logical.Plan, names []string) logical.Plan {
	columns := expr.AsNamed(child.Output())
	if len(names) != len(columns) {
		panic(at.Mark(ast.Invalid("ASSIGNMENT_ARITY_MISMATCH", "There are %d names for the %d columns [%s].", len(names), len(columns), listed(child.Output()))))
	}
	for i, name := range names {
		columns[i] = expr.NewAlias(columns[i], name)
	}
	return project(at, child, columns)
}
