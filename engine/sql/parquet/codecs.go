package parquet

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"slices"
	"sync"

	"github.com/golang/snappy"
	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go/format"
	"github.com/pierrec/lz4/v4"
)

// codec never unpacks to more than the size that it is told.
type codec struct {
	// name is the option's value, and extension what it adds to a file's name.
	name, extension string
	pack            func(data []byte) []byte
	unpack          func(packed []byte, size int) ([]byte, error)
}

// golang/snappy, unlike its faster ports, gives the same bytes on every machine, and nearly those of Spark's.
var codecs = map[format.CompressionCodec]codec{
	format.Uncompressed: {"uncompressed", "", func(data []byte) []byte { return data }, func(packed []byte, _ int) ([]byte, error) { return packed, nil }},
	format.Snappy:       {"snappy", ".snappy", func(data []byte) []byte { return snappy.Encode(nil, data) }, unpackSnappy},
	format.Gzip:         {"gzip", ".gz", packGzip, unpackGzip},
	format.Zstd:         {"zstd", ".zstd", func(data []byte) []byte { return zstdPacker().EncodeAll(data, nil) }, unpackZstd},
	format.Lz4:          {"lz4", ".lz4hadoop", packHadoopLZ4, unpackHadoopLZ4},
	format.Lz4Raw:       {"lz4_raw", ".lz4raw", packLZ4, unpackLZ4},
}

// Codec is a way to compress pages.
type Codec = format.CompressionCodec

// CodecNamed returns the codec that Spark's option names, and how the name of a file that has it ends.
func CodecNamed(name string) (found Codec, extension string, ok bool) {
	for id, c := range codecs {
		if c.name == name || name == "none" && id == format.Uncompressed {
			return id, c.extension + ".parquet", true
		}
	}
	return 0, "", false
}

func unpackSnappy(packed []byte, size int) ([]byte, error) {
	if claimed, err := snappy.DecodedLen(packed); err != nil || claimed != size {
		return nil, snappy.ErrCorrupt
	}
	return snappy.Decode(nil, packed)
}

func packGzip(data []byte) []byte {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(data) // A buffer takes all.
	_ = packer.Close()
	return packed.Bytes()
}

func unpackGzip(packed []byte, size int) ([]byte, error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(unpacker, int64(size)+1))
}

// Neither fails, since their options are valid.
var (
	zstdPacker = sync.OnceValue(func() *zstd.Encoder {
		packer, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false), zstd.WithZeroFrames(true))
		return packer
	})
	zstdUnpacker = sync.OnceValue(func() *zstd.Decoder {
		unpacker, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
		return unpacker
	})
)

func unpackZstd(packed []byte, size int) ([]byte, error) {
	return zstdUnpacker().DecodeAll(packed, make([]byte, 0, size))
}

func packLZ4(data []byte) []byte {
	packed := make([]byte, lz4.CompressBlockBound(len(data)))
	size, _ := new(lz4.Compressor).CompressBlock(data, packed) // There is room for the worst case.
	return packed[:size]
}

func unpackLZ4(packed []byte, size int) ([]byte, error) {
	data := make([]byte, size)
	size, err := lz4.UncompressBlock(packed, data)
	return data[:max(0, size)], err
}

// hadoopBlock is less than the buffer that Hadoop unpacks a block into.
const hadoopBlock = 128 << 10

// packHadoopLZ4 puts the unpacked size before all, and each block's packed size before it.
func packHadoopLZ4(data []byte) []byte {
	packed := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	for block := range slices.Chunk(data, hadoopBlock) {
		block = packLZ4(block)
		packed = append(binary.BigEndian.AppendUint32(packed, uint32(len(block))), block...)
	}
	return packed
}

// unpackHadoopLZ4 also takes a bare block, which other libraries wrote under the same name.
func unpackHadoopLZ4(packed []byte, size int) ([]byte, error) {
	data, filled, announced := make([]byte, size), 0, 0
	for rest := packed; filled < size; {
		if len(rest) < 4 {
			return unpackLZ4(packed, size)
		}
		length := int(int32(binary.BigEndian.Uint32(rest)))
		if rest = rest[4:]; filled == announced {
			announced += length
			continue
		}
		if length < 0 || length > len(rest) {
			return unpackLZ4(packed, size)
		}
		got, err := lz4.UncompressBlock(rest[:length], data[filled:])
		if err != nil {
			return unpackLZ4(packed, size)
		}
		rest, filled = rest[length:], filled+got
	}
	return data, nil
}
