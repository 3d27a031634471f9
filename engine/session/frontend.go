package session

import "shufflescope/engine/trace"

// FrontEnd runs the text of one language on a session. Several can share one, as a notebook's cells do.
type FrontEnd interface {
	Language
	// Run runs a part of the workspace's program: all of it, or one cell of a notebook.
	Run(part trace.Span, isCell bool) Outcome
	// Receive hands over the Result of a cell in any language.
	Receive(result *Frame)
	Close()
}

// Outcome is how a part of a program ended.
type Outcome struct {
	Failure *trace.Failure
	// Skipped marks a cell that was there for what Shufflescope leaves out, such as a plot.
	Skipped bool
	// Exited is set if the program has asked to end here.
	Exited bool
	// Result is the DataFrame of a cell that ends in a query.
	Result *Frame
}
