package frames

import (
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/value"
)

// combining holds the transformations of two DataFrames.
var combining = methods[*frame]{
	"join":        join,
	"unionByName": func(f *frame, c *call) any { return c.UnionByName(f.Plan, c.other(), c.flag("allowMissingColumns")) },
	"union":       setOperation, "unionAll": setOperation,
	"intersect": setOperation, "intersectAll": setOperation,
	"subtract": setOperation, "exceptAll": setOperation,
	"crossJoin": func(f *frame, c *call) any {
		return c.Analyzer.Join(&ast.Join{At: c.At, How: "cross"}, f.Plan, c.other())
	},
}

func join(f *frame, c *call) any {
	j := &ast.Join{At: c.At, How: "inner"}
	if c.given("how") {
		j.How = c.text("how")
	}
	if c.given("on") {
		for _, on := range spread([]value.Value{c.arg("on")}) {
			if name, ok := on.(string); ok {
				j.Using = append(j.Using, c.Exactly(name))
			} else if condition := c.column(on, "on"); j.On == nil {
				j.On = condition
			} else {
				j.On = c.Fn("and", j.On, condition)
			}
		}
	}
	if j.On != nil && j.Using != nil {
		panic(value.Errorf("PySparkTypeError", "[NOT_COLUMN] `on` must be all names or all conditions.").WithHint("Write a name as a condition: a.key == b.key."))
	}
	return c.Join(j, f.Plan, c.other())
}

func setOperation(f *frame, c *call) any { return c.Combine(c.Operator, f.Plan, c.other()) }
