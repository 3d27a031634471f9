package scala

import (
	"shufflescope/engine/language/knob"
	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/trace"
)

var knobSpelling = knob.Spelling{
	False: "false", True: "true",
	Misplaced: "a knob belongs after a val that is a number, a string, true or false, as in: val partitions = 3  // knob 1..12",
}

// Knobs returns the knobs in a part of a program, in the order of its lines. Scala that does not parse has none.
func Knobs(program string, part trace.Span) (knobs []knob.Knob) {
	file, err := grammar.Parse(program, part, 0)
	if err != nil {
		return nil
	}
	byLine := map[int]*grammar.Val{}
	for _, val := range file.Vals {
		byLine[val.Line] = val
	}
	for _, comment := range file.Comments {
		name, literal := "", trace.Span{}
		if val := byLine[comment.Line]; val != nil {
			if constant, ok := val.Value.(*grammar.Literal); ok {
				name, literal = program[val.Pattern.Extent().From:val.Pattern.Extent().To], constant.Span
				if program[literal.To-1] == 'L' { // a Long stays one
					literal.To--
				}
			}
		}
		if k, ok := knob.Read(program, comment.Line, program[comment.From+len("//"):comment.To], name, literal, knobSpelling); ok {
			knobs = append(knobs, k)
		}
	}
	return knobs
}
