package frames

import (
	"math"
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var handlingNulls = methods[*frame]{
	"dropna": dropNulls, "fillna": fillNulls, "replace": replace,
	"na": facade("DataFrameNaFunctions", map[string]string{"drop": "dropna", "fill": "fillna", "replace": "replace"}),
}

// synonyms is an object such as df.na, whose methods are the DataFrame's under other names.
type synonyms struct {
	python.Header
	frame *frame
}

func facade(name string, methods map[string]string) func(*frame, *call) any {
	class := python.NewClass("pyspark.sql.dataframe." + name)
	for own, ofFrame := range methods {
		class.Property(own, func(c python.Call) value.Value { return c.In.Attr(c.Self.(*synonyms).frame, ofFrame) })
	}
	return func(f *frame, _ *call) any { return &synonyms{python.Header{Type: class}, f} }
}

func dropNulls(f *frame, c *call) any {
	checked := c.Resolved(f.Plan, c.texts("subset"))
	least, ok := map[string]int{"any": len(checked), "all": 1}[c.text("how")]
	if !ok {
		panic(value.Errorf("PySparkValueError", "[VALUE_NOT_ANY_OR_ALL] how must be 'any' or 'all', not '%s'.", c.text("how")).
			WithHint("To look at some columns only, name them: subset=[…]."))
	}
	if c.given("thresh") {
		least = int(c.whole("thresh"))
	}
	return c.Analyzer.Filter(c.At, f.Plan, &ast.Call{At: c.At, Args: analyzer.Columns(c.At, checked), Build: atLeastNotNull(least)})
}

// atLeastNotNull counts NaN as null.
func atLeastNotNull(least int) func([]expr.Expr) expr.Expr {
	function := &expr.Function{Name: "atleastnnonnulls", IsNullable: expr.Never, Compile: expr.Variadic(false, func(args []any) any {
		present := 0
		for _, v := range args[1:] {
			if number, isFloat := v.(float64); v != nil && !(isFloat && math.IsNaN(number)) {
				present++
			}
		}
		return present >= least
	})}
	return func(args []expr.Expr) expr.Expr {
		return &expr.Call{Function: function, DataType: types.Boolean, Args: append([]expr.Expr{expr.NewLiteral(int64(least), types.Long)}, args...)}
	}
}

// suits reports whether a value is of a column's sort: a number, text or a boolean.
func suits(v value.Value, column *expr.Attribute) bool {
	t := schemas.ScalarType(v)
	return t != nil && (t == column.DataType || t.IsNumeric() && column.DataType.IsNumeric())
}

// rewritten replaces the columns for which change returns an expression.
func (c *call) rewritten(p logical.Plan, change func(column *expr.Attribute, e ast.Expr) ast.Expr) logical.Plan {
	items := c.All(p)
	for i, column := range p.Output() {
		if changed := change(column, items[i]); changed != nil {
			items[i] = ast.As(changed, column.Name)
		}
	}
	return c.Project(p, items...)
}

func fillNulls(f *frame, c *call) any {
	fillers := map[expr.ID]value.Value{}
	switch given := c.arg("value").(type) {
	case *value.Dict:
		for name, v := range given.All() {
			fillers[c.Resolved(f.Plan, []string{textArgument(name, "value")})[0].ID] = v
		}
	case bool, int64, float64, string:
		for _, column := range c.Resolved(f.Plan, c.texts("subset")) {
			if suits(given, column) {
				fillers[column.ID] = given
				// PySpark sends every number as a float, whose cast to a whole number counts as nullable.
				if n, isInt := given.(int64); isInt {
					fillers[column.ID] = float64(n)
				}
			} else if c.given("subset") {
				c.Warn("fillna leaves {{.name}} as it is, since the column is {{.dataType}} and the value is a {{.type}}.", "name", column.Name, "dataType", column.DataType, "type", value.TypeName(given))
			}
		}
	default:
		panic(wrongType("NOT_BOOL_OR_DICT_OR_FLOAT_OR_INT_OR_STR", "value", "a bool, dict, float, int or str", given))
	}
	return c.filled(f.Plan, fillers)
}

func (c *call) filled(p logical.Plan, fillers map[expr.ID]value.Value) logical.Plan {
	return c.rewritten(p, func(column *expr.Attribute, e ast.Expr) ast.Expr {
		filler, ok := fillers[column.ID]
		if !ok {
			return nil
		}
		if column.DataType.IsFloating() {
			e = c.fn("nanvl", e, ast.NewLiteral(c.At, nil, column.DataType))
		}
		return c.fn("coalesce", e, c.Cast(c.value(filler), column.DataType))
	})
}

func replace(f *frame, c *call) any {
	old, replacements := c.replacements()
	chosen := c.Resolved(f.Plan, c.texts("subset"))
	return c.rewritten(f.Plan, func(column *expr.Attribute, e ast.Expr) ast.Expr {
		if len(old) == 0 || expr.IndexOf(chosen, column.ID) < 0 || !suits(old[0], column) {
			return nil
		}
		var cases []ast.Expr
		for i, v := range old {
			cases = append(cases, c.fn("=", e, c.value(v)), c.Cast(c.value(replacements[i]), column.DataType))
		}
		return c.fn("case", append(cases, e)...)
	})
}

// replacements reads a dict, two lists, a list and a value, or two values.
func (c *call) replacements() (old, replacements []value.Value) {
	switch byOld, isDict := c.arg("to_replace").(*value.Dict); {
	case isDict:
		old, replacements = c.In.Items(byOld), c.In.Items(c.In.CallMethod(byOld, "values"))
	case c.arg("value") == python.Omitted:
		panic(value.Errorf("PySparkTypeError", "[ARGUMENT_REQUIRED] replace needs a value, unless to_replace is a dict."))
	default:
		old, replacements = spread(c.python.Args[:1]), spread(c.python.Args[1:2])
		if c.arg("value") == nil || schemas.ScalarType(c.arg("value")) != nil {
			replacements = slices.Repeat(replacements, len(old))
		}
	}
	if len(old) != len(replacements) {
		panic(value.Errorf("PySparkValueError", "[LENGTH_SHOULD_BE_THE_SAME] There are %d values to replace, and %d replacements.", len(old), len(replacements)))
	}
	for i, v := range slices.Concat(old, replacements) {
		if t := schemas.ScalarType(old[0]); t == nil || !suits(v, &expr.Attribute{DataType: t}) && (v != nil || i < len(old)) {
			panic(value.Errorf("PySparkValueError", "[MIXED_TYPE_REPLACEMENT] The values of replace must be all numbers, all strings or all booleans."))
		}
	}
	return old, replacements
}
