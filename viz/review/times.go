package review

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"shufflescope/engine/eventlog"
	"shufflescope/engine/eventlog/replay"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
	"shufflescope/viz/advice"
	"shufflescope/viz/wording"
)

const (
	mostTimedStages = 50
	mostLanes       = 24
	stretches       = 160
	// A task is a straggler if it takes stragglerFactor times the median, and half of its stage.
	stragglerFactor = 3
)

// Times is where the time of an event log went, in words.
type Times struct {
	// Headline names the longest stage, and Summary tells of the whole.
	Headline string `json:"headline"`
	Summary  string `json:"summary"`
	// Stages are the longest, of which there are MoreStages more.
	Stages     []TimedStage `json:"stages"`
	MoreStages int          `json:"moreStages"`
	// Lanes are the executors, after one for them all if there are several.
	Lanes     []Lane `json:"lanes"`
	MoreLanes int    `json:"moreLanes"`
	// Ticks divide the time evenly, from its start to its end.
	Ticks []string `json:"ticks"`
	// Columns head a stage's rows.
	Columns []string `json:"columns"`
}

// TimedStage is one attempt at a stage.
type TimedStage struct {
	Title string `json:"title"`
	What  string `json:"what"`
	Time  string `json:"time"`
	// Remarks say what stands out.
	Remarks []string `json:"remarks"`
	// Part plays it.
	Part replay.Part `json:"part"`
	// From and To are its place in the whole time, from 0 to 1.
	From float64 `json:"from"`
	To   float64 `json:"to"`
	// Uses divide its tasks' time.
	Uses []Use `json:"uses"`
	// Rows each have a measure's name, its percentiles and its total.
	Rows [][]string `json:"rows"`
}

// Use is one thing that tasks spend time on.
type Use struct {
	Kind  string  `json:"kind"`
	Label string  `json:"label"`
	Share float64 `json:"share"`
}

// Lane is an executor over time.
type Lane struct {
	Name string `json:"name"`
	Note string `json:"note"`
	// From and To are its life, and Busy the share of its cores with a task in each stretch. All go from 0 to 1.
	From float64   `json:"from"`
	To   float64   `json:"to"`
	Busy []float64 `json:"busy"`
}

// measureNames is in the order of [replay.Measures.Each]. The first timeMeasures are times, and the others sizes.
var measureNames = []wording.Phrase{
	wording.TimeOfTask, wording.TimeRunning, wording.TimeInGC, wording.TimeFetchWait,
	wording.BytesInput, wording.BytesFetched, wording.BytesShuffled, wording.BytesOutput, wording.BytesSpilled, wording.BytesPeak,
}

const timeMeasures = 4

func written(measure int, amount int64) string {
	if measure < timeMeasures {
		return wording.RealTime(float64(amount))
	}
	return wording.ByteSize(amount)
}

func percent(share float64) int { return int(math.Round(100 * share)) }

func shareOf(part, whole int64) float64 {
	return math.Round(1e3*min(float64(part)/float64(max(whole, 1)), 1)) / 1e3
}

// TimesOf words where the time of a part went. The lanes and the summary are of the whole application.
func TimesOf(app *eventlog.Application, part replay.Part) Times {
	stages, usage := replay.StageTimes(app, part), replay.UsageOf(app, stretches)
	t := Times{
		Headline: wording.NoStageRan.With(), Stages: []TimedStage{}, MoreStages: max(0, len(stages)-mostTimedStages),
		Columns: value.Mapped([]wording.Phrase{wording.EachTask, wording.Least, wording.LowerQuartile, wording.MedianTask, wording.UpperQuartile, wording.Most, wording.AllTasks}, func(p wording.Phrase) string { return p.With() }),
		Ticks:   value.Tabulated(5, func(i int) string { return wording.RealTime(float64(usage.DurationMs) * float64(i) / 4) }),
	}
	for _, stage := range stages[:len(stages)-t.MoreStages] {
		t.Stages = append(t.Stages, timedStage(stage, usage.DurationMs))
	}
	t.Lanes, t.MoreLanes = lanesOf(usage)
	if len(stages) > 0 {
		longest := t.Stages[0]
		t.Headline = wording.LongestTook.With("stage", longest.Title, "time", longest.Time, "share", percent(shareOf(stages[0].DurationMs, usage.DurationMs)), "all", t.Ticks[4])
		t.Summary = wording.UsageSummary.With("all", t.Ticks[4], "idle", wording.RealTime(float64(usage.NoStageMs)), "busy", percent(busyShare(usage.Executors...)))
	}
	return t
}

func stageTitle(s replay.StageTime) string {
	if s.Attempt > 0 {
		return wording.StageAgain.With("stage", s.Stage, "attempt", s.Attempt+1)
	}
	return wording.StageChapter.With("stage", s.Stage)
}

func timedStage(s replay.StageTime, wholeMs int64) TimedStage {
	t := TimedStage{
		Title: stageTitle(s), Time: wording.RealTime(float64(s.DurationMs)), Part: replay.Part{Query: s.Query}, Rows: [][]string{},
		What: strings.TrimSuffix(s.CallSite+" · "+strings.Join(s.Operators, " → "), " · "),
		From: shareOf(s.StartMs, wholeMs), To: shareOf(s.StartMs+s.DurationMs, wholeMs),
	}
	if s.Query == nil {
		t.Part.Job = &s.Job
	}
	// A pause for garbage can fall within a wait, so the parts are cut to fit.
	all := s.Totals
	gc := min(all.GCMs, all.RunMs)
	wait := min(all.FetchWaitMs, all.RunMs-gc)
	use := func(kind string, label wording.Phrase, ms int64) Use {
		return Use{kind, label.With(), shareOf(max(ms, 0), max(all.TaskMs, all.RunMs))}
	}
	t.Uses = []Use{use("work", wording.UseWork, all.RunMs-gc-wait), use("gc", wording.UseGC, gc), use("wait", wording.UseWait, wait), use("overhead", wording.UseOverhead, all.TaskMs-all.RunMs)}
	t.Remarks = remarksOn(s)
	totals := all.Each()
	for measure, percentiles := range s.Percentiles.Each() {
		if s.Tasks == 0 || percentiles[4] == 0 && totals[measure] != &all.GCMs {
			continue
		}
		row := append([]string{measureNames[measure].With()}, value.Mapped(percentiles[:], func(amount int64) string { return written(measure, amount) })...)
		total := written(measure, *totals[measure])
		if totals[measure] == &all.PeakMemoryBytes { // peaks come at different times, so their sum means nothing
			total = ""
		}
		t.Rows = append(t.Rows, append(row, total))
	}
	return t
}

func remarksOn(s replay.StageTime) []string {
	remarks := []string{wording.TaskCount.With("n", s.Tasks)}
	add := func(holds bool, text wording.Phrase, args ...any) {
		if holds {
			remarks = append(remarks, text.With(args...))
		}
	}
	add(s.Failure != "", wording.StageFailed)
	add(s.Unfinished, wording.StageUnfinished)
	add(s.TasksFailed > 0, wording.TasksFailed, "n", s.TasksFailed)
	gc, wait := shareOf(s.Totals.GCMs, s.Totals.RunMs), shareOf(s.Totals.FetchWaitMs, s.Totals.RunMs)
	add(gc >= advice.NotableShare, wording.ShareOfUse, "share", percent(gc), "use", wording.UseGC.With())
	add(wait >= advice.NotableShare, wording.ShareOfUse, "share", percent(wait), "use", wording.UseWait.With())
	median, most := s.Percentiles.TaskMs[2], s.Percentiles.TaskMs[4]
	add(median > 0 && most >= stragglerFactor*median && 2*most >= s.DurationMs, wording.SlowestTask, "ratio", most/max(median, 1))
	add(s.Totals.SpilledBytes > 0, wording.StageSpills, "size", wording.ByteSize(s.Totals.SpilledBytes))
	return remarks
}

// coresOf falls back on the most tasks that ran at once, where the log missed the executor's start.
func coresOf(e replay.ExecutorUsage) int {
	return cmp.Or(e.Cores, int(math.Ceil(slices.Max(e.Busy))), 1)
}

func busyShare(executors ...replay.ExecutorUsage) float64 {
	return shareOf(value.Sum(executors, func(e replay.ExecutorUsage) int64 { return e.TaskMs }),
		value.Sum(executors, func(e replay.ExecutorUsage) int64 { return int64(coresOf(e)) * (e.ToMs - e.FromMs) }))
}

func lanesOf(usage replay.Usage) (lanes []Lane, more int) {
	lane := func(name string, executors ...replay.ExecutorUsage) Lane {
		cores := value.Sum(executors, coresOf)
		return Lane{
			Name: name, To: 1, Note: wording.LaneNote.With("cores", cores, "busy", percent(busyShare(executors...))),
			Busy: value.Tabulated(stretches, func(i int) float64 {
				return min(math.Round(100*value.Sum(executors, func(e replay.ExecutorUsage) float64 { return e.Busy[i] })/float64(cores))/100, 1)
			}),
		}
	}
	lanes, more = []Lane{}, max(0, len(usage.Executors)-mostLanes)
	if len(usage.Executors) > 1 {
		lanes = append(lanes, lane(wording.AllExecutors.With(), usage.Executors...))
	}
	for _, e := range usage.Executors[:len(usage.Executors)-more] {
		own := lane(wording.ExecutorName.With("n", e.ID), e)
		own.From, own.To = shareOf(e.FromMs, usage.DurationMs), shareOf(e.ToMs, usage.DurationMs)
		if e.ToMs < usage.DurationMs {
			own.Note = phrase.Sentences(own.Note+".", wording.ExecutorRemoved.With("reason", e.Reason))
		}
		lanes = append(lanes, own)
	}
	return lanes, more
}
