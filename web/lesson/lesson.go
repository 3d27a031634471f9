// Package lesson reads lesson folders, and fills their text in from a run.
// docs/teaching.md describes the format.
//
//	lesson.go       a lesson, and a course of them
//	walkthrough.go  reading lesson.md
//	tell.go         a walkthrough and a run → the pages that a learner reads
//	markdown.go     text with expressions → HTML
//	knobs.go        turning a lesson's knobs
//	check.go        what is broken in a lesson, by file and line
//	facts           what expressions can say about a run
package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"shufflescope/engine/workspace"
)

// The files of a lesson's folder.
const (
	textFile     = "lesson.md"
	programFile  = "program.py"
	solutionFile = "solution.py"
	dataFolder   = "data"
)

// Lesson is one folder.
type Lesson struct {
	// ID is the folder's name.
	ID    string `json:"id"`
	Title string `json:"title"`
	Part  string `json:"part"`
	// Question is what the lesson answers.
	Question  string              `json:"question"`
	Challenge bool                `json:"challenge,omitempty"`
	Workspace workspace.Workspace `json:"workspace"`
	// Text is lesson.md, and Solution a program that meets a challenge's goals.
	Text     string `json:"text"`
	Solution string `json:"solution,omitempty"`

	order float64
}

// Problem is something wrong in a lesson's folder.
type Problem struct {
	File string
	// Line is 0 if the problem is with the whole file.
	Line    int
	Message string
}

func (p Problem) Error() string {
	if p.Line == 0 {
		return fmt.Sprintf("%s: %s", p.File, p.Message)
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

func inText(line int, format string, args ...any) Problem {
	return Problem{textFile, line, fmt.Sprintf(format, args...)}
}

func (p Problem) within(folder string) Problem {
	p.File = path.Join(folder, p.File)
	return p
}

// Course is lessons in the order they are taught.
type Course []Lesson

// Load reads each folder of root as a lesson. It returns those that could be read, and why the others could not.
func Load(root fs.FS) (course Course, problems []Problem) {
	entries, err := fs.ReadDir(root, ".")
	if err != nil {
		return nil, []Problem{{File: ".", Message: "this folder cannot be read: " + errors.Unwrap(err).Error()}}
	}
	for _, entry := range entries {
		if !entry.IsDir() || strings.ContainsAny(entry.Name()[:1], "._") {
			continue
		}
		folder, _ := fs.Sub(root, entry.Name())
		if lesson, problem := Read(folder, entry.Name()); problem != nil {
			problems = append(problems, problem.within(entry.Name()))
		} else {
			course = append(course, lesson)
		}
	}
	slices.SortStableFunc(course, func(a, b Lesson) int { return cmp.Compare(a.order, b.order) })
	return course, problems
}

// Read reads one lesson's folder.
func Read(folder fs.FS, id string) (Lesson, *Problem) {
	texts := map[string]string{}
	for _, name := range []string{textFile, programFile, solutionFile} {
		data, err := fs.ReadFile(folder, name)
		if err != nil && name != solutionFile {
			return Lesson{}, &Problem{File: name, Message: fmt.Sprintf("this file cannot be read: a lesson's folder holds %s and %s", textFile, programFile)}
		}
		texts[name] = strings.ReplaceAll(strings.TrimPrefix(string(data), "\uFEFF"), "\r\n", "\n")
	}
	parsed, problem := parse(texts[textFile])
	if problem != nil {
		return Lesson{}, problem
	}
	lesson := Lesson{
		ID: id, Title: parsed.Title, Part: cmp.Or(parsed.Part, "More lessons"), Question: parsed.Question, order: parsed.Order,
		Challenge: parsed.has(Goal), Text: texts[textFile], Solution: texts[solutionFile],
		Workspace: parsed.workspace(id+".py", texts[programFile]),
	}
	if err := lesson.Workspace.Validate(); err != nil {
		return Lesson{}, &Problem{textFile, 1, err.Error()}
	}
	err := fs.WalkDir(folder, dataFolder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		lesson.Workspace.Files = append(lesson.Workspace.Files, workspace.File{Name: name, Data: data})
		return err
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Lesson{}, &Problem{File: dataFolder, Message: err.Error()}
	}
	return lesson, nil
}

// With returns the course with more lessons after its own. One with a known ID takes that lesson's place.
func (c Course) With(more Course) Course {
	joined := slices.Clone(c)
	for _, lesson := range more {
		if known := joined.Index(lesson.ID); known >= 0 {
			joined[known] = lesson
		} else {
			joined = append(joined, lesson)
		}
	}
	return slices.Concat(joined.Parts()...)
}

// Index is the place of the lesson with this ID, or -1.
func (c Course) Index(id string) int {
	return slices.IndexFunc(c, func(lesson Lesson) bool { return lesson.ID == id })
}

// Placed is a lesson, with the one that follows it in its course.
type Placed struct {
	Lesson
	Next *Name `json:"next,omitempty"`
}

// Name is enough of a lesson to link to it.
type Name struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// Find returns the lesson with this ID.
func (c Course) Find(id string) (placed Placed, ok bool) {
	at := c.Index(id)
	if at < 0 {
		return placed, false
	}
	if placed.Lesson = c[at]; at+1 < len(c) {
		placed.Next = &Name{c[at+1].ID, c[at+1].Title}
	}
	return placed, true
}

// Parts groups the lessons by their Part.
func (c Course) Parts() (parts []Course) {
	for _, lesson := range c {
		at := slices.IndexFunc(parts, func(part Course) bool { return strings.EqualFold(part[0].Part, lesson.Part) })
		if at < 0 {
			at, parts = len(parts), append(parts, nil)
		}
		parts[at] = append(parts[at], lesson)
	}
	return parts
}
