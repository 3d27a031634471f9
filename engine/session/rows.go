package session

import (
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/explain"
	"shufflescope/engine/sql/logical"
)

// Select is [Call.Project] for the columns that the program itself has spelled, perhaps in SQL.
func (c *Call) Select(p logical.Plan, items []ast.Expr, inSQL bool) logical.Plan {
	c.Written = &explain.Written{Inputs: []logical.Plan{p}, Selected: items, InSQL: inSQL}
	return c.Project(p, items...)
}

// Filter keeps the rows for which a condition holds.
func (c *Call) Filter(p logical.Plan, condition ast.Expr, inSQL bool) logical.Plan {
	c.Written = &explain.Written{Inputs: []logical.Plan{p}, Condition: condition, InSQL: inSQL}
	return c.Analyzer.Filter(c.At, p, condition)
}

// Join pairs the rows of two plans.
func (c *Call) Join(j *ast.Join, left, right logical.Plan) logical.Plan {
	c.Written = &explain.Written{Inputs: []logical.Plan{left, right}, Join: j}
	return c.Analyzer.Join(j, left, right)
}

// SetOperations are the methods that combine two DataFrames of the same columns.
var SetOperations = map[string]ast.SetOperation{
	"union": {Operator: "UNION", All: true}, "unionAll": {Operator: "UNION", All: true},
	"intersect": {Operator: "INTERSECT"}, "intersectAll": {Operator: "INTERSECT", All: true},
	"subtract": {Operator: "EXCEPT"}, "exceptAll": {Operator: "EXCEPT", All: true},
}

// Combine carries out one of the [SetOperations].
func (c *Call) Combine(method string, left, right logical.Plan) logical.Plan {
	operation := SetOperations[method]
	operation.At = c.At
	return c.Analyzer.SetOperation(&operation, left, right)
}

// RowCount checks a number of rows to keep or to skip.
func (c *Call) RowCount(count int64) int { return c.Analyzer.RowCount(ast.WholeNumber(c.At, count)) }

// PartitionCount checks a number of partitions. coalesce may ask for any, since it adds none.
func (c *Call) PartitionCount(asked int64) int {
	count := analyzer.PartitionCount(asked)
	if c.Operator != "coalesce" {
		c.Context().CheckPartitions(count)
	}
	return count
}
