package language

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/language/notebook"
	"shufflescope/engine/phrase"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// runCells goes on after a cell that fails, and returns the first failure, or the one that used up the run's time or memory.
func (p *Program) runCells() (first *trace.Failure) {
	for i, cell := range p.cells {
		started := trace.CellStarted{Cell: i + 1, Title: cell.Title, Prose: cell.Kind == notebook.Prose, Span: cell.Span}
		if cell.Kind == notebook.Code {
			started.Language = cell.Language
		}
		p.session.Emit(started)
		outcome := p.runCell(cell)
		ended := trace.CellEnded{Cell: started.Cell, Status: trace.CellRan, Failure: outcome.Failure}
		if outcome.Failure != nil {
			ended.Status = trace.CellFailed
		} else if outcome.Skipped {
			ended.Status = trace.CellSkipped
		}
		p.session.Emit(ended)
		if outcome.Failure != nil && p.ctx.Err() != nil {
			return outcome.Failure
		}
		if first = cmp.Or(first, outcome.Failure); outcome.Exited {
			break
		}
	}
	return first
}

// caveats are for the commands whose cell runs, though not quite as in Jupyter.
var caveats = map[string]phrase.Phrase{
	"%%time":    "%%time runs its cell, and prints no time, since time here is modelled.",
	"%%timeit":  "%%timeit runs its cell once, and prints no time, since time here is modelled.",
	"%%capture": "%%capture runs its cell, and hides nothing here.",
}

func (p *Program) runCell(cell notebook.Cell) session.Outcome {
	// The command ends on the line before the body, or on the body's first.
	program := p.session.Workspace.Program
	at := cell.Span
	if offset := strings.LastIndex(program[cell.Span.From:cell.Body.From], cell.Command); cell.Command != "" && offset >= 0 {
		at = trace.Span{From: at.From + offset, To: at.From + offset + len(cell.Command), Line: at.Line + strings.Count(program[at.From:at.From+offset], "\n")}
	}
	note := func(text string) { p.session.NoteAt(trace.Noted{Text: text, Span: at}) }
	failing := func(err *value.Exception) session.Outcome { return session.Outcome{Failure: session.Failure(err, at)} }
	isFirst := func(alike func(notebook.Cell) bool) bool {
		return p.cells[slices.IndexFunc(p.cells, alike)].Span == cell.Span
	}

	switch cell.Kind {
	case notebook.Prose:
		if isFirst(func(other notebook.Cell) bool { return other.Kind == notebook.Prose }) {
			note(phrase.Say("Markdown cells are skipped."))
		}
	case notebook.Shell:
		note(phrase.Say("The {{.command}} cell is skipped, since a program here has no shell.", "command", cell.Command))
	case notebook.Setup:
		note(phrase.Say("The {{.command}} cell is skipped, since it sets up the notebook and not the program.", "command", cell.Command))
	case notebook.Unknown:
		return failing(value.Unsupported("Shufflescope does not support the notebook command {{.name}}", "name", cell.Command).
			WithHint("Remove that line, if the rest of the cell is Python. A cell of SQL starts with %sql."))
	case notebook.File:
		if err := value.Thrown(func() { p.writeFile(cell) }); err != nil {
			return failing(err)
		}
		return session.Outcome{}
	default:
		if p.started[cell.Language] == nil {
			return failing(value.Unsupported("Shufflescope does not support cells in {{.language}}", "language", strings.ToUpper(string(cell.Language[:1]))+string(cell.Language[1:])).
				WithHint("A cell can be in Python, with %python, in Scala, with %scala, or in SQL, with %sql."))
		}
		if caveat, ok := caveats[cell.Command]; ok && isFirst(func(other notebook.Cell) bool { return other.Command == cell.Command }) {
			note(caveat.String())
		}
		return p.runCode(cell)
	}
	return session.Outcome{Skipped: true}
}

func (p *Program) runCode(cell notebook.Cell) session.Outcome {
	p.FrontEnd = p.started[cell.Language]
	outcome := p.run(cell.Body, true)
	if outcome.Result != nil {
		for _, frontEnd := range p.all {
			frontEnd.Receive(outcome.Result)
		}
	}
	return outcome
}

// writeFile prints what IPython does.
func (p *Program) writeFile(cell notebook.Cell) {
	files, verb := p.session.Files, "Writing"
	name, appends := cell.Written()
	if name == "" {
		panic(value.Errorf("UsageError", "the following arguments are required: filename").WithHint("Name the file, as in: %%writefile people.csv"))
	}
	data := []byte(cell.Contents(p.session.Workspace.Program))
	if earlier, err := files.Read(name); err == nil && appends {
		verb, data = "Appending to", slices.Concat(earlier, data)
	} else if err == nil {
		verb = "Overwriting"
	}
	if err := files.Write(name, data); err != nil {
		panic(err)
	}
	fmt.Fprintln(p.session.Stdout(), verb, name)
}
