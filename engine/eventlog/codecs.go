package eventlog

import (
	"bufio"
	"encoding/binary"
	"io"
	"shufflescope/engine/phrase"
	"slices"

	"github.com/klauspost/compress/snappy"
	"github.com/pierrec/lz4/v4"
)

// Spark writes lz4, snappy and lzf through JVM libraries, each of which frames its blocks in a way of its own.
const (
	lz4Magic    = "LZ4Block"
	snappyMagic = "\x82SNAPPY\x00"
	lzfMagic    = "ZV"
	// maxBlockBytes is lz4-java's largest block. Spark's default is 32 KiB.
	maxBlockBytes = 32 << 20
)

var errDamagedBlock = phrase.Error("a compressed block is damaged")

// blocks reads a stream of compressed blocks.
type blocks struct {
	stream *bufio.Reader
	// next unpacks one block.
	next                     func(*blocks) ([]byte, error)
	packed, unpacked, unread []byte
	err                      error
}

func (b *blocks) Read(into []byte) (int, error) {
	for len(b.unread) == 0 && b.err == nil {
		_, b.err = b.stream.Peek(1)
		if b.err == nil {
			b.unread, b.err = b.next(b)
		}
	}
	if b.err != nil {
		return 0, b.err
	}
	n := copy(into, b.unread)
	b.unread = b.unread[n:]
	return n, nil
}

// take returns the stream's next bytes, which last until the next call.
func (b *blocks) take(size uint32) ([]byte, error) {
	if size > maxBlockBytes {
		return nil, errDamagedBlock
	}
	b.packed = slices.Grow(b.packed[:0], int(size))[:size]
	if _, err := io.ReadFull(b.stream, b.packed); err != nil {
		return nil, io.ErrUnexpectedEOF
	}
	return b.packed, nil
}

func (b *blocks) room(size int) []byte {
	b.unpacked = slices.Grow(b.unpacked[:0], size)[:size]
	return b.unpacked
}

// lz4Block follows the magic, a method, the packed and the unpacked size, and a checksum.
func (b *blocks) lz4Block() ([]byte, error) {
	const methodMask, stored = 0xF0, 0x10
	head, err := b.take(21)
	if err != nil {
		return nil, err
	}
	method, packedSize, size := head[8]&methodMask, binary.LittleEndian.Uint32(head[9:]), binary.LittleEndian.Uint32(head[13:])
	if string(head[:8]) != lz4Magic || size > maxBlockBytes {
		return nil, errDamagedBlock
	}
	packed, err := b.take(packedSize)
	if err != nil || method == stored {
		return packed, err
	}
	n, err := lz4.UncompressBlock(packed, b.room(int(size)))
	return b.unpacked[:n], err
}

// snappyBlock follows its packed size. The magic and two version numbers start the stream.
func (b *blocks) snappyBlock() ([]byte, error) {
	head, err := b.take(4)
	if err != nil {
		return nil, err
	}
	if string(head) == snappyMagic[:4] {
		_, err := b.take(12)
		return nil, err
	}
	packed, err := b.take(binary.BigEndian.Uint32(head))
	if err != nil {
		return nil, err
	}
	size, err := snappy.DecodedLen(packed)
	if err != nil || size > maxBlockBytes {
		return nil, errDamagedBlock
	}
	return snappy.Decode(b.room(size), packed)
}

// lzfBlock follows the magic, whether it is packed, its size, and if so its unpacked size.
func (b *blocks) lzfBlock() ([]byte, error) {
	head, err := b.take(5)
	if err != nil {
		return nil, err
	}
	size := uint32(binary.BigEndian.Uint16(head[3:]))
	switch string(head[:3]) {
	case lzfMagic + "\x00":
		return b.take(size)
	case lzfMagic + "\x01":
		packed, err := b.take(2 + size)
		if err != nil {
			return nil, err
		}
		return unpackLZF(packed[2:], b.room(int(binary.BigEndian.Uint16(packed))))
	}
	return nil, errDamagedBlock
}

// unpackLZF fills into. A control byte's top three bits are 0 before literal
// bytes, and otherwise give the length of a copy of earlier output.
func unpackLZF(packed, into []byte) ([]byte, error) {
	out := into[:0]
	for len(packed) >= 2 && len(out) < len(into) {
		length, low := int(packed[0]>>5), int(packed[0]&0x1F)
		packed = packed[1:]
		if length == 0 {
			literal := packed[:min(low+1, len(packed))]
			out, packed = append(out, literal...), packed[len(literal):]
			continue
		}
		if length == 7 && len(packed) >= 2 {
			length, packed = length+int(packed[0]), packed[1:]
		}
		from := len(out) - (low<<8 | int(packed[0])) - 1
		packed = packed[1:]
		if from < 0 {
			return nil, errDamagedBlock
		}
		for i := range length + 2 { // a copy may overlap itself
			out = append(out, out[from+i])
		}
	}
	if len(packed) > 0 || len(out) != len(into) {
		return nil, errDamagedBlock
	}
	return out, nil
}
