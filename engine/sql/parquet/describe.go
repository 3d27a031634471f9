package parquet

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// schemaWriter lists a schema's elements, depth first.
type schemaWriter struct {
	timestamps string
	elements   []format.SchemaElement
}

func describe(fields []types.Field, timestamps string) []format.SchemaElement {
	w := schemaWriter{timestamps: timestamps}
	w.elements = append(w.elements, format.SchemaElement{Name: "spark_schema", NumChildren: thrift.New(int32(len(fields)))})
	for _, field := range fields {
		w.field(field)
	}
	return w.elements
}

func (w *schemaWriter) field(field types.Field) {
	t, element := field.Type, format.SchemaElement{Name: field.Name, RepetitionType: thrift.New(format.Required)}
	if field.Nullable {
		element.RepetitionType.Set(format.Optional)
	}
	inner, entries := t.Fields, ""
	switch t.Kind {
	case types.ArrayKind:
		annotate(&element, &format.ListType{}, deprecated.List)
		inner, entries = []types.Field{{Name: "element", Type: t.Element, Nullable: t.ContainsNull}}, "list"
	case types.MapKind:
		annotate(&element, &format.MapType{}, deprecated.Map)
		inner, entries = []types.Field{{Name: "key", Type: t.Key}, {Name: "value", Type: t.Element, Nullable: t.ContainsNull}}, "key_value"
	case types.StructKind:
		element.NumChildren.Set(int32(len(inner)))
	default:
		w.column(&element, t)
	}
	if entries != "" {
		element.NumChildren.Set(1)
		w.elements = append(w.elements, element)
		element = format.SchemaElement{Name: entries, RepetitionType: thrift.New(format.Repeated), NumChildren: thrift.New(int32(len(inner)))}
	}
	w.elements = append(w.elements, element)
	for _, field := range inner {
		w.field(field)
	}
}

func annotate(element *format.SchemaElement, annotation format.LogicalTypeValue, older deprecated.ConvertedType) {
	element.LogicalType.Value = annotation
	element.ConvertedType.Set(older)
}

var storedTypes = map[types.Kind]format.Type{
	types.NullKind: format.Boolean, types.BooleanKind: format.Boolean, types.FloatKind: format.Float, types.DoubleKind: format.Double,
	types.ByteKind: format.Int32, types.ShortKind: format.Int32, types.IntegerKind: format.Int32, types.DateKind: format.Int32, types.YearMonthKind: format.Int32,
	types.LongKind: format.Int64, types.TimestampKind: format.Int64, types.TimestampNTZKind: format.Int64, types.DayTimeKind: format.Int64,
	types.StringKind: format.ByteArray, types.BinaryKind: format.ByteArray, types.DecimalKind: format.Int32,
}

func (w *schemaWriter) column(element *format.SchemaElement, t *types.Type) {
	element.Type.Set(storedTypes[t.Kind])
	switch t.Kind {
	case types.NullKind:
		element.LogicalType.Value = &format.NullType{}
	case types.ByteKind:
		annotate(element, signed(8), deprecated.Int8)
	case types.ShortKind:
		annotate(element, signed(16), deprecated.Int16)
	case types.StringKind:
		annotate(element, &format.StringType{}, deprecated.UTF8)
	case types.DateKind:
		annotate(element, &format.DateType{}, deprecated.Date)
	case types.TimestampNTZKind:
		annotate(element, timestampIn(&format.MicroSeconds{}, false), deprecated.TimestampMicros)
	case types.TimestampKind:
		switch strings.ToUpper(w.timestamps) {
		case "TIMESTAMP_MICROS":
			annotate(element, timestampIn(&format.MicroSeconds{}, true), deprecated.TimestampMicros)
		case "TIMESTAMP_MILLIS":
			annotate(element, timestampIn(&format.MilliSeconds{}, true), deprecated.TimestampMillis)
		default:
			element.Type.Set(format.Int96)
		}
	case types.DecimalKind:
		element.Precision.Set(int32(t.Precision))
		element.Scale.Set(int32(t.Scale))
		annotate(element, &format.DecimalType{Precision: element.Precision.V, Scale: element.Scale.V}, deprecated.Decimal)
		if t.Precision > 18 {
			element.Type.Set(format.FixedLenByteArray)
			element.TypeLength.Set(int32(math.Ceil((float64(t.Precision)*math.Log2(10) + 1) / 8)))
		} else if t.Precision > 9 {
			element.Type.Set(format.Int64)
		}
	}
}

// sparkNote is the JSON in which Spark notes a schema in the footer.
func sparkNote(t *types.Type) string {
	switch t.Kind {
	case types.ArrayKind:
		return fmt.Sprintf(`{"type":"array","elementType":%s,"containsNull":%t}`, sparkNote(t.Element), t.ContainsNull)
	case types.MapKind:
		return fmt.Sprintf(`{"type":"map","keyType":%s,"valueType":%s,"valueContainsNull":%t}`, sparkNote(t.Key), sparkNote(t.Element), t.ContainsNull)
	case types.StructKind:
		fields := value.Mapped(t.Fields, func(field types.Field) string {
			return fmt.Sprintf(`{"name":%s,"type":%s,"nullable":%t,"metadata":{}}`, quoted(field.Name), sparkNote(field.Type), field.Nullable)
		})
		return `{"type":"struct","fields":[` + strings.Join(fields, ",") + "]}"
	}
	return quoted(t.Name())
}

func quoted(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // Any string can be encoded.
	return strings.TrimSuffix(out.String(), "\n")
}
