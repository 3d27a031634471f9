package dispatch

import "testing"

func TestTheCacheDropsWhatWasUsedLeastRecently(t *testing.T) {
	c := newCache[string](2 * (entryOverhead + 10))
	has := func(name byte) bool { _, ok := c.get(key{name}); return ok }
	c.put(key{'a'}, "a", 10)
	c.put(key{'b'}, "b", 10)
	has('a')
	c.put(key{'c'}, "c", 10)
	if !has('a') || has('b') || !has('c') {
		t.Errorf("it holds a, b, c: %v, %v, %v", has('a'), has('b'), has('c'))
	}
	if c.put(key{'d'}, "too large", 1<<20); has('d') || !has('a') {
		t.Error("an entry that cannot fit was kept, or drove out the others")
	}
}
