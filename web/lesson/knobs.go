package lesson

import (
	"shufflescope/engine/language/edit"
	"shufflescope/engine/workspace"
)

// turned leaves the program as it is if the line has no knob that takes the value.
func turned(w workspace.Workspace, line int, value string) workspace.Workspace {
	if program, err := edit.Turn(w, line, value); err == nil {
		w.Program = program
	}
	return w
}

// isEdited turns the knobs back, and compares.
func (l Lesson) isEdited(w workspace.Workspace) bool {
	for _, original := range edit.Knobs(l.Workspace) {
		w = turned(w, original.Line, original.Value)
	}
	return w.Program != l.Workspace.Program || w.RunsIn() != l.Workspace.RunsIn()
}
