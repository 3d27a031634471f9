// Package types holds Spark SQL's data types and the values that inhabit them.
//
//	type.go     [Type], [Field] and their names
//	schema.go   a schema as printSchema's tree, and as DDL
//	values.go   how each type's values are held, and [Row]
//	compare.go  order, equality and grouping keys
//	hash.go     the Murmur3 hash that places a row in a shuffle
//	text.go     a value as text, as a cast or show() writes it
//	widen.go    the common type of two types
package types

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/value"
)

// Kind is a type without its parameters. Numeric kinds run from narrow to wide.
type Kind uint8

// The kinds.
const (
	NullKind Kind = iota
	BooleanKind
	ByteKind
	ShortKind
	IntegerKind
	LongKind
	DecimalKind
	FloatKind
	DoubleKind
	StringKind
	BinaryKind
	DateKind
	TimestampKind
	DayTimeKind
	YearMonthKind
	ArrayKind
	MapKind
	StructKind
	TimestampNTZKind
)

// Type is a data type. It is never changed once built. Types without
// parameters are the variables below, and can be compared with ==.
type Type struct {
	Kind             Kind
	Precision, Scale int   // of a decimal
	Key              *Type // of a map
	Element          *Type // of an array, or a map's values
	ContainsNull     bool  // whether an element may be null
	Fields           []Field
	Units            string // of an interval: "day", "hour to second"
}

// Field is a named part of a struct or of a schema.
type Field struct {
	Name     string
	Type     *Type
	Nullable bool
}

// The types without parameters.
var (
	Null      = &Type{Kind: NullKind}
	Boolean   = &Type{Kind: BooleanKind}
	Byte      = &Type{Kind: ByteKind}
	Short     = &Type{Kind: ShortKind}
	Integer   = &Type{Kind: IntegerKind}
	Long      = &Type{Kind: LongKind}
	Float     = &Type{Kind: FloatKind}
	Double    = &Type{Kind: DoubleKind}
	String    = &Type{Kind: StringKind}
	Binary    = &Type{Kind: BinaryKind}
	Date      = &Type{Kind: DateKind}
	Timestamp = &Type{Kind: TimestampKind}
	// TimestampNTZ is a time on the clock, in no time zone. A Timestamp is a moment.
	TimestampNTZ = &Type{Kind: TimestampNTZKind}
)

// MaxPrecision is the most digits that a decimal can have.
const MaxPrecision = 38

// DecimalOf returns decimal(precision, scale), with both cut to MaxPrecision.
func DecimalOf(precision, scale int) *Type {
	return &Type{Kind: DecimalKind, Precision: min(precision, MaxPrecision), Scale: min(scale, MaxPrecision)}
}

// ArrayOf returns array<element>.
func ArrayOf(element *Type, containsNull bool) *Type {
	return &Type{Kind: ArrayKind, Element: element, ContainsNull: containsNull}
}

// MapOf returns map<key, element>.
func MapOf(key, element *Type, containsNull bool) *Type {
	return &Type{Kind: MapKind, Key: key, Element: element, ContainsNull: containsNull}
}

// StructOf returns struct<fields>.
func StructOf(fields ...Field) *Type { return &Type{Kind: StructKind, Fields: fields} }

// IsIntegral reports whether t is tinyint, smallint, int or bigint.
func (t *Type) IsIntegral() bool { return t.Kind >= ByteKind && t.Kind <= LongKind }

// IsFloating reports whether t is float or double.
func (t *Type) IsFloating() bool { return t.Kind == FloatKind || t.Kind == DoubleKind }

// IsNumeric reports whether t is integral, floating or a decimal.
func (t *Type) IsNumeric() bool { return t.Kind >= ByteKind && t.Kind <= DoubleKind }

// IsTimestamp reports whether t is a timestamp, with a time zone or without.
func (t *Type) IsTimestamp() bool { return t == Timestamp || t == TimestampNTZ }

// IsTime reports whether t is a date or a timestamp.
func (t *Type) IsTime() bool { return t == Date || t.IsTimestamp() }

// IsInterval reports whether t is a span of time.
func (t *Type) IsInterval() bool { return t.Kind == DayTimeKind || t.Kind == YearMonthKind }

// IsNested reports whether t is an array, a map or a struct.
func (t *Type) IsNested() bool { return t.Kind >= ArrayKind && t.Kind <= StructKind }

// IsMutable reports whether a value of t has a fixed size, so that it can be changed where it lies.
func (t *Type) IsMutable() bool { return !t.IsNested() && t.Kind != StringKind && t.Kind != BinaryKind }

// Orderable reports whether values of t can be sorted: all but maps can.
func (t *Type) Orderable() bool {
	if t.Kind == ArrayKind {
		return t.Element.Orderable()
	}
	return t.Kind != MapKind && !slices.ContainsFunc(t.Fields, func(f Field) bool { return !f.Type.Orderable() })
}

// Same reports whether two types are equal, apart from where they allow nulls.
func (t *Type) Same(other *Type) bool {
	if t == other || t == nil || other == nil {
		return t == other
	}
	return t.Kind == other.Kind && t.Precision == other.Precision && t.Scale == other.Scale && t.Units == other.Units &&
		t.Key.Same(other.Key) && t.Element.Same(other.Element) &&
		slices.EqualFunc(t.Fields, other.Fields, func(a, b Field) bool {
			return strings.EqualFold(a.Name, b.Name) && a.Type.Same(b.Type)
		})
}

// SpelledAlike reports whether the fields that two types have in the same places agree in letter case too.
func SpelledAlike(a, b *Type) bool {
	return a == nil || b == nil || a.Kind != b.Kind || SpelledAlike(a.Key, b.Key) && SpelledAlike(a.Element, b.Element) &&
		slices.EqualFunc(a.Fields, b.Fields, func(a, b Field) bool { return a.Name == b.Name && SpelledAlike(a.Type, b.Type) })
}

// AsNullable returns t with nulls allowed at every depth, as files are read.
func (t *Type) AsNullable() *Type {
	if t == nil || !t.IsNested() {
		return t
	}
	loose := &Type{Kind: t.Kind, Key: t.Key.AsNullable(), Element: t.Element.AsNullable(), ContainsNull: true}
	for _, field := range t.Fields {
		loose.Fields = append(loose.Fields, Field{field.Name, field.Type.AsNullable(), true})
	}
	return loose
}

// DefaultSize is the width in bytes that size estimates assume.
func (t *Type) DefaultSize() int {
	switch t.Kind {
	case DecimalKind:
		if t.Precision > 18 {
			return 16
		}
	case ArrayKind:
		return t.Element.DefaultSize()
	case MapKind:
		return t.Key.DefaultSize() + t.Element.DefaultSize()
	case StructKind:
		return value.Sum(t.Fields, func(field Field) int { return field.Type.DefaultSize() })
	}
	return kinds[t.Kind].size
}

var kinds = [...]struct {
	sql, name string
	size      int
}{
	NullKind: {"void", "void", 1}, BooleanKind: {"boolean", "boolean", 1},
	ByteKind: {"tinyint", "byte", 1}, ShortKind: {"smallint", "short", 2},
	IntegerKind: {"int", "integer", 4}, LongKind: {"bigint", "long", 8},
	DecimalKind: {"", "", 8}, FloatKind: {"float", "float", 4}, DoubleKind: {"double", "double", 8},
	StringKind: {"string", "string", 20}, BinaryKind: {"binary", "binary", 100},
	DateKind: {"date", "date", 4}, TimestampKind: {"timestamp", "timestamp", 8}, TimestampNTZKind: {"timestamp_ntz", "timestamp_ntz", 8},
	DayTimeKind: {"", "", 8}, YearMonthKind: {"", "", 4},
	ArrayKind: {"", "array", 0}, MapKind: {"", "map", 0}, StructKind: {"", "struct", 0},
}

// String returns the type as SQL spells it: bigint, array<string>.
func (t *Type) String() string {
	switch t.Kind {
	case DecimalKind:
		return fmt.Sprintf("decimal(%d,%d)", t.Precision, t.Scale)
	case DayTimeKind, YearMonthKind:
		return "interval " + t.Units
	case ArrayKind:
		return "array<" + t.Element.String() + ">"
	case MapKind:
		return "map<" + t.Key.String() + "," + t.Element.String() + ">"
	case StructKind:
		fields := value.Mapped(t.Fields, func(field Field) string { return field.Name + ":" + field.Type.String() })
		return "struct<" + strings.Join(fields, ",") + ">"
	}
	return kinds[t.Kind].sql
}

// SQL returns the type as messages and generated column names spell it: BIGINT.
func (t *Type) SQL() string {
	switch t.Kind {
	case ArrayKind:
		return "ARRAY<" + t.Element.SQL() + ">"
	case MapKind:
		return "MAP<" + t.Key.SQL() + ", " + t.Element.SQL() + ">"
	case StructKind:
		fields := value.Mapped(t.Fields, func(field Field) string { return field.Name + ": " + field.Type.SQL() })
		return "STRUCT<" + strings.Join(fields, ", ") + ">"
	}
	return strings.ToUpper(t.String())
}

// Name returns the type as printSchema spells it: long, array.
func (t *Type) Name() string {
	if name := kinds[t.Kind].name; name != "" {
		return name
	}
	return t.String()
}

// FieldNames returns the names of fields.
func FieldNames(fields []Field) []string {
	return value.Mapped(fields, func(field Field) string { return field.Name })
}

// FieldIndex returns the position of the first field with a name, or failing that with the name in another letter case, or -1.
func FieldIndex(fields []Field, name string) int {
	if i := slices.IndexFunc(fields, func(f Field) bool { return f.Name == name }); i >= 0 {
		return i
	}
	return slices.IndexFunc(fields, func(f Field) bool { return strings.EqualFold(f.Name, name) })
}

// Leaves counts the plain values that a type is made of. Parquet stores each as a column of its own.
func (t *Type) Leaves() (n int) {
	switch t.Kind {
	case ArrayKind:
		return t.Element.Leaves()
	case MapKind:
		return t.Key.Leaves() + t.Element.Leaves()
	case StructKind:
		for _, field := range t.Fields {
			n += field.Type.Leaves()
		}
		return n
	}
	return 1
}
