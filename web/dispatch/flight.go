package dispatch

import (
	"context"
	"sync"

	"shufflescope/engine/trace"
	"shufflescope/web/limit"
	"shufflescope/web/protocol"
	"shufflescope/web/service"
)

// flight is one request's answer as it grows. Its worker never waits for a reader.
type flight struct {
	cancel    context.CancelFunc
	followers int // guarded by the dispatcher
	maxBytes  int

	mu       sync.Mutex
	changed  chan struct{}
	messages [][]byte
	bytes    int
	place    place
	// progress is the latest report of a run that is under way.
	progress string
	done     bool
	failure  *trace.Failure
}

// place is where a flight stands in line; the zero place is "running, and nothing to tell".
type place struct {
	waiting bool
	ahead   int
	slow    bool
}

func newFlight(cancel context.CancelFunc, maxBytes int) *flight {
	return &flight{cancel: cancel, maxBytes: maxBytes, changed: make(chan struct{})}
}

func (f *flight) change(edit func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	edit()
	close(f.changed)
	f.changed = make(chan struct{})
}

func (f *flight) add(message []byte) error {
	if service.IsProgress(message) {
		f.change(func() { f.progress, f.place = string(message), place{} })
		return nil
	}
	if f.bytes+len(message) > f.maxBytes {
		return limit.TooManyPictures(f.maxBytes)
	}
	f.change(func() {
		f.messages = append(f.messages, message)
		f.bytes += len(message)
		f.place = place{}
	})
	return nil
}

func (f *flight) wait(ahead int, slow bool) {
	f.change(func() { f.place, f.progress = place{true, ahead, slow}, "" })
}

func (f *flight) finish(failure *trace.Failure) {
	f.change(func() { f.done, f.failure = true, failure })
}

// Cursor is one reader's position in an answer.
type Cursor struct {
	flight   *flight
	leave    func()
	read     int
	told     place
	progress string
}

// Next waits for the next reply, which has no ID yet. The last is of kind Done.
func (c *Cursor) Next(ctx context.Context) (protocol.Reply, error) {
	for ctx.Err() == nil {
		reply, changed := c.peek()
		if changed == nil {
			return reply, nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
	return protocol.Reply{}, ctx.Err()
}

// peek returns the next reply, or else a channel that closes when there may be one.
func (c *Cursor) peek() (protocol.Reply, <-chan struct{}) {
	f := c.flight
	f.mu.Lock()
	defer f.mu.Unlock()
	switch {
	case c.read < len(f.messages):
		c.read++
		return protocol.Reply{Kind: protocol.Data, Data: f.messages[c.read-1]}, nil
	case f.done:
		return protocol.Reply{Kind: protocol.Done, Failure: f.failure}, nil
	case f.place.waiting && f.place != c.told:
		c.told, c.progress = f.place, ""
		return protocol.Reply{Kind: protocol.Waiting, Ahead: f.place.ahead, Slow: f.place.slow}, nil
	case f.progress != "" && f.progress != c.progress:
		c.progress = f.progress
		return protocol.Reply{Kind: protocol.Data, Data: []byte(f.progress)}, nil
	}
	return protocol.Reply{}, f.changed
}

// Close gives up the answer. The work stops if nobody else wants it.
func (c *Cursor) Close() { c.leave() }
