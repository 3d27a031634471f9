package frames

import (
	"math/big"
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/language/python/stdlib"
	"shufflescope/engine/session"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/parser"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// columnClass is pyspark.sql.Column.
var columnClass = python.NewClass("pyspark.sql.classic.column.Column")

// Column is a program's session.Column.
type Column struct{ *session.Column }

func (c *Column) Class() *python.Class { return columnClass }
func (c *Column) TypeName() string     { return "Column" }
func (c *Column) Repr() string         { return "Column<'" + session.Spelled(c.Expr) + "'>" }

// columnReader reads the arguments of one call.
type columnReader struct {
	*session.Call
	In *python.Interpreter
}

// newColumnReader returns a reader for the call that is being made.
func newColumnReader(in *python.Interpreter) *columnReader {
	return &columnReader{Call: driver.Of(in).NewCall(""), In: in}
}

// Wrap returns e, which is built from what r has read, as a Column.
func (r *columnReader) Wrap(e ast.Expr) *Column { return &Column{r.NewColumn(e)} }

func (r *columnReader) call(name string, args ...ast.Expr) *Column {
	return r.Wrap(ast.NewCall(r.At, name, args...))
}

// column reads an argument that must be a Column.
func (r *columnReader) column(v value.Value, parameter string) ast.Expr {
	if _, ok := v.(*Column); !ok {
		panic(value.Errorf("PySparkTypeError", "[NOT_COLUMN] Argument `%s` should be a Column, got %s.", parameter, value.TypeName(v)).
			WithHint(`Write col("name") for a column, or lit(value) for a constant.`))
	}
	return r.value(v)
}

// Named reads a Column, or the name of one.
func (r *columnReader) Named(v value.Value) ast.Expr {
	switch v := v.(type) {
	case string:
		return r.Name(v)
	case *Column:
		return r.value(v)
	}
	panic(value.Errorf("PySparkTypeError", "[NOT_COLUMN_OR_STR] Argument `col` should be a Column or str, got %s.", value.TypeName(v)).
		WithHint("Name a column, or write lit(value) for a constant."))
}

// allNamed is Named for each of a call's *cols.
func (r *columnReader) allNamed(args []value.Value) []ast.Expr {
	return value.Mapped(spread(args), r.Named)
}

// spread lets one list stand for all of a call's *cols.
func spread(args []value.Value) []value.Value {
	if len(args) == 1 {
		switch list := args[0].(type) {
		case *value.List:
			return list.Items
		case value.Tuple:
			return list
		case *value.Set:
			return slices.Collect(list.All())
		}
	}
	return args
}

// Type reads a DataType, or DDL text.
func (r *columnReader) Type(v value.Value, parameter string) *types.Type {
	if text, ok := v.(string); ok {
		return parser.DataType(r.Source(text))
	}
	return schemas.TypeOf(v, parameter)
}

// value reads a Column, or a constant.
func (r *columnReader) value(v value.Value) ast.Expr {
	t := schemas.ScalarType(v)
	switch v := v.(type) {
	case *Column:
		return r.ExprOf(v.Column)
	case int64:
		return ast.WholeNumber(r.At, v)
	case stdlib.DateTime:
		t = schemas.TimestampType(v, r.Semantics())
	case *big.Int:
		t = nil
	case stdlib.Decimal:
		t = types.DecimalFor(types.Decimal{Unscaled: v.Digits(), Scale: v.Scale})
	}
	if value.TypeName(v) == "datetime.time" {
		panic(value.Unsupported("Shufflescope does not support the type TIME").WithHint("Use a timestamp, or text."))
	}
	if t == nil {
		panic(value.Errorf("SparkRuntimeException", "[UNSUPPORTED_FEATURE.LITERAL_TYPE] %.100s, of type %s, cannot be a constant in a query.", value.Repr(v), value.TypeName(v)).
			WithHint("Use a number, a string, a date or a Column. To test for any of several values, use isin."))
	}
	return ast.NewLiteral(r.At, schemas.Scalar(v, t), t)
}

// literal is Value that also takes a list, as lit does.
func (r *columnReader) literal(v value.Value) ast.Expr { return r.nestedLiteral(v, 0) }

func (r *columnReader) nestedLiteral(v value.Value, depth int) ast.Expr {
	if list, ok := v.(*value.List); ok && depth < r.In.Nesting {
		r.In.Poll()
		return ast.NewCall(r.At, "array", value.Mapped(list.Items, func(item value.Value) ast.Expr { return r.nestedLiteral(item, depth+1) })...)
	}
	return r.value(v)
}
