// Package review sums a run up for the page: the figures that Compare sets side
// by side (review.go), and the advice in words (advice.go, checks.go). For event logs it words where the time
// went (times.go), and what changed between two (logs.go).
package review

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
	"shufflescope/viz/advice"
	"shufflescope/viz/wording"
)

// Review is the sum of one run.
type Review struct {
	Advice []Advice `json:"advice"`
	// Checked names the kinds of waste that were looked for.
	Checked  []string  `json:"checked"`
	Measures []Measure `json:"measures"`
	// Stages are the first few of those that ran.
	Stages []Stage `json:"stages"`
	// Work is by the program's calls, in the order of its text.
	Work    []Work  `json:"work"`
	Results Results `json:"results"`
	// Cores and Executors are the cluster's, and ProgramCores the N of the program's local[N], or 0.
	Cores        int  `json:"cores"`
	ProgramCores int  `json:"programCores"`
	Executors    int  `json:"executors"`
	HasQueries   bool `json:"hasQueries"`
	// Adaptive is whether any query had adaptive execution switched on.
	Adaptive bool `json:"adaptive"`
	// Settings are those that the run has made, as they stood at its end.
	Settings map[string]string `json:"settings"`
}

// Measure is one row of a comparison.
type Measure struct {
	Label string  `json:"label"`
	Value float64 `json:"value"`
}

// Stage is how a stage's input is spread over its tasks.
type Stage struct {
	Title string `json:"title"`
	Last  string `json:"last"`
	Tasks int    `json:"tasks"`
	// Sizes has each task's records. In a wide stage, each stands for several neighbours, by their largest.
	Sizes []int `json:"sizes"`
}

// Work is how many records a call produces as it is, and if each job were a single stage.
type Work struct {
	Label       string     `json:"label"`
	Span        trace.Span `json:"span"`
	Records     float64    `json:"records"`
	SingleStage float64    `json:"singleStage"`
}

// Results is a [run.Results] whose numbers JavaScript cannot round.
type Results struct {
	Values      uint64 `json:"values,string"`
	Text        uint64 `json:"text,string"`
	Lines       uint64 `json:"lines,string"`
	RoughValues uint64 `json:"roughValues,string"`
	RoughLines  uint64 `json:"roughLines,string"`
	Printed     uint64 `json:"printed,string"`
	Unseen      bool   `json:"unseen"`
	Failed      bool   `json:"failed"`
}

const (
	mostStages = 12
	mostSizes  = 100
	// mostRecords keeps a count within what JSON can hold.
	mostRecords = 1e300
)

// Of reviews a run of the workspace.
func Of(w workspace.Workspace, model *run.Run) Review {
	gave := model.Results()
	r := Review{
		Advice: value.Mapped(advice.For(w, model), Word), Checked: checked(model), Measures: measures(model), Stages: []Stage{}, Work: work(model),
		Results: Results{gave.Values, gave.Text, gave.Lines, gave.RoughValues, gave.RoughLines, gave.Printed, gave.Unseen, model.Failure() != nil},
		Cores:   model.Cluster.Cores, ProgramCores: model.Cluster.ProgramCores, Executors: model.Cluster.Executors, HasQueries: len(model.Queries) > 0,
		Adaptive: slices.ContainsFunc(model.Queries, mayAdapt), Settings: map[string]string{},
	}
	for _, key := range conf.Entries() {
		if text, ok := model.Settings[key.Name]; ok {
			r.Settings[key.Name] = text
		}
	}
	stages := run.StagesRun(model.Jobs...)
	for _, stage := range stages[:min(len(stages), mostStages)] {
		shown := Stage{Title: wording.StageOfJob.With("job", stage.Ran[0].Job, "stage", stage.ID), Last: model.RDD(stage.LastRDD).Label(), Tasks: len(stage.Ran)}
		for neighbours := range slices.Chunk(stage.Ran, (len(stage.Ran)+mostSizes-1)/mostSizes) {
			shown.Sizes = append(shown.Sizes, slices.MaxFunc(neighbours, func(a, b *run.Task) int { return a.Intake - b.Intake }).Intake)
		}
		r.Stages = append(r.Stages, shown)
	}
	return r
}

func mayAdapt(query *run.Query) bool {
	return !strings.EqualFold(strings.TrimSpace(query.Settings[conf.Adaptive.Name]), "false")
}

// OfLog reviews the replay of an event log, which has advice and nothing to compare.
func OfLog(model *run.Run) Review {
	return Review{Advice: value.Mapped(advice.ForLog(model), Word), Checked: checked(model), Measures: []Measure{}, Stages: []Stage{}, Work: []Work{}, Settings: map[string]string{}}
}

func measures(model *run.Run) []Measure {
	count := func(label wording.Phrase, n int) Measure { return Measure{label.With(), float64(n)} }
	all := []Measure{
		count(wording.MeasureJobs, len(model.Jobs)), count(wording.MeasureStages, len(run.StagesRun(model.Jobs...))),
		count(wording.MeasureTasks, model.Work.Tasks), count(wording.MeasureShuffled, model.Work.Shuffled),
	}
	if len(model.Queries) > 0 {
		all = append(all, count(wording.MeasureBytes, int(model.Work.ShuffledBytes)))
	}
	if model.Work.Spilled > 0 {
		all = append(all, count(wording.MeasureSpilled, model.Work.Spilled))
	}
	if len(model.Writes) > 0 {
		all = append(all, count(wording.MeasureFiles, value.Sum(model.Writes, func(w *trace.OutputCommitted) int { return w.Files })))
	}
	time := Measure{wording.MeasureTime.With(), math.Round(model.End.ModelledMs*10) / 10}
	return append(all, count(wording.MeasureLargest, model.Work.LargestIntake), time, count(wording.MeasureCalls, model.Work.Calls))
}

func work(model *run.Run) []Work {
	rows, single := []Work{}, model.AsSingleStages()
	index := map[Work]int{}
	for _, rdd := range model.RDDs {
		if rdd.Maker.Result != rdd && rdd.Node == nil || single[rdd] == 0 {
			continue
		}
		row := Work{Label: rdd.Label(), Span: rdd.Span()}
		if _, listed := index[row]; !listed {
			index[row], rows = len(rows), append(rows, row)
		}
		sum := &rows[index[row]]
		for _, part := range rdd.Parts {
			sum.Records += float64(part.Produced)
		}
		sum.SingleStage = min(sum.SingleStage+single[rdd], mostRecords)
	}
	slices.SortStableFunc(rows, func(a, b Work) int { return cmp.Compare(a.Span.From, b.Span.From) })
	return rows
}
