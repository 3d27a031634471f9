package rows

import (
	"math"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Packed keeps rows that will only be read, as a shuffle's blocks and a sorter do. A field takes one
// cell, so most numbers need little memory and none of the garbage collector's time. Its zero value is empty.
type Packed struct {
	cells      []cell
	words      []uint64
	objects    []any
	width, len int
}

// cell has a field's kind in its lowest bits, and above them a small number or a place in words or objects.
type cell int32

const (
	smallCell cell = iota
	longCell
	floatCell
	objectCell

	kindBits = 2
	nullCell = -1<<kindBits | objectCell
)

// Len is the number of rows.
func (p *Packed) Len() int { return p.len }

// Add copies a row.
func (p *Packed) Add(row types.Row) {
	end := len(p.cells)
	if end+len(row) > cap(p.cells) {
		// Left to itself, append would grow a long list by a quarter, and so copy it four times as often.
		p.cells = slices.Grow(p.cells, end+len(row))
	}
	p.cells, p.width, p.len = p.cells[:end+len(row)], len(row), p.len+1
	for i, v := range row {
		if number, ok := v.(int64); ok && int64(cell(number)<<kindBits>>kindBits) == number {
			p.cells[end+i] = cell(number) << kindBits
		} else {
			p.cells[end+i] = p.store(v)
		}
	}
}

func (p *Packed) store(v any) cell {
	switch v := v.(type) {
	case nil:
		return nullCell
	case int64:
		p.words = append(p.words, uint64(v))
		return cellAt(len(p.words)-1, longCell)
	case float64:
		p.words = append(p.words, math.Float64bits(v))
		return cellAt(len(p.words)-1, floatCell)
	}
	p.objects = append(p.objects, v)
	return cellAt(len(p.objects)-1, objectCell)
}

func cellAt(place int, kind cell) cell {
	if place > math.MaxInt32>>kindBits {
		panic(value.OverLimit("one partition has more than {{number .n}} values, which is the limit", "n", math.MaxInt32>>kindBits))
	}
	return cell(place)<<kindBits | kind
}

// Trim gives back the room for further rows.
func (p *Packed) Trim() { p.cells = slices.Clone(p.cells) }

// unpacker fills one row in again and again.
type unpacker struct {
	*Packed
	Reused
	// held are the cells of what is in the row. Sorted rows repeat most of them.
	held  []cell
	boxer value.Boxer
}

func (p *Packed) unpacker() *unpacker {
	return &unpacker{Packed: p, Reused: Reuse(p.width), held: slices.Repeat([]cell{nullCell}, p.width)}
}

// unpack reads the row at the start of cells.
func (u *unpacker) unpack(cells []cell) value.Value {
	for i, c := range cells[:u.width] {
		if c == u.held[i] {
			continue
		}
		u.held[i] = c
		switch kind, content := c&(1<<kindBits-1), c>>kindBits; {
		case kind == smallCell:
			u.Row[i] = u.boxer.Int(int64(content))
		case kind == longCell:
			u.Row[i] = u.boxer.Int(int64(u.words[content]))
		case kind == floatCell:
			u.Row[i] = math.Float64frombits(u.words[content])
		case c == nullCell:
			u.Row[i] = nil
		default:
			u.Row[i] = u.objects[content]
		}
	}
	return u.Record
}

// At returns a copy of a row.
func (p *Packed) At(position int) types.Row {
	return p.unpacker().unpack(p.cells[position*p.width:]).(types.Row)
}

// Elements yields the rows as they came.
func (p *Packed) Elements() rdd.Records {
	return func(yield func(value.Value) bool) {
		u := p.unpacker()
		for position := 0; position < p.len && yield(u.unpack(p.cells[position*p.width:])); position++ {
		}
	}
}

// gatheredRows are fetched together, so that the processor waits for memory once and not for each.
const gatheredRows = 128

// InOrder yields the rows at the positions.
func (p *Packed) InOrder(positions []int32) rdd.Records {
	return func(yield func(value.Value) bool) {
		u, width := p.unpacker(), p.width
		gathered := make([]cell, min(len(positions), gatheredRows)*width)
		for some := range slices.Chunk(positions, gatheredRows) {
			for field := range width {
				for i, position := range some {
					gathered[i*width+field] = p.cells[int(position)*width+field]
				}
			}
			for i := range some {
				if !yield(u.unpack(gathered[i*width:])) {
					return
				}
			}
		}
	}
}
