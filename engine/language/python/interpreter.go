// Package python runs the subset of Python 3.12 that PySpark programs are
// written in. It knows nothing of Spark, and a program can reach nothing that
// its [Config] does not hand it.
//
// [Interpreter.Run] parses a program (package syntax), compiles the tree to Go
// closures and calls them. Values are those of package value. An exception is a
// panic, with a [*value.Exception] or an [*Error]; [Interpreter.Try] catches it.
//
//	interpreter.go, error.go, module.go   running, failing and importing
//	compile_*.go, scope.go                from the syntax tree to closures
//	echo.go                               showing a bare expression's value
//	function.go, generator.go, call.go    the program's functions, and calling
//	builtin.go, signature.go, methods.go  functions and methods written in Go
//	class*.go, instance.go, attribute.go  classes and their objects
//	exception.go                          the classes of exceptions
//	operator.go, comparison.go, index.go  what the operators do
//	iterate.go, iterator.go, sequence.go  going through values
//	stream.go                             file objects
//	builtins*.go, type_*.go               the built-in functions and types
//	arithmetic*.go                        bools, ints of any size and floats
//	format                                the ways of formatting
//	stdlib                                the standard modules
//
// Around the interpreter, binding is PySpark, and compose edits a program.
package python

import (
	"cmp"
	"context"
	"io"
	"sync/atomic"
	"time"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

// Value is any Python value.
type Value = value.Value

// Files is all that a program can open.
type Files interface {
	Read(path string) ([]byte, error)
	Write(path string, data []byte) error
	Exists(path string) bool
}

// Config is a program's whole world. The zero Config has no files and no modules, and prints nowhere.
type Config struct {
	// Name and Args are sys.argv.
	Name string
	Args []string
	// Seed feeds the randomness that the program leaves unseeded.
	Seed int64
	// Nesting limits how deeply the source may nest.
	Nesting        int
	Stdout, Stderr io.Writer
	// Echo gets the value of a bare last expression. If it is nil, Stdout does.
	Echo  io.Writer
	Files Files
	// Modules are what the program can import, by dotted name.
	Modules map[string]Loader
	// OnAssign hears of each assignment of an object of the host's to a name.
	OnAssign func(name string, v Value, at syntax.Span)
	// OnNote hears of what is accepted but does not act as it would in CPython.
	OnNote func(text string, at syntax.Span)
	// OnSleep hears of each time.sleep.
	OnSleep func(time.Duration)
	// Host is for the embedding code's own use.
	Host any
}

// Interpreter runs one program, on one goroutine at a time.
type Interpreter struct {
	Config
	// Echoing says which of a cell's bare expressions are echoed, as IPython's ast_node_interactivity does: all, none, or else the last.
	Echoing string
	// Exited is set once the program has called exit.
	Exited bool

	recursionLimit int

	ctx       context.Context
	cancelled atomic.Bool
	unwatch   func() bool

	globals map[string]*cell
	modules map[string]*Module
	noted   map[string]bool
	process *process
	// starred are the modules from which everything was imported.
	starred []*Module

	// sites are the places where something can fail, and at is the one being carried out.
	sites []Site
	at    site
	depth int
	spare *frame
	boxer value.Boxer
	// handling is the exception of the innermost except block that is running.
	handling *Error
	// suspended are the coroutines that have begun and not ended.
	suspended  map[*Iterator]bool
	exceptions map[string]*Class
	addresses  int64
	identities map[Value]int64
	long       longText
	// classChanges counts the changes to the program's classes, each of which outdates what was looked up in them.
	classChanges int
	// previewing is how deep in objects a preview is.
	previewing int
}

// Site is a place in the program that does something.
type Site struct {
	// Call is the operation itself: in a.b().c(d), the last one is c(d).
	Call syntax.Span
	// Whole includes what the operation acts on.
	Whole syntax.Span
}

// site is a position in Interpreter.sites.
type site int32

// process is the state that in Spark each Python process has for itself.
type process struct {
	seed   int64
	isTask bool
	locals map[any]any
	// classes has a task's own copy of each class's attributes that was shipped to it.
	classes map[*Class]*members
}

// New returns an interpreter that stops, with a limit, when ctx ends. It must be closed.
func New(ctx context.Context, config Config) *Interpreter {
	config.Nesting = cmp.Or(config.Nesting, syntax.DefaultNesting)
	config.Stdout, config.Stderr = cmp.Or(config.Stdout, io.Discard), cmp.Or(config.Stderr, io.Discard)
	config.Echo = cmp.Or(config.Echo, config.Stdout)
	in := &Interpreter{
		Config: config, recursionLimit: defaultRecursion, ctx: ctx, sites: []Site{{}}, process: &process{seed: config.Seed},
		globals: map[string]*cell{}, modules: map[string]*Module{}, noted: map[string]bool{},
		suspended: map[*Iterator]bool{}, exceptions: map[string]*Class{}, identities: map[Value]int64{},
	}
	in.cancelled.Store(ctx.Err() != nil)
	in.unwatch = context.AfterFunc(ctx, func() { in.cancelled.Store(true) })
	in.SetGlobal("__name__", "__main__")
	in.SetGlobal("__file__", config.Name)
	in.SetGlobal("__doc__", nil)
	return in
}

// Close ends the generators that the program left unfinished.
func (in *Interpreter) Close() {
	in.unwatch()
	in.cancelled.Store(true) // so that their finally blocks do not run
	for iterator := range in.suspended {
		_ = in.Try(iterator.Close) // the run is over, and nobody is left to tell
	}
}

// SetGlobal gives a global variable a value.
func (in *Interpreter) SetGlobal(name string, v Value) { in.global(name).value = v }

// Defines reports whether the program has given a global name a value.
func (in *Interpreter) Defines(name string) bool { return !isUnbound(in.global(name).value) }

func (in *Interpreter) global(name string) *cell {
	if in.globals[name] == nil {
		in.globals[name] = &cell{unbound{}}
	}
	return in.globals[name]
}

// Site returns the place in the program that is being carried out.
func (in *Interpreter) Site() Site { return in.sites[in.at] }

// Poll throws a limit if the run's context has ended. Every loop that a program can make long calls it.
func (in *Interpreter) Poll() {
	if value.Yield(); in.cancelled.Load() {
		in.stop()
	}
}

func (in *Interpreter) stop() { panic(value.Stopped(in.ctx)) }

// Note tells the user, once, that something was accepted but does not act as it would in CPython.
func (in *Interpreter) Note(text string) {
	if in.OnNote != nil && !in.noted[text] {
		in.noted[text] = true
		in.OnNote(text, in.Site().Call)
	}
}

// Isolate gives the code that runs until leave is called the random numbers and the class attributes of another process.
func (in *Interpreter) Isolate(seed int64) (leave func()) {
	outer := in.process
	in.process = &process{seed: seed, isTask: true, classes: map[*Class]*members{}}
	in.classChanges++
	return func() {
		in.classChanges++
		in.process = outer
	}
}

// PerProcess returns the value that the present process keeps under key, and makes it on first use.
func PerProcess[T any](in *Interpreter, key any, create func(seed int64) T) T {
	p := in.process
	kept, ok := p.locals[key]
	if !ok {
		if p.locals == nil {
			p.locals = map[any]any{}
		}
		kept = create(p.seed)
		p.locals[key] = kept
	}
	return kept.(T)
}
