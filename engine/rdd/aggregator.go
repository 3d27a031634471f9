package rdd

import (
	"shufflescope/engine/memory"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"slices"
)

// Aggregator merges the values of each key into one combiner.
type Aggregator struct {
	// Operator is the operator whose functions these are.
	Operator string
	// CreateCombiner takes a key's first value, and MergeValue each later one.
	CreateCombiner Mapper
	MergeValue     Merger
	// MergeCombiner joins what two map tasks made of the same key.
	MergeCombiner Merger
	// Groups is set if a combiner is only the list of its key's values.
	Groups bool
}

// CombinerTable holds one combiner for each key. Its kind decides the order in which keys leave.
type CombinerTable interface {
	Entry(key value.Value) (combiner *value.Value, found bool)
}

// Reducing merges values with f.
func Reducing(operator string, f Merger) *Aggregator {
	return &Aggregator{Operator: operator, CreateCombiner: Builtin(Identity), MergeValue: f, MergeCombiner: f}
}

// Folding starts each key, in each map task, from a fresh copy of zero. The program's function may change what it is
// given, so a shared zero would mix the keys.
func Folding(operator string, zero value.Value, mergeValue, mergeCombiner Merger) *Aggregator {
	zero = value.Copy(zero)
	create := Derive(mergeValue, func(merge func(a, b value.Value) value.Value) func(value.Value) value.Value {
		return func(v value.Value) value.Value { return merge(value.Copy(zero), v) }
	})
	return &Aggregator{Operator: operator, CreateCombiner: create, MergeValue: mergeValue, MergeCombiner: mergeCombiner}
}

// Grouping gathers values in a list.
func Grouping() *Aggregator {
	return &Aggregator{
		Operator:       "groupByKey",
		Groups:         true,
		CreateCombiner: Builtin(func(v value.Value) value.Value { return value.NewList(v) }),
		MergeValue:     Builtin(func(group, v value.Value) value.Value { return extend(group, v) }),
		MergeCombiner:  Builtin(func(a, b value.Value) value.Value { return extend(a, b.(*value.List).Items...) }),
	}
}

// MergeValues enters (key, value) records in the table, whose memory is held. On the driver that is nil.
func (a *Aggregator) MergeValues(t Task, table CombinerTable, held *memory.Collection, records Records, log *MergeLog) {
	if log != nil {
		log.Grouped = a.Groups
	}
	mergeAll(table, held, records, a.CreateCombiner.Open(t), a.MergeValue.Open(t), log)
}

// MergeCombiners enters (key, combiner) records in the table.
func (a *Aggregator) MergeCombiners(t Task, table CombinerTable, held *memory.Collection, records Records, log *MergeLog) {
	mergeAll(table, held, records, Identity, a.MergeCombiner.Open(t), log)
}

func mergeAll(table CombinerTable, held *memory.Collection, records Records, create func(value.Value) value.Value, merge func(a, b value.Value) value.Value, log *MergeLog) {
	for record := range records {
		key, v := keyAndValue(record)
		combiner, found := table.Entry(key)
		noted, before := log.before(key, v, *combiner, found), memory.Length(*combiner)
		if found {
			*combiner = merge(*combiner, v)
		} else {
			*combiner = create(v)
		}
		if held != nil {
			held.Merged(key, *combiner, before, !found)
		}
		if noted != nil {
			noted.After = log.Notation.Text(*combiner)
		}
	}
}

// Origins lists the program's functions among the three, each once.
func (a *Aggregator) Origins() []*Origin {
	return distinctOrigins(a.CreateCombiner.Origin, a.MergeValue.Origin, a.MergeCombiner.Origin)
}

func distinctOrigins(origins ...*Origin) []*Origin {
	return slices.Compact(slices.DeleteFunc(origins, func(origin *Origin) bool { return origin == nil }))
}

// MergeLog notes the first Limit merges of a task. A nil log notes nothing.
type MergeLog struct {
	Limit    int
	Notation Notation
	Merges   []trace.Merge
	// Entered counts them all.
	Entered int
	// Grouped is set if the merges kept every value.
	Grouped bool
}

func (l *MergeLog) before(key, v, combiner value.Value, found bool) *trace.Merge {
	if l == nil {
		return nil
	}
	l.Entered++
	if l.Entered > l.Limit {
		return nil
	}
	merge := trace.Merge{Key: l.Notation.Text(key), Value: l.Notation.Text(v)}
	if found {
		merge.Before = l.Notation.Text(combiner)
	}
	l.Merges = append(l.Merges, merge)
	return &l.Merges[len(l.Merges)-1]
}
