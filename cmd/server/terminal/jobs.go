package terminal

import (
	"cmp"
	"fmt"
	"io"
	"strconv"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
)

// PrintJobs prints the table of jobs and stages, after an empty line.
func PrintJobs(out io.Writer, model *run.Run) error {
	if len(model.Jobs) == 0 {
		if len(model.RDDs) > 0 {
			fmt.Fprintln(out, phrase.Say("\nNo job ran: Spark computes nothing until an action, such as collect or count, asks for a result."))
		}
		return nil
	}
	table, countsBatches := NewTable(out), false
	fmt.Fprintln(table, phrase.Say("\nJob\tStarted by\tStage\tKind\tLast RDD\tTasks run\tRecords shuffled"))
	for _, job := range model.Jobs {
		id, cause := strconv.Itoa(job.Job), causeOf(model, job)
		if len(job.Stages) == 0 {
			fmt.Fprintf(table, "%s\t%s\t-\t-\t-\t0\t-\n", id, cause)
		}
		for at := 0; at < len(job.Stages); at++ {
			stage := job.Stages[at]
			if skipped := skippedFrom(job.Stages[at:]); skipped > listedSkips {
				at += skipped - 1
				fmt.Fprintf(table, "%s\t%s\t%d-%d\t%s\t-\t%s\t0\n", id, cause, stage.ID, job.Stages[at].ID, stage.Kind, tasksRun(0, true, 0, 0))
				id, cause = "", ""
				continue
			}
			last, shuffled := model.RDD(stage.LastRDD), "-"
			if stage.Kind == trace.ShuffleMapStage {
				shuffled = phrase.Number(stage.Work.Shuffled)
				countsBatches = countsBatches || last.CountsBatches && len(stage.Ran) > 0
			}
			fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%s\t%s\t%s\n", id, cause, stage.ID, stage.Kind, labelOf(last), tasksRun(stage.Work.Tasks, stage.Skipped(), stage.Work.Failed, 0), shuffled)
			id, cause = "", ""
		}
	}
	if countsBatches {
		fmt.Fprintln(table, phrase.Say("PySpark shuffles an RDD's records in pickled batches, and Spark counts each batch as one record."))
	}
	return table.Flush()
}

// listedSkips is the most skipped stages in a row that get a line each. A loop's job skips one for each round before it.
const listedSkips = 5

func skippedFrom(stages []*run.Stage) (count int) {
	for count < len(stages) && stages[count].Skipped() {
		count++
	}
	return count
}

// tasksRun counts a stage's attempts at tasks, and says what became of those that did not succeed.
func tasksRun(tasks int, skipped bool, failed, killed int) string {
	var remarks []string
	if skipped {
		remarks = append(remarks, phrase.Say("skipped"))
	}
	if failed > 0 {
		remarks = append(remarks, phrase.Say("{{.n}} failed", "n", failed))
	}
	if killed > 0 {
		remarks = append(remarks, phrase.Say("{{.n}} killed", "n", killed))
	}
	if len(remarks) == 0 {
		return phrase.Number(tasks)
	}
	return fmt.Sprintf("%s (%s)", phrase.Number(tasks), phrase.Items(remarks))
}

func causeOf(model *run.Run, job *run.Job) string {
	cause := oneLine(model.Call(job.Call).Operator, 40)
	if job.Reason != trace.ForAction {
		cause += " (" + string(job.Reason) + ")"
	}
	if job.Span.Line > 0 {
		cause = phrase.Say("{{.cause}}, line {{.line}}", "cause", cause, "line", job.Span.Line)
	}
	if label := cmp.Or(job.Description, job.Group); label != "" {
		cause += ": " + oneLine(label, 40)
	}
	return cause
}

func labelOf(rdd *run.RDD) string {
	if name := rdd.Variable(); name != "" {
		return oneLine(name, 30) + ": " + rdd.SparkName()
	}
	return rdd.SparkName()
}
