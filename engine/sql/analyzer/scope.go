package analyzer

import (
	"cmp"
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// scope is what names can mean in one expression.
type scope struct {
	*Analyzer
	rules *expr.Semantics
	plan  logical.Plan
	// layers are searched in order, and the first that knows a name decides.
	layers [][]*expr.Attribute
	lookup *expr.Lookup
	// aggregated is searched first within the arguments of an aggregate function.
	aggregated []*expr.Attribute
	// aliases are earlier items of the same SELECT, the last resort for a name.
	aliases   []*expr.Alias
	variables []*expr.Variable
	// groupingKeys are the keys of a ROLLUP or a CUBE, and then its grouping id.
	groupingKeys []*expr.Attribute
	// overWindow lets an aggregate function take aggregates, as in sum(sum(x)) OVER ().
	overWindow bool
	// inJoin is set for a join's condition, the only place where a column finds its copy on the right side.
	inJoin bool
}

// over returns the scope of an operator that reads p.
func (a *Analyzer) over(p logical.Plan) *scope {
	s := &scope{Analyzer: a, rules: a.rules(), plan: p, layers: [][]*expr.Attribute{p.Output()}, lookup: &expr.Lookup{}}
	s.addHidden(p)
	return s
}

func (s *scope) addHidden(p logical.Plan) {
	switch p.(type) {
	case *logical.Project:
		if !s.hiding[p] {
			return
		}
		s.layers = append(s.layers, p.Children()[0].Output())
	case *logical.Join, *logical.Filter, *logical.Sort, *logical.Hint, *logical.Limit:
	default:
		return
	}
	for _, child := range p.Children() {
		s.addHidden(child)
	}
}

// Lookup returns the column that a name means in p, and the fields that it goes on to select.
func (a *Analyzer) Lookup(p logical.Plan, name *ast.Name) (column *expr.Attribute, path []string) {
	s := a.over(p)
	s.resolve(name)
	for end := len(name.Parts); ; end-- {
		if column, ok := s.find(&ast.Name{Parts: name.Parts[:end]}).(*expr.Attribute); ok {
			return column, name.Parts[end:]
		}
	}
}

// ColumnMeantBy returns the column of p that an expression is, or nil if it is none.
func (a *Analyzer) ColumnMeantBy(p logical.Plan, e ast.Expr) *expr.Attribute {
	switch e := e.(type) {
	case *ast.Name:
		column, _ := findIn(p.Output(), e.Parts, a.rules()).(*expr.Attribute)
		return column
	case *ast.Bound:
		// In a self-join this is the left side's column, even if it was taken from the right.
		return e.Column
	}
	return nil
}

// find returns nil if the name means nothing.
func (s *scope) find(name *ast.Name) expr.Expr {
	for _, variable := range slices.Backward(s.variables) {
		if s.rules.SameName(variable.Name, name.Parts[0]) {
			return fields(variable, name.Parts[1:], s.rules)
		}
	}
	for _, layer := range s.layers {
		if found := findIn(s.candidates(layer, name), name.Parts, s.rules); found != nil {
			return found
		}
	}
	for _, alias := range s.aliases {
		if s.rules.SameName(alias.Name, name.Parts[0]) {
			return fields(alias.Child, name.Parts[1:], s.rules)
		}
	}
	return findIn(s.outer, name.Parts, s.rules)
}

func (s *scope) candidates(layer []*expr.Attribute, name *ast.Name) []*expr.Attribute {
	if len(name.Parts) > 1 {
		return layer
	}
	return s.lookup.Candidates(layer, name.Parts[0])
}

// findIn tries database.table.column, then table.column, then the column alone.
func findIn(columns []*expr.Attribute, parts []string, rules *expr.Semantics) expr.Expr {
	for at := min(2, len(parts)-1); at >= 0; at-- {
		var matches []*expr.Attribute
		for _, column := range columns {
			if rules.SameName(column.Name, parts[at]) && (at == 0 || rules.SameName(column.Qualifier, parts[at-1])) &&
				expr.IndexOf(matches, column.ID) < 0 {
				matches = append(matches, column)
			}
		}
		if len(matches) > 1 {
			panic(ast.Invalid("AMBIGUOUS_REFERENCE", "Reference %s is ambiguous, could be: [%s].", quoted(parts...), listed(matches)).
				WithHint(`Say which side you mean, as in df.alias("a") and "a.{{.part}}", or rename one column before the join.`, "part", parts[at]))
		}
		if len(matches) == 1 {
			// A column is spelled as the query spells it.
			column := *matches[0]
			column.Name = parts[at]
			return fields(&column, parts[at+1:], rules)
		}
	}
	return nil
}

func fields(e expr.Expr, names []string, rules *expr.Semantics) expr.Expr {
	for _, name := range names {
		e = functions.BuildUnder(rules, "getitem", e, expr.NewLiteral(name, types.String))
	}
	return e
}

func quoted(parts ...string) string {
	return "`" + strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), "`.`") + "`"
}

// mostListed bounds the names in a message.
const mostListed = 20

func listed(columns []*expr.Attribute) string {
	names := value.Mapped(columns, func(column *expr.Attribute) string { return quoted(column.Qualifier, column.Name) })
	if len(names) > mostListed {
		names = append(names[:mostListed], "…")
	}
	return strings.Join(names, ", ")
}

func (s *scope) unresolved(name *ast.Name) *value.Exception {
	columns, written := s.layers[0], strings.Join(name.Parts, ".")
	if len(columns) == 0 {
		return ast.Invalid("UNRESOLVED_COLUMN.WITHOUT_SUGGESTION", "There is no column %s.", quoted(name.Parts...)).
			WithHint("There are no columns here. Text needs quotes, as in '{{.written}}'.", "written", written)
	}
	exception := ast.Invalid("UNRESOLVED_COLUMN.WITH_SUGGESTION", "There is no column %s. The columns are [%s].", quoted(name.Parts...), listed(columns))
	var names []string
	for _, column := range slices.Concat(slices.Concat(s.layers...), s.outer) {
		names = append(names, column.Name)
		if len(name.Parts) > 1 && column.Qualifier != "" {
			names = append(names, column.Qualifier+"."+column.Name)
		}
		if len(name.Parts) > 1 && strings.EqualFold(column.Name, written) {
			return exception.WithHint("A dot selects a field. Put a name that has one in backticks: `{{.name}}`.", "name", column.Name)
		}
	}
	return exception.WithWordedHint(cmp.Or(phrase.DidYouMean(written, names),
		phrase.Say(`If you meant the text itself, write lit("{{.written}}") in Python, or '{{.written}}' in SQL.`, "written", written)))
}

// bound finds a column that was taken from one DataFrame, as in df.age.
func (s *scope) bound(b *ast.Bound) expr.Expr {
	for _, layer := range s.layers {
		if i := s.lookup.IndexOf(layer, b.Column.ID); i >= 0 {
			s.refuseSelfJoined(b, layer)
			if layer[i].Name == b.Column.Name {
				return layer[i]
			}
			column := *layer[i]
			column.Name = b.Column.Name
			return &column
		}
	}
	if twin := s.renewedColumn(b); s.inJoin && twin != nil && expr.IndexOf(s.layers[0], twin.ID) >= 0 {
		return twin
	}
	s.refuseSelfJoined(b, s.layers[0])
	panic(ast.Invalid("MISSING_ATTRIBUTES", "The column `%s` belongs to another DataFrame, or has been replaced. This one has [%s].", b.Column.Name, listed(s.layers[0])).
		WithHint(`Name it with col("{{.name}}"), which means the column of the DataFrame at hand.`, "name", b.Column.Name))
}

// renewedColumn returns what a column has become where its DataFrame is the second use of a plan.
func (s *scope) renewedColumn(b *ast.Bound) *expr.Attribute {
	if b.From == nil || len(s.originals) == 0 {
		return nil
	}
	position := expr.IndexOf(b.From.Output(), b.Column.ID)
	for p := range logical.Walk(s.plan) {
		if original := s.originals[p]; original == b.From && position >= 0 && p.Output()[position].ID != b.Column.ID {
			return p.Output()[position]
		}
	}
	return nil
}

func (s *scope) refuseSelfJoined(b *ast.Bound, columns []*expr.Attribute) {
	if twin := s.renewedColumn(b); twin != nil && expr.IndexOf(columns, twin.ID) >= 0 && conf.FailAmbiguousSelfJoin.In(s.session.Conf()) {
		panic(value.Errorf("AnalysisException", "Column %s is ambiguous: both sides of the join come from the same DataFrame, so Spark cannot tell which you mean.", b.Column.Name).
			WithHint(`Name the sides, as in df.alias("a").join(df.alias("b"), col("a.{{.column}}") == col("b.{{.column}}")).`, "column", b.Column.Name))
	}
}
