package parquet

import (
	"cmp"
	"math"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Writing is the settings under which a file is written. A size of 0 is Parquet's default.
type Writing struct {
	Codec Codec
	// Timestamps is INT96, TIMESTAMP_MICROS or TIMESTAMP_MILLIS.
	Timestamps               string
	RowGroupBytes, PageBytes int64
	RowGroupRows, PageRows   int64
	NoDictionaries           bool
}

const (
	// createdBy is as long as the name of Spark's library, so that files have the same size.
	createdBy    = "shufflescope version 1.0.0 (build with the layout of Apache Spark 4.1.2's)"
	sparkVersion = "4.1.2"

	// Sizes are checked only every so many rows.
	soonestCheck, latestCheck = 100, 10_000
)

type writer struct {
	Writing
	root    *part
	columns []*column
	data    []byte
	footer  format.FileMetaData
	// written has the chunks of the finished row groups.
	written [][]*chunk

	chunks                              []*chunk
	rows, nextPageCheck, nextGroupCheck int64
	// strayNull is set by a null in a field that was declared to have none.
	strayNull bool
}

// Write returns a file with these rows.
func Write(fields []types.Field, rows []types.Row, settings Writing) []byte {
	w := newWriter(fields, settings)
	for _, row := range rows {
		w.add(w.root, row, levels{})
		w.endRow()
	}
	if loose := types.StructOf(fields...).AsNullable(); w.strayNull && sparkNote(loose) != sparkNote(types.StructOf(fields...)) {
		return Write(loose.Fields, rows, settings)
	}
	if w.strayNull {
		panic(value.Errorf("SparkRuntimeException", "[NULL_MAP_KEY] A map's key cannot be NULL."))
	}
	w.endRowGroup()
	return w.finish()
}

func newWriter(fields []types.Field, settings Writing) *writer {
	settings.RowGroupBytes, settings.RowGroupRows = cmp.Or(settings.RowGroupBytes, 128<<20), cmp.Or(settings.RowGroupRows, math.MaxInt32)
	settings.PageBytes, settings.PageRows = cmp.Or(settings.PageBytes, 1<<20), cmp.Or(settings.PageRows, 20_000)
	w := &writer{Writing: settings, data: []byte(magic), footer: format.FileMetaData{
		Version: 1, Schema: describe(fields, settings.Timestamps), CreatedBy: createdBy, RowGroups: []format.RowGroup{},
		KeyValueMetadata: []format.KeyValue{{Key: sparkVersionKey, Value: sparkVersion}, {Key: sparkSchemaKey, Value: sparkNote(types.StructOf(fields...))}},
	}}
	schema := schemaReader{file: &File{name: "the table"}, elements: w.footer.Schema}
	w.root, w.columns = schema.root(), schema.columns
	for range w.columns {
		w.footer.ColumnOrders = append(w.footer.ColumnOrders, format.ColumnOrder{Value: &format.TypeDefinedOrder{}})
	}
	w.startRowGroup()
	return w
}

func (w *writer) startRowGroup() {
	w.chunks = value.Mapped(w.columns, func(c *column) *chunk { return newChunk(c, &w.Writing) })
	w.rows, w.nextPageCheck, w.nextGroupCheck = 0, min(soonestCheck, w.PageRows), soonestCheck
}

// add gives each column below a part its entries for a value. The levels are those that the fields above have reached.
func (w *writer) add(p *part, v any, at levels) {
	if v == nil {
		w.strayNull = w.strayNull || p.present == at.definition
		w.addNothing(p, at)
		return
	}
	at.definition = p.present
	var lists []types.Array
	switch v := v.(type) {
	case types.Row:
		for i, field := range p.parts {
			w.add(field, v[i], at)
		}
		return
	case types.Array:
		lists = []types.Array{v}
	case *types.Map:
		lists = []types.Array{v.Keys, v.Values}
	default:
		w.chunks[p.column.index].add(v, at)
		return
	}
	if len(lists[0]) == 0 {
		w.addNothing(p, at)
	}
	at.definition = p.item.definition
	for i := range lists[0] {
		for j, list := range lists {
			w.add(p.parts[j], list[i], at)
		}
		at.repetition = p.item.repetition
	}
}

func (w *writer) addNothing(p *part, at levels) {
	if p.column != nil {
		w.chunks[p.column.index].add(nil, at)
	}
	for _, inner := range p.parts {
		w.addNothing(inner, at)
	}
}

// endRow follows Parquet's Java library, which estimates how many rows will fit, and looks again halfway there.
func (w *writer) endRow() {
	if w.rows++; w.rows >= w.nextPageCheck {
		w.checkPages()
	}
	if w.rows >= w.RowGroupRows {
		w.endRowGroup()
	} else if w.rows >= w.nextGroupCheck {
		size := value.Sum(w.chunks, func(c *chunk) int64 { return c.pageBytes() + int64(len(c.pages)) })
		if perRow := size / w.rows; size > w.RowGroupBytes-2*perRow {
			w.endRowGroup()
		} else if perRow == 0 {
			w.nextGroupCheck = w.rows + latestCheck
		} else {
			w.nextGroupCheck = min(max(soonestCheck, (w.rows+w.RowGroupBytes/perRow)/2), w.rows+latestCheck)
		}
	}
}

func (w *writer) checkPages() {
	soonestFull, next := int64(math.MaxInt64), w.rows+w.PageRows
	for _, c := range w.chunks {
		used, rows := c.pageBytes(), w.rows-c.rowsBefore
		room := w.PageBytes - used
		if room <= w.PageBytes/10 || rows >= w.PageRows {
			c.endPage(w.rows)
			room = w.PageBytes
		}
		if next = min(next, c.rowsBefore+w.PageRows); used == 0 {
			soonestFull = min(soonestFull, latestCheck)
		} else {
			soonestFull = min(soonestFull, rows*room/used)
		}
	}
	w.nextPageCheck = min(next, w.rows+min(max(soonestFull/2, soonestCheck), latestCheck))
}

func (w *writer) endRowGroup() {
	if w.rows == 0 {
		return
	}
	group := format.RowGroup{NumRows: w.rows, FileOffset: int64(len(w.data)), Ordinal: int16(len(w.written))}
	for _, c := range w.chunks {
		if w.rows > c.rowsBefore {
			c.endPage(w.rows)
		}
		w.data = c.appendTo(w.data)
		group.Columns = append(group.Columns, format.ColumnChunk{MetaData: c.described})
		group.TotalByteSize += c.described.TotalUncompressedSize
		group.TotalCompressedSize += c.described.TotalCompressedSize
	}
	w.footer.RowGroups, w.written = append(w.footer.RowGroups, group), append(w.written, w.chunks)
	w.footer.NumRows += w.rows
	w.startRowGroup()
}

// finish adds the indexes of the pages, by their values and by their places, and the footer.
func (w *writer) finish() []byte {
	for i, chunks := range w.written {
		for j, c := range chunks {
			if index, stored := c.columnIndex(), &w.footer.RowGroups[i].Columns[j]; index != nil {
				stored.ColumnIndexOffset, stored.ColumnIndexLength = w.put(index)
			}
		}
	}
	for i, chunks := range w.written {
		for j, c := range chunks {
			stored := &w.footer.RowGroups[i].Columns[j]
			stored.OffsetIndexOffset, stored.OffsetIndexLength = w.put(&c.places)
		}
	}
	_, size := w.put(&w.footer)
	return append(little.AppendUint32(w.data, uint32(size)), magic...)
}

func (w *writer) put(structure any) (offset int64, size int32) {
	encoded := marshal(structure)
	w.data = append(w.data, encoded...)
	return int64(len(w.data) - len(encoded)), int32(len(encoded))
}

func marshal(structure any) []byte {
	encoded, err := thrift.Marshal(protocol, structure)
	if err != nil {
		panic(err) // every structure is the library's own
	}
	return encoded
}
