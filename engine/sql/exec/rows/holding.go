package rows

import (
	"slices"

	"shufflescope/engine/memory"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Reused is the one row that an operator fills in and yields, over and over.
type Reused struct {
	Row types.Row
	// Record is Row as an RDD's record. Converting it each time would allocate.
	Record value.Value
}

// Reuse returns a row of nulls.
func Reuse(width int) Reused {
	row := make(types.Row, width)
	return Reused{row, row}
}

// Copied yields rows that their reader may keep.
func Copied(records rdd.Records) rdd.Records {
	return rdd.Mapped(records, func(record value.Value) value.Value { return slices.Clone(record.(types.Row)) })
}

// copyFields is copy for rows. They are so short that calling memmove costs more than this loop.
func copyFields(to, from types.Row) {
	//lint:ignore S1001 the loop is the point
	for i := range from {
		to[i] = from[i]
	}
}

// chunkRows is how many rows are allocated at once.
const chunkRows = 1 << 10

// Held keeps copies of rows of one width, side by side. Its zero value is empty.
type Held struct {
	chunks     [][]any
	width, len int
}

// Hold reads a whole partition.
func Hold(records rdd.Records) *Held {
	held := &Held{}
	for record := range records {
		held.Add(record.(types.Row))
	}
	return held
}

// HoldIn is Hold for rows that a sorter has to find memory for.
func HoldIn(sorter *memory.Pages, in Input) *Held {
	held, layout := &Held{}, UnsafeLayoutOf(in.Columns)
	for record := range in.Rows {
		row := record.(types.Row)
		sorter.Add(layout.Size(row))
		held.Add(row)
	}
	return held
}

// Len is the number of rows.
func (h *Held) Len() int { return h.len }

// Add copies a row. The first chunk grows as it fills, since most partitions are small.
func (h *Held) Add(row types.Row) {
	if h.width = len(row); h.len%chunkRows == 0 {
		h.chunks = append(h.chunks, make([]any, 0, min(h.len, chunkRows)*h.width))
	}
	last := &h.chunks[len(h.chunks)-1]
	end := len(*last)
	*last, h.len = slices.Grow(*last, len(row))[:end+len(row)], h.len+1
	copyFields((*last)[end:], row)
}

// At returns a row. Changes to it last only if they are made before the next Add.
func (h *Held) At(position int) types.Row {
	from := position % chunkRows * h.width
	return h.chunks[position/chunkRows][from : from+h.width : from+h.width]
}

// All lists the rows.
func (h *Held) All() []types.Row {
	return value.Tabulated(h.len, h.At)
}

// Positions counts from 0 up to Len.
func (h *Held) Positions() []int32 {
	positions := make([]int32, h.len)
	for i := range positions {
		positions[i] = int32(i)
	}
	return positions
}

// InOrder yields the rows at the positions.
func (h *Held) InOrder(positions []int32) rdd.Records {
	return func(yield func(value.Value) bool) {
		out := Reuse(h.width)
		for _, position := range positions {
			if copyFields(out.Row, h.At(int(position))); !yield(out.Record) {
				return
			}
		}
	}
}
