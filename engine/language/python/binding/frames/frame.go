// Package frames is the DataFrame API as a Python program sees it. Each method takes its
// parameters from package operators, reads its arguments, and hands them to package session.
//
//	frame.go, call.go the DataFrame object, and one call of the API
//	session.go, builder.go, settings.go SparkSession, how it is made, and spark.conf
//	create.go createDataFrame and range
//	select.go, arrange.go, combine.go, grouped.go the transformations
//	nulls.go, statistics.go those that are built from the others
//	actions.go getting the rows; describe.go has what runs nothing
//	reader.go, writer.go spark.read and df.write
//	catalog.go, sql.go views and spark.catalog, and spark.sql
//	modules.go, errors.go the modules that hold them, and Spark's exceptions
//	column*.go Column, Window, UDFs and pyspark.sql.functions, which only build trees of package ast
//	schemas Row and pyspark.sql.types
package frames

import (
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/phrase"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var frameClass = python.NewClass("pyspark.sql.classic.dataframe.DataFrame")

// frame is a program's DataFrame.
type frame struct {
	*session.Frame
	driver *driver.Driver
	// records is made on first use, and kept, as Spark keeps it.
	records value.Value
	level   value.Value
}

// Wrap returns a DataFrame that another language has made.
func Wrap(d *driver.Driver, f *session.Frame) value.Value { return &frame{Frame: f, driver: d} }

func (f *frame) Class() *python.Class               { return frameClass }
func (f *frame) TypeName() string                   { return "DataFrame" }
func (f *frame) CopyWith(*value.Copier) value.Value { panic(driver.NotInTasks("a DataFrame")) }
func (f *frame) source() *frame                     { return f }

// Repr runs the query if the program has asked for that.
func (f *frame) Repr() string {
	d := f.driver
	if !conf.EagerEval.In(d.Conf) {
		return f.outline()
	}
	c := newCall(python.Call{In: d.In, Self: f}, "show")
	return c.traced(true, func() any {
		return c.Show(f.Plan, conf.EagerEvalRows.In(d.Conf), conf.EagerEvalTruncate.In(d.Conf), false)
	}).(string)
}

// Preview implements value.Previewer, so that describing a DataFrame in the trace runs nothing.
func (f *frame) Preview() value.Value { return outlined{f} }

type outlined struct{ frame *frame }

func (o outlined) Repr() string     { return o.frame.outline() }
func (o outlined) TypeName() string { return o.frame.TypeName() }

func (f *frame) outline() string {
	return "DataFrame[" + strings.Join(value.Mapped(f.Plan.Output(), session.WithType), ", ") + "]"
}

func init() {
	bind(frameClass, operators.DataFrame, selecting, arranging, combining, grouping, handlingNulls, summarizing, acting, describing, storing)
	frameClass.Method("__getattr__", "name", func(c python.Call) value.Value {
		f, name := c.Self.(*frame), c.Str(0)
		if !slices.Contains(types.FieldNames(f.Fields()), name) {
			panic(f.noAttribute(name))
		}
		return &Column{newColumnReader(c.In).ColumnOf(f.Plan, &ast.Name{Parts: []string{name}})}
	})
	frameClass.Method("__getitem__", "item", func(c python.Call) value.Value {
		f, r := c.Self.(*frame), newColumnReader(c.In)
		switch item := c.Args[0].(type) {
		case string:
			return &Column{r.ColumnsMatching(f.Plan, item, r.Semantics().QuotedRegexNames)}
		case *Column:
			return c.In.CallMethod(f, "filter", item)
		case *value.List, value.Tuple:
			return c.In.CallMethod(f, "select", item)
		case int64:
			return c.In.Index(f, c.In.Index(c.In.Attr(f, "columns"), item))
		}
		panic(value.Errorf("PySparkTypeError", "[NOT_COLUMN_OR_INT_OR_LIST_OR_STR_OR_TUPLE] A DataFrame cannot be indexed by a %s.", value.TypeName(c.Args[0])).
			WithHint("Rows have no positions. Use limit or filter."))
	})
	frameClass.Method("__iter__", "", func(c python.Call) value.Value {
		f, r := c.Self.(*frame), newColumnReader(c.In)
		return c.In.NewIterator(slices.Values(value.Mapped(f.Plan.Output(), func(column *expr.Attribute) value.Value {
			return r.Wrap(&ast.Bound{At: r.At, Column: column, From: f.Plan})
		})))
	})
}

var lackedByFrames = []string{
	"toArrow", "pandas_api", "mapInPandas", "mapInArrow", "plot", "writeStream", "writeTo", "mergeInto", "withWatermark",
	"dropDuplicatesWithinWatermark", "observe", "freqItems", "withMetadata", "asTable", "executionInfo", "metadataColumn",
	"semanticHash", "sameSemantics", "lateralJoin", "exists", "transpose", "repartitionById", "isLocal", "_jdf",
}

func (f *frame) noAttribute(name string) *value.Exception {
	if slices.Contains(lackedByFrames, name) {
		problem := value.Unsupported("Shufflescope does not support DataFrame.{{.name}}", "name", name)
		if name == "toPandas" {
			problem.Hint = phrase.Say("Use show() to look at the rows, or collect() to get them as a list.")
		}
		return problem
	}
	problem := value.Errorf("PySparkAttributeError", "[ATTRIBUTE_NOT_SUPPORTED] The DataFrame has no column or method `%s`.", name)
	names := types.FieldNames(f.Fields())
	if _, ofRDDs := operators.Find(operators.RDD, name); ofRDDs {
		return problem.WithHint("That is a method of RDDs. Write .rdd.{{.name}} to use it on the Rows.", "name", name)
	}
	if problem.Hint = phrase.DidYouMean(name, append(names, operators.Names(operators.DataFrame)...)); problem.Hint == "" {
		problem.Hint = phrase.Say("Its columns are {{.names}}.", "names", strings.Join(names, ", "))
	}
	return problem
}
