package frames

import (
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var writerClass = python.NewClass("pyspark.sql.readwriter.DataFrameWriter")

// writer is df.write.
type writer struct {
	fileSettings
	frame                         *frame
	mode                          string
	partitionBy, bucketBy, sortBy []string
	buckets                       int64
}

func (w *writer) Class() *python.Class { return writerClass }
func (w *writer) Repr() string         { return writerClass.ReprOfInstance() }
func (w *writer) TypeName() string     { return "DataFrameWriter" }
func (w *writer) source() *frame       { return w.frame }

func init() {
	bind(writerClass, operators.DataFrameWriter, settingMethods[*writer](), methods[*writer]{
		"csv": saving("csv"), "json": saving("json"), "text": saving("text"), "parquet": saving("parquet"), "save": saving(""),
		"saveAsTable": saveAsTable,
		"insertInto": python.Procedure(func(w *writer, c *call) {
			w.refuseBuckets(c)
			if w.partitionBy != nil {
				panic(value.Errorf("AnalysisException", "insertInto cannot follow partitionBy: the table has its own partition columns.").WithHint("Leave partitionBy out."))
			}
			c.InsertInto(c.tableName("tableName"), w.frame.Plan, c.flag("overwrite") || !c.given("overwrite") && w.mode == "overwrite")
		}),
		"mode":        python.Chaining(func(w *writer, c *call) { w.takeMode(c, "saveMode") }),
		"partitionBy": python.Chaining(func(w *writer, c *call) { w.partitionBy = c.texts("cols") }),
		"bucketBy":    python.Chaining(func(w *writer, c *call) { w.buckets, w.bucketBy = c.whole("numBuckets"), bucketColumns(c) }),
		"sortBy":      python.Chaining(func(w *writer, c *call) { w.sortBy = bucketColumns(c) }),
	})
	writerClass.Lacks("clusterBy", "orc", "xml", "jdbc")
}

func (w *writer) takeMode(c *call, parameter string) {
	if c.given(parameter) {
		w.mode = session.SaveMode(c.text(parameter))
	}
}

// location gathers the last arguments, and returns where and how to write.
func (w *writer) location(c *call, format string) session.Location {
	w.takeArguments(c, format)
	w.takeMode(c, "mode")
	if c.given("partitionBy") {
		w.partitionBy = c.texts("partitionBy")
	}
	if c.given("path") {
		w.setOption("path", c.text("path"))
	}
	partitionBy := types.FieldNames(expr.Schema(c.Resolved(w.frame.Plan, append([]string{}, w.partitionBy...))))
	return session.NewLocation(w.format, w.options, partitionBy)
}

func saving(format string) func(*writer, *call) any {
	return func(w *writer, c *call) any {
		w.refuseBuckets(c)
		to := w.location(c, format)
		if strings.EqualFold(to.Format, "noop") {
			c.Discard(w.frame.Plan, w.mode)
			return nil
		}
		if to.Path == "" {
			panic(value.Errorf("IllegalArgumentException", "%s needs the path of a folder to write.", c.Operator))
		}
		c.Write(w.frame.Plan, to, w.mode)
		return nil
	}
}

func saveAsTable(w *writer, c *call) any {
	name, to := c.tableName("name"), w.location(c, "")
	to.Buckets = c.NewBuckets(w.buckets, w.bucketBy, w.sortBy)
	c.SaveAsTable(name, w.frame.Plan, to, w.mode)
	return nil
}

func bucketColumns(c *call) []string {
	columns := append(c.texts("col"), c.texts("cols")...)
	if len(columns) == 0 {
		panic(value.Errorf("IndexError", "%s needs at least one column.", c.Operator))
	}
	return columns
}

func (w *writer) refuseBuckets(c *call) {
	if c.NewBuckets(w.buckets, w.bucketBy, w.sortBy).Count > 0 {
		panic(value.Errorf("AnalysisException", "'%s' does not support bucketBy: only the catalog can remember buckets.", c.Operator).
			WithHint("Write the table with saveAsTable. insertInto then uses its buckets by itself."))
	}
}
