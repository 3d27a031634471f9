package wording

// Chapters.
const (
	LineageChapter Phrase = "Lineage"
	CutChapter     Phrase = "Cut the stages"
	StageChapter   Phrase = "Stage {{.stage}}"
	JobChapter     Phrase = "Job {{.job}}"
	ResultChapter  Phrase = "Result"
	StageProgress  Phrase = `Job {{.job}}, stage {{.stage}}: {{number .done}} of {{count .tasks "task"}} done`
	TaskProgress   Phrase = `Job {{.job}}, stage {{.stage}}: {{number .done}} of {{count .tasks "task"}} done, and the running one is at record {{number .records}}`
)

// Building the lineage.
const (
	OverviewRDDs    Phrase = "This is the program's lineage: each RDD with its partitions, and what it is computed from."
	OverviewCuts    Phrase = "Solid edges are narrow. Dashed ones are shuffles, where Spark will cut it into stages."
	OverviewEdges   Phrase = "Solid edges are narrow. Spark cuts a lineage into stages only at a shuffle, which would be dashed."
	OverviewFrames  Phrase = "These are the program's DataFrames. Each is only a description of its rows, until an action makes Spark plan and run it."
	OverviewStopped Phrase = "The program stops before it makes an RDD or a DataFrame."
	OverviewNothing Phrase = "The program makes no RDD and no DataFrame, so Spark has nothing to do."

	SlicesData     Phrase = `{{.call}} cuts {{count .records "record"}} into {{count .n "partition"}}.`
	ReadsFile      Phrase = `{{.call}} will read {{.path}} as {{count .n "partition"}}.`
	ReadsMissing   Phrase = "{{.call}} is to read {{.path}}, which does not exist. Spark finds that out only when it first needs the partitions."
	MakesUncounted Phrase = "{{.call}} adds an RDD."
	MakesSource    Phrase = `{{.call}} makes an RDD of {{count .n "partition"}}.`
	MakesRDD       Phrase = `{{.call}} adds an RDD of {{count .n "partition"}}.`
	AllNarrow      Phrase = "It depends narrowly on {{.parents}}."
	AllWide        Phrase = "It needs a shuffle of {{.parents}}."
	NarrowAndWide  Phrase = "It depends narrowly on {{.narrow}}, but needs a shuffle of {{.wide}}."
	MakesStep      Phrase = "{{.call}} only adds a Python function to a pipeline: the JVM gets no new RDD."
	MakesFrame     Phrase = "{{.call}} adds {{.operator}} to the logical plan."
	KeepsFrame     Phrase = "{{.call}} leaves the logical plan as it is."
	StartsFrame    Phrase = `{{.call}} starts a logical plan, with the {{word .n "column"}} {{.columns}}.`
	AddsColumns    Phrase = `{{.call}} adds the {{word .n "column"}} {{.columns}} to the logical plan.`
	GivesFrame     Phrase = `{{.call}} extends the logical plan, which now has the {{word .n "column"}} {{.columns}}.`
	EmptyFrame     Phrase = "{{.call}} gives a DataFrame with no columns."
	MakesNothing   Phrase = "{{.operator}} has nothing to do: it returns {{.rdd}} itself."
	MarksCached    Phrase = "{{.rdd}} is marked for caching. Nothing is stored until a job computes it."
	UnmarksCached  Phrase = "{{.rdd}} is no longer cached, and its stored partitions are dropped."
	NothingYet     Phrase = "Nothing is computed yet."
	ForgetsOrder   Phrase = "The partitioner is lost: Spark cannot know that {{.operator}} leaves each key as it was."
	KeepsOrder     Phrase = "It keeps the partitioner."
	MoreCalls      Phrase = `{{count .n "more call"}} {{word .n "extends" "extend"}} the lineage in the same way. Still nothing is computed.`
	ActionReturned Phrase = "{{.operator}} returns {{.value}} to the program."
)

// Starting a job, and cutting it into stages.
const (
	StartsJob        Phrase = "{{.operator}} is an action, so it starts job {{.job}} on {{.rdd}}."
	StartsTake       Phrase = `{{.operator}} starts job {{.job}} on only {{count .n "partition"}} of {{.rdd}}, in the hope that this is enough.`
	StartsNextTake   Phrase = `{{.operator}} has {{number .found}} of the {{count .wanted "record"}} that it wants, so job {{.job}} tries {{count .n "more partition"}}.`
	StartsSketch     Phrase = "{{.operator}} is no action, yet it starts job {{.job}}: its RangePartitioner must sample the keys to choose bounds."
	StartsSortSample Phrase = "Job {{.job}} samples the sort keys, so that a RangePartitioner can choose its bounds."
	StartsResample   Phrase = "Some partitions are too large for their samples, so job {{.job}} samples them again."
	StartsCount      Phrase = "{{.operator}} is no action, yet it starts job {{.job}}: PySpark counts the records to know how many to sample."
	StartsSample     Phrase = "Job {{.job}} samples the keys, from which {{.operator}} will choose its bounds."
	StartsIndexes    Phrase = "{{.operator}} starts job {{.job}} to count each partition but the last, so that each knows its first index."
	StartsEarly      Phrase = "{{.operator}} is no action, but it needs rows at once, so it starts job {{.job}}."
	StartsSaving     Phrase = "Job {{.job}} computes {{.rdd}} to store its checkpoint."
	StartsExchange   Phrase = "Job {{.job}} runs only the map side of an exchange, so that its output can be measured."
	StartsCollect    Phrase = "Job {{.job}} collects the rows that will be broadcast."
	StartsResult     Phrase = "Job {{.job}} runs what is left of the plan, for the rows that {{.operator}} wants."
	StartsSchema     Phrase = "{{.operator}} starts job {{.job}} to learn the columns from the data."
	WalksBack        Phrase = "The scheduler walks back from there."
	NoPartitions     Phrase = "It has no partitions to compute, so it has no stages."

	StaysInStage  Phrase = "So {{.parent}} belongs to stage {{.stage}} too."
	InsideCall    Phrase = "Inside {{.operator}} are {{.chain}}, each one-to-one on the one before."
	CutsHere      Phrase = "The scheduler cuts here: what lies behind is stage {{.stage}}."
	OneStage      Phrase = "No shuffle is in the way, so the job is a single stage."
	SeveralStages Phrase = `The cuts leave {{count .n "stage"}}.`
	ParentsFirst  Phrase = "A stage can start only when its parents have written all their shuffle files."

	SkippedWritten Phrase = "Stage {{.stage}} is skipped: job {{.job}} has already written its shuffle files."
	SkippedCached  Phrase = "Stage {{.stage}} is skipped: every partition of {{.rdd}} is cached, so nothing behind it is needed."
	SkippedChild   Phrase = "Stage {{.stage}} is skipped, because stage {{.child}}, which would read it, is skipped."
	MoreSkipped    Phrase = `{{count .n "more stage"}} {{word .n "is" "are"}} skipped too.`
)

// Running stages and tasks.
const (
	SubmitsAll     Phrase = `Stage {{.stage}} is a {{.kind}}: it runs {{number .n}} {{.task}}{{word .n ""}}, {{word .n "for the only" "one for each"}} partition of its last RDD, {{.rdd}}.`
	SubmitsPlanned Phrase = `Stage {{.stage}} is a {{.kind}}: it runs {{.operators}} in {{count .n "task"}}.`
	SubmitsOver    Phrase = `Stage {{.stage}} is a {{.kind}}: it runs {{number .n}} {{.task}}{{word .n ""}}, {{word .n "for the only" "one for each"}} partition of {{.rdd}}.`
	SubmitsSome    Phrase = `Stage {{.stage}} is a {{.kind}}: it runs {{number .n}} {{.task}}{{word .n ""}}, for only {{word .n "partition"}} {{.partitions}} of {{.rdd}}.`
	SubmitsAgain   Phrase = `Stage {{.stage}} is submitted again, with {{count .n "task"}} for only what is missing: {{word .n "partition"}} {{.partitions}}.`
	SubmitsWhole   Phrase = `Stage {{.stage}} is submitted again, with a task for each of its {{count .n "partition"}}.`
	Fetches        Phrase = `Task {{.task}} fetches its share of the shuffle: {{count .records "record"}} in {{count .blocks "block"}}.`
	FetchesSeveral Phrase = `Task {{.task}} fetches its share of {{count .n "shuffle"}}: {{.shares}}.`
	ShareOf        Phrase = `{{count .records "record"}} in {{count .blocks "block"}} from {{.rdd}}`
	ShareFor       Phrase = `{{count .records "record"}} in {{count .blocks "block"}} for {{.rdd}}`
	FetchesNothing Phrase = "Task {{.task}} has nothing to fetch: no map task wrote a record for it."
	Pipelines      Phrase = `Task {{.task}} pulls records through {{.chain}} in one pass, and stores nothing in between: {{count .n "record"}} {{word .n "comes" "come"}} out.`
	PullsThrough   Phrase = `Task {{.task}} pulls records through {{.chain}} in one pass: {{count .n "record"}} {{word .n "comes" "come"}} out.`
	HoldsInput     Phrase = `{{.operators}} {{word .n "takes" "take"}} in all of {{word .n "its" "their"}} input before anything comes out.`
	ComputesOne    Phrase = `Task {{.task}} computes partition {{.partition}} of {{.rdd}}: {{count .n "record"}}.`
	ReadsOne       Phrase = `Task {{.task}} reads {{count .n "record"}}.`
	ReadsCache     Phrase = "Partition {{.partition}} of {{.rdd}} comes from the cache, so nothing behind it is computed."
	StoresCache    Phrase = "It stores partition {{.partition}} of {{.rdd}} in the cache."
	ComputesAgain  Phrase = "{{.rdd}} is not cached, so it is computed again."
	Recomputes     Phrase = "Task {{.task}} recomputes the lost partition {{.partition}} of {{.rdd}} from the lineage."
	Restores       Phrase = "It recomputes the lost partition {{.partition}} of {{.rdd}} from the lineage."
	StopsEarly     Phrase = "It stops reading as soon as it has enough."
	Writes         Phrase = `Task {{.task}} writes {{count .records "record"}} to its shuffle file, in {{count .blocks "block"}}.`
	BlocksWait     Phrase = "There is a block for each reducer that gets any, and nothing is sent yet."
	WritesCombined Phrase = `Task {{.task}} combines its {{count .in "record"}} by key, and writes {{number .out}} to its shuffle file, in {{count .blocks "block"}}.`
	Returns        Phrase = "Task {{.task}} sends its result to the driver: {{.result}}."
	WholeMapTask   Phrase = `Task {{.task}} runs, and writes {{count .records "record"}} in {{count .blocks "block"}}.`
	WholeResult    Phrase = "Task {{.task}} runs, and sends the driver {{.result}}."
	NoResult       Phrase = "nothing"
	OtherTasks     Phrase = `The other {{count .n "task"}} do the same, each with its own partition.`
	OtherTask      Phrase = "The other task does the same with its own partition."
	TurnsToTask    Phrase = "Look now at task {{.task}}."
	UnlikeTasks    Phrase = `The other {{word .n "task runs on its" "tasks run, each on its"}} own partition.`
	SomeRecomputed Phrase = `{{count .n "lost partition"}} {{word .n "is" "are"}} recomputed from the lineage.`
	SomeTasks      Phrase = `{{count .n "task"}} {{word .n "runs" "run"}}{{word .n "" ", each on its own partition"}}.`
	SomeFromCache  Phrase = `{{count .n "partition"}} {{word .n "is" "are"}} read from the cache.`
	MapStageDone   Phrase = `Stage {{.stage}} is done: {{count .records "record"}} {{word .records "waits" "wait"}} in {{count .files "shuffle file"}}.`
	WidthsShow     Phrase = "An edge's width now shows how many records it carries."
	JobDone        Phrase = `Job {{.job}} is done: {{count .stages "stage"}} ran {{count .tasks "task"}}, and {{count .records "record"}} {{word .records "was" "were"}} shuffled.`
	JobDoneInPlace Phrase = `Job {{.job}} is done: {{count .stages "stage"}} ran {{count .tasks "task"}}, and nothing was shuffled.`
	JobDoneReusing Phrase = `Job {{.job}} is done: {{count .stages "stage"}} ran {{count .tasks "task"}}, on shuffle files that were there already.`
	JobSkipped     Phrase = `{{count .n "stage"}} {{word .n "was" "were"}} skipped.`
	JobAborted     Phrase = "Job {{.job}} is aborted."
	MoreStages     Phrase = `{{count .n "more stage"}} {{word .n "runs" "run"}} in the same way.`
	MoreJobs       Phrase = `{{count .n "more job"}} ran, with {{count .tasks "task"}}. {{word .n "It is" "They are"}} not drawn, to keep the story short.`

	SaidAgain Phrase = "Again: {{.caption}}"
	SaidOften Phrase = `Again, which makes {{count .n "time"}}: {{.caption}}`

	ProgramEnded Phrase = `The program has ended, after {{count .n "job"}}.`
	NoActionRan  Phrase = "The program has ended without an action, so Spark ran no job and computed nothing."
	CellsFailed  Phrase = `The notebook has ended, and {{count .n "cell"}} did not finish. The first stopped at {{.failure}}`
	ProgramStops Phrase = "The program stops: {{.failure}}"
)

// Failures and recovery.
const (
	TaskThrew       Phrase = "Task {{.task}} of stage {{.stage}} fails: {{.failure}}"
	TaskThrewOn     Phrase = "Task {{.task}} of stage {{.stage}} fails on the record {{.record}}: {{.failure}}"
	TaskKilled      Phrase = "Task {{.task}} fails on executor {{.executor}}."
	TaskRetried     Phrase = "Its work is thrown away, and it is tried again."
	ErrorRetried    Phrase = "The master allows retries, so this attempt does not end the job."
	TaskFetchFails  Phrase = "Task {{.task}} cannot fetch the output of map task {{.mapper}} from executor {{.executor}}, so this attempt at stage {{.stage}} fails."
	LostCached      Phrase = "The cached partition {{.partition}} of {{.rdd}} is lost."
	LostMapOutput   Phrase = "The shuffle file of map task {{.mapper}} is lost. Nobody knows until a task tries to fetch from it."
	LostExecutor    Phrase = `Executor {{.executor}} is lost, with {{count .files "shuffle file"}} and {{count .cached "cached partition"}}.`
	TaskDoomed      Phrase = "The next attempt at this task is set to fail."
	Distrusts       Phrase = `The driver no longer trusts executor {{.executor}}, and forgets its {{count .n "shuffle file"}}.`
	Requeues        Phrase = `{{word .n "Task"}} {{.tasks}} had finished, but {{word .n "its file is" "their files are"}} gone. {{word .n "It is" "They are"}} queued again, in the same attempt at stage {{.stage}}.`
	Indeterminate   Phrase = "Stage {{.stage}} is indeterminate: its output depends on the order in which shuffled records arrived."
	RollsBack       Phrase = `Old and new files could repeat or miss records, so Spark discards the {{count .n "file"}} that it still had.`
	CannotRollBack  Phrase = `It must run again whole, but {{count .n "result task"}} {{word .n "has" "have"}} already answered, and that cannot be taken back.`
	OutOfTaskTries  Phrase = `Task {{.task}} of stage {{.stage}} has failed {{count .n "time"}}, which is all that spark.task.maxFailures allows.`
	OutOfFetchTries Phrase = `Stage {{.stage}} has failed {{count .n "time"}} in a row, which is all that spark.stage.maxConsecutiveAttempts allows.`
	OutOfAttempts   Phrase = `Stage {{.stage}} has had {{count .n "attempt"}}, which is all that spark.stage.maxAttempts allows.`
	StaleMoment     Phrase = "The fault {{.kind}} was dropped: the run no longer reaches its moment."
	StaleTarget     Phrase = "The fault {{.kind}} was dropped: at its moment there was nothing of that kind to break."
)
