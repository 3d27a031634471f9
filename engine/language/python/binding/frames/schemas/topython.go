package schemas

import (
	"shufflescope/engine/jvm"
	"shufflescope/engine/language/python/stdlib"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Exporter returns the function that turns a type's values into Python's.
func Exporter(t *types.Type) func(any) value.Value {
	convert := exporter(t)
	return func(v any) value.Value {
		if v == nil || convert == nil {
			return v
		}
		return convert(v)
	}
}

// exporter returns nil for a type whose values are Python's already.
func exporter(t *types.Type) func(any) value.Value {
	switch t.Kind {
	case types.DecimalKind:
		return func(v any) value.Value { return stdlib.Decimal{Unscaled: v.(types.Decimal).Unscaled, Scale: t.Scale} }
	case types.DateKind:
		return func(v any) value.Value { return stdlib.Date{Time: v.(types.Days).Time()} }
	case types.TimestampKind, types.TimestampNTZKind:
		// PySpark gives a moment in the zone of the Python process, which is UTC, and not in the session's.
		return func(v any) value.Value { return stdlib.DateTime{Time: v.(types.Micros).Time()} }
	case types.DayTimeKind:
		return func(v any) value.Value { return stdlib.TimeDelta{Microseconds: v.(int64)} }
	case types.ArrayKind:
		element := Exporter(t.Element)
		return func(v any) value.Value { return value.NewList(value.Mapped(v.(types.Array), element)...) }
	case types.MapKind:
		key, element := Exporter(t.Key), Exporter(t.Element)
		return func(v any) value.Value { return exportMap(v.(*types.Map), key, element) }
	case types.StructKind:
		names := types.FieldNames(t.Fields)
		fields := value.Mapped(t.Fields, func(field types.Field) func(any) value.Value { return Exporter(field.Type) })
		return func(v any) value.Value {
			row := &Row{Names: names, Values: make(value.Tuple, len(names))}
			for i, field := range v.(types.Row) {
				row.Values[i] = fields[i](field)
			}
			return row
		}
	}
	return nil
}

// exportMap orders the keys as the Java HashMap does through which a map reaches Python. It is just large enough.
func exportMap(m *types.Map, key, element func(any) value.Value) value.Value {
	keys, unordered, result := value.Mapped(m.Keys, key), value.NewDict(), value.NewDict()
	for i, key := range keys {
		unordered.Set(key, element(m.Values[i]))
	}
	for _, key := range jvm.BucketOrder(keys, (len(keys)*4+2)/3) {
		item, _ := unordered.Get(key)
		result.Set(key, item)
	}
	return result
}
