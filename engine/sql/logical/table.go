package logical

import (
	"cmp"
	"iter"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Table is a set of data files with one schema.
type Table struct {
	// Name is empty for files that are read by path.
	Name     string
	Database string
	// Format is parquet, csv, json or text.
	Format string
	Path   string
	// DataColumns are stored in the files, and PartitionColumns in the names of
	// their folders. A whole row has the first, then the second.
	DataColumns, PartitionColumns []types.Field
	Buckets                       Buckets
	// Files is sorted by path. A Table is a snapshot: a write makes a new one.
	Files []*File
	// Stats is what ANALYZE TABLE last found, or nil.
	Stats *Stats
}

// File is one data file of a table.
type File struct {
	Path string
	// Size is in bytes.
	Size int64
	// Partition holds the values of the table's PartitionColumns.
	Partition types.Row
	// Splittable is false for a file that one task must read whole, such as a gzip.
	Splittable bool
	// Read yields the DataColumns of the rows that a split of the bytes [from, to) owns.
	// Only the wanted columns, or for nil all, need have their values.
	Read func(wanted []bool, from, to int64) iter.Seq[types.Row]
	// RowGroups reads a Parquet file's footer. It is nil for other formats.
	RowGroups func() []RowGroup
}

// RowGroup is a part of a Parquet file that is read or skipped whole.
type RowGroup struct {
	Rows, Bytes int64
	// Middle is the byte that decides which split owns it.
	Middle int64
	// Range describes a column, or a field down a path of structs. It returns nil if no filter on that is pushed into the file.
	Range func(path []string, t *types.Type) *ColumnRange
}

// ColumnRange is what is known of a column's values in a row group, without reading them.
type ColumnRange struct {
	// Least and Greatest are nil if they are unknown.
	Least, Greatest any
	AllNull, NoNull bool
	// Dictionary, unless nil, lists every value that is not null.
	Dictionary func() []any
}

// Stats is what the catalog remembers of a table. It can be out of date.
type Stats struct {
	SizeInBytes int64
	// RowCount is -1 if the rows were not counted.
	RowCount int64
	// Columns is keyed by the names in the table's schema.
	Columns map[string]ColumnStats
}

// ColumnStats describes one column. Min and Max are nil for strings, and if all is null.
type ColumnStats struct {
	DistinctCount, NullCount int64
	Min, Max                 any
	AverageLength, MaxLength int64
}

// Schema returns all the table's columns.
func (t *Table) Schema() []types.Field {
	return append(t.DataColumns[:len(t.DataColumns):len(t.DataColumns)], t.PartitionColumns...)
}

// Size returns the bytes in all the table's files.
func (t *Table) Size() int64 {
	return value.Sum(t.Files, func(file *File) int64 { return file.Size })
}

// QualifiedName is the name that plans print: spark_catalog.default.sales, or "".
func (t *Table) QualifiedName() string {
	if t.Name == "" {
		return ""
	}
	return "spark_catalog." + t.Database + "." + t.Name
}

// Label is the table's name or, if it has none, its path.
func (t *Table) Label() string { return cmp.Or(t.Name, t.Path) }
