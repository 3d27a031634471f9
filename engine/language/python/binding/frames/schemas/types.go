// Package schemas is pyspark.sql.types, and the border between Python's values and SQL's.
//
//	types.go    the classes of the data types
//	struct.go   StructType and StructField
//	text.go     a type as a repr, a tree, DDL and JSON
//	row.go      Row
//	infer.go    finding the type of Python's values
//	tosql.go    checking and converting them
//	topython.go the way back
package schemas

import (
	"cmp"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/parser"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// exports holds the module's names.
var exports = map[string]value.Value{}

// Exports returns the names of pyspark.sql.types.
func Exports() map[string]value.Value { return exports }

func newClass(name string, bases ...*python.Class) *python.Class {
	class := python.NewClass("pyspark.sql.types."+name, bases...)
	exports[name] = class
	return class
}

var (
	dataTypeClass   = newClass("DataType")
	atomicClass     = newClass("AtomicType", dataTypeClass)
	numericClass    = newClass("NumericType", atomicClass)
	integralClass   = newClass("IntegralType", numericClass)
	fractionalClass = newClass("FractionalType", numericClass)

	classes = [...]*python.Class{
		types.NullKind: newClass("NullType", dataTypeClass), types.BooleanKind: newClass("BooleanType", atomicClass),
		types.ByteKind: newClass("ByteType", integralClass), types.ShortKind: newClass("ShortType", integralClass),
		types.IntegerKind: newClass("IntegerType", integralClass), types.LongKind: newClass("LongType", integralClass),
		types.DecimalKind: newClass("DecimalType", fractionalClass), types.FloatKind: newClass("FloatType", fractionalClass),
		types.DoubleKind: newClass("DoubleType", fractionalClass), types.StringKind: newClass("StringType", atomicClass),
		types.BinaryKind: newClass("BinaryType", atomicClass), types.DateKind: newClass("DateType", atomicClass),
		types.TimestampKind: newClass("TimestampType", atomicClass), types.DayTimeKind: newClass("DayTimeIntervalType", atomicClass),
		types.YearMonthKind: newClass("YearMonthIntervalType", atomicClass), types.ArrayKind: newClass("ArrayType", dataTypeClass),
		types.MapKind: newClass("MapType", dataTypeClass), types.StructKind: newClass("StructType", dataTypeClass),
		types.TimestampNTZKind: newClass("TimestampNTZType", atomicClass),
	}

	dayToSecond = types.IntervalOf(types.IntervalUnits[2], types.IntervalUnits[5])
)

// DataType is a type as a program holds it.
type DataType struct {
	Type *types.Type
	// metadata is kept by field name, for a StructType that the program built.
	metadata map[string]value.Value
}

// Of returns the object for a type.
func Of(t *types.Type) *DataType { return &DataType{Type: t} }

func (d *DataType) Class() *python.Class               { return classes[d.Type.Kind] }
func (d *DataType) TypeName() string                   { return d.Class().Name }
func (d *DataType) Repr() string                       { return repr(d.Type) }
func (d *DataType) Hash() int64                        { return value.Hash(d.Repr()) }
func (d *DataType) CopyWith(*value.Copier) value.Value { return new(*d) }

func (d *DataType) Equal(other value.Value) bool {
	o, ok := other.(*DataType)
	return ok && d.Repr() == o.Repr()
}

// TypeOf returns the type that an argument names, by an object or by DDL text.
func TypeOf(v value.Value, parameter string) *types.Type {
	if text, ok := v.(string); ok {
		return parser.DataType(parser.Source{Text: text})
	}
	return typeObject(v, parameter)
}

func typeObject(v value.Value, parameter string) *types.Type {
	if d, ok := v.(*DataType); ok {
		return d.Type
	}
	problem := value.Errorf("PySparkTypeError", "[NOT_DATATYPE_OR_STR] `%s` must be a DataType, not %s.", parameter, value.Repr(v))
	if class, ok := v.(*python.Class); ok && class.Inherits(dataTypeClass) {
		panic(problem.WithHint("Add the parentheses: {{.name}}().", "name", class.Name))
	}
	panic(problem.WithHint("Pass one such as StringType(), from pyspark.sql.types."))
}

func self(c python.Call) *types.Type { return c.Self.(*DataType).Type }

func property(kind types.Kind, name string, get func(*types.Type) value.Value) {
	classes[kind].Property(name, func(c python.Call) value.Value { return get(self(c)) })
}

func init() {
	for _, t := range []*types.Type{
		types.Null, types.Boolean, types.Byte, types.Short, types.Integer, types.Long, types.Float, types.Double,
		types.String, types.Binary, types.Date, types.Timestamp, types.TimestampNTZ, dayToSecond, types.IntervalOf(types.IntervalUnits[0], types.IntervalUnits[1]),
	} {
		classes[t.Kind].Constructor("", func(python.Call) value.Value { return Of(t) })
	}
	for _, class := range classes {
		name := strings.ToLower(strings.TrimSuffix(class.Name, "Type"))
		name = cmp.Or(map[string]string{"null": "void", "timestampntz": "timestamp_ntz"}[name], name)
		class.Static("typeName", "", func(python.Call) value.Value { return name })
	}
	for _, name := range []string{"CharType", "VarcharType", "VariantType", "TimeType"} {
		newClass(name, atomicClass).Constructor("*args", func(python.Call) value.Value {
			panic(value.Unsupported("Shufflescope does not support {{.name}}", "name", name).WithHint("Use StringType or TimestampType."))
		})
	}

	dataTypeClass.Method("simpleString", "", func(c python.Call) value.Value { return self(c).String() })
	dataTypeClass.Method("jsonValue", "", func(c python.Call) value.Value { return jsonValue(self(c)) })
	dataTypeClass.Method("json", "", toJSON)
	dataTypeClass.Static("fromDDL", "ddl", func(c python.Call) value.Value {
		return Of(parser.DataType(parser.Source{Text: c.Str(0), Rules: expr.SemanticsOf(driver.Of(c.In).Conf)}))
	})

	classes[types.DecimalKind].Constructor("precision=10, scale=0", func(c python.Call) value.Value {
		if precision, scale := c.Int(0), c.Int(1); precision < 1 || precision > types.MaxPrecision || scale < 0 || scale > precision {
			panic(value.Errorf("PySparkValueError", "A decimal has 1 to %d digits, of which the scale is a part, so (%d,%d) is impossible.", types.MaxPrecision, precision, scale))
		}
		return Of(types.DecimalOf(int(c.Int(0)), int(c.Int(1))))
	})
	property(types.DecimalKind, "precision", func(t *types.Type) value.Value { return int64(t.Precision) })
	property(types.DecimalKind, "scale", func(t *types.Type) value.Value { return int64(t.Scale) })

	classes[types.ArrayKind].Constructor("elementType, containsNull=True", func(c python.Call) value.Value {
		return Of(types.ArrayOf(typeObject(c.Args[0], "elementType"), c.Bool(1)))
	})
	property(types.ArrayKind, "elementType", func(t *types.Type) value.Value { return Of(t.Element) })
	property(types.ArrayKind, "containsNull", func(t *types.Type) value.Value { return t.ContainsNull })

	classes[types.MapKind].Constructor("keyType, valueType, valueContainsNull=True", func(c python.Call) value.Value {
		return Of(types.MapOf(typeObject(c.Args[0], "keyType"), typeObject(c.Args[1], "valueType"), c.Bool(2)))
	})
	property(types.MapKind, "keyType", func(t *types.Type) value.Value { return Of(t.Key) })
	property(types.MapKind, "valueType", func(t *types.Type) value.Value { return Of(t.Element) })
	property(types.MapKind, "valueContainsNull", func(t *types.Type) value.Value { return t.ContainsNull })
}
