package lesson

import (
	"context"
	"errors"
	"slices"
	"time"

	"shufflescope/engine"
	"shufflescope/engine/language/edit"
	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
	"shufflescope/viz/story"
)

// Check runs the lesson as it is and with each knob at its extremes, in each of its
// languages, and a challenge's solution. Each run gets the given time.
func (l Lesson) Check(ctx context.Context, limits engine.Limits, timeout time.Duration) []Problem {
	tell := func(l Lesson, w workspace.Workspace) (Telling, error) {
		ctx, cancel := context.WithTimeoutCause(ctx, timeout, phrase.Error("the program ran for more than {{.timeout}} (--max-time)", "timeout", timeout))
		defer cancel()
		return l.in(w.WrittenIn()).Tell(ctx, w, limits)
	}
	c := checker{Lesson: l, ctx: ctx, limits: limits, shown: map[int]bool{}, struck: map[int]bool{}, tell: func(w workspace.Workspace) (Telling, error) { return tell(l, w) }}
	parsed, _ := parse(l.Text) // Read has refused a text that does not parse
	for _, typo := range parsed.typos {
		c.report(typo, "")
	}
	tried := c.tryKnobs(l.Workspace, "")
	told := tried[0].Telling
	if l.Scala != nil {
		c.checkScala(tried)
	}
	for index, line := range parsed.faultLines {
		if !c.struck[index] && !told.ran.Failed {
			c.report(inText(line, "this fault never strikes: the run lacks its job, stage or task, or nothing that it names exists by then"), "")
		}
	}
	if l.Challenge {
		c.checkChallenge(told)
	}
	if l.HeldBack != nil {
		c.checkHeldBack(tell)
	}
	if len(c.problems) == 0 {
		unshown := func(s section) bool { return !c.shown[s.line] && s.kind != Opening }
		if slices.ContainsFunc(parsed.sections, unshown) {
			c.showOtherRuntime()
		}
		for _, s := range parsed.sections {
			if unshown(s) {
				c.report(inText(s.line, "this section's condition holds for no knob setting that was tried"), "")
			}
		}
	}
	return c.problems
}

type checker struct {
	Lesson
	ctx      context.Context
	limits   engine.Limits
	tell     func(workspace.Workspace) (Telling, error)
	problems []Problem
	// shown has the lines of the sections, and struck the indexes of the faults, that some run has used.
	shown, struck map[int]bool
}

// trial is a run that was checked, with the words for how it differs from the lesson's own.
type trial struct {
	Telling
	workspace workspace.Workspace
	setting   string
}

// tryKnobs tries a program as it is, and then with each knob at its extremes.
func (c *checker) tryKnobs(w workspace.Workspace, how string) []trial {
	trials := []trial{{c.try(w, how), w, how}}
	for _, k := range edit.Knobs(w) {
		for _, extreme := range k.Extremes() {
			if extreme != k.Value {
				moved, setting := turned(w, k.Line, extreme), how+phrase.Say(" (with {{.name}} = {{.value}})", "name", k.Name, "value", extreme)
				trials = append(trials, trial{c.try(moved, setting), moved, setting})
			}
		}
	}
	return trials
}

func (c *checker) try(w workspace.Workspace, setting string) Telling {
	told, err := c.tell(w)
	if problem, ok := errors.AsType[Problem](err); ok {
		c.report(problem, "")
	}
	for _, index := range told.struck {
		c.struck[index] = true
	}
	for _, problem := range c.brokenImages(told) {
		c.report(problem, setting)
	}
	if err == nil && len(told.problems) == 0 {
		c.checkTranslations(told, Run{w, told.story, told.model}, setting)
	}
	for _, problem := range told.problems {
		isSolution := c.Challenge && w.Program == c.Solution
		if isSolution && problem.File == programFile {
			problem.File = solutionFile
		}
		// A program that fails makes all of the text fail too.
		if c.report(problem, setting); told.ran.Failed {
			return told
		}
	}
	reached := 0
	for _, page := range told.Pages {
		c.shown[page.Line] = true
		at := slices.IndexFunc(told.story.Steps, func(step story.Step) bool { return step.ID == page.Step })
		if at >= 0 && at < reached {
			c.report(inText(page.Line, "the step {{.step}} comes before that of an earlier section: put the sections in the run's order", "step", page.Step), setting)
		}
		reached = max(reached, at)
	}
	return told
}

func (c *checker) brokenImages(told Telling) (problems []Problem) {
	for _, shown := range told.images {
		if why := c.whyBroken(shown.text); why != "" {
			problems = append(problems, inText(shown.line, phrase.Worded, "text", why))
		}
	}
	return problems
}

// showOtherRuntime counts the sections written for a reader who switches the runtime.
// A lesson need not hold there, so its problems are not reported.
func (c *checker) showOtherRuntime() {
	w := c.Workspace
	if w.Runtime = workspace.Core; c.Workspace.Runtime == workspace.Core {
		w.Runtime = workspace.PySpark
	}
	told, _ := c.tell(w)
	for _, page := range told.Pages {
		c.shown[page.Line] = true
	}
}

// report keeps the first problem of each line.
func (c *checker) report(problem Problem, setting string) {
	problem = problem.of(c.file).within(c.ID)
	problem.Message += setting
	if !slices.ContainsFunc(c.problems, func(known Problem) bool { return known.File == problem.File && known.Line == problem.Line }) {
		c.problems = append(c.problems, problem)
	}
}
