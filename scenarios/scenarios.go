// Package scenarios holds the course: one folder a lesson, with its program, its
// text, its data and a recording of what real Spark did with the program.
// docs/teaching.md says how to add one, which needs no Go.
package scenarios

import "embed"

// Folders are the lessons, for lesson.Load.
//
//go:embed */*
var Folders embed.FS
