package parquet

import (
	"hash/crc32"
	"math/bits"
	"slices"

	"github.com/parquet-go/parquet-go/format"
)

// chunk is one column of a row group. It starts with a dictionary, and gives that up
// if the first page is no smaller for it, or once it is full.
type chunk struct {
	*column
	settings  *Writing
	described format.ColumnMetaData
	places    format.OffsetIndex
	pages     []byte
	summaries []summary
	// rowsBefore counts the rows of the finished pages.
	rowsBefore int64

	// numbered is nil without a dictionary. Finished pages refer to its first usedEntries, which are usedBytes long.
	numbered               map[string]int32
	dictionary             []byte
	usedEntries, usedBytes int

	// The open page's values are kept both ways, until it is known which is written.
	page                     summary
	repetitions, definitions runWriter
	plain                    []byte
	indexes                  []int32
}

const largestDictionary = 1 << 20

// firstDictionary is the encoding by dictionary under its first name, which Spark still writes.
//
//lint:ignore SA1019 files must match Spark's
const firstDictionary = format.PlainDictionary

// pageHeader is the library's, without the statistics that it would write for each page.
type pageHeader struct {
	Type       format.PageType              `thrift:"1,required"`
	Size       int32                        `thrift:"2,required"`
	PackedSize int32                        `thrift:"3,required"`
	CRC        int32                        `thrift:"4,required"`
	Data       *dataHeader                  `thrift:"5,optional"`
	Dictionary *format.DictionaryPageHeader `thrift:"7,optional"`
}

type dataHeader struct {
	Entries     int32           `thrift:"1,required"`
	Values      format.Encoding `thrift:"2,required"`
	Definitions format.Encoding `thrift:"3,required"`
	Repetitions format.Encoding `thrift:"4,required"`
}

func newChunk(c *column, settings *Writing) *chunk {
	made := &chunk{
		column: c, settings: settings, page: newSummary(c),
		described:   format.ColumnMetaData{Type: c.Type.V, PathInSchema: c.path, Codec: settings.Codec},
		repetitions: runWriter{width: bits.Len8(c.deepest.repetition)}, definitions: runWriter{width: bits.Len8(c.deepest.definition)},
	}
	if !settings.NoDictionaries && c.Type.V != format.Boolean && c.Type.V != format.FixedLenByteArray {
		made.numbered = map[string]int32{}
	}
	return made
}

func (c *chunk) add(v any, at levels) {
	if c.deepest.repetition > 0 {
		c.repetitions.add(int32(at.repetition))
	}
	if c.deepest.definition > 0 {
		c.definitions.add(int32(at.definition))
	}
	if c.page.count(v, at); v == nil {
		return
	}
	start := len(c.plain)
	if c.Type.V == format.ByteArray {
		c.plain = c.appendStored(append(c.plain, 0, 0, 0, 0), v)
		size := len(c.plain) - start - 4
		little.PutUint32(c.plain[start:], uint32(size))
		c.page.textBytes += int64(size)
	} else {
		c.plain = c.appendStored(c.plain, v)
	}
	if c.numbered == nil {
		return
	}
	stored := c.plain[start:]
	index, ok := c.numbered[string(stored)]
	if !ok {
		index = int32(len(c.numbered))
		c.numbered[string(stored)], c.dictionary = index, append(c.dictionary, stored...)
	}
	if c.indexes = append(c.indexes, index); len(c.dictionary) > largestDictionary {
		c.numbered = nil
	}
}

// pageBytes is the open page's size as the Java library counts it, without the dictionary's help.
func (c *chunk) pageBytes() int64 {
	return int64(c.valueBytes() + len(c.repetitions.data) + len(c.definitions.data))
}

func (c *chunk) valueBytes() int {
	switch c.Type.V {
	case format.Boolean:
		return (len(c.plain) + 7) / 8
	case format.Int96: // The library counts a length before each, though it writes none.
		return len(c.plain) / 12 * 16
	}
	return len(c.plain)
}

func (c *chunk) endPage(rows int64) {
	var data []byte
	header := dataHeader{Entries: int32(c.page.entries)}
	data, header.Repetitions = appendLevels(data, &c.repetitions)
	data, header.Definitions = appendLevels(data, &c.definitions)
	data, header.Values = c.appendValues(data)

	start := len(c.pages)
	c.pages = c.appendPage(c.pages, pageHeader{Type: format.DataPage, Data: &header}, data)
	c.noteEncodings(format.DataPage, header.Values, header.Repetitions, header.Definitions)
	c.places.PageLocations = append(c.places.PageLocations, format.PageLocation{Offset: int64(start), CompressedPageSize: int32(len(c.pages) - start), FirstRowIndex: c.rowsBefore})
	if c.Type.V == format.ByteArray {
		c.places.UnencodedByteArrayDataBytes = append(c.places.UnencodedByteArrayDataBytes, c.page.textBytes)
	}
	c.summaries, c.page = append(c.summaries, c.page), newSummary(c.column)
	c.rowsBefore, c.plain, c.indexes = rows, c.plain[:0], c.indexes[:0]
}

func appendLevels(data []byte, runs *runWriter) ([]byte, format.Encoding) {
	if runs.width == 0 {
		return data, format.BitPacked
	}
	encoded := runs.finish()
	return append(little.AppendUint32(data, uint32(len(encoded))), encoded...), format.RLE
}

func (c *chunk) appendValues(data []byte) ([]byte, format.Encoding) {
	if c.numbered != nil {
		runs := runWriter{width: bits.Len32(uint32(len(c.numbered) - 1))}
		for _, index := range c.indexes {
			runs.add(index)
		}
		if encoded := append([]byte{byte(runs.width)}, runs.finish()...); len(c.summaries) > 0 || len(encoded)+len(c.dictionary) < c.valueBytes() {
			c.usedEntries, c.usedBytes = len(c.numbered), len(c.dictionary)
			return append(data, encoded...), firstDictionary
		}
		c.numbered = nil
	}
	if c.Type.V != format.Boolean {
		return append(data, c.plain...), format.Plain
	}
	packed := make([]byte, (len(c.plain)+7)/8)
	for i, bit := range c.plain {
		packed[i/8] |= bit << (i % 8)
	}
	return append(data, packed...), format.Plain
}

func (c *chunk) appendPage(to []byte, header pageHeader, data []byte) []byte {
	packed := codecs[c.settings.Codec].pack(data)
	header.Size, header.PackedSize, header.CRC = int32(len(data)), int32(len(packed)), int32(crc32.ChecksumIEEE(packed))
	encoded := marshal(&header)
	c.described.TotalUncompressedSize += int64(len(encoded) + len(data))
	c.described.TotalCompressedSize += int64(len(encoded) + len(packed))
	return append(append(to, encoded...), packed...)
}

// noteEncodings counts a page by the encoding of its values, which comes before those of its levels.
func (c *chunk) noteEncodings(page format.PageType, encodings ...format.Encoding) {
	d := &c.described
	i := slices.IndexFunc(d.EncodingStats, func(s format.PageEncodingStats) bool { return s.PageType == page && s.Encoding == encodings[0] })
	if i < 0 {
		if i = len(d.EncodingStats); page == format.DictionaryPage {
			i = 0
		}
		d.EncodingStats = slices.Insert(d.EncodingStats, i, format.PageEncodingStats{PageType: page, Encoding: encodings[0]})
	}
	d.EncodingStats[i].Count++
	d.Encoding = slices.Compact(slices.Sorted(slices.Values(append(d.Encoding, encodings...))))
}

// appendTo adds the dictionary and the pages to a file, and completes their description.
func (c *chunk) appendTo(file []byte) []byte {
	if c.usedEntries > 0 {
		c.described.DictionaryPageOffset = int64(len(file))
		header := format.DictionaryPageHeader{NumValues: int32(c.usedEntries), Encoding: firstDictionary}
		file = c.appendPage(file, pageHeader{Type: format.DictionaryPage, Dictionary: &header}, c.dictionary[:c.usedBytes])
		c.noteEncodings(format.DictionaryPage, header.Encoding)
	}
	c.described.DataPageOffset = int64(len(file))
	for i := range c.places.PageLocations {
		c.places.PageLocations[i].Offset += int64(len(file))
	}
	c.summarise()
	file = append(file, c.pages...)
	c.pages, c.numbered, c.dictionary, c.plain, c.indexes = nil, nil, nil, nil, nil
	return file
}
