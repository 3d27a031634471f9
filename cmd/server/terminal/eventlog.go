package terminal

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"shufflescope/engine/eventlog/replay"
	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/viz/wording"
)

const listedEntries = 25

// PrintList prints the slowest of an application's jobs and queries.
func PrintList(out io.Writer, list replay.List) {
	fmt.Fprint(out, phrase.Say("{{.application}}, on Spark {{.version}}, slowest first\n\n", "application", oneLine(cmp.Or(list.Application, phrase.Say("An application")), 80), "version", oneLine(list.SparkVersion, 30)))
	table := NewTable(out)
	fmt.Fprintln(table, phrase.Say("Part\tStarted by\tTime\tStages\tTasks\tShuffled"))
	for _, e := range list.Entries[:min(len(list.Entries), listedEntries)] {
		kind, id := "job", e.Job
		if e.Query != nil {
			kind, id = "query", e.Query
		}
		fmt.Fprintf(table, "%s %d\t%s\t%s\t%d\t%s\t%s\n", kind, *id, oneLine(e.Description, 50), status(e.Status), e.Stages, phrase.Number(e.Tasks), wording.ByteSize(e.BytesShuffled))
	}
	_ = table.Flush()
	if more := len(list.Entries) - listedEntries; more > 0 {
		fmt.Fprintln(out, phrase.Say("and {{number .n}} more", "n", more))
	}
	fmt.Fprintln(out, phrase.Say("\n--job ID or --query ID shows the stages of one."))
}

// PrintLoggedJobs prints the table of jobs and stages.
func PrintLoggedJobs(out io.Writer, report replay.Report) {
	fmt.Fprint(out, phrase.Say("{{.application}}, on Spark {{.version}}\n\n", "application", oneLine(cmp.Or(report.Application, phrase.Say("An application")), 80), "version", oneLine(report.SparkVersion, 30)))
	defer printFailures(out, report)
	if len(report.Jobs) == 0 {
		fmt.Fprintln(out, phrase.Say("No job ran."))
		return
	}
	table := NewTable(out)
	fmt.Fprintln(table, phrase.Say("Job\tQuery\tStarted by\tTime\tStage\tKind\tTasks run\tRecords shuffled"))
	for _, job := range report.Jobs {
		query := "-"
		if job.Query != nil {
			query = strconv.Itoa(*job.Query)
		}
		lead := fmt.Sprintf("%d\t%s\t%s\t%s", job.ID, query, oneLine(job.CallSite, 50), status(job.Status))
		if len(job.Stages) == 0 {
			fmt.Fprintf(table, "%s\t-\t-\t0\t-\n", lead)
		}
		for _, stage := range job.Stages {
			tasks, shuffled := tasksRun(stage.TasksRun, stage.Skipped, stage.TasksFailed, stage.TasksKilled), "-"
			if stage.Kind == trace.ShuffleMapStage {
				shuffled = phrase.Number(stage.RecordsShuffled)
			}
			fmt.Fprintf(table, "%s\t%d\t%s\t%s\t%s\n", lead, stage.ID, stage.Kind, tasks, shuffled)
			lead = "\t\t\t"
		}
	}
	_ = table.Flush()
}

// printFailures gives the reasons, for which the table has no room. A query can fail without any job.
func printFailures(out io.Writer, report replay.Report) {
	var lines []string
	for _, query := range report.Queries {
		if query.Failure != "" {
			lines = append(lines, phrase.Say("Query {{.query}} failed: {{.reason}}", "query", query.ID, "reason", oneLine(query.Failure, 200)))
		}
	}
	for _, job := range report.Jobs {
		if job.Failure != "" && job.Query == nil {
			lines = append(lines, phrase.Say("Job {{.job}} failed: {{.reason}}", "job", job.ID, "reason", oneLine(job.Failure, 200)))
		}
	}
	if len(lines) > 0 {
		fmt.Fprintf(out, "\n%s\n", strings.Join(lines, "\n"))
	}
}

func status(s replay.Status) string {
	time := wording.RealTime(float64(s.DurationMs))
	switch {
	case s.Unfinished:
		return phrase.Say("{{.time}} (unfinished)", "time", time)
	case s.Failure != "":
		return phrase.Say("{{.time}} (failed)", "time", time)
	}
	return time
}
