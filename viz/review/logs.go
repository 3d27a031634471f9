package review

import (
	"cmp"
	"strings"

	"shufflescope/engine/eventlog"
	"shufflescope/engine/eventlog/replay"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
	"shufflescope/viz/wording"
)

const mostPairs = 50

// LogComparison sets two event logs side by side.
type LogComparison struct {
	Headline string `json:"headline"`
	// Names are the applications', before and after.
	Names  []string `json:"names"`
	Totals []Change `json:"totals"`
	// Work has the queries and jobs whose times changed most, of which there are MoreWork more.
	Work     []Change `json:"work"`
	MoreWork int      `json:"moreWork"`
}

// Change is one figure, before and after.
type Change struct {
	Label  string `json:"label"`
	Detail string `json:"detail,omitempty"`
	Before string `json:"before"`
	After  string `json:"after"`
	// By words the difference, and Sign is that of after less before.
	By   string `json:"by"`
	Sign int    `json:"sign"`
	// Parts are the stages of a query or a job.
	Parts []Change `json:"parts,omitempty"`
}

// absent stands for a figure that one run lacks.
const absent = -1

func change(label string, before, after int64, write func(int64) string) Change {
	c := Change{Label: label, Before: "–", After: "–", Sign: cmp.Compare(after, before)}
	if before != absent {
		c.Before = write(before)
	}
	if after != absent {
		c.After = write(after)
	}
	switch {
	case before == absent:
		c.By = wording.OnlyAfter.With()
	case after == absent:
		c.By = wording.OnlyBefore.With()
	case c.Before == c.After:
		c.By, c.Sign = wording.NoChange.With(), 0
	case after < before:
		c.By = "−" + write(before-after)
	default:
		c.By = "+" + write(after-before)
	}
	return c
}

func asTime(ms int64) string { return wording.RealTime(float64(ms)) }
func asCount(n int64) string { return phrase.Number(n) }

// CompareLogs words what changed from one run of an application to another.
func CompareLogs(before, after *eventlog.Application) LogComparison {
	c := LogComparison{Names: []string{before.Name, after.Name}, Work: []Change{}}
	was, is := replay.StageTimes(before, replay.Part{}), replay.StageTimes(after, replay.Part{})
	total := func(label wording.Phrase, of func(replay.StageTime) int64, write func(int64) string) {
		if a, b := value.Sum(was, of), value.Sum(is, of); a+b > 0 {
			c.Totals = append(c.Totals, change(label.With(), a, b, write))
		}
	}
	c.Totals = []Change{change(wording.WholeTime.With(), replay.UsageOf(before, 1).DurationMs, replay.UsageOf(after, 1).DurationMs, asTime)}
	c.Headline = wording.TookThenAndNow.With("before", c.Totals[0].Before, "after", c.Totals[0].After)
	total(wording.MeasureStages, func(replay.StageTime) int64 { return 1 }, asCount)
	total(wording.MeasureTasks, func(s replay.StageTime) int64 { return int64(s.Tasks) }, asCount)
	total(wording.FailedTasks, func(s replay.StageTime) int64 { return int64(s.TasksFailed) }, asCount)
	total(wording.TotalRunTime, func(s replay.StageTime) int64 { return s.Totals.RunMs }, asTime)
	for measure, name := range measureNames {
		if name != wording.BytesPeak && name != wording.TimeOfTask && name != wording.TimeRunning {
			total(name, func(s replay.StageTime) int64 { return *s.Totals.Each()[measure] }, func(amount int64) string { return written(measure, amount) })
		}
	}

	pairs := replay.Paired(before, after)
	c.MoreWork = max(0, len(pairs)-mostPairs)
	for _, pair := range pairs[:len(pairs)-c.MoreWork] {
		work := timeChange(pair.Pair, func(e *replay.Entry) (string, string, int64) { return entryTitle(e), e.Description, e.DurationMs })
		for _, stages := range pair.Stages[:min(len(pair.Stages), mostPairs)] {
			work.Parts = append(work.Parts, timeChange(stages, func(s *replay.StageTime) (string, string, int64) {
				return stageTitle(*s), strings.Join(s.Operators, " → "), s.DurationMs
			}))
		}
		c.Work = append(c.Work, work)
	}
	if len(c.Work) > 0 && c.Work[0].Sign != 0 {
		c.Headline = phrase.Sentences(c.Headline, wording.ChangedMost.With("work", c.Work[0].Label, "by", c.Work[0].By))
	}
	return c
}

func entryTitle(e *replay.Entry) string {
	if e.Query != nil {
		return wording.LoggedQueryTitle.With("query", *e.Query)
	}
	return wording.JobChapter.With("job", *e.Job)
}

// timeChange names a pair by both its titles, if they differ.
func timeChange[T any](pair replay.Pair[T], read func(*T) (title, detail string, ms int64)) Change {
	var titles []string
	times, detail := [2]int64{absent, absent}, ""
	for i, side := range []*T{pair.Before, pair.After} {
		if side == nil {
			continue
		}
		var title string
		if title, detail, times[i] = read(side); len(titles) == 0 || titles[0] != title {
			titles = append(titles, title)
		}
	}
	c := change(strings.Join(titles, " → "), times[0], times[1], asTime)
	c.Detail = detail
	return c
}
