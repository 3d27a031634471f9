package datasets

import (
	"cmp"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var (
	rowClass = scala.NewClass(sqlPackage+"Row", scala.Serializable).Alias(sqlPackage + "catalyst.expressions.GenericRowWithSchema")
	rowType  = rowClass.Of()
)

// row is a Row. One that the program has made has no fields.
type row struct {
	scala.Header
	values []Value
	fields []types.Field
}

func newRow(values []Value, fields []types.Field) *row {
	return &row{scala.Header{Of: rowClass}, values, fields}
}

func (r *row) Repr() string { return (*scala.Interpreter)(nil).Literal(r, value.MaxText) }

// Written implements scala.Composite.
func (r *row) Written() (opening string, parts []Value, separator, closing string) {
	if r.Of.Inherits(entryClass) {
		return r.Of.Name + "[", r.described(), ", ", "]"
	}
	return "[", r.values, ",", "]"
}

func (r *row) HashCode() int32 {
	hash := jvm.HashCode("Seq")
	for _, v := range r.values {
		hash = jvm.Mix(hash, jvm.ValueHash(v))
	}
	return jvm.Finish(hash, len(r.values))
}

func (r *row) Equal(other Value) bool {
	o, ok := other.(*row)
	return ok && slices.EqualFunc(r.values, o.values, jvm.EqualInValue)
}

// position finds a value by its number or its name.
func (r *row) position(key Value) int {
	name, isName := key.(string)
	if isName && r.fields == nil {
		panic(value.Errorf("UnsupportedOperationException", "[UNSUPPORTED_CALL.FIELD_INDEX] This Row has no schema, so it has no field `%s`.", name).
			WithHint("Read its values by position, from 0."))
	} else if isName {
		return fieldIndex(r.fields, name)
	}
	i := scala.Cast[int64](key, "Int")
	if i < 0 || i >= int64(len(r.values)) {
		panic(value.Errorf("ArrayIndexOutOfBoundsException", "Index %d out of bounds for length %d", i, len(r.values)))
	}
	return int(i)
}

func (r *row) at(c *call) Value { return r.values[r.position(c.arg(0))] }

// as is the cast that the JVM makes of a value, which converts nothing.
func as(v Value, t *scala.Type) Value {
	if v == nil {
		return t.Zero()
	} else if !scala.IsInstance(v, t) {
		panic(value.Errorf("ClassCastException", "class %s cannot be cast to class %s", scala.JavaName(v), t).
			WithHint("Look at the column's type with printSchema(). A count or a sum of whole numbers is a Long."))
	}
	return v
}

func init() {
	of := func(values []Value) any { return newRow(slices.Clone(values), nil) }
	offer(rowClass.Companion(), "", methods[Value]{
		{"apply(values: Any*): Row", func(_ Value, c *call) any { return of(c.given.Items(0)) }},
		{"fromSeq(values: IterableOnce[Any]): Row", func(_ Value, c *call) any { return of(c.given.Items(0)) }},
		{"fromTuple(tuple: Product): Row", func(_ Value, c *call) any { return of(c.in.Items(c.in.CallMethod(c.arg(0), "productIterator"))) }},
		{"empty: Row", func(Value, *call) any { return of(nil) }},
		{"unapplySeq(row: Row): Option[Seq[Any]]", func(_ Value, c *call) any { return scala.Some(c.in.CallMethod(c.arg(0), "toSeq")) }},
	})
	for name, result := range map[string]string{
		"Boolean": "", "Byte": "", "Short": "", "Int": "", "Long": "", "Float": "", "Double": "", "String": "",
		"Decimal": "BigDecimal", "Date": "java.sql.Date", "Timestamp": "Timestamp", "Struct": "Row",
	} {
		result = cmp.Or(result, name)
		offer(rowClass, "", methods[*row]{{"get" + name + "(i: Int): " + result, func(r *row, c *call) any {
			t := scala.TypeNamed(result)
			if r.at(c) == nil && t.Zero() != nil {
				panic(value.Errorf("SparkRuntimeException", "[ROW_VALUE_IS_NULL] Found NULL in a row at the index %d, expected a non-NULL value.", c.arg(0)).
					WithHint("Test it with isNullAt first."))
			}
			return as(r.at(c), t)
		}}})
	}
	toSeq := func(r *row, _ *call) any { return scala.NewSeq(scala.ArraySeqClass, r.values) }
	offer(rowClass, "", methods[*row]{
		{"apply, get(i: Int): Any", func(r *row, c *call) any { return r.at(c) }},
		{"getAs[T](field: Any): T", func(r *row, c *call) any {
			// The JVM casts to any other class only where the value is used as one.
			if t := c.given.TypeArg(0); t.Zero() != nil {
				return as(r.at(c), t)
			}
			return r.at(c)
		}},
		{"getSeq[T](i: Int): Seq[T]", func(r *row, c *call) any { return as(r.at(c), scala.SeqClass.Of()) }},
		{"getMap[K, V](i: Int): Map[K, V]", func(r *row, c *call) any { return as(r.at(c), scala.MapClass.Of()) }},
		{"getList[T](i: Int): java.util.ArrayList[T]", func(r *row, c *call) any { return c.in.CallMethod(r.at(c), "asJava") }},
		{"getValuesMap[T](fieldNames: Seq[String]): Map[String, T]", func(r *row, c *call) any {
			return c.in.Build(scala.MapClass, value.Mapped(c.given.Items(0), func(name Value) Value { return value.Tuple{name, r.values[r.position(name)]} }))
		}},
		{"isNullAt(i: Int): Boolean", func(r *row, c *call) any { return r.at(c) == nil }},
		{"anyNull: Boolean", func(r *row, _ *call) any {
			return slices.ContainsFunc(r.values, func(v Value) bool { return v == nil })
		}},
		{"fieldIndex(name: String): Int", func(r *row, c *call) any { return int64(r.position(c.text(0))) }},
		{"length, size: Int", func(r *row, _ *call) any { return int64(len(r.values)) }},
		{"toSeq: Seq[Any]", toSeq},
		{"copy(): Row", func(r *row, _ *call) any { return r }},
		{"mkString(parts: String*): String", func(r *row, c *call) any { return c.in.CallMethod(toSeq(r, c), "mkString", c.rest(0)...) }},
		{"mkString: String", func(r *row, c *call) any { return c.in.CallMethod(toSeq(r, c), "mkString") }},
		{"schema: StructType", func(r *row, _ *call) any {
			if r.fields == nil {
				return nil
			}
			return structOf(r.fields)
		}},
	})
}
