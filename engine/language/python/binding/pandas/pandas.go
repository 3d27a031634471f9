// Package pandas is the little of pandas that stands beside Spark: the table that toPandas
// returns, and the Series that a pandas_udf computes with. All else is unsupported, by name.
//
//	pandas.go  the module, and its display options
//	table.go   DataFrame
//	series.go  Series, and its way to and from Spark's columns
//	arithmetic.go  the operators of a Series
//	print.go   how both print, as in Jupyter
package pandas

import (
	"math"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

const advice phrase.Phrase = "Do this in Spark, before toPandas(). Its table here can be printed and measured, and has columns and head."

// options are pandas' limits on what is printed.
type options struct{ rows, columns, cellWidth, width int }

func optionsOf(in *python.Interpreter) *options {
	return python.PerProcess(in, tableClass, func(int64) *options { return &options{rows: 60, columns: 20, cellWidth: 50, width: 80} })
}

func setOption(in *python.Interpreter, name string, v value.Value) {
	o := optionsOf(in)
	limit := map[string]*int{"max_rows": &o.rows, "max_columns": &o.columns, "max_colwidth": &o.cellWidth, "width": &o.width}[strings.TrimPrefix(name, "display.")]
	if limit == nil {
		in.Note(phrase.Say("The pandas option {{.name}} changes nothing here.", "name", name))
	} else if *limit = math.MaxInt32; v != nil && python.ToInt(v) > 0 {
		*limit = int(min(python.ToInt(v), math.MaxInt32))
	}
}

// optionGroup is pd.options, or a group within it.
type optionGroup struct{ python.Header }

var optionsClass = python.NewClass("pandas._config.config.DictWrapper")

func init() {
	optionsClass.Method("__getattr__", "name", func(c python.Call) value.Value { return c.Self })
	optionsClass.Method("__setattr__", "name, value", python.ReturningNone(func(c python.Call) { setOption(c.In, c.Str(0), c.Args[1]) }))
}

// Modules returns the module pandas.
func Modules() map[string]python.Loader {
	return map[string]python.Loader{
		"pandas": func(*python.Interpreter) *python.Module {
			module := python.NewModule("pandas")
			module.Advice = "Read and shape the data with Spark. Of pandas there is only the table that toPandas() returns, and arithmetic in a pandas_udf."
			module.Set("DataFrame", tableClass)
			module.Set("Series", seriesClass)
			module.Set("options", optionGroup{python.Header{Type: optionsClass}})
			module.Define("set_option", "pat, value", python.ReturningNone(func(c python.Call) { setOption(c.In, c.Str(0), c.Args[1]) }))
			return module
		},
	}
}

func unsupported(name string) *value.Exception {
	return python.Unsupported("pandas.{{.name}}", "name", name).WithHint(advice)
}

// refuseTheRest makes the class's constructor, and each of some methods, unsupported.
func refuseTheRest(class *python.Class, methods ...string) {
	class.Constructor("*args, **kwargs", func(python.Call) value.Value { panic(unsupported(class.Name + "(…)")) })
	for _, name := range methods {
		class.Method(name, "*args", func(python.Call) value.Value { panic(unsupported(class.Name + "." + name)) })
	}
}
