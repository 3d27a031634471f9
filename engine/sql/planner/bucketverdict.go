package planner

import (
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

func aboutBuckets(v verdict.V, rule trace.Rule, n *physical.Node) verdict.V {
	table := bucketedScan(n).Of.Table
	return v.Text("table", table.Label()).Count("buckets", table.Buckets.Count).Text("columns", strings.Join(table.Buckets.Columns, ", ")).Of(rule, n.ID, n.Span)
}

// bucketVerdict says whether a table's buckets spare its rows a shuffle.
func (pl *Planner) bucketVerdict(scan *physical.FileSourceScan, way wayUp) verdict.V {
	if scan.Buckets.Unused == physical.BucketingOff {
		return verdict.Off(conf.Bucketing)
	}
	if way.reader != nil && way.reader.Requirement(way.input).Need == physical.Clustered {
		input := unsorted(way.reader.Children[way.input])
		if way.exchange == nil && input.Partitioning().Scheme == physical.Hashed {
			return spared(scan, way)
		}
		if shuffle := physical.As[physical.ShuffleExchange](input); input == way.exchange && shuffle != nil && shuffle.Origin == physical.EnsureRequirements {
			return pl.shuffledAnyway(scan, way).Text("operator", way.reader.Name())
		}
	}
	if way.broadcastJoin != nil {
		return verdict.No(trace.BroadcastNeedsNone).Text("strategy", way.broadcastJoin.Name())
	}
	return verdict.No(trace.NothingNeedsBuckets)
}

func unsorted(n *physical.Node) *physical.Node {
	if physical.As[physical.Sort](n) != nil {
		return n.Child()
	}
	return n
}

func spared(scan *physical.FileSourceScan, way wayUp) verdict.V {
	v := verdict.Yes(trace.BucketsFit)
	if scan.Buckets.Tasks < scan.Of.Table.Buckets.Count {
		v = verdict.Yes(trace.BucketsCoalesced).By(conf.CoalesceBuckets.Entry)
	} else if inputs := way.reader.Children; len(inputs) == 2 && physical.As[physical.ShuffleExchange](unsorted(inputs[1-way.input])) != nil {
		v = verdict.Yes(trace.OneSideFits)
	}
	return v.Text("operator", way.reader.Name()).Count("tasks", scan.Buckets.Tasks).Flip(conf.Bucketing.Entry, false)
}

// shuffledAnyway explains an exchange that was added above a bucketed table.
func (pl *Planner) shuffledAnyway(scan *physical.FileSourceScan, way wayUp) verdict.V {
	placed, need, to := way.exchange.Child().Partitioning(), way.reader.Requirement(way.input), way.exchange.Partitioning()
	keys, hashed := physical.Forms(need.Keys), placed.Scheme == physical.Hashed
	computed := slices.IndexFunc(keys, func(key expr.Expr) bool {
		return len(key.Children()) > 0 && expr.Any(func(column *expr.Attribute) bool {
			return slices.ContainsFunc(placed.Keys, physical.Key{Forms: []expr.Expr{column}}.Matches)
		}, key)
	})
	v := verdict.No(trace.OtherKeys)
	switch fits := hashed && placed.Satisfies(need); {
	case fits && len(placed.Keys) < len(keys) && conf.RequireAllClusterKeys.In(pl.conf):
		v = verdict.No(trace.MoreKeys).By(conf.RequireAllClusterKeys.Entry).Flip(conf.RequireAllClusterKeys.Entry, false)
	case fits && placed.Count != to.Count:
		v = verdict.No(trace.OtherCount).Count("partitions", to.Count).Flip(conf.CoalesceBuckets.Entry, true)
	case fits:
		keys = physical.Forms(to.Keys)
	case computed >= 0:
		v, keys = verdict.No(trace.KeyComputed), keys[computed:computed+1]
	case !hashed && scan.Buckets.Tasks > 0 && way.winding:
		return verdict.No(trace.PlacementLost)
	}
	return v.Text("keys", expr.Join(keys))
}

// bucketPruningVerdict is given only if the query's own filter reads a bucket column.
func bucketPruningVerdict(scan *physical.FileSourceScan, key []*expr.Attribute) (v verdict.V, asked bool) {
	asked = slices.ContainsFunc(scan.DataFilters, func(condition expr.Expr) bool {
		_, inferred := expr.Is(condition, "isnotnull")
		return !inferred && expr.Any(func(column *expr.Attribute) bool { return expr.ReadsOnly(column, key) }, condition)
	})
	switch {
	case len(key) > 1:
		return verdict.No(trace.SeveralBucketColumns), asked
	case scan.Buckets.Wanted == nil:
		return verdict.No(trace.ValuesNotListed), asked
	case scan.BucketsRead() == len(scan.Buckets.Wanted):
		return verdict.No(trace.EveryBucketWanted), asked
	}
	return verdict.Yes(trace.BucketsSkipped).Count("read", scan.BucketsRead()).Flip(conf.Bucketing.Entry, false), asked
}
