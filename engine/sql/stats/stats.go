// Package stats estimates how large a logical plan's output is. Join selection
// goes by these guesses, and by nothing else.
//
//	stats.go        sizes alone, which is Spark's default
//	cost.go         row counts and column statistics, with spark.sql.cbo.enabled
//	selectivity.go  the share of rows that a filter keeps
//	rows.go         what a plan's shape guarantees: unique keys, and a most rows
//	table.go        tables, their partitions, and ANALYZE TABLE
package stats

import (
	"math"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
)

// NoCount is the Rows of an output whose rows were not counted.
const NoCount = -1

// Stats describes a plan's output.
type Stats struct {
	trace.Estimate
	// Measured marks the real size of a finished query stage.
	Measured bool
	Columns  map[expr.ID]Column
}

// sized is the Stats of an output of which only the size is known.
func sized(bytes float64) Stats {
	// A long chain of joins multiplies its way past any float.
	return Stats{Estimate: trace.Estimate{Bytes: min(bytes, math.MaxFloat64), Rows: NoCount}}
}

// Counted is the Stats of an output whose rows are known too.
func Counted(bytes, rows float64) Stats {
	s := sized(bytes)
	s.Rows = min(rows, math.MaxFloat64)
	return s
}

// known is a leaf that knows its own statistics, such as a query stage.
type known interface{ Stats() Stats }

// Estimator works out, and remembers, the Stats of plans.
type Estimator struct {
	conf  *conf.Conf
	known map[logical.Plan]Stats
}

// NewEstimator returns an Estimator that goes by the settings.
func NewEstimator(c *conf.Conf) *Estimator {
	return &Estimator{conf: c, known: map[logical.Plan]Stats{}}
}

// Of estimates a plan's output.
func (e *Estimator) Of(p logical.Plan) Stats {
	s, ok := e.known[p]
	if ok {
		return s
	}
	if conf.CBO.In(e.conf) {
		s, ok = e.byCost(p)
	}
	if !ok {
		s = e.bySize(p)
	}
	e.known[p] = s
	return s
}

func (e *Estimator) bySize(p logical.Plan) Stats {
	switch p := p.(type) {
	case known:
		return p.Stats()
	case *logical.Range:
		return ofRange(p)
	case *logical.LocalRelation:
		return Counted(float64(len(p.Rows))*width(p.Columns, nil), float64(len(p.Rows)))
	case *logical.EmptyRelation:
		return Counted(0, 0)
	case *logical.OneRowRelation:
		return sized(1)
	case *logical.LogicalRDD:
		if p.Estimate != nil {
			return Stats{Estimate: *p.Estimate}
		}
		return e.unknown()
	case *logical.UnionLoop:
		return e.unknown()
	case *logical.Relation:
		return e.ofTable(p, nil)
	case *logical.Filter:
		return e.scaled(p, e.filterInput(p), p.Child)
	case *logical.Limit:
		return e.limited(p, func(rows float64) float64 { return min(rows, float64(p.Count)) }, float64(p.Count))
	case *logical.LocalLimit:
		return Stats{Estimate: e.Of(p.Child).Estimate}
	case *logical.Offset:
		return e.limited(p, func(rows float64) float64 { return max(0, rows-float64(p.Count)) }, NoCount)
	case *logical.Aggregate:
		if len(p.Keys) == 0 {
			return Counted(width(p.Output(), nil), 1)
		}
	case *logical.Sample:
		input := e.Of(p.Child)
		s := times(input, p.Upper-p.Lower)
		if input.Rows != NoCount {
			s.Rows = ceil(input.Rows * (p.Upper - p.Lower))
		}
		return s
	case *logical.Expand:
		return times(e.scaled(p, e.Of(p.Child), p.Child), float64(len(p.Projections)))
	case *logical.Sort, *logical.Generate, *logical.BatchEvalPython, *logical.WindowGroupLimit:
		return e.combined(p, product)
	case *logical.Union:
		return e.combined(p, sum)
	case *logical.Join:
		return e.joinSize(p)
	}
	child := p.Children()[0]
	return e.scaled(p, e.Of(child), child)
}

func (e *Estimator) unknown() Stats {
	s := sized(float64(conf.DefaultSizeInBytes.In(e.conf)))
	s.Unknown = !conf.DefaultSizeInBytes.IsSet(e.conf)
	return s
}

// scaled assumes that every row comes through, only wider or narrower.
func (e *Estimator) scaled(p logical.Plan, input Stats, child logical.Plan) Stats {
	s := sized(max(1, math.Floor(input.Bytes*width(p.Output(), nil)/width(child.Output(), nil))))
	s.Unknown = input.Unknown
	return s
}

func times(s Stats, factor float64) Stats {
	scaled := sized(max(1, math.Ceil(s.Bytes*factor)))
	scaled.Unknown = s.Unknown
	return scaled
}

func (e *Estimator) limited(p logical.Plan, keep func(rows float64) float64, otherwise float64) Stats {
	child := p.Children()[0]
	input, rows := e.Of(child), otherwise
	if input.Rows != NoCount {
		rows = keep(input.Rows)
	}
	if rows == NoCount {
		return e.scaled(p, input, child)
	}
	return ofRows(p, rows, nil)
}

func (e *Estimator) joinSize(j *logical.Join) Stats {
	if j.Type == logical.LeftSemi || j.Type == logical.LeftAnti {
		left := e.Of(j.Left)
		return Stats{Estimate: left.Estimate, Columns: left.Columns}
	}
	keys := j.Keys()
	if j.Type != logical.Cross && j.Type != logical.Existence && (UniqueOn(j.Left, keys.Left) || UniqueOn(j.Right, keys.Right)) {
		return e.combined(j, sum)
	}
	return e.combined(j, product)
}

func sum(a, b float64) float64     { return a + b }
func product(a, b float64) float64 { return max(1, a) * max(1, b) }

func (e *Estimator) combined(p logical.Plan, combine func(a, b float64) float64) Stats {
	first := e.Of(p.Children()[0])
	bytes, unknown := first.Bytes, first.Unknown
	for _, child := range p.Children()[1:] {
		bytes, unknown = combine(bytes, e.Of(child).Bytes), unknown || e.Of(child).Unknown
	}
	s := sized(bytes)
	s.Unknown = unknown
	return s
}

// ofRows prices a known number of rows.
func ofRows(p logical.Plan, rows float64, columns map[expr.ID]Column) Stats {
	s := Counted(max(1, rows*width(p.Output(), columns)), rows)
	s.Columns = columns
	return s
}

// width is the assumed size of a row.
func width(output []*expr.Attribute, columns map[expr.ID]Column) float64 {
	const rowOverhead, stringOverhead = 8, 12
	total := float64(rowOverhead)
	for _, attribute := range output {
		column, known := columns[attribute.ID]
		switch {
		case !known:
			total += float64(attribute.DataType.DefaultSize())
		case attribute.DataType.Kind == types.StringKind:
			total += column.AverageLength + stringOverhead
		default:
			total += column.AverageLength
		}
	}
	return total
}

func ofRange(r *logical.Range) Stats {
	rows := float64(r.Count())
	s := Counted(8*rows, rows)
	if rows > 0 {
		first, last := float64(r.Start), float64(r.Start+(r.Count()-1)*r.Step)
		s.Columns = map[expr.ID]Column{r.Column.ID: {Distinct: rows, Ranged: true, Min: min(first, last), Max: max(first, last), AverageLength: 8}}
	}
	return s
}
