package task

import (
	"slices"
	"strings"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// move is one turn of one station. It gives a record, or several where they
// travel as one of PySpark's batches or go to an operator that gathers them.
type move struct {
	at       int
	passages []trace.Passage
}

func (m move) text() string {
	return strings.Join(value.Mapped(m.passages, func(passage trace.Passage) string { return passage.Record }), ", ")
}

func (m move) refs() []trace.RecordRef {
	return value.Mapped(m.passages, func(passage trace.Passage) trace.RecordRef { return passage.RecordRef })
}

func (l line) moves(passages []trace.Passage) (moves []move) {
	for _, passage := range passages {
		at := slices.IndexFunc(l, func(s station) bool { return s.rdd.ID == passage.RDD })
		if at < 0 {
			continue
		}
		if last := len(moves) - 1; last >= 0 && moves[last].at == at && l.goTogether(at, passage.Ordinal) {
			moves[last].passages = append(moves[last].passages, passage)
		} else {
			moves = append(moves, move{at, []trace.Passage{passage}})
		}
	}
	return moves
}

// goTogether is whether a station's record leaves in one move with the record before it.
func (l line) goTogether(at, ordinal int) bool {
	if reader, read := l.readerOf(at); read && reader.gathers() {
		return true
	}
	begins := 0
	for _, size := range l[at].computed.Batches {
		if begins == ordinal {
			return false
		}
		begins += size
	}
	return ordinal < begins
}

// gathers is whether the station saw all of its input before it gave anything.
func (s station) gathers() bool { return s.computed.Gathered }

// batches is whether its records cross between the JVM and Python in batches.
func (s station) batches() bool { return len(s.computed.Batches) > 0 }
