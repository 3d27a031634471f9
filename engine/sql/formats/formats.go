// Package formats reads and writes data files as Spark does. Where Spark's
// reading is probably not what was meant, it warns, and names the option that mends it.
//
//	formats.go     [Open]: from paths to a table
//	options.go     a reader's or a writer's options, none of which passes unnoticed
//	documents.go   a file as text: lines and splits
//	charsets.go    the encodings that it may be in
//	partitions.go  columns that are kept in the names of folders
//	records.go     what CSV and JSON share: modes and bad records
//	calendar.go    and how they spell dates and timestamps
//	csv_*.go       fields, schemas, rows, warnings and output of CSV
//	json_*.go      the same for JSON, and its parser
//	values.go      CSV and JSON in a column, for from_json and its kin
//	text.go        a row for each line
//	parquet.go     the options and the schema of Parquet files
//	upgrade.go     Parquet from the files that stood in for it
//	madeup.go      invented rows, for a file that is missing
//	write.go       [Writer]: from rows to a folder of part files
package formats

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"shufflescope/engine/conf"
	"shufflescope/engine/files"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// Source is what a DataFrameReader has been told.
type Source struct {
	Conf   *conf.Conf
	Files  *files.System
	Format string
	Paths  []string
	// Lines stands in for the files when there are no Paths: it is the records of an RDD.
	Lines   []string
	Options map[string]string
	// Schema is nil if it is to be found from the data.
	Schema []types.Field
	Warn   func(text phrase.Phrase, args ...any)
	// Reading, if set, is told when a task starts on a file, and "" when it is done with it.
	Reading func(name string)
	// Inspect, if set, runs a job in which Spark looks for the schema: over all the lines, or the first.
	Inspect func(lines *logical.Table, whole bool)
	// InspectFooters, if set, runs the job in which Spark reads the schemas of these Parquet files.
	InspectFooters func(names []string)
}

// reader is a format with its options.
type reader interface {
	// columns finds the schema, unless it is given, and warns of what looks misread.
	columns(in *input) []types.Field
	// rows yields what the bytes [from, to) own. Columns that are not wanted may be left NULL.
	rows(d *document, wanted []bool, from, to int64) iter.Seq[types.Row]
}

// input is a Source with its files found.
type input struct {
	Source
	documents []*document
}

type format struct {
	extension  string
	newReader  func(*options) (reader, layout)
	newEncoder func(*options, []types.Field) encoder
}

var known = map[string]format{
	"csv":     {".csv", newCSVReader, newCSVEncoder},
	"json":    {".json", newJSONReader, newJSONEncoder},
	"text":    {".txt", newTextReader, newTextEncoder},
	"parquet": {"", newParquetReader, newParquetEncoder},
}

func formatNamed(name string) (string, format) {
	name = strings.ToLower(name[strings.LastIndex(name, ".")+1:])
	if f, ok := known[name]; ok {
		return name, f
	}
	const others phrase.Phrase = "Use csv, json, text or parquet."
	if slices.Contains(strings.Fields("orc avro xml jdbc delta iceberg kafka binaryfile image libsvm hive excel"), name) {
		panic(value.Unsupported("Shufflescope does not support the format {{.name}}", "name", name).WithHint(others))
	}
	panic(value.Errorf("SparkClassNotFoundException", "[DATA_SOURCE_NOT_FOUND] There is no format `%s`.", name).
		WithWordedHint(phrase.Sentences(phrase.DidYouMean(name, []string{"csv", "json", "text", "parquet"}), others.String())))
}

// Open returns the table that a source's files make. It panics with a *value.Exception.
func Open(source Source) *logical.Table {
	name, format := formatNamed(source.Format)
	o := newOptions(source.Options, source.Conf, phrase.Say("reading {{.format}}", "format", name), source.Warn)
	read, layout := format.newReader(o)
	if path := o.text("path", ""); path != "" && len(source.Paths) == 0 {
		source.Paths = []string{path}
	}
	found, zone := findFiles(source, o), o.zone()
	o.finish()

	in := &input{Source: source}
	table := &logical.Table{Format: name, Path: strings.Join(source.Paths, ", "), PartitionColumns: partitionColumns(found, source, o.rules, zone)}
	in.documents = value.Mapped(found, func(file *dataFile) *document { return layout.open(in, file) })
	if len(source.Paths) == 0 {
		in.documents = []*document{documentOf(source.Lines)}
	}
	if source.Schema != nil {
		in.Schema = dataColumns(types.StructOf(source.Schema...).AsNullable().Fields, table.PartitionColumns, o.rules)
	} else if len(in.documents) == 0 && name != "text" {
		panic(ast.Invalid("UNABLE_TO_INFER_SCHEMA", "%s holds no data files to take a schema from.", table.Path).WithHint("Check the path, or give a schema."))
	}
	table.DataColumns = read.columns(in)
	checkNames(table.Schema(), o.rules)
	table.Files = in.files(read)
	return table
}

func (in *input) files(read reader) (list []*logical.File) {
	for _, d := range in.documents {
		file := &logical.File{
			Path: d.name, Size: d.size, Partition: d.partition, Splittable: d.splittable,
			Read: func(wanted []bool, from, to int64) iter.Seq[types.Row] {
				return func(yield func(types.Row) bool) {
					if in.Reading != nil {
						in.Reading(d.name)
						defer in.Reading("")
					}
					read.rows(d, wanted, from, to)(yield)
				}
			},
		}
		if grouped, ok := read.(*parquetReader); ok {
			file.RowGroups = func() []logical.RowGroup { return grouped.rowGroups(d) }
		}
		list = append(list, file)
	}
	return list
}

func (in *input) inspect(whole bool) {
	if in.Inspect != nil && len(in.Paths) > 0 {
		lines := &input{}
		for _, d := range in.documents {
			unpartitioned := *d
			unpartitioned.partition = nil
			lines.documents = append(lines.documents, &unpartitioned)
		}
		in.Inspect(&logical.Table{Format: "text", Path: strings.Join(in.Paths, ", "), DataColumns: textColumns, Files: lines.files(textReader{})}, whole)
	}
}

// Rows yields the data columns of all a table's rows.
func Rows(table *logical.Table) iter.Seq[types.Row] {
	return func(yield func(types.Row) bool) {
		for _, file := range table.Files {
			for row := range file.Read(nil, 0, file.Size) {
				if !yield(row) {
					return
				}
			}
		}
	}
}

// findFiles goes down into the folders that name a partition, and into others only if it is told to.
func findFiles(source Source, o *options) (found []*dataFile) {
	everywhere, filter, base := o.flag("recursiveFileLookup", false), o.text("pathGlobFilter", "*"), o.text("basePath", "")
	o.lacks("modifiedBefore", "modifiedAfter", "ignoreCorruptFiles", "ignoreMissingFiles")
	for _, pattern := range source.Paths {
		roots := source.Files.Glob(pattern)
		if len(roots) == 0 || pattern == "" {
			panic(fileError(&files.NotFoundError{Name: pattern, MadeUp: func() *workspace.File { return makeUp(source) }}))
		}
		for _, root := range roots {
			tree, err := source.Files.Tree(root)
			if err != nil {
				panic(fileError(err))
			}
			if base != "" {
				root = files.Clean(base)
			}
			for _, file := range tree {
				folders, partitioned := partitionFolders(root, file.Name)
				if matches, _ := doublestar.Match(filter, file.Name[strings.LastIndex(file.Name, "/")+1:]); !matches {
					continue
				}
				if isMadeUp(file.Name) {
					source.Warn("The rows of {{.path}} are made up, so the results say nothing about the real data.", "path", pattern)
				}
				if everywhere {
					found = append(found, &dataFile{File: file})
				} else if partitioned {
					found = append(found, &dataFile{File: file, folders: folders})
				} else {
					source.Warn("Spark leaves out the folders inside {{.root}}, unless they are named column=value. To read them, set the option recursiveFileLookup to true.", "root", root)
				}
			}
		}
	}
	slices.SortStableFunc(found, func(a, b *dataFile) int { return strings.Compare(a.Name, b.Name) })
	return found
}

func fileError(err error) *value.Exception {
	if exception, ok := errors.AsType[*value.Exception](err); ok {
		return exception
	}
	exception := value.Errorf("SparkException", "[FAILED_READ_FILE.NO_HINT] %v.", err)
	if missing, ok := errors.AsType[*files.NotFoundError](err); ok {
		exception = ast.Invalid("PATH_NOT_FOUND", "Path does not exist: %s.", missing.Name).WithHint("Add a data file of that name, or correct the path.")
	}
	exception.Cause = err
	return exception
}

func checkNames(columns []types.Field, rules *expr.Semantics) {
	seen := map[string]bool{}
	for _, column := range columns {
		if seen[rules.Fold(column.Name)] {
			panic(ast.Invalid("COLUMN_ALREADY_EXISTS", "The column `%s` comes twice, if letter case is left aside.", column.Name).WithHint("Rename or drop one of the two."))
		}
		seen[rules.Fold(column.Name)] = true
	}
}

func checkTypes(format string, columns []types.Field, holds func(*types.Type) bool) {
	for _, column := range columns {
		if !holds(column.Type) {
			panic(ast.Invalid("UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE", "%s cannot hold the column `%s`, which is %s.", format, column.Name, column.Type.SQL()).
				WithHint("Make text of it with cast or to_json, or use another format."))
		}
	}
}
