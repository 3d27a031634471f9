package pandas

import (
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/ipython"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var (
	tableClass = python.NewClass("pandas.DataFrame")
	namesClass = python.NewClass("pandas.Index")
)

// table is a pandas DataFrame. Its rows are numbered from first.
type table struct {
	python.Header
	columns     []*Series
	first, rows int
	options     *options
}

// NewTable returns what toPandas makes of some rows.
func NewTable(in *python.Interpreter, fields []types.Field, rows []types.Row) value.Value {
	t := &table{Header: python.Header{Type: tableClass}, rows: len(rows), options: optionsOf(in)}
	for i, field := range fields {
		t.columns = append(t.columns, NewSeries(in, field, value.Mapped(rows, func(row types.Row) any { return row[i] })))
	}
	return t
}

func (t *table) names() []string {
	return value.Mapped(t.columns, func(s *Series) string { return s.name })
}

func (t *table) column(name value.Value) *Series {
	i := slices.IndexFunc(t.columns, func(s *Series) bool { return name == s.name })
	if i < 0 {
		panic(value.KeyError(name))
	}
	return t.columns[i]
}

func (t *table) slice(from, to int) *table {
	part := *t
	part.columns = value.Mapped(t.columns, func(s *Series) *Series { return s.slice(from, to) })
	part.first, part.rows = t.first+from, to-from
	return &part
}

// ends gives a class head and tail. A negative count leaves that many out.
func ends[T any](class *python.Class, slice func(self T, from, to int) T) {
	count := func(c python.Call) (n, of int) {
		of = c.In.Len(c.Self)
		if n = int(min(c.Int(0), int64(of))); n < 0 {
			n = max(0, of+n)
		}
		return n, of
	}
	python.MethodOf(class, "head", "n=5", func(self T, c python.Call) value.Value {
		n, _ := count(c)
		return slice(self, 0, n)
	})
	python.MethodOf(class, "tail", "n=5", func(self T, c python.Call) value.Value {
		n, of := count(c)
		return slice(self, of-n, of)
	})
}

// plots gives a class the ways to draw it, which are skipped.
func plots(class *python.Class) {
	for _, name := range []string{"plot", "hist", "boxplot"} {
		class.Property(name, ipython.SkipPlot)
	}
}

// names is a table's columns attribute.
type names struct {
	python.Header
	list *value.List
}

func (n names) Repr() string { return "Index(" + value.Repr(n.list) + ", dtype='str')" }

func (t *table) index() names {
	return names{python.Header{Type: namesClass}, value.NewList(value.Mapped(t.names(), func(name string) value.Value { return name })...)}
}

func init() {
	ends(tableClass, (*table).slice)
	plots(tableClass)
	refuseTheRest(tableClass, "__setitem__", "__setattr__", "__add__", "__sub__", "__mul__", "__truediv__", "__eq__")
	python.GetterOf(tableClass, "__len__", func(t *table) value.Value { return int64(t.rows) })
	python.PropertyOf(tableClass, "shape", func(t *table) value.Value { return value.Tuple{int64(t.rows), int64(len(t.columns))} })
	python.PropertyOf(tableClass, "empty", func(t *table) value.Value { return t.rows == 0 || len(t.columns) == 0 })
	python.PropertyOf(tableClass, "columns", func(t *table) value.Value { return t.index() })
	python.MethodOf(tableClass, "__iter__", "", func(t *table, c python.Call) value.Value { return c.In.Iterator(t.index().list) })
	python.MethodOf(tableClass, "__getattr__", "name", func(t *table, c python.Call) value.Value {
		if !slices.Contains(t.names(), c.Str(0)) {
			panic(unsupported("DataFrame." + c.Str(0)))
		}
		return t.column(c.Args[0])
	})
	python.MethodOf(tableClass, "__getitem__", "key", func(t *table, c python.Call) value.Value {
		switch key := c.Args[0].(type) {
		case string:
			return t.column(key)
		case *value.List:
			chosen := *t
			chosen.columns = value.Mapped(key.Items, t.column)
			return &chosen
		}
		panic(unsupported("DataFrame[" + value.TypeName(c.Args[0]) + "]"))
	})

	for _, name := range []string{"tolist", "to_list"} {
		python.GetterOf(namesClass, name, func(n names) value.Value { return value.NewList(slices.Clone(n.list.Items)...) })
	}
	python.GetterOf(namesClass, "__len__", func(n names) value.Value { return int64(len(n.list.Items)) })
	python.MethodOf(namesClass, "__iter__", "", func(n names, c python.Call) value.Value { return c.In.Iterator(n.list) })
	python.MethodOf(namesClass, "__getitem__", "key", func(n names, c python.Call) value.Value { return c.In.Index(n.list, python.ToInt(c.Args[0])) })
	namesClass.Method("__getattr__", "name", func(c python.Call) value.Value { panic(unsupported("Index." + c.Str(0))) })
}
