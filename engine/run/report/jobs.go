package report

import (
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Job is one job, with the call that started it.
type Job struct {
	ID       int             `json:"id"`
	Operator string          `json:"operator"`
	Line     int             `json:"line"`
	Reason   trace.JobReason `json:"reason"`
	// Group and Description are the labels that the program gave it.
	Group       string  `json:"group,omitempty"`
	Description string  `json:"description,omitempty"`
	Stages      []Stage `json:"stages"`
}

// StageOutline is what the reports of a run and of an event log say alike of a stage. A skipped one has run no tasks.
type StageOutline struct {
	ID      int             `json:"id"`
	Kind    trace.StageKind `json:"kind"`
	LastRDD int             `json:"lastRdd"`
	RDDs    []int           `json:"rdds"`
	Skipped bool            `json:"skipped"`
}

// Stage is one stage of a job.
type Stage struct {
	StageOutline
	// TasksRun counts attempts, and RecordsShuffled the records that they wrote.
	TasksRun        int `json:"tasksRun"`
	RecordsShuffled int `json:"recordsShuffled"`
}

func describeStages(stages []*run.Stage) []Stage {
	return value.Mapped(stages, func(stage *run.Stage) Stage {
		rdds := listed(slices.DeleteFunc(slices.Clone(stage.RDDs), isStep))
		return Stage{StageOutline{stage.ID, stage.Kind, stage.LastRDD, rdds, stage.Skipped()}, stage.Work.Tasks, stage.Work.Shuffled}
	})
}

// isStep tells a PySpark step, which is no RDD to Spark.
func isStep(id int) bool { return id < 0 }
