package session

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/explain"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Call is one call of the DataFrame API, or one statement of SQL. What it builds points back to its place.
type Call struct {
	*Session
	Operator string
	At       ast.At
	// Frames are the DataFrames that it was given, its receiver first, and RDDs those that it makes a DataFrame of.
	Frames, RDDs []int
	// Written may be set by a call that makes a DataFrame, for explain to print as its parsed plan.
	Written *explain.Written

	// named are the DataFrames that it reads as views, and lent the views that last only while it does.
	named []int
	lent  []tableKey
	// taken is the size of the columns among its arguments.
	taken size
}

// NewCall returns a call at the place that the program has reached.
func (s *Session) NewCall(operator string) *Call {
	return &Call{Session: s, Operator: operator, At: ast.At{Span: s.callSite()}}
}

// Enter makes this the call on whose behalf tables are opened, until leave is called.
func (c *Call) Enter() (leave func()) {
	outer := c.current
	c.current = c
	return func() {
		c.current = outer
		for _, key := range c.lent {
			delete(c.views, key)
		}
	}
}

// Perform is [Session.Traced], and also tells the trace which DataFrames the call has used.
// If do returns a logical.Plan, that becomes a new DataFrame, which wrap makes an object of the program's.
func (c *Call) Perform(action bool, do func() any, wrap func(*Frame) value.Value) value.Value {
	return c.Traced(trace.CallStarted{Operator: c.Operator, Action: action}, func() value.Value {
		c.Conf.Reach(conf.DataFrames)
		if action { // known before its query starts, which is drawn while it runs
			c.useInputs()
		}
		result := do()
		if plan, ok := result.(logical.Plan); ok {
			return wrap(c.newFrame(plan))
		}
		if !action {
			c.useInputs()
		}
		return result
	})
}

func (c *Call) inputs() []int { return slices.Concat(c.Frames, c.named) }

func (c *Call) useInputs() {
	for _, input := range c.inputs() {
		c.Emit(trace.FrameUsed{Frame: input, Call: c.Context().Call.ID})
	}
}

// All returns every column of a plan.
func (c *Call) All(p logical.Plan) []ast.Expr { return analyzer.Columns(c.At, p.Output()) }

// Origin marks an operator as made by this call.
func (c *Call) Origin() logical.Origin { return logical.Origin{Span: c.At.Span} }

// Fn calls a function or an operator.
func (c *Call) Fn(name string, args ...ast.Expr) ast.Expr { return ast.NewCall(c.At, name, args...) }

// constant takes a bool, a string or a float64.
func (c *Call) constant(v any) ast.Expr {
	switch v.(type) {
	case bool:
		return ast.NewLiteral(c.At, v, types.Boolean)
	case string:
		return ast.NewLiteral(c.At, v, types.String)
	}
	return ast.NewLiteral(c.At, v, types.Double)
}

// cast converts an expression to a type.
func (c *Call) cast(e ast.Expr, to *types.Type) ast.Expr {
	return &ast.Cast{At: c.At, Child: e, To: to}
}

// Project selects from a plan.
func (c *Call) Project(p logical.Plan, items ...ast.Expr) logical.Plan {
	return c.Analyzer.Select(c.At, p, items)
}

// Limit keeps the first rows of a plan.
func (c *Call) Limit(p logical.Plan, count int) logical.Plan {
	return &logical.Limit{Unary: c.Origin().Over(p), Count: count}
}

// Collect runs a plan.
func (c *Call) Collect(p logical.Plan) []types.Row { return c.Queries.Prepare(p).Collect(c.Operator) }

// CountOfRows is count(1), named count.
func (c *Call) CountOfRows() ast.Expr {
	return ast.As(ast.NewCall(c.At, "count", ast.WholeNumber(c.At, 1)), "count")
}

// Resolved returns the columns that some names mean, or all of them if there are no names.
func (c *Call) Resolved(p logical.Plan, names []string) []*expr.Attribute {
	if names == nil {
		return p.Output()
	}
	return value.Mapped(names, func(name string) *expr.Attribute {
		written, ok := c.Name(name).(*ast.Name)
		if !ok || c.Semantics().FieldIndex(expr.Schema(p.Output()), name) >= 0 {
			written = c.Exactly(name)
		}
		column, path := c.Analyzer.Lookup(p, written)
		if len(path) > 0 {
			panic(value.Unsupported("Shufflescope's {{.operator}} takes whole columns, and not the field {{.name}}", "operator", c.Operator, "name", name))
		}
		return p.Output()[max(0, expr.IndexOf(p.Output(), column.ID))]
	})
}
