package value

import (
	"hash/maphash"
	"iter"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// DictKind tells dict from its subclasses in the collections module.
type DictKind uint8

// The kinds of dict.
const (
	PlainDict DictKind = iota
	DefaultDict
	Counter
	OrderedDict
)

// Dict is Python's dict: keys are matched with ==, and kept in order of
// insertion. The zero Dict is empty and ready to use.
type Dict struct {
	Kind    DictKind
	Factory Value // a DefaultDict's default_factory

	entries []dictEntry
	table   []int32 // open addressing: 1 + a position in entries, or 0
	deleted int
	oldest  int // every entry before this one is deleted
}

type dictEntry struct {
	key, value Value
	hash       uint64
}

// A hash with the bit spelled is a short string itself, so equal hashes need no look at the keys.
// The hash gone would spell a string that is too long for that, and marks a deleted entry.
const (
	spelled uint64 = 1 << 63
	gone    uint64 = math.MaxUint64
	golden         = 0x9e3779b97f4a7c15
)

func (e *dictEntry) isDeleted() bool { return e.hash == gone }

// NewDict returns an empty dict.
func NewDict() *Dict { return &Dict{} }

// TypeName returns the name of the dict's class.
func (d *Dict) TypeName() string {
	return [...]string{"dict", "defaultdict", "Counter", "OrderedDict"}[d.Kind]
}

// Len returns the number of keys.
func (d *Dict) Len() int { return len(d.entries) - d.deleted }

// Get returns the value of key.
func (d *Dict) Get(key Value) (Value, bool) {
	if entry := d.find(key, tableHash(key)); entry != nil {
		return entry.value, true
	}
	return nil, false
}

// Set gives key a value. A key that is already there keeps its place and its spelling.
func (d *Dict) Set(key, v Value) {
	slot, _ := d.Slot(key)
	*slot = v
}

// Slot returns where the value of key is kept, adding the key with None if it
// is new. The pointer is good until another key is added.
func (d *Dict) Slot(key Value) (slot *Value, existed bool) {
	hash := tableHash(key)
	if entry := d.find(key, hash); entry != nil {
		return &entry.value, true
	}
	if 3*len(d.entries) >= 2*len(d.table) {
		d.rebuild()
	}
	d.entries = append(d.entries, dictEntry{key: key, hash: hash})
	d.link(len(d.entries) - 1)
	return &d.entries[len(d.entries)-1].value, false
}

// Delete removes key, and returns the value that it had.
func (d *Dict) Delete(key Value) (Value, bool) {
	entry := d.find(key, tableHash(key))
	if entry == nil {
		return nil, false
	}
	v := entry.value
	*entry = dictEntry{hash: gone}
	d.deleted++
	for d.oldest < len(d.entries) && d.entries[d.oldest].isDeleted() {
		d.oldest++
	}
	return v, true
}

// Clear removes every key.
func (d *Dict) Clear() { *d = Dict{Kind: d.Kind, Factory: d.Factory} }

// Clone returns a shallow copy.
func (d *Dict) Clone() *Dict {
	clone := *d
	clone.entries, clone.table = slices.Clone(d.entries), slices.Clone(d.table)
	return &clone
}

// Next returns the first item at or after cursor, which starts at 0, and the
// cursor that follows it. That is 0 when there are no more items.
func (d *Dict) Next(cursor int) (key, v Value, next int) {
	for i := max(cursor, d.oldest); i < len(d.entries); i++ {
		if entry := &d.entries[i]; !entry.isDeleted() {
			return entry.key, entry.value, i + 1
		}
	}
	return nil, nil, 0
}

// All yields the keys and their values in order of insertion.
func (d *Dict) All() iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) {
		key, v, cursor := d.Next(0)
		for cursor != 0 && yield(key, v) {
			key, v, cursor = d.Next(cursor)
		}
	}
}

// Keys returns the keys in order of insertion.
func (d *Dict) Keys() []Value {
	keys := make([]Value, 0, d.Len())
	for key := range d.All() {
		keys = append(keys, key)
	}
	return keys
}

// Last returns the key that was added last. The dict must not be empty.
func (d *Dict) Last() Value {
	if d.deleted > d.Len() {
		d.rebuild()
	}
	last := len(d.entries) - 1
	for d.entries[last].isDeleted() {
		last--
	}
	return d.entries[last].key
}

func (d *Dict) find(key Value, hash uint64) *dictEntry {
	if len(d.table) == 0 {
		return nil
	}
	mask := uint32(len(d.table) - 1)
	for i := placeOf(hash) & mask; d.table[i] != 0; i = (i + 1) & mask {
		entry := &d.entries[d.table[i]-1]
		if entry.hash == hash && (hash&spelled != 0 || Equal(entry.key, key)) {
			return entry
		}
	}
	return nil
}

func (d *Dict) link(position int) {
	mask := uint32(len(d.table) - 1)
	i := placeOf(d.entries[position].hash) & mask
	for d.table[i] != 0 {
		i = (i + 1) & mask
	}
	d.table[i] = int32(position + 1)
}

func (d *Dict) rebuild() {
	d.entries = slices.DeleteFunc(d.entries, func(e dictEntry) bool { return e.isDeleted() })
	d.deleted, d.oldest = 0, 0
	if d.entries == nil {
		d.entries = make([]dictEntry, 0, 2)
	}
	d.table = make([]int32, max(8, 1<<bits.Len(uint(2*len(d.entries)))))
	for position := range d.entries {
		d.link(position)
	}
}

func (d *Dict) equal(other *Dict, w walk) bool {
	if d.Len() != other.Len() {
		return false
	}
	for key, v := range d.All() {
		if theirs, ok := other.Get(key); !ok || !equal(v, theirs, w.deeper()) {
			return false
		}
	}
	return d.Kind != OrderedDict || other.Kind != OrderedDict || equalItems(d.Keys(), other.Keys(), w)
}

var tableSeed = maphash.MakeSeed()

// tableHash places a key in a dict's table. No program can observe that, so it
// need not be CPython's hash, which is slower for strings.
func tableHash(key Value) uint64 {
	text, ok := key.(string)
	if !ok || len(text) > 7 {
		return quickHash(key, newWalk()) >> 1
	}
	hash := spelled | uint64(len(text))<<56
	for i := range len(text) {
		hash |= uint64(text[i]) << (8 * i & 63)
	}
	return hash
}

func placeOf(hash uint64) uint32 { return uint32((hash ^ hash>>32) * golden >> 32) }

func quickHash(key Value, w walk) uint64 {
	switch key := key.(type) {
	case string:
		return maphash.String(tableSeed, key)
	case float64:
		if math.IsNaN(key) {
			return rand.Uint64() // it equals no key, so many need not collide
		}
	case int64:
		if key >= 0 {
			return uint64(key%hashModulus) * golden
		}
	}
	items, ok := AsTuple(key)
	if !ok {
		return uint64(Hash(key)) * golden
	}
	sum := uint64(len(items))
	for _, item := range items {
		sum = (bits.RotateLeft64(sum, 23) ^ quickHash(item, w.deeper())) * golden
	}
	return sum
}
