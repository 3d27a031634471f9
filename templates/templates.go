// Package templates holds the HTML pages. After editing a .templ file, run
// "go generate ./templates".
//
//	layout.templ  what every page shares, and Document for pages of plain reading
//	app.templ     the frame of the app, which static/src fills; Offline is the same in one file
//	language.go   the words of a page, in its reader's language
//	site.go       what a page needs when it is a file of the static site
//	join.templ    the form that leads a student into a room
//	lessons.templ  the course
//	reference.templ  all that a program can use
//
// Every URL is relative, so that the pages work under any path prefix.
package templates

import (
	_ "embed"

	"shufflescope/engine/workspace"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
	"shufflescope/web/lesson"
)

//go:generate go tool templ generate

// Start is what the app's script finds in the page when it starts.
type Start struct {
	Workspace workspace.Workspace `json:"workspace"`
	// Chosen marks a workspace that was asked for by name, so the visitor's
	// latest draft must not take its place.
	Chosen bool `json:"chosen,omitempty"`
	// Opening is the opening example, if another workspace was chosen.
	Opening *workspace.Workspace `json:"opening,omitempty"`
	// Lesson is the lesson that the workspace belongs to.
	Lesson *lesson.Placed `json:"lesson,omitempty"`
	// Recording is the story that an Offline page plays.
	Recording []story.Part   `json:"recording,omitempty"`
	Limits    Limits         `json:"limits,omitzero"`
	Glossary  []wording.Term `json:"glossary,omitempty"`
	// Unframed is set if the server lets no other site show it in a frame.
	Unframed bool `json:"unframed,omitempty"`
	// Course is the address of the first lesson.
	Course string `json:"course,omitempty"`
}

// Choosing turns a first visit's start into one on a workspace that was asked for by name.
func (s Start) Choosing(w workspace.Workspace) Start {
	s.Workspace, s.Chosen, s.Opening = w, true, new(s.Workspace)
	return s
}

// Limits are the server's, in bytes.
type Limits struct {
	Program int `json:"program"`
	Files   int `json:"files"`
}

//go:embed word-count.py
var wordCount string

// FirstVisit opens on word count, and leads into the course.
func FirstVisit(course lesson.Course) Start {
	example := workspace.Workspace{Name: "word-count.py", Program: wordCount, Runtime: workspace.Core}
	return Start{Workspace: example, Course: string(lessonURL(course[0]))}
}
