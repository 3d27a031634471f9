package wording

// For review/times.go.
const (
	NoStageRan   Phrase = "No stage ran."
	LongestTook  Phrase = "{{.stage}} took longest: {{.time}}, which is {{.share}}% of the application's {{.all}}."
	UsageSummary Phrase = "From its first work to its last, the application took {{.all}}. For {{.idle}} of that no stage ran, so the executors waited for the driver. Their cores had a task {{.busy}}% of the time."
	StageAgain   Phrase = "Stage {{.stage}}, attempt {{.attempt}}"

	EachTask      Phrase = "Each task"
	Least         Phrase = "Least"
	LowerQuartile Phrase = "25%"
	MedianTask    Phrase = "Median"
	UpperQuartile Phrase = "75%"
	Most          Phrase = "Most"
	AllTasks      Phrase = "All tasks"

	TimeOfTask    Phrase = "Launch to end"
	TimeRunning   Phrase = "Run time"
	TimeInGC      Phrase = "Garbage collection"
	TimeFetchWait Phrase = "Fetch wait"
	BytesInput    Phrase = "Input"
	BytesFetched  Phrase = "Shuffle read"
	BytesShuffled Phrase = "Shuffle write"
	BytesOutput   Phrase = "Output"
	BytesSpilled  Phrase = "Spill to disk"
	BytesPeak     Phrase = "Peak memory"

	UseWork     Phrase = "running"
	UseGC       Phrase = "collecting garbage"
	UseWait     Phrase = "waiting for blocks"
	UseOverhead Phrase = "starting and ending"

	StageFailed     Phrase = "failed"
	StageUnfinished Phrase = "unfinished"
	TasksFailed     Phrase = `{{count .n "attempt"}} failed`
	ShareOfUse      Phrase = "{{.share}}% of run time {{.use}}"
	SlowestTask     Phrase = "slowest task {{number .ratio}}× the median"
	StageSpills     Phrase = "{{.size}} spilled"

	AllExecutors    Phrase = "all executors"
	LaneNote        Phrase = `{{count .cores "core"}}, {{.busy}}% busy`
	ExecutorRemoved Phrase = "Removed: {{.reason}}"
)

// For review/logs.go.
const (
	WholeTime        Phrase = "First work to last"
	TotalRunTime     Phrase = "Run time of all tasks"
	FailedTasks      Phrase = "Failed attempts"
	TookThenAndNow   Phrase = "The application took {{.before}} before, and {{.after}} after."
	ChangedMost      Phrase = "{{.work}} changed most ({{.by}})."
	LoggedQueryTitle Phrase = "Query {{.query}}"
	OnlyBefore       Phrase = "gone"
	OnlyAfter        Phrase = "new"
	NoChange         Phrase = "the same"
)

// For closeup/plans/logged_scan.go.
const (
	LoggedScanAll     Phrase = `The scan of {{.table}} has no filter on the columns that name its folders, so it reads all {{count .partitions "partition"}}: {{count .files "file"}}, {{.size}}.`
	LoggedScanStatic  Phrase = `A filter on its folders' names prunes the scan of {{.table}} to {{count .partitions "partition"}}: {{count .files "file"}}, {{.size}}.`
	LoggedScanDynamic Phrase = `A join's keys prune the scan of {{.table}} to {{count .partitions "partition"}}: it reads {{number .files}} of {{count .all "file"}}, {{.size}}.`
	LoggedScanNoGain  Phrase = `A join's keys could have pruned the scan of {{.table}}, but rule nothing out: it reads {{count .partitions "partition"}}, {{count .files "file"}}, {{.size}}.`
	LoggedScanTitle   Phrase = "What the scan of {{.table}} reads"
	LoggedScanFilter  Phrase = "Filter on the folders' names"
	LoggedBeforeKeys  Phrase = "before the keys"
	LoggedScanRead    Phrase = "read"
	LoggedScanAmount  Phrase = `{{count .files "file"}}, {{.size}}`
	LoggedScanLacks   Phrase = "A log does not say what the query's own filter ruled out, so the whole table may be larger."
	LoggedScanRemark  Phrase = `reads {{count .partitions "partition"}}, {{count .files "file"}}`
)
