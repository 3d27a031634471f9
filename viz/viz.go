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

// Builder tells a trace as a story. Its scenes have a Figure, and still need drawing.
type Builder struct {
	run *history.Run
	out story.Sink
}

// NewBuilder returns a builder that sends each part to out as soon as it is known.
func NewBuilder(out story.Sink) *Builder { return &Builder{run: history.New(), out: out} }

// Add is a trace.Sink. RunEnded completes the story.
func (b *Builder) Add(event trace.Event) { b.run.Add(event) }
