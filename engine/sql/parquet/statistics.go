package parquet

import (
	"math"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go/format"

	"shufflescope/engine/sql/types"
)

// summary describes the entries of a page, or of a whole chunk.
type summary struct {
	entries, nulls, textBytes int64
	least, greatest           any
	// These count the entries at each level.
	repetitions, definitions []int64
}

const (
	// Longer bounds are left out of the footer, and cut short in the index of pages.
	longestBounds, longestPageBound = 4096, 64
)

func newSummary(c *column) summary {
	return summary{repetitions: make([]int64, c.deepest.repetition+1), definitions: make([]int64, c.deepest.definition+1)}
}

func (s *summary) count(v any, at levels) {
	s.entries++
	s.repetitions[at.repetition]++
	s.definitions[at.definition]++
	if s.include(v); v == nil {
		s.nulls++
	}
}

func (s *summary) include(v any) {
	switch {
	case v == nil:
	case s.least == nil:
		s.least, s.greatest = v, v
	case types.Compare(v, s.greatest) > 0:
		s.greatest = v
	case types.Compare(v, s.least) < 0:
		s.least = v
	}
}

func (c *chunk) bounds(s summary) (least, greatest []byte) {
	if s.least == nil {
		return []byte{}, []byte{}
	}
	// Java orders -0.0 before 0.0.
	if s.least == 0.0 {
		s.least = math.Copysign(0, -1)
	}
	if s.greatest == 0.0 {
		s.greatest = 0.0
	}
	return c.appendStored([]byte{}, s.least), c.appendStored([]byte{}, s.greatest)
}

// histograms leaves out those that the counts of entries and nulls imply.
func (s summary) histograms() (repetitions, definitions []int64) {
	if len(s.repetitions) > 1 {
		repetitions = s.repetitions
	}
	if len(s.definitions) > 2 {
		definitions = s.definitions
	}
	return repetitions, definitions
}

func (c *chunk) summarise() {
	all := newSummary(c.column)
	for _, page := range c.summaries {
		all.entries, all.nulls, all.textBytes = all.entries+page.entries, all.nulls+page.nulls, all.textBytes+page.textBytes
		all.include(page.least)
		all.include(page.greatest)
		for level, count := range page.repetitions {
			all.repetitions[level] += count
		}
		for level, count := range page.definitions {
			all.definitions[level] += count
		}
	}
	sizes := format.SizeStatistics{UnencodedByteArrayDataBytes: all.textBytes}
	sizes.RepetitionLevelHistogram, sizes.DefinitionLevelHistogram = all.histograms()
	// Spark writes these even if they are empty or 0, which the library will not. An empty list takes as many bytes.
	if all.textBytes == 0 && c.Type.V == format.ByteArray && sizes.RepetitionLevelHistogram == nil {
		sizes.RepetitionLevelHistogram = []int64{}
	} else if all.textBytes == 0 && sizes.RepetitionLevelHistogram == nil && sizes.DefinitionLevelHistogram == nil {
		c.described.KeyValueMetadata = []format.KeyValue{}
	}
	stats := format.Statistics{NullCount: all.nulls}
	if least, greatest := c.bounds(all); all.least != nil && len(least)+len(greatest) < longestBounds {
		same := types.Compare(all.least, all.greatest) == 0
		if same || c.Type.V != format.Int96 {
			stats.MinValue, stats.MaxValue = least, greatest
		}
		if same || c.Type.V != format.Int96 && c.Type.V != format.ByteArray && !c.Precision.Valid {
			stats.Min, stats.Max = least, greatest
		}
	}
	c.described.NumValues, c.described.Statistics, c.described.SizeStatistics = all.entries, stats, sizes
}

// columnIndex lists the bounds of each page, or is nil if the values have no order that readers agree on.
func (c *chunk) columnIndex() *format.ColumnIndex {
	if c.Type.V == format.Int96 {
		return nil
	}
	index := &format.ColumnIndex{}
	var previous summary
	ascending, descending := true, true
	for _, page := range c.summaries {
		if isNaN(page.greatest) {
			return nil
		}
		least, greatest := c.bounds(page)
		if c.Type.V == format.ByteArray {
			least, greatest = shortened(least, false), shortened(greatest, true)
		}
		index.NullPages, index.NullCounts = append(index.NullPages, page.least == nil), append(index.NullCounts, page.nulls)
		index.MinValues, index.MaxValues = append(index.MinValues, least), append(index.MaxValues, greatest)
		repetitions, definitions := page.histograms()
		index.RepetitionLevelHistogram = append(index.RepetitionLevelHistogram, repetitions...)
		index.DefinitionLevelHistogram = append(index.DefinitionLevelHistogram, definitions...)
		if page.least == nil {
			continue
		}
		if previous.least != nil {
			low, high := types.Compare(previous.least, page.least), types.Compare(previous.greatest, page.greatest)
			ascending, descending = ascending && low <= 0 && high <= 0, descending && low >= 0 && high >= 0
		}
		previous = page
	}
	if ascending {
		index.BoundaryOrder = format.Ascending
	} else if descending {
		index.BoundaryOrder = format.Descending
	}
	return index
}

// shortened cuts a bound at the start of a letter. An upper bound stays one by a raise of its last byte, if that keeps it text.
func shortened(bound []byte, upper bool) []byte {
	if len(bound) <= longestPageBound {
		return bound
	}
	end := longestPageBound
	for end > 0 && !utf8.RuneStart(bound[end]) {
		end--
	}
	if !upper {
		return bound[:end]
	}
	if end == 0 || bound[end-1] == 0x7F || bound[end-1] >= 0xBF {
		return bound
	}
	bound[end-1]++
	return bound[:end]
}
