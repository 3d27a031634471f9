package parquet

import (
	"encoding/binary"
	"hash/crc32"
	"math/bits"

	"github.com/parquet-go/parquet-go/encoding/bitpacked"
	"github.com/parquet-go/parquet-go/encoding/bytestreamsplit"
	"github.com/parquet-go/parquet-go/encoding/delta"
	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"shufflescope/engine/value"
)

// cursor goes through one column of a row group, and unpacks a page at a time.
type cursor struct {
	*reading
	column *column
	decode decoder
	codec  format.CompressionCodec
	// unread is the pages to come. They hold entriesLeft entries, which are values or nulls.
	unread      []byte
	entriesLeft int64
	dictionary  []any

	// The open page has count entries, of which at are taken. Levels are nil where they can only be 0.
	count, at                int
	definitions, repetitions []uint8
	values                   []any
	pageBytes                int64
}

func (r *reading) open(c *column, decode decoder) *cursor {
	chunk := &r.chunks[c.index].MetaData
	start, size := r.file.place(chunk)
	claim := max(0, chunk.TotalUncompressedSize, chunk.NumValues)
	r.file.afford(claim)
	r.claimed += claim
	r.file.afford(r.claimed)
	opened := &cursor{reading: r, column: c, decode: decode, codec: chunk.Codec, unread: r.file.data[start : start+size], entriesLeft: chunk.NumValues}
	opened.need(c.width() > 0 || c.Type.V == format.ByteArray)
	return opened
}

func (c *cursor) need(sound bool) {
	if !sound {
		panic(c.file.damaged(c.column))
	}
}

// ready opens pages until one has an entry left, and reports whether one does.
func (c *cursor) ready() bool {
	for c.at == c.count && c.entriesLeft > 0 {
		c.nextPage()
	}
	return c.at < c.count
}

func (c *cursor) definition() uint8 {
	if c.need(c.at < c.count || c.ready()); c.definitions == nil {
		return 0
	}
	return c.definitions[c.at]
}

// repetition is 0 after the last entry, as if another row began.
func (c *cursor) repetition() uint8 {
	if !c.ready() || c.repetitions == nil {
		return 0
	}
	return c.repetitions[c.at]
}

func (c *cursor) take() (v any) {
	if c.definition() == c.column.deepest.definition {
		v, c.values = c.values[0], c.values[1:]
	}
	c.at++
	return v
}

func (c *cursor) cut(data *[]byte, size int) (front []byte) {
	c.need(0 <= size && size <= len(*data))
	front, *data = (*data)[:size:size], (*data)[size:]
	return front
}

func (c *cursor) cutPrefixed(data *[]byte) []byte {
	return c.cut(data, int(int32(little.Uint32(c.cut(data, 4)))))
}

// hold counts what a page will take in memory, before it is unpacked.
func (c *cursor) hold(bytes int64) {
	c.pageBytes, c.held = c.pageBytes+bytes, c.held+bytes
	c.file.afford(c.held)
}

func (c *cursor) nextPage() {
	var header format.PageHeader
	reader := protocol.NewReaderFromBytes(c.unread)
	c.need(thrift.NewDecoder(reader).Decode(&header) == nil)
	c.cut(&c.unread, reader.BytesRead())
	packed, size := c.cut(&c.unread, int(header.CompressedPageSize)), int(header.UncompressedPageSize)
	c.need(size >= 0 && (header.CRC == 0 || uint32(header.CRC) == crc32.ChecksumIEEE(packed)))
	c.hold(int64(size) - c.pageBytes)
	c.unpacked += int64(size)
	c.file.afford(c.unpacked)

	switch header.Type {
	case format.DictionaryPage:
		count := int(header.DictionaryPageHeader.V.NumValues)
		c.need(count >= 0 && c.dictionary == nil)
		c.hold(int64(count) * valueBytes)
		c.dictionary, c.pageBytes = c.plain(c.unpack(packed, size), count), 0
	case format.DataPage:
		page := header.DataPageHeader.V
		c.begin(page.NumValues)
		data := c.unpack(packed, size)
		c.repetitions = c.firstLevels(&data, page.RepetitionLevelEncoding, c.column.deepest.repetition)
		c.definitions = c.firstLevels(&data, page.DefinitionLevelEncoding, c.column.deepest.definition)
		c.values = c.decodeValues(data, page.Encoding)
	case format.DataPageV2:
		page := header.DataPageHeaderV2.V
		c.begin(page.NumValues)
		c.repetitions = c.levels(c.cut(&packed, int(page.RepetitionLevelsByteLength)), c.column.deepest.repetition)
		c.definitions = c.levels(c.cut(&packed, int(page.DefinitionLevelsByteLength)), c.column.deepest.definition)
		if compressed, told := page.IsCompressed.Get(); (compressed || !told) && len(packed) > 0 {
			packed = c.unpack(packed, size-int(page.RepetitionLevelsByteLength)-int(page.DefinitionLevelsByteLength))
		}
		c.values = c.decodeValues(packed, page.Encoding)
	}
}

func (c *cursor) begin(entries int32) {
	c.need(0 <= entries && int64(entries) <= c.entriesLeft)
	c.hold(int64(entries) * valueBytes)
	c.count, c.at, c.entriesLeft = int(entries), 0, c.entriesLeft-int64(entries)
}

func (c *cursor) unpack(packed []byte, size int) []byte {
	codec, ok := codecs[c.codec]
	if !ok {
		panic(value.Unsupported("Shufflescope does not support the compression {{.codec}}, which {{.name}} has", "codec", c.codec.String(), "name", c.file.name).
			WithHint("Spark needs another library for it too. Write the file with snappy, zstd or gzip."))
	}
	c.need(size >= 0)
	data, err := codec.unpack(packed, size)
	c.need(err == nil && len(data) == size)
	return data
}

// firstLevels takes levels off a page of the format's first version, which has them among its data.
func (c *cursor) firstLevels(data *[]byte, encoding format.Encoding, deepest uint8) []uint8 {
	if deepest == 0 {
		return nil
	}
	if encoding != format.BitPacked {
		return c.levels(c.cutPrefixed(data), deepest)
	}
	width := bits.Len8(deepest)
	found, err := (&bitpacked.Encoding{BitWidth: width}).DecodeLevels(nil, c.cut(data, (c.count*width+7)/8))
	c.need(err == nil && len(found) >= c.count)
	return found[:c.count]
}

func (c *cursor) levels(runs []byte, deepest uint8) []uint8 {
	if deepest == 0 {
		return nil
	}
	return value.Mapped(c.numbers(runs, bits.Len8(deepest), c.count), func(level int32) uint8 { return uint8(level) })
}

func (c *cursor) numbers(runs []byte, width, count int) []int32 {
	runs, ok := trimRuns(runs, width, count)
	c.need(ok)
	found, err := (&rle.Encoding{BitWidth: width}).DecodeInt32(nil, runs)
	c.need(err == nil && len(found) >= count)
	return found[:count]
}

func (c *cursor) decodeValues(data []byte, encoding format.Encoding) []any {
	count := c.count
	for _, level := range c.definitions {
		if level != c.column.deepest.definition {
			count--
		}
	}
	if count == 0 {
		return nil
	}
	switch encoding {
	case format.Plain:
		return c.plain(data, count)
	case firstDictionary, format.RLEDictionary:
		width := int(c.cut(&data, 1)[0])
		return value.Mapped(c.numbers(data, width, count), func(i int32) any {
			c.need(0 <= i && int(i) < len(c.dictionary))
			return c.dictionary[i]
		})
	case format.RLE:
		c.need(c.column.Type.V == format.Boolean)
		return value.Mapped(c.numbers(c.cutPrefixed(&data), 1, count), func(bit int32) any { return c.decode([]byte{byte(bit)}) })
	case format.ByteStreamSplit:
		c.need(c.column.width() > 1)
		joined, err := new(bytestreamsplit.Encoding).DecodeFixedLenByteArray(nil, data, c.column.width())
		c.need(err == nil)
		return c.plain(joined, count)
	case format.DeltaBinaryPacked, format.DeltaLengthByteArray, format.DeltaByteArray:
		return c.deltas(data, encoding, count)
	}
	panic(value.Unsupported("Shufflescope does not support Parquet's encoding {{.encoding}}, which {{.name}} has", "encoding", encoding.String(), "name", c.file.name))
}

func (c *cursor) plain(data []byte, count int) []any {
	values, width := make([]any, count), c.column.width()
	for i := range values {
		switch {
		case c.column.Type.V == format.Boolean:
			c.need(i/8 < len(data))
			values[i] = c.decode([]byte{data[i/8] >> (i % 8) & 1})
		case width > 0:
			values[i] = c.decode(c.cut(&data, width))
		default:
			values[i] = c.decode(c.cutPrefixed(&data))
		}
	}
	return values
}

func (c *cursor) deltas(data []byte, encoding format.Encoding, count int) []any {
	// The decoders make room for as many values as the header claims, after the block's size and its number of parts.
	var claimed uint64
	for header, i := data, 0; i < 3; i++ {
		var size int
		claimed, size = binary.Uvarint(header)
		c.cut(&header, size)
	}
	c.need(claimed == uint64(count))

	var joined []byte
	var offsets []uint32
	var err error
	switch stored := c.column.Type.V; {
	case encoding == format.DeltaBinaryPacked && stored == format.Int32:
		numbers, err := new(delta.BinaryPackedEncoding).DecodeInt32(nil, data)
		c.need(err == nil)
		joined, _ = binary.Append(nil, little, numbers)
		return c.plain(joined, count)
	case encoding == format.DeltaBinaryPacked && stored == format.Int64:
		numbers, err := new(delta.BinaryPackedEncoding).DecodeInt64(nil, data)
		c.need(err == nil)
		joined, _ = binary.Append(nil, little, numbers)
		return c.plain(joined, count)
	case encoding == format.DeltaLengthByteArray:
		joined, offsets, err = new(delta.LengthByteArrayEncoding).DecodeByteArray(nil, data, nil)
	case encoding == format.DeltaByteArray:
		c.hold(int64(max(0, new(delta.ByteArrayEncoding).EstimateDecodeByteArraySize(data))))
		joined, offsets, err = new(delta.ByteArrayEncoding).DecodeByteArray(nil, data, nil)
	}
	c.need(err == nil && c.column.holdsBytes() && len(offsets) > count)
	values := make([]any, count)
	for i := range values {
		values[i] = c.decode(c.cut(&joined, int(offsets[i+1]-offsets[i])))
	}
	return values
}
