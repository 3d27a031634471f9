package wording

import "shufflescope/engine/trace"

// For closeup/memory.go.
const (
	MemoryTab    Phrase = "Memory"
	SpillTab     Phrase = "Spill"
	NoMemoryTab  Phrase = "Out of memory"
	SpillLink    Phrase = "The spill of task {{.partition}}"
	OverrunGroup Phrase = "The driver, after job {{.job}}"
)

// Holders name the structures that hold records, as the subject of a sentence goes on after "its".
var Holders = map[trace.HolderKind]Phrase{
	trace.RowSorter: "sort", trace.AggregateMap: "table of groups", trace.WindowBuffer: "window's buffer", trace.JoinTable: "hash table",
	trace.RowWriter: "shuffle writer", trace.ObjectSorter: "sort", trace.ObjectMap: "map of keys", trace.ObjectWriter: "shuffle writer",
	trace.ObjectGroup: "group", trace.PythonSorter: "sort", trace.PythonMap: "dict of keys",
}

// RunOrders say what a holder sorts its runs by.
var RunOrders = map[trace.HolderKind]Phrase{
	trace.RowSorter: "sorted", trace.AggregateMap: "sorted by key", trace.WindowBuffer: "in their order",
	trace.RowWriter: "sorted by reducer", trace.ObjectSorter: "sorted", trace.ObjectMap: "sorted by the keys' hashes", trace.ObjectWriter: "sorted by reducer",
	trace.PythonSorter: "sorted", trace.PythonMap: "divided by the keys' hashes",
}

// For closeup/heap/gauge.go.
const (
	GaugeTitle    Phrase = "Memory in stage {{.stage}}"
	GaugeScale    Phrase = "A bar is {{.unified}}: ({{.heap}} of heap − {{.reserved}}) × {{.fraction}}"
	LocalJVM      Phrase = "The driver's JVM"
	GaugeFree     Phrase = "{{.size}} free"
	DiskLabel     Phrase = "Disk"
	DiskBlocks    Phrase = `{{count .n "block"}}`
	DiskRuns      Phrase = `{{count .n "run"}}`
	BlockLabel    Phrase = "{{.rdd}} {{.partition}}"
	BlockTip      Phrase = "Partition {{.partition}} of {{.rdd}}: {{.size}}"
	BlocksTip     Phrase = `{{count .n "block"}} of {{.rdd}}: {{.size}}`
	GaugeTask     Phrase = "task {{.partition}}"
	GaugeOthers   Phrase = "The tasks beside it"
	OthersNote    Phrase = "Hatched: the tasks beside it, taken to need as much."
	StorageKey    Phrase = "storage"
	ExecutionKey  Phrase = "execution"
	ProtectedNote Phrase = "Execution cannot evict storage below the bracket's {{.size}}."
	EstimatedNote Phrase = "An RDD's sizes are estimates."
	JVMsHidden    Phrase = `{{count .n "more executor"}} {{word .n "is" "are"}} not drawn.`
	TagEvicted    Phrase = "{{.block}}: dropped"
	TagRefused    Phrase = "{{.block}}: {{.size}} when whole, no room"
	TagMissed     Phrase = "{{.block}}: computed again"
)

// For closeup/heap/moments.go.
const (
	GaugeOpens      Phrase = "Each executor has {{.unified}} that cached blocks and running tasks share."
	GaugeOpensLocal Phrase = "In local mode all tasks run in the driver's JVM. It has {{.unified}} that they share with cached blocks."
	GaugeCloses     Phrase = "Stage {{.stage}} is over."
	GaugeFreed      Phrase = "Its tasks have given their memory back."
	GaugeKept       Phrase = `{{count .n "block"}} {{word .n "stays" "stay"}} in memory.`
	GaugeKeptOnDisk Phrase = `{{count .n "block"}} {{word .n "lies" "lie"}} on disk.`
	BlockName       Phrase = "partition {{.partition}} of {{.rdd}}"
	AboutSize       Phrase = "about {{.size}}"

	BlockStored     Phrase = "Task {{.task}} stores {{.block}} in memory: {{.size}}."
	BlockSerialized Phrase = "Task {{.task}} stores {{.block}} in memory, serialized: {{.size}}."
	BlockCopied     Phrase = "Executor {{.executor}} keeps a copy of {{.block}}, which outlasts the loss of the first."
	BlockNotCopied  Phrase = "Executor {{.executor}} has no room for a copy of {{.block}}."
	BlockOnDisk     Phrase = "Task {{.task}} writes {{.block}} to disk, as its storage level asks: {{.size}}."
	BlockReadBack   Phrase = "Task {{.task}} reads {{.block}} from disk, and puts it back in memory."
	BlockTooLarge   Phrase = "Task {{.task}} cannot know the size of {{.block}} yet, so it asks in steps. The request reaches {{.wanted}}, and storage can have only {{.limit}}."
	BlockNoVictim   Phrase = "Task {{.task}} cannot know the size of {{.block}} yet, so it asks in steps. The request reaches {{.wanted}}, and {{.limit}} is free. It may not evict blocks of the same RDD, or any being read."
	BlockToDisk     Phrase = "The block goes to disk."
	BlockUnkept     Phrase = "The block is not cached."
	BlockMissed     Phrase = `Task {{.task}} finds no block for {{.block}}, so it computes the {{count .n "record"}} again.`

	EvictsForBlock Phrase = "Task {{.task}} cannot know a new block's size yet, so it asks ahead, in steps. The request reaches {{.wanted}}, and {{.limit}} is free."
	EvictsForTasks Phrase = "Execution needs {{.wanted}}, and storage leaves it {{.limit}}."
	EvictedOne     Phrase = "The least recently used block that can go, {{.block}}, is evicted"
	EvictedMany    Phrase = "The {{.n}} least recently used blocks that can go are evicted"
	EvictedAway    Phrase = "{{.evicted}} and dropped."
	EvictedToDisk  Phrase = "{{.evicted}} to disk."
	EvictedMixed   Phrase = "{{.evicted}}, some of them to disk."

	TaskHolds     Phrase = "Task {{.task}} holds up to {{.size}} of execution memory for its {{.holder}}."
	TaskShares    Phrase = "{{.n}} tasks run there at once, so each may have 1/{{.n}} of what storage leaves."
	TaskMustSpill Phrase = `That is too little for all its records, so it spills {{count .n "run"}} to disk.`
)

// For closeup/heap/spill.go.
const (
	SpillTitle    Phrase = "Task {{.partition}} spills"
	SpillInput    Phrase = "{{.records}} in, {{.size}}"
	MemoryLabel   Phrase = "Memory"
	WorkerLabel   Phrase = "Python"
	RunLabel      Phrase = "Run {{.n}}"
	RunRows       Phrase = `{{count .n "row"}}`
	MoreRuns      Phrase = `{{count .n "more run"}}`
	ReadBackLabel Phrase = "read back"
	MergeLabel    Phrase = "merge"

	SpillFull      Phrase = "Task {{.task}} puts {{.records}} in its {{.holder}}, {{.size}}. Memory comes in large pieces, and the next would bring the task to {{.wanted}}, over its share of {{.limit}}."
	SpillUnasked   Phrase = "Task {{.task}} puts {{.records}} in its {{.holder}}, {{.size}}. That is all that it may take unasked, and all that its share of {{.limit}} adds."
	SpillDisplaced Phrase = "Task {{.task}} has {{.records}} in its {{.holder}} when another of its operators needs memory. Both must do with {{.limit}}."
	SpillForced    Phrase = "Task {{.task}} puts {{.records}} in its {{.holder}}, which is as many as numElementsForceSpillThreshold allows."
	SpillWorker    Phrase = "Task {{.task}} puts {{.records}} in a {{.holder}} in Python, and the whole process reaches its limit of {{.limit}}, spark.python.worker.memory."
	SpillLeaves    Phrase = "So it spills: it writes them to disk as a run, {{.order}}, and its memory is empty again."
	SpillRepeats   Phrase = `That happens {{count .n "more time"}}. In all, {{.records}} go to disk: {{.size}}.`
	SpillMerges    Phrase = "At the end it merges the runs as it reads them, and needs only the head of each in memory."
	SpillMergesAll Phrase = "At the end it merges the disk's runs with what is still in memory, and needs only the head of each run at a time."
	SpillReadsBack Phrase = "At the end it reads the runs back, one after another."
)

// For closeup/heap/overflow.go.
const (
	NoMemoryTitle Phrase = "Task {{.partition}} runs out of memory"
	ShareLimit    Phrase = "Its share: {{.size}}"
	HeapLimit     Phrase = "The heap: {{.size}}"
	KeyLimit      Phrase = "{{.key}}: {{.size}}"
	Excess        Phrase = "{{.size}} too much"
	PieceHeld     Phrase = "held"
	PieceRefused  Phrase = "asked for"
	PieceHotKey   Phrase = "key {{.key}}"
	PieceRest     Phrase = "other keys"
	PieceGroup    Phrase = "one key's values"
	PieceTable    Phrase = "hash table"
	TableInAll    Phrase = "The whole table: {{.records}}, {{.size}}"
	OneGroup      Phrase = "One group: {{.records}}, {{.size}}"
	TaskWanted    Phrase = "What the task needed next: {{.size}}"

	TableFills    Phrase = "Task {{.task}} has put {{.records}} in a hash table, which must grow. The task would hold {{.wanted}}, and may have {{.limit}}."
	TableNoSpill  Phrase = "A row may match any part of the table, so no part can go to disk. The task fails."
	TableIsSkewed Phrase = "Key {{.key}} has {{number .n}} of its {{number .all}} rows, and more partitions would not divide those."
	NothingToGive Phrase = "Task {{.task}} would hold {{.wanted}} for its {{.holder}}, and may have {{.limit}}. It has nothing left to spill, so it fails."
	GroupFills    Phrase = "Task {{.task}} must hand on one key's {{number .n}} values as one record, which no spill can part. They take {{.size}}, and the heap has {{.limit}}."

	OverrunTitle   Phrase = "Too much for the driver"
	ResultsHeading Phrase = "What the tasks sent: {{.size}}"
	ResultsTotal   Phrase = "In the driver: {{.records}}, {{.size}}"
	BroadcastTotal Phrase = "The table to broadcast: {{.records}}, {{.size}}"
	TasksNotRun    Phrase = `{{count .n "more task"}} had yet to send {{word .n "its result" "theirs"}}.`
	TasksTogether  Phrase = "{{.first}}–{{.last}}"
	ResultsPile    Phrase = `Each task sends its records to the driver, which keeps them all. {{count .n "task"}} {{word .n "has" "have"}} sent {{.size}}.`
	ResultsRefused Phrase = "That passes spark.driver.maxResultSize, {{.limit}}. Spark aborts the job before the driver can run out of memory."
	ResultsFill    Phrase = "Unpacked, they take {{.size}}, and the driver's heap has {{.limit}}. The driver cannot spill, so it fails."
	TableCollected Phrase = "A broadcast starts on the driver, which collects the side's {{.records}}. Compressed for the way, they are {{.size}}."
	TableRefused   Phrase = "As a hash table they take {{.size}}, and spark.sql.maxBroadcastTableSize is {{.limit}}. The query fails, and Spark tries no other join."
	TableFillsHeap Phrase = "As a hash table they take {{.size}}, and the driver's heap has {{.limit}}. The query fails, and Spark tries no other join."

	MakeRoom   Phrase = "Make room"
	RaiseLimit Phrase = "Raise the limit"
)

// For the steps of tasks.
const (
	ReadsDisk   Phrase = "Partition {{.partition}} of {{.rdd}} comes from the cache on disk, so nothing behind it is computed."
	MissesCache Phrase = "Memory had no room to keep partition {{.partition}} of {{.rdd}}, so it is computed again."
	CannotStore Phrase = "The cache has no room for partition {{.partition}} of {{.rdd}}."
	TaskSpills  Phrase = `It runs short of memory, and spills {{count .n "record"}} to disk.`
	SomeMissed  Phrase = `{{count .n "partition"}} for which the cache had no room {{word .n "is" "are"}} computed again.`
	SomeSpill   Phrase = `{{count .n "task"}} {{word .n "spills" "spill"}} to disk.`
	FateUnkept  Phrase = "{{number .n}} passed, no room to cache"
	AlsoNotKept Phrase = "The task tried to cache {{.rdds}}, and found no room."
)

// For package review.
const (
	MeasureSpilled Phrase = "Records spilled"

	CrowdedTitle Phrase = "{{.rdd}} does not fit in the cache"
	CrowdedCost  Phrase = `Its blocks were evicted or found no room, so {{count .partitions "partition"}} with {{count .n "record"}} had to be computed again.`
	CrowdedCure  Phrase = "Unpersist what is no longer needed, persist it with MEMORY_AND_DISK, or give Spark more memory."
)
