// Package parquet reads Parquet files as Spark's rows, and writes them laid out as Spark lays them out.
//
// A file is a run of row groups and then a footer. A row group keeps each column's values
// together, in compressed pages, and the footer has their places and their least and greatest
// values. So a reader can leave out the columns that it does not need, and the row groups that
// cannot pass its filter.
//
// The footer's structures and the decoders are parquet-go's. Its own reader and writer are not
// used: they would double the cost of the engine's download, and lay out pages unlike Spark.
//
//	parquet.go     [Open]: the footer
//	schema.go      a file's schema as Spark's types
//	describe.go    and Spark's types as a file's schema
//	values.go      a stored value as Spark's, and back
//	read.go        from the columns' levels and values to rows
//	pages.go       from a column's pages to its levels and values
//	ranges.go      what the footer tells of a column's values
//	write.go       [Write]: from rows to row groups
//	chunk.go       one column of a row group, being written
//	statistics.go  what the footer will tell of it
//	runs.go        the encoding of levels and of indexes into a dictionary
//	codecs.go      compression
//
// Whatever fails panics with a *value.Exception.
package parquet

import (
	"bytes"
	"encoding/binary"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/value"
)

const (
	magic          = "PAR1"
	encryptedMagic = "PARE"

	sparkVersionKey = "org.apache.spark.version"
	sparkSchemaKey  = "org.apache.spark.sql.parquet.row.metadata"
	oldCalendarKey  = "org.apache.spark.legacyDateTime"

	// expansion is how many times the limit on files a file may unpack to, in bytes or in values.
	expansion = 8
)

// Reading is the settings under which a file is read.
type Reading struct {
	Rules *expr.Semantics
	// Limit is the most bytes that a program's files may have.
	Limit                       int
	BinaryAsString, NanosAsLong bool
}

// File is a Parquet file whose footer has been read.
type File struct {
	Reading
	name   string
	data   []byte
	footer format.FileMetaData
	root   *part
}

// RowGroup is some of a file's rows.
type RowGroup struct {
	Rows int64
	// Start and Bytes are its place in the file.
	Start, Bytes int64

	file   *File
	chunks []format.ColumnChunk
}

// Open reads a file's footer.
func Open(name string, data []byte, reading Reading) *File {
	f := &File{Reading: reading, name: name, data: data}
	const tail = 4 + len(magic)
	switch whole := len(data) >= len(magic)+tail && bytes.HasSuffix(data, []byte(magic)); {
	case bytes.HasSuffix(data, []byte(encryptedMagic)):
		panic(value.Unsupported("Shufflescope does not support encrypted Parquet, such as {{.name}}", "name", name))
	case !whole && bytes.HasPrefix(data, []byte(magic)):
		panic(f.badFooter("is cut short"))
	case bytes.HasPrefix(data, []byte("version https://git-lfs")):
		panic(f.badFooter("is not a Parquet file").WithHint("It is only Git LFS's pointer to the file. Get the file itself with git lfs pull."))
	case !whole:
		panic(f.badFooter("is not a Parquet file").WithHint(`Parquet is the format unless another is named, as in spark.read.csv(path) or .format("json").`))
	}
	end := len(data) - tail
	start := int64(end) - int64(binary.LittleEndian.Uint32(data[end:]))
	if start < int64(len(magic)) || thrift.NewDecoder(protocol.NewReaderFromBytes(data[start:end])).Decode(&f.footer) != nil {
		panic(f.badFooter("has a damaged footer"))
	}
	schema := schemaReader{file: f, elements: f.footer.Schema}
	f.root = schema.root()
	var rows int64
	for _, group := range f.footer.RowGroups {
		if len(group.Columns) != len(schema.columns) || group.NumRows < 0 {
			panic(f.badFooter("has a damaged footer"))
		}
		f.afford(group.NumRows)
		rows += group.NumRows
	}
	f.afford(rows)
	return f
}

var protocol = new(thrift.CompactProtocol)

// RowGroups lists the file's row groups in order.
func (f *File) RowGroups() []RowGroup {
	return value.Mapped(f.footer.RowGroups, func(stored format.RowGroup) RowGroup {
		group := RowGroup{Rows: stored.NumRows, file: f, chunks: stored.Columns}
		for i := range stored.Columns {
			start, size := f.place(&stored.Columns[i].MetaData)
			if group.Bytes += size; i == 0 {
				group.Start = start
			}
		}
		return group
	})
}

// Middle decides which split of the file reads the row group.
func (g RowGroup) Middle() int64 { return g.Start + g.Bytes/2 }

func (f *File) place(chunk *format.ColumnMetaData) (start, size int64) {
	start, size = chunk.DataPageOffset, chunk.TotalCompressedSize
	if dictionary := chunk.DictionaryPageOffset; dictionary > 0 && (dictionary < start || start == 0) {
		start = dictionary
	}
	if start < 0 || size < 0 || start > int64(len(f.data)) || size > int64(len(f.data))-start {
		panic(f.badFooter("has a damaged footer"))
	}
	return start, size
}

func (f *File) property(key string) (text string, ok bool) {
	for _, pair := range f.footer.KeyValueMetadata {
		if pair.Key == key {
			return pair.Value, true
		}
	}
	return "", false
}

// afford refuses a count of bytes or values that a file claims, before anything is made for them.
func (f *File) afford(count int64) {
	if count > int64(f.Limit)*expansion {
		panic(value.OverLimit("{{.name}}, unpacked, would be more than {{.times}} times the limit of {{.size}} (--max-files)", "name", f.name, "times", expansion, "size", value.Size(f.Limit)).
			WithHint("Use a part of the data, or run the program on real Spark."))
	}
}

func (f *File) badFooter(how string) *value.Exception {
	return value.Errorf("SparkException", "[FAILED_READ_FILE.CANNOT_READ_FILE_FOOTER] %s %s.", f.name, how).WithHint("Copy or download the file again.")
}

func (f *File) damaged(c *column) *value.Exception {
	return value.Errorf("SparkException", "[FAILED_READ_FILE.NO_HINT] %s is damaged in the column `%s`.", f.name, c.name()).WithHint("Copy or download the file again.")
}
