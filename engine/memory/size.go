package memory

import (
	"encoding/binary"
	"iter"
	"math"
	"slices"

	"github.com/pierrec/lz4/v4"

	"shufflescope/engine/value"
)

// Form is a way to hold values, by the bytes that each kind takes beside its content.
type Form struct {
	integer, long, float, text int64
	// A tuple or a list has a slot for each item, and a map an entry for each key.
	tuple, list, slot, entry int64
	// word is what sizes are rounded up to.
	word int64
}

// The forms. The JVM's objects have compressed pointers, and one byte for each Latin letter.
var (
	Objects       = &Form{integer: 16, long: 24, float: 24, text: 40, tuple: 12, list: 48, slot: 4, entry: 16, word: 8}
	JavaBytes     = &Form{integer: 10, long: 14, float: 14, text: 3, tuple: 7, list: 20, word: 1}
	KryoBytes     = &Form{integer: 4, long: 8, float: 9, text: 2, tuple: 2, list: 4, word: 1}
	Pickles       = &Form{integer: 3, long: 10, float: 9, text: 3, tuple: 3, list: 3, word: 1}
	PythonObjects = &Form{integer: 32, long: 32, float: 24, text: 41, tuple: 56, list: 72, slot: 8, entry: 56, word: 16}
)

// Composite is a value of a front end's own that holds others, such as a case class or an array. It takes what
// a tuple of them would. A value that is none of Python's, and is no Composite, takes what a long does.
type Composite interface{ Parts() []value.Value }

const (
	// Of a long collection only so many items are measured, and of a deep one so many levels.
	sampledItems = 32
	deepest      = 6
)

// Of estimates one value. One that is held in two places counts twice.
func (f *Form) Of(v value.Value) int64 { return f.of(v, sampledItems, 0) }

func (f *Form) of(v value.Value, sampled, depth int) int64 {
	var size int64
	switch v := v.(type) {
	case nil, bool:
		return 1 / f.word // objects share theirs
	case int64:
		if size = f.integer; v != int64(int32(v)) {
			size = f.long
		}
	case float64:
		size = f.float
	case string:
		size = f.text + int64(len(v))
	case value.Bytes:
		size = f.text + int64(len(v))
	default:
		size = f.ofHolder(v, sampled, depth)
	}
	return (size + f.word - 1) / f.word * f.word
}

func (f *Form) ofHolder(v value.Value, sampled, depth int) int64 {
	parts, count := partsOf(v)
	if parts == nil || depth == deepest {
		return f.long
	}
	size, each := f.tuple, f.slot
	switch v.(type) {
	case *value.List:
		size = f.list
	case *value.Set, *value.Dict:
		size, each = f.list, f.entry
	}
	var measured, total int64
	for part := range parts {
		// Fewer are measured further down, so that the work stays small.
		if measured, total = measured+1, total+f.of(part, max(sampled/2, 4), depth+1); measured == int64(sampled) {
			break
		}
	}
	return size + each*int64(count) + total*int64(count)/max(measured, 1)
}

// partsOf returns nil for a value that holds no others.
func partsOf(v value.Value) (parts iter.Seq[value.Value], count int) {
	items, holds := value.AsTuple(v)
	switch v := v.(type) {
	case *value.List:
		items = v.Items
	case Composite:
		items = v.Parts()
	case *value.Set:
		return v.All(), v.Len()
	case *value.Dict:
		return func(yield func(value.Value) bool) {
			for key, item := range v.All() {
				if !yield(value.Tuple{key, item}) {
					return
				}
			}
		}, v.Len()
	default:
		if !holds {
			return nil, 0
		}
	}
	return slices.Values(items), len(items)
}

// Length counts the items of a value that can grow, and is 0 for any other.
func Length(v value.Value) int {
	switch v := v.(type) {
	case *value.List:
		return len(v.Items)
	case interface{ Len() int }:
		return v.Len()
	}
	return 0
}

// OfAll estimates a partition from records that are spread evenly over it.
func (f *Form) OfAll(records []value.Value) int64 {
	const sampled = 101
	var total int64
	count := min(len(records), sampled)
	for i := range count {
		total += f.Of(records[i*len(records)/count]) + f.slot
	}
	return total * int64(len(records)) / int64(max(count, 1))
}

// chunk is how much Spark compresses at a time.
const chunk = 32 * kib

// Compressed estimates what is left of so many bytes of the records, by compressing a chunk from their middle.
func (f *Form) Compressed(records []value.Value, bytes int64) int64 {
	return Shrunk(records, bytes, func(data []byte, record value.Value) []byte { return f.sketch(data, record, 0) })
}

// Shrunk is Compressed for records that write encodes.
func Shrunk(records []value.Value, bytes int64, write func(data []byte, record value.Value) []byte) int64 {
	if bytes < kib {
		return bytes
	}
	var data []byte
	for i := 0; i < len(records) && len(data) < chunk; i++ {
		data = write(data, records[(len(records)/2+i)%len(records)])
	}
	data = data[:min(len(data), chunk)]
	written, err := lz4.CompressBlock(data, make([]byte, len(data)), nil)
	if err != nil || written == 0 { // it would not have become smaller
		return bytes
	}
	return bytes * int64(written) / int64(len(data))
}

// sketch appends bytes that compress as the value's would: its content, after filling in place of the rest.
func (f *Form) sketch(data []byte, v value.Value, depth int) []byte {
	fill := func(bytes int64) []byte { return append(data, "abcdefghijklmnopqrst"[:max(bytes, 1)]...) }
	switch v := v.(type) {
	case int64:
		return binary.AppendVarint(fill(f.integer-3), v)
	case float64:
		return binary.BigEndian.AppendUint64(fill(f.float-8), math.Float64bits(v))
	case string:
		return append(fill(f.text), v[:min(len(v), chunk)]...)
	case value.Bytes:
		return f.sketch(data, string(v), depth)
	}
	data = fill(f.tuple)
	if parts, _ := partsOf(v); parts != nil && depth < deepest {
		for part := range parts {
			if data = f.sketch(data, part, depth+1); len(data) >= chunk {
				break
			}
		}
	}
	return data
}
