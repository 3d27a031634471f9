package rows

import (
	"slices"

	"shufflescope/engine/memory"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// mostObjectGroups is spark.sql.objectHashAggregate.sortBased.fallbackThreshold.
const mostObjectGroups = 128

// Aggregate runs one phase of an aggregate. It is compiled if Spark would generate code for its stage.
func Aggregate(in Input, phase *physical.Aggregate, compiled bool) rdd.Records {
	return func(yield func(value.Value) bool) {
		a := newAggregation(in, phase)
		groups, positions := a.gather(compiled)
		if !a.Last {
			// Before the last phase, a group already is the row to yield.
			a.pages.Drain(groups.InOrder(positions))(yield)
			return
		}
		a.pages.Drain(Project(Input{Rows: a.results(groups, positions), Columns: a.Intermediate(), Env: in.Env}, a.Results))(yield)
	}
}

// aggregation holds each group as one row: its key, then every call's buffer.
type aggregation struct {
	*physical.Aggregate
	in    Input
	key   *Key
	calls []call
	// fresh is where a new group is put together.
	fresh types.Row
	// pages is a HashAggregate's map, which holds each group as two rows, or the sorter that an ObjectHashAggregate falls back on.
	pages *memory.Pages
	// mapped is the layout of the keys in that map, if there is one.
	mapped *UnsafeLayout
}

type call struct {
	*expr.Aggregator
	from, until int
	add         func(buffer, row types.Row)
}

func (c *call) of(group types.Row) types.Row { return group[c.from:c.until] }

type groups struct {
	index Index
	Held
}

func newAggregation(in Input, phase *physical.Aggregate) *aggregation {
	a := &aggregation{Aggregate: phase, in: in, key: NewKey(phase.Keys, in)}
	width := len(phase.Keys)
	for _, planned := range phase.Calls {
		c := call{Aggregator: planned.Aggregator, from: width, until: width + len(planned.Buffer)}
		if planned.Mode == physical.Partial {
			c.add = planned.CompileUpdate(in.Columns, in.Env)
		} else {
			state := NewKey(planned.State, in)
			c.add = func(buffer, row types.Row) {
				state.Read(row)
				planned.Merge(buffer, state.Values)
			}
		}
		a.calls, width = append(a.calls, c), c.until
	}
	a.fresh = make(types.Row, width)
	if phase.Kind == physical.HashAggregate && len(phase.Keys) > 0 {
		a.pages, a.mapped = in.Memory.Pages(trace.AggregateMap), UnsafeLayoutOf(expr.Attributes(phase.Keys))
	} else {
		a.pages = in.Memory.Pages(trace.RowSorter)
	}
	return a
}

func (a *aggregation) groupOf(g *groups, key types.Row) types.Row {
	number, isNew := g.index.Add(key)
	if isNew {
		clear(a.fresh)
		for i, v := range key {
			if f, ok := v.(float64); ok {
				v = types.Normalize(f)
			}
			a.fresh[i] = v
		}
		for _, c := range a.calls {
			c.Init(c.of(a.fresh))
		}
		g.Add(a.fresh)
	}
	if a.mapped != nil && isNew {
		a.pages.Add(a.mapped.Size(key) + word*(1+len(a.fresh)-len(key)))
	} else if a.mapped != nil {
		a.pages.Update()
	}
	return g.At(number)
}

// gather reads the input, and returns the groups with the order in which Spark yields them.
func (a *aggregation) gather(compiled bool) (*Held, []int32) {
	current, setAside, layout := &groups{}, (*groups)(nil), UnsafeLayoutOf(a.in.Columns)
	if len(a.Keys) == 0 {
		// Without keys there is one group, even if there are no rows.
		a.groupOf(current, nil)
	}
	for record := range a.in.Rows {
		if a.Kind == physical.ObjectHashAggregate && setAside == nil && current.Len() >= mostObjectGroups {
			current, setAside = &groups{}, current
		}
		row := record.(types.Row)
		if setAside != nil {
			a.pages.Add(layout.Size(row))
		}
		a.key.Read(row)
		group := a.groupOf(current, a.key.Values)
		for i := range a.calls {
			a.calls[i].add(a.calls[i].of(group), row)
		}
	}
	if setAside != nil {
		a.merge(current, setAside)
	}
	if a.Kind == physical.ObjectHashAggregate {
		a.needEachWhole(&current.Held)
	}
	switch {
	case setAside != nil || a.pages.Spilled():
		return &current.Held, a.byKey(&current.Held)
	case !compiled:
		return &current.Held, current.Positions()
	}
	return &current.Held, fastMapOrder(&current.Held, a.Aggregate)
}

// needEachWhole fails if a buffer, such as collect_list's, has outgrown the heap.
func (a *aggregation) needEachWhole(groups *Held) {
	for position := range groups.Len() {
		for _, field := range groups.At(position) {
			if buffer, ok := field.(expr.ObjectBuffer); ok {
				items, _ := buffer.Contents()
				a.in.Memory.NeedList(items)
			}
		}
	}
}

// merge ends an ObjectHashAggregate that had too many groups, and went on by sorting.
func (a *aggregation) merge(later, earlier *groups) {
	keys := len(a.Keys)
	for _, group := range earlier.All() {
		merged := a.groupOf(later, group[:keys])
		for _, c := range a.calls {
			c.Merge(c.of(merged), c.of(group))
		}
	}
}

// byKey is the order of groups that have been through a sorter, as they have after a spill.
func (a *aggregation) byKey(groups *Held) []int32 {
	positions, keys := groups.Positions(), len(a.Keys)
	slices.SortFunc(positions, func(x, y int32) int {
		return slices.CompareFunc(groups.At(int(x))[:keys], groups.At(int(y))[:keys], types.Compare)
	})
	return positions
}

// results yields each group's key with its calls' results.
func (a *aggregation) results(groups *Held, positions []int32) rdd.Records {
	keys, out := len(a.Keys), Reuse(len(a.Keys)+len(a.calls))
	return rdd.Mapped(groups.InOrder(positions), func(record value.Value) value.Value {
		group := record.(types.Row)
		copy(out.Row, group[:keys])
		for i, c := range a.calls {
			out.Row[keys+i] = c.Result(c.of(group))
		}
		return out.Record
	})
}
