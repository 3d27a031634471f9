package compose

import (
	"shufflescope/engine/language/knob"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/trace"
)

var knobSpelling = knob.Spelling{
	False: "False", True: "True",
	Misplaced: "a knob belongs after the assignment of a number, a string, True or False, as in: partitions = 3  # knob 1..12",
}

// Knobs returns a program's knobs, in the order of its lines. Each is on the assignment of a literal.
func Knobs(read *Outline) (knobs []knob.Knob) {
	byLine := map[int]*syntax.Assign{}
	for _, assignment := range syntax.All[*syntax.Assign](read.File) {
		byLine[assignment.Line] = assignment
	}
	for _, comment := range read.File.Comments {
		name, literal := "", trace.Span{}
		if assignment := byLine[comment.Line]; assignment != nil && isLiteral(assignment.Value) {
			name, literal = assignment.Targets[0].Extent().Text(read.Source), trace.Span(assignment.Value.Extent())
		}
		if k, ok := knob.Read(read.Source, comment.Line, comment.Text(read.Source)[1:], name, literal, knobSpelling); ok {
			knobs = append(knobs, k)
		}
	}
	return knobs
}
