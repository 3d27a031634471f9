package formats

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"iter"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding"

	"shufflescope/engine/conf"
	"shufflescope/engine/files"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Target is what a DataFrameWriter has been told.
type Target struct {
	Conf               *conf.Conf
	Files              *files.System
	Format, Path, Mode string
	Options            map[string]string
	Columns            []types.Field
	PartitionBy        []string
	Buckets            logical.Buckets
	Warn               func(text phrase.Phrase, args ...any)
}

// encoder returns the bytes of a file with these rows.
type encoder func(rows []types.Row) []byte

// Writer gathers the files of a job's tasks, and stores them once all have succeeded.
type Writer struct {
	Target
	encode               encoder
	extension, jobID     string
	dataAt, partitionsAt []int
	rules                *expr.Semantics
	zone                 *time.Location
	rowsPerFile          int
	onlyWrittenFolders   bool
	tasks                map[int][]files.File
}

// NewWriter returns nil if the mode is ignore and the path exists. It panics with a *value.Exception.
func NewWriter(target Target) *Writer {
	name, format := formatNamed(target.Format)
	o := newOptions(target.Options, target.Conf, phrase.Say("writing {{.format}}", "format", name), target.Warn)
	w := &Writer{Target: target, extension: format.extension, tasks: map[int][]files.File{}}
	w.Path, w.Mode = cmp.Or(w.Path, o.text("path", "")), strings.ToLower(w.Mode)
	if w.Path == "" {
		panic(value.Errorf("IllegalArgumentException", "There is no path to write to.").WithHint("Give one, as in save(\"out\")."))
	}
	w.rules, w.zone = o.rules, o.zone()
	checkNames(w.Columns, w.rules)
	w.encode = format.newEncoder(o, w.placeColumns())
	if name == "parquet" {
		_, w.extension = parquetCodec(o)
	} else {
		w.compress(o)
	}
	w.rowsPerFile = int(o.number("maxRecordsPerFile", float64(conf.MaxRecordsPerFile.In(w.Conf))))
	w.onlyWrittenFolders = o.choice("partitionOverwriteMode", conf.PartitionOverwriteMode.In(w.Conf), "static", "dynamic") == "dynamic" && len(w.PartitionBy) > 0
	o.finish()

	switch exists := w.Files.Exists(w.Path); w.Mode {
	case "append", "overwrite":
	case "ignore":
		if exists {
			return nil
		}
	case "", "error", "errorifexists", "default":
		if exists {
			panic(ast.Invalid("PATH_ALREADY_EXISTS", "Path %s already exists.", w.Path).WithHint(`To replace it, write with mode("overwrite").`))
		}
	default:
		panic(value.Errorf("IllegalArgumentException", "[INVALID_SAVE_MODE] There is no save mode %q.", w.Mode).WithHint("Use append, overwrite, ignore or errorifexists."))
	}
	// Spark draws the id at random. This one differs from that of any earlier write.
	id := sha256.New()
	for _, file := range w.Files.Written() {
		id.Write([]byte(file.Name))
	}
	for _, name := range w.Files.Glob(w.Path + strings.Repeat("/*", len(w.PartitionBy)+1)) {
		id.Write([]byte(name))
	}
	sum := id.Sum(nil)
	w.jobID = fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
	return w
}

// placeColumns returns the columns that go into the files.
func (w *Writer) placeColumns() (data []types.Field) {
	for _, name := range w.PartitionBy {
		i := w.rules.FieldIndex(w.Columns, name)
		if i < 0 {
			panic(ast.Invalid("PARTITION_COLUMN_NOT_FOUND_IN_SCHEMA", "There is no column `%s` to partition by.", name).WithWordedHint(phrase.DidYouMean(name, types.FieldNames(w.Columns))))
		}
		checkTypes("A folder's name", w.Columns[i:i+1], func(t *types.Type) bool { return !t.IsNested() })
		w.partitionsAt = append(w.partitionsAt, i)
	}
	for i, column := range w.Columns {
		if !slices.Contains(w.partitionsAt, i) {
			w.dataAt, data = append(w.dataAt, i), append(data, column)
		}
	}
	if len(data) == 0 {
		panic(ast.Invalid("ALL_PARTITION_COLUMNS_NOT_ALLOWED", "No column is left to write into the files."))
	}
	return data
}

func (w *Writer) compress(o *options) {
	switch codec := strings.ToLower(o.text("compression", o.text("codec", ""))); {
	case codec == "" || codec == "none" || codec == "uncompressed":
	case codec == "gzip" || strings.HasSuffix(codec, ".gzipcodec"):
		plain := w.encode
		w.extension += ".gz"
		w.encode = func(rows []types.Row) []byte {
			var packed bytes.Buffer
			packer := gzip.NewWriter(&packed)
			_, _ = packer.Write(plain(rows)) // A buffer takes all.
			_ = packer.Close()
			return packed.Bytes()
		}
	default:
		panic(value.Unsupported("Shufflescope does not support the compression {{.codec}}", "codec", codec).WithHint("Use gzip or none."))
	}
}

// Task makes one partition's files, in place of those of an earlier attempt.
// Of the partitions without rows, only the first leaves a file.
func (w *Writer) Task(partition int, rows iter.Seq[types.Row]) {
	type place struct{ folder, bucket string }
	byPlace, beforeCount, bucketOf := map[place][]types.Row{}, ".", w.bucketNamer()
	if len(w.partitionsAt) == 0 && w.Buckets.Count == 0 {
		if beforeCount = "-"; partition == 0 {
			byPlace[place{}] = nil
		}
	}
	for row := range rows {
		folder, data := "", make(types.Row, len(w.dataAt))
		for _, i := range w.partitionsAt {
			folder += folderName(w.Columns[i], row[i], w.zone) + "/"
		}
		for j, i := range w.dataAt {
			data[j] = row[i]
		}
		at := place{folder, bucketOf(row)}
		byPlace[at] = append(byPlace[at], data)
	}
	var made []files.File
	for _, at := range slices.SortedFunc(maps.Keys(byPlace), func(a, b place) int { return cmp.Or(cmp.Compare(a.folder, b.folder), cmp.Compare(a.bucket, b.bucket)) }) {
		batches := [][]types.Row{byPlace[at]}
		if w.rowsPerFile > 0 && len(batches[0]) > 0 {
			batches = slices.Collect(slices.Chunk(batches[0], w.rowsPerFile))
		}
		for count, batch := range batches {
			name := fmt.Sprintf("%s/%spart-%05d-%s%sc%03d%s", w.Path, at.folder, partition, w.jobID+at.bucket, beforeCount, count, w.extension)
			made = append(made, files.File{Name: name, Data: w.encode(batch)})
		}
	}
	w.tasks[partition] = made
}

// bucketNamer returns what a row's bucket adds to the name of its file. Each task writes its own file of each bucket.
func (w *Writer) bucketNamer() func(types.Row) string {
	if w.Buckets.Count == 0 {
		return func(types.Row) string { return "" }
	}
	places := value.Mapped(w.Buckets.Columns, func(name string) int { return w.rules.FieldIndex(w.Columns, name) })
	fields := value.Mapped(places, func(i int) types.Field { return w.Columns[i] })
	return func(row types.Row) string {
		return fmt.Sprintf("_%05d", w.Buckets.Of(value.Mapped(places, func(i int) any { return row[i] }), fields))
	}
}

// Commit stores the tasks' files, and the mark that all are there.
func (w *Writer) Commit() trace.OutputCommitted {
	if len(w.tasks) == 0 {
		w.Task(0, slices.Values([]types.Row{}))
	}
	var made []files.File
	for _, partition := range slices.Sorted(maps.Keys(w.tasks)) {
		made = append(made, w.tasks[partition]...)
	}
	if w.Mode == "overwrite" && w.onlyWrittenFolders {
		for _, file := range made {
			w.Files.Remove(path.Dir(file.Name))
		}
	} else if w.Mode == "overwrite" {
		w.Files.Remove(w.Path)
	}
	for _, file := range append(made, files.File{Name: w.Path + "/_SUCCESS"}) {
		if err := w.Files.Write(file.Name, file.Data); err != nil {
			panic(fileError(err))
		}
	}
	return w.describe()
}

func (w *Writer) describe() trace.OutputCommitted {
	wrote, writers := trace.OutputCommitted{PartitionBy: w.PartitionBy, Deliberate: w.Buckets.Count > 0 || w.rowsPerFile > 0}, map[string][]int{}
	for _, task := range slices.Sorted(maps.Keys(w.tasks)) {
		for _, file := range w.tasks[task] {
			folder, _ := path.Split(strings.TrimPrefix(file.Name, w.Path+"/"))
			wrote.Files, wrote.Bytes, writers[folder] = wrote.Files+1, wrote.Bytes+int64(len(file.Data)), append(writers[folder], task)
		}
	}
	wrote.Folders = len(writers)
	for _, folder := range slices.Sorted(maps.Keys(writers))[:min(len(writers), trace.SampledPartitions)] {
		wrote.Listed = append(wrote.Listed, trace.WrittenFolder{Name: strings.TrimSuffix(folder, "/"), Writers: writers[folder]})
	}
	return wrote
}

// linesEncoder writes a line for each row that has one, after a header if there is one.
func linesEncoder(lineEnd string, charset encoding.Encoding, header *string, line func(types.Row) (string, bool)) encoder {
	return func(rows []types.Row) (data []byte) {
		if header != nil {
			data = append(data, *header+lineEnd...)
		}
		for _, row := range rows {
			if text, ok := line(row); ok {
				data = append(append(data, text...), lineEnd...)
			}
		}
		if charset != nil {
			data, _ = encoding.ReplaceUnsupported(charset.NewEncoder()).Bytes(data)
		}
		return data
	}
}
