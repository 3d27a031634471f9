// Package ipython is what a notebook gives its Python, beside Spark.
//
//	ipython.go  display, and the IPython modules
//	plots.go    the plotting libraries, which draw nothing
package ipython

import (
	"fmt"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Predefine gives the names that Jupyter, Databricks and Zeppelin have without an import.
func Predefine(in *python.Interpreter, program string) {
	in.SetGlobal("display", tabulate)
	in.SetGlobal("displayHTML", python.NewBuiltin("displayHTML", "html", python.ReturningNone(func(c python.Call) { noteRich(c.In) })))
	in.SetGlobal("get_ipython", getShell)
	// In most programs, a z without a value is a mistake.
	if strings.Contains(program, "z.show(") {
		zeppelin := python.NewModule("z")
		zeppelin.Set("show", tabulate)
		in.SetGlobal("z", zeppelin)
	}
}

var (
	// display is IPython's, which shows a DataFrame's repr. tabulate shows its rows, as Databricks' display does.
	display  = python.NewBuiltin("display", "*objs, **kwargs", python.ReturningNone(func(c python.Call) { showEach(c, false) }))
	tabulate = python.NewBuiltin("display", "*objs, **kwargs", python.ReturningNone(func(c python.Call) { showEach(c, true) }))
	getShell = python.NewBuiltin("get_ipython", "", func(python.Call) value.Value { return shell{python.Header{Type: shellClass}} })
)

func showEach(c python.Call, withRows bool) {
	for _, v := range c.Rest(0) {
		if _, unshown := v.(python.Unshown); unshown {
			continue
		}
		if _, hasRows := python.ClassOf(v).Own("display"); hasRows && withRows {
			c.In.CallMethod(v, "display")
		} else {
			fmt.Fprintln(c.In.Stdout, c.In.Pretty(v))
		}
	}
}

func noteRich(in *python.Interpreter) {
	in.Note(phrase.Say("HTML, Markdown and pictures are not shown here."))
}

// rich is an HTML, Markdown or Image object.
type rich struct{ python.Header }

func (rich) Unshown() {}

// shell is IPython's InteractiveShell, both the class and its instance.
type shell struct{ python.Header }

var shellClass = python.NewClass("IPython.core.interactiveshell.InteractiveShell")

func init() {
	shellClass.Method("instance", "", func(c python.Call) value.Value { return c.Self })
	shellClass.Method("__setattr__", "name, value", python.ReturningNone(func(c python.Call) {
		if c.Str(0) == "ast_node_interactivity" {
			c.In.Echoing = c.Str(1)
		} else {
			c.In.Note(phrase.Say("IPython's setting {{.name}} changes nothing here.", "name", c.Str(0)))
		}
	}))
	for _, name := range []string{"run_line_magic", "magic", "system"} {
		shellClass.Method(name, "command, line=''", python.ReturningNone(func(c python.Call) {
			c.In.Skip(map[bool]string{true: "!", false: "%"}[name == "system"] + c.Str(0))
		}))
	}
	shellClass.Lacks("run_cell", "run_cell_magic", "config", "events", "user_ns", "kernel", "register_magics", "register_magic_function")
}

// Modules returns IPython's modules, and the plotting libraries.
func Modules() map[string]python.Loader {
	shown := map[string]value.Value{
		"display": display, "clear_output": python.NewBuiltin("clear_output", "wait=False", func(python.Call) value.Value { return nil }),
	}
	for name := range strings.FieldsSeq("HTML Markdown Image Latex Math SVG IFrame Javascript YouTubeVideo display_html display_markdown") {
		shown[name] = python.NewBuiltin(name, "*args, **kwargs", func(c python.Call) value.Value {
			noteRich(c.In)
			return rich{python.Header{Type: richClass}}
		})
	}
	interactive := map[string]value.Value{"InteractiveShell": shell{python.Header{Type: shellClass}}}
	loaders := plottingModules()
	for name, members := range map[string]map[string]value.Value{
		"IPython":         {"get_ipython": getShell, "InteractiveShell": interactive["InteractiveShell"]},
		"IPython.display": shown, "IPython.core.display": shown, "IPython.core.interactiveshell": interactive,
	} {
		loaders[name] = func(*python.Interpreter) *python.Module {
			module := python.NewModule(name)
			for member, v := range members {
				module.Set(member, v)
			}
			return module
		}
	}
	return loaders
}

var richClass = python.NewClass("IPython.core.display.DisplayObject")
