// Package scala runs the Scala 2.13 that Spark programs are written in. It knows nothing of Spark.
//
// A program is parsed (package grammar) and compiled to Go closures. On the way, each expression
// gets its type where that can be inferred, and nil where not. Methods are found at run time, by
// the class of the value, so an unknown type stops nothing unless a result hangs on it: the zero of
// an empty sum, or the schema of a Dataset. Then the program is refused as unsupported.
//
//	interpreter.go, errors.go   running a script or an application, and failing
//	class.go, declare.go        classes and their methods, and those that are written in Go
//	types.go, inference.go      types, and working them out
//	scope.go, imports.go        what a name means
//	compile_*.go                from the syntax tree to closures
//	dispatch.go, call.go        matching arguments to parameters, and a call as Go sees it
//	function.go, instance.go    the program's functions and objects; serializable.go says which can be shipped
//	classes.go                  the classes that the language itself needs
//	numbers.go, equality.go, text.go   arithmetic, == and hashCode, toString
//	sequence.go, table.go, iterator.go   collections
//	knobs.go                    the constants that a comment gives a control
//
// Package library has the methods of Scala's and Java's libraries, and package api is Spark.
package scala

import (
	"context"
	"io"
	"sync/atomic"
	"time"

	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Value is any Scala value. An Int is an int64 and a Double a float64, and package jvm has the other numbers.
// A String, a Boolean, null and a tuple are as in package value. Anything else is an [Object].
type Value = value.Value

// Config is a program's whole world.
type Config struct {
	Args []string
	// Seed feeds the randomness that the program leaves unseeded.
	Seed    int64
	Nesting int
	// Echo gets the shell's answer to each definition and expression.
	Stdout, Stderr, Echo io.Writer
	ReadFile             func(path string) ([]byte, error)
	// Prelude is what the shell has run before a script starts.
	Prelude string
	// OnAssign hears of each value that is given a name.
	OnAssign func(name string, v Value)
	// OnNote hears of what is accepted but does not act as it would on the JVM.
	OnNote func(text string, at grammar.Span)
	// OnProperty hears of each System.setProperty.
	OnProperty func(key, text string)
	// OnSleep hears of each Thread.sleep, which takes no real time.
	OnSleep func(pause time.Duration)
	// Host is for the embedding code's own use.
	Host any
}

// Interpreter runs one program, on one goroutine at a time.
type Interpreter struct {
	Config
	// InShell is set unless the program is an application, and Exited once it has asked to end.
	InShell, Exited bool
	// Elapsed is the time on the virtual clock.
	Elapsed time.Duration

	ctx       context.Context
	cancelled atomic.Bool
	unwatch   func() bool

	source, packaged string
	top              *scope
	frame            *frame
	// results counts the shell's res0, res1 and so on, and reached is where its last finished statement ends.
	results, reached int

	at               *site
	depth, compiling int
	process          *process
	statics          map[any]any
	// pulled are the iterators that have a coroutine.
	pulled    map[*Iterator]bool
	addresses map[Value]int32
	fromGo    map[methodCall]*site
	long      struct {
		text  string
		units []uint16
	}
}

// process is the state that each task has for itself.
type process struct {
	seed   int64
	locals map[any]any
}

// New returns an interpreter that stops, with a limit, when ctx ends. It must be closed.
func New(ctx context.Context, config Config) *Interpreter {
	if config.Nesting == 0 {
		config.Nesting = grammar.DefaultNesting
	}
	in := &Interpreter{Config: config, ctx: ctx, at: &site{}, pulled: map[*Iterator]bool{}, addresses: map[Value]int32{}, fromGo: map[methodCall]*site{}, statics: map[any]any{}}
	in.Isolate(config.Seed)
	in.frame = &frame{in: in}
	in.cancelled.Store(ctx.Err() != nil)
	in.unwatch = context.AfterFunc(ctx, func() { in.cancelled.Store(true) })
	return in
}

// Close ends the iterators that the program left unfinished.
func (in *Interpreter) Close() {
	in.unwatch()
	in.cancelled.Store(true)
	for iterator := range in.pulled {
		_ = in.Try(iterator.Close) // the run is over, and nobody is left to tell
	}
}

// Run runs a part of a program, which sees what earlier parts have defined. Unless it is a cell, it may be an application.
func (in *Interpreter) Run(program string, part grammar.Span, isCell bool) *Error {
	file, mistake := grammar.Parse(program, part, in.Nesting)
	if mistake != nil {
		return &Error{Exception: mistake.Exception, Span: mistake.Span}
	}
	if file.Answers > 0 {
		in.OnNote(phrase.Say(`This text has the shell's prompts, so {{count .n "line"}} without one {{word .n "is" "are"}} taken for its answers, and not run.`, "n", file.Answers), part)
	}
	err := in.Try(func() {
		main := file.Main()
		in.InShell = main == nil || isCell
		if in.top == nil {
			in.start()
		}
		in.source, in.packaged, in.reached = program, file.Package, part.From
		in.runTop(file.Statements, in.InShell)
		if !in.InShell {
			in.at = &site{Call: main.Span, Whole: main.Span}
			object := in.top.lookup(main.Name, main.To, false).class.singleton(in)
			if !object.class.Inherits(AppClass) {
				in.CallMethod(object, "main", in.Arguments())
			}
		}
	})
	if err != nil {
		in.top.forgetAfter(in.reached)
	}
	return err
}

func (in *Interpreter) start() {
	in.top = (&scope{in: in, procedure: &procedure{closure: &closure{}}}).inner()
	in.top.isTop = true
	in.source = "import java.lang._, scala._, scala.Predef._\n"
	if in.InShell {
		in.source += in.Prelude
	}
	prelude, _ := grammar.Parse(in.source, grammar.Span{To: len(in.source)}, 0)
	in.runTop(prelude.Statements, false)
	in.top.isPrelude = true
	in.top = in.top.inner()
	in.top.isTop = true
}

func (in *Interpreter) runTop(statements []grammar.Node, echoes bool) {
	run, _ := in.top.statements(statements, nil, echoes)
	in.frame.slots = append(in.frame.slots, make([]Value, in.top.procedure.slots-len(in.frame.slots))...)
	run(in.frame)
}

// Arguments is the args of main.
func (in *Interpreter) Arguments() *Seq { return NewSeq(ArrayClass, value.TupleOf(in.Args)) }

// Site returns the call that is being carried out, and the whole expression that it ends.
func (in *Interpreter) Site() (call, whole grammar.Span) { return in.at.Call, in.at.Whole }

// Poll throws a limit if the run's context has ended. Every loop that a program can make long calls it.
func (in *Interpreter) Poll() {
	if value.Yield(); in.cancelled.Load() {
		panic(value.Stopped(in.ctx))
	}
}

// Note tells the user that something was accepted but does not act as it would on the JVM.
func (in *Interpreter) Note(text phrase.Phrase, args ...any) {
	in.OnNote(text.With(args...), in.at.Call)
}

// Isolate gives the code that runs until leave is called random numbers of its own.
func (in *Interpreter) Isolate(seed int64) (leave func()) {
	outer := in.process
	in.process = &process{seed: seed, locals: map[any]any{}}
	return func() { in.process = outer }
}

// PerProcess returns the value that the driver, or the running task, keeps under key, and makes it on first use.
func PerProcess[T any](in *Interpreter, key any, create func(seed int64) T) T {
	p := in.process
	if p.locals[key] == nil {
		p.locals[key] = create(p.seed)
	}
	return p.locals[key].(T)
}

// PerRun is PerProcess for what the driver and the tasks share, as they do in Spark's local mode.
func PerRun[T any](in *Interpreter, key any, create func() T) T {
	if in.statics[key] == nil {
		in.statics[key] = create()
	}
	return in.statics[key].(T)
}
