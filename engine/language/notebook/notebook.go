// Package notebook knows what a notebook is here: one text, in which a comment starts each cell.
//
//	# %% A title
//	people = spark.read.csv("people.csv")
//
//	# %%
//	%sql SELECT 1
//
// So a notebook is edited, linked and stored as any program is, and has one set of line numbers.
//
//	notebook.go  the cells of such a text
//	commands.go  what a cell's first line, such as %sql, makes of it
//	formats.go   Jupyter's, Databricks' and Zeppelin's files, as such a text
package notebook

import (
	"cmp"
	"strings"

	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// Kind says what is done with a cell.
type Kind int

// The kinds. Only Code is given to a front end.
const (
	Code Kind = iota
	Prose
	Shell
	// Setup is for the notebook's server or its page, and means nothing to Spark.
	Setup
	// File is written to a file.
	File
	// Unknown has a command that Shufflescope lacks.
	Unknown
)

// Cell is one cell that is not empty.
type Cell struct {
	Kind     Kind
	Language workspace.Language
	// Title is what follows the marker, or else a Markdown cell's first line.
	Title string
	// Command is its first line's %command, if it has one, and Arguments the rest of that line.
	Command   string
	Arguments []string
	// Span covers the marker too, and Body only what is run or written.
	Span, Body trace.Span
}

const proseTag = "[markdown]"

// Marker starts each cell of a notebook in a language.
func Marker(language workspace.Language) string { return language.Comment() + " %%" }

func cutMarker(line string, language workspace.Language) (title string, found bool) {
	rest, found := strings.CutPrefix(strings.TrimPrefix(line, "\uFEFF"), Marker(language))
	return strings.TrimSpace(rest), found && (rest == "" || rest[0] <= ' ')
}

// Cells returns a notebook's cells, or nil for a program that has no marker.
func Cells(program string, language workspace.Language) (cells []Cell) {
	open, marked := Cell{Span: trace.Span{Line: 1}, Body: trace.Span{Line: 1}}, false
	end := func(at int) {
		open.Span.To, open.Body.To = at, at
		// Comments above the first marker are a file's heading, and no cell.
		if text := program[open.Body.From:at]; strings.TrimSpace(text) != "" && (marked || firstCode(text, language) < len(text)) {
			cells = append(cells, open.read(program, language))
		}
	}
	offset, number := 0, 1
	for line := range strings.Lines(program) {
		if title, found := cutMarker(line, language); found {
			end(offset)
			marked = true
			open = Cell{Title: title, Span: trace.Span{From: offset, Line: number}, Body: trace.Span{From: offset + len(line), Line: number + 1}}
		}
		offset, number = offset+len(line), number+1
	}
	if marked {
		end(offset)
	}
	return cells
}

// read finds what kind of cell it is.
func (c Cell) read(program string, language workspace.Language) Cell {
	c.Language = language
	if title, isProse := strings.CutSuffix(c.Title, proseTag); isProse {
		c.Kind, c.Title = Prose, strings.TrimSpace(title)
	} else {
		c.obey(program)
	}
	if c.Kind == Prose {
		heading, _, _ := strings.Cut(strings.TrimLeft(c.Text(program), "#/-*>= \t\r\n"), "\n")
		c.Title = cmp.Or(c.Title, strings.TrimRight(heading, "#* \t\r"))
	}
	return c
}

// Text returns the cell's body.
func (c Cell) Text(program string) string { return program[c.Body.From:c.Body.To] }

// Runs reports whether the cell is code in a language.
func (c Cell) Runs(language workspace.Language) bool { return c.Kind == Code && c.Language == language }

// Only blanks out whatever in a notebook is not code in its own language, and leaves all else at its offset.
// That language's tools can then read the notebook as one program.
func Only(program string, language workspace.Language) string {
	text := []byte(program)
	for _, cell := range Cells(program, language) {
		end := cell.Span.To
		if cell.Runs(language) {
			end = cell.Body.From
		}
		for i := cell.Span.From; i < end; i++ {
			if text[i] != '\n' && text[i] != '\r' {
				text[i] = ' '
			}
		}
	}
	return string(text)
}

// Opener is the line that must be added before more code in the notebook's own language can follow, or "".
func Opener(program string, language workspace.Language) string {
	if cells := Cells(program, language); len(cells) > 0 {
		if last := cells[len(cells)-1]; last.Span.To == len(program) && !last.Runs(language) {
			return Marker(language)
		}
	}
	return ""
}
