package datasets

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/sql/parser"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

const typesPackage = sqlPackage + "types."

var (
	dataTypeClass   = scala.NewClass(typesPackage+"DataType", scala.Serializable)
	numericClass    = scala.NewClass(typesPackage+"NumericType", dataTypeClass.Of())
	fieldClass      = scala.NewClass(typesPackage+"StructField", scala.Serializable)
	structTypeClass = scala.NewClass(typesPackage+"StructType", scala.IterableClass.Of(fieldClass.Of()), dataTypeClass.Of())
	typeClasses     = map[types.Kind]*scala.Class{
		types.StructKind:    structTypeClass,
		types.ArrayKind:     scala.NewClass(typesPackage+"ArrayType", dataTypeClass.Of()),
		types.MapKind:       scala.NewClass(typesPackage+"MapType", dataTypeClass.Of()),
		types.DecimalKind:   scala.NewClass(typesPackage+"DecimalType", numericClass.Of()),
		types.DayTimeKind:   scala.NewClass(typesPackage+"DayTimeIntervalType", dataTypeClass.Of()),
		types.YearMonthKind: scala.NewClass(typesPackage+"YearMonthIntervalType", dataTypeClass.Of()),
	}
)

// dataType is any DataType. A StructType is also the collection of its fields.
type dataType struct{ of *types.Type }

func (t dataType) Class() *scala.Class { return typeClasses[t.of.Kind] }
func (t dataType) HashCode() int32     { return jvm.HashCode(t.String()) }
func (t dataType) Repr() string        { return t.String() }
func (t dataType) Items() []Value {
	return value.Mapped(t.of.Fields, func(f types.Field) Value { return field{f} })
}

func (t dataType) Equal(other Value) bool {
	o, ok := other.(dataType)
	return ok && o.String() == t.String()
}

func (t dataType) String() string {
	parts := t.parts()
	if t.of.Kind == types.StructKind {
		parts = t.Items()
	} else if t.of.IsInterval() {
		return t.of.String()
	} else if parts == nil {
		return t.Class().Name
	}
	return spelled(t.Class().Name, parts)
}

// parts are the parameters of the case class.
func (t dataType) parts() value.Tuple {
	switch t.of.Kind {
	case types.DecimalKind:
		return value.Tuple{int64(t.of.Precision), int64(t.of.Scale)}
	case types.ArrayKind:
		return value.Tuple{dataType{t.of.Element}, t.of.ContainsNull}
	case types.MapKind:
		return value.Tuple{dataType{t.of.Key}, dataType{t.of.Element}, t.of.ContainsNull}
	}
	return nil
}

func spelled(class string, parts []Value) string {
	return class + "(" + strings.Join(value.Mapped(parts, func(part Value) string { return fmt.Sprint(part) }), ",") + ")"
}

type field struct{ types.Field }

func (field) Class() *scala.Class { return fieldClass }
func (f field) HashCode() int32   { return jvm.HashCode(f.String()) }
func (f field) Repr() string      { return f.String() }
func (f field) String() string {
	return spelled(fieldClass.Name, []Value{f.Name, dataType{f.Type}, f.Nullable})
}

func (f field) Equal(other Value) bool {
	o, ok := other.(field)
	return ok && o.String() == f.String()
}

// dataType reads a DataType, or DDL text.
func (c *call) dataType(i int) *types.Type {
	if text, ok := c.arg(i).(string); ok {
		return parser.DataType(c.Source(text))
	}
	return scala.Arg[dataType](c.given, i, "DataType").of
}

func (c *call) schema(i int) []types.Field {
	t := c.dataType(i)
	if t.Kind != types.StructKind {
		panic(scala.Mismatch(dataType{t}, "StructType"))
	}
	return t.Fields
}

func structOf(fields []types.Field) Value { return dataType{types.StructOf(fields...)} }

func (c *call) field() types.Field {
	return types.Field{Name: c.text(0), Type: c.dataType(1), Nullable: c.flag(2)}
}

func fieldsAmong(items []Value) []types.Field {
	return value.Mapped(items, func(item Value) types.Field { return scala.Cast[field](item, "StructField").Field })
}

func fieldIndex(fields []types.Field, name string) int {
	i := slices.Index(types.FieldNames(fields), name)
	if i < 0 {
		panic(value.Errorf("IllegalArgumentException", "[FIELD_NOT_FOUND] No such struct field `%s` in `%s`.", name, strings.Join(types.FieldNames(fields), "`, `")))
	}
	return i
}

// makers adds the constructor of a case class under its two names, and under Java's.
func makers(class *scala.Class, parameters string, build func(c *call) any) {
	run := func(_ Value, c *call) any { return build(c) }
	class.Def("this"+parameters, func(given scala.Call) Value { return build(newCall(given, class.Name)) })
	offer(class.Companion(), "", methods[Value]{{"apply" + parameters + ": " + class.Name, run}})
	offer(javaTypes, "", methods[Value]{{"create" + class.Name + parameters + ": " + class.Name, run}})
}

var javaTypes = scala.NewObject(typesPackage + "DataTypes")

func init() {
	for name, t := range map[string]*types.Type{
		"Null": types.Null, "Boolean": types.Boolean, "Byte": types.Byte, "Short": types.Short, "Integer": types.Integer, "Long": types.Long, "Float": types.Float,
		"Double": types.Double, "String": types.String, "Binary": types.Binary, "Date": types.Date, "Timestamp": types.Timestamp, "TimestampNTZ": types.TimestampNTZ,
	} {
		name += "Type"
		typeClasses[t.Kind] = scala.NewClass(typesPackage+name, map[bool]*scala.Class{false: dataTypeClass, true: numericClass}[t.IsNumeric()].Of())
		scala.NewConstant(dataType{t}, typesPackage+name)
		javaTypes.Val(name+": "+name, dataType{t})
	}
	offer(dataTypeClass, "", methods[dataType]{
		{"typeName: String", func(t dataType, _ *call) any { return t.of.Name() }},
		{"simpleString, catalogString: String", func(t dataType, _ *call) any { return t.of.String() }},
		{"sql: String", func(t dataType, _ *call) any { return t.of.SQL() }},
	})
	fromDDL := func(_ Value, c *call) any { return dataType{c.dataType(0)} }
	offer(dataTypeClass.Companion(), "", methods[Value]{
		{"fromDDL(ddl: String): DataType", fromDDL},
	})
	offer(structTypeClass.Companion(), "", methods[Value]{{"fromDDL(ddl: String): StructType", fromDDL}})

	for kind, parts := range map[types.Kind][]string{
		types.DecimalKind: {"precision: Int", "scale: Int"},
		types.ArrayKind:   {"elementType: DataType", "containsNull: Boolean"},
		types.MapKind:     {"keyType: DataType", "valueType: DataType", "valueContainsNull: Boolean"},
	} {
		class := typeClasses[kind]
		for i, declaration := range parts {
			scala.Def(class, declaration, func(t dataType, _ scala.Call) Value { return t.parts()[i] })
		}
		class.Companion().Def("unapply(t: "+class.Name+"): Option[_]", func(c scala.Call) Value { return scala.Some(c.Args[0].(dataType).parts()) })
	}
	makers(typeClasses[types.DecimalKind], "(precision: Int = 10, scale: Int = 0)", func(c *call) any {
		return dataType{parser.DataType(c.Source(fmt.Sprintf("decimal(%d,%d)", c.given.Int(0), c.given.Int(1))))}
	})
	makers(typeClasses[types.ArrayKind], "(elementType: DataType, containsNull: Boolean = true)", func(c *call) any {
		return dataType{types.ArrayOf(c.dataType(0), c.flag(1))}
	})
	makers(typeClasses[types.MapKind], "(keyType: DataType, valueType: DataType, valueContainsNull: Boolean = true)", func(c *call) any {
		return dataType{types.MapOf(c.dataType(0), c.dataType(1), c.flag(2))}
	})
	makers(fieldClass, "(name: String, dataType: DataType, nullable: Boolean = true)", func(c *call) any { return field{c.field()} })
	makers(structTypeClass, "(fields: IterableOnce[StructField] = Nil)", func(c *call) any { return structOf(fieldsAmong(c.rest(0))) })
	structTypeClass.Companion().Def("unapply(t: StructType): Option[Array[StructField]]", func(c scala.Call) Value { return scala.Some(arrayOf(c.Items(0))) })

	offer(fieldClass, "", methods[field]{
		{"name: String", func(f field, _ *call) any { return f.Name }},
		{"dataType: DataType", func(f field, _ *call) any { return dataType{f.Type} }},
		{"nullable: Boolean", func(f field, _ *call) any { return f.Nullable }},
		{"toDDL: String", func(f field, _ *call) any { return types.SchemaDDL([]types.Field{f.Field}) }},
		{"copy(name: String = name, dataType: DataType = dataType, nullable: Boolean = nullable): StructField", func(f field, c *call) any {
			if c.has(0) {
				f.Name = c.text(0)
			}
			if c.has(1) {
				f.Type = c.dataType(1)
			}
			if c.has(2) {
				f.Nullable = c.flag(2)
			}
			return f
		}},
	})
	// The fourth part is the metadata, which columns do not carry here.
	fieldClass.Companion().Def("unapply(f: StructField): Option[(String, DataType, Boolean, Any)]", func(c scala.Call) Value {
		f := c.Args[0].(field)
		return scala.Some(value.Tuple{f.Name, dataType{f.Type}, f.Nullable, "{}"})
	})
	added := func(t dataType, f types.Field) any { return structOf(append(slices.Clip(t.of.Fields), f)) }
	offer(structTypeClass, "", methods[dataType]{
		{"add(field: StructField): StructType", func(t dataType, c *call) any { return added(t, fieldsAmong(c.given.Args)[0]) }},
		{"add(name: String, dataType: Any, nullable: Boolean = true): StructType", func(t dataType, c *call) any { return added(t, c.field()) }},
		{":+, +:(field: StructField): Seq[StructField]", func(t dataType, c *call) any {
			return c.in.CallMethod(scala.NewSeq(scala.ListClass, t.Items()), c.Operator, c.arg(0))
		}},
		{"fields: Array[StructField]", func(t dataType, _ *call) any { return arrayOf(t.Items()) }},
		{"fieldNames, names: Array[String]", func(t dataType, _ *call) any { return arrayOf(types.FieldNames(t.of.Fields)) }},
		{"fieldIndex(name: String): Int", func(t dataType, c *call) any { return int64(fieldIndex(t.of.Fields, c.text(0))) }},
		{"apply(name: String): StructField", func(t dataType, c *call) any { return t.Items()[fieldIndex(t.of.Fields, c.text(0))] }},
		{"apply(fieldIndex: Int): StructField", func(t dataType, c *call) any { return c.in.CallMethod(arrayOf(t.Items()), "apply", c.arg(0)) }},
		{"length: Int", func(t dataType, _ *call) any { return int64(len(t.of.Fields)) }},
		{"toDDL: String", func(t dataType, _ *call) any { return types.SchemaDDL(t.of.Fields) }},
		{"treeString(maxDepth: Int = 0): String", func(t dataType, c *call) any { return types.Tree(t.of.Fields, c.given.Int(0)) }},
		{"printTreeString(): Unit", procedure(func(t dataType, c *call) { c.println(types.Tree(t.of.Fields, 0)) })},
	})
}
