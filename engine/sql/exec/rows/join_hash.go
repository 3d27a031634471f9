package rows

import (
	"shufflescope/engine/memory"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
)

// HashTable is one side of a join, held in memory and found by key.
type HashTable struct {
	Rows *Held
	// HasNullKey is set if some row can match nothing.
	HasNullKey bool

	index Index
	// The rows with one key form a chain, which starts with the one added last.
	newest []int32
	older  []int32
}

// BuildHashTable is the first half of a hash join. Without keys, it only holds the rows.
func BuildHashTable(in Input, keys []expr.Expr) *HashTable {
	table, key := &HashTable{Rows: Hold(in.Rows)}, NewKey(keys, in)
	if len(keys) == 0 {
		return table
	}
	table.older = make([]int32, table.Rows.Len())
	for position := range table.older {
		if !key.Read(table.Rows.At(position)) {
			table.HasNullKey = true
		}
		number, isNew := table.index.Add(key.Values)
		if isNew {
			table.newest = append(table.newest, -1)
		}
		table.older[position], table.newest[number] = table.newest[number], int32(position)
	}
	return table
}

// Claim takes the table's memory from the task, which fails if there is too little: a table with a part on the disk would be no use.
func (table *HashTable) Claim(in Input, keys []expr.Expr) *memory.Pages {
	layout, keyBytes := UnsafeLayoutOf(in.Columns), 0
	var pages *memory.Pages
	if packsIntoLong(keys) {
		pages = in.Memory.LongTable()
	} else {
		pages, keyBytes = in.Memory.Pages(trace.JoinTable), word*(1+2*len(keys))
	}
	all := trace.Load{Records: table.Rows.Len()}
	for position := range all.Records {
		all.Bytes += int64(keyBytes + layout.Size(table.Rows.At(position)))
	}
	pages.Expect(all)
	for position, older := range table.older {
		if size := keyBytes + layout.Size(table.Rows.At(position)); older < 0 {
			pages.Add(size)
		} else {
			pages.AddToKey(size)
		}
	}
	return pages
}

// Probe is the second half: each row of the other side looks its key up.
func (t *JoinTask) Probe(table *HashTable) {
	built := t.Build.Index()
	streamed := 1 - built
	t.Watch.holds(built, table.Rows)
	c := &candidates{held: table.Rows, next: func(position int) int { return int(table.older[position]) }}
	if t.keeps(built) {
		c.matched = make([]bool, table.Rows.Len())
	}

	key, position := NewKey(t.KeysOf(streamed), t.inputs[streamed]), -1
	for record := range t.inputs[streamed].Rows {
		row := record.(types.Row)
		position++
		complete := key.Read(row)
		if t.NullAware && table.Rows.Len() > 0 && (!complete || table.HasNullKey) {
			// NOT IN cannot be sure that a null is not in the list, or that a value is not a null of the list's.
			continue
		}
		c.first = -1
		if number, found := table.index.Find(key.Values); complete && found {
			c.first = int(table.newest[number])
		}
		if t.probe(streamed, row, position, c); t.stopped {
			return
		}
	}
	if c.matched == nil {
		return
	}
	for _, number := range table.inSlotOrder(t.KeysOf(built), t.inputs[built]) {
		for at := int(table.newest[number]); at >= 0 && !t.stopped; at = c.next(at) {
			if !c.matched[at] {
				t.miss(built, table.Rows.At(at), at)
			}
		}
	}
}
