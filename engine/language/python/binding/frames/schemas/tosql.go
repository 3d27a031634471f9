package schemas

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/stdlib"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Importer turns Python's values into SQL's.
type Importer struct {
	In *python.Interpreter
	// Verify makes a value that does not fit its type an error. Otherwise it becomes NULL, and Dropped hears of it.
	Verify  bool
	Dropped func(v value.Value, t *types.Type)
}

// Import returns v as a value of a field.
func (im Importer) Import(v value.Value, field types.Field) any {
	if v == nil {
		if im.Verify && !field.Nullable {
			panic(value.Errorf("PySparkValueError", "[FIELD_NOT_NULLABLE_WITH_NAME] field %s: This field is not nullable, but got None.", field.Name))
		}
		return nil
	}
	var converted any
	switch t := field.Type; t.Kind {
	case types.StructKind:
		converted = im.row(v, t)
	case types.ArrayKind:
		converted = im.array(v, field)
	case types.MapKind:
		converted = im.dict(v, field)
	default:
		if n, ok := value.AsBig(v); ok && im.Verify && t.IsIntegral() && !(n.IsInt64() && t.Holds(n.Int64())) {
			panic(value.Errorf("PySparkValueError", "[VALUE_OUT_OF_BOUNDS] field %s: %s is too large for %s.", field.Name, n, repr(t)).
				WithHint("Give the column a wider type."))
		}
		converted = Scalar(v, t)
	}
	if converted == nil && im.Verify {
		panic(unacceptable(v, field))
	}
	if converted == nil {
		im.Dropped(v, field.Type)
	}
	return converted
}

func unacceptable(v value.Value, field types.Field) *value.Exception {
	problem := value.Errorf("PySparkTypeError", "[FIELD_DATA_TYPE_UNACCEPTABLE_WITH_NAME] field %s: %s can not accept object %s in type %s.",
		cmp.Or(field.Name, "of a row"), repr(field.Type), value.Repr(v), python.ClassOf(v).Repr())
	switch _, isInt := v.(int64); {
	case isInt && field.Type.IsFloating():
		return problem.WithHint("Spark does not convert here: write {{.name}}.0.", "name", v)
	case field.Type.Kind == types.StructKind:
		return problem.WithHint("Each row must be a tuple, a dict or a Row. For one column, write (x,) with the comma.")
	}
	return problem.WithHint("Spark does not convert here. Convert the value in Python, or read it as it is and cast the column.")
}

// Scalar returns v as a value of a type that is not nested, or nil if the JVM would not take it as one.
func Scalar(v value.Value, t *types.Type) any {
	own := ScalarType(v)
	switch {
	case v == nil:
		return nil
	case t == types.String:
		return javaText(v, 0)
	case own == nil:
		return nil
	}
	switch v := v.(type) {
	case int64:
		if t.IsIntegral() {
			spare := 64 - 8*t.DefaultSize()
			return v << spare >> spare
		}
	case float64:
		if t == types.Float {
			return float64(float32(v))
		}
	case stdlib.DateTime:
		if t == types.Date {
			return types.DaysOf(v.Time)
		}
		if t == types.TimestampNTZ {
			return types.MicrosOf(jvm.WallClock(v.Time))
		}
	}
	if own.Kind != t.Kind {
		return nil
	}
	switch v := v.(type) {
	case *big.Int:
		return nil
	case stdlib.Decimal:
		return cast.Fit(types.Decimal{Unscaled: v.Digits(), Scale: v.Scale}, t)
	case stdlib.Date:
		return types.DaysOf(v.Time)
	case stdlib.DateTime:
		return types.MicrosOf(v.Time)
	case stdlib.TimeDelta:
		return v.Microseconds
	}
	return v
}

// javaText is toString of what Python's value has become in the JVM.
func javaText(v value.Value, depth int) string {
	var items []string
	switch v := v.(type) {
	case nil:
		return "null"
	case bool, float64:
		return types.Text(v, ScalarType(v))
	case *value.List:
		for _, item := range v.Items {
			items = append(items, javaText(item, deeper(depth)))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case *value.Dict:
		for _, key := range unpickledOrder(v) {
			item, _ := v.Get(key)
			items = append(items, javaText(key, deeper(depth))+"="+javaText(item, deeper(depth)))
		}
		return "{" + strings.Join(items, ", ") + "}"
	}
	return value.Str(v)
}

func (im Importer) row(v value.Value, t *types.Type) any {
	names, values, ok := parts(im.In, v)
	if !ok {
		return nil
	}
	_, inOrder := value.AsTuple(v)
	if _, isList := v.(*value.List); !inOrder && !isList {
		byName := make([]value.Value, len(t.Fields))
		for i, field := range t.Fields {
			if found := slices.Index(names, field.Name); found >= 0 {
				byName[i] = values[found]
			}
		}
		values = byName
	}
	if len(values) != len(t.Fields) {
		panic(value.Errorf("PySparkValueError", "[FIELD_STRUCT_LENGTH_MISMATCH] Length of object (%d) does not match with length of fields (%d).", len(values), len(t.Fields)).
			WithHint("The row is {{.row}}, and the columns are {{.columns}}.", "row", fmt.Sprintf("%.200s", value.Repr(v)), "columns", strings.Join(types.FieldNames(t.Fields), ", ")))
	}
	row := make(types.Row, len(values))
	for i, field := range t.Fields {
		row[i] = im.Import(values[i], field)
	}
	return row
}

func (im Importer) array(v value.Value, field types.Field) any {
	items, ok := value.AsTuple(v)
	if list, isList := v.(*value.List); isList {
		items = list.Items
	} else if !ok {
		return nil
	}
	element := types.Field{Name: field.Name, Type: field.Type.Element, Nullable: field.Type.ContainsNull}
	return types.Array(value.Mapped(items, func(item value.Value) any { return im.Import(item, element) }))
}

func (im Importer) dict(v value.Value, field types.Field) any {
	dict, ok := v.(*value.Dict)
	if !ok {
		return nil
	}
	t, result := field.Type, &types.Map{}
	for _, key := range unpickledOrder(dict) {
		item, _ := dict.Get(key)
		converted := im.Import(key, types.Field{Name: field.Name, Type: t.Key})
		if converted == nil {
			panic(value.Errorf("SparkRuntimeException", "[NULL_MAP_KEY] Cannot use null as map key."))
		}
		result.Keys = append(result.Keys, converted)
		result.Values = append(result.Values, im.Import(item, types.Field{Name: field.Name, Type: t.Element, Nullable: t.ContainsNull}))
	}
	return result
}

// unpickledOrder is the order of a dict's keys once it is a Java HashMap. The unpickler
// fills one map from the last key to the first, and copies it into another that is just large enough.
func unpickledOrder(dict *value.Dict) []value.Value {
	keys := dict.Keys()
	slices.Reverse(keys)
	return jvm.BucketOrder(jvm.HashMapOrder(keys), len(keys)*4/3+1)
}
