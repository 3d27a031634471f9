package schemas

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/stdlib"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// maxNesting bounds the walk through a value, which may contain itself.
const maxNesting = 100

func deeper(depth int) int {
	if depth >= maxNesting {
		panic(value.OverLimit("a column's value is nested more than {{.maxNesting}} deep, which is the limit", "maxNesting", maxNesting))
	}
	return depth + 1
}

// Infer returns the struct that fits every record. names are for the fields of plain tuples.
// A field that is None in all of them has the null type.
func Infer(interpreter *python.Interpreter, records []value.Value, names []string, rules *expr.Semantics) *types.Type {
	in, schema := inference{interpreter, rules}, types.Null
	for _, record := range records {
		in.Poll()
		schema = merge(schema, inferStruct(in, record, names, 0), "")
	}
	return schema
}

type inference struct {
	*python.Interpreter
	rules *expr.Semantics
}

// Undetermined reports whether some part of a type was only ever None.
func Undetermined(t *types.Type) bool {
	return t != nil && (t == types.Null || Undetermined(t.Key) || Undetermined(t.Element) ||
		slices.ContainsFunc(t.Fields, func(f types.Field) bool { return Undetermined(f.Type) }))
}

// parts takes a record apart. A plain tuple or list has no names.
func parts(in *python.Interpreter, record value.Value) (names []string, values []value.Value, ok bool) {
	switch record := record.(type) {
	case value.Tuple:
		return nil, record, true
	case *value.List:
		return nil, record.Items, true
	case *Row:
		return record.Names, record.Values, true
	case value.TupleLike:
		if fields, ok := in.LookupAttr(record, "_fields"); ok {
			for name := range in.Iterate(fields) {
				names = append(names, value.Str(name))
			}
		}
		return names, record.Tuple(), true
	case *value.Dict:
		byName := map[string]value.Value{}
		for key, v := range record.All() {
			names, byName[value.Str(key)] = append(names, value.Str(key)), v
		}
		slices.Sort(names)
		return names, value.Mapped(names, func(name string) value.Value { return byName[name] }), true
	case *python.Instance:
		return parts(in, in.Attr(record, "__dict__"))
	}
	return nil, nil, false
}

func inferStruct(in inference, record value.Value, given []string, depth int) *types.Type {
	names, values, ok := parts(in.Interpreter, record)
	if !ok {
		problem := value.Errorf("PySparkTypeError", "[CANNOT_INFER_SCHEMA_FOR_TYPE] Can not infer schema for type: `%s`.", value.TypeName(record))
		if depth > 0 {
			panic(problem.WithHint("A column can hold numbers, text, dates, lists, dicts and tuples."))
		}
		panic(problem.WithHint("Each row must be a tuple, a dict or a Row. For one column, write (x,) with the comma."))
	}
	if names == nil {
		names = given
	}
	fields := make([]types.Field, len(values))
	for i, v := range values {
		if fields[i] = (types.Field{Type: inferType(in, v, deeper(depth)), Nullable: true}); i < len(names) {
			fields[i].Name = names[i]
		} else {
			fields[i].Name = fmt.Sprintf("_%d", i+1)
		}
	}
	return types.StructOf(fields...)
}

// ScalarType returns the type that Spark gives a value that is not nested, or nil.
func ScalarType(v value.Value) *types.Type {
	switch v.(type) {
	case nil:
		return types.Null
	case bool:
		return types.Boolean
	case int64, *big.Int:
		return types.Long
	case float64:
		return types.Double
	case string:
		return types.String
	case value.Bytes:
		return types.Binary
	case stdlib.Decimal:
		return anyDecimal
	case stdlib.Date:
		return types.Date
	case stdlib.DateTime:
		return types.Timestamp
	case stdlib.TimeDelta:
		return dayToSecond
	}
	return nil
}

var anyDecimal = types.DecimalOf(38, 18)

// TimestampType returns the type of a datetime. One without a zone is the session's own kind of timestamp.
func TimestampType(v stdlib.DateTime, rules *expr.Semantics) *types.Type {
	if v.Aware {
		return types.Timestamp
	}
	return rules.Timestamp
}

func inferType(in inference, v value.Value, depth int) *types.Type {
	if moment, ok := v.(stdlib.DateTime); ok {
		return TimestampType(moment, in.rules)
	}
	if t := ScalarType(v); t != nil {
		return t
	}
	key, element := types.Null, types.Null
	switch v := v.(type) {
	case *value.List:
		for _, item := range v.Items {
			element = merge(element, inferType(in, item, deeper(depth)), "a list")
		}
		return types.ArrayOf(element, true)
	case *value.Dict:
		for k, item := range v.All() {
			key = merge(key, inferType(in, k, deeper(depth)), "a dict's keys")
			element = merge(element, inferType(in, item, deeper(depth)), "a dict's values")
		}
		return types.MapOf(key, element, true)
	}
	return inferStruct(in, v, nil, depth)
}

// merge never widens a number: only None fits with anything, and text with any other plain value.
func merge(a, b *types.Type, where string) *types.Type {
	switch {
	case a == b || b == types.Null || a == types.String && !b.IsNested():
		return a
	case a == types.Null || b == types.String && !a.IsNested():
		return b
	case a.IsTimestamp() && b.IsTimestamp():
		return types.Timestamp
	case a.Kind != b.Kind:
		problem := value.Errorf("PySparkTypeError", "[CANNOT_MERGE_TYPE] Can not merge type `%s` and `%s`.", classes[a.Kind].Name, classes[b.Kind].Name)
		if problem.Hint = phrase.Say("The values in {{.where}} must all have one type.", "where", strings.TrimSpace(where)); a.IsNumeric() && b.IsNumeric() {
			problem.Hint = phrase.Sentences(problem.Hint, phrase.Say("Write 1.0 and not 1 among floats."))
		}
		panic(problem)
	case a.Kind == types.ArrayKind:
		return types.ArrayOf(merge(a.Element, b.Element, where), true)
	case a.Kind == types.MapKind:
		return types.MapOf(merge(a.Key, b.Key, where), merge(a.Element, b.Element, where), true)
	}
	fields := slices.Clone(a.Fields)
	for i, field := range b.Fields {
		if i >= len(fields) || fields[i].Name != field.Name {
			i = slices.IndexFunc(fields, func(f types.Field) bool { return f.Name == field.Name })
		}
		if i < 0 {
			fields = append(fields, field)
		} else if fields[i].Type != field.Type {
			fields[i].Type = merge(fields[i].Type, field.Type, "the column "+field.Name)
		}
	}
	return types.StructOf(fields...)
}
