package rdd

import (
	"cmp"
	"iter"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// The serializers that a shuffle can use. All but Java's are relocatable: their bytes can be moved without being read.
const (
	JavaSerializer      = "JavaSerializer"
	KryoSerializer      = "KryoSerializer"
	UnsafeRowSerializer = "UnsafeRowSerializer"
)

// ShuffleDependency says that each child partition may need some records of
// every parent partition. So the parent must first be written out, by a stage
// of its own. Make one with Context.NewShuffle.
type ShuffleDependency struct {
	RDD         *RDD
	Partitioner Partitioner
	Reason      trace.DependencyReason
	// Aggregator merges each key's values. With MapSideCombine it starts before the shuffle.
	Aggregator     *Aggregator
	MapSideCombine bool
	// KeyOrdering sorts each reducer's records.
	KeyOrdering *KeyOrdering
	Serializer  string
	// OrderSensitive is set if a record's reducer depends on its position in the partition.
	OrderSensitive bool

	// KeyOf returns what the partitioner is asked about; by default, a pair's key.
	KeyOf func(record value.Value) value.Value
	// ShownKey returns a record's key as the trace shows and counts it; by default, KeyOf.
	ShownKey func(record value.Value) value.Value
	// NewBlock is set if the elements have a packed form. By default, a block holds copies of them.
	NewBlock func() Block
	// Rows is set if the elements are a DataFrame's rows.
	Rows RowFormat
	// Isolated is set if writing is so, as Compute is for an Isolated RDD.
	Isolated bool
	// Compressed is set if the blocks' bytes are known, and are those after compression.
	Compressed bool
	// Explain replaces the partitioner's account of a record's route, where the real choice was made earlier.
	Explain func(t Task, record value.Value) trace.Route
	// Shown replaces the partitioner in the trace in that case.
	Shown Partitioner
	// IfHashed is set for a sort, and returns the reducer that hashing would have given a record.
	IfHashed func(record value.Value) int

	// ID names the shuffle in the trace.
	ID int
	// Span is the program's call that made it.
	Span       trace.Span
	registered bool
}

// Block is what one mapper writes for one reducer.
type Block interface {
	Add(element value.Value)
	// Close ends the writing, and returns the block's exact bytes, or 0 where those are not known.
	// A task's blocks may be closed at the same time.
	Close() int64
	Elements() Records
}

type copiedBlock []value.Value

func (b *copiedBlock) Add(element value.Value) { *b = append(*b, value.Copy(element)) }
func (b *copiedBlock) Close() int64            { return 0 }
func (b *copiedBlock) Elements() Records       { return slices.Values(*b) }

// NewShuffle numbers a shuffle and fills in its defaults.
func (c *Context) NewShuffle(shuffle ShuffleDependency) *ShuffleDependency {
	c.CheckPartitions(shuffle.Partitioner.NumPartitions())
	shuffle.ID, shuffle.Span = c.shuffles, c.Call.Span
	c.shuffles++
	shuffle.Serializer = cmp.Or(shuffle.Serializer, c.Settings.Serializer, JavaSerializer)
	if shuffle.KeyOf == nil {
		shuffle.KeyOf = keyOf
	}
	if shuffle.NewBlock == nil {
		shuffle.NewBlock = func() Block { return &copiedBlock{} }
	}
	if shuffle.ShownKey == nil {
		shuffle.ShownKey = shuffle.KeyOf
	}
	if shuffle.Explain == nil {
		shuffle.Explain = func(t Task, record value.Value) trace.Route {
			return shuffle.Partitioner.Explain(t, shuffle.KeyOf(record))
		}
	}
	if shuffle.Shown == nil {
		shuffle.Shown = shuffle.Partitioner
	}
	return &shuffle
}

// Parent returns the RDD that is shuffled.
func (d *ShuffleDependency) Parent() *RDD { return d.RDD }

// Presorted reports whether the elements are batches, into which PySpark has already sorted the records by reducer.
func (d *ShuffleDependency) Presorted() bool { return d.RDD.Unpack != nil && d.Shown != d.Partitioner }

// Routed yields the records whose keys decided where written elements went.
func (d *ShuffleDependency) Routed(elements Records) Records {
	if d.Presorted() {
		return Expanded(elements, func(batch value.Value) Records { return slices.Values(d.RDD.Unpack(batch)) })
	}
	return elements
}

// column is the blocks that one reducer reads.
func (d *ShuffleDependency) column(reducer int) BlockRange {
	return BlockRange{MapperEnd: d.RDD.Partitions, FirstReducer: reducer, ReducerEnd: reducer + 1}
}

// Write is the work of a ShuffleMapTask: it yields each record to be written, with its reducer.
func (d *ShuffleDependency) Write(t Task, records Records) iter.Seq2[int, value.Value] {
	reducerOf := d.Partitioner.Open(t)
	return func(yield func(int, value.Value) bool) {
		if d.MapSideCombine {
			records = d.combine(t, records, reducerOf)
		} else {
			records = d.buffered(t, records)
		}
		unchecked := d.RDD.context.serializes()
		for record := range records {
			if unchecked {
				d.RDD.context.Serialize(record)
				unchecked = false
			}
			if !yield(reducerOf(d.KeyOf(record)), record) {
				return
			}
		}
	}
}

// combine leaves one record a key. The writer sorts them by hash, so that it could merge spilled runs.
func (d *ShuffleDependency) combine(t Task, records Records, reducerOf func(value.Value) int) Records {
	table, held := jvm.NewPartitionedTable[value.Value](reducerOf), t.Memory(d.Span).Collection(trace.ObjectMap)
	d.Aggregator.MergeValues(t, table, held, records, t.MergeLog(d, MapSide))
	return held.Drain(byHash(table))
}

// read is the start of a reducer's work: fetch, then merge or sort.
func (d *ShuffleDependency) read(t Task, reducer int) Records {
	fetched := t.Fetch(d, d.column(reducer))
	switch {
	case d.Aggregator != nil:
		table, held := jvm.NewTable[value.Value](), t.Memory(d.Span).Collection(trace.ObjectMap)
		if d.MapSideCombine {
			d.Aggregator.MergeCombiners(t, table, held, fetched, t.MergeLog(d, ReduceSide))
		} else {
			d.Aggregator.MergeValues(t, table, held, fetched, t.MergeLog(d, ReduceSide))
		}
		return merged(table, held)
	case d.KeyOrdering != nil:
		return d.KeyOrdering.sorted(t, d.Span, fetched)
	}
	return fetched
}

// Shuffled makes the ShuffledRDD that reads the shuffle.
func (d *ShuffleDependency) Shuffled(operator string, adjust func(*Definition)) *RDD {
	definition := Definition{
		Class: "ShuffledRDD", Operator: operator, Partitions: d.Partitioner.NumPartitions(),
		Dependencies: []Dependency{d}, Partitioner: d.Partitioner, Compute: d.read,
		Ancestry: trace.Moved, Unpack: d.RDD.Unpack,
	}
	if d.Aggregator != nil {
		definition.Ancestry, definition.Functions = trace.FromKey, d.Aggregator.Origins()
	}
	return d.RDD.context.newAdjusted(definition, adjust)
}

const bypassHandle = "BypassMergeSortShuffleHandle"

// writer picks among Spark's three ways to write a map output.
func (d *ShuffleDependency) writer(bypassThreshold int) (handle, writer string) {
	switch {
	case !d.MapSideCombine && d.Partitioner.NumPartitions() <= bypassThreshold:
		return bypassHandle, "BypassMergeSortShuffleWriter"
	case !d.MapSideCombine && d.Serializer != JavaSerializer:
		return "SerializedShuffleHandle", "UnsafeShuffleWriter"
	}
	return "BaseShuffleHandle", "SortShuffleWriter"
}

func (d *ShuffleDependency) describe(*RDD) trace.Dependency {
	shuffle := trace.Shuffle{
		ID: d.ID, Partitioner: d.Shown.Describe(), Serializer: d.Serializer, Compressed: d.Compressed,
		MapSideCombine: d.MapSideCombine, KeyOrdering: d.KeyOrdering != nil,
		BypassThreshold: d.RDD.context.Settings.BypassThreshold,
	}
	shuffle.Handle, shuffle.Writer = d.writer(shuffle.BypassThreshold)
	if d.Aggregator != nil {
		shuffle.Aggregator = d.Aggregator.Operator
	}
	return trace.Dependency{Class: trace.ShuffleDependency, Parent: d.RDD.ID, Reason: d.Reason, Shuffle: &shuffle}
}

// Describe returns the dependency as the trace holds it, for a shuffle that no RDD reads yet.
func (d *ShuffleDependency) Describe() trace.Dependency { return d.describe(nil) }

// Register gives the shuffle Spark's id. An RDD's gets it when first inspected, and an exchange's at once.
func (d *ShuffleDependency) Register() {
	if c := d.RDD.context; !d.registered {
		d.registered = true
		c.Emit(trace.ShuffleRegistered{Shuffle: d.ID, SparkID: c.registeredShuffles})
		c.registeredShuffles++
	}
}

func (r *RDD) registerShuffles() {
	for _, dependency := range r.Dependencies {
		if shuffle, ok := dependency.(*ShuffleDependency); ok {
			shuffle.Register()
		}
	}
}

// whyShuffled is the reason that an RDD without the wanted partitioner must be shuffled.
func (r *RDD) whyShuffled() trace.DependencyReason {
	if r.Partitioner == nil {
		return trace.NoPartitioner
	}
	return trace.OtherPartitioner
}
