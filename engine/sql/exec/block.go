package exec

import (
	"encoding/binary"
	"sync"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// rowBlock is what one mapper has written for one reducer.
type rowBlock struct {
	rows.Packed
	*blockFormat
}

// blockFormat is what the blocks of one shuffle share.
type blockFormat struct {
	layout     *rows.UnsafeLayout
	compressed bool
}

func (f *blockFormat) newBlock() rdd.Block { return &rowBlock{blockFormat: f} }

func (b *rowBlock) Add(record value.Value) { b.Packed.Add(record.(types.Row)) }

// lengthBytes comes before each row in Spark's block.
const lengthBytes = 4

var streams = sync.Pool{New: func() any { return new(lz4Stream) }}

// Close works out the bytes that Spark would write.
func (b *rowBlock) Close() (plain int64) {
	b.Trim()
	stream := streams.Get().(*lz4Stream)
	defer streams.Put(stream)
	stream.pending, stream.written = stream.pending[:0], 0
	for record := range b.Elements() {
		start := len(stream.pending)
		stream.pending = b.layout.Append(append(stream.pending, make([]byte, lengthBytes)...), record.(types.Row))
		binary.BigEndian.PutUint32(stream.pending[start:], uint32(len(stream.pending)-start-lengthBytes))
		if plain += int64(len(stream.pending) - start); !b.compressed {
			stream.pending = stream.pending[:0]
		} else if len(stream.pending) >= chunkBytes {
			stream.flushFullChunks()
		}
	}
	if b.compressed {
		return stream.close()
	}
	return plain
}
