package session

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/formats"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// FileSettings is what a reader and a writer both gather.
type FileSettings struct {
	Format string
	// Options are under keys in lower case.
	Options map[string]string
}

// SetOption gives an option a value.
func (s *FileSettings) SetOption(key, text string) {
	if s.Options == nil {
		s.Options = map[string]string{}
	}
	s.Options[strings.ToLower(key)] = text
}

// UnsetOption brings its default back.
func (s *FileSettings) UnsetOption(key string) { delete(s.Options, strings.ToLower(key)) }

func (c *Call) locate(s FileSettings, partitionBy []string) Location {
	return NewLocation(strings.ToLower(cmp.Or(s.Format, conf.DefaultFormat.In(c.Conf))), s.Options, partitionBy)
}

// Reader is spark.read.
type Reader struct {
	FileSettings
	Schema []types.Field
}

// Load reads some paths, or else that of the option path.
func (r *Reader) Load(c *Call, paths []string) logical.Plan {
	at := c.locate(r.FileSettings, nil)
	if len(paths) == 0 && at.Path != "" {
		paths = []string{at.Path}
	}
	if len(paths) == 0 {
		panic(value.Errorf("IllegalArgumentException", "%s needs the path of a file or a folder.", c.Operator))
	}
	return c.Read(c.FileSource(at.Format, at.Options, r.Schema, paths...))
}

// Parse reads CSV or JSON from lines that the program has made. Spread makes the RDD of their rows.
func (r *Reader) Parse(c *Call, lines []string, spread func(rows []value.Value) *rdd.RDD) logical.Plan {
	c.Note("Shufflescope collects these lines and parses them on the driver, where Spark parses each partition in its task.")
	at := c.locate(r.FileSettings, nil)
	source := c.FileSource(at.Format, at.Options, r.Schema)
	source.Lines, source.Inspect = lines, nil
	table := formats.Open(source)
	return &logical.LogicalRDD{Origin: c.Origin(), Columns: expr.NewAttributes(table.Schema()), RDD: spread(value.TupleOf(slices.Collect(formats.Rows(table))))}
}

// fileChoosers are the options that change what is read even from a Parquet table.
var fileChoosers = []string{"pathglobfilter", "recursivefilelookup", "modifiedbefore", "modifiedafter", "ignorecorruptfiles", "ignoremissingfiles"}

// Table reads a table or a view.
func (r *Reader) Table(c *Call, name *ast.Name) logical.Plan {
	if r.Schema != nil {
		panic(value.Errorf("AnalysisException", "A table cannot be read with a schema, since it has its own.").WithHint("Leave the schema out, and cast the columns afterwards."))
	}
	for _, key := range slices.Sorted(maps.Keys(r.Options)) {
		if _, stored := c.ColumnsOf(name); stored.Format != "" && (stored.Format != "parquet" || slices.Contains(fileChoosers, key)) {
			panic(value.Unsupported("Shufflescope does not support the option {{.name}} for reading a table", "name", key).WithHint("Give it when the table is made, or read the table's folder."))
		}
	}
	return c.Table(name)
}

// Writer is df.write.
type Writer struct {
	FileSettings
	Plan logical.Plan
	// Mode is from [SaveMode].
	Mode                          string
	PartitionBy, BucketBy, SortBy []string
	Buckets                       int64
}

// Writer returns one that refuses to write where something is already.
func (f *Frame) Writer() Writer { return Writer{Plan: f.Plan, Mode: "error"} }

func (w *Writer) location(c *Call) Location {
	return c.locate(w.FileSettings, types.FieldNames(expr.Schema(c.Resolved(w.Plan, append([]string{}, w.PartitionBy...)))))
}

// Save writes to the folder that the option path names.
func (w *Writer) Save(c *Call) {
	w.refuseBuckets(c)
	switch to := w.location(c); {
	case to.Format == "noop":
		c.Discard(w.Plan, w.Mode)
	case to.Path == "":
		panic(value.Errorf("IllegalArgumentException", "%s needs the path of a folder to write.", c.Operator))
	default:
		c.Write(w.Plan, to, w.Mode)
	}
}

// SaveAsTable writes a table of the catalog.
func (w *Writer) SaveAsTable(c *Call, name *ast.Name) {
	to := w.location(c)
	to.Buckets = c.NewBuckets(w.Buckets, w.BucketBy, w.SortBy)
	c.SaveAsTable(name, w.Plan, to, w.Mode)
}

// InsertInto adds the rows to a table, matching columns by position.
func (w *Writer) InsertInto(c *Call, name *ast.Name, overwrite bool) {
	w.refuseBuckets(c)
	if w.PartitionBy != nil {
		panic(value.Errorf("AnalysisException", "insertInto cannot follow partitionBy: the table has its own partition columns.").WithHint("Leave partitionBy out."))
	}
	c.insert(c.stored(name), w.Plan, overwrite)
}

func (w *Writer) refuseBuckets(c *Call) {
	if c.NewBuckets(w.Buckets, w.BucketBy, w.SortBy).Count > 0 {
		panic(value.Errorf("AnalysisException", "'%s' does not support bucketBy: only the catalog can remember buckets.", c.Operator).
			WithHint("Write the table with saveAsTable. insertInto then uses its buckets by itself."))
	}
}
