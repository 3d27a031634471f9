package query

import (
	"math"

	"shufflescope/engine/conf"
	"shufflescope/engine/memory"
	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// columnar is the form of a cached DataFrame: batches of rows, each stored column by column.
type columnar struct {
	columns    []*expr.Attribute
	alone      []*rows.UnsafeLayout
	batchRows  int
	compressed bool
}

func columnarOf(columns []*expr.Attribute, settings *conf.Conf) *columnar {
	alone := value.Tabulated(len(columns), func(i int) *rows.UnsafeLayout { return rows.UnsafeLayoutOf(columns[i : i+1]) })
	return &columnar{columns, alone, conf.CacheBatchRows.In(settings), conf.CompressColumns.In(settings)}
}

// rowSize counts before compression, as the planner does.
func (c *columnar) rowSize(row types.Row) (size int64) {
	for i := range row {
		size += c.fieldSize(row, i)
	}
	return size
}

func (c *columnar) fieldSize(row types.Row, i int) int64 {
	const nullBytes, lengthBytes, oneFieldRow = 4, 4, 16
	switch v := row[i].(type) {
	case nil:
		return nullBytes
	case string:
		return int64(lengthBytes + len(v))
	case value.Bytes, types.Array, types.Row, *types.Map:
		return int64(lengthBytes + c.alone[i].Size(row[i:i+1]) - oneFieldRow)
	}
	return int64(c.columns[i].DataType.DefaultSize())
}

// blockSize is what a partition takes. Each column is taken to compress throughout as it does in the first batch.
func (c *columnar) blockSize(records []value.Value) memory.Size {
	// A batch's column has a header, and its least and greatest value.
	const columnBytes = 200
	size := memory.Size{Elements: (len(records) + c.batchRows - 1) / c.batchRows}
	for i := range c.columns {
		plain := value.Sum(records, func(record value.Value) int64 { return c.fieldSize(record.(types.Row), i) })
		size.Bytes += int64(size.Elements*columnBytes) + int64(float64(plain)*c.ratio(records[:min(len(records), c.batchRows)], i))
	}
	return size
}

// ratio is what the best of Spark's schemes leaves of a column: runs of equal values, a dictionary,
// differences of one byte, or bits. Unless that saves a fifth, the column stays as it is.
func (c *columnar) ratio(batch []value.Value, column int) float64 {
	const runLength, code, worthwhile = 4, 2, 0.8
	t := c.columns[column].DataType
	if !c.compressed || t.IsNested() || t.Kind == types.BinaryKind || t.Kind == types.FloatKind || t.Kind == types.DoubleKind || t.Kind == types.DecimalKind {
		return 1
	}
	var plain, runs, dictionary, differences int64
	var previous any
	known := map[any]bool{}
	for _, record := range batch {
		row := record.(types.Row)
		v, size := row[column], c.fieldSize(row, column)
		if plain += size; v == nil {
			runs, dictionary, differences = runs+size, dictionary+size, differences+size
			continue
		}
		if v != previous {
			runs += size + runLength
		}
		if dictionary += code; !known[v] {
			known[v], dictionary = true, dictionary+size
		}
		now, isNumber := v.(int64)
		if last, _ := previous.(int64); !isNumber || max(now-last, last-now) > math.MaxInt8 {
			differences += size
		}
		differences, previous = differences+1, v
	}
	best := min(runs, dictionary, differences)
	if t.Kind == types.BooleanKind {
		best = min(best, plain/8+1)
	}
	if ratio := float64(best) / float64(plain); ratio < worthwhile {
		return ratio
	}
	return 1
}
