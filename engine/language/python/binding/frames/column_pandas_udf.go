package frames

import (
	"fmt"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/language/python/binding/pandas"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// scalarUDF is PandasUDFType.SCALAR, the one kind that runs here.
const scalarUDF int64 = 200

var pandasUDFKinds = map[string]int64{"SCALAR": scalarUDF, "GROUPED_MAP": 201, "GROUPED_AGG": 202, "SCALAR_ITER": 204}

var pandasUDFType = python.NewClass("pyspark.sql.pandas.functions.PandasUDFType")

// pandasUDF is also a decorator, whose first argument is then the return type.
var pandasUDF = python.NewBuiltin("pandas_udf", "f=None, returnType=None, functionType=None", func(c python.Call) value.Value {
	f, returnType, kind := c.Args[0], c.Args[1], c.Args[2]
	switch f.(type) {
	case string, *schemas.DataType:
		if _, isKind := returnType.(int64); isKind {
			kind = returnType
		}
		f, returnType = nil, f
	}
	if returnType == nil {
		panic(value.Errorf("PySparkValueError", "[CANNOT_BE_NONE] Argument `returnType` cannot be None.").WithHint(`Name the type of the results: @pandas_udf("double").`))
	}
	wrap := func(c python.Call, f value.Value) value.Value {
		u := newColumnReader(c.In).newUDF(f, returnType)
		if kind != nil && kind != scalarUDF || u.returns.Kind == types.StructKind || !mapsSeries(f) {
			panic(python.Unsupported("a pandas_udf that aggregates, or takes an iterator or a table").WithHint("One that takes each column as a Series, and returns a Series, works."))
		}
		u.takesBatches = true
		return u
	}
	if f != nil {
		return wrap(c, f)
	}
	return python.NewBuiltin("pandas_udf", "f", func(c python.Call) value.Value { return wrap(c, c.Args[0]) })
})

// mapsSeries goes by the hint on a function's result, as PySpark does.
func mapsSeries(f value.Value) bool {
	function, ok := f.(*python.Function)
	return !ok || function.Returns() == "" || strings.HasSuffix(strings.Trim(function.Returns(), `"'`), "Series")
}

func init() {
	for name, kind := range pandasUDFKinds {
		pandasUDFType.Set(name, kind)
	}
}

// batched returns how a call of a pandas_udf is computed.
func (u *UDF) batched(args []expr.Expr) *expr.Batched {
	in, result := u.driver.In, types.Field{Name: u.Name, Type: u.returns, Nullable: true}
	return &expr.Batched{Rows: conf.ArrowBatchRows.In(u.driver.Conf), Compile: func(env *expr.Env) func([][]any, int) []any {
		task, _ := env.Task.(rdd.Task)
		call := u.shipped.Open(task)
		return func(columns [][]any, rows int) []any {
			series := make([]value.Value, len(columns))
			for i, column := range columns {
				series[i] = pandas.NewSeries(in, types.Field{Name: fmt.Sprint("_", i), Type: args[i].Type()}, column)
			}
			return pandas.Column(in, call(series...), result, rows)
		}
	}}
}
