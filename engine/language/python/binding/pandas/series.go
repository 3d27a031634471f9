package pandas

import (
	"cmp"
	"math"
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var seriesClass = python.NewClass("pandas.Series")

// dtype is pandas' name for the type of a Series.
type dtype string

const (
	boolean  dtype = "bool"
	float    dtype = "float64"
	single   dtype = "float32"
	text     dtype = "str"
	datetime dtype = "datetime64[ns]"
	object   dtype = "object"
)

var (
	intBits = map[dtype]int{"int8": 8, "int16": 16, "int32": 32, "int64": 64}
	dtypes  = map[types.Kind]dtype{
		types.ByteKind: "int8", types.ShortKind: "int16", types.IntegerKind: "int32", types.LongKind: "int64", types.FloatKind: single, types.DoubleKind: float,
		types.BooleanKind: boolean, types.StringKind: text, types.TimestampKind: datetime, types.TimestampNTZKind: datetime,
	}
)

func (d dtype) isFloat() bool  { return d == float || d == single }
func (d dtype) isNumber() bool { return d.isFloat() || intBits[d] > 0 || d == boolean }

// Series is one column. A missing number is NaN, and anything else that is missing is nil. Its items are numbered from first.
type Series struct {
	python.Header
	name    string
	dtype   dtype
	items   []value.Value
	first   int
	options *options
}

// NewSeries converts a column of Spark's. As in pandas, whole numbers with a NULL among them become floats.
func NewSeries(in *python.Interpreter, field types.Field, column []any) *Series {
	s := &Series{
		Header: python.Header{Type: seriesClass}, name: field.Name, dtype: cmp.Or(dtypes[field.Type.Kind], object),
		items: value.Mapped(column, schemas.Exporter(field.Type)), options: optionsOf(in),
	}
	switch hasNull := slices.ContainsFunc(column, func(v any) bool { return v == nil }); {
	case hasNull && s.dtype == boolean:
		s.dtype = object
	case hasNull && s.dtype.isNumber():
		s.items = value.Mapped(s.items, func(v value.Value) value.Value { return toFloat(v) })
		if !s.dtype.isFloat() {
			s.dtype = float
		}
	}
	return s
}

func toFloat(v value.Value) float64 {
	switch v := v.(type) {
	case float64:
		return v
	case int64:
		return float64(v)
	case bool:
		return float64(toInt(v))
	}
	return math.NaN()
}

func toInt(v value.Value) int64 {
	if v == true {
		return 1
	}
	n, _ := v.(int64)
	return n
}

// Column converts what a pandas_udf returned to its declared type, as Arrow does: NaN becomes NULL, and no fraction may be lost.
func Column(in *python.Interpreter, returned value.Value, field types.Field, rows int) []any {
	s, ok := returned.(*Series)
	if !ok {
		panic(value.Errorf("TypeError", "[UDF_RETURN_TYPE] Return type of the user-defined function should be pandas.Series, but is %s.", value.TypeName(returned)))
	}
	if len(s.items) != rows {
		panic(value.Errorf("RuntimeError", "[SCHEMA_MISMATCH_FOR_PANDAS_UDF] Result vector from pandas_udf was not the required length: expected %d, got %d.", rows, len(s.items)))
	}
	wanted, importer := cmp.Or(dtypes[field.Type.Kind], object), schemas.Importer{In: in}
	refuse := func() {
		panic(value.Errorf("ValueError", "Exception thrown when converting pandas.Series (%s) with name '%s' to Arrow Array (%s).", s.dtype, s.name, field.Type).
			WithHint("Declare a return type that holds every result."))
	}
	importer.Dropped = func(value.Value, *types.Type) { refuse() }
	return value.Mapped(s.items, func(v value.Value) any {
		switch number := toFloat(v); {
		case v == nil || s.dtype.isFloat() && math.IsNaN(number):
			return nil
		case !s.dtype.isNumber():
		case wanted.isFloat():
			v = number
		case intBits[wanted] > 0:
			if v = toInt(v); s.dtype.isFloat() {
				v = int64(number)
			}
			if float64(wrapped(v.(int64), wanted)) != number {
				refuse()
			}
		case wanted != s.dtype:
			refuse()
		}
		return importer.Import(v, field)
	})
}

func (s *Series) slice(from, to int) *Series {
	part := s.with(s.dtype, s.items[from:to])
	part.first += from
	return part
}

func (s *Series) with(d dtype, items []value.Value) *Series {
	other := *s
	other.dtype, other.items = d, items
	return &other
}

func init() {
	ends(seriesClass, (*Series).slice)
	plots(seriesClass)
	refuseTheRest(seriesClass, "__setitem__")
	for _, name := range []string{"tolist", "to_list"} {
		python.GetterOf(seriesClass, name, func(s *Series) value.Value { return value.NewList(slices.Clone(s.items)...) })
	}
	python.GetterOf(seriesClass, "__len__", func(s *Series) value.Value { return int64(len(s.items)) })
	python.PropertyOf(seriesClass, "size", func(s *Series) value.Value { return int64(len(s.items)) })
	python.PropertyOf(seriesClass, "name", func(s *Series) value.Value { return s.name })
	python.MethodOf(seriesClass, "__iter__", "", func(s *Series, c python.Call) value.Value { return c.In.NewIterator(slices.Values(s.items)) })
	python.MethodOf(seriesClass, "__getitem__", "key", func(s *Series, c python.Call) value.Value {
		label, ok := c.Args[0].(int64)
		if !ok {
			panic(unsupported("Series[" + value.TypeName(c.Args[0]) + "]"))
		}
		if label < int64(s.first) || label >= int64(s.first+len(s.items)) {
			panic(value.KeyError(label))
		}
		return s.items[int(label)-s.first]
	})
	seriesClass.Method("__contains__", "key", func(python.Call) value.Value { panic(unsupported("Series.__contains__")) })
	seriesClass.Method("__bool__", "", func(python.Call) value.Value {
		panic(value.ValueError("The truth value of a Series is ambiguous. Use a.empty, a.bool(), a.item(), a.any() or a.all().").
			WithHint("A pandas_udf is given a whole batch of values at once, so an if cannot ask about one of them."))
	})
	seriesClass.Method("__getattr__", "name", func(c python.Call) value.Value { panic(unsupported("Series." + c.Str(0))) })
}
