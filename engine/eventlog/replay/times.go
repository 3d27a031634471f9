package replay

import (
	"cmp"
	"slices"
	"strings"

	"shufflescope/engine/eventlog"
	"shufflescope/engine/value"
)

// StageTime is where the time of one attempt at a stage went. Its figures are those of Spark's UI.
type StageTime struct {
	Stage   int `json:"stage"`
	Attempt int `json:"attempt"`
	Job     int `json:"job"`
	// Query is the one that its job served, if any.
	Query    *int   `json:"query,omitempty"`
	CallSite string `json:"callSite"`
	// Operators are the calls, or the plan's operators, that made its RDDs.
	Operators []string `json:"operators"`
	// StartMs counts from the application's first work. The duration runs from submission to completion.
	StartMs int64 `json:"startMs"`
	Status
	// Tasks counts those that succeeded. Totals is of every attempt at a task, and Percentiles of those that succeeded.
	Tasks       int                   `json:"tasks"`
	TasksFailed int                   `json:"tasksFailed"`
	Totals      Measures[int64]       `json:"totals"`
	Percentiles Measures[Percentiles] `json:"percentiles"`
}

// Percentiles are the least, the three quartiles and the most.
type Percentiles [5]int64

// Measures has a T for each thing that Spark measures of a task.
type Measures[T any] struct {
	// TaskMs runs from launch to end, and holds RunMs, which holds GCMs and FetchWaitMs.
	TaskMs            T `json:"taskMs"`
	RunMs             T `json:"runMs"`
	GCMs              T `json:"gcMs"`
	FetchWaitMs       T `json:"fetchWaitMs"`
	InputBytes        T `json:"inputBytes"`
	ShuffleReadBytes  T `json:"shuffleReadBytes"`
	ShuffleWriteBytes T `json:"shuffleWriteBytes"`
	OutputBytes       T `json:"outputBytes"`
	SpilledBytes      T `json:"spilledBytes"`
	PeakMemoryBytes   T `json:"peakMemoryBytes"`
}

// Each lists the measures, in the order of their fields.
func (m *Measures[T]) Each() []*T {
	return []*T{&m.TaskMs, &m.RunMs, &m.GCMs, &m.FetchWaitMs, &m.InputBytes, &m.ShuffleReadBytes, &m.ShuffleWriteBytes, &m.OutputBytes, &m.SpilledBytes, &m.PeakMemoryBytes}
}

func measuresOf(task *eventlog.Task) Measures[int64] {
	m := task.Metrics
	return Measures[int64]{
		task.End - task.Start, m.RunMs, m.GCMs, int64(task.FetchMs),
		m.InputBytes, m.LocalBytes + m.RemoteBytes, m.WrittenBytes, m.OutputBytes, m.SpilledBytes, m.PeakMemoryBytes,
	}
}

// StageTimes ranks the attempts at a part's stages, the longest first.
func StageTimes(app *eventlog.Application, part Part) []StageTime {
	chosen, _ := part.choose(app)
	times, from := []StageTime{}, startOf(app)
	for _, w := range chosen {
		for _, job := range w.jobs {
			for _, a := range attemptsOf(app, job) {
				times = append(times, timeOf(app, job, a, from))
			}
		}
	}
	slices.SortStableFunc(times, func(a, b StageTime) int { return cmp.Compare(b.DurationMs, a.DurationMs) })
	return times
}

// startOf is when the application's first job or query began.
func startOf(app *eventlog.Application) int64 {
	if all := allWork(app); len(all) > 0 {
		return all[0].start()
	}
	return app.LastTime
}

func timeOf(app *eventlog.Application, job *eventlog.Job, a attempt, from int64) StageTime {
	s := StageTime{
		Stage: a.stage.ID, Attempt: a.Number, Job: job.ID, CallSite: job.CallSite, Operators: operatorsOf(app, a.stage),
		StartMs: a.Start - from, Status: statusOf(app, a.Start, a.End, a.Failure),
	}
	if job.Query != eventlog.NoQuery {
		s.Query = &job.Query
	}
	totals, measured := s.Totals.Each(), Measures[[]int64]{}
	columns := measured.Each()
	for i := range a.Tasks {
		task, measures := &a.Tasks[i], measuresOf(&a.Tasks[i])
		for m, amount := range measures.Each() {
			if *totals[m] += *amount; task.Trouble == nil {
				*columns[m] = append(*columns[m], *amount)
			}
		}
		if task.Failed() {
			s.TasksFailed++
		}
	}
	s.Tasks = len(measured.TaskMs)
	for m, percentiles := range s.Percentiles.Each() {
		*percentiles = percentilesOf(*columns[m])
	}
	return s
}

// percentilesOf picks tasks as Spark's UI does, and never takes the mean of two.
func percentilesOf(amounts []int64) (p Percentiles) {
	slices.Sort(amounts)
	for quartile := 0; quartile < len(p) && len(amounts) > 0; quartile++ {
		p[quartile] = amounts[min(quartile*len(amounts)/4, len(amounts)-1)]
	}
	return p
}

// operatorsOf leaves out the scopes that name no work.
func operatorsOf(app *eventlog.Application, stage *eventlog.Stage) []string {
	names := value.Mapped(stage.RDDs, func(id int) string { return strings.TrimSpace(app.RDDs[id].Operator) })
	return slices.Compact(slices.DeleteFunc(names, func(name string) bool {
		return name == "" || name == "mapPartitionsInternal" || strings.HasPrefix(name, "WholeStageCodegen")
	}))
}
