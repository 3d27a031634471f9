// Package binding is the session as a Python program sees it: the pyspark modules,
// and the `sc` and `spark` that a notebook would predefine.
//
//	frontend.go  running a program, or a cell of a notebook
//	index.go     all that a program can name, for the reference page and the editor
//	classes.go   the class that each name leads to, for completion
//	mistakes.go  hints for first mistakes that only the program's text shows
//	driver       where the interpreter and the session meet
//	rdds         SparkContext and RDD
//	frames       SparkSession, DataFrame and the SQL functions
//	ipython      what notebooks predefine and import
//	pandas       what toPandas returns, and what a pandas_udf is given
//	numpy        arrays of whole numbers, for made-up data
package binding

import (
	"context"
	"maps"
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/language/python/binding/frames"
	"shufflescope/engine/language/python/binding/ipython"
	"shufflescope/engine/language/python/binding/numpy"
	"shufflescope/engine/language/python/binding/pandas"
	"shufflescope/engine/language/python/binding/rdds"
	"shufflescope/engine/language/python/stdlib"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// newDriver returns a driver whose interpreter is ready to run the workspace's program.
func newDriver(ctx context.Context, s *session.Session, nesting int) *driver.Driver {
	d, w := driver.New(s), s.Workspace
	modules := stdlib.Modules()
	addModules(modules, rdds.Exports())
	addModules(modules, frames.Exports())
	maps.Copy(modules, ipython.Modules())
	maps.Copy(modules, numpy.Modules())
	maps.Copy(modules, pandas.Modules())
	functions := modules["pyspark.sql.functions"]
	modules["pyspark.sql.functions"] = func(in *python.Interpreter) *python.Module {
		module := functions(in)
		module.Complete = true
		module.Lacks(frames.LackingFunctions()...)
		return module
	}
	d.In = python.New(ctx, python.Config{
		Name: w.ProgramName(), Args: w.Args, Seed: w.Seed, Nesting: nesting, Files: s.Files, Modules: modules, Host: d,
		Stdout: d.Stdout(), Stderr: d.Stderr(), Echo: d.Echo(), OnAssign: d.Assigned, OnSleep: s.Sleep,
		OnNote: func(text string, at syntax.Span) { d.NoteAt(trace.Noted{Text: text, Span: driver.Span(at)}) },
	})
	d.Python, d.SparkSession = rdds.Python(d), frames.NewSparkSession(d)
	d.In.SetGlobal("sc", rdds.Context(d))
	d.In.SetGlobal("spark", d.SparkSession)
	ipython.Predefine(d.In, w.Program)
	return d
}

// addModules puts each module's names in it, beside any that it already has.
func addModules(modules map[string]python.Loader, exports map[string]map[string]value.Value) {
	for name, members := range exports {
		earlier := modules[name]
		modules[name] = func(in *python.Interpreter) *python.Module {
			module := python.NewModule(name)
			if earlier != nil {
				module = earlier(in)
			}
			for _, member := range slices.Sorted(maps.Keys(members)) {
				module.Set(member, members[member])
			}
			addHabits(module)
			return module
		}
	}
}
