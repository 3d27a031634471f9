package wording

import (
	"math"
	"strconv"
)

// For the story of an event log.
const (
	LogEnds          Phrase = `That is all of it: {{count .n "job"}} in {{.time}}.`
	LogStops         Phrase = `The log stops here, after {{count .n "job"}} and {{.time}}, with work still under way.`
	LoggedJob        Phrase = "{{.site}} starts job {{.job}}."
	LoggedSubmits    Phrase = `Stage {{.stage}} is a {{.kind}}, with {{count .n "task"}}.`
	LoggedRetry      Phrase = "Stage {{.stage}} is submitted again, since shuffle files were lost."
	LoggedTasks      Phrase = `{{count .n "task"}} {{word .n "runs" "run"}} in {{.time}}.`
	LoggedReads      Phrase = `Fetched: {{count .records "record"}}, {{.size}}.`
	LoggedInput      Phrase = `Read from files or the cache: {{count .records "record"}}, {{.size}}.`
	LoggedWrites     Phrase = `Written to the shuffle: {{count .records "record"}}, {{.size}}.`
	LoggedSpill      Phrase = "Spilled to disk: {{.size}}."
	LoggedGC         Phrase = "{{.share}}% of the tasks' run time goes on collecting garbage."
	LoggedQueryTook  Phrase = "It took {{.time}}, planning included."
	LoggedBatches    Phrase = "PySpark shuffles records in batches, and the log counts those."
	LoggedFailure    Phrase = "Task {{.task}} of stage {{.stage}} fails on attempt {{.attempt}}: {{.reason}}"
	LoggedFetch      Phrase = "Task {{.task}} of stage {{.stage}} cannot fetch a shuffle file, so the stage fails and its parent must write the file again."
	LoggedKill       Phrase = `Spark kills {{count .n "task"}} of stage {{.stage}} that it no longer needs, with the reason “{{.reason}}”. That does not count as a failure.`
	LoggedFailures   Phrase = `In all, {{count .n "attempt"}} fail.`
	LoggedSomeTasks  Phrase = `{{count .n "task"}} of {{.all}} {{word .n "succeeds" "succeed"}}, in {{.time}}.`
	LoggedQuery      Phrase = "{{.action}} starts query {{.query}}."
	LoggedSubquery   Phrase = "Query {{.query}} needs the answer of this subquery first."
	SubqueryTitle    Phrase = "Subquery of query {{.query}}"
	LoggedQueryFails Phrase = "{{.title}} fails: {{.reason}}"
	LoggedQueryIsCut Phrase = "{{.title}} has not ended where the log is cut off, so there is no result."
	FailedChapter    Phrase = "Failure"
	CutOffChapter    Phrase = "Cut off"
	LoggedJobTakes   Phrase = "It takes {{.time}}."
	LoggedJobDone    Phrase = "Job {{.job}} is done after {{.time}}."
	LoggedJobFails   Phrase = "Job {{.job}} fails after {{.time}}: {{.reason}}"
	LoggedJobIsCut   Phrase = "The log is cut off {{.time}} into job {{.job}}, which has no result yet."
	SkippedUnknown   Phrase = "Stage {{.stage}} is skipped: its shuffle files exist already."
	NotLogged        Phrase = "not in the log"

	minutesAndSeconds Phrase = "{{.minutes}} min {{.seconds}} s"
	hoursAndMinutes   Phrase = "{{.hours}} h {{.minutes}} min"
	inSeconds         Phrase = "{{.n}} s"
	inMilliseconds    Phrase = "{{.n}} ms"
)

// RealTime writes a measured length of time.
func RealTime(ms float64) string {
	switch seconds := int(ms / 1000); {
	case seconds >= 3600:
		return hoursAndMinutes.With("hours", seconds/3600, "minutes", seconds/60%60)
	case seconds >= 120:
		return minutesAndSeconds.With("minutes", seconds/60, "seconds", seconds%60)
	case seconds >= 1:
		return inSeconds.With("n", strconv.FormatFloat(math.Round(ms/100)/10, 'f', -1, 64))
	}
	return inMilliseconds.With("n", int(ms))
}
