package formats

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// A file that stands in for Parquet has this line, a checksum, its header as a line of JSON, and its rows.
const standInMark = "Shufflescope's stand-in for Parquet, which other programs cannot read\n"

type parquetHeader struct {
	Columns []types.Field
	Rows    int
	// Size is the bytes that real Parquet would take, roughly.
	Size int64
}

type parquetReader struct {
	merges bool
	rules  *expr.Semantics
	schema []types.Field
}

func newParquetReader(o *options) (reader, layout) {
	o.lacks("datetimeRebaseMode", "int96RebaseMode")
	return &parquetReader{merges: o.flag("mergeSchema", conf.MergeParquetSchemas.In(o.conf)), rules: o.rules}, layout{binary: true}
}

func parquetParts(d *document) (header parquetHeader, rows string) {
	if strings.HasPrefix(d.text, "PAR1") {
		panic(value.Unsupported("Shufflescope cannot read real Parquet, such as {{.name}}: only what a program has written here", "name", d.name).WithHint("Save the data as CSV or JSON."))
	}
	rest, marked := strings.CutPrefix(d.text, standInMark)
	checksum, rest, _ := strings.Cut(rest, "\n")
	line, rows, _ := strings.Cut(rest, "\n")
	if !marked || checksum != checksumOf([]byte(rest)) || json.Unmarshal([]byte(line), &header) != nil {
		panic(value.Errorf("SparkException", "[FAILED_READ_FILE.CANNOT_READ_FILE_FOOTER] %s is not a Parquet file.", d.name).
			WithHint(`Parquet is the format unless another is named, as in spark.read.csv(path) or .format("json").`))
	}
	for i := range header.Columns {
		header.Columns[i].Type = header.Columns[i].Type.Interned()
	}
	return header, rows
}

func (r *parquetReader) columns(in *input) []types.Field {
	r.schema = in.Schema
	for i, d := range in.documents {
		header, _ := parquetParts(d)
		d.size = header.Size
		for _, column := range header.Columns {
			switch known := r.rules.FieldIndex(r.schema, column.Name); {
			case known >= 0 || in.Schema != nil:
			case i == 0 || r.merges:
				r.schema = append(r.schema, column)
			default:
				in.Warn("{{.name}} has a column `{{.otherName}}` that the first file lacks, so Spark leaves it out. To keep it, set the option mergeSchema to true.", "name", d.name, "otherName", column.Name)
			}
		}
	}
	return r.schema
}

// rows treats a file as one row group, which belongs to the split that holds its middle.
func (r *parquetReader) rows(d *document, wanted []bool, from, to int64) iter.Seq[types.Row] {
	return func(yield func(types.Row) bool) {
		if d.size/2 < from || d.size/2 >= to {
			return
		}
		header, data := parquetParts(d)
		places := make([]int, len(header.Columns))
		for i, stored := range header.Columns {
			if places[i] = r.rules.FieldIndex(r.schema, stored.Name); places[i] < 0 || wanted != nil && !wanted[places[i]] {
				places[i] = -1
			} else if t := r.schema[places[i]].Type; !t.Same(stored.Type) && (!t.IsIntegral() || !stored.Type.IsIntegral() || t.Kind < stored.Type.Kind) {
				panic(value.Errorf("SparkException", "[FAILED_READ_FILE.PARQUET_COLUMN_DATA_TYPE_MISMATCH] In %s, `%s` is %s and not %s.", d.name, stored.Name, stored.Type.SQL(), t.SQL()).
					WithHint("Read it as it is stored, and then cast it."))
			}
		}
		for range header.Rows {
			row := make(types.Row, len(r.schema))
			for i, stored := range header.Columns {
				if v := types.ReadKey(&data, stored.Type); places[i] >= 0 {
					row[places[i]] = v
				}
			}
			if !yield(row) {
				return
			}
		}
	}
}

func newParquetEncoder(_ *options, columns []types.Field) encoder {
	return func(rows []types.Row) []byte {
		header, _ := json.Marshal(parquetHeader{types.StructOf(columns...).AsNullable().Fields, len(rows), modelledSize(columns, rows)})
		data := append(header, '\n')
		for _, row := range rows {
			for _, v := range row {
				data = types.AppendKey(data, v)
			}
		}
		return slices.Concat([]byte(standInMark+checksumOf(data)+"\n"), data)
	}
}

func checksumOf(data []byte) string { return fmt.Sprint(crc32.ChecksumIEEE(data)) }

// modelledSize is a footer, and for each column a compressed dictionary with an index into it for each row.
func modelledSize(columns []types.Field, rows []types.Row) int64 {
	const footer, perColumn = 260, 200
	size := footer
	for i := range columns {
		dictionary, seen := 0, map[string]bool{}
		for _, row := range rows {
			if key := types.Key(row[i]); !seen[key] {
				seen[key], dictionary = true, dictionary+len(key)
			}
		}
		if size += perColumn + dictionary/2; len(seen) < len(rows) {
			size += len(rows) * bits.Len(uint(len(seen)-1)) / 8
		}
	}
	return int64(size)
}
