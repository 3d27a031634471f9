package memory

import (
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Pages holds rows as bytes, one after another in large pages, with an array that points at them.
type Pages struct {
	holder
	shape
	// pageFree is what is left of the newest page, which has pageSize.
	pageFree, pageSize int64
	// array is the array's bytes. It has room for capacity of the entries, and doubles when it is full.
	array             int64
	entries, capacity int
	sizes             sampler
}

// shape is what differs between the structures.
type shape struct {
	// overhead is stored with each row.
	overhead int64
	// firstArray is the array's first size, of which each entry uses up perEntry bytes with its share of the empty ones.
	firstArray, perEntry int64
	// sorts is set for a sorter, which spills whenever it is asked to.
	sorts bool
	// onePage is set if all rows lie in one page, which doubles.
	onePage bool
}

var shapes = map[trace.HolderKind]shape{
	trace.RowSorter:    {overhead: 4, firstArray: 64 * kib, perEntry: 24, sorts: true},
	trace.WindowBuffer: {overhead: 4, firstArray: 16 * kib, perEntry: 24, sorts: true},
	trace.RowWriter:    {overhead: 8, firstArray: 32 * kib, perEntry: 16, sorts: true},
	trace.ObjectWriter: {overhead: 4, firstArray: 32 * kib, perEntry: 16, sorts: true},
	trace.AggregateMap: {overhead: 16, firstArray: 256 * kib, perEntry: 32},
	trace.JoinTable:    {overhead: 16, firstArray: 2 * kib, perEntry: 32},
}

// Pages opens a structure of a kind.
func (a Account) Pages(kind trace.HolderKind) *Pages {
	p := &Pages{shape: shapes[kind]}
	a.open(&p.holder, kind)
	p.yields = p.sorts
	return p
}

// LongTable opens a join's table whose keys are longs. It keeps no keys in its page.
func (a Account) LongTable() *Pages {
	p := a.Pages(trace.JoinTable)
	p.overhead, p.onePage = 8, true
	return p
}

// Add takes a row that needs an entry of its own.
func (p *Pages) Add(bytes int) {
	p.keys++
	p.add(int64(bytes)+p.overhead, 1)
}

// AddAs takes an RDD's record, serialized in a form.
func (p *Pages) AddAs(form *Form, record value.Value) {
	if p.sizes.due() {
		p.sizes.note(form.Of(record))
	}
	p.Add(int(p.sizes.mean))
}

// AddToKey takes a further row of a key in a join's table.
func (p *Pages) AddToKey(bytes int) { p.add(int64(bytes)+p.overhead, 0) }

// Update is a further row of an aggregate's group. It takes no room, unless the group has left with a spill.
func (p *Pages) Update() {
	if p.Spilled() && p.isBack(p.run.Records) {
		p.add(p.facts.Taken.Bytes/int64(p.facts.Taken.Records), 1)
	}
}

func (p *Pages) add(bytes int64, entries int) {
	if bytes > p.pageFree || p.entries+entries > p.capacity || p.held == 0 || p.run.Records >= p.task.pool.forceSpillRecords {
		p.makeRoom(bytes, entries)
	}
	p.pageFree, p.entries = p.pageFree-bytes, p.entries+entries
	p.take(1, bytes)
}

func (p *Pages) makeRoom(bytes int64, entries int) {
	t := p.task
	if most := t.pool.forceSpillRecords; p.sorts && p.run.Records >= most {
		p.spill(trace.RecordsForced, int64(most)+1, int64(most))
	}
	for {
		if p.held == 0 {
			p.pageFree, p.pageSize, p.array, p.entries, p.capacity = 0, 0, 0, 0, 0
		}
		lacking := p.grow(bytes, entries)
		switch {
		case lacking == 0:
			return
		case p.run.Records == 0 || p.facts.Kind == trace.JoinTable:
			p.outOfMemory(lacking)
		}
		p.spill(trace.ShareUsed, t.held+lacking, t.share())
	}
}

// grow gets the array and the page that the next row needs, or returns the size of the request that was refused.
func (p *Pages) grow(bytes int64, entries int) (refused int64) {
	if p.entries+entries > p.capacity {
		larger := max(2*p.array, p.firstArray)
		if !p.replace(p.array, larger) {
			return larger
		}
		p.array, p.capacity = larger, int(larger/p.perEntry)
	}
	switch {
	case bytes <= p.pageFree:
	case p.onePage:
		used := p.pageSize - p.pageFree
		larger := max(2*p.pageSize, mib, used+bytes)
		if !p.replace(p.pageSize, larger) {
			return larger
		}
		p.pageSize, p.pageFree = larger, larger-used
	default:
		// A smaller page will do, but a sorter would sooner spill.
		wanted := max(p.task.pool.page, bytes)
		got := p.acquire(wanted)
		if got < bytes || got < wanted && p.sorts && p.run.Records > 0 {
			p.free(got)
			return wanted
		}
		p.pageFree = got
	}
	return 0
}

// replace needs the old and the new memory at once, to copy from one to the other.
func (p *Pages) replace(old, larger int64) bool {
	if got := p.acquire(larger); got < larger {
		p.free(got)
		return false
	}
	p.free(old)
	return true
}

func (p *Pages) outOfMemory(asked int64) {
	t := p.task
	const message = "[UNABLE_TO_ACQUIRE_MEMORY] %s asked for %s more. Its task holds %s, and may have %s."
	err := t.pool.thrown("SparkOutOfMemoryError", message, "An operator with nothing left to spill", sized(asked), sized(t.held), sized(t.share())).
		WithHint("Give each task more memory, or run fewer tasks at once.")
	if p.facts.Kind == trace.JoinTable {
		err = t.pool.thrown("SparkOutOfMemoryError", message, "The table of a shuffled hash join", sized(asked), sized(t.held), sized(t.share())).
			WithHint("A hash table cannot spill. Use a sort-merge join, which can, or more partitions, unless one key has most of the rows.")
	}
	p.facts.Refused = asked
	p.fail(trace.Shortage{Reason: trace.ShareUsed, Wanted: t.held + asked, Limit: t.share()}, err)
}

// Expect says what the structure would take in all, so that a failure can tell how far it was from fitting.
func (p *Pages) Expect(all trace.Load) {
	all.Bytes += p.overhead * int64(all.Records)
	p.facts.Expected = all
}
