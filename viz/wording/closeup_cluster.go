package wording

// For closeup/cluster/machines.go.
const (
	Driver        Phrase = "driver"
	BuiltIn       Phrase = "Spark's own operators"
	Idle          Phrase = "idle"
	CodeTag       Phrase = "code"
	TasksLabel    Phrase = "tasks"
	OpenTask      Phrase = "Look inside task {{.partition}}"
	FetchedSplit  Phrase = `The tasks fetched {{count .local "record"}} from their own machine's disk and {{number .remote}} over the network. Writing to disk and crossing the network are what make a shuffle costly.`
	LocalFetches  Phrase = "from own disk"
	RemoteFetches Phrase = "over the network"
	ResultsArrive Phrase = "the tasks' results"
	MachinesTitle Phrase = "Stage {{.stage}} on the machines (modelled)"
	LocalTip      Phrase = `Executor {{.n}} reads {{count .records "record"}} from its own disk`
	RemoteTip     Phrase = `Executor {{.from}} sends {{count .records "record"}} to executor {{.to}}`
	TasksSent     Phrase = `Look back at stage {{.stage}}, now on the machines. The driver sent out {{count .n "task"}}, so the code travelled to the executors.`
	CapturesSent  Phrase = "Each task got its own copy of {{.names}}."
	FilesStay     Phrase = "Each map task left one file on its own machine's disk. Nothing has crossed the network for this shuffle yet."
	ResultsReturn Phrase = "Only the tasks' results went back to the driver."
	CachedStay    Phrase = "Cached partitions stay in the memory of the executor that computed them."
)

// For closeup/cluster/stock.go.
const (
	ShuffleName Phrase = "shuffle {{.id}}"
)

// For closeup/cluster/floor.go.
const (
	ExecutorName Phrase = "executor {{.n}}"
	MapOutputKey Phrase = "a map task's file, on disk"
	CachedKey    Phrase = "cached partition, in memory"
	PilesHidden  Phrase = `{{number .n}} older {{word .n "shuffle or cached RDD is" "shuffles or cached RDDs are"}} not drawn.`
)

// For closeup/cluster/gantt.go.
const (
	PriceLaunch  Phrase = "launch: {{.ms}} ms a task"
	PriceFetch   Phrase = "fetch: {{.file}} ms a file, {{.ms}} ms a million records if remote"
	PriceCompute Phrase = "compute: {{.ms}} ms a million records, at each operator"
	PriceSpill   Phrase = "spill: {{.ms}} ms a million that do not fit in memory"
	PricedAs     Phrase = `Each record here is priced as {{count .n "real one"}}.`
	Seconds      Phrase = "{{.n}} s"
	Milliseconds Phrase = "{{.n}} ms"
)

// For closeup/cluster/faults.go.
const (
	NextTask         Phrase = "next: task {{.partition}} of stage {{.stage}}, job {{.job}}"
	FailIt           Phrase = "make it fail"
	LoseIt           Phrase = "lose it"
	HoldsNothing     Phrase = "holds nothing"
	ChooseFault      Phrase = "Choose a numbered block to lose it, or lose a whole executor, or fail the next task. The run goes on from here as a cluster would."
	BreakTitle       Phrase = "Break something"
	LoseCached       Phrase = "Lose cached partition {{.partition}} of {{.rdd}}"
	LoseOutput       Phrase = "Lose map output {{.mapper}} of {{.shuffle}}"
	LoseExecutor     Phrase = "Lose executor {{.n}}"
	FailNextTask     Phrase = "Fail the next task"
	FailTask         Phrase = "Fail task {{.partition}}"
	Lost             Phrase = "lost"
	NoDamage         Phrase = "No map output and no cached partition is lost, so nothing that had finished has to be made again."
	CachedPartitions Phrase = `{{count .n "cached partition"}}`
	MapOutputs       Phrase = `{{count .n "map output"}}`
	FilesServed      Phrase = "Its map outputs are not lost: the shuffle service on its machine goes on handing them out (spark.shuffle.service.enabled)."
	Damage           Phrase = "Gone: {{.what}}. Of that Spark has no copy, only the lineage, from which it can make again what is needed."
	CopiesLeft       Phrase = `{{count .n "cached partition"}} on this executor {{word .n "has" "have"}} a copy left on another.`
	MomentGone       Phrase = "The fault “{{.name}}” was dropped: the program no longer reaches its moment."
	TargetGone       Phrase = "The fault “{{.name}}” was dropped: what it should break is no longer there."
)

// For closeup/cluster/timeline.go.
const (
	StageWaves     Phrase = `Stage {{.stage}} has {{count .n "task"}} for {{count .slots "slot"}}, so it runs in {{count .waves "wave"}}.`
	StageName      Phrase = "stage {{.id}}"
	TwoStages      Phrase = "stages {{.first}} and {{.second}}"
	ManyStages     Phrase = `{{count .n "stage"}}`
	StageShares    Phrase = `Stage {{.stage}} does not wait for stage {{.other}}, so its {{count .n "task"}} {{word .n "takes a slot" "take slots"}} as soon as any is free.`
	StageTaskName  Phrase = "stage {{.stage}}, task {{.partition}}"
	StageTaskShort Phrase = "s{{.stage}} t{{.partition}}"
	StageTaskKey   Phrase = "Stages overlap here: s1 t0 is task 0 of stage 1."
	LaneName       Phrase = "exec. {{.n}}"
	TaskName       Phrase = "task {{.partition}}"
	TaskTip        Phrase = "Task {{.partition}} of stage {{.stage}}: {{.time}}"
	JobTook        Phrase = "The job takes {{.time}} of modelled time."
	RecoveryKey    Phrase = "An outlined task repeats lost work."
	FailureKey     Phrase = "A crossed task failed."
	TasksMerged    Phrase = "Short tasks are drawn several to a bar."
	SlotsHidden    Phrase = `{{number .n}} more {{word .n "core is" "cores are"}} not drawn.`
	TimelineTitle  Phrase = "Job {{.job}} over time (modelled)"
	Spills         Phrase = "Task {{.partition}} runs short of memory, and spills {{count .n \"record\"}}."
	Straggler      Phrase = "Task {{.partition}} of stage {{.stage}} is a straggler: it takes {{.ratio}}× the median of the others, and the stage waits for it."
	TooMany        Phrase = `Stage {{.stage}} has too many partitions: {{.share}}% of its work is launching {{count .n "task"}}.`
	TooFew         Phrase = `Stage {{.stage}} has too few partitions: {{count .n "task"}} {{word .n "leaves" "leave"}} {{number .idle}} of the {{number .slots}} slots idle.`
	Barrier        Phrase = "A stage cannot start until the last task of the stages it reads from has ended."
	NoBarrier      Phrase = "With one stage, no task waits for anything but a free slot."
)
