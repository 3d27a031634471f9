package scheduler

import (
	"cmp"
	"slices"
	"sync"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// routeSearchLength is how far into its records a task looks for further distinct keys to explain.
const routeSearchLength = 1000

// recordsPerCore are worth the start of a goroutine.
const recordsPerCore = 1 << 13

// openBlocks are empty tables of blocks by reducer. A shuffle can have thousands of mappers, which each fill a few places.
var openBlocks = sync.Pool{New: func() any { return new([]*block) }}

// write is the end of a ShuffleMapTask: each record goes into its reducer's block. The blocks stay on the mapper's
// disk, so a reducer can start later, or again, without the mapper running twice.
func (t *task) write(shuffle *rdd.ShuffleDependency, records rdd.Records) {
	mapper := t.event.Partition
	output := &mapOutput{MapOutput: trace.MapOutput{Shuffle: shuffle.ID, Mapper: mapper, Executor: t.event.Executor}}
	open := openBlocks.Get().(*[]*block)
	byReducer := slices.Grow(*open, shuffle.Partitioner.NumPartitions())[:shuffle.Partitioner.NumPartitions()]
	defer func() {
		for _, b := range output.blocks {
			byReducer[b.Reducer] = nil
		}
		*open = byReducer[:0]
		openBlocks.Put(open)
	}()

	written := &trace.ShuffleWrite{Shuffle: shuffle.ID}
	var reducers []int
	hashed := newHashTally(shuffle)
	for reducer, element := range shuffle.Write(t, records) {
		b := byReducer[reducer]
		if b == nil {
			b = &block{BlockSize: rdd.BlockSize{Reducer: reducer}, file: output, Block: shuffle.NewBlock()}
			byReducer[reducer], output.blocks = b, append(output.blocks, b)
		}
		if len(written.Routes) < t.detail && t.written < routeSearchLength {
			written.Routes = t.explain(shuffle, element, written.Routes)
		}
		count := b.add(shuffle, element)
		t.written += count
		if hashed != nil {
			hashed.add(element)
		}
		if t.scheduler.ancestry != nil {
			reducers = append(reducers, slices.Repeat([]int{reducer}, count)...)
		}
	}
	onAllCores(len(output.blocks), t.written/recordsPerCore, func(i int, _ bool) { output.blocks[i].Bytes = output.blocks[i].Close() })
	output.ifHashed = hashed.sizes()
	if len(written.Routes) > 0 {
		written.Partitioner = new(shuffle.Shown.Describe())
	}
	slices.SortFunc(output.blocks, func(a, b *block) int { return cmp.Compare(a.Reducer, b.Reducer) })
	t.InTurn(func() { t.scheduler.filesOf(shuffle).register(output, t.job.id) })
	if t.scheduler.ancestry != nil {
		t.scheduler.ancestry.Routed(shuffle, mapper, reducers)
	}
	t.event.Write = t.describeWrite(shuffle, output, written)
}

// add appends an element, and returns how many records that is.
func (b *block) add(shuffle *rdd.ShuffleDependency, element value.Value) int {
	b.Add(element)
	count := 1
	if unpack := shuffle.RDD.Unpack; unpack != nil {
		count = len(unpack(element))
	}
	b.Records += count
	return count
}

// explain adds the route of each of the element's keys that is not yet among routes.
func (t *task) explain(shuffle *rdd.ShuffleDependency, element value.Value, routes []trace.Route) []trace.Route {
	for record := range rdd.First(shuffle.Routed(rdd.Single(element)), t.detail) {
		route := shuffle.Explain(t, record)
		route.Dealt = shuffle.Reason == trace.RoundRobin
		if len(routes) < t.detail && !slices.ContainsFunc(routes, func(known trace.Route) bool { return known.Key == route.Key }) {
			routes = append(routes, route)
		}
	}
	return routes
}

func (t *task) describeWrite(shuffle *rdd.ShuffleDependency, output *mapOutput, written *trace.ShuffleWrite) *trace.ShuffleWrite {
	written.RecordsIn, written.Written = t.written, t.written
	if log := t.mergeLogs[shuffleEnd{shuffle, rdd.MapSide}]; log != nil {
		written.RecordsIn, written.Merges, written.Grouped = log.Entered, log.Merges, log.Grouped
	}
	for _, b := range output.blocks {
		described := trace.Block{Reducer: b.Reducer, Sample: trace.Sample{Count: b.Records}, Bytes: b.Bytes}
		records := b.Elements()
		if shuffle.RDD.Unpack != nil {
			records = rdd.Unbatched(records, shuffle.RDD.Unpack)
		}
		for record := range rdd.First(records, t.sampleSize(max(output.Mapper, b.Reducer))) {
			described.Records = append(described.Records, shuffle.RDD.Text(record))
		}
		written.Blocks = append(written.Blocks, described)
	}
	return written
}
