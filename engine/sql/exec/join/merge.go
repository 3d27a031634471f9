package join

import (
	"slices"

	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
)

// cursor walks through one side's sorted rows.
type cursor struct {
	side int
	rows []types.Row
	at   int
	key  *rows.Key
	// complete is whether the key of the row at the cursor has no null.
	complete bool
}

func (t *Task) newCursor(side int) *cursor {
	c := &cursor{side: side, rows: t.inputs[side].All(), at: -1, key: rows.NewKey(t.KeysOf(side), t.inputs[side])}
	t.Watch.holds(side, c.rows)
	c.advance()
	return c
}

func (c *cursor) done() bool { return c.at >= len(c.rows) }

func (c *cursor) advance() {
	if c.at++; !c.done() {
		c.complete = c.key.Read(c.rows[c.at])
	}
}

func (c *cursor) row() pair { return alone(c.side, c.rows[c.at], c.at) }

func (c *cursor) compare(key types.Row) int {
	return slices.CompareFunc(c.key.Values, key, types.Compare)
}

// Merge joins two sorted inputs. The cursor with the smaller key moves on. Where
// the keys are equal, one side's rows with that key are buffered, and the other's meet them.
func (t *Task) Merge() {
	streamed, buffered := t.newCursor(left), t.newCursor(right)
	if t.Type == logical.RightOuter {
		streamed, buffered = buffered, streamed
	}
	passOver := func(c *cursor) {
		t.miss(c.side, c.row())
		c.advance()
	}
	buffer := &candidates{held: buffered.rows, next: upTo(&buffered.at)}
	if t.keeps(buffered.side) {
		buffer.matched = make([]bool, len(buffered.rows))
	}

	var key types.Row
	for !t.stopped && (!streamed.done() || !buffered.done() && buffer.matched != nil) {
		switch {
		case streamed.done():
			passOver(buffered)
		case buffered.done() || !streamed.complete:
			passOver(streamed)
		case !buffered.complete || buffered.compare(streamed.key.Values) < 0:
			passOver(buffered)
		case buffered.compare(streamed.key.Values) > 0:
			passOver(streamed)
		default:
			key = append(key[:0], streamed.key.Values...)
			t.mergeKey(key, streamed, buffered, buffer)
		}
	}
}

// mergeKey joins the rows with a key at which both cursors stand.
func (t *Task) mergeKey(key types.Row, streamed, buffered *cursor, buffer *candidates) {
	buffer.first = buffered.at
	for !buffered.done() && buffered.compare(key) == 0 {
		buffered.advance()
	}
	for ; !t.stopped && !streamed.done() && streamed.compare(key) == 0; streamed.advance() {
		t.probe(streamed.side, streamed.row(), buffer)
	}
	for at := buffer.first; at < buffered.at && buffer.matched != nil; at++ {
		if !buffer.matched[at] {
			t.miss(buffered.side, alone(buffered.side, buffered.rows[at], at))
		}
	}
}
