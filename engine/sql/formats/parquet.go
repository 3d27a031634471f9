package formats

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/parquet"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

type parquetReader struct {
	merges bool
	rules  *expr.Semantics
	schema []types.Field
}

func newParquetReader(o *options) (reader, layout) {
	o.only("datetimeRebaseMode", "CORRECTED")
	o.only("int96RebaseMode", "CORRECTED")
	o.lacksParquetOptions()
	return &parquetReader{merges: o.flag("mergeSchema", conf.MergeParquetSchemas.In(o.conf)), rules: o.rules},
		layout{parquet: &parquet.Reading{Rules: o.rules, BinaryAsString: conf.ParquetBinaryAsString.In(o.conf), NanosAsLong: conf.ParquetNanosAsLong.In(o.conf)}}
}

// lacksParquetOptions refuses those that Spark hands to its Parquet library, unless they have been asked for.
func (o *options) lacksParquetOptions() {
	for _, key := range slices.Sorted(maps.Keys(o.given)) {
		if name := strings.ToLower(key); strings.HasPrefix(name, "parquet.") && !slices.Contains(o.asked, name) {
			o.lacks(key)
		}
	}
}

func (r *parquetReader) columns(in *input) []types.Field {
	if r.schema = in.Schema; in.Schema != nil {
		return r.schema
	}
	if !r.merges {
		in.inspectFooters(1)
		r.schema = in.documents[0].parquet().Schema()
		r.warnOfLostColumns(in)
		return r.schema
	}
	in.inspectFooters(len(in.documents))
	all := types.StructOf()
	for _, d := range in.documents {
		all = r.merged(all, types.StructOf(d.parquet().Schema()...), d.name, "")
	}
	r.schema = all.Fields
	return r.schema
}

func (in *input) inspectFooters(count int) {
	if in.InspectFooters != nil {
		in.InspectFooters(value.Mapped(in.documents[:count], func(d *document) string { return d.name }))
	}
}

func (r *parquetReader) warnOfLostColumns(in *input) {
	// Spark has not opened these files yet, so a damaged one fails only the task that reads it.
	defer value.IgnoreException()
	for _, d := range in.documents[1:] {
		for _, column := range d.parquet().Schema() {
			if r.rules.FieldIndex(r.schema, column.Name) < 0 {
				in.Warn("{{.name}} has a column `{{.otherName}}` that the first file lacks, so Spark leaves it out. To keep it, set the option mergeSchema to true.", "name", d.name, "otherName", column.Name)
				return
			}
		}
	}
}

func (r *parquetReader) merged(known, more *types.Type, file, column string) *types.Type {
	switch {
	case known.Kind != more.Kind:
	case known.Kind == types.StructKind:
		fields := slices.Clone(known.Fields)
		for _, field := range more.Fields {
			if i := r.rules.FieldIndex(fields, field.Name); i >= 0 {
				fields[i].Type = r.merged(fields[i].Type, field.Type, file, field.Name)
			} else {
				fields = append(fields, field)
			}
		}
		return types.StructOf(fields...)
	case known.Kind == types.ArrayKind:
		return types.ArrayOf(r.merged(known.Element, more.Element, file, column), true)
	case known.Kind == types.MapKind:
		return types.MapOf(r.merged(known.Key, more.Key, file, column), r.merged(known.Element, more.Element, file, column), true)
	case known.Kind == types.DecimalKind && known.Scale == more.Scale:
		return types.DecimalOf(max(known.Precision, more.Precision), known.Scale)
	case known.Same(more):
		return known
	}
	panic(value.Errorf("SparkException", "[CANNOT_MERGE_SCHEMAS] `%s` is %s in %s, and %s in an earlier file.", column, more.SQL(), file, known.SQL()).
		WithHint("Read the files apart, cast the column, and join them with unionByName."))
}

// rows reads the row groups that have their middle in the split.
func (r *parquetReader) rows(d *document, wanted []bool, from, to int64) iter.Seq[types.Row] {
	return func(yield func(types.Row) bool) {
		for _, group := range d.parquet().RowGroups() {
			if group.Middle() < from || group.Middle() >= to {
				continue
			}
			for row := range group.Read(r.schema, wanted) {
				if !yield(row) {
					return
				}
			}
		}
	}
}

func (r *parquetReader) rowGroups(d *document) []logical.RowGroup {
	return value.Mapped(d.parquet().RowGroups(), func(g parquet.RowGroup) logical.RowGroup {
		return logical.RowGroup{Rows: g.Rows, Bytes: g.Bytes, Middle: g.Middle(), Range: g.Range}
	})
}

func newParquetEncoder(o *options, columns []types.Field) encoder {
	for _, column := range columns {
		if hasEmptyStruct(column.Type) {
			panic(ast.Invalid("EMPTY_SCHEMA_NOT_SUPPORTED_FOR_DATASOURCE", "Parquet cannot hold the column `%s`, which has a struct without fields.", column.Name))
		}
	}
	size := func(name string, fallback int64) int64 { return int64(max(0, o.number(name, float64(fallback)))) }
	settings := parquet.Writing{
		Timestamps:    conf.ParquetTimestamps.In(o.conf),
		RowGroupBytes: size("parquet.block.size", cmp.Or(conf.RowGroupBytes.In(o.conf), conf.HadoopRowGroupBytes.In(o.conf))),
		RowGroupRows:  size("parquet.block.row.count.limit", 0), PageBytes: size("parquet.page.size", 0), PageRows: size("parquet.page.row.count.limit", 0),
		NoDictionaries: !o.flag("parquet.enable.dictionary", true),
	}
	settings.Codec, _ = parquetCodec(o)
	o.lacksParquetOptions()
	return func(rows []types.Row) []byte { return parquet.Write(columns, rows, settings) }
}

func hasEmptyStruct(t *types.Type) bool {
	return t != nil && (t.Kind == types.StructKind && len(t.Fields) == 0 || hasEmptyStruct(t.Key) || hasEmptyStruct(t.Element) ||
		slices.ContainsFunc(t.Fields, func(field types.Field) bool { return hasEmptyStruct(field.Type) }))
}

func parquetCodec(o *options) (codec parquet.Codec, extension string) {
	const choices phrase.Phrase = "Use snappy, zstd, gzip, lz4, lz4_raw or none."
	name := strings.ToLower(o.text("compression", o.text("parquet.compression", conf.ParquetCodec.In(o.conf))))
	codec, extension, ok := parquet.CodecNamed(name)
	switch {
	case name == "brotli" || name == "lzo":
		panic(value.Unsupported("Shufflescope does not support the compression {{.codec}}", "codec", name).WithHint(choices))
	case !ok:
		panic(value.Errorf("IllegalArgumentException", "[CODEC_NOT_AVAILABLE.WITH_AVAILABLE_CODECS_SUGGESTION] Parquet has no compression %q.", name).WithHint(choices))
	}
	return codec, extension
}
