package schemas

import (
	"fmt"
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
