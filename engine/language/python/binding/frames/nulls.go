package frames

import (
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/session"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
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
	return c.DropNulls(f.Plan, checked, least)
}

func fillNulls(f *frame, c *call) any {
	fillers := map[expr.ID]ast.Expr{}
	switch given := c.arg("value").(type) {
	case *value.Dict:
		for name, v := range given.All() {
			fillers[c.Resolved(f.Plan, []string{textArgument(name, "value")})[0].ID] = c.value(v)
		}
	case bool, int64, float64, string:
		for _, column := range c.Resolved(f.Plan, c.texts("subset")) {
			if session.Alike(schemas.ScalarType(given), column.DataType) {
				fillers[column.ID] = c.value(given)
				// PySpark sends every number as a float, whose cast to a whole number counts as nullable.
				if n, isInt := given.(int64); isInt {
					fillers[column.ID] = c.value(float64(n))
				}
			} else if c.given("subset") {
				c.Warn("fillna leaves {{.name}} as it is, since the column is {{.dataType}} and the value is a {{.type}}.", "name", column.Name, "dataType", column.DataType, "type", value.TypeName(given))
			}
		}
	default:
		panic(wrongType("NOT_BOOL_OR_DICT_OR_FLOAT_OR_INT_OR_STR", "value", "a bool, dict, float, int or str", given))
	}
	return c.FillNulls(f.Plan, fillers)
}

func replace(f *frame, c *call) any {
	old, replacements := c.replacements()
	chosen := slices.DeleteFunc(slices.Clone(c.Resolved(f.Plan, c.texts("subset"))), func(column *expr.Attribute) bool {
		return len(old) == 0 || !session.Alike(schemas.ScalarType(old[0]), column.DataType)
	})
	return c.Replace(f.Plan, chosen, value.Mapped(old, c.value), value.Mapped(replacements, c.value))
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
		if t := schemas.ScalarType(old[0]); t == nil || !session.Alike(schemas.ScalarType(v), t) && (v != nil || i < len(old)) {
			panic(value.Errorf("PySparkValueError", "[MIXED_TYPE_REPLACEMENT] The values of replace must be all numbers, all strings or all booleans."))
		}
	}
	return old, replacements
}
