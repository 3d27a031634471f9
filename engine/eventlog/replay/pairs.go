package replay

import (
	"cmp"
	"fmt"
	"slices"

	"shufflescope/engine/eventlog"
)

// Pair is one thing in two runs of an application. A side is nil if that run lacks it.
type Pair[T any] struct {
	Before *T `json:"before"`
	After  *T `json:"after"`
}

// PairedWork is a query, or a job of no query, with its stages.
type PairedWork struct {
	Pair[Entry]
	Stages []Pair[StageTime] `json:"stages"`
}

// ChangeMs is how much longer it took after.
func (p PairedWork) ChangeMs() int64 {
	return cmp.Or(p.After, &Entry{}).DurationMs - cmp.Or(p.Before, &Entry{}).DurationMs
}

// timedWork is work with what tells it from other work in another run.
type timedWork struct {
	Entry
	likeness string
	stages   []StageTime
}

// Paired matches the work of two runs, the largest change first. A fix moves lines, ids and plans, so work
// is known by its action and the tables that it reads, and a stage by its operators. Those alike pair off in order.
func Paired(before, after *eventlog.Application) []PairedWork {
	all := []PairedWork{}
	for _, pair := range pairOff(timedWorkOf(before), timedWorkOf(after), func(w timedWork) string { return w.likeness }) {
		var p PairedWork
		var stages [2][]StageTime
		if w := pair.Before; w != nil {
			p.Before, stages[0] = &w.Entry, w.stages
		}
		if w := pair.After; w != nil {
			p.After, stages[1] = &w.Entry, w.stages
		}
		p.Stages = pairOff(stages[0], stages[1], func(s StageTime) string { return fmt.Sprint(s.Operators) })
		all = append(all, p)
	}
	size := func(p PairedWork) int64 { return max(p.ChangeMs(), -p.ChangeMs()) }
	slices.SortStableFunc(all, func(a, b PairedWork) int { return cmp.Compare(size(b), size(a)) })
	return all
}

func timedWorkOf(app *eventlog.Application) (all []timedWork) {
	from := startOf(app)
	for _, w := range allWork(app) {
		timed := timedWork{Entry: entryOf(app, w)}
		if w.query != nil {
			timed.likeness = fmt.Sprint(actionOf(w.query), slices.Sorted(slices.Values(tablesOf(w.query.Plans[0].Root))))
		} else {
			timed.likeness = operatorOf(w.jobs[0].CallSite)
		}
		for _, job := range w.jobs {
			for _, a := range attemptsOf(app, job) {
				timed.stages = append(timed.stages, timeOf(app, job, a, from))
			}
		}
		all = append(all, timed)
	}
	return all
}

func tablesOf(o *eventlog.Operator) (tables []string) {
	if o.Table != "" {
		tables = append(tables, o.Table)
	}
	for _, child := range o.Children {
		tables = append(tables, tablesOf(child)...)
	}
	return tables
}

// pairOff gives each thing the first of its likes that is still free.
func pairOff[T any](before, after []T, likeness func(T) string) []Pair[T] {
	pairs, free := []Pair[T]{}, map[string][]int{}
	for i := range before {
		free[likeness(before[i])], pairs = append(free[likeness(before[i])], i), append(pairs, Pair[T]{Before: &before[i]})
	}
	for i := range after {
		if likes := free[likeness(after[i])]; len(likes) > 0 {
			pairs[likes[0]].After, free[likeness(after[i])] = &after[i], likes[1:]
		} else {
			pairs = append(pairs, Pair[T]{After: &after[i]})
		}
	}
	return pairs
}
