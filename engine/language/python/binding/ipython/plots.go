package ipython

import (
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// plot stands for anything of a plotting library's. Whatever is done with it gives another.
type plot struct {
	python.Header
	// panels is how many items it unpacks to, in each of its dimensions.
	panels []int
}

func (plot) Unshown()     {}
func (plot) Repr() string { return "<skipped plot>" }

var (
	plotClass = python.NewClass("plot")
	// Plot is what a table's plot attribute gives.
	Plot value.Value = &plot{Header: python.Header{Type: plotClass}}
)

func plotCalls(d *driver.Driver) *int {
	return driver.Local(d, plotClass, func() *int { return new(int) })
}

// PlotCalls counts the program's uses of a plotting library.
func PlotCalls(d *driver.Driver) int { return *plotCalls(d) }

// SkipPlot tells the user that a plot is left out, and returns [Plot].
func SkipPlot(c python.Call) value.Value {
	*plotCalls(driver.Of(c.In))++
	c.In.Note(phrase.Say("Plotting is skipped, since Shufflescope draws no plots."))
	return Plot
}

func init() {
	plotClass.Method("__call__", "*args, **kwargs", SkipPlot)
	for _, name := range []string{"__getattr__", "__getitem__", "__add__", "__radd__", "__or__"} {
		plotClass.Method(name, "other", SkipPlot)
	}
	plotClass.Method("__setattr__", "name, value", SkipPlot)
	plotClass.Method("__setitem__", "key, value", SkipPlot)
	plotClass.Method("__iter__", "", func(c python.Call) value.Value {
		panels := c.Self.(*plot).panels
		if len(panels) == 0 {
			panic(python.Unsupported("the parts of a plot"))
		}
		return c.In.NewIterator(slices.Values(slices.Repeat([]value.Value{&plot{python.Header{Type: plotClass}, panels[1:]}}, panels[0])))
	})
	plotClass.Method("subplots", "nrows=1, ncols=1, **kwargs", subplots)
}

func subplots(c python.Call) value.Value {
	const most = 100
	panels := value.Kept([]int{int(min(c.Int(0), most)), int(min(c.Int(1), most))}, func(n int) bool { return n > 1 })
	return value.Tuple{SkipPlot(c), &plot{python.Header{Type: plotClass}, panels}}
}

func plottingModules() map[string]python.Loader {
	loaders := map[string]python.Loader{}
	for _, name := range []string{"matplotlib", "pylab", "seaborn", "plotly", "bokeh", "altair"} {
		loaders[name] = func(*python.Interpreter) *python.Module {
			module := python.NewModule(name)
			module.Anything = Plot
			return module
		}
	}
	return loaders
}
