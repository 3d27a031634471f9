package trace

import "shufflescope/engine/value"

// ShuffleWrite is one map task's output.
type ShuffleWrite struct {
	Shuffle int
	// RecordsIn is above Written if the task combined values on the map side.
	RecordsIn, Written int
	// Grouped is set if it only put each key's values in a list, so that all are still written.
	Grouped bool
	// Blocks are the non-empty ones, by ascending reducer.
	Blocks []Block
	// Routes explain the first distinct keys.
	Routes []Route
	// Partitioner is set with Routes. An adaptive query describes it nowhere else before the shuffle is read.
	Partitioner *Partitioner
	// Merges are the first records entering the map-side combiner's table.
	Merges []Merge
}

// Block is what one mapper wrote for one reducer.
type Block struct {
	Reducer int
	Sample
	// Bytes is exact for a DataFrame, and 0 for an RDD.
	Bytes int64
}

// Route is the arithmetic that sends a key to its reducer.
type Route struct {
	Key     string
	Method  RouteMethod
	Reducer int
	// Hash is the key's hash, or the partition function's result. Remainder is
	// Hash % partitions as the JVM computes it, so it can be negative.
	Hash, Remainder int64
	// Modelled marks a key with no Scala counterpart, whose hash is Shufflescope's own.
	Modelled bool
	// Dealt marks a key that is only a number in a round robin, and no part of the program's record.
	Dealt bool
	// Probes are the bounds that a range search compared the key with.
	Probes []Probe
}

// RouteMethod is how a partitioner places a key.
type RouteMethod string

const (
	ByHashCode     RouteMethod = "hashCode"
	ByPortableHash RouteMethod = "portable_hash"
	ByMurmur3      RouteMethod = "murmur3"
	ByFunction     RouteMethod = "function"
	ByGetPartition RouteMethod = "getPartition"
	ByLinearSearch RouteMethod = "linear-search"
	ByBinarySearch RouteMethod = "binary-search"
)

// Probe is one comparison of a key with bound number Index.
type Probe struct {
	Index int
	Bound string
	Above bool
}

// Merge is one record entering a combiner's table. Before is empty for a new key.
type Merge struct {
	Key, Value    string
	Before, After string
}

// ShuffleRead is one task's fetches from one shuffle.
type ShuffleRead struct {
	Shuffle int
	// RDD is the RDD that reads.
	RDD     int
	Fetches []Fetch
	// Merges are the first records entering the reducer's table, if it has one.
	Merges []Merge
}

// Records adds up the blocks.
func (r ShuffleRead) Records() int {
	return value.Sum(r.Fetches, func(fetch Fetch) int { return fetch.Records })
}

// Fetch is one non-empty block, read from the executor that holds it.
type Fetch struct {
	Mapper, Reducer, Executor int
	Records                   int
	Bytes                     int64
	Local                     bool
}

// ShuffleOutput sums up a finished map stage.
type ShuffleOutput struct {
	Shuffle  int
	Reducers []ReducerSize
	// SizesIfHashed is what a hash partitioner would have given a range shuffle's reducers.
	SizesIfHashed []int
}

// Sizes is each reducer's records.
func (o *ShuffleOutput) Sizes() []int {
	return value.Mapped(o.Reducers, func(reducer ReducerSize) int { return reducer.Records })
}

// ReducerSize is one column of the mapper × reducer matrix.
type ReducerSize struct {
	Records int
	// TopKeys are its most frequent keys: for the largest reducer, and for all in a small shuffle.
	TopKeys []KeyCount
}

// KeyCount is how many records have a key.
type KeyCount struct {
	Key   string
	Count int
}

// MapOutput names the file that one map task wrote.
type MapOutput struct {
	Shuffle, Mapper, Executor int
}
