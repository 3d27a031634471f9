package planner

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// ensureWithBuckets is EnsureRequirements for a plan that may read bucketed tables. Such a table comes hashed already,
// which may spare an exchange. Where it does not, its files are better packed into tasks by size.
func (pl *Planner) ensureWithBuckets(plan *physical.Node) *physical.Node {
	if plan.Find(func(n *physical.Node) bool { return bucketedScan(n) != nil }) == nil {
		return pl.EnsureRequirements(plan)
	}
	prepared, verdicts := pl.withBuckets(plan)
	for i, v := range verdicts {
		trial := *pl
		trial.log = func(verdict.V) {}
		if trial.conf = v.Flipped(pl.conf); trial.conf != nil {
			if _, again := trial.withBuckets(plan); again[i].Fired == v.Fired {
				v.Verdict.Flip = nil
			}
		}
		pl.log(v)
	}
	return prepared
}

// withBuckets gives a verdict on each scan of a bucketed table.
func (pl *Planner) withBuckets(plan *physical.Node) (*physical.Node, []verdict.V) {
	plan = pl.EnsureRequirements(plan.TransformUp(pl.byBucket).TransformUp(pl.coalesceBuckets))
	var verdicts []verdict.V
	var settle func(n *physical.Node, way wayUp) *physical.Node
	settle = func(n *physical.Node, way wayUp) *physical.Node {
		scan := bucketedScan(n)
		if scan == nil {
			return mapInputs(n, func(n *physical.Node, i int) *physical.Node { return settle(n.Children[i], way.below(n, i)) })
		}
		verdicts = append(verdicts, aboutBuckets(pl.bucketVerdict(scan, way), trace.RuleBuckets, n))
		if scan.Buckets.Tasks == 0 || !conf.AutoBucketedScan.In(pl.conf) || way.reader != nil && (way.exchange == nil || way.winding) {
			return n
		}
		bySize := *scan
		bySize.Buckets.Tasks, bySize.Buckets.Unused = 0, physical.BucketsNeedless
		return n.With(&bySize)
	}
	return settle(plan, wayUp{}), verdicts
}

func bucketedScan(n *physical.Node) *physical.FileSourceScan {
	if scan := physical.As[physical.FileSourceScan](n); scan != nil && scan.Of.Table.Buckets.Count > 0 {
		return scan
	}
	return nil
}

// wayUp is what lies between a node and the nearest operator above that needs its rows brought together.
type wayUp struct {
	reader *physical.Node
	input  int
	// exchange and broadcastJoin are the lowest of their kind on the way.
	exchange, broadcastJoin *physical.Node
	// winding is set by any operator on the way that Spark does not trust to be indifferent to placement.
	winding bool
}

func (way wayUp) below(n *physical.Node, input int) wayUp {
	if need := n.Requirement(input).Need; need == physical.Clustered || need == physical.AllTuples {
		return wayUp{reader: n, input: input}
	}
	switch op := n.Op.(type) {
	case *physical.ShuffleExchange, *physical.BroadcastExchange:
		way.exchange = n
	case *physical.Sort, *physical.Project, *physical.Filter, *physical.Aggregate:
	case *physical.Join:
		if way.winding = true; op.Broadcasts() {
			way.broadcastJoin = n
		}
	default:
		way.winding = true
	}
	return way
}

// byBucket gives a scan a task for each bucket, and leaves out the buckets that its filter rules out.
func (pl *Planner) byBucket(n *physical.Node) *physical.Node {
	if bucketedScan(n) == nil {
		return n
	}
	scan := *bucketedScan(n)
	buckets := scan.Of.Table.Buckets
	switch {
	case !conf.Bucketing.In(pl.conf):
		scan.Buckets.Unused = physical.BucketingOff
		return n.With(&scan)
	case len(scan.ColumnsNamed(buckets.Columns)) < len(buckets.Columns):
		scan.Buckets.Unused = physical.BucketsUnread
		return n.With(&scan)
	}
	scan.Buckets = physical.BucketRead{Tasks: buckets.Count, Sorted: conf.BucketsStaySorted.In(pl.conf) && hasOneFileEach(&scan)}
	key, filter := scan.ColumnsNamed(buckets.Columns), expr.And(scan.DataFilters...)
	if len(key) == 1 && filter != nil {
		scan.Buckets.Wanted = wantedBy(filter, key[0], &scan)
	}
	n = n.With(&scan)
	if v, asked := bucketPruningVerdict(&scan, key); asked {
		pl.log(aboutBuckets(v, trace.RuleBucketPruning, n))
	}
	return n
}

// hasOneFileEach matters because two sorted files, read one after the other, are not sorted.
func hasOneFileEach(scan *physical.FileSourceScan) bool {
	seen := map[int]bool{}
	for _, file := range scan.Of.Table.Files {
		bucket, _ := file.Bucket()
		seen[bucket] = true
	}
	return len(seen) == len(scan.Of.Table.Files)
}

// wantedBy hashes the values that a condition allows the key, or returns nil if it does not list them.
func wantedBy(condition expr.Expr, key *expr.Attribute, scan *physical.FileSourceScan) []bool {
	call, ok := condition.(*expr.Call)
	if !ok {
		return nil
	}
	var listed []expr.Expr
	switch call.Name {
	case "and", "or":
		a, b := wantedBy(call.Args[0], key, scan), wantedBy(call.Args[1], key, scan)
		switch both := call.Name == "and"; {
		case a != nil && b != nil:
			return value.Tabulated(len(a), func(i int) bool { return a[i] && b[i] || !both && (a[i] || b[i]) })
		case both:
			return append(a, b...)
		}
		return nil
	case "=", "<=>", "in":
		listed = call.Args
	case "isnull":
		listed = []expr.Expr{call.Args[0], expr.NewLiteral(nil, key.DataType)}
	}
	if listed == nil || !expr.Equal(listed[0], key) || slices.ContainsFunc(listed[1:], func(e expr.Expr) bool { return !expr.Foldable(e) }) {
		return nil
	}
	buckets := scan.Of.Table.Buckets
	wanted := make([]bool, buckets.Count)
	for _, constant := range listed[1:] {
		wanted[buckets.Of(types.Row{expr.Evaluate(constant)}, []types.Field{{Type: key.DataType}})] = true
	}
	return wanted
}

// coalesceBuckets lets 8 buckets meet 4 without a shuffle: a hash that leaves 1 or 5 of 8 leaves 1 of 4.
func (pl *Planner) coalesceBuckets(n *physical.Node) *physical.Node {
	join := physical.As[physical.Join](n)
	if join == nil || !join.Shuffles() || !conf.CoalesceBuckets.In(pl.conf) {
		return n
	}
	var counts [2]int
	for i, input := range n.Children {
		placed, need := input.Partitioning(), n.Requirement(i)
		if streamedScan(input) == nil || placed.Scheme != physical.Hashed || len(placed.Keys) != len(need.Keys) || !placed.Satisfies(need) {
			return n
		}
		counts[i] = placed.Count
	}
	fewer, more := slices.Min(counts[:]), slices.Max(counts[:])
	side := slices.Index(counts[:], more)
	// A hash table of several buckets might not fit in memory.
	isHashed := join.Strategy == trace.ShuffledHashJoin && join.Build.Index() == side
	if fewer == more || more%fewer != 0 || more/fewer > conf.MaxBucketRatio.In(pl.conf) || isHashed {
		return n
	}
	found := streamedScan(n.Children[side])
	coalesced := *bucketedScan(found)
	coalesced.Buckets.Tasks = fewer
	return n.TransformUp(func(n *physical.Node) *physical.Node {
		if n == found {
			return n.With(&coalesced)
		}
		return n
	})
}

// streamedScan finds the scan of a bucketed table whose tasks are those of a node, or returns nil.
func streamedScan(n *physical.Node) *physical.Node {
	switch op := n.Op.(type) {
	case *physical.Filter, *physical.Project:
		return streamedScan(n.Child())
	case *physical.Join:
		if op.Broadcasts() {
			return streamedScan(n.Children[1-op.Build.Index()])
		}
	}
	if bucketedScan(n) != nil {
		return n
	}
	return nil
}
