package exec

import (
	"encoding/binary"
	"math"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// rowBlock is what one mapper has written for one reducer. Numbers are packed
// into bytes, which take little memory and none of the garbage collector's time.
type rowBlock struct {
	rows, width int
	data        []byte
	objects     []any

	// The rest works out the bytes that Spark would write.
	*blockFormat
	stream     lz4Stream
	plainBytes int64
}

// blockFormat is what the blocks of one shuffle share.
type blockFormat struct {
	layout     *rows.UnsafeLayout
	compressed bool
	// spare are the buffers of closed blocks, for the next mapper's.
	spare [][]byte
}

func (f *blockFormat) newBlock() rdd.Block {
	b := &rowBlock{blockFormat: f}
	if last := len(f.spare) - 1; last >= 0 {
		b.stream.pending, f.spare = f.spare[last][:0], f.spare[:last]
	}
	return b
}

// lengthBytes comes before each row in Spark's block.
const lengthBytes = 4

// Each field starts with one of these.
const (
	nullField byte = iota
	shortField
	longField
	floatField
	objectField
)

const widestField = 1 + 8

func (b *rowBlock) Add(record value.Value) {
	row, data := record.(types.Row), b.data
	if cap(data)-len(data) < widestField*len(row) {
		// Left to itself, append would grow a large block by a quarter, and so copy it four times as often.
		data = slices.Grow(data, len(data)+widestField*len(row))
	}
	for _, v := range row {
		switch number := v.(type) {
		case nil:
			data = append(data, nullField)
		case int64:
			if number == int64(int32(number)) {
				data = binary.LittleEndian.AppendUint32(append(data, shortField), uint32(number))
			} else {
				data = binary.LittleEndian.AppendUint64(append(data, longField), uint64(number))
			}
		case float64:
			data = binary.LittleEndian.AppendUint64(append(data, floatField), math.Float64bits(number))
		default:
			data, b.objects = append(data, objectField), append(b.objects, v)
		}
	}
	b.rows, b.width, b.data = b.rows+1, len(row), data
	b.measure(row)
}

func (b *rowBlock) measure(row types.Row) {
	if !b.compressed {
		b.plainBytes += int64(lengthBytes + b.layout.Size(row))
		return
	}
	start := len(b.stream.pending)
	pending := b.layout.Append(append(b.stream.pending, make([]byte, lengthBytes)...), row)
	binary.BigEndian.PutUint32(pending[start:], uint32(len(pending)-start-lengthBytes))
	b.stream.pending = pending
	b.stream.flushFullChunks()
}

func (b *rowBlock) Close() int64 {
	if !b.compressed {
		return b.plainBytes
	}
	written := b.stream.close()
	b.spare, b.stream.pending = append(b.spare, b.stream.pending), nil
	return written
}

func (b *rowBlock) Elements() rdd.Records {
	return func(yield func(value.Value) bool) {
		var boxer value.Boxer
		out, data, objects := rows.Reuse(b.width), b.data, b.objects
		for range b.rows {
			for i := range out.Row {
				kind := data[0]
				switch data = data[1:]; kind {
				case nullField:
					out.Row[i] = nil
				case shortField:
					number := int64(int32(binary.LittleEndian.Uint32(data)))
					if last, ok := out.Row[i].(int64); !ok || last != number {
						out.Row[i] = boxer.Int(number)
					}
					data = data[4:]
				case longField:
					out.Row[i], data = boxer.Int(int64(binary.LittleEndian.Uint64(data))), data[8:]
				case floatField:
					out.Row[i], data = math.Float64frombits(binary.LittleEndian.Uint64(data)), data[8:]
				default:
					out.Row[i], objects = objects[0], objects[1:]
				}
			}
			if !yield(out.Record) {
				return
			}
		}
	}
}
