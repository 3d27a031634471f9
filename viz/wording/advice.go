package wording

// For review/advice.go, on files, caches and queries.
const (
	TinyFilesTitle   Phrase = "Many tiny files are written"
	TinyFilesCost    Phrase = `There are {{count .files "file"}} in {{count .folders "folder"}}, of {{.size}} on average. Every later read must list and open each one.`
	TinyFilesCure    Phrase = "Each task writes files of its own, so coalesce before the write."
	TinyFilesByKey   Phrase = "Each task writes a file into every folder that it has rows for. Repartition by the folders' columns first, and each folder gets one."
	TinyFoldersCure  Phrase = "Nearly every file has a folder to itself, so partition the table by a column with fewer values."
	FrameTwiceCost   Phrase = `A DataFrame is a plan, and no rows. Each action runs it again, with its work on as many as {{count .n "row"}}.`
	NeverReadTitle   Phrase = "This cache is never read again"
	NeverReadCost    Phrase = `Its {{count .n "record"}} {{word .n "is" "are"}} stored for a single use, which takes time and memory and saves nothing.`
	NeverReadCure    Phrase = "Cache only what is needed twice."
	NotPushedTitle   Phrase = "This filter cannot be pushed down"
	NotPushedCost    Phrase = `Parquet's statistics cannot answer {{.condition}}, so it rules out no row group: {{count .n "row"}} are read, and {{number .kept}} kept.`
	NotPushedCure    Phrase = "Compare the bare column with a constant, or store what you filter by as a column of its own."
	NeedlessUDFTitle Phrase = "A built-in could replace this UDF"
	NeedlessUDFCost  Phrase = `The values of {{count .n "row"}} are sent to a Python process and back, and the optimizer cannot see what is done with them.`
	NeedlessUDFCure  Phrase = "Something like {{.builtin}} stays in the JVM."
)

// For review/advice.go, on what only an event log measures.
const (
	GarbageTitle   Phrase = "The JVM spends its time collecting garbage"
	GarbageCost    Phrase = "That is {{.share}}% of the tasks' run time: {{.part}} of {{.all}}."
	GarbageCure    Phrase = "Run fewer tasks at a time on each executor, cache less, or give executors more memory."
	FetchWaitTitle Phrase = "Tasks wait for shuffle blocks"
	FetchWaitCure  Phrase = "Shuffle less: filter and combine first. The executors that hold the blocks may be overloaded too."
	StragglerTitle Phrase = "One task is slow, though it has no more to read"
	StragglerCost  Phrase = "It takes {{.slowest}}, and the median task {{.median}}."
	StragglerCure  Phrase = "If its machine was to blame, spark.speculation starts a copy elsewhere."
)

// For review/checks.go. Each ends the sentence "This run shows none of these:".
const (
	CheckHotKeys       Phrase = "hot keys"
	CheckSkew          Phrase = "skewed stages"
	CheckStragglers    Phrase = "stragglers"
	CheckSpill         Phrase = "spill"
	CheckGarbage       Phrase = "long garbage collection"
	CheckFetchWait     Phrase = "long waits for shuffle blocks"
	CheckEmpty         Phrase = "mostly empty partitions"
	CheckStarved       Phrase = "a coalesce that starves its stage"
	CheckCombining     Phrase = "groupByKey where combining would do"
	CheckPartitioners  Phrase = "a lost partitioner"
	CheckBroadcast     Phrase = "a join that could be broadcast"
	CheckWindows       Phrase = "a window over one partition"
	CheckRepeats       Phrase = "work repeated for want of a cache"
	CheckUnreadCaches  Phrase = "a cache that is never read"
	CheckCrowdedCaches Phrase = "a cache that does not fit"
	CheckPushdown      Phrase = "a filter that Parquet cannot use"
	CheckUDFs          Phrase = "a simple Python UDF that a built-in could replace"
	CheckTinyFiles     Phrase = "many tiny files written"
)
