package dispatch

import (
	"container/list"
	"sync"
)

// entryOverhead keeps many tiny answers from escaping the bound.
const entryOverhead = 512

// cache keeps values up to a total size, dropping the least recently used.
type cache[V any] struct {
	mu             sync.Mutex
	capacity, room int
	order          list.List
	entries        map[key]*list.Element
}

type entry[V any] struct {
	id    key
	value V
	size  int
}

func newCache[V any](bytes int) *cache[V] {
	return &cache[V]{capacity: bytes, room: bytes, entries: map[key]*list.Element{}}
}

func (c *cache[V]) get(id key) (value V, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	element, ok := c.entries[id]
	if !ok {
		return value, false
	}
	c.order.MoveToFront(element)
	return element.Value.(entry[V]).value, true
}

func (c *cache[V]) put(id key, value V, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if size += entryOverhead; c.entries[id] != nil || size > c.capacity {
		return
	}
	c.entries[id] = c.order.PushFront(entry[V]{id, value, size})
	for c.room -= size; c.room < 0; {
		oldest := c.order.Remove(c.order.Back()).(entry[V])
		delete(c.entries, oldest.id)
		c.room += oldest.size
	}
}
