package memory

import (
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// idleWorker is about the size of a Python worker that holds no records.
const idleWorker = 40 * mib

// Collection is a map or a list of objects, in the JVM or in a Python worker.
type Collection struct {
	holder
	form *Form
	// entries are the keys with what they start as, or whole records. Items are what a key's list gains.
	entries, items sampler
	// present counts the keys since the last spill, and longest the items of the longest list.
	present, longest int
}

// Collection opens a collection of a kind.
func (a Account) Collection(kind trace.HolderKind) *Collection {
	c := &Collection{form: Objects}
	a.open(&c.holder, kind)
	if c.yields = true; kind.InPython() {
		c.form = PythonObjects
	}
	return c
}

// Add takes a record into a list.
func (c *Collection) Add(record value.Value) {
	if c.entries.due() {
		c.entries.note(c.form.Of(record) + c.form.slot)
	}
	c.grow(c.entries.mean)
}

// Merged takes a record into a map. Its key's combiner had the [Length] before, unless the key is new.
func (c *Collection) Merged(key, combiner value.Value, before int, isNew bool) {
	length, bytes := Length(combiner), int64(0)
	if c.run.Records == 0 {
		c.present = 0
	}
	if isNew {
		if c.keys++; c.entries.due() {
			start := c.form.list
			if length == 0 {
				start = c.form.Of(combiner)
			}
			c.entries.note(c.form.entry + c.form.Of(key) + start)
		}
	}
	if isNew || c.Spilled() && c.isBack(c.present) {
		bytes, c.present = c.entries.mean, c.present+1
	}
	if length > before {
		if c.items.due() {
			c.items.note(max(c.form.Of(combiner)-c.form.list, 0) / int64(length))
		}
		bytes, c.longest = bytes+int64(length-before)*c.items.mean, max(c.longest, length)
	}
	c.grow(bytes)
}

// grow looks at the size every 32 records. Once that has outgrown its memory it asks for twice the size, and spills if it gets too little.
func (c *Collection) grow(bytes int64) {
	const period = 32
	c.take(1, bytes)
	t, size := c.task, c.run.Bytes
	switch p := t.pool; {
	case c.form == PythonObjects:
		// A worker that is over its limit when it is idle spills whenever it has grown by a twentieth.
		if size >= max(p.worker-idleWorker, idleWorker/20) {
			c.spill(trace.WorkerFull, idleWorker+size, p.worker)
		}
	case c.run.Records > p.forceSpillRecords:
		c.spill(trace.RecordsForced, int64(c.run.Records), int64(p.forceSpillRecords))
	case c.run.Records%period == 0 && size >= p.spillThreshold+c.held:
		if c.acquire(2*size - p.spillThreshold - c.held); size >= p.spillThreshold+c.held {
			c.spill(trace.ShareUsed, size, t.share())
		}
	}
}

// Regroup puts each key's spilled values together again. A Python worker leaves a large group on the disk, and the JVM cannot.
func (c *Collection) Regroup() {
	if c.form == Objects {
		Account{c.task, c.facts.Span}.needWhole(trace.Load{Records: c.longest, Bytes: int64(c.longest) * c.items.mean})
	}
}

// sampler keeps the mean size of many things by measuring ever fewer of them, as Spark's SizeTracker does.
type sampler struct {
	seen, next, measured int
	total, mean          int64
}

func (s *sampler) due() bool {
	s.seen++
	return s.seen > s.next
}

func (s *sampler) note(bytes int64) {
	s.measured, s.total, s.next = s.measured+1, s.total+bytes, s.seen+s.seen/10
	s.mean = s.total / int64(s.measured)
}
