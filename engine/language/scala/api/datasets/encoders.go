package datasets

import (
	"fmt"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/library"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// plainTypes has the SQL type of each class that has no parts.
var plainTypes = map[*scala.Class]*types.Type{
	scala.BooleanClass: types.Boolean, scala.ByteClass: types.Byte, scala.ShortClass: types.Short, scala.IntClass: types.Integer, scala.LongClass: types.Long,
	scala.FloatClass: types.Float, scala.DoubleClass: types.Double, scala.StringClass: types.String, scala.NullClass: types.Null, scala.NothingClass: types.Null,
	library.BigDecimalClass: types.DecimalOf(types.MaxPrecision, 18), library.BigIntClass: types.DecimalOf(types.MaxPrecision, 0),
	library.DateClass: types.Date, library.LocalDateClass: types.Date, library.TimestampClass: types.Timestamp, library.LocalDateTimeClass: types.TimestampNTZ,
}

// fieldOf is the column that holds values of a type. Only those that the JVM holds unboxed cannot be null.
func fieldOf(name string, t *scala.Type, within ...*scala.Class) types.Field {
	if t == nil || t.Class == nil {
		panic(scala.Uninferred("the type of the column {{.name}}", "name", name))
	}
	unboxed, isBoxed := t.Unboxed()
	f := types.Field{Name: name, Type: plainTypes[unboxed.Class], Nullable: isBoxed || t.Zero() == nil}
	switch {
	case f.Type != nil:
	case t.Is(scala.OptionClass):
		f.Type = fieldOf(name, t.Element(), within...).Type
	case t.Is(scala.ArrayClass) && t.Element().Is(scala.ByteClass):
		f.Type = types.Binary
	case t.Is(scala.MapClass):
		values := fieldOf(name, t.Element().Arg(1), within...)
		f.Type = types.MapOf(fieldOf(name, t.Element().Arg(0), within...).Type, values.Type, values.Nullable)
	case t.Is(scala.IndexedClass), t.Is(scala.SetClass):
		element := fieldOf(name, t.Element(), within...)
		f.Type = types.ArrayOf(element.Type, element.Nullable)
	case slices.Contains(within, t.Class):
		panic(value.Errorf("UnsupportedOperationException", "[CIRCULAR_CLASS_REFERENCE] %s holds itself, so it has no schema.", t))
	case isProduct(t):
		if t.Class.IsCase {
			within = append(within, t.Class)
		}
		f.Type = types.StructOf(value.Mapped(partsOf(t), func(part scala.Param) types.Field { return fieldOf(part.Name, part.Type, within...) })...)
	default:
		panic(value.Errorf("UnsupportedOperationException", "[ENCODER_NOT_FOUND] Not found an encoder of the type %s to Spark SQL internal representation.", t).
			WithHint("A column holds values of one type: numbers, strings, collections, tuples or case classes. Write a missing number as None, and the others as Some(…). Rows need a schema."))
	}
	return f
}

func isProduct(t *scala.Type) bool {
	return t.Is(scala.TupleClass) || t != nil && t.Class != nil && t.Class.IsCase && !t.Is(scala.OptionClass)
}

// partsOf has the fields of a tuple or a case class.
func partsOf(t *scala.Type) []scala.Param {
	if !t.Is(scala.TupleClass) {
		return t.Fields()
	}
	return value.Tabulated(len(t.Args), func(i int) scala.Param { return scala.Param{Name: fmt.Sprint("_", i+1), Type: t.Args[i]} })
}

var encoderClass = scala.NewClass(sqlPackage+"Encoder[T]", scala.Serializable).Alias(sqlPackage + "catalyst.encoders.ExpressionEncoder")

// encoder is how the objects of a Dataset become rows. A product or a Row has a column for each field, and anything else has one.
type encoder struct {
	element *scala.Type
	fields  []types.Field
}

func (e *encoder) Class() *scala.Class { return encoderClass }
func (e *encoder) Type() *scala.Type   { return encoderClass.Of(e.element) }

func encoderOf(t *scala.Type) *encoder {
	whole := fieldOf("value", t)
	if isProduct(t) {
		return &encoder{t, whole.Type.Fields}
	}
	return &encoder{t, []types.Field{whole}}
}

// encoder is the one that the call was given, or else that of a type.
func (c *call) encoder(t *scala.Type) *encoder {
	if i := c.given.Position("encoder"); c.has(i) {
		return scala.Arg[*encoder](c.given, i, "Encoder")
	}
	return encoderOf(t)
}

func isFlat(t *scala.Type) bool { return t != nil && !isProduct(t) && !t.Is(rowClass) }

// asField is all of an object as one column.
func (e *encoder) asField(name string) types.Field {
	if isFlat(e.element) {
		return types.Field{Name: name, Type: e.fields[0].Type, Nullable: e.fields[0].Nullable}
	}
	return types.Field{Name: name, Type: types.StructOf(e.fields...), Nullable: true}
}

func (e *encoder) toRow(in *scala.Interpreter, v Value) types.Row {
	in.Poll()
	if isFlat(e.element) {
		return types.Row{toSQL(in, v, e.fields[0])}
	}
	return toSQL(in, v, types.Field{Name: "the row", Type: types.StructOf(e.fields...)}).(types.Row)
}

// toSQL converts no number to another type, as Spark does not.
func toSQL(in *scala.Interpreter, v Value, f types.Field) any {
	t, class := f.Type, scala.ClassOf(v)
	if class.Inherits(scala.OptionClass) {
		v = append(slices.Clip(in.Items(v)), nil)[0]
		class = scala.ClassOf(v)
	}
	all := func(items []Value, t *types.Type, nullable bool) types.Array {
		return value.Mapped(items, func(item Value) any { return toSQL(in, item, types.Field{Name: f.Name, Type: t, Nullable: nullable}) })
	}
	switch plain := plainTypes[class]; {
	case v == nil && f.Nullable:
		return nil
	case v == nil:
		panic(value.Errorf("SparkRuntimeException", "[NOT_NULL_ASSERT_VIOLATION] NULL value appeared in non-nullable field: %s.", f.Name))
	case plain != nil && plain.Kind == t.Kind:
		return plainToSQL(v, t)
	case t == types.Binary && class == scala.ArrayClass:
		return value.Bytes(value.Mapped(in.Items(v), func(b Value) byte { return byte(scala.Cast[jvm.Byte](b, "Byte")) }))
	case t.Kind == types.ArrayKind && plain == nil && (class.Inherits(scala.IndexedClass) || class.Inherits(scala.SetClass)):
		return all(in.Items(v), t.Element, t.ContainsNull)
	case t.Kind == types.MapKind && class.Inherits(scala.MapClass):
		side := func(i int) []Value {
			return value.Mapped(in.Items(v), func(pair Value) Value { return pair.(value.Tuple)[i] })
		}
		return &types.Map{Keys: all(side(0), t.Key, false), Values: all(side(1), t.Element, t.ContainsNull)}
	case t.Kind == types.StructKind && len(valuesOf(v)) >= len(t.Fields):
		values := valuesOf(v)
		return types.Row(value.Tabulated(len(t.Fields), func(i int) any { return toSQL(in, values[i], t.Fields[i]) }))
	}
	panic(value.Errorf("SparkRuntimeException", "[INVALID_EXTERNAL_TYPE] The external type %s is not valid for the type \"%s\" of %s.", scala.JavaName(v), t.SQL(), f.Name).
		WithHint("Give each Row a value for each field of the schema, of just that type: 1L for a LongType, and 1.0 for a DoubleType."))
}

func valuesOf(v Value) []Value {
	switch v := v.(type) {
	case value.Tuple:
		return v
	case *row:
		return v.values
	case *scala.Instance:
		return v.Fields()
	}
	return nil
}

func plainToSQL(v Value, t *types.Type) any {
	switch v := v.(type) {
	case library.Moment:
		if t == types.Date {
			return types.DaysOf(v.Time)
		}
		return types.MicrosOf(v.Time)
	case library.Big:
		fitted, fits := types.FitDecimal(decimalOf(v), t)
		if !fits {
			panic(value.Errorf("ArithmeticException", "[NUMERIC_VALUE_OUT_OF_RANGE] %s cannot be represented as %s.", v, t.SQL()))
		}
		return fitted
	}
	return jvm.Widened(v)
}

func decimalOf(n library.Big) types.Decimal {
	d, _ := types.ParseDecimal(n.String()) // it is a number
	return d
}

func init() {
	scala.Def(encoderClass, "schema: StructType", func(e *encoder, _ scala.Call) Value { return structOf(e.fields) })
	encoders := scala.NewObject(sqlPackage + "Encoders")
	for name, element := range map[string]string{
		"scalaBoolean": "Boolean", "scalaInt": "Int", "scalaLong": "Long", "scalaFloat": "Float", "scalaDouble": "Double", "STRING": "String",
		"INT": "java.lang.Integer", "LONG": "java.lang.Long", "DOUBLE": "java.lang.Double", "DATE": "java.sql.Date", "TIMESTAMP": "Timestamp", "DECIMAL": "BigDecimal",
	} {
		encoders.Def(name+": Encoder["+element+"]", func(scala.Call) Value { return encoderOf(scala.TypeNamed(element)) })
	}
	ofRows := func(_ Value, c *call) any { return &encoder{rowType, c.schema(0)} }
	ofType := func(_ Value, c *call) any { return encoderOf(c.given.TypeArg(0)) }
	offer(encoders, "", methods[Value]{
		{"row(schema: StructType): Encoder[Row]", ofRows},
		{"product[T]: Encoder[T]", ofType},
		{"tuple[A, B](e1: Encoder[A], e2: Encoder[B]): Encoder[(A, B)]", func(_ Value, c *call) any {
			return encoderOf(scala.TupleClass.Of(value.Mapped(c.given.Args, func(e Value) *scala.Type { return scala.Cast[*encoder](e, "Encoder").element })...))
		}},
	})
	offer(scala.NewObject(sqlPackage+"catalyst.encoders.ExpressionEncoder").Alias(sqlPackage+"catalyst.encoders.RowEncoder"), "", methods[Value]{
		{"apply, encoderFor(schema: StructType): Encoder[Row]", ofRows},
		{"apply[T](): Encoder[T]", ofType},
	})
}
