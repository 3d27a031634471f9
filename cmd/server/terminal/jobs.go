package terminal

import (
	"fmt"
	"io"
	"strconv"
	"text/tabwriter"

	"shufflescope/engine/trace"
	"shufflescope/viz/wording"
)

// Jobs collects the table of jobs and stages. Its zero value is ready.
type Jobs struct {
	operators map[int]string
	rdds      map[int]trace.RDDCreated
	names     map[int]string
	jobs      []trace.JobStarted
	stages    map[[2]int]*stageRow
	// countsBatches is set once PySpark has shuffled an RDD.
	countsBatches bool
}

type stageRow struct {
	tasks, shuffled int
	note            string
}

// Add is a trace.Sink.
func (t *Jobs) Add(event trace.Event) {
	if t.stages == nil {
		*t = Jobs{operators: map[int]string{}, rdds: map[int]trace.RDDCreated{}, names: map[int]string{}, stages: map[[2]int]*stageRow{}}
	}
	switch e := event.(type) {
	case trace.CallStarted:
		t.operators[e.Call] = e.Operator
	case trace.RDDCreated:
		t.rdds[e.ID] = trace.RDDCreated{Class: e.Class, Operator: e.Operator}
	case trace.RDDNamed:
		t.names[e.RDD] = e.Name
	case trace.JobStarted:
		t.jobs = append(t.jobs, e)
	case trace.StageSkipped:
		t.row(e.Job, e.Stage).note = "skipped"
	case trace.StageSubmitted:
		t.row(e.Job, e.Stage).note = ""
		if e.Attempt > 0 {
			t.row(e.Job, e.Stage).note = strconv.Itoa(e.Attempt+1) + " attempts"
		}
	case trace.StageEnded:
		if e.Failed {
			t.row(e.Job, e.Stage).note = "failed"
		}
	case trace.TaskEnded:
		row := t.row(e.Job, e.Stage)
		row.tasks++
		if e.Write != nil {
			row.shuffled += e.Write.Written
			for _, computed := range e.Computed {
				t.countsBatches = t.countsBatches || t.rdds[computed.RDD].Class == "PairwiseRDD"
			}
		}
	}
}

func (t *Jobs) row(job, stage int) *stageRow {
	key := [2]int{job, stage}
	if t.stages[key] == nil {
		t.stages[key] = &stageRow{}
	}
	return t.stages[key]
}

// Print prints the table, after an empty line.
func (t *Jobs) Print(out io.Writer) error {
	if len(t.jobs) == 0 {
		if len(t.rdds) > 0 {
			fmt.Fprintln(out, "\nNo job ran: Spark computes nothing until an action, such as collect or count, asks for a result.")
		}
		return nil
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nJob\tStarted by\tStage\tKind\tLast RDD\tTasks run\tRecords shuffled")
	for _, job := range t.jobs {
		id, cause := strconv.Itoa(job.Job), t.cause(job)
		if len(job.Stages) == 0 {
			fmt.Fprintf(table, "%s\t%s\t-\t-\t-\t0\t-\n", id, cause)
		}
		for _, stage := range job.Stages {
			row, shuffled := t.row(job.Job, stage.ID), "-"
			if stage.Kind == trace.ShuffleMapStage {
				shuffled = wording.Number(row.shuffled)
			}
			tasks := wording.Number(row.tasks)
			if row.note != "" {
				tasks += " (" + row.note + ")"
			}
			fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%s\t%s\t%s\n", id, cause, stage.ID, stage.Kind, t.label(stage.LastRDD), tasks, shuffled)
			id, cause = "", ""
		}
	}
	if t.countsBatches {
		fmt.Fprintln(table, "PySpark shuffles an RDD's records in pickled batches, and Spark counts each batch as one record.")
	}
	return table.Flush()
}

func (t *Jobs) cause(job trace.JobStarted) string {
	cause := oneLine(t.operators[job.Call], 40)
	if job.Reason != trace.ForAction {
		cause += " (" + string(job.Reason) + ")"
	}
	if job.Span.Line > 0 {
		cause += ", line " + strconv.Itoa(job.Span.Line)
	}
	return cause
}

func (t *Jobs) label(id int) string {
	label := fmt.Sprintf("%s[%d]", oneLine(t.rdds[id].Class, 40), id)
	if name := t.names[id]; name != "" {
		return oneLine(name, 30) + ": " + label
	}
	return label
}
