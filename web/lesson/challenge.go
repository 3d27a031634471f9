package lesson

import (
	"maps"
	"slices"

	"shufflescope/engine/language/edit"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

func isOpen(page Page) bool { return page.Kind == Goal && !page.Met }

// LinesOf lists where the sections of a kind stand in lesson.md.
func (l Lesson) LinesOf(kind Kind) (lines []int) {
	parsed, _ := parse(l.Text) // Read has refused a text that does not parse
	for i, s := range parsed.sections {
		if s.kind == kind {
			lines = append(lines, l.nameOf(i, s))
		}
	}
	return lines
}

// OnHeldBackData returns the lesson with each held-back file in place of the data file of that name.
func (l Lesson) OnHeldBackData() Lesson {
	kept := value.Kept(l.Workspace.Files, func(file workspace.File) bool {
		return !slices.ContainsFunc(l.HeldBack, func(held workspace.File) bool { return held.Name == file.Name })
	})
	l.Workspace.Files = append(kept, l.HeldBack...)
	return l
}

// checkHeldBack makes sure that the program reads the second data set, and that the solution holds there too.
func (c *checker) checkHeldBack(tell func(Lesson, workspace.Workspace) (Telling, error)) {
	for _, held := range c.HeldBack {
		if !slices.ContainsFunc(c.Workspace.Files, func(file workspace.File) bool { return file.Name == held.Name }) {
			c.report(Problem{File: heldBackFolder, Message: phrase.Say("there is no {{.name}} for this folder's file to stand in for", "name", held.Name)}, "")
		}
	}
	second := c.OnHeldBackData()
	solved := second.Workspace
	solved.Program = c.Solution
	told, _ := tell(second, solved) // its text has been read
	for _, page := range value.Kept(told.Pages, isOpen) {
		c.report(inText(page.Line, "{{.solutionFile}} does not meet this goal", "solutionFile", solutionFile), phrase.Say(" (on the held-back data)"))
	}
}

func (c *checker) checkChallenge(unsolved Telling) {
	if len(c.problems) == 0 && !slices.ContainsFunc(unsolved.Pages, isOpen) {
		c.report(Problem{File: programFile, Message: phrase.Say("this meets every goal already, so there is nothing to solve")}, "")
	}
	if c.Solution == "" {
		c.report(Problem{File: solutionFile, Message: phrase.Say("a challenge needs this file, to show that its goals can be met")}, "")
		return
	}
	if len(c.problems) == 0 {
		c.checkShortcuts()
	}
	solved := c.Workspace
	solved.Program = c.Solution
	for _, page := range c.try(solved, phrase.Say(" (with {{.file}})", "file", solutionFile)).Pages {
		if isOpen(page) {
			c.report(inText(page.Line, "{{.solutionFile}} does not meet this goal", "solutionFile", solutionFile), "")
		}
	}
}

// checkShortcuts moves each of the page's controls on its own, in either runtime. None may solve the challenge.
func (c *checker) checkShortcuts() {
	moved := c.controlsMoved()
	for _, runtime := range []workspace.Runtime{workspace.Core, workspace.PySpark} {
		for _, how := range slices.Sorted(maps.Keys(moved)) {
			w := moved[how]
			w.Runtime = runtime
			told, err := c.tell(w)
			if err != nil || slices.ContainsFunc(told.Pages, isOpen) {
				continue
			}
			if first := slices.IndexFunc(told.Pages, func(page Page) bool { return page.Kind == Goal }); first >= 0 {
				c.report(inText(told.Pages[first].Line, "the unedited program meets every goal in the {{.runtime}} runtime{{.how}}: add a goal that rules this out", "runtime", runtime, "how", how), "")
				return
			}
		}
	}
}

// controlsMoved has the lesson's workspace, and each that differs by one control, under the words for that.
func (c *checker) controlsMoved() map[string]workspace.Workspace {
	moved := map[string]workspace.Workspace{"": c.Workspace}
	move := func(control string, to any, change func(*workspace.Workspace)) {
		w := c.Workspace
		change(&w)
		moved[phrase.Say(", with {{.name}} = {{.value}}", "name", control, "value", to)] = w
	}
	for _, n := range []int{1, 2, 3, 8, workspace.MaxExecutors} {
		move("cores", n, func(w *workspace.Workspace) { w.Cores = n })
		move("executors", n, func(w *workspace.Workspace) { w.Executors = n })
		move("seed", n, func(w *workspace.Workspace) { w.Seed = int64(n) })
	}
	move("faults", "none", func(w *workspace.Workspace) { w.Faults = nil })
	for _, k := range edit.Knobs(c.Workspace) {
		for _, setting := range k.Settings(mostKnobSettings) {
			move(k.Name, setting, func(w *workspace.Workspace) { *w = turned(*w, k.Line, setting) })
		}
	}
	return moved
}

const mostKnobSettings = 50
