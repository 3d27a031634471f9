package rows

import (
	"math"
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

const firstSlots = 128

// inSlotOrder lists the table's keys as they lie in Spark's, which probes in
// growing steps and doubles when it is half full.
func (table *HashTable) inSlotOrder(keys []expr.Expr, in Input) []int {
	const free = -1
	key, hashOf := NewKey(keys, in), keyHasher(keys)
	hashes, slots := make([]int, len(table.newest)), slices.Repeat([]int{free}, firstSlots)
	insert := func(number int) {
		at := hashes[number] % len(slots)
		for step := 1; slots[at] != free; step++ {
			at = (at + step) % len(slots)
		}
		slots[at] = number
	}
	occupied := func() []int { return slices.DeleteFunc(slots, func(number int) bool { return number == free }) }
	for number, position := range table.newest {
		key.Read(table.Rows.At(int(position)))
		hashes[number] = int(hashOf(key.Values) & math.MaxInt32)
		if insert(number); 2*(number+1) >= len(slots) {
			size, old := len(slots), occupied()
			slots = slices.Repeat([]int{free}, 2*size)
			for _, number := range old {
				insert(number)
			}
		}
	}
	return occupied()
}

// packsIntoLong reports whether the keys are whole numbers that fit 8 bytes together. Spark then makes one long of them.
func packsIntoLong(keys []expr.Expr) bool {
	bytes := 0
	for _, key := range keys {
		if bytes += key.Type().DefaultSize(); !key.Type().IsIntegral() {
			return false
		}
	}
	return bytes <= 8
}

func packed(key types.Row, keys []expr.Expr) any {
	var long int64
	for i, v := range key {
		part, ok := v.(int64)
		if !ok {
			return nil
		}
		if bits := 8 * keys[i].Type().DefaultSize(); i > 0 {
			part = long<<bits | part&(1<<bits-1)
		}
		long = part
	}
	return long
}

// keyHasher hashes the bytes of a key's UnsafeRow.
func keyHasher(keys []expr.Expr) func(key types.Row) int32 {
	packs, columns := packsIntoLong(keys), []*expr.Attribute{{DataType: types.Long}}
	if !packs {
		columns = value.Mapped(keys, func(key expr.Expr) *expr.Attribute { return &expr.Attribute{DataType: key.Type()} })
	}
	layout := UnsafeLayoutOf(columns)
	return func(key types.Row) int32 {
		if packs {
			key = types.Row{packed(key, keys)}
		}
		return types.HashBytes(layout.Append(nil, key), types.HashSeed)
	}
}

// Memory models what Spark allocates for a broadcast table of rows of so many
// bytes: whole pages, however few the rows. A re-plan takes that for its size.
func (table *HashTable) Memory(keys []expr.Expr, bytes int64) int64 {
	const perKey, longPage, bytesPage = 32, 1 << 20, 8 << 20
	if len(keys) == 0 || table.Rows.Len() == 0 {
		return bytes
	}
	page := int64(bytesPage)
	if packsIntoLong(keys) {
		page = longPage
	}
	return (bytes/page+1)*page + perKey*int64(table.index.Len())
}
