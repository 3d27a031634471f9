package scheduler

import (
	"cmp"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// evaluation gathers the content of RDDs from whichever task passes through them first.
type evaluation map[*rdd.RDD]*content

type content struct {
	partitions map[int]trace.Sample
	count      int
}

// Evaluate computes the RDDs and all their ancestors, once the program has
// ended. The jobs that this takes are told to nobody, and update no accumulator.
func (s *Scheduler) Evaluate(returned []*rdd.RDD) {
	emit := s.Emit
	s.Emit, s.evaluation = func(trace.Event) {}, evaluation{}
	all := s.evaluation.addLineage(returned, nil)

	// Computing the last RDD of a stage shows all the others on the way.
	slices.SortStableFunc(all, func(a, b *rdd.RDD) int { return cmp.Compare(b.Depth, a.Depth) })
	failures := map[*rdd.RDD]*trace.Failure{}
	for _, r := range all {
		failures[r] = s.failureOf(func() { s.computeUnseen(r) }, trace.TaskPlace{RDD: r.ID}, r.Span)
	}
	slices.SortFunc(all, func(a, b *rdd.RDD) int { return cmp.Compare(a.ID, b.ID) })
	for _, r := range all {
		emit(s.evaluation.describe(r, failures[r]))
	}
}

func (e evaluation) addLineage(rdds, all []*rdd.RDD) []*rdd.RDD {
	for _, r := range rdds {
		// A local checkpoint stands in for blocks, and has no content of its own.
		if e[r] == nil && r.Class != rdd.LocalCheckpointClass {
			e[r], all = &content{partitions: map[int]trace.Sample{}}, append(all, r)
			for _, dependency := range r.Dependencies {
				all = e.addLineage([]*rdd.RDD{dependency.Parent()}, all)
			}
		}
	}
	return all
}

func (s *Scheduler) failureOf(do func(), place trace.TaskPlace, call trace.Span) (failure *trace.Failure) {
	defer func() {
		if thrown := recover(); thrown != nil {
			failure, _ = s.Diagnose(thrown, place, call)
		}
	}()
	do()
	return nil
}

func (s *Scheduler) computeUnseen(r *rdd.RDD) {
	unseen := slices.DeleteFunc(rdd.Indexes(0, r.NumPartitions()), func(partition int) bool {
		_, seen := s.evaluation[r].partitions[partition]
		return seen
	})
	if len(unseen) > 0 {
		s.RunJob(rdd.Job{RDD: r, Partitions: unseen, Task: rdd.CountRecords})
	}
}

// prepare has an observer keep whole records, for as long as the RDD may turn out small.
func (e evaluation) prepare(o *observer) {
	if seen := e[o.rdd]; seen != nil && seen.count <= trace.FocusedRecords {
		o.sampleSize = trace.FocusedRecords
		if o.rdd.Show == nil && o.rdd.Context().Notation == nil {
			o.show = value.Repr
		}
	}
}

func (e evaluation) take(o *observer) {
	if seen := e[o.rdd]; seen != nil && !o.Partial {
		if _, known := seen.partitions[o.Partition]; !known {
			seen.partitions[o.Partition], seen.count = o.Sample, seen.count+o.Count
		}
	}
}

func (e evaluation) describe(r *rdd.RDD, failure *trace.Failure) trace.RDDEvaluated {
	event := trace.RDDEvaluated{RDD: r.ID, Failure: failure}
	if failure != nil {
		return event
	}
	event.Complete = e[r].count <= trace.FocusedRecords
	for partition := range r.Partitions {
		sample := e[r].partitions[partition]
		event.Sizes = append(event.Sizes, sample.Count)
		switch {
		case event.Complete:
			event.Records = append(event.Records, sample.Records)
		case partition < trace.SampledPartitions:
			first := sample.Records[:min(len(sample.Records), trace.SampledRecords)]
			event.Records = append(event.Records, shortened(first))
		}
	}
	return event
}

func shortened(records []string) []string {
	for i, record := range records {
		if runes := []rune(record); len(runes) > trace.MaxRecordText {
			records[i] = string(runes[:trace.MaxRecordText-1]) + "…"
		}
	}
	return records
}
