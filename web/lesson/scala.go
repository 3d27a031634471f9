package lesson

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/run/report"
	"shufflescope/engine/workspace"
)

// in returns the lesson with its program in a language.
func (l Lesson) in(language workspace.Language) Lesson {
	if language == workspace.Scala && l.Scala != nil {
		files := l.Workspace.Files
		l.Workspace = *l.Scala
		l.Workspace.Files = files
	}
	return l
}

// inPython spells a Scala knob's value for a lesson's expressions.
var inPython = map[string]string{"true": "True", "false": "False"}

var (
	camelCased = regexp.MustCompile(`\b(?:val|var|def) +([a-z]+[A-Z]\w*)`)
	word       = regexp.MustCompile(`\w+`)
	capital    = regexp.MustCompile(`[A-Z]`)
)

// textForProgram writes by_city as byCity, where a Scala program defines that. So one text serves both languages.
func (l Lesson) textForProgram() string {
	if l.Workspace.WrittenIn() != workspace.Scala {
		return l.Text
	}
	names := map[string]string{}
	for _, defined := range camelCased.FindAllStringSubmatch(l.Workspace.Program, -1) {
		names[strings.ToLower(capital.ReplaceAllString(defined[1], "_$0"))] = defined[1]
	}
	return word.ReplaceAllStringFunc(l.Text, func(name string) string { return cmp.Or(names[name], name) })
}

// checkScala holds the text against the Scala program, and its jobs against those of Python in the core runtime.
func (c *checker) checkScala(inPython []trial) {
	known := len(c.problems)
	inScala := c.tryKnobs(c.in(workspace.Scala).Workspace, phrase.Say(" (in Scala)"))
	if len(c.problems) > known {
		return
	}
	if len(inScala) != len(inPython) {
		c.report(Problem{File: scalaFile, Message: phrase.Say("this needs the same knobs as {{.programFile}}", "programFile", programFile)}, "")
		return
	}
	for i, python := range inPython {
		if python.workspace.Runtime != workspace.Core {
			python.workspace.Runtime = workspace.Core
			python.Telling, _ = c.tell(python.workspace) // its text has been read
		}
		if want, got := outlineOf(python.model), outlineOf(inScala[i].model); want != got {
			c.report(Problem{File: scalaFile, Message: phrase.Say("this runs other jobs than {{.programFile}}: {{.got}} against {{.want}}", "programFile", programFile, "got", got, "want", want)}, python.setting)
		}
	}
}

// outlineOf has each job's stages, with their RDDs, tasks and shuffled records.
func outlineOf(model *run.Run) string {
	var jobs []string
	for _, job := range report.Of(model).Jobs {
		var stages []string
		for _, stage := range job.Stages {
			stages = append(stages, fmt.Sprintf("rdds=%v tasks=%d shuffled=%d", stage.RDDs, stage.TasksRun, stage.RecordsShuffled))
		}
		jobs = append(jobs, "("+strings.Join(stages, ", ")+")")
	}
	return strings.Join(jobs, " ")
}
