package lesson

import (
	"shufflescope/engine/language/edit"
	"shufflescope/engine/language/knob"
	"shufflescope/engine/workspace"
)

// knobsOf returns none for a program that does not parse.
func knobsOf(program string) []knob.Knob { return edit.Knobs(workspace.Workspace{Program: program}) }

// turn leaves the program as it is if the line has no knob that takes the value.
func turn(program string, line int, value string) string {
	if turned, err := knob.Turn(program, knobsOf(program), line, value); err == nil {
		return turned
	}
	return program
}

// isEdited turns the knobs back, and compares.
func (l Lesson) isEdited(w workspace.Workspace) bool {
	for _, original := range knobsOf(l.Workspace.Program) {
		w.Program = turn(w.Program, original.Line, original.Value)
	}
	return w.Program != l.Workspace.Program || w.Runtime != l.Workspace.Runtime
}
