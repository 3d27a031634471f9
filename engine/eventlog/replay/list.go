package replay

import (
	"cmp"
	"slices"

	"shufflescope/engine/eventlog"
	"shufflescope/engine/value"
)

// An application with more stages than this is too long to watch from start to end.
const wholeStages = 100

// List is an application's table of contents.
type List struct {
	Application  string   `json:"application"`
	SparkVersion string   `json:"sparkVersion"`
	Notes        []string `json:"notes"`
	// Long is whether it should be played a part at a time.
	Long bool `json:"long"`
	// Entries has each query, and each job that belongs to none, slowest first.
	Entries []Entry `json:"entries"`
}

// Entry sums up a query or a job.
type Entry struct {
	Part
	Description string `json:"description"`
	Status
	// Jobs are a query's jobs.
	Jobs []int `json:"jobs,omitempty"`
	// Stages and Tasks count those that ran.
	Stages        int   `json:"stages"`
	Tasks         int   `json:"tasks"`
	BytesShuffled int64 `json:"bytesShuffled"`
}

// Status is how long a query or a job took, and how it ended.
type Status struct {
	DurationMs int64  `json:"durationMs"`
	Failure    string `json:"failure,omitempty"`
	// Unfinished marks work whose end the log does not reach.
	Unfinished bool `json:"unfinished,omitempty"`
}

func statusOf(app *eventlog.Application, start, end int64, failure string) Status {
	return Status{DurationMs: cmp.Or(end, app.LastTime) - start, Failure: failure, Unfinished: end == 0}
}

// ListOf lists an application's work.
func ListOf(app *eventlog.Application) List {
	list := List{Application: app.Name, SparkVersion: app.SparkVersion, Notes: append([]string{}, app.Notes...), Long: len(app.Stages) > wholeStages}
	list.Entries = value.Mapped(allWork(app), func(w work) Entry { return entryOf(app, w) })
	slices.SortStableFunc(list.Entries, func(a, b Entry) int { return cmp.Compare(b.DurationMs, a.DurationMs) })
	return list
}

// First is the part to play when none is asked for: all, or the slowest of a long application.
func (l List) First() Part {
	if l.Long && len(l.Entries) > 0 {
		return l.Entries[0].Part
	}
	return Part{}
}

func entryOf(app *eventlog.Application, w work) (e Entry) {
	if query := w.query; query != nil {
		e = Entry{Part: Part{Query: &query.ID}, Description: query.Description, Status: statusOf(app, query.Start, query.End, query.Failure)}
	} else {
		job := w.jobs[0]
		e = Entry{Part: Part{Job: &job.ID}, Description: job.CallSite, Status: statusOf(app, job.Start, job.End, job.Failure)}
	}
	for _, job := range w.jobs {
		if w.query != nil {
			e.Jobs = append(e.Jobs, job.ID)
		}
		ran := map[int]bool{}
		for _, a := range attemptsOf(app, job) {
			ran[a.stage.ID] = true
			e.Tasks += len(a.Tasks)
			for _, task := range a.Tasks {
				if task.Trouble == nil {
					e.BytesShuffled += task.Metrics.WrittenBytes
				}
			}
		}
		e.Stages += len(ran)
	}
	return e
}
