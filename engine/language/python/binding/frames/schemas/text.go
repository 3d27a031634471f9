package schemas

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func repr(t *types.Type) string {
	arguments := ""
	switch t.Kind {
	case types.DecimalKind:
		arguments = fmt.Sprintf("%d,%d", t.Precision, t.Scale)
	case types.DayTimeKind, types.YearMonthKind:
		units := t.IntervalFields()
		first := slices.IndexFunc(types.IntervalUnits, func(unit types.IntervalUnit) bool { return unit.Kind == t.Kind })
		from := slices.Index(types.IntervalUnits, units[0]) - first
		arguments = fmt.Sprintf("%d, %d", from, from+len(units)-1)
	case types.ArrayKind:
		arguments = repr(t.Element) + ", " + value.Repr(t.ContainsNull)
	case types.MapKind:
		arguments = repr(t.Key) + ", " + repr(t.Element) + ", " + value.Repr(t.ContainsNull)
	case types.StructKind:
		arguments = "[" + joinFields(t.Fields, ", ", fieldRepr) + "]"
	}
	return classes[t.Kind].Name + "(" + arguments + ")"
}

func fieldRepr(f types.Field) string {
	return fmt.Sprintf("StructField('%s', %s, %s)", f.Name, repr(f.Type), value.Repr(f.Nullable))
}

func joinFields(fields []types.Field, separator string, text func(types.Field) string) string {
	return strings.Join(value.Mapped(fields, text), separator)
}

// Tree returns what printSchema prints. It goes down so many levels, or all if levels is not positive.
func Tree(fields []types.Field, levels int) string {
	var text strings.Builder
	var line func(depth int, name string, t *types.Type, remark string)
	line = func(depth int, name string, t *types.Type, remark string) {
		if levels > 0 && depth >= levels {
			return
		}
		fmt.Fprintf(&text, " |%s-- %s: %s%s\n", strings.Repeat("    |", depth), name, t.Name(), remark)
		switch t.Kind {
		case types.ArrayKind:
			line(depth+1, "element", t.Element, fmt.Sprintf(" (containsNull = %t)", t.ContainsNull))
		case types.MapKind:
			line(depth+1, "key", t.Key, "")
			line(depth+1, "value", t.Element, fmt.Sprintf(" (valueContainsNull = %t)", t.ContainsNull))
		}
		for _, field := range t.Fields {
			line(depth+1, field.Name, field.Type, fmt.Sprintf(" (nullable = %t)", field.Nullable))
		}
	}
	for _, field := range fields {
		line(0, field.Name, field.Type, fmt.Sprintf(" (nullable = %t)", field.Nullable))
	}
	return "root\n" + text.String()
}

// DDL returns text that parses as the type.
func DDL(t *types.Type) string { return ddl(t, "TIMESTAMP_LTZ") }

// ddl takes the word for a timestamp, since what TIMESTAMP means is a setting.
func ddl(t *types.Type, timestamp string) string {
	switch t.Kind {
	case types.TimestampKind:
		return timestamp
	case types.ArrayKind:
		return "ARRAY<" + ddl(t.Element, timestamp) + ">"
	case types.MapKind:
		return "MAP<" + ddl(t.Key, timestamp) + ", " + ddl(t.Element, timestamp) + ">"
	case types.StructKind:
		return "STRUCT<" + fieldsDDL(t.Fields, ": ", timestamp) + ">"
	}
	return t.SQL()
}

var plainName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

func fieldsDDL(fields []types.Field, beforeType, timestamp string) string {
	return joinFields(fields, ","+beforeType[1:], func(f types.Field) string {
		text := f.Name
		if !plainName.MatchString(text) {
			text = "`" + strings.ReplaceAll(text, "`", "``") + "`"
		}
		if text += beforeType + ddl(f.Type, timestamp); !f.Nullable {
			text += " NOT NULL"
		}
		return text
	})
}

func dict(keysAndValues ...value.Value) *value.Dict {
	d := value.NewDict()
	for pair := range slices.Chunk(keysAndValues, 2) {
		d.Set(pair[0], pair[1])
	}
	return d
}

func jsonValue(t *types.Type) value.Value {
	switch t.Kind {
	case types.ArrayKind:
		return dict("type", "array", "elementType", jsonValue(t.Element), "containsNull", t.ContainsNull)
	case types.MapKind:
		return dict("type", "map", "keyType", jsonValue(t.Key), "valueType", jsonValue(t.Element), "valueContainsNull", t.ContainsNull)
	case types.StructKind:
		return dict("type", "struct", "fields", value.NewList(value.Mapped(t.Fields, fieldJSON)...))
	}
	return t.Name()
}

func fieldJSON(f types.Field) value.Value {
	return dict("name", f.Name, "type", jsonValue(f.Type), "nullable", f.Nullable, "metadata", value.NewDict())
}

func toJSON(c python.Call) value.Value {
	return c.In.CallWith(c.In.Attr(c.In.Import("json"), "dumps"), []value.Value{c.In.CallMethod(c.Self, "jsonValue")},
		[]python.Keyword{{Name: "separators", Value: value.Tuple{",", ":"}}, {Name: "sort_keys", Value: true}})
}

func fromJSON(in *python.Interpreter, v value.Value, depth int) *types.Type {
	if name, ok := v.(string); ok {
		return TypeOf(name, "type")
	}
	part := func(of value.Value, key string) *types.Type { return fromJSON(in, in.Index(of, key), deeper(depth)) }
	allowsNull := func(of value.Value, key string) bool { return in.Truth(in.CallMethod(of, "get", key, true)) }
	switch in.CallMethod(v, "get", "type") {
	case "array":
		return types.ArrayOf(part(v, "elementType"), allowsNull(v, "containsNull"))
	case "map":
		return types.MapOf(part(v, "keyType"), part(v, "valueType"), allowsNull(v, "valueContainsNull"))
	}
	var fields []types.Field
	for field := range in.Iterate(in.Index(v, "fields")) {
		fields = append(fields, types.Field{Name: value.Str(in.Index(field, "name")), Type: part(field, "type"), Nullable: allowsNull(field, "nullable")})
	}
	return types.StructOf(fields...)
}
