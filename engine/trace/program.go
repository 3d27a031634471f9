package trace

import (
	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
)

// RunStarted is the first event.
type RunStarted struct {
	Runtime  workspace.Runtime
	Language workspace.Language
	// Log is set if the trace was read from an event log of real Spark.
	Log *LogSource
}

// RunEnded is the last event.
type RunEnded struct {
	// Failure is nil if the program ran to its end.
	Failure *Failure
	// ModelledMs is when the last task ended.
	ModelledMs float64
}

// Printed is text that the program wrote.
type Printed struct {
	Text string
	// Aside marks text that is no part of the driver's standard output:
	// standard error, and what a PySpark task prints.
	Aside bool
	// Echo marks the value of a bare expression, which a notebook shows and a script does not.
	Echo bool
	Span Span
}

// Noted is something that the user should know, though the run goes on.
type Noted struct {
	Text    string
	Warning bool
	Span    Span
}

// Configured says that a key has been set, or set back to its default. With no key, all have been set back.
type Configured struct {
	Setting
	// Span is the call that did it, and zero for a setting of the workspace's.
	Span Span
	// Late marks one that came once a query had started.
	Late bool
}

// FileWritten is a file that the program left in the virtual file system.
type FileWritten struct {
	Name string
	Data []byte
}

// Written is what one call, or one command, has written: data files, in one or more folders.
type Written struct {
	Files, Folders int
	Bytes          int64
}

// OutputCommitted says that the current call has written a folder or a table.
type OutputCommitted struct {
	Written
	PartitionBy []string
	// Listed are the first SampledPartitions of its folders.
	Listed []WrittenFolder
	// Deliberate is set if buckets, or a limit on a file's rows, cut the files up.
	Deliberate bool
}

// WrittenFolder is named like day=3, or not at all if it is the only one. Writers has the task of each of its files.
type WrittenFolder struct {
	Name    string
	Writers []int
}

// FailureKind says whose problem a failure is.
type FailureKind string

const (
	// ProgramError would fail on real Spark too.
	ProgramError FailureKind = "program"
	// Unsupported may well work on real Spark.
	Unsupported FailureKind = "unsupported"
	// LimitReached names a limit of Shufflescope's.
	LimitReached FailureKind = "limit"
)

// Failure is why a run or a task stopped.
type Failure struct {
	Kind FailureKind `json:"kind"`
	// Type is the exception's class, such as ValueError.
	Type    string `json:"type,omitempty"`
	Message string `json:"message"`
	// Hint is a next step.
	Hint string `json:"hint,omitempty"`
	Span Span   `json:"span"`
	// Task is set if the failure came from a task.
	Task *TaskPlace `json:"task,omitempty"`
	// Dragged is set for a task that is not serializable: the way from its function to the object that is not.
	Dragged []Dragged `json:"dragged,omitempty"`
	// MissingFile is the name under which a file would let the program go on.
	MissingFile string `json:"missingFile,omitempty"`
	// MadeUp has invented rows of the schema that the program gave, for a folder named MissingFile.
	MadeUp *workspace.File `json:"madeUp,omitempty"`
	// Smaller may be set for a run that ran out of time or memory.
	Smaller *Resize `json:"smaller,omitempty"`

	why  error
	next phrase.Phrase
}

// Refusal is a failure that is made before its reader's language is known.
func Refusal(kind FailureKind, why error, hint phrase.Phrase) *Failure {
	return &Failure{Kind: kind, Message: why.Error(), Hint: hint.String(), why: why, next: hint}
}

// In words a Refusal for a reader. Any other failure has been worded for its own.
func (f *Failure) In(language phrase.Language) *Failure {
	if f == nil || f.why == nil {
		return f
	}
	return &Failure{Kind: f.Kind, Message: language.Explain(f.why), Hint: language.Say(f.next)}
}

// Resize replaces a number in the program.
type Resize struct {
	Span Span   `json:"span"`
	From string `json:"from"`
	To   string `json:"to"`
}

// Dragged is an object that a function takes along, and the variable or field that holds it.
type Dragged struct {
	Name  string `json:"name"`
	Class string `json:"class"`
}

// ClosureRefused says that a function could not be serialized, whether or not the program then catches the error.
type ClosureRefused struct {
	Span    Span
	Dragged []Dragged
}

// TaskPlace is where in a job a failure happened.
type TaskPlace struct {
	Job       int `json:"job"`
	Stage     int `json:"stage"`
	Partition int `json:"partition"`
	// Record is the record in hand, if there was one, and RDD the RDD that it came from.
	Record string `json:"record,omitempty"`
	RDD    int    `json:"rdd"`
}

func (f *Failure) Error() string {
	text := f.Message
	if f.Type != "" {
		text = f.Type + ": " + text
	}
	if f.Span.Line > 0 {
		text = phrase.Say("line {{.line}}: {{.text}}", "line", f.Span.Line, "text", text)
	}
	return text
}

func (RunStarted) event()      {}
func (ClosureRefused) event()  {}
func (RunEnded) event()        {}
func (Printed) event()         {}
func (Configured) event()      {}
func (Noted) event()           {}
func (FileWritten) event()     {}
func (OutputCommitted) event() {}
