package datasets

import (
	"cmp"
	"strings"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/library"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// decoder makes a Scala value of one of SQL's.
type decoder = func(v any) Value

// rowDecoder makes the objects of a Dataset. A nil type is Row.
func (c *call) rowDecoder(fields []types.Field, t *scala.Type) decoder {
	if !isFlat(t) {
		return c.decoder(types.Field{Type: types.StructOf(fields...)}, t)
	}
	if len(fields) != 1 {
		panic(otherCount(fields, 1))
	}
	only := c.decoder(fields[0], t)
	return func(v any) Value { return only(v.(types.Row)[0]) }
}

func otherCount(fields []types.Field, wanted int) *value.Exception {
	return ast.Invalid("UNSUPPORTED_DESERIALIZER.FIELD_NUMBER_MISMATCH", "%s has %d columns, and the type takes %d.", types.StructOf(fields...).SQL(), len(fields), wanted).
		WithHint("Select just the columns that it takes. Only a case class finds its own by name.")
}

// decoder refuses a type that the column cannot become without loss. Without a type, it gives what a Row holds.
func (c *call) decoder(f types.Field, t *scala.Type) decoder {
	if t.Is(scala.OptionClass) {
		inner := c.presentDecoder(f, t.Element())
		return func(v any) Value {
			if v == nil {
				return scala.None
			}
			return scala.Some(inner(v))
		}
	}
	inner := c.presentDecoder(f, t)
	_, isBoxed := t.Unboxed()
	needed := !isBoxed && t.Zero() != nil
	return func(v any) Value {
		if v != nil {
			return inner(v)
		} else if needed {
			panic(value.Errorf("SparkRuntimeException", "[NOT_NULL_ASSERT_VIOLATION] NULL value appeared in non-nullable field: %s.", f.Name).
				WithHint("Declare the field as an Option[{{.type}}].", "type", t))
		}
		return nil
	}
}

func (c *call) presentDecoder(f types.Field, t *scala.Type) decoder {
	if t != nil && (t.Class == nil || t.Class == scala.AnyClass) {
		t = nil
	}
	from, in := f.Type, c.in
	part := func(of *types.Type, t *scala.Type) decoder { return c.decoder(types.Field{Name: f.Name, Type: of}, t) }
	switch {
	case from.Kind == types.StructKind && (t == nil || t.Is(rowClass)):
		class, parts := cmp.Or(t, rowType).Class, value.Mapped(from.Fields, func(f types.Field) decoder { return c.decoder(f, nil) })
		return func(v any) Value {
			return &row{scala.Header{Of: class}, value.Tabulated(len(parts), func(i int) Value { return parts[i](v.(types.Row)[i]) }), from.Fields}
		}
	case from.Kind == types.StructKind && isProduct(t):
		return c.productDecoder(from.Fields, t)
	case from.Kind == types.MapKind && (t == nil || t.Is(scala.MapClass)):
		key, item, class := part(from.Key, t.Element().Arg(0)), part(from.Element, t.Element().Arg(1)), scala.MapClass
		return func(v any) Value {
			m := v.(*types.Map)
			return in.Build(class, value.Tabulated(len(m.Keys), func(i int) Value { return value.Tuple{key(m.Keys[i]), item(m.Values[i])} }))
		}
	case from.Kind == types.ArrayKind && (t == nil || t.Is(scala.IterableOnceClass) && !t.Is(scala.StringClass)):
		item, class := part(from.Element, t.Element()), scala.ArraySeqClass
		if t != nil {
			class = cmp.Or(map[*scala.Class]*scala.Class{scala.SeqClass: scala.ListClass, scala.IndexedSeqClass: scala.VectorClass}[t.Class], t.Class)
		}
		return func(v any) Value { return in.Build(class, value.Mapped(v.(types.Array), item)) }
	case t == nil || from == types.Null:
		return func(v any) Value { return plainFromSQL(v, from, nil) }
	}
	to := fieldOf(f.Name, t).Type
	if from.Kind == to.Kind {
		return func(v any) Value { return plainFromSQL(v, from, t.Class) }
	} else if !cast.Lossless(from, to) {
		panic(ast.Invalid("CANNOT_UP_CAST_DATATYPE", `Cannot up cast %s from "%s" to "%s".`, f.Name, from.SQL(), to.SQL()).
			WithHint("Cast the column first, or declare the field with a wider type, such as Long."))
	}
	convert := cast.Converter(from, to, c.Semantics())
	return func(v any) Value { return plainFromSQL(convert(v), to, t.Class) }
}

// productDecoder finds a case class's fields by name, and a tuple's by position.
func (c *call) productDecoder(fields []types.Field, t *scala.Type) decoder {
	parts, isTuple := partsOf(t), t.Is(scala.TupleClass)
	if isTuple && len(parts) != len(fields) {
		panic(otherCount(fields, len(parts)))
	}
	readers := value.Tabulated(len(parts), func(i int) func(types.Row) Value {
		position := i
		if !isTuple {
			position = c.Semantics().FieldIndex(fields, parts[i].Name)
		}
		if position < 0 {
			panic(ast.Invalid("UNRESOLVED_COLUMN.WITH_SUGGESTION", "There is no column `%s` for %s.", parts[i].Name, t).
				WithHint("The columns are {{.names}}.", "names", strings.Join(types.FieldNames(fields), ", ")))
		}
		decode := c.decoder(fields[position], parts[i].Type)
		return func(row types.Row) Value { return decode(row[position]) }
	})
	return func(v any) Value {
		values := value.Tabulated(len(readers), func(i int) Value { return readers[i](v.(types.Row)) })
		if isTuple {
			return value.Tuple(values)
		}
		return c.in.Construct(t.Class, values...)
	}
}

var numberClasses = map[types.Kind]*scala.Class{
	types.ByteKind: scala.ByteClass, types.ShortKind: scala.ShortClass, types.IntegerKind: scala.IntClass,
	types.LongKind: scala.LongClass, types.FloatKind: scala.FloatClass, types.DoubleKind: scala.DoubleClass,
}

// plainFromSQL takes a class for the values that have a choice of them.
func plainFromSQL(v any, t *types.Type, class *scala.Class) Value {
	switch v := v.(type) {
	case types.Days:
		return library.NewMoment(cmp.Or(class, library.DateClass), v.Time())
	case types.Micros:
		usual := map[bool]*scala.Class{false: library.LocalDateTimeClass, true: library.TimestampClass}[t == types.Timestamp]
		return library.NewMoment(cmp.Or(class, usual), time.UnixMicro(int64(v)))
	case types.Decimal:
		n := library.NewBigDecimal(v.Unscaled, v.Scale)
		n.Of = cmp.Or(class, n.Of)
		return n
	case value.Bytes:
		return arrayOf(value.Mapped([]byte(v), func(b byte) jvm.Byte { return jvm.Byte(b) }))
	case int64:
		if t.IsInterval() {
			panic(scala.Unsupported("an interval as a Scala value").WithHint("Cast it to a number or a string first."))
		}
		return scala.Convert(jvm.Long(v), numberClasses[t.Kind])
	case float64:
		return scala.Convert(v, numberClasses[t.Kind])
	}
	return v
}
