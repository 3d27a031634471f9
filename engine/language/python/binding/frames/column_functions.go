package frames

import (
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// sqlFunctions returns the names of pyspark.sql.functions.
func sqlFunctions() map[string]value.Value {
	module := map[string]value.Value{"Column": columnClass, "UserDefinedFunction": udfClass}
	// PySpark's module happens to import these, and programs rely on it.
	for _, name := range []string{"StringType", "ArrayType", "StructType"} {
		module[name] = schemas.Exports()[name]
	}
	for _, f := range functions.Public() {
		_, parameters, _ := strings.Cut(strings.TrimSuffix(f.Signature(), ")"), "(")
		if slices.Contains(takingTimeOfDay, f.Name) {
			module[f.Name] = fromPartsOnly(f, parameters)
			continue
		}
		module[f.Name] = python.NewBuiltin(f.Name, parameters, func(c python.Call) value.Value { return newColumnReader(c.In).apply(f, c.Args) })
	}
	for _, operator := range operators.Of(operators.Functions) {
		build := builderOf(special, operator.Name, (*columnReader).Named)
		module[operator.Name] = python.NewBuiltin(operator.Name, operator.Parameters(), func(c python.Call) value.Value {
			return build(newColumnReader(c.In), c.Args)
		})
	}
	return module
}

// takingTimeOfDay are the functions that PySpark also calls with date and time, in place of their parts.
var takingTimeOfDay = []string{"make_timestamp", "make_timestamp_ntz", "try_make_timestamp", "try_make_timestamp_ntz"}

func fromPartsOnly(f *functions.Function, parameters string) value.Value {
	optional := strings.ReplaceAll(strings.ReplaceAll(parameters+", date, time,", "=None", ""), ",", "=None,")
	return python.NewBuiltin(f.Name, optional, func(c python.Call) value.Value {
		if c.Given(c.Position("date")) || c.Given(c.Position("time")) {
			panic(value.Unsupported("Shufflescope does not support {{.name}} from a date and a time", "name", f.Name).WithHint("Give the year, month, day, hour, minute and second."))
		}
		if slices.Contains(c.Args[:6], nil) {
			panic(value.Errorf("PySparkValueError", "[CANNOT_SET_TOGETHER] %s needs years, months, days, hours, mins and secs.", f.Name))
		}
		return newColumnReader(c.In).apply(f, c.Args[:len(f.Params)])
	})
}

// LackingFunctions returns the other names that PySpark's module has. A * stands for any letters.
func LackingFunctions() []string {
	return append(functions.Lacking(), strings.Fields(`Analyze* *Column *UDFType *Exception UserDefinedTableFunction
		arrow_ud* udtf unwrap_udt years months days hours bucket partitioning builtin
		random approxCountDistinct bitwiseNOT shiftLeft shiftRight* toDegrees toRadians`)...)
}

func (r *columnReader) apply(f *functions.Function, given []value.Value) *Column {
	for last := len(given) - 1; last >= 0 && given[last] == nil && f.Params[last].Default == "None"; last-- {
		given = given[:last]
	}
	if len(given) > 0 && given[0] == nil && f.Params[0].Default == "None" {
		given = nil // Without its first argument, unix_timestamp has no use for a format.
	}
	var args []ast.Expr
	for i, v := range given {
		// PySpark declares None as such a column's default, and puts the constant in afterwards.
		if p := f.Params[i]; v == nil && !p.Constant && p.Default != "" && p.Default != "None" {
			v = p.Fallback().Value
		}
		values := []value.Value{v}
		if f.Params[i].Variadic {
			values = spread(v.(value.Tuple))
		}
		for _, v := range values {
			args = append(args, r.argument(f.Params[i], v))
		}
	}
	return r.call(f.Key, args...)
}

func (r *columnReader) argument(param functions.Param, v value.Value) ast.Expr {
	switch v := v.(type) {
	case string:
		if !param.Constant && strconv.Quote(v) != param.Default {
			return r.Name(v)
		}
	case *schemas.DataType:
		return r.value(types.DDL(v.Type))
	case *python.Function:
		return r.lambda(v, v.Arity())
	case *value.Dict:
		var options []ast.Expr
		for key, option := range v.All() {
			options = append(options, r.value(value.Str(key)), r.value(optionText(option)))
		}
		return ast.NewCall(r.At, "map", options...)
	case value.Tuple:
		return r.literal(value.NewList(v...))
	case *python.Builtin:
		return r.lambda(v, 1)
	}
	return r.literal(v)
}

// optionText returns the value of an option or a setting as the JVM gets it.
func optionText(v value.Value) string {
	if _, ok := v.(bool); ok {
		return strings.ToLower(value.Str(v))
	}
	return value.Str(v)
}

// lambda calls a Python function once, on columns that stand for its parameters.
func (r *columnReader) lambda(f value.Value, arity int) ast.Expr {
	if arity < 1 || arity > 3 {
		panic(value.Errorf("PySparkValueError", "[WRONG_NUM_ARGS_FOR_HIGHER_ORDER_FUNCTION] The function must take 1 to 3 arguments, but it takes %d.", arity))
	}
	return r.Lambda(arity, func(params []*session.Column) ast.Expr {
		return r.column(r.In.Call(f, value.Mapped(params, func(param *session.Column) value.Value { return &Column{param} })...), "the function's result")
	})
}
