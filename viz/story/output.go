package story

import "shufflescope/engine/trace"

// Printed is text that the program wrote.
type Printed struct {
	Text string `json:"text"`
	// Aside marks text that is no part of the driver's standard output.
	Aside bool       `json:"aside,omitempty"`
	Span  trace.Span `json:"span"`
}

// Note is something that the user should know, though the run goes on.
type Note struct {
	Text    string     `json:"text"`
	Warning bool       `json:"warning,omitempty"`
	Span    trace.Span `json:"span"`
}

// File is a file that the program wrote.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// End is a story's last part.
type End struct {
	// Failure is nil if the program ran to its end.
	Failure *trace.Failure `json:"failure,omitempty"`
}
