package rows

import (
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// mostObjectGroups is spark.sql.objectHashAggregate.sortBased.fallbackThreshold.
const mostObjectGroups = 128

// Aggregate runs one phase of an aggregate.
func Aggregate(in Input, phase *physical.Aggregate) rdd.Records {
	return func(yield func(value.Value) bool) {
		a := newAggregation(in, phase)
		finish := a.finisher()
		for _, group := range a.gather() {
			if !yield(finish(group)) {
				return
			}
		}
	}
}

// aggregation holds each group as one row: its key, then every call's buffer.
type aggregation struct {
	*physical.Aggregate
	in    Input
	key   *Key
	calls []call
	width int
	slab  Slab
}

type call struct {
	*expr.Aggregator
	from, until int
	add         func(buffer, row types.Row)
}

func (c call) of(group types.Row) types.Row { return group[c.from:c.until] }

type groups struct {
	index Index
	all   []types.Row
}

func newAggregation(in Input, phase *physical.Aggregate) *aggregation {
	a := &aggregation{Aggregate: phase, in: in, key: NewKey(phase.Keys, in), width: len(phase.Keys)}
	for _, planned := range phase.Calls {
		c := call{Aggregator: planned.Aggregator, from: a.width, until: a.width + len(planned.Buffer)}
		if planned.Mode == physical.Partial {
			c.add = planned.CompileUpdate(in.Columns, in.Env)
		} else {
			state := NewKey(planned.State, in)
			c.add = func(buffer, row types.Row) {
				state.Read(row)
				planned.Merge(buffer, state.Values)
			}
		}
		a.calls, a.width = append(a.calls, c), c.until
	}
	return a
}

func (a *aggregation) groupOf(g *groups, key types.Row) types.Row {
	number, isNew := g.index.Add(key)
	if isNew {
		group := a.slab.Row(a.width)
		for i, v := range key {
			if f, ok := v.(float64); ok {
				v = types.Normalize(f)
			}
			group[i] = v
		}
		for _, c := range a.calls {
			c.Init(c.of(group))
		}
		g.all = append(g.all, group)
	}
	return g.all[number]
}

// gather reads the input, and returns the groups in the order that Spark yields them.
func (a *aggregation) gather() []types.Row {
	current, setAside := &groups{}, (*groups)(nil)
	if len(a.Keys) == 0 {
		// Without keys there is one group, even if there are no rows.
		a.groupOf(current, nil)
	}
	for record := range a.in.Rows {
		if a.Kind == physical.ObjectHashAggregate && setAside == nil && len(current.all) >= mostObjectGroups {
			current, setAside = &groups{}, current
		}
		row := record.(types.Row)
		a.key.Read(row)
		group := a.groupOf(current, a.key.Values)
		for _, c := range a.calls {
			c.add(c.of(group), row)
		}
	}
	if setAside != nil {
		return a.mergeSorted(current, setAside)
	}
	return inFastMapOrder(current.all, a.Aggregate)
}

// mergeSorted ends an ObjectHashAggregate that had too many groups, and went on by sorting.
func (a *aggregation) mergeSorted(later, earlier *groups) []types.Row {
	keys := len(a.Keys)
	for _, group := range earlier.all {
		merged := a.groupOf(later, group[:keys])
		for _, c := range a.calls {
			c.Merge(c.of(merged), c.of(group))
		}
	}
	slices.SortFunc(later.all, func(x, y types.Row) int { return slices.CompareFunc(x[:keys], y[:keys], types.Compare) })
	return later.all
}

// finisher returns what turns a group into a row. Before the last phase, it already is one.
func (a *aggregation) finisher() func(group types.Row) types.Row {
	if !a.Last {
		return func(group types.Row) types.Row { return group }
	}
	results, values := expr.CompileRow(a.Results, a.Intermediate(), a.in.Env), types.Row{}
	return func(group types.Row) types.Row {
		values = append(values[:0], group[:len(a.Keys)]...)
		for _, c := range a.calls {
			values = append(values, c.Result(c.of(group)))
		}
		return results(values)
	}
}
