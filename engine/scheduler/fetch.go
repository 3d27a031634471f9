package scheduler

import (
	"cmp"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// fetchFailure is thrown by a task that cannot get one of its blocks.
type fetchFailure struct {
	trace.MapOutput
	// alreadyKnown is set if the driver had given the file up, and so could name no place for it.
	alreadyKnown bool
}

// Fetch is the start of a reducer: it reads its non-empty blocks, mapper by mapper.
func (t *task) Fetch(shuffle *rdd.ShuffleDependency, wanted rdd.BlockRange) rdd.Records {
	blocks := t.scheduler.filesOf(shuffle).locate(wanted)
	reader := t.readerOf(shuffle)
	read := trace.ShuffleRead{Shuffle: shuffle.ID, RDD: reader.RDD}
	for i, b := range blocks {
		if b.file.deleted {
			panic(&fetchFailure{MapOutput: b.file.MapOutput})
		}
		local := b.file.Executor == t.event.Executor
		read.Fetches = append(read.Fetches, trace.Fetch{
			Mapper: b.file.Mapper, Reducer: b.Reducer, Executor: b.file.Executor, Records: b.Records, Bytes: b.Bytes, Local: local,
		})
		// One mapper's blocks for neighbouring reducers lie side by side in its file, and come in one request.
		price := fetchCost(b.Records, local, i == 0 || blocks[i-1].file != b.file)
		t.fetched, t.event.Cost.Fetch = t.fetched+b.Records, t.event.Cost.Fetch+price
		if t.recovering {
			t.event.RecoveryMs += price
		}
	}
	t.noteRead(read)
	t.fetchable += t.scheduler.filesOf(shuffle).records
	t.shareMemory(float64(t.fetchable) / float64(max(t.fetched, 1)))

	return func(yield func(value.Value) bool) {
		reader.fetching, reader.fetchedAny = reader.fetching+1, reader.fetchedAny || len(blocks) > 0
		defer func() { reader.fetching-- }()
		for _, b := range blocks {
			t.scheduler.checkDeadline()
			for element := range b.Elements() {
				if !shuffle.RDD.Reuses {
					element = value.Copy(element)
				}
				if !yield(element) {
					return
				}
			}
		}
	}
}

func (t *task) Fetchable(shuffle *rdd.ShuffleDependency, wanted rdd.BlockRange) int {
	return value.Sum(t.scheduler.filesOf(shuffle).locate(wanted), func(b *block) int { return b.Records })
}

// locate asks the driver where the blocks are.
func (f *shuffleFiles) locate(wanted rdd.BlockRange) (blocks []*block) {
	if f.hasLosses() {
		panic(&fetchFailure{MapOutput: f.outputs[f.missing()[0]].MapOutput, alreadyKnown: true})
	}
	for reducer := wanted.FirstReducer; reducer < wanted.ReducerEnd; reducer++ {
		for _, b := range f.column(reducer) {
			if wanted.FirstMapper <= b.file.Mapper && b.file.Mapper < wanted.MapperEnd {
				blocks = append(blocks, b)
			}
		}
	}
	slices.SortStableFunc(blocks, func(a, b *block) int { return cmp.Compare(a.file.Mapper, b.file.Mapper) })
	return blocks
}

func (t *task) readerOf(shuffle *rdd.ShuffleDependency) *observer {
	for _, o := range slices.Backward(t.observers) {
		if slices.Contains(o.rdd.Dependencies, rdd.Dependency(shuffle)) {
			return o
		}
	}
	return t.observerOf(t.stage.last, t.event.Partition)
}

// noteRead lists each block once, though a task such as cartesian's may fetch it again and again.
func (t *task) noteRead(read trace.ShuffleRead) {
	index := slices.IndexFunc(t.event.Reads, func(earlier trace.ShuffleRead) bool {
		return earlier.Shuffle == read.Shuffle && earlier.RDD == read.RDD
	})
	if index < 0 {
		t.event.Reads = append(t.event.Reads, read)
	} else if fetches := &t.event.Reads[index].Fetches; len(read.Fetches) > 0 && !slices.Contains(*fetches, read.Fetches[0]) {
		*fetches = append(*fetches, read.Fetches...)
	}
}
