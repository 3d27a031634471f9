package optimizer

import (
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

// joinSide is one input of a join. It may shrink if the join has no use for its rows that lack a partner.
type joinSide struct {
	name      trace.Side
	plan      logical.Plan
	keys      []expr.Expr
	mayShrink bool
}

func sidesOf(j *logical.Join) [2]joinSide {
	keys := j.Keys()
	return [2]joinSide{
		{trace.Left, j.Left, keys.Left, dropsUnmatchedLeft(j.Type)},
		{trace.Right, j.Right, keys.Right, j.Type.IsInner() || j.Type == logical.LeftSemi || j.Type == logical.LeftOuter},
	}
}

// prunePartitions marks the scans that could skip partitions once the keys of a join's other side are known. Whether
// they will is settled when the join has its algorithm. In a star schema the filter is on a small table, and only the
// join says which partitions of the large one it rules out.
func (o *Optimizer) prunePartitions(p logical.Plan) logical.Plan {
	j, ok := p.(*logical.Join)
	if !ok {
		return p
	}
	keys, sides := j.Keys(), sidesOf(j)
	inputs, pruned := j.Children(), map[int]bool{}
	for s, side := range sides {
		other := sides[1-s]
		table, candidates := partitionKeys(side)
		if table == nil {
			continue
		}
		candidates = slices.DeleteFunc(candidates, func(k int) bool { return pruned[k] })
		var refusal verdict.V
		switch {
		case len(candidates) == 0 && len(pruned) > 0:
			continue
		case len(candidates) == 0:
			refusal = verdict.No(trace.NotPartitionColumn).Text("columns", expr.Join(stats.PartitionColumns(table)))
		case !side.mayShrink:
			refusal = verdict.No(trace.SidePreserved).Text("type", string(j.Type))
		case !logical.Any(other.plan, func(f *logical.Filter) bool { return looksSelective(f.Condition) }):
			refusal = verdict.No(trace.NoSelectiveFilter)
		case all(candidates, func(k int) bool { return isPinned(side.plan, side.keys[k]) }):
			refusal = verdict.No(trace.AlreadyPruned).Text("column", side.keys[candidates[0]].String())
		case !conf.DynamicPruning.In(o.Conf):
			refusal = verdict.Off(conf.DynamicPruning)
		default:
			for _, k := range candidates {
				source := &logical.PruningSource{
					Join: j.Origin, On: keyNames(keys), Table: table.Table.Label(), Filtered: other.plan, FilteredKey: other.keys[k], FilteredIsLeft: s == 1,
				}
				inputs[s], pruned[k] = o.withPruning(inputs[s], side.keys[k], source), true
			}
			continue
		}
		o.Log(refusal.On(side.name).Text("table", table.Table.Label()).Text("on", keyNames(keys)).Of(trace.RuleDynamicPruning, j.NodeID(), j.Span))
	}
	return logical.WithChildren(j, inputs...)
}

func keyNames(keys logical.JoinKeys) string {
	var names []string
	for k, left := range keys.Left {
		names = append(names, strings.Join(slices.Compact([]string{left.String(), keys.Right[k].String()}), " = "))
	}
	return strings.Join(names, ", ")
}

// partitionKeys finds a partitioned table that a side's keys come from, and which of them are its partition columns.
func partitionKeys(side joinSide) (table *logical.Relation, candidates []int) {
	for k, key := range side.keys {
		atScan(side.plan, key, func(r *logical.Relation, key expr.Expr) logical.Plan {
			if stats.IsPartitionFilter(key, r) {
				table, candidates = r, append(candidates, k)
			} else if table == nil && len(r.Table.PartitionColumns) > 0 {
				table = r
			}
			return r
		})
	}
	return table, candidates
}

// atScan follows a key down to the table that it is read from, as far as a filter on it could go, and rewrites that scan.
func atScan(p logical.Plan, key expr.Expr, rewrite func(*logical.Relation, expr.Expr) logical.Plan) logical.Plan {
	switch p := p.(type) {
	case *logical.Relation:
		return rewrite(p, key)
	case *logical.Filter:
		below := atScan(p.Child, key, rewrite)
		if added, ok := below.(*logical.Filter); ok && is[*logical.Relation](p.Child) {
			return &logical.Filter{Unary: p.Over(added.Child), Condition: expr.And(p.Condition, added.Condition)}
		}
		return logical.WithChildren(p, below)
	case *logical.Join:
		if !p.Type.KeepsRight() && expr.ReadsOnly(key, p.Left.Output()) {
			return logical.WithChildren(p, atScan(p.Left, key, rewrite), p.Right)
		}
		if !p.Type.KeepsLeft() && expr.ReadsOnly(key, p.Right.Output()) {
			return logical.WithChildren(p, p.Left, atScan(p.Right, key, rewrite))
		}
	}
	inputs := slices.Clone(p.Children())
	below := spellBelow(key, p)
	for i, spelled := range below {
		inputs[i] = atScan(inputs[i], spelled, rewrite)
	}
	return logical.WithChildren(p, inputs...)
}

func (o *Optimizer) withPruning(side logical.Plan, key expr.Expr, source *logical.PruningSource) logical.Plan {
	estimator := stats.NewEstimator(o.Conf)
	for _, bytes := range estimator.Scanned(source.Filtered) {
		source.Cost += bytes
	}
	scanned := estimator.Scanned(side)
	return atScan(side, key, func(r *logical.Relation, key expr.Expr) logical.Plan {
		if !stats.IsPartitionFilter(key, r) {
			return r
		}
		ratio := conf.PruningFallbackRatio.In(o.Conf)
		own, other := distinctValues(estimator.Of(r), key), distinctValues(estimator.Of(source.Filtered), source.FilteredKey)
		if conf.PruningUsesStats.In(o.Conf) && own > other && other > 0 {
			ratio = 1 - other/own
		}
		source.Saved = ratio * scanned[r]
		return filter(logical.Origin{Span: source.Join.Span}, []expr.Expr{&logical.DynamicPruning{Key: key, PruningSource: source}}, r)
	})
}

// isPinned reports whether a filter in a side already gives its key just one value.
func isPinned(side logical.Plan, key expr.Expr) bool {
	return logical.Any(side, func(f *logical.Filter) bool {
		return slices.ContainsFunc(expr.Conjuncts(f.Condition), func(condition expr.Expr) bool {
			args, ok := expr.Is(condition, "=")
			return ok && stats.Among(key, args) && slices.ContainsFunc(args, expr.Foldable)
		})
	})
}

func distinctValues(s stats.Stats, key expr.Expr) float64 {
	if columns := expr.References(key); len(columns) == 1 {
		return s.Columns[columns[0].ID].Distinct
	}
	return 0
}

func looksSelective(condition expr.Expr) bool {
	call, ok := condition.(*expr.Call)
	if !ok {
		return false
	}
	switch call.Name {
	case "not", "and":
		return slices.ContainsFunc(call.Args, looksSelective)
	case "or":
		return all(call.Args, looksSelective)
	case "in", "like", "ilike", "rlike", "startswith", "endswith", "contains":
		return true
	}
	return isComparison(call.Name)
}
