package frames

import (
	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/value"
)

// operator binds one of Python's operators, whose operands make a longer place than its own symbol.
func operator(name, parameters string, build func(r *columnReader, self ast.Expr, c python.Call) *Column) {
	columnClass.Method(name, parameters, func(c python.Call) value.Value {
		r := newColumnReader(c.In)
		r.At.Span = driver.Span(c.In.Site().Whole)
		return build(r, r.value(c.Self), c)
	})
}

func init() {
	for name, function := range map[string]string{
		"add": "+", "sub": "-", "mul": "*", "truediv": "/", "mod": "%", "pow": "power", "and": "and", "or": "or",
		"eq": "=", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">=",
	} {
		forward := func(r *columnReader, self ast.Expr, c python.Call) *Column {
			return r.call(function, self, r.value(c.Args[0]))
		}
		operator("__"+name+"__", "other", forward)
		switch name {
		case "sub", "truediv", "mod", "pow":
			operator("__r"+name+"__", "other", func(r *columnReader, self ast.Expr, c python.Call) *Column {
				return r.call(function, r.value(c.Args[0]), self)
			})
		case "add", "mul", "and", "or":
			operator("__r"+name+"__", "other", forward)
		}
	}
	operator("__neg__", "", func(r *columnReader, self ast.Expr, _ python.Call) *Column { return r.call("negative", self) })
	operator("__invert__", "", func(r *columnReader, self ast.Expr, _ python.Call) *Column { return r.call("not", self) })
	operator("__getitem__", "key", func(r *columnReader, self ast.Expr, c python.Call) *Column {
		key := c.Args[0]
		if value.TypeName(key) != "slice" {
			return r.call("getitem", self, r.value(key))
		}
		if c.In.Attr(key, "step") != nil {
			panic(value.Errorf("PySparkValueError", "[SLICE_WITH_STEP] A slice of a column cannot have a step."))
		}
		// As in PySpark, the two ends are a position and a length.
		return r.call("substr", self, r.value(c.In.Attr(key, "start")), r.value(c.In.Attr(key, "stop")))
	})
	operator("__getattr__", "item", func(r *columnReader, self ast.Expr, c python.Call) *Column {
		if name := c.Str(0); len(name) > 1 && name[:2] == "__" {
			panic(value.Errorf("PySparkAttributeError", "'Column' object has no attribute '%s'", name))
		}
		return r.call("getitem", self, r.value(c.Args[0]))
	})

	refuse := func(name string, problem func(self ast.Expr) *value.Exception) {
		columnClass.Method(name, "*args, **kwargs", func(c python.Call) value.Value { panic(problem(c.Self.(*Column).Expr)) })
	}
	refuse("__bool__", func(ast.Expr) *value.Exception {
		return value.Errorf("PySparkValueError", "[CANNOT_CONVERT_COLUMN_INTO_BOOL] A column is neither true nor false until a query runs.").
			WithHint("Write & for and, | for or and ~ for not, with each comparison in parentheses: (a > 1) & (b < 2). For if, use when.")
	})
	refuse("__contains__", func(ast.Expr) *value.Exception {
		return value.Errorf("PySparkValueError", "[CANNOT_APPLY_IN_FOR_COLUMN] `in` does not work on a column.").WithHint("Use contains, array_contains or isin.")
	})
	refuse("__iter__", func(ast.Expr) *value.Exception {
		return value.Errorf("PySparkTypeError", "[NOT_ITERABLE] Column is not iterable.").
			WithHint("If this is Python's own sum, max or min, use the one in pyspark.sql.functions. To get the values, select the column and collect.")
	})
	refuse("__call__", notCallable)
}
