package wording

// For closeup/cluster/measured_*.go.
const (
	MeasuredTimeline Phrase = "Job {{.job}}, as it ran"
	MeasuredTasks    Phrase = "Stage {{.stage}}, task by task"
	MeasuredLanes    Phrase = "A row is one core of an executor. The log names each task's executor, so the core is inferred. The slowest task is outlined."
	MeasuredFolded   Phrase = `{{count .cores "core"}} are folded into {{count .rows "row"}}.`
	MeasuredFailed   Phrase = `A cross marks an attempt that did not succeed; there {{word .n "is" "are"}} {{number .n}}.`
	MeasuredSlowest  Phrase = "The slowest task is {{.task}} of stage {{.stage}}, at {{.time}}."
	MeasuredTime     Phrase = "Time"
	MeasuredInput    Phrase = "Read from files or the cache"
	MeasuredFetched  Phrase = "Fetched from shuffles"
	MeasuredWritten  Phrase = "Written to the shuffle"
	MeasuredSpilled  Phrase = "Spilled to disk"
	MeasuredLargest  Phrase = "largest"
	MeasuredTip      Phrase = "Task {{.task}}: {{.amount}}"
	MeasuredBinned   Phrase = `Each bar is the largest of {{count .n "task"}}.`
	MeasuredSkew     Phrase = "Stage {{.stage}} is skewed: task {{.task}} takes in {{.size}}, and the median task {{.median}}."
)
