package trace

// MemoryLayout is how the heap of a JVM that runs tasks is divided.
type MemoryLayout struct {
	// Local marks a master of local[N]: all tasks run in the driver's JVM, whichever executor they are shown on.
	Local bool
	// HeapKey is the setting that gave the heap its size.
	HeapKey        string
	Heap, Reserved int64
	// Unified is what execution and storage share. Execution cannot evict the first Protected bytes of storage.
	Unified, Protected int64
	Fraction           float64
}

// TaskMemory is what a task did with memory.
type TaskMemory struct {
	// Layout is nil in a trace from an event log, and for a speculative copy that did not really run.
	Layout *MemoryLayout
	// Sharing counts the tasks that run in its JVM at once, itself among them. Each is taken to need as much as it does.
	Sharing int
	// Peak is the most execution memory that it held.
	Peak    int64
	Holders []Holder
	// Blocks is all that became of cached blocks, in order.
	Blocks []BlockMove
	// Sent is the size of the records that it sent to the driver.
	Sent int64
}

// HolderKind is a structure in which a task holds records.
type HolderKind string

const (
	// These hold a DataFrame's rows, whose bytes are known.
	RowSorter    HolderKind = "row-sorter"
	AggregateMap HolderKind = "aggregate-map"
	WindowBuffer HolderKind = "window-buffer"
	JoinTable    HolderKind = "join-table"
	RowWriter    HolderKind = "row-writer"
	// These hold objects, whose bytes are estimated.
	ObjectSorter HolderKind = "object-sorter"
	ObjectMap    HolderKind = "object-map"
	ObjectWriter HolderKind = "object-writer"
	ObjectGroup  HolderKind = "object-group"
	// These are in a Python worker, outside the JVM.
	PythonSorter HolderKind = "python-sorter"
	PythonMap    HolderKind = "python-map"
)

// InPython reports whether the holder is outside the JVM's memory.
func (k HolderKind) InPython() bool { return k == PythonSorter || k == PythonMap }

// Estimated reports whether the holder's bytes are an estimate of objects.
func (k HolderKind) Estimated() bool {
	return k.InPython() || k == ObjectSorter || k == ObjectMap || k == ObjectWriter || k == ObjectGroup
}

// A trace lists so many of a holder's runs, and so many keys of each.
const ListedRuns, ListedKeys = 3, 3

// Holder is one such structure in one task.
type Holder struct {
	Kind HolderKind
	// Span is the call whose operator it serves.
	Span Span
	// Taken is all that went in, and Spilled the part that left for the disk, in RunCount runs.
	Taken, Spilled Load
	RunCount       int
	// Runs are the first of those, and Rest what stayed in memory. Merged has a sort's first keys of all.
	Runs   []SortedRun
	Rest   SortedRun
	Merged []string
	// Shortage is why it Failed, or else why it first spilled.
	Shortage *Shortage
	Failed   bool
	// Refused is the request at which it failed, and Expected all that a join's table would have taken.
	Refused  int64
	Expected Load
}

// Load is some records and their size.
type Load struct {
	Records int
	Bytes   int64
}

// SortedRun is records that were in memory together. A sort's has its first keys.
type SortedRun struct {
	Load
	Keys []string
}

// Shortage is why something did not get the memory that it wanted.
type Shortage struct {
	Reason ShortageReason
	// Wanted is the whole size that it would have come to, and Limit the most that it could have.
	Wanted, Limit int64
	// Flip is the settings that would have given it enough.
	Flip []Setting
}

// ShortageReason is the rule that set the limit.
type ShortageReason string

const (
	ShareUsed     ShortageReason = "share"          // a task may have its share of what storage leaves
	Displaced     ShortageReason = "displaced"      // another holder of the same task needed the share
	RecordsForced ShortageReason = "forced"         // Wanted and Limit count records
	WorkerFull    ShortageReason = "worker"         // a Python worker has grown to its limit
	HeapFull      ShortageReason = "heap"           // what must be in memory whole is larger than the heap
	BlockTooLarge ShortageReason = "too-large"      // a block is larger than all that execution leaves
	NoneToEvict   ShortageReason = "none-to-evict"  // the other blocks are of its own RDD, or are being read
	ForBlock      ShortageReason = "for-block"      // evicted, since a newer block wanted room
	ForExecution  ShortageReason = "for-execution"  // evicted, since tasks wanted room
	ResultsLarge  ShortageReason = "result-size"    // a job's results pass spark.driver.maxResultSize
	TableLarge    ShortageReason = "broadcast-size" // a broadcast passes spark.sql.maxBroadcastTableSize
)

// BlockPlace is where a cached block is.
type BlockPlace string

const (
	Nowhere  BlockPlace = ""
	InMemory BlockPlace = "memory"
	OnDisk   BlockPlace = "disk"
)

// CachedBlock is one copy of a cached partition.
type CachedBlock struct {
	CachedPartition
	Place BlockPlace
	Bytes int64
	// Serialized marks bytes in place of objects, and Estimated the size of an RDD's block.
	Serialized, Estimated bool
}

// BlockMove is a block as it is after it was stored, refused, evicted or read back from the disk.
type BlockMove struct {
	CachedBlock
	From BlockPlace
	// Replica marks the second or a later copy of a new block.
	Replica bool
	// Shortage is set if it is not in memory, though its storage level asks for that.
	Shortage *Shortage
	// Execution is what the task held at that moment.
	Execution int64
}

// DriverOverrun says that the driver has been given more than it takes, which fails the action.
type DriverOverrun struct {
	// Job is the job whose results they are.
	Job  int
	Span Span
	Shortage
	// Records is how many had come.
	Records int
	// Table is set if all have, and what is too large is the table that was built of them for a broadcast.
	Table bool
}

func (DriverOverrun) event() {}
