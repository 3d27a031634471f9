package lesson

import (
	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/workspace"
)

// knobsOf returns none for a program that does not parse.
func knobsOf(program string) []compose.Knob {
	read, err := compose.ReadOutline(program)
	if err != nil {
		return nil
	}
	return compose.Knobs(read)
}

// turn leaves the program as it is if the line has no knob that takes the value.
func turn(program string, line int, value string) string {
	if read, err := compose.ReadOutline(program); err == nil {
		if turned, err := compose.TurnKnob(read, line, value); err == nil {
			return turned
		}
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
