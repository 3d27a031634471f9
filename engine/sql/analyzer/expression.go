package analyzer

import (
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Constant resolves an expression that reads no column.
func (a *Analyzer) Constant(e ast.Expr) *expr.Literal {
	defer placeOf(e).Blame()
	resolved := a.over(&logical.OneRowRelation{}).resolve(e)
	if !expr.Foldable(resolved) {
		panic(ast.Invalid("NON_FOLDABLE_ARGUMENT", "`%s` must be a constant here.", expr.Name(resolved)))
	}
	return expr.Fold(resolved)
}

// resolve drops any alias or sort direction; those who want them look first.
func (s *scope) resolve(e ast.Expr) expr.Expr {
	defer placeOf(e).Blame()
	switch e := e.(type) {
	case *ast.Literal:
		if e.DataType == types.Timestamp {
			return &expr.Literal{Value: e.Value, DataType: e.DataType, Zone: s.rules.Zone}
		}
		return e.Literal
	case *ast.Name:
		if found := s.find(e); found != nil {
			return found
		}
		if bare := strings.ToLower(e.Parts[0]); len(e.Parts) == 1 && (bare == "current_date" || bare == "current_timestamp") {
			return s.call(ast.NewCall(e.At, bare))
		}
		panic(s.unresolved(e))
	case *ast.Bound:
		return s.bound(e)
	case *ast.Alias:
		if star, ok := e.Child.(*ast.Star); ok && star.Matching != "" && len(s.expand(star)) == 1 {
			return s.expand(star)[0]
		}
		return s.resolve(e.Child)
	case *ast.Cast:
		return s.castTo(s.resolve(e.Child), e.To, e.Try)
	case *ast.Call:
		return s.call(e)
	case *ast.Over:
		return s.window(e)
	case *ast.Subquery:
		return s.subquery(e)
	case *ast.Lambda:
		return functions.NewLambda(e.Params, func(variables []*expr.Variable) expr.Expr {
			inner := *s
			inner.variables = slices.Concat(s.variables, variables)
			return inner.resolve(e.Body)
		})
	case *ast.Star:
		if e.Matching != "" {
			panic(ast.Invalid("INVALID_USAGE_OF_STAR_OR_REGEX", "`%s` is a regular expression for several columns, which cannot be used here.", e.Matching).
				WithHint("spark.sql.parser.quotedRegexColumnNames is on. Leave out the backticks."))
		}
	case *ast.Order:
		panic(ast.Invalid("UNSUPPORTED_EXPR_FOR_OPERATOR", "asc and desc say how to sort, and are no values.").WithHint("Use them in orderBy."))
	}
	panic(ast.Invalid("INVALID_USAGE_OF_STAR_OR_REGEX", "* cannot be used here."))
}

func (s *scope) castTo(e expr.Expr, to *types.Type, try bool) expr.Expr {
	if !cast.Possible(e.Type(), to, s.rules.WithANSI(try || !s.rules.Lenient)) {
		panic(ast.Invalid("DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION", "`%s` is %s, which cannot be cast to %s.", expr.Name(e), e.Type().SQL(), to.SQL()))
	}
	return cast.Explicit(e, to, try, s.rules)
}

func (s *scope) call(c *ast.Call) expr.Expr {
	build := c.Build
	if build == nil {
		build = s.session.Function(c.Name)
	}
	if build != nil {
		return build(s.arguments(c))
	}
	if c.Name == "grouping" || c.Name == "grouping_id" {
		return s.grouping(c)
	}
	s.session.Conf().Reach(conf.Feature(strings.ToLower(c.Name)))
	function := functions.Find(c.Name)
	if function == nil {
		panic(functions.Unknown(c.Name))
	}
	inner := s
	if function.IsAggregate && s.aggregated != nil {
		inner = new(*s)
		inner.layers = append([][]*expr.Attribute{s.aggregated}, s.layers...)
	}
	result := function.Apply(functions.Call{Args: inner.arguments(c), WithinGroup: value.Mapped(c.WithinGroup, inner.sortKey), IgnoreNulls: c.IgnoreNulls, Session: s.run, Rules: s.rules})
	aggregate, isAggregate := result.(*expr.Aggregate)
	switch {
	case isAggregate && expr.Contains[*expr.Aggregate](aggregate.Args...) && !s.overWindow:
		panic(ast.Invalid("NESTED_AGGREGATE_FUNCTION", "An aggregate function cannot take another as its argument.").WithHint("Aggregate in two steps."))
	case isAggregate:
		aggregate.Distinct = aggregate.Distinct || c.Distinct
		if c.Filter != nil {
			aggregate.Filter = inner.condition(c.Filter)
		}
	case c.Distinct || c.Filter != nil:
		panic(ast.Invalid("INVALID_SQL_SYNTAX.FUNCTION_WITH_UNSUPPORTED_SYNTAX", "`%s` is no aggregate function, so it takes neither DISTINCT nor FILTER.", c.Name))
	}
	return result
}

func (s *scope) arguments(c *ast.Call) []expr.Expr {
	var args []expr.Expr
	for _, arg := range c.Args {
		star, isStar := arg.(*ast.Star)
		switch {
		case isStar && star.Matching == "" && c.Name == "count" && !c.Distinct:
			args = append(args, expr.NewLiteral(int64(1), types.Integer))
		case isStar:
			args = append(args, expr.List(s.expand(star))...)
		case c.Name == "struct" && givenName(arg) != "":
			args = append(args, expr.NewAlias(s.resolve(arg), givenName(arg)))
		default:
			args = append(args, s.resolve(arg))
		}
	}
	return args
}

// givenName is the name that an item has by its alias, or by being a name.
func givenName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Alias:
		return e.Names[0]
	case *ast.Name:
		return e.Parts[len(e.Parts)-1]
	case *ast.Bound:
		return e.Column.Name
	case *ast.Cast:
		if _, isAlias := e.Child.(*ast.Alias); !isAlias {
			return givenName(e.Child)
		}
	}
	return ""
}

func (s *scope) condition(e ast.Expr) expr.Expr {
	condition := s.resolve(e)
	if t := condition.Type(); t != types.Boolean && t != types.Null {
		panic(placeOf(e).Mark(ast.Invalid("DATATYPE_MISMATCH.FILTER_NOT_BOOLEAN", "A condition must be BOOLEAN, but `%s` is %s.", expr.Name(condition), t.SQL()).
			WithHint("Compare it with something.")))
	}
	return cast.Implicit(condition, types.Boolean, s.rules)
}

func (s *scope) sortKey(e ast.Expr) *expr.SortOrder {
	key := &expr.SortOrder{NullsFirst: true}
	if order, ok := e.(*ast.Order); ok {
		e, key.Descending, key.NullsFirst = order.Child, order.Descending, order.NullsFirst
	}
	key.Child = s.orderable(e)
	return key
}

func (s *scope) orderable(e ast.Expr) expr.Expr {
	key := s.resolve(e)
	if !key.Type().Orderable() {
		panic(placeOf(e).Mark(ast.Invalid("DATATYPE_MISMATCH.INVALID_ORDERING_TYPE", "`%s` is %s, which has no order.", expr.Name(key), key.Type().SQL())))
	}
	return key
}

// rowByRow refuses what cannot be computed from one row alone.
func rowByRow(clause string, list ...expr.Expr) {
	for node := range expr.Find[expr.Expr](list...) {
		if problem := misplaced(clause, node); problem != nil {
			panic(problem)
		}
	}
}

func misplaced(clause string, node expr.Expr) *value.Exception {
	const addColumn = "Compute it as a column first, and use that column here."
	switch node.(type) {
	case *expr.Aggregate:
		condition := "UNSUPPORTED_EXPR_FOR_OPERATOR"
		if clause == "a filter" {
			condition = "INVALID_WHERE_CONDITION"
		}
		return ast.Invalid(condition, "The aggregate `%s` cannot stand in %s.", expr.Name(node), clause).
			WithHint("Compute it with agg first, or in SQL use HAVING or a subquery.")
	case *expr.Window:
		return ast.Invalid("UNSUPPORTED_EXPR_FOR_OPERATOR", "A window function cannot stand in %s.", clause).WithHint(addColumn)
	case *expr.Analytic:
		return ast.Invalid("WINDOW_FUNCTION_WITHOUT_OVER_CLAUSE", "`%s` needs a window.", expr.Name(node)).WithHint("Add .over(window), or OVER (…) in SQL.")
	case *subquery:
		return value.Unsupported("Shufflescope does not support this subquery in {{.clause}}", "clause", clause).WithHint(addColumn)
	case *functions.Lambda:
		return ast.Invalid("INVALID_LAMBDA_FUNCTION_CALL", "Only a function such as transform or filter takes a lambda.")
	}
	if functions.IsGenerator(node) {
		return ast.Invalid("UNSUPPORTED_GENERATOR", "`%s` makes several rows, so it must be a whole item of a select.", expr.Name(node)).WithHint(addColumn)
	}
	return nil
}
