package datasets

import (
	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/value"
)

var (
	readerClass   = scala.NewClass(sqlPackage + "DataFrameReader")
	writerClass   = scala.NewClass(sqlPackage + "DataFrameWriter[T]")
	saveModeClass = scala.NewClass(sqlPackage+"SaveMode", scala.Serializable)
)

type reader struct{ session.Reader }

func (*reader) Class() *scala.Class               { return readerClass }
func (r *reader) settings() *session.FileSettings { return &r.FileSettings }

type writer struct {
	session.Writer
	of *dataset
}

func (*writer) Class() *scala.Class               { return writerClass }
func (w *writer) settings() *session.FileSettings { return &w.FileSettings }
func (w *writer) source() *dataset                { return w.of }

type saveMode string

func (saveMode) Class() *scala.Class { return saveModeClass }
func (m saveMode) String() string    { return string(m) }

// settingMethods are the methods that a reader and a writer share.
func settingMethods[T interface{ settings() *session.FileSettings }]() methods[T] {
	set := func(self T, c *call, key, v Value) {
		if v == nil {
			self.settings().UnsetOption(asText(key))
		} else {
			self.settings().SetOption(asText(key), c.in.ToString(v))
		}
	}
	return methods[T]{
		{"format(source: String): This", chaining(func(self T, c *call) { self.settings().Format = c.text(0) })},
		{"option(key: String, value: Any): This", chaining(func(self T, c *call) { set(self, c, c.arg(0), c.arg(1)) })},
		{"options(options: Map[String, String]): This", chaining(func(self T, c *call) {
			for _, pair := range c.pairs(c.arg(0)) {
				set(self, c, pair[0], pair[1])
			}
		})},
	}
}

// parse reads CSV or JSON from a Dataset or an RDD of strings.
func parse(r *reader, c *call) any {
	r.Format = c.Operator
	lines := value.Mapped(c.in.Items(c.in.CallMethod(c.arg(0), "collect")), asText)
	return r.Parse(c.Call, lines, func(rows []Value) *rdd.RDD {
		return c.Context().Parallelize(rdd.CollectionOf(rows), c.Context().Settings.DefaultParallelism)
	})
}

func init() {
	offer(readerClass, operators.DataFrameReader, append(settingMethods[*reader](), methods[*reader]{
		{"schema(schema: Any): This", chaining(func(r *reader, c *call) { r.Schema = c.schema(0) })},
		{"load(paths: String*): DataFrame", func(r *reader, c *call) any { return r.Load(c.Call, c.texts(0)) }},
		{"csv, json, parquet, text(paths: String*): DataFrame", func(r *reader, c *call) any {
			r.Format = c.Operator
			return r.Load(c.Call, c.texts(0))
		}},
		{"csv, json(lines: Dataset[String]): DataFrame", parse},
		{"json(lines: RDD[String]): DataFrame", parse},
		{"textFile(paths: String*): Dataset[String]", func(r *reader, c *call) any {
			r.Format, c.element = "text", scala.StringClass.Of()
			return c.Project(r.Load(c.Call, c.texts(0)), c.Exactly("value"))
		}},
		{"table(tableName: String): DataFrame", func(r *reader, c *call) any { return r.Table(c.Call, c.table(0)) }},
	}...))
	readerClass.Lacks("orc", "xml", "jdbc")

	for _, mode := range []string{"Append", "Overwrite", "ErrorIfExists", "Ignore"} {
		saveModeClass.Companion().Val(mode+": SaveMode", saveMode(mode))
	}
	offer(datasetClass, operators.DataFrame, methods[*dataset]{{"write: DataFrameWriter[T]", func(d *dataset, _ *call) any { return &writer{d.Writer(), d} }}})
	save := procedure(func(w *writer, c *call) {
		if c.Operator != "save" {
			w.Format = c.Operator
		}
		if c.has(0) {
			w.SetOption("path", c.text(0))
		}
		w.Save(c.Call)
	})
	offer(writerClass, operators.DataFrameWriter, append(settingMethods[*writer](), methods[*writer]{
		{"mode(saveMode: Any): This", chaining(func(w *writer, c *call) { w.Mode = session.SaveMode(c.in.ToString(c.arg(0))) })},
		{"partitionBy(colNames: String*): This", chaining(func(w *writer, c *call) { w.PartitionBy = c.texts(0) })},
		{"bucketBy(numBuckets: Int, colName: String, colNames: String*): This", chaining(func(w *writer, c *call) { w.Buckets, w.BucketBy = c.given.Long(0), c.texts(1) })},
		{"sortBy(colName: String, colNames: String*): This", chaining(func(w *writer, c *call) { w.SortBy = c.texts(0) })},
		{"csv, json, parquet, text(path: String): Unit", save},
		{"save(path: String = none): Unit", save},
		{"saveAsTable(tableName: String): Unit", procedure(func(w *writer, c *call) { w.SaveAsTable(c.Call, c.table(0)) })},
		{"insertInto(tableName: String): Unit", procedure(func(w *writer, c *call) { w.InsertInto(c.Call, c.table(0), w.Mode == "overwrite") })},
	}...))
	writerClass.Lacks("clusterBy", "orc", "xml", "jdbc")
}
