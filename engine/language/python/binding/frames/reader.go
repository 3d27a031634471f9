package frames

import (
	"cmp"
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/rdds"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var readerClass = python.NewClass("pyspark.sql.readwriter.DataFrameReader")

func setOption(s *session.FileSettings, key string, v value.Value) {
	if v == nil {
		s.UnsetOption(key)
	} else {
		s.SetOption(key, optionText(v))
	}
}

// notOptions are the other parameters of readers and writers. Only a reader's mode is an option.
var notOptions = []string{"path", "paths", "name", "format", "schema", "partitionBy", "options"}

// takeArguments reads the call's format and options, some of which have parameters of their own.
func takeArguments(s *session.FileSettings, c *call, format string) {
	if c.given("format") {
		format = c.text("format")
	}
	s.Format = cmp.Or(format, s.Format)
	for _, name := range c.python.Names() {
		if c.given(name) && !slices.Contains(notOptions, name) && (name != "mode" || c.python.Position("schema") >= 0) {
			setOption(s, name, c.arg(name))
		}
	}
	for _, option := range c.keywords("options") {
		if option.Value != nil {
			setOption(s, option.Name, option.Value)
		}
	}
}

// settingMethods are the methods that a reader and a writer share.
func settingMethods[T interface{ settings() *session.FileSettings }]() methods[T] {
	return methods[T]{
		"format": python.Chaining(func(self T, c *call) { self.settings().Format = c.text("source") }),
		"option": python.Chaining(func(self T, c *call) { setOption(self.settings(), c.text("key"), c.arg("value")) }),
		"options": python.Chaining(func(self T, c *call) {
			for _, option := range c.keywords("options") {
				setOption(self.settings(), option.Name, option.Value)
			}
		}),
	}
}

// reader is spark.read.
type reader struct{ session.Reader }

func (r *reader) settings() *session.FileSettings { return &r.FileSettings }
func (r *reader) Class() *python.Class            { return readerClass }
func (r *reader) Repr() string                    { return readerClass.ReprOfInstance() }
func (r *reader) TypeName() string                { return "DataFrameReader" }

func init() {
	bind(readerClass, operators.DataFrameReader, settingMethods[*reader](), methods[*reader]{
		"csv": reading("csv", "path"), "json": reading("json", "path"), "text": reading("text", "paths"),
		"parquet": reading("parquet", "paths"), "load": reading("", "path"),
		"table":  func(r *reader, c *call) any { return r.Table(c.Call, c.tableName("tableName")) },
		"schema": python.Chaining(func(r *reader, c *call) { r.Schema = c.fields("schema") }),
	})
	readerClass.Lacks("orc", "xml", "jdbc")
}

func (c *call) fields(parameter string) []types.Field {
	schema := c.Type(c.arg(parameter), parameter)
	if schema.Kind != types.StructKind {
		panic(wrongType("NOT_STR_OR_STRUCT", parameter, `a StructType, or text such as "name string, age int"`, c.arg(parameter)))
	}
	return schema.Fields
}

func reading(format, pathParameter string) func(*reader, *call) any {
	return func(r *reader, c *call) any {
		takeArguments(&r.FileSettings, c, format)
		if c.given("schema") {
			r.Schema = c.fields("schema")
		}
		if lines := c.arg(pathParameter); rdds.IsRDD(lines) {
			texts := value.Mapped(c.In.Items(c.In.CallMethod(lines, "collect")), value.Str)
			return r.Parse(c.Call, texts, func(rows []value.Value) *rdd.RDD { return parallelize(c.Context(), rows) })
		}
		return r.Load(c.Call, c.texts(pathParameter))
	}
}
