// Package edit makes the changes to a program's text that every language has: turning a knob, and giving a setting a value.
package edit

import (
	"slices"

	"shufflescope/engine/language/scala"

	"shufflescope/engine/conf"
	"shufflescope/engine/language/knob"
	"shufflescope/engine/language/notebook"
	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/language/sql"
	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// Outline returns the graph of a program in Python. One in another language has no nodes.
func Outline(w workspace.Workspace) (*compose.Outline, error) {
	if w.WrittenIn() != workspace.Python {
		return &compose.Outline{Source: w.Program}, nil
	}
	return compose.ReadOutline(w.Program)
}

// partsIn returns the parts of a program that are in a language.
func partsIn(w workspace.Workspace, language workspace.Language) (parts []trace.Span) {
	cells := notebook.Cells(w.Program, w.WrittenIn())
	if cells == nil && w.WrittenIn() == language {
		return []trace.Span{{To: len(w.Program), Line: 1}}
	}
	for _, cell := range cells {
		if cell.Runs(language) {
			parts = append(parts, cell.Body)
		}
	}
	return parts
}

// LanguageAt says what a place in the program is written in.
func LanguageAt(w workspace.Workspace, at trace.Span) workspace.Language {
	for _, cell := range notebook.Cells(w.Program, w.WrittenIn()) {
		if cell.Span.From <= at.From && at.From < cell.Span.To {
			return cell.Language
		}
	}
	return w.WrittenIn()
}

// Knobs returns a program's knobs, in the order of its lines. Python that does not parse has none.
func Knobs(w workspace.Workspace) []knob.Knob {
	read, err := Outline(w)
	if err != nil {
		read = &compose.Outline{}
	}
	return KnobsIn(w, read)
}

// KnobsIn is [Knobs] for a program whose outline has been read.
func KnobsIn(w workspace.Workspace, read *compose.Outline) (knobs []knob.Knob) {
	if read.File != nil {
		knobs = compose.Knobs(read)
	}
	for _, part := range partsIn(w, workspace.SQL) {
		knobs = append(knobs, sql.Knobs(w.Program, part)...)
	}
	for _, part := range partsIn(w, workspace.Scala) {
		knobs = append(knobs, scala.Knobs(w.Program, part)...)
	}
	slices.SortStableFunc(knobs, func(a, b knob.Knob) int { return a.Line - b.Line })
	return knobs
}

// Turn returns the program with another value for the knob on a line.
func Turn(w workspace.Workspace, line int, value string) (string, error) {
	return knob.Turn(w.Program, Knobs(w), line, value)
}

// Set returns the program with keys set for all its queries. Made is what a run of it did to its settings.
func Set(w workspace.Workspace, made []trace.Configured, settings ...trace.Setting) (string, error) {
	read, err := Outline(w)
	if err != nil {
		return "", err
	}
	inSQL, inScala := partsIn(w, workspace.SQL), partsIn(w, workspace.Scala)
	madeIn := func(parts []trace.Span) (inside, outside []trace.Configured) {
		return value.Split(made, func(set trace.Configured) bool {
			return slices.ContainsFunc(parts, func(part trace.Span) bool { return part.From <= set.Span.From && set.Span.To <= part.To })
		})
	}
	madeInScala, _ := madeIn(inScala)
	_, inPython := madeIn(slices.Concat(inSQL, inScala))

	// The language whose code comes first makes the settings that are new.
	first, start := w.WrittenIn(), len(w.Program)
	if len(read.Nodes) > 0 {
		start = read.Nodes[0].Span().From
	}
	if len(inScala) > 0 && inScala[0].From < start {
		first, start = workspace.Scala, inScala[0].From
	}
	if len(inSQL) > 0 && inSQL[0].From <= start {
		first = workspace.SQL
	} else if first != workspace.Python && len(inScala) == 0 {
		return "", phrase.Error("this notebook has no cell of SQL to hold the setting")
	}
	pythonSets := slices.ContainsFunc(inPython, func(set trace.Configured) bool {
		return set.Span.Line > 0 && slices.ContainsFunc(settings, func(wanted trace.Setting) bool { return wanted.Key == set.Key })
	})
	if at := slices.IndexFunc(settings, func(wanted trace.Setting) bool { return conf.IsCoreKey(wanted.Key) }); at >= 0 && first == workspace.SQL {
		return "", phrase.Error("{{.key}} must be set before Spark starts, which SQL cannot do: give it with --conf", "key", settings[at].Key)
	}
	if read.File != nil && (first == workspace.Python || pythonSets) {
		if w.Program, err = compose.Set(w.Program, inPython, settings...); err != nil {
			return "", err
		}
	}
	for _, wanted := range settings {
		if w.Program, err = setInScala(w.Program, partsIn(w, workspace.Scala), madeInScala, wanted, first == workspace.Scala); err != nil {
			return "", err
		}
		w.Program = sql.Set(w.Program, partsIn(w, workspace.SQL), wanted, first == workspace.SQL)
	}
	return w.Program, nil
}
