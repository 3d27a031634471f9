package wording

// For closeup/shuffle/search.go.
const (
	SearchTitle Phrase = "A key finds its range, in map task {{.partition}}"
	RangeName   Phrase = "range {{.n}}"
	AboveBound  Phrase = "{{.key}} is above the bound {{.bound}}, so its range lies further right."
	WithinBound Phrase = "{{.key}} is not above the bound {{.bound}}. A bound is the top of its range, so everything to its right is ruled out."
	FoundLinear Phrase = `A linear search places {{.key}} in partition {{.reducer}}, after {{count .n "comparison"}}.`
	FoundBinary Phrase = `A binary search places {{.key}} in partition {{.reducer}}, after {{count .n "comparison"}}.`
	Descending  Phrase = "The sort is descending, so the ranges are numbered from the right."
)

// For closeup/shuffle/fetch.go.
const (
	StationFetches   Phrase = `Task {{.partition}} runs on executor {{.executor}} and fetches {{count .n "block"}}: {{number .local}} from its own disk and {{number .remote}} over the network.`
	OneOfShuffles    Phrase = "This is the shuffle of {{.rdd}}, one of the {{number .n}} that the task reads."
	BlockRemote      Phrase = "mapper {{.mapper}}, by network"
	BlockLocal       Phrase = "mapper {{.mapper}}, local"
	BlocksHidden     Phrase = `{{number .n}} more {{word .n "block is" "blocks are"}} not drawn.`
	FetchTitle       Phrase = "Task {{.partition}} of stage {{.stage}} fetches its column"
	SortedByKey      Phrase = "sorted by key"
	ReducerSorts     Phrase = `The reducer fetches its {{count .n "record"}} in no useful order, and sorts them by key.`
	GroupedWithOther Phrase = "with the other side"
	ReducerCogroups  Phrase = `The reducer fetches {{count .in "record"}} from this side, and groups them by key with those of the other side: {{count .out "record"}}.`
	MergedByKey      Phrase = "merged by key"
	ReducerMerges    Phrase = `The reducer fetches {{count .in "record"}} and merges those that share a key, which leaves {{number .out}}.`
	AsFetched        Phrase = "as fetched"
	ReducerReads     Phrase = `The reducer fetches {{count .n "record"}} and hands them on as they come, block after block.`
)

// For closeup/shuffle/route.go.
const (
	KeyLabel           Phrase = "key"
	RemainderLabel     Phrase = "remainder"
	CorrectionLabel    Phrase = "negative, so"
	RouteTitle         Phrase = "Where map task {{.partition}} sends each key"
	YourFunction       Phrase = "your function"
	Hashes             Phrase = "The {{.method}} of {{.key}} is {{.hash}}."
	PartitionerGives   Phrase = "The partitioner's getPartition gives {{.reducer}} for {{.key}}, so every mapper puts this key in bucket {{.reducer}}."
	FunctionGives      Phrase = "The partition function gives {{.result}} for {{.key}}."
	HashModelled       Phrase = "{{.key}} has no Scala counterpart, so its hash, {{.hash}}, is modelled."
	DealtInTurn        Phrase = "What is dealt out in turn gets the next number as its key, here {{.key}}. The remainder by {{.n}} picks bucket {{.reducer}}."
	RemainderCorrected Phrase = "The JVM's remainder by {{.n}} is {{.remainder}}, which is no bucket, so Spark adds {{.n}}: bucket {{.reducer}}."
	RemainderInPython  Phrase = "Python's remainder by {{.n}} is never negative: bucket {{.reducer}}."
	RemainderIs        Phrase = "Its remainder by {{.n}} is {{.reducer}}, so every mapper puts this key in bucket {{.reducer}}."
	BucketName         Phrase = "bucket {{.n}}"
	BucketsHidden      Phrase = "These keys use {{number .shown}} of the {{number .all}} buckets."
)

// For closeup/shuffle/sizes.go.
const (
	ReducerTip    Phrase = `Reducer {{.reducer}}: {{count .n "record"}}`
	Median        Phrase = "median"
	BarsBinned    Phrase = "A bar is the largest of {{number .n}} neighbouring reducers."
	KeysOfLargest Phrase = "Keys in reducer {{.reducer}}, the largest"
	SizesTitle    Phrase = "Records for each reducer"
	FollowKey     Phrase = "Follow the key {{.key}}"
	OneReducer    Phrase = `There is one reducer, so one task gets all {{count .n "record"}}.`
	MostlyEmpty   Phrase = `{{number .empty}} of the {{number .all}} reducers get nothing, and the largest gets {{count .n "record"}}.`
	Even          Phrase = `The largest reducer gets {{count .n "record"}} against a median of {{.median}}, so none will hold the others up for long.`
	Skewed        Phrase = `Reducer {{.reducer}} gets {{count .n "record"}}, {{.ratio}}× the median, and the stage will wait for it.`
	HotKey        Phrase = "The key {{.key}} alone has {{number .n}}, and more partitions cannot divide one key."
	ManyKeys      Phrase = "No one key is to blame: the most frequent there has {{number .n}}."
)

// For closeup/shuffle/table.go.
const (
	Combined        Phrase = `{{count .in "record"}} in, {{number .out}} written: one for each key. Combining first keeps {{count .saved "record"}} out of the shuffle.`
	CombinedNothing Phrase = `{{count .in "record"}} in, {{number .out}} written. No key came twice to this task, so combining saved nothing here.`
	OnlyGrouped     Phrase = `{{count .in "record"}} in, {{count .out "list"}} written: one for each key. Every value is in a list, so grouping keeps no value out of the shuffle.`
	GroupTitle      Phrase = "Map task {{.partition}} groups before it writes"
	RecordsIn       Phrase = "records in"
	Written         Phrase = "written"
	CombineTitle    Phrase = "Map task {{.partition}} combines before it writes"
	Merged          Phrase = `All {{count .n "record"}} must be in the table before the first can leave it: the last one fetched could belong to any key.`
	MergeTitle      Phrase = "Reducer {{.partition}} merges by key"
	Arriving        Phrase = "arriving"
	SoFar           Phrase = "value so far"
	NewKey          Phrase = "{{.key}} is new, so it gets a row in the table, which starts as {{.after}}."
	KnownKey        Phrase = "{{.key}} has a row already. {{.before}} and {{.value}} merge into {{.after}}, and the table does not grow."
	MergesShown     Phrase = `The first {{number .shown}} of {{count .all "record"}} are drawn.`
)

// For closeup/shuffle/matrix.go.
const (
	ToReducer     Phrase = "to reducer"
	FromMapper    Phrase = "mapper"
	MatrixWhole   Phrase = `The shuffle is {{count .m "mapper"}} × {{count .r "reducer"}}: {{count .blocks "block"}}, which hold {{count .n "record"}} in all.`
	MatrixGaps    Phrase = `{{number .empty}} {{word .empty "is" "are"}} empty.`
	MatrixRow     Phrase = `A row is one file on a mapper's own disk. Mapper 0 wrote {{count .n "record"}}, ordered by reducer, with an index of where each block starts.`
	MatrixColumn  Phrase = `A column is what a reducer fetches. Reducer {{.reducer}} needs its block from every mapper, {{count .n "record"}} in all, so it cannot start until the last map task has ended.`
	MatrixColumns Phrase = `A column here stands for several reducers. Reducers {{.reducer}} each need a block from every mapper, {{count .n "record"}} in all, so none can start until the last map task has ended.`
	MatrixTitle   Phrase = "The shuffle's blocks, in records"
	CellTip       Phrase = `Mapper {{.mapper}} to reducer {{.reducer}}: {{count .n "record"}}`
	ChooseCell    Phrase = "Choose a cell to see its records."
	CellsBinned   Phrase = `A cell sums {{count .m "mapper"}} × {{count .r "reducer"}}; the darkest has {{count .n "record"}}. Choose one to see its largest block.`
	MatrixBytes   Phrase = "Bytes written: {{.bytes}}, with shuffle compression off."
	MatrixPacked  Phrase = "Bytes written: {{.bytes}}, after LZ4 compression."
	BlockTitle    Phrase = `Mapper {{.mapper}} to reducer {{.reducer}}: {{count .n "record"}}`
)
