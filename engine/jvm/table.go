package jvm

import (
	"iter"

	"shufflescope/engine/value"
)

const (
	initialSlots = 64
	loadFactor   = 0.7
)

// Table is Spark's AppendOnlyMap: open addressing, and no removal. Its slot
// order is why reduceByKey's keys come out in no order that a person would choose.
type Table[V any] struct {
	hash   func(key value.Value) int32
	equals func(a, b value.Value) bool
	// slots holds positions in entries, counted from 1; 0 is a free slot.
	slots   []int32
	entries []tableEntry[V]
	// nullEntry is the position of the null key, which has no slot.
	nullEntry int32
	slotsNull bool
}

type tableEntry[V any] struct {
	key   value.Value
	hash  int32
	value V
}

// NewTable returns a table for bare keys.
func NewTable[V any]() *Table[V] {
	return &Table[V]{hash: HashCode, equals: equals, slots: make([]int32, initialSlots)}
}

// NewPartitionedTable returns the map side's table, which holds each key as the
// pair (reducer, key) and so spreads keys differently.
func NewPartitionedTable[V any](reducerOf func(key value.Value) int) *Table[V] {
	hash := func(key value.Value) int32 { return pairHashCode(reducerOf(key), key) }
	return &Table[V]{hash: hash, equals: EqualInValue, slots: make([]int32, initialSlots), slotsNull: true}
}

// Entry returns the key's value, to be read and set before the next call. A new key gets the zero V.
func (t *Table[V]) Entry(key value.Value) (entry *V, found bool) {
	hash, position := t.hash(key), &t.nullEntry
	if key != nil || t.slotsNull {
		position = t.probe(hash, func(e *tableEntry[V]) bool { return e.hash == hash && t.equals(e.key, key) })
	}
	if *position != 0 {
		return &t.entries[*position-1].value, true
	}
	t.entries = append(t.entries, tableEntry[V]{key: key, hash: hash})
	*position = int32(len(t.entries))
	if len(t.entries) > int(loadFactor*float64(len(t.slots))) {
		t.grow()
	}
	return &t.entries[len(t.entries)-1].value, false
}

// probe returns the slot of the entry that matches, or else the first free one.
// After a collision it moves on by 1, then by 2, then by 3.
func (t *Table[V]) probe(hash int32, matches func(*tableEntry[V]) bool) *int32 {
	mask := len(t.slots) - 1
	slot := int(Finish(Mix(0, hash), 4)) & mask
	for step := 1; t.slots[slot] != 0 && !matches(&t.entries[t.slots[slot]-1]); step++ {
		slot = (slot + step) & mask
	}
	return &t.slots[slot]
}

func (t *Table[V]) grow() {
	old := t.slots
	t.slots = make([]int32, 2*len(old))
	for _, position := range old {
		if position != 0 {
			*t.probe(t.entries[position-1].hash, func(*tableEntry[V]) bool { return false }) = position
		}
	}
}

// All yields the null key first, then the others by ascending slot.
func (t *Table[V]) All() iter.Seq2[value.Value, V] {
	return func(yield func(value.Value, V) bool) {
		if t.nullEntry != 0 && !yield(nil, t.entries[t.nullEntry-1].value) {
			return
		}
		for _, position := range t.slots {
			if position != 0 && !yield(t.entries[position-1].key, t.entries[position-1].value) {
				return
			}
		}
	}
}

// Keys returns the keys in the order that they were first entered.
func (t *Table[V]) Keys() []value.Value {
	return value.Mapped(t.entries, func(entry tableEntry[V]) value.Value { return entry.key })
}
