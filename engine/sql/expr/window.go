package expr

import (
	"math"
	"slices"
	"sort"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Window is a function over the rows around each row. It stands only in a logical.Window.
type Window struct {
	// Function is an *Aggregate or an *Analytic.
	Function    Expr
	PartitionBy []Expr
	OrderBy     []*SortOrder
	Frame       Frame
}

// Frame says which rows a window function sees. Its ends are offsets from the
// current row: in rows, or for a Range frame in values of the sort key.
type Frame struct {
	Range      bool
	Start, End int64
	// Preceding is set if SQL gave an offset as n PRECEDING, which shows in a column's name.
	Preceding bool
}

// The offsets that stand for the ends of the partition.
const (
	UnboundedPreceding = math.MinInt64
	UnboundedFollowing = math.MaxInt64
)

// Analytic is a function that exists only over a window, such as rank or lag.
type Analytic struct {
	*AnalyticFunction
	Args []Expr
}

// AnalyticFunction is what an Analytic does.
type AnalyticFunction struct {
	Name      string
	DataType  *types.Type
	CanBeNull bool
	// FixedFrame is the frame that the function brings along, if any.
	FixedFrame *Frame
	At         func(place *Place, args []Evaluator) any
}

// Place is a row's position among the sorted rows of its window partition.
type Place struct {
	Rows  []types.Row
	Index int
	// Rows[FirstPeer:PeersEnd] tie with this row, and DenseRank counts such groups from 1.
	FirstPeer, PeersEnd, DenseRank int
	// Rows[FrameStart:FrameEnd] is the frame.
	FrameStart, FrameEnd int
}

func (a *Analytic) Type() *types.Type          { return a.DataType }
func (a *Analytic) Nullable() bool             { return a.CanBeNull }
func (a *Analytic) Children() []Expr           { return a.Args }
func (a *Analytic) WithChildren(c []Expr) Expr { return &Analytic{a.AnalyticFunction, c} }

func (w *Window) Type() *types.Type { return w.Function.Type() }
func (w *Window) Nullable() bool    { return w.Function.Nullable() }

// Children leaves out the function itself, so that a search for the aggregates
// of a GROUP BY does not find those that run over a window.
func (w *Window) Children() []Expr {
	return slices.Concat(w.Function.Children(), w.PartitionBy, List(w.OrderBy))
}

func (w *Window) WithChildren(c []Expr) Expr {
	keys := len(w.Function.Children())
	order := keys + len(w.PartitionBy)
	return &Window{w.Function.WithChildren(c[:keys:keys]), c[keys:order:order], ListOf[*SortOrder](c[order:]), w.Frame}
}

// CompileWindow returns a function from the rows of one window partition, sorted
// by OrderBy, to the window's value at each.
func CompileWindow(w *Window, input []*Attribute, env *Env) func(rows []types.Row) []any {
	sortKey := CompileRow(w.OrderBy, input, env)
	var at func(*Place) any
	if analytic, ok := w.Function.(*Analytic); ok {
		args := CompileEach(analytic.Args, input, env)
		at = func(place *Place) any { return analytic.At(place, args) }
	} else {
		at = overFrame(w.Function.(*Aggregate), input, env)
	}
	return func(rows []types.Row) []any {
		keys, results := value.Mapped(rows, sortKey), make([]any, len(rows))
		place := &Place{Rows: rows}
		for i := range rows {
			if place.Index = i; i == place.PeersEnd {
				place.FirstPeer = i
				place.DenseRank++
				for place.PeersEnd < len(rows) && types.Compare(keys[i], keys[place.PeersEnd]) == 0 {
					place.PeersEnd++
				}
			}
			place.FrameStart = w.edge(place, keys, w.Frame.Start, false)
			place.FrameEnd = max(place.FrameStart, w.edge(place, keys, w.Frame.End, true))
			results[i] = at(place)
		}
		return results
	}
}

// edge returns the index of the first row at an offset, or of the first row past it.
func (w *Window) edge(place *Place, keys []types.Row, offset int64, past bool) int {
	step, peer := 0, place.FirstPeer
	if past {
		step, peer = 1, place.PeersEnd
	}
	switch {
	case offset == UnboundedPreceding:
		return 0
	case offset == UnboundedFollowing:
		return len(keys)
	case !w.Frame.Range:
		return int(min(max(int64(place.Index+step)+offset, 0), int64(len(keys))))
	case offset == 0 || keys[place.Index][0] == nil:
		return peer
	}
	order := w.OrderBy[0]
	if order.Descending {
		offset = -offset
	}
	bound := types.Shift(keys[place.Index][0], offset)
	return sort.Search(len(keys), func(i int) bool { return order.Compare(keys[i][0], bound) >= step })
}

// overFrame keeps its buffer for as long as the frame only grows.
func overFrame(aggregate *Aggregate, input []*Attribute, env *Env) func(*Place) any {
	update := aggregate.CompileUpdate(input, env)
	var buffer types.Row
	var result any
	var start, end int
	return func(place *Place) any {
		if place.Index == 0 || place.FrameStart != start {
			buffer, start, end = aggregate.NewBuffer(), place.FrameStart, place.FrameStart
		} else if place.FrameEnd == end {
			return result
		}
		env.poll()
		for ; end < place.FrameEnd; end++ {
			update(buffer, place.Rows[end])
		}
		result = aggregate.Result(buffer)
		return result
	}
}
