package frames

import (
	"shufflescope/engine/language/python"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/value"
)

// The classes of pyspark.sql.window.
var (
	windowClass     = python.NewClass("pyspark.sql.window.Window")
	windowSpecClass = python.NewClass("pyspark.sql.window.WindowSpec")
)

type windowSpec struct{ ast.Window }

func (w *windowSpec) Class() *python.Class { return windowSpecClass }
func (w *windowSpec) TypeName() string     { return "WindowSpec" }

func init() {
	windowClass.Set("unboundedPreceding", int64(expr.UnboundedPreceding))
	windowClass.Set("unboundedFollowing", int64(expr.UnboundedFollowing))
	windowClass.Set("currentRow", int64(0))
	windowClass.Constructor("", func(python.Call) value.Value { return &windowSpec{} })

	// Each step starts a specification when it is called on Window, and changes a copy otherwise.
	step := func(name, parameters string, change func(w *ast.Window, c python.Call)) {
		apply := func(c python.Call) value.Value {
			var changed windowSpec
			if spec, ok := c.Self.(*windowSpec); ok {
				changed = *spec
			}
			change(&changed.Window, c)
			return &changed
		}
		windowClass.Static(name, parameters, apply)
		windowSpecClass.Method(name, parameters, apply)
	}
	step("partitionBy", "*cols", func(w *ast.Window, c python.Call) { w.PartitionBy = newColumnReader(c.In).allNamed(c.Rest(0)) })
	step("orderBy", "*cols", func(w *ast.Window, c python.Call) { w.OrderBy = newColumnReader(c.In).allNamed(c.Rest(0)) })
	step("rowsBetween", "start, end", func(w *ast.Window, c python.Call) { w.Frame = windowFrame(c, false) })
	step("rangeBetween", "start, end", func(w *ast.Window, c python.Call) { w.Frame = windowFrame(c, true) })
}

// windowFrame also takes -sys.maxsize for the start of the partition, as older programs write it.
func windowFrame(c python.Call, byValue bool) *expr.Frame {
	f := &expr.Frame{Range: byValue, Start: c.Int(0), End: c.Int(1)}
	if f.Start <= -expr.UnboundedFollowing {
		f.Start = expr.UnboundedPreceding
	}
	return f
}
