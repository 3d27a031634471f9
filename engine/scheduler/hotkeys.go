package scheduler

import (
	"cmp"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

const (
	topKeys = 3
	// keyCandidates is about how many keys are sampled from a reducer that has more than twice as many.
	keyCandidates = 512
)

// mostFrequentKeys counts exactly. If there are very many keys, it counts only those met in an even sample,
// which a key that is frequent enough to matter cannot escape.
func (f *shuffleFiles) mostFrequentKeys(reducer, records int) []trace.KeyCount {
	tally := newKeyTally()
	for record := range f.routed(reducer) {
		if key := f.shuffle.ShownKey(record); !tally.count(key) {
			tally.admit(key)
			tally.count(key)
		}
		if len(tally.keys) > 2*keyCandidates {
			tally = f.sampledKeys(reducer, records)
			break
		}
	}
	slices.SortStableFunc(tally.keys, func(a, b *countedKey) int { return cmp.Compare(b.count, a.count) })
	return value.Mapped(tally.keys[:min(topKeys, len(tally.keys))], func(c *countedKey) trace.KeyCount {
		return trace.KeyCount{Key: f.shuffle.RDD.Context().Notation.Text(c.key), Count: c.count}
	})
}

func (f *shuffleFiles) sampledKeys(reducer, records int) *keyTally {
	tally := newKeyTally()
	// An odd stride does not fall in step with keys that alternate.
	position, stride := 0, records/keyCandidates|1
	for record := range f.routed(reducer) {
		if position%stride == 0 {
			tally.admit(f.shuffle.ShownKey(record))
		}
		position++
	}
	for record := range f.routed(reducer) {
		tally.count(f.shuffle.ShownKey(record))
	}
	return tally
}

// keyTally has keys in the order in which they were admitted.
type keyTally struct {
	keys   []*countedKey
	byHash map[int64]*countedKey
	latest *countedKey
}

type countedKey struct {
	key   value.Value
	count int
}

func newKeyTally() *keyTally { return &keyTally{byHash: map[int64]*countedKey{}} }

func (t *keyTally) admit(key value.Value) {
	if hash := fingerprint(key); t.byHash[hash] == nil {
		t.byHash[hash] = &countedKey{key: key}
		t.keys = append(t.keys, t.byHash[hash])
	}
}

// count reports whether the key has been admitted.
func (t *keyTally) count(key value.Value) bool {
	// A hot key is most often the one that was counted last.
	if t.latest == nil || !value.Equal(t.latest.key, key) {
		c := t.byHash[fingerprint(key)]
		if c == nil || !value.Equal(c.key, key) {
			return false
		}
		t.latest = c
	}
	t.latest.count++
	return true
}

// fingerprint hashes any key, even one that Python cannot hash and a sort can still order.
func fingerprint(key value.Value) int64 {
	switch key := key.(type) {
	case int64:
		return key
	case string:
		return value.Hash(key)
	case value.Tuple:
		var hash int64
		for _, item := range key {
			hash = hash*1_000_003 + fingerprint(item)
		}
		return hash
	}
	return value.Hash(rdd.Text(key))
}
