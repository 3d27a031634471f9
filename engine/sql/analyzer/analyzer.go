// Package analyzer turns what was written, package ast, into logical plans: it
// looks up every name and checks every type. The DataFrame API calls it one
// operator at a time, and SQL text goes through the same steps clause by clause.
//
//	scope.go       which column a name means
//	expression.go  resolving an expression
//	select.go      SELECT lists: stars, aliases and generators
//	missing.go     filters and sorts, which may read columns that were dropped
//	aggregate.go   GROUP BY and its grouping sets; pivot.go has PIVOT and UNPIVOT
//	window.go      window functions; timewindow.go has windows of time
//	join.go        joins; setops.go has UNION, INTERSECT and EXCEPT
//	subquery.go    subqueries; subjoin.go turns them into joins
//	decorrelate.go  subqueries that read the outer row; lateral.go has those in a FROM
//	with.go        named queries, which may be recursive
//	renew.go       new column ids, for a plan that is used twice
//	hint.go        hints and repartitioning
//	query.go       whole SQL queries
//
// A mistake panics with an AnalysisException that knows its place.
package analyzer

import (
	"shufflescope/engine/conf"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// Session is what a program has defined.
type Session interface {
	// Table returns the rows of a table or a view, or panics.
	Table(name *ast.Name) logical.Plan
	// Function returns a UDF that was registered for SQL, or nil.
	Function(name string) func(args []expr.Expr) expr.Expr
	// Conf is the session's settings.
	Conf() *conf.Conf
	// Warn reports something that Spark accepts but that will not do what was meant.
	Warn(at ast.At, message string)
}

// Analyzer resolves the queries of one session.
type Analyzer struct {
	session Session
	run     *functions.Session
	// fixedRules, if set, stand in for the session's.
	fixedRules *expr.Semantics
	// hiding holds the projections of USING joins, whose dropped keys can still be named.
	hiding map[logical.Plan]bool
	// originals maps an operator that was renewed to the one that it copies.
	originals map[logical.Plan]logical.Plan

	// The rest is set within a SQL query.
	outer   []*expr.Attribute
	common  map[string]logical.Plan
	windows map[string]*ast.Window
	inSQL   bool
}

// New returns an analyzer.
func New(session Session, run *functions.Session) *Analyzer {
	return &Analyzer{session: session, run: run, hiding: map[logical.Plan]bool{}, originals: map[logical.Plan]logical.Plan{}}
}

// Under returns an analyzer that goes by other settings than the session's, as a view goes by those of its creation.
func (a *Analyzer) Under(rules *expr.Semantics) *Analyzer {
	other := *a
	other.fixedRules = rules
	return &other
}

func (a *Analyzer) rules() *expr.Semantics {
	if a.fixedRules != nil {
		return a.fixedRules
	}
	return expr.SemanticsOf(a.session.Conf())
}

func origin(at ast.At) logical.Origin { return logical.Origin{Span: at.Span} }

func placeOf(e ast.Expr) ast.At { return ast.At{Span: e.Place()} }

func project(at ast.At, child logical.Plan, columns []expr.Named) *logical.Project {
	return &logical.Project{Unary: origin(at).Over(child), Columns: columns}
}

// narrowed drops the columns that were added to a plan on the way.
func narrowed(at ast.At, p logical.Plan, columns []*expr.Attribute) logical.Plan {
	if len(p.Output()) == len(columns) {
		return p
	}
	return project(at, p, expr.AsNamed(columns))
}

// Column returns the expression that stands for one of a plan's columns.
func Column(at ast.At, column *expr.Attribute) ast.Expr { return &ast.Bound{At: at, Column: column} }

// Columns is Column for each.
func Columns(at ast.At, columns []*expr.Attribute) []ast.Expr {
	return value.Mapped(columns, func(column *expr.Attribute) ast.Expr { return Column(at, column) })
}
