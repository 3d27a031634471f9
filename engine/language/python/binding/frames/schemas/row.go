package schemas

import (
	"slices"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// RowClass is pyspark.sql.Row.
var RowClass = newClass("Row", python.TupleClass)

// Row is a tuple with names. Without Names, as in Row("name", "age"), it makes other Rows when called.
type Row struct {
	Names  []string
	Values value.Tuple
}

func (r *Row) Class() *python.Class { return RowClass }
func (r *Row) TypeName() string     { return "Row" }
func (r *Row) Tuple() value.Tuple   { return r.Values }

func (r *Row) CopyWith(c *value.Copier) value.Value {
	return &Row{r.Names, c.Copy(r.Values).(value.Tuple)}
}

func (r *Row) Repr() string {
	parts := make([]string, len(r.Values))
	for i, v := range r.Values {
		if parts[i] = value.Repr(v); r.Names != nil {
			parts[i] = r.Names[i] + "=" + parts[i]
		}
	}
	if r.Names == nil {
		return "<Row(" + strings.Join(parts, ", ") + ")>"
	}
	return "Row(" + strings.Join(parts, ", ") + ")"
}

// field throws an exception of the given class and condition if there is none of that name.
func (r *Row) field(name, class, condition string) value.Value {
	if i := slices.Index(r.Names, name); i >= 0 && i < len(r.Values) {
		return r.Values[i]
	}
	problem := value.Errorf(class, "%sThe Row has no field `%s`.", condition, name)
	if problem.Hint = phrase.DidYouMean(name, r.Names); problem.Hint == "" && r.Names != nil {
		problem.Hint = phrase.Say("Its fields are {{.names}}.", "names", strings.Join(r.Names, ", "))
	}
	panic(problem)
}

func init() {
	RowClass.Constructor("*args, **kwargs", func(c python.Call) value.Value {
		row := &Row{Values: c.Rest(0)}
		for _, keyword := range c.Keywords(1) {
			row.Names, row.Values = append(row.Names, keyword.Name), append(row.Values, keyword.Value)
		}
		if row.Names != nil && len(row.Names) < len(row.Values) {
			panic(value.Errorf("PySparkValueError", "[CANNOT_SET_TOGETHER] A Row's values must all have names, or none."))
		}
		return row
	})
	python.MethodOf(RowClass, "__call__", "*args", func(r *Row, c python.Call) value.Value {
		if len(c.Rest(0)) > len(r.Values) {
			panic(value.Errorf("PySparkValueError", "[TOO_MANY_VALUES] Expected %d values for `fields`, got %d.", len(r.Values), len(c.Rest(0))))
		}
		return &Row{Names: value.Mapped(r.Values, value.Str), Values: c.Rest(0)}
	})
	python.MethodOf(RowClass, "__getattr__", "item", func(r *Row, c python.Call) value.Value {
		if c.Str(0) == "__fields__" && r.Names != nil {
			return value.ListOf(r.Names)
		}
		return r.field(c.Str(0), "PySparkAttributeError", "[ATTRIBUTE_NOT_SUPPORTED] ")
	})
	RowClass.Method("__getitem__", "item", func(c python.Call) value.Value {
		if name, ok := c.Args[0].(string); ok {
			return c.Self.(*Row).field(name, "PySparkValueError", "")
		}
		return c.In.Index(c.Self.(*Row).Values, c.Args[0])
	})
	python.MethodOf(RowClass, "__contains__", "item", func(r *Row, c python.Call) value.Value {
		if r.Names != nil {
			return c.In.Contains(value.TupleOf(r.Names), c.Args[0])
		}
		return c.In.Contains(r.Values, c.Args[0])
	})
	RowClass.Method("asDict", "recursive=False", func(c python.Call) value.Value { return c.Self.(*Row).asDict(c.Bool(0), 0) })
}

func (r *Row) asDict(recursive bool, depth int) value.Value {
	if r.Names == nil {
		panic(value.Errorf("PySparkTypeError", "[CANNOT_CONVERT_TYPE] A Row without names cannot become a dict."))
	}
	result := value.NewDict()
	for i, v := range r.Values {
		if recursive {
			v = withoutRows(v, deeper(depth))
		}
		result.Set(r.Names[i], v)
	}
	return result
}

func withoutRows(v value.Value, depth int) value.Value {
	switch v := v.(type) {
	case *Row:
		return v.asDict(true, depth)
	case *value.List:
		return value.NewList(value.Mapped(v.Items, func(item value.Value) value.Value { return withoutRows(item, deeper(depth)) })...)
	case *value.Dict:
		result := value.NewDict()
		for key, item := range v.All() {
			result.Set(key, withoutRows(item, deeper(depth)))
		}
		return result
	}
	return v
}
