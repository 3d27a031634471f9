package replay

import (
	"cmp"
	"slices"

	"shufflescope/engine/eventlog"
)

// Usage is how busy the executors were, from the application's first work to its last.
type Usage struct {
	DurationMs int64
	// NoStageMs is the time in which no stage ran, and so only the driver can have worked.
	NoStageMs int64
	Executors []ExecutorUsage
}

// ExecutorUsage is one executor's life.
type ExecutorUsage struct {
	eventlog.Executor
	// FromMs and ToMs are when it came and went, within the application's work.
	FromMs, ToMs int64
	Tasks        int
	// TaskMs and GCMs add up all its tasks' attempts.
	TaskMs, GCMs int64
	// Busy has the mean number of tasks that it ran, in each of some equal stretches of time.
	Busy []float64
}

// UsageOf divides the application's time into so many stretches.
func UsageOf(app *eventlog.Application, stretches int) Usage {
	from, to := startOf(app), startOf(app)
	var attempts []attempt
	for _, job := range app.Jobs {
		attempts, to = append(attempts, attemptsOf(app, job)...), max(to, cmp.Or(job.End, app.LastTime))
	}
	for _, query := range app.Queries {
		to = max(to, cmp.Or(query.End, app.LastTime))
	}
	within := func(time int64) int64 { return min(max(time, from), to) - from }
	u := Usage{DurationMs: to - from, NoStageMs: to - from}
	for _, executor := range app.Executors {
		u.Executors = append(u.Executors, ExecutorUsage{Executor: executor, FromMs: within(executor.Added), ToMs: within(cmp.Or(executor.Removed, to)), Busy: make([]float64, stretches)})
	}
	slices.SortFunc(attempts, func(a, b attempt) int { return cmp.Compare(a.Start, b.Start) })
	covered, width := int64(0), float64(max(u.DurationMs, 1))/float64(stretches)
	for _, a := range attempts {
		end := within(cmp.Or(a.End, to))
		u.NoStageMs, covered = u.NoStageMs-max(0, end-max(covered, within(a.Start))), max(covered, end)
		for _, task := range a.Tasks {
			e := &u.Executors[task.Executor]
			e.Tasks, e.TaskMs, e.GCMs = e.Tasks+1, e.TaskMs+task.End-task.Start, e.GCMs+task.Metrics.GCMs
			first, last := float64(within(task.Start))/width, float64(within(task.End))/width
			for i := int(first); i < stretches && float64(i) < last; i++ {
				e.Busy[i] += min(last, float64(i+1)) - max(first, float64(i))
			}
		}
	}
	return u
}
