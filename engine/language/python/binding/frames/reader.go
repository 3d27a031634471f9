package frames

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/rdds"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/formats"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var readerClass = python.NewClass("pyspark.sql.readwriter.DataFrameReader")

// fileSettings is what a reader and a writer both gather. Options are kept under keys in lower case.
type fileSettings struct {
	format  string
	options map[string]string
}

func (s *fileSettings) settings() *fileSettings { return s }

func (s *fileSettings) setOption(key string, v value.Value) {
	if s.options == nil {
		s.options = map[string]string{}
	}
	key = strings.ToLower(key)
	if v == nil {
		delete(s.options, key)
	} else {
		s.options[key] = optionText(v)
	}
}

// notOptions are the other parameters of readers and writers. Only a reader's mode is an option.
var notOptions = []string{"path", "paths", "name", "format", "schema", "partitionBy", "options"}

// takeArguments reads the call's format and options, some of which have parameters of their own.
func (s *fileSettings) takeArguments(c *call, format string) {
	if c.given("format") {
		format = c.text("format")
	}
	s.format = strings.ToLower(cmp.Or(format, s.format, conf.DefaultFormat.In(c.Conf)))
	for _, name := range c.python.Names() {
		if c.given(name) && !slices.Contains(notOptions, name) && (name != "mode" || c.python.Position("schema") >= 0) {
			s.setOption(name, c.arg(name))
		}
	}
	for _, option := range c.keywords("options") {
		if option.Value != nil {
			s.setOption(option.Name, option.Value)
		}
	}
}

// settingMethods are the methods that a reader and a writer share.
func settingMethods[T interface{ settings() *fileSettings }]() methods[T] {
	return methods[T]{
		"format": python.Chaining(func(self T, c *call) { self.settings().format = c.text("source") }),
		"option": python.Chaining(func(self T, c *call) { self.settings().setOption(c.text("key"), c.arg("value")) }),
		"options": python.Chaining(func(self T, c *call) {
			for _, option := range c.keywords("options") {
				self.settings().setOption(option.Name, option.Value)
			}
		}),
	}
}

// reader is spark.read.
type reader struct {
	fileSettings
	schema []types.Field
}

func (r *reader) Class() *python.Class { return readerClass }
func (r *reader) Repr() string         { return readerClass.ReprOfInstance() }
func (r *reader) TypeName() string     { return "DataFrameReader" }

func init() {
	bind(readerClass, operators.DataFrameReader, settingMethods[*reader](), methods[*reader]{
		"csv": reading("csv", "path"), "json": reading("json", "path"), "text": reading("text", "paths"),
		"parquet": reading("parquet", "paths"), "load": reading("", "path"),
		"table":  readTable,
		"schema": python.Chaining(func(r *reader, c *call) { r.schema = c.fields("schema") }),
	})
	readerClass.Lacks("orc", "xml", "jdbc")
}

// fileChoosers are the options that change what is read even from a Parquet table.
var fileChoosers = []string{"pathglobfilter", "recursivefilelookup", "modifiedbefore", "modifiedafter", "ignorecorruptfiles", "ignoremissingfiles"}

func readTable(r *reader, c *call) any {
	if r.schema != nil {
		panic(value.Errorf("AnalysisException", "A table cannot be read with a schema, since it has its own.").WithHint("Leave the schema out, and cast the columns afterwards."))
	}
	name := c.tableName("tableName")
	for _, key := range slices.Sorted(maps.Keys(r.options)) {
		if _, stored := c.ColumnsOf(name); stored.Format != "" && (stored.Format != "parquet" || slices.Contains(fileChoosers, key)) {
			panic(python.Unsupported("the option {{.name}} for reading a table", "name", key).WithHint("Give it when the table is made, or read the table's folder."))
		}
	}
	return c.Table(name)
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
		r.takeArguments(c, format)
		if c.given("schema") {
			r.schema = c.fields("schema")
		}
		at := session.NewLocation(r.format, r.options, nil)
		source := c.FileSource(at.Format, at.Options, r.schema)
		if lines := c.arg(pathParameter); rdds.IsRDD(lines) {
			return c.parsed(source, lines)
		}
		source.Paths = c.texts(pathParameter)
		if len(source.Paths) == 0 && at.Path != "" {
			source.Paths = []string{at.Path}
		}
		if len(source.Paths) == 0 {
			panic(value.Errorf("IllegalArgumentException", "%s needs the path of a file or a folder.", c.Operator))
		}
		return c.Read(source)
	}
}

// parsed reads CSV or JSON from an RDD of strings.
func (c *call) parsed(source formats.Source, lines value.Value) logical.Plan {
	c.Note("Shufflescope collects these lines and parses them on the driver, where Spark parses each partition in its task.")
	source.Lines, source.Inspect = value.Mapped(c.In.Items(c.In.CallMethod(lines, "collect")), value.Str), nil
	table := formats.Open(source)
	rows := value.TupleOf(slices.Collect(formats.Rows(table)))
	return &logical.LogicalRDD{Origin: c.Origin(), Columns: expr.NewAttributes(table.Schema()), RDD: parallelize(c.Context(), rows)}
}
