package scheduler

import (
	"cmp"
	"iter"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

const (
	topKeys = 3
	// smallShuffle is the most records for which every reducer's keys are counted.
	smallShuffle = 5000
	// keyCandidates bounds the keys that are counted in a large reducer.
	keyCandidates = 512
)

// summarize adds up the matrix's columns, and finds the keys that make them large.
func (f *shuffleFiles) summarize() *trace.ShuffleOutput {
	output := &trace.ShuffleOutput{Shuffle: f.shuffle.ID, Reducers: make([]trace.ReducerSize, f.shuffle.Partitioner.NumPartitions())}
	total, largest := 0, 0
	for reducer := range output.Reducers {
		size := &output.Reducers[reducer]
		for _, b := range f.column(reducer) {
			size.Records, size.Bytes = size.Records+b.Records, size.Bytes+b.Bytes
		}
		if total += size.Records; size.Records > output.Reducers[largest].Records {
			largest = reducer
		}
	}
	// Round robin has no keys worth naming.
	if f.shuffle.Reason != trace.RoundRobin {
		for reducer := range output.Reducers {
			if size := &output.Reducers[reducer]; total <= smallShuffle || reducer == largest {
				size.TopKeys = f.mostFrequentKeys(reducer, size.Records)
			}
		}
	}
	if f.shuffle.IfHashed != nil {
		output.SizesIfHashed = make([]int, len(output.Reducers))
		for reducer := range output.Reducers {
			for record := range f.routed(reducer) {
				output.SizesIfHashed[f.shuffle.IfHashed(record)]++
			}
		}
	}
	return output
}

func (f *shuffleFiles) routed(reducer int) iter.Seq[value.Value] {
	return func(yield func(value.Value) bool) {
		for _, b := range f.column(reducer) {
			for record := range f.shuffle.Routed(b.Elements()) {
				if !yield(record) {
					return
				}
			}
		}
	}
}

// mostFrequentKeys counts exactly, but only the keys met in an even sample,
// which a key that is frequent enough to matter cannot escape.
func (f *shuffleFiles) mostFrequentKeys(reducer, records int) []trace.KeyCount {
	type candidate struct {
		key   value.Value
		count int
	}
	var candidates []*candidate
	byHash := map[int64]*candidate{}
	// An odd stride does not fall in step with keys that alternate.
	position, stride := 0, records/keyCandidates|1
	for record := range f.routed(reducer) {
		if position%stride == 0 {
			key := f.shuffle.ShownKey(record)
			if hash := fingerprint(key); byHash[hash] == nil {
				byHash[hash] = &candidate{key: key}
				candidates = append(candidates, byHash[hash])
			}
		}
		position++
	}
	var c *candidate
	for record := range f.routed(reducer) {
		// A hot key is most often the one that was counted last.
		if key := f.shuffle.ShownKey(record); c != nil && value.Equal(c.key, key) {
			c.count++
		} else if other := byHash[fingerprint(key)]; other != nil && value.Equal(other.key, key) {
			c, other.count = other, other.count+1
		}
	}

	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(b.count, a.count) })
	var top []trace.KeyCount
	for _, c := range candidates[:min(topKeys, len(candidates))] {
		top = append(top, trace.KeyCount{Key: rdd.Text(c.key), Count: c.count})
	}
	return top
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
