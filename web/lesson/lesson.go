// Package lesson reads lesson folders, and fills their text in from a run.
// docs/teaching.md describes the format.
//
//	lesson.go       a lesson, and a course of them
//	walkthrough.go  reading lesson.md
//	tell.go         a walkthrough and a run → the pages that a learner reads
//	markdown.go     text with expressions → HTML
//	images.go       the pictures that the text shows
//	address.go      where the web offers a lesson's files
//	folder.go       reading a teacher's folder from the disk
//	knobs.go        turning a lesson's knobs
//	check.go        what is broken in a lesson, by file and line
//	scala.go        the same lesson in Scala
//	translation.go  the same lesson in another language
//	typos.go        slips in the markup
//	challenge.go    that only an edit solves a challenge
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

	"shufflescope/engine/files"
	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
)

// The files of a lesson's folder.
const (
	textFile       = "lesson.md"
	programFile    = "program.py"
	scalaFile      = "program.scala"
	solutionFile   = "solution.py"
	dataFolder     = "data"
	heldBackFolder = "held-back"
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
	// Scala is the same program in Scala, if the lesson has both. Its data files are the Workspace's.
	Scala *workspace.Workspace `json:"scala,omitempty"`
	// Text is lesson.md, and Solution a program that meets a challenge's goals.
	Text     string `json:"text"`
	Solution string `json:"-"`
	// Lines, for a translation, are where its sections stand in lesson.md. They name the pages in every language.
	Lines []int `json:"lines,omitempty"`
	// HeldBack are the data files on which a submission is graded a second time. Like the solution, they never reach the page.
	HeldBack []workspace.File `json:"-"`
	// Images are the pictures in its folder, by their paths.
	Images map[string][]byte `json:"-"`

	order float64
	// file is the name of the Text's.
	file         string
	translations map[phrase.Language]translation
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

func inText(line int, text phrase.Phrase, args ...any) Problem {
	return Problem{textFile, line, text.With(args...)}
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
		return nil, []Problem{{File: ".", Message: phrase.Say("this folder cannot be read: {{.cause}}", "cause", errors.Unwrap(err).Error())}}
	}
	for _, entry := range entries {
		folder, _ := fs.Sub(root, entry.Name())
		if strings.ContainsAny(entry.Name()[:1], "._") || !holdsText(folder) {
			continue
		}
		if lesson, problem := Read(folder, entry.Name()); problem != nil {
			problems = append(problems, problem.within(entry.Name()))
		} else {
			course = append(course, lesson)
		}
	}
	slices.SortStableFunc(course, func(a, b Lesson) int { return cmp.Compare(a.order, b.order) })
	return course, problems
}

// holdsText tells a lesson's folder, even a broken one, from one of images or data.
func holdsText(folder fs.FS) bool {
	entries, _ := fs.ReadDir(folder, ".") // a file has none
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		name := strings.ToLower(entry.Name())
		return strings.HasPrefix(name, "lesson.") || path.Ext(name) == ".py" || path.Ext(name) == ".md" && name != "readme.md"
	})
}

// Read reads one lesson's folder.
func Read(folder fs.FS, id string) (Lesson, *Problem) {
	texts := map[string]string{}
	own, translated := textsIn(folder)
	for _, name := range append([]string{own, scalaFile, programFile, solutionFile}, translated...) {
		data, err := fs.ReadFile(folder, name)
		if err != nil && (name == own || name == programFile && texts[scalaFile] == "") {
			return Lesson{}, &Problem{File: name, Message: phrase.Say("this file cannot be read: a lesson's folder holds {{.textFile}} and {{.programFile}}", "textFile", textFile, "programFile", programFile)}
		}
		texts[name], err = files.Source(data)
		if wrong, ok := errors.AsType[files.EncodingError](err); ok {
			return Lesson{}, &Problem{name, wrong.Line, files.EncodingAdvice.String()}
		}
	}
	parsed, problem := parse(texts[own])
	if problem != nil {
		return Lesson{}, new(problem.of(own))
	}
	lesson := Lesson{
		ID: id, Title: parsed.Title, Part: parsed.Part, Question: parsed.Question, order: parsed.Order,
		Challenge: parsed.has(Goal), Text: texts[own], file: own, Solution: texts[solutionFile],
		Workspace: parsed.workspace(id+".py", texts[programFile]),
	}
	if err := lesson.Workspace.Validate(); err != nil {
		return Lesson{}, &Problem{own, 1, err.Error()}
	}
	if program := texts[scalaFile]; program != "" {
		if lesson.Challenge {
			return Lesson{}, &Problem{File: scalaFile, Message: phrase.Say("a challenge is in Python alone: remove this file")}
		}
		lesson.Scala = new(parsed.workspace(id+workspace.Scala.Extension(), program))
		lesson.Scala.Language, lesson.Scala.Runtime = workspace.Scala, workspace.Core
		if texts[programFile] == "" {
			lesson.Workspace, lesson.Scala = *lesson.Scala, nil
		}
	}
	for _, name := range translated {
		if problem := lesson.addTranslation(name, texts[name]); problem != nil {
			return Lesson{}, problem
		}
	}
	if problem := lesson.readFiles(folder); problem != nil {
		return Lesson{}, problem
	}
	return lesson, nil
}

// litter is what editors and file managers leave in a folder.
var litter = []string{".ipynb_checkpoints", "__pycache__", "__MACOSX", ".git", ".venv", ".DS_Store", "Thumbs.db", "desktop.ini"}

// IsLitter reports whether a name is among that.
func IsLitter(name string) bool { return slices.Contains(litter, name) }

// readFiles takes the data files, and then the images, which may lie anywhere. Check reports one that cannot be read.
func (l *Lesson) readFiles(folder fs.FS) *Problem {
	for under, files := range map[string]*[]workspace.File{dataFolder: &l.Workspace.Files, heldBackFolder: &l.HeldBack} {
		for _, name := range filesUnder(folder, under) {
			data, err := fs.ReadFile(folder, name)
			if err != nil {
				return &Problem{File: name, Message: err.Error()}
			}
			*files = append(*files, workspace.File{Name: dataFolder + strings.TrimPrefix(name, under), Data: data})
		}
	}
	l.Images = map[string][]byte{}
	for _, name := range filesUnder(folder, ".") {
		if ImageType(name) != "" && !strings.HasPrefix(name, heldBackFolder+"/") {
			l.Images[name], _ = fs.ReadFile(folder, name)
		}
	}
	return nil
}

// filesUnder also lists a folder that cannot be opened, so that reading it says why.
func filesUnder(folder fs.FS, root string) (names []string) {
	_ = fs.WalkDir(folder, root, func(name string, entry fs.DirEntry, err error) error {
		isLitter := IsLitter(path.Base(name)) || strings.HasPrefix(path.Base(name), "._")
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case isLitter && entry.IsDir():
			return fs.SkipDir
		case err != nil || !isLitter && !entry.IsDir():
			names = append(names, name)
		}
		return nil
	})
	return names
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
