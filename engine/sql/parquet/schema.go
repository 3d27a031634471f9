package parquet

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// levels place a value in its row. The definition level counts the optional and repeated fields
// above it that are there, and the repetition level says in which list it starts a new item.
type levels struct{ definition, repetition uint8 }

// column is a leaf of the schema, which alone has values.
type column struct {
	format.SchemaElement
	index int
	path  []string
	// deepest is the levels of a value that is there.
	deepest levels
}

func (c *column) name() string { return strings.Join(c.path, ".") }

// part is a field as Spark sees it: a column, or a struct, an array or a map of other parts.
type part struct {
	name string
	// present is the definition level from which it is not null.
	present uint8
	column  *column
	kind    types.Kind
	parts   []*part
	// item is the levels of an array's or a map's entries.
	item levels
}

// first returns a column below the part. The levels of any will tell the part's shape.
func (p *part) first() *column {
	if p.column != nil {
		return p.column
	}
	return p.parts[0].first()
}

// schemaReader makes a tree of the footer's list of elements.
type schemaReader struct {
	file     *File
	elements []format.SchemaElement
	columns  []*column
}

const deepestSchema = 100

func (r *schemaReader) next() format.SchemaElement {
	if len(r.elements) == 0 {
		panic(r.file.badFooter("has a damaged footer"))
	}
	element := r.elements[0]
	r.elements = r.elements[1:]
	return element
}

func (r *schemaReader) root() *part {
	return &part{kind: types.StructKind, parts: r.fields(r.next(), nil, levels{})}
}

func (r *schemaReader) fields(group format.SchemaElement, path []string, at levels) (parts []*part) {
	for range group.NumChildren.V {
		parts = append(parts, r.field(path, at))
	}
	return parts
}

func (r *schemaReader) field(path []string, at levels) *part {
	element := r.next()
	if path = append(slices.Clip(path), element.Name); len(path) > deepestSchema {
		panic(value.Unsupported("Shufflescope does not support Parquet that nests more than {{.depth}} deep, as {{.name}} does", "depth", deepestSchema, "name", r.file.name))
	}
	outer := at
	if element.RepetitionType.V != format.Required {
		at.definition++
	}
	if element.RepetitionType.V == format.Repeated {
		at.repetition++
	}
	p := &part{name: element.Name, present: at.definition, kind: types.StructKind}
	switch {
	case element.NumChildren.V > 0:
		p.parts = r.fields(element, path, at)
		p.collapse(element, at)
	case !element.Type.Valid:
		panic(r.file.badFooter("has a damaged footer"))
	default:
		p.column = &column{element, len(r.columns), path, at}
		r.columns = append(r.columns, p.column)
	}
	if at.repetition > outer.repetition {
		return &part{name: element.Name, present: outer.definition, kind: types.ArrayKind, parts: []*part{p}, item: at}
	}
	return p
}

// collapse makes an array or a map of a group that is marked as one. Older writers left out the group around a list's element.
func (p *part) collapse(group format.SchemaElement, at levels) {
	repeated := p.parts[0]
	if len(p.parts) > 1 || repeated.kind != types.ArrayKind || repeated.present != at.definition || repeated.item.repetition != at.repetition+1 {
		return
	}
	entry := repeated.parts[0]
	isGroup := entry.column == nil && entry.kind == types.StructKind
	switch annotationOf(group).(type) {
	case *format.MapType:
		if isGroup && len(entry.parts) == 2 {
			p.kind, p.parts, p.item = types.MapKind, entry.parts, repeated.item
		}
	case *format.ListType:
		p.kind, p.parts, p.item = types.ArrayKind, repeated.parts, repeated.item
		if isGroup && len(entry.parts) == 1 && entry.name != "array" && entry.name != p.name+"_tuple" {
			p.parts = entry.parts
		}
	}
}

// olderAnnotations are what the format's first way of marking types means.
var olderAnnotations = map[deprecated.ConvertedType]format.LogicalTypeValue{
	deprecated.UTF8: &format.StringType{}, deprecated.Enum: &format.EnumType{}, deprecated.Json: &format.JsonType{}, deprecated.Bson: &format.BsonType{},
	deprecated.Map: &format.MapType{}, deprecated.MapKeyValue: &format.MapType{}, deprecated.List: &format.ListType{},
	deprecated.Date: &format.DateType{}, deprecated.TimeMillis: &format.TimeType{}, deprecated.TimeMicros: &format.TimeType{},
	deprecated.TimestampMillis: timestampIn(&format.MilliSeconds{}, true), deprecated.TimestampMicros: timestampIn(&format.MicroSeconds{}, true),
	deprecated.Int8: signed(8), deprecated.Int16: signed(16), deprecated.Int32: signed(32), deprecated.Int64: signed(64),
	deprecated.Uint8: &format.IntType{BitWidth: 8}, deprecated.Uint16: &format.IntType{BitWidth: 16},
	deprecated.Uint32: &format.IntType{BitWidth: 32}, deprecated.Uint64: &format.IntType{BitWidth: 64},
}

func signed(bits int8) *format.IntType { return &format.IntType{BitWidth: bits, IsSigned: true} }

func timestampIn(unit format.TimeUnitValue, inUTC bool) *format.TimestampType {
	return &format.TimestampType{IsAdjustedToUTC: inUTC, Unit: format.TimeUnit{Value: unit}}
}

func annotationOf(element format.SchemaElement) format.LogicalTypeValue {
	switch older, ok := element.ConvertedType.Get(); {
	case element.LogicalType.Value != nil || !ok:
		return element.LogicalType.Value
	case older == deprecated.Decimal:
		return &format.DecimalType{Precision: element.Precision.V, Scale: element.Scale.V}
	default:
		return olderAnnotations[older]
	}
}

// Schema returns the file's columns. As in Spark, any of them may be null.
func (f *File) Schema() []types.Field {
	var noted any
	if text, ok := f.property(sparkSchemaKey); ok {
		_ = json.Unmarshal([]byte(text), &noted) // Spark does without it too, if it cannot be read.
	}
	return f.typeOf(f.root, noted).Fields
}

var intervalName = regexp.MustCompile(`^interval ((year|month|day|hour|minute|second)( to (month|hour|minute|second))?)$`)

// typeOf goes by the part, and by Spark's note of its type for what Parquet cannot say.
func (f *File) typeOf(p *part, noted any) *types.Type {
	name, _ := noted.(string)
	note, _ := noted.(map[string]any)
	units := intervalName.FindStringSubmatch(name)
	switch {
	case name == "variant" || note["type"] == "udt":
		panic(value.Unsupported("Shufflescope does not support variants or user-defined types, such as `{{.column}}` in {{.name}}", "column", p.name, "name", f.name).
			WithHint("Give a schema that leaves the column out."))
	case name == "void":
		return types.Null
	case units != nil && (units[2] == "year" || units[2] == "month"):
		return &types.Type{Kind: types.YearMonthKind, Units: units[1]}
	case units != nil:
		return &types.Type{Kind: types.DayTimeKind, Units: units[1]}
	case p.column != nil:
		return f.columnType(p.column)
	case p.kind == types.ArrayKind:
		return types.ArrayOf(f.typeOf(p.parts[0], note["elementType"]), true)
	case p.kind == types.MapKind:
		return types.MapOf(f.typeOf(p.parts[0], note["keyType"]), f.typeOf(p.parts[1], note["valueType"]), true)
	}
	notes, _ := note["fields"].([]any)
	fields := make([]types.Field, len(p.parts))
	for i, inner := range p.parts {
		var field map[string]any
		if len(notes) == len(fields) {
			field, _ = notes[i].(map[string]any)
		}
		fields[i] = types.Field{Name: inner.name, Type: f.typeOf(inner, field["type"]), Nullable: true}
	}
	return types.StructOf(fields...)
}

var (
	plainTypes = map[format.Type]*types.Type{
		format.Boolean: types.Boolean, format.Int32: types.Integer, format.Int64: types.Long, format.Int96: types.Timestamp,
		format.Float: types.Float, format.Double: types.Double, format.ByteArray: types.Binary, format.FixedLenByteArray: types.Binary,
	}
	// Spark has no unsigned types, and takes the next wider.
	wholeTypes = map[format.IntType]*types.Type{
		*signed(8): types.Byte, *signed(16): types.Short, *signed(32): types.Integer, *signed(64): types.Long,
		{BitWidth: 8}: types.Short, {BitWidth: 16}: types.Integer, {BitWidth: 32}: types.Long, {BitWidth: 64}: types.DecimalOf(20, 0),
	}
)

func (f *File) columnType(c *column) (t *types.Type) {
	switch a := annotationOf(c.SchemaElement).(type) {
	case nil, *format.NullType, *format.BsonType:
		if t = plainTypes[c.Type.V]; f.BinaryAsString && a == nil && c.Type.V == format.ByteArray {
			t = types.String
		}
	case *format.StringType, *format.EnumType, *format.JsonType:
		t = types.String
	case *format.DateType:
		t = types.Date
	case *format.IntType:
		t = wholeTypes[*a]
	case *format.DecimalType:
		if 0 <= a.Scale && a.Scale <= a.Precision && a.Precision <= types.MaxPrecision {
			t = types.DecimalOf(int(a.Precision), int(a.Scale))
		}
	case *format.TimestampType:
		switch _, nanos := a.Unit.Value.(*format.NanoSeconds); {
		case nanos && !f.NanosAsLong:
			panic(f.illegal(c).WithHint(`Write it with microseconds, in pandas by coerce_timestamps="us". Or set spark.sql.legacy.parquet.nanosAsLong to true, to read a number.`))
		case nanos:
			t = types.Long
		case a.IsAdjustedToUTC:
			t = types.Timestamp
		default:
			t = types.TimestampNTZ
		}
	}
	if t == nil {
		panic(f.illegal(c).WithHint("Give a schema that leaves the column out."))
	}
	return t
}

func (f *File) illegal(c *column) *value.Exception {
	return ast.Invalid("PARQUET_TYPE_ILLEGAL", "In %s, `%s` is %s, for which Spark has no type.", f.name, c.name(), c.storedAs())
}

func (c *column) storedAs() string {
	if a := annotationOf(c.SchemaElement); a != nil {
		return c.Type.V.String() + " (" + a.String() + ")"
	}
	return c.Type.V.String()
}
