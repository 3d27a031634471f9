package planner

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/value"
)

// aggregate has each task reduce its own rows to one buffer for each key, before those are gathered and merged. So the
// shuffle carries a row for each key of each task, however many rows there were.
func (pl *Planner) aggregate(p *logical.Aggregate) *physical.Node {
	keys := named(p.Keys)
	calls, values := callsOf(p)
	results := resultsOf(p, keys, values)
	distinct, plain := value.Split(calls, func(call physical.AggregateCall) bool { return call.Distinct })

	n := pl.PlanInput(p.Child)
	add := func(name string, op physical.Aggregate) {
		op.Kind = kindOf(op.Calls)
		n = phase(pl.node(p, &op, n), name)
		n.Output = op.Intermediate()
	}
	if len(distinct) == 0 {
		add("partial", physical.Aggregate{Keys: keys, Calls: in(physical.Partial, plain)})
	} else {
		// Grouping by the DISTINCT arguments too is what removes their duplicates.
		args := distinct[0].Args
		for i := range distinct {
			call := *distinct[i].Aggregate
			call.Args = slices.Clone(call.Args)
			distinct[i].Aggregate = &call
		}
		wider := slices.Clone(keys)
		for i, column := range named(args) {
			if expr.Foldable(args[i]) {
				continue
			}
			wider = append(wider, column)
			for _, call := range distinct {
				call.Args[i] = column.ToAttribute()
			}
		}
		add("partial", physical.Aggregate{Keys: wider, Calls: in(physical.Partial, plain)})
		add("merge", physical.Aggregate{Keys: columnsOf(wider), Calls: in(physical.PartialMerge, plain), Gathers: true})
		add("distinct", physical.Aggregate{Keys: columnsOf(keys), Calls: append(in(physical.PartialMerge, plain), in(physical.Partial, distinct)...)})
	}
	last := in(physical.Final, slices.Concat(plain, distinct))
	return pl.node(p, &physical.Aggregate{Kind: kindOf(last), Keys: columnsOf(keys), Calls: last, Gathers: true, Last: true, Results: results}, n)
}

// named makes a column of each key, in the form that equal keys share.
func named(keys []expr.Expr) []expr.Named {
	columns := make([]expr.Named, len(keys))
	for i, key := range keys {
		normal := logical.Normalized(key)
		switch column, ok := key.(*expr.Attribute); {
		case !ok:
			columns[i] = expr.NewAlias(normal, key.String())
		case normal != key:
			columns[i] = column.DefinedAs(normal)
		default:
			columns[i] = column
		}
	}
	return columns
}

func columnsOf(keys []expr.Named) []expr.Named { return expr.AsNamed(expr.Attributes(keys)) }

// callsOf lists each different call once, and gives the result that stands for each use of one.
func callsOf(p *logical.Aggregate) (calls []physical.AggregateCall, values map[expr.Expr]expr.Expr) {
	var listed expr.Set
	values = map[expr.Expr]expr.Expr{}
	for call := range expr.Find[*expr.Aggregate](expr.List(p.Columns)...) {
		if values[call] != nil {
			continue
		}
		at := listed.IndexOf(call)
		if at < 0 || !expr.Deterministic(call) {
			at = len(calls)
			listed.Add(call)
			calls = append(calls, physical.AggregateCall{
				Aggregate: call, State: expr.NewAttributes(call.Buffer), Value: expr.NewAttribute(call.String(), call.DataType, call.CanBeNull),
			})
		}
		values[call] = calls[at].Value
	}
	return calls, values
}

// resultsOf spells the aggregate's columns in terms of its keys and its calls' results.
func resultsOf(p *logical.Aggregate, keys []expr.Named, values map[expr.Expr]expr.Expr) []expr.Named {
	return logical.MapExpressions(p, func(e expr.Expr) expr.Expr {
		return expr.Replace(e, func(e expr.Expr) expr.Expr {
			if result := values[e]; result != nil {
				return result
			}
			if i := slices.IndexFunc(p.Keys, func(key expr.Expr) bool { return expr.Equal(key, e) }); i >= 0 && !expr.Foldable(e) {
				return keys[i].ToAttribute()
			}
			return nil
		})
	}).(*logical.Aggregate).Columns
}

func in(mode physical.Mode, calls []physical.AggregateCall) []physical.AggregateCall {
	calls = slices.Clone(calls)
	for i := range calls {
		calls[i].Mode = mode
	}
	return calls
}

func kindOf(calls []physical.AggregateCall) physical.AggregateKind {
	kind := physical.HashAggregate
	for _, call := range calls {
		if call.Object {
			return physical.ObjectHashAggregate
		}
		for _, field := range call.Buffer {
			if !field.Type.IsMutable() {
				kind = physical.SortAggregate
			}
		}
	}
	return kind
}
