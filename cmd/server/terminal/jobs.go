package terminal

import (
	"fmt"
	"io"
	"strconv"
	"text/tabwriter"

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
	table, countsBatches := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), false
	fmt.Fprintln(table, phrase.Say("\nJob\tStarted by\tStage\tKind\tLast RDD\tTasks run\tRecords shuffled"))
	for _, job := range model.Jobs {
		id, cause := strconv.Itoa(job.Job), causeOf(model, job)
		if len(job.Stages) == 0 {
			fmt.Fprintf(table, "%s\t%s\t-\t-\t-\t0\t-\n", id, cause)
		}
		for _, stage := range job.Stages {
			last, shuffled := model.RDD(stage.LastRDD), "-"
			if stage.Kind == trace.ShuffleMapStage {
				shuffled = phrase.Number(stage.Work.Shuffled)
				countsBatches = countsBatches || last.Class == "PairwiseRDD" && len(stage.Ran) > 0
			}
			fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%s\t%s\t%s\n", id, cause, stage.ID, stage.Kind, labelOf(last), tasksRunBy(stage), shuffled)
			id, cause = "", ""
		}
	}
	if countsBatches {
		fmt.Fprintln(table, phrase.Say("PySpark shuffles an RDD's records in pickled batches, and Spark counts each batch as one record."))
	}
	return table.Flush()
}

func tasksRunBy(stage *run.Stage) string {
	tasks := phrase.Number(stage.Work.Tasks)
	switch {
	case stage.Skipped():
		return phrase.Say("{{.tasks}} (skipped)", "tasks", tasks)
	case stage.Failed():
		return phrase.Say("{{.tasks}} (failed)", "tasks", tasks)
	case len(stage.Attempts) > 1:
		return phrase.Say("{{.tasks}} ({{.n}} attempts)", "tasks", tasks, "n", len(stage.Attempts))
	}
	return tasks
}

func causeOf(model *run.Run, job *run.Job) string {
	cause := oneLine(model.Call(job.Call).Operator, 40)
	if job.Reason != trace.ForAction {
		cause += " (" + string(job.Reason) + ")"
	}
	if job.Span.Line > 0 {
		cause = phrase.Say("{{.cause}}, line {{.line}}", "cause", cause, "line", job.Span.Line)
	}
	return cause
}

func labelOf(rdd *run.RDD) string {
	if name := rdd.Variable(); name != "" {
		return oneLine(name, 30) + ": " + rdd.SparkName()
	}
	return rdd.SparkName()
}
