package frames

import (
	"shufflescope/engine/language/python"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/value"
)

var writerClass = python.NewClass("pyspark.sql.readwriter.DataFrameWriter")

// writer is df.write.
type writer struct {
	session.Writer
	frame *frame
}

func (w *writer) settings() *session.FileSettings { return &w.FileSettings }
func (w *writer) Class() *python.Class            { return writerClass }
func (w *writer) Repr() string                    { return writerClass.ReprOfInstance() }
func (w *writer) TypeName() string                { return "DataFrameWriter" }
func (w *writer) source() *frame                  { return w.frame }

func init() {
	bind(writerClass, operators.DataFrameWriter, settingMethods[*writer](), methods[*writer]{
		"csv": saving("csv"), "json": saving("json"), "text": saving("text"), "parquet": saving("parquet"), "save": saving(""),
		"saveAsTable": saveAsTable,
		"insertInto": python.Procedure(func(w *writer, c *call) {
			w.InsertInto(c.Call, c.tableName("tableName"), c.flag("overwrite") || !c.given("overwrite") && w.Mode == "overwrite")
		}),
		"mode":        python.Chaining(func(w *writer, c *call) { w.takeMode(c, "saveMode") }),
		"partitionBy": python.Chaining(func(w *writer, c *call) { w.PartitionBy = c.texts("cols") }),
		"bucketBy":    python.Chaining(func(w *writer, c *call) { w.Buckets, w.BucketBy = c.whole("numBuckets"), bucketColumns(c) }),
		"sortBy":      python.Chaining(func(w *writer, c *call) { w.SortBy = bucketColumns(c) }),
	})
	writerClass.Lacks("clusterBy", "orc", "xml", "jdbc")
}

func (w *writer) takeMode(c *call, parameter string) {
	if c.given(parameter) {
		w.Mode = session.SaveMode(c.text(parameter))
	}
}

// finish gathers the last arguments.
func (w *writer) finish(c *call, format string) {
	takeArguments(&w.FileSettings, c, format)
	w.takeMode(c, "mode")
	if c.given("partitionBy") {
		w.PartitionBy = c.texts("partitionBy")
	}
	if c.given("path") {
		w.SetOption("path", c.text("path"))
	}
}

func saving(format string) func(*writer, *call) any {
	return python.Procedure(func(w *writer, c *call) {
		w.finish(c, format)
		w.Save(c.Call)
	})
}

func saveAsTable(w *writer, c *call) any {
	w.finish(c, "")
	w.SaveAsTable(c.Call, c.tableName("name"))
	return nil
}

func bucketColumns(c *call) []string {
	columns := append(c.texts("col"), c.texts("cols")...)
	if len(columns) == 0 {
		panic(value.Errorf("IndexError", "%s needs at least one column.", c.Operator))
	}
	return columns
}
