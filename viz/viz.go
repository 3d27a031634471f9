// Package viz turns a trace into a story: trace → history → steps and figures → DOT → SVG.
//
//	story    the scenes and steps that the page receives
//	history  the trace so far, indexed
//	wording  every phrase
//	draw     lays a figure out with Graphviz, and writes it as SVG
//	svg      writes and measures SVG text
//	closeup  the pictures beside the diagram
package viz

import (
	"shufflescope/engine/trace"
	"shufflescope/viz/history"
	"shufflescope/viz/story"
)

// Extension adds to a story as it is told.
type Extension interface {
	// Observe sees every event, after the history has it. A job's steps are told
	// once the job has ended, so by then Observe has seen all of the job.
	Observe(run *history.Run, event trace.Event)
	// Extend returns the steps to tell in place of step: mostly that step, perhaps
	// with a panel, and others around it. It sends its panels to out. An added
	// step with no Scene, Chapter, Span or Next takes those of step.
	Extend(run *history.Run, step story.Step, out story.Sink) []story.Step
}

// Builder tells a trace as a story. Its scenes have a Figure, and still need drawing.
type Builder struct {
	run        *history.Run
	out        story.Sink
	extensions []Extension
}

// NewBuilder returns a builder that sends each part to out as soon as it is known.
func NewBuilder(out story.Sink, extensions ...Extension) *Builder {
	return &Builder{run: history.New(), out: out, extensions: extensions}
}

// Add is a trace.Sink. RunEnded completes the story.
func (b *Builder) Add(event trace.Event) {
	b.run.Add(event)
	for _, extension := range b.extensions {
		extension.Observe(b.run, event)
	}
}
