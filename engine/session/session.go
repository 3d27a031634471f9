// Package session is what a program can ask of Spark, in no language.
//
// A [FrontEnd] is given a [Session], and turns each call in
// its program into a [Call]. A mistake is a panic with a [*value.Exception],
// which [Failure] words for the user. Package language/sql is the smallest one.
//
//	session.go    the session, and what it needs of a language
//	frontend.go   what runs a language's text
//	context.go    starting and stopping the SparkContext and its cluster
//	machines.go   the cluster's shape, and what a program can ask of it
//	memory.go     how its heaps are divided
//	settings.go   changing Spark's settings; properties.go has the SparkContext's other odds and ends
//	traced.go     telling the trace about each call
//	output.go, failure.go   what the program prints, and how it fails
//	runtime.go    making RDDs, in the core or the pyspark runtime; textfiles.go has their files
//	call.go       one call of the DataFrame API; source.go finds its text in the program
//	frame.go      a DataFrame; actions.go gets its rows, and show.go lays them out
//	column.go     a Column; column_text.go spells it
//	columns.go, rows.go, grouped.go, nulls.go, sample.go, statistics.go   the transformations that are more than one step of the analyzer
//	read.go, write.go   the files of DataFrames; readwriter.go gathers their settings
//	tables.go, stored.go   views and stored tables, with their buckets.go; catalog.go answers questions about them
//	commands.go   SQL text; define.go, insert.go, describe.go and listings.go have the longer commands
//	result.go     a statement of a program in SQL, with its result
//	operators     every operator, declared once for all languages
package session

import (
	"context"
	"math/rand/v2"
	"time"

	"shufflescope/engine/conf"
	"shufflescope/engine/files"
	"shufflescope/engine/phrase"
	"shufflescope/engine/rdd"
	"shufflescope/engine/rdd/pyspark"
	"shufflescope/engine/scheduler"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/query"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// Version is the release of Spark that Shufflescope behaves as.
const Version = "4.1.2"

// The local properties that label a job.
const (
	JobGroup       = "spark.jobGroup.id"
	JobDescription = "spark.job.description"
)

// Config is what a run gives its session.
type Config struct {
	Workspace     workspace.Workspace
	Focus         trace.Focus
	Files         *files.System
	Sink          trace.Sink
	MaxPartitions int
	MaxOutput     int
}

// Language is what a session needs of the front end that runs the program.
type Language interface {
	// Name is the language's name, for messages.
	Name() string
	// IsOnJVM is true of a language whose RDDs are the JVM's own.
	IsOnJVM() bool
	// Site returns the place that is being carried out: the call itself, and the whole expression that it ends.
	Site() (call, whole trace.Span)
	// Poll throws if the run has been cancelled.
	Poll()
	// Now is the time on the program's own clock.
	Now() time.Time
	// Isolate gives the code that runs until leave is called the state of another process.
	Isolate(seed int64) (leave func())
	// NotInTasks is the error for something of the driver's that a task has used.
	NotInTasks(what string) *value.Exception
	// ErrorClass is the class by which a program knows one of the JVM's exceptions from Spark's core.
	ErrorClass(jvmClass string) string
	// Diagnose says what a task threw, and what the action throws in turn. If the engine threw it
	// while the program stood at the action, the fault is with origin, the call that made the RDD.
	// The failure is nil for what another language threw.
	Diagnose(thrown any, action, origin trace.Span) (failure *trace.Failure, rethrown any)
}

// Session belongs to one run. It is both its SparkContext and its SparkSession.
type Session struct {
	Config
	Conf *conf.Conf
	// Analyzer builds each resolved plan from the last, and Queries runs and caches them.
	Analyzer *analyzer.Analyzer
	Queries  *query.Engine
	// Python is set by a front end that can run as PySpark does. Any other has only the core runtime.
	Python pyspark.Python
	// Notation is set by a front end whose values are not written as Python's.
	Notation rdd.Notation
	// Serialize is set by one whose objects may not be serializable.
	Serialize func(record value.Value)
	// CheckpointDir is where the program has said that checkpoints go.
	CheckpointDir string
	// DefaultName is set by a front end whose Spark has a name of its own for applications.
	DefaultName string
	// Properties are the SparkContext's local properties, of which two label the jobs that follow.
	Properties map[string]string

	ctx      context.Context
	language Language
	seeds    *rand.Rand
	noted    map[trace.Noted]bool
	output   output
	calls    calls
	// ended is set once the program is over, and only evaluation goes on.
	ended bool

	spark     *rdd.Context
	scheduler *scheduler.Scheduler
	stopped   bool
	// launched is the settings with which the first SparkContext started.
	launched *conf.Conf

	tables
	udfs map[string]func([]expr.Expr) expr.Expr
	run  *functions.Session
	// frames counts the DataFrames, and current is the call that is being made.
	frames    int
	current   *Call
	described map[logical.Plan]*trace.PlanNode
	// lambdaParams counts the parameters of lambdas in columns, to keep nested ones apart.
	lambdaParams int
	// queried is set once a query has started.
	queried bool
}

// New returns a session whose SparkContext starts with its first use.
func New(ctx context.Context, config Config, language Language) *Session {
	s := &Session{
		Config: config, Conf: &conf.Conf{}, Properties: map[string]string{}, ctx: ctx, language: language, seeds: rand.New(rand.NewPCG(uint64(config.Workspace.Seed), 0)),
		noted: map[trace.Noted]bool{}, udfs: map[string]func([]expr.Expr) expr.Expr{}, described: map[logical.Plan]*trace.PlanNode{},
	}
	s.tables = newTables(func(name string) string { return s.Semantics().Fold(name) })
	s.Queries = &query.Engine{Spark: s.Context, Conf: s.Conf, Poll: language.Poll}
	s.run = &functions.Session{Catalog: CatalogName, Database: &s.database, Seed: s.NewSeed, Now: func() types.Micros { return types.MicrosOf(language.Now()) }}
	s.Analyzer = analyzer.New(resolver{s}, s.run)
	return s
}

func (s *Session) callSite() trace.Span {
	call, _ := s.language.Site()
	return call
}

func (s *Session) wholeSite() trace.Span {
	_, whole := s.language.Site()
	return whole
}

// Emit adds an event to the trace.
func (s *Session) Emit(event trace.Event) {
	if _, starts := event.(trace.QueryStarted); starts {
		s.queried = true
	}
	if job, starts := event.(trace.JobStarted); starts {
		job.Group, job.Description = s.Properties[JobGroup], s.Properties[JobDescription]
		event = job
	}
	if _, isEvaluation := event.(trace.RDDEvaluated); isEvaluation || !s.ended {
		s.flushOutput()
		s.Sink(event)
	}
}

// Note tells the user something about the current call, once.
func (s *Session) Note(text phrase.Phrase, args ...any) {
	s.NoteAt(trace.Noted{Text: text.With(args...), Span: s.callSite()})
}

// Warn is Note for something that is probably a mistake.
func (s *Session) Warn(text phrase.Phrase, args ...any) {
	s.NoteAt(trace.Noted{Text: text.With(args...), Warning: true, Span: s.callSite()})
}

// NoteAt emits a note unless it has been made before.
func (s *Session) NoteAt(note trace.Noted) {
	if !s.noted[note] {
		s.noted[note] = true
		s.Emit(note)
	}
}

// NewSeed draws a seed for something that the program left unseeded.
func (s *Session) NewSeed() int64 { return s.seeds.Int64() }

// Finish reports what only the end of the run can tell, and returns its modelled time.
func (s *Session) Finish() (modelledMs float64) {
	s.flushOutput()
	if s.Focus.Tables {
		s.Emit(s.listTables())
	}
	for _, file := range s.Files.Written() {
		s.Emit(trace.FileWritten{Name: file.Name, Data: file.Data})
	}
	if s.scheduler == nil {
		for index, fault := range s.Workspace.Faults {
			s.Emit(trace.FaultDropped{Index: index, Fault: fault})
		}
		return 0
	}
	modelledMs = s.scheduler.Finish()
	s.ended = true
	if s.Focus.Evaluate {
		s.scheduler.Evaluate(s.calls.returned)
	}
	return modelledMs
}
