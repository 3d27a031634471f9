package analyzer

import (
	"fmt"
	"slices"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func (s *scope) window(over *ast.Over) expr.Expr {
	spec := over.Window
	if name := spec.Name; name != "" {
		spec = s.windows[name]
		if spec == nil {
			panic(ast.Invalid("MISSING_WINDOW_SPECIFICATION", "There is no window `%s`.", name).WithHint("Define it after the query: WINDOW {{.name}} AS (…).", "name", name))
		}
	}
	inner := *s
	inner.overWindow = true
	w := &expr.Window{
		Function: inner.resolve(over.Function), PartitionBy: value.Mapped(spec.PartitionBy, s.orderable), OrderBy: value.Mapped(spec.OrderBy, s.sortKey),
		Frame: expr.Frame{Start: expr.UnboundedPreceding, End: expr.UnboundedFollowing},
	}
	if spec.Frame != nil {
		w.Frame = *spec.Frame
	} else if len(w.OrderBy) > 0 {
		w.Frame = expr.Frame{Range: true, Start: expr.UnboundedPreceding}
	}
	switch function := w.Function.(type) {
	case *expr.Analytic:
		if len(w.OrderBy) == 0 {
			panic(ast.Invalid("WINDOW_FUNCTION_FRAME_NOT_ORDERED", "`%s` needs its window to be ordered.", function.Name).WithHint("Add orderBy to the window."))
		}
		if function.FixedFrame != nil && spec.Frame != nil && *spec.Frame != *function.FixedFrame {
			panic(ast.Invalid("WINDOW_FUNCTION_AND_FRAME_MISMATCH", "`%s` has a frame of its own.", function.Name).WithHint("Use a window without rowsBetween or rangeBetween."))
		}
		if function.FixedFrame != nil {
			w.Frame = *function.FixedFrame
		}
	case *expr.Aggregate:
		if function.Distinct {
			panic(ast.Invalid("DISTINCT_WINDOW_FUNCTION_UNSUPPORTED", "Spark has no distinct aggregates over a window.").WithHint("Use size(collect_set(…).over(window))."))
		}
		if function.Filter != nil {
			panic(value.Errorf("AnalysisException", "Spark has no FILTER on an aggregate over a window.").WithHint("Aggregate a CASE WHEN … THEN … END."))
		}
	default:
		panic(ast.Invalid("UNSUPPORTED_EXPR_FOR_WINDOW", "`%s` is neither an aggregate nor a window function.", expr.Name(function)).
			WithHint("Put over right after the aggregate, as in round(avg(x).over(window), 2)."))
	}
	checkFrame(w)
	return w
}

func checkFrame(w *expr.Window) {
	if w.Frame.Start > w.Frame.End {
		panic(ast.Invalid("DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_WRONG_COMPARISON", "The window's frame starts after it ends."))
	}
	byValue := func(end int64) bool {
		return end != 0 && end != expr.UnboundedPreceding && end != expr.UnboundedFollowing
	}
	if w.Frame.Range && (byValue(w.Frame.Start) || byValue(w.Frame.End)) &&
		(len(w.OrderBy) != 1 || !w.OrderBy[0].Type().IsNumeric() && w.OrderBy[0].Type() != types.Date) {
		panic(ast.Invalid("DATATYPE_MISMATCH.RANGE_FRAME_INVALID_TYPE", "A range frame with offsets needs the window ordered by one number or date.").
			WithHint("Count rows with rowsBetween, or cast the sort key to a number."))
	}
}

// withWindows computes columns in layers: all that the window functions read, by
// base; then one Window for each way of partitioning and sorting; then the rest.
func withWindows(at ast.At, columns []expr.Named, base func([]expr.Named) logical.Plan) logical.Plan {
	if !expr.Contains[*expr.Window](expr.List(columns)...) {
		return base(columns)
	}
	l := &windowLayers{at: at, inputs: value.Kept(columns, func(column expr.Named) bool { return !expr.Contains[*expr.Window](column) })}
	l.selected = len(l.inputs)
	final := value.Mapped(columns, func(column expr.Named) expr.Named {
		if !expr.Contains[*expr.Window](column) {
			return column.ToAttribute()
		}
		alias := column.(*expr.Alias)
		if w, ok := alias.Child.(*expr.Window); ok {
			return l.add(w, alias.Name, alias.ID)
		}
		return l.lift(alias).(expr.Named)
	})
	p := withWindows(at, l.inputs, base)
	for _, operator := range l.operators {
		operator.Child, p = p, operator
	}
	return project(at, p, final)
}

type windowLayers struct {
	at        ast.At
	inputs    []expr.Named
	operators []*logical.Window
	// selected counts the inputs that are the SELECT's own.
	selected, unnamed int
}

// input returns what stands for e above the base.
func (l *windowLayers) input(e expr.Expr) expr.Expr {
	if order, ok := e.(*expr.SortOrder); ok {
		return expr.MapChildren(order, l.input)
	}
	if expr.Foldable(e) {
		return e
	}
	if column, ok := e.(*expr.Attribute); ok {
		if expr.IndexOf(expr.Attributes(l.inputs), column.ID) < 0 {
			l.inputs = append(l.inputs, column)
		}
		return column
	}
	// Spark computes it again even if the SELECT has it already.
	extracted := l.inputs[l.selected:]
	column := expr.ColumnFor(&extracted, e, fmt.Sprintf("_w%d", len(extracted)))
	l.inputs = slices.Concat(l.inputs[:l.selected], extracted)
	return column
}

// lift rewrites an expression that has window functions within it.
func (l *windowLayers) lift(e expr.Expr) expr.Expr {
	return expr.Replace(e, func(node expr.Expr) expr.Expr {
		switch node := node.(type) {
		case *expr.Window:
			l.unnamed++
			return l.add(node, fmt.Sprintf("_we%d", l.unnamed-1), expr.NewID())
		case *expr.Attribute, *expr.Aggregate:
			return l.input(node)
		}
		return nil
	})
}

func (l *windowLayers) add(w *expr.Window, name string, id expr.ID) *expr.Attribute {
	w = expr.MapChildren(w, l.input).(*expr.Window)
	i := slices.IndexFunc(l.operators, func(operator *logical.Window) bool {
		return expr.EqualLists(operator.PartitionBy, w.PartitionBy) && expr.EqualLists(operator.OrderBy, w.OrderBy)
	})
	if i < 0 {
		i = len(l.operators)
		l.operators = append(l.operators, &logical.Window{Unary: origin(l.at).Over(nil), PartitionBy: w.PartitionBy, OrderBy: w.OrderBy})
	}
	column := &expr.Alias{Child: w, Name: name, ID: id}
	l.operators[i].Columns = append(l.operators[i].Columns, column)
	return column.ToAttribute()
}
