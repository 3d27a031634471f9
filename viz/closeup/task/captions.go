package task

import (
	"cmp"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// operator is the one that the station's name has.
func (s station) operator() string {
	if s.rdd.Returned && !s.rdd.Planned {
		return s.rdd.Maker.Operator
	}
	return cmp.Or(s.rdd.Operator, s.rdd.Label())
}

// caption tells a move, given those before it.
func (l line) caption(earlier []move, m move) string {
	here, record := l[m.at], picture.Brief(m.text())
	var input, before *move
	for i := range earlier {
		if before = &earlier[i]; here.reads(l[before.at]) {
			input = before
		}
	}
	reader, read := l.readerOf(m.at)
	switch {
	case len(m.passages) > 1 && read && reader.gathers():
		return wording.AllGathered.With("operator", cmp.Or(here.rdd.Name, here.operator()), "records", record, "reader", reader.operator())
	case here.batches() && here.rdd.Pickles:
		return wording.BatchLeaves.With("n", len(m.passages), "records", record)
	case here.batches() && input == nil:
		return wording.BatchRead.With("n", len(m.passages), "records", record)
	case input == nil:
		return phrase.Sentences(l.dropped(before), here.source(record, before == nil))
	case here.gathers() && input == before:
		return wording.GathersFirst.With("operator", here.operator(), "record", record)
	case len(input.passages) > 1 && !here.gathers() && !here.batches():
		return phrase.Sentences(l.droppedElsewhere(before, input), wording.FromBatch.With("operator", here.operator(), "record", record))
	case input != before:
		return phrase.Sentences(l.dropped(before), wording.GivesMore.With("operator", here.operator(), "record", record))
	case input.text() == m.text():
		return wording.PassesOn.With("operator", here.operator(), "record", record)
	}
	return wording.Turns.With("operator", here.operator(), "in", picture.Brief(input.text()), "out", record)
}

// source says where a record comes from that no other station gave.
func (s station) source(record string, first bool) string {
	switch {
	case s.computed.FromCache:
		return wording.StationReadsCache.With("record", record, "rdd", s.rdd.Label())
	case len(s.rdd.Dependencies) == 0 && first:
		return wording.ReadsFirst.With("record", record)
	case len(s.rdd.Dependencies) == 0:
		return wording.ReadsNext.With("record", record)
	case slices.ContainsFunc(s.rdd.Dependencies, func(d trace.Dependency) bool { return d.Shuffle != nil }):
		return wording.ReadsShuffle.With("operator", s.operator(), "record", record)
	}
	return wording.GivesMore.With("operator", s.operator(), "record", record)
}

// dropped says that a filter let a move's record go no further, if a filter was next.
func (l line) dropped(m *move) string {
	if m == nil {
		return ""
	}
	if reader, read := l.readerOf(m.at); read && reader.rdd.Ancestry == trace.Filtered && !l[m.at].computed.Stored && !l[m.at].computed.Unkept {
		return wording.FilterDropped.With("record", picture.Brief(m.text()))
	}
	return ""
}

func (l line) droppedElsewhere(before, input *move) string {
	if before == input {
		return ""
	}
	return l.dropped(before)
}

func (l line) closingCaption(task *run.Task) string {
	stored := value.Mapped(value.Kept(l, func(s station) bool { return s.computed.Stored }), func(s station) string { return s.rdd.Label() })
	unkept := value.Mapped(value.Kept(l, func(s station) bool { return s.computed.Unkept }), func(s station) string { return s.rdd.Label() })
	gathering := value.Distinct(value.Mapped(value.Kept(l, station.gathers), station.operator))
	switch {
	case task.Outcome != trace.TaskSucceeded:
		return wording.TaskStopped.With("partition", task.Partition)
	case l.records() == 0:
		return wording.TaskEmpty.With("partition", task.Partition)
	case len(unkept) > 0:
		return wording.AlsoNotKept.With("rdds", phrase.List(unkept))
	case len(stored) > 0 && len(gathering) > 0:
		return phrase.Sentences(wording.PipelinedAndGathered.With("operators", phrase.List(gathering)), wording.AlsoCached.With("rdds", phrase.List(stored)))
	case len(stored) > 0:
		return wording.PipelinedAndCached.With("rdds", phrase.List(stored))
	case len(gathering) > 0:
		return wording.PipelinedAndGathered.With("operators", phrase.List(gathering))
	case slices.ContainsFunc(l, station.batches):
		return wording.PipelinedInBatches.With()
	}
	return wording.Pipelined.With("n", len(l))
}

func (s station) fate() string {
	switch computed := s.computed; {
	case computed.FromCache:
		return wording.FateRead.With("n", computed.Count)
	case computed.Unkept:
		return wording.FateUnkept.With("n", computed.Count)
	case computed.Stored:
		return wording.FateStored.With("n", computed.Count)
	case computed.Stopped:
		return wording.FatePartial.With("n", computed.Count)
	case s.batches():
		return wording.FateBatched.With("n", computed.Count, "batches", len(computed.Batches), "sizes", phrase.List(computed.Batches))
	case s.gathers():
		return wording.FateGathered.With("n", computed.Count)
	}
	return wording.FatePassed.With("n", s.computed.Count)
}
