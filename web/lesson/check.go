package lesson

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"shufflescope/engine"
	"shufflescope/engine/workspace"
	"shufflescope/viz/story"
)

// Check runs the lesson as it is and with each knob at its extremes, and a
// challenge's solution. Each run gets the given time.
func (l Lesson) Check(ctx context.Context, limits engine.Limits, timeout time.Duration) []Problem {
	c := checker{Lesson: l, shown: map[int]bool{}, tell: func(w workspace.Workspace) (Telling, error) {
		ctx, cancel := context.WithTimeoutCause(ctx, timeout, fmt.Errorf("the program ran for more than %v", timeout))
		defer cancel()
		return l.Tell(ctx, w, limits)
	}}
	told := c.try(l.Workspace.Program, "")
	for _, k := range knobsOf(l.Workspace.Program) {
		for _, extreme := range k.Extremes() {
			if extreme != k.Value {
				c.try(turn(l.Workspace.Program, k.Line, extreme), fmt.Sprintf(" (with %s = %s)", k.Name, extreme))
			}
		}
	}
	if l.Challenge {
		c.checkChallenge(told)
	}
	if parsed, _ := parse(l.Text); len(c.problems) == 0 {
		for _, s := range parsed.sections {
			if !c.shown[s.line] && s.kind != Opening {
				c.report(inText(s.line, "this section's condition holds for no knob setting that was tried"), "")
			}
		}
	}
	return c.problems
}

type checker struct {
	Lesson
	tell     func(workspace.Workspace) (Telling, error)
	problems []Problem
	shown    map[int]bool
}

func (c *checker) try(program, setting string) Telling {
	w := c.Workspace
	w.Program = program
	told, err := c.tell(w)
	if problem, ok := errors.AsType[Problem](err); ok {
		c.report(problem, "")
	}
	for _, problem := range told.problems {
		isSolution := c.Challenge && program == c.Solution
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
			c.report(inText(page.Line, "the step %s comes before that of an earlier section: put the sections in the run's order", page.Step), setting)
		}
		reached = max(reached, at)
	}
	return told
}

func (c *checker) checkChallenge(unsolved Telling) {
	isOpen := func(page Page) bool { return page.Kind == Goal && !page.Met }
	if len(c.problems) == 0 && !slices.ContainsFunc(unsolved.Pages, isOpen) {
		c.report(Problem{File: programFile, Message: "this meets every goal already, so there is nothing to solve"}, "")
	}
	if c.Solution == "" {
		c.report(Problem{File: solutionFile, Message: "a challenge needs this file, to show that its goals can be met"}, "")
		return
	}
	for _, page := range c.try(c.Solution, " (with "+solutionFile+")").Pages {
		if isOpen(page) {
			c.report(inText(page.Line, "%s does not meet this goal", solutionFile), "")
		}
	}
}

// report keeps the first problem of each line.
func (c *checker) report(problem Problem, setting string) {
	problem = problem.within(c.ID)
	problem.Message += setting
	if !slices.ContainsFunc(c.problems, func(known Problem) bool { return known.File == problem.File && known.Line == problem.Line }) {
		c.problems = append(c.problems, problem)
	}
}
