package rows

import (
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
)

// cursor walks through the sorted rows of the side that is buffered.
type cursor struct {
	rows *Held
	at   int
	key  *Key
}

func (c *cursor) done() bool { return c.at >= c.rows.Len() }

func (c *cursor) advance() {
	if c.at++; !c.done() {
		c.key.Read(c.rows.At(c.at))
	}
}

func compareKeys(a, b types.Row) int {
	for i, v := range a {
		if sign := types.Compare(v, b[i]); sign != 0 {
			return sign
		}
	}
	return 0
}

// Merge joins two sorted inputs. The side with the smaller key moves on. Where the
// keys are equal, one side's rows with that key are buffered, and the other's meet them.
func (t *JoinTask) Merge() {
	streamed, buffered := left, right
	if t.Type == logical.RightOuter {
		streamed, buffered = right, left
	}
	c := &cursor{rows: Hold(t.inputs[buffered].Rows), at: -1, key: NewKey(t.KeysOf(buffered), t.inputs[buffered])}
	c.advance()
	t.Watch.holds(buffered, c.rows)
	buffer := &candidates{held: c.rows, first: -1, next: upTo(&c.at)}
	if t.keeps(buffered) {
		buffer.matched = make([]bool, c.rows.Len())
	}
	release := func() {
		for at := buffer.first; at >= 0 && buffer.matched != nil; at = buffer.next(at) {
			if !buffer.matched[at] {
				t.miss(buffered, c.rows.At(at), at)
			}
		}
		buffer.first = -1
	}
	passOver := func() {
		t.miss(buffered, c.rows.At(c.at), c.at)
		c.advance()
	}

	key, bufferKey, position := NewKey(t.KeysOf(streamed), t.inputs[streamed]), types.Row(nil), -1
	for record := range t.inputs[streamed].Rows {
		row := record.(types.Row)
		complete := key.Read(row)
		if buffer.first < 0 || compareKeys(key.Values, bufferKey) != 0 {
			release()
			for complete && !c.done() && compareKeys(c.key.Values, key.Values) < 0 {
				passOver()
			}
			if complete && !c.done() && compareKeys(c.key.Values, key.Values) == 0 {
				buffer.first, bufferKey = c.at, append(bufferKey[:0], key.Values...)
				for !c.done() && compareKeys(c.key.Values, bufferKey) == 0 {
					c.advance()
				}
			}
		}
		position++
		if t.probe(streamed, row, position, buffer); t.stopped {
			return
		}
	}
	for release(); buffer.matched != nil && !c.done() && !t.stopped; {
		passOver()
	}
}
