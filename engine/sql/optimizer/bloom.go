package optimizer

import (
	"math"
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// injectBloomFilters has a join's large side drop, before its shuffle, most of the rows that the filtered side has no
// key for. That costs a second scan of the filtered side, so Spark wants it small, and the other very large.
func (o *Optimizer) injectBloomFilters(p logical.Plan) logical.Plan {
	j, ok := p.(*logical.Join)
	// Spark has yet to turn IN and EXISTS into joins.
	if !ok || j.FromSubquery {
		return p
	}
	inputs, sides, estimator := j.Children(), sidesOf(j), stats.NewEstimator(o.Conf)
	for k := range sides[0].keys {
		var best bloomTrial
		for s := range sides {
			trial := o.tryBloomFilter(estimator, j, sides[s], sides[1-s], k)
			if s == 0 || trial.isLarge && !best.isLarge || trial.isLarge == best.isLarge && trial.passed > best.passed {
				best = trial
			}
			if trial.Fired {
				inputs[s] = filter(logical.Origin{Span: j.Span}, []expr.Expr{trial.test}, inputs[s])
				o.bloomFilters++
				break
			}
		}
		// Of a small side there is something to say only if its size is all that stands in the way.
		if best.isLarge || best.Reason == trace.ScanTooSmall {
			o.Log(best.Of(trace.RuleBloomFilter, j.NodeID(), j.Span))
		}
	}
	return logical.WithChildren(j, inputs...)
}

// bloomTrial is the verdict on filtering one side by one key, with the number of tests that it got through.
type bloomTrial struct {
	verdict.V
	passed  int
	isLarge bool
	test    expr.Expr
}

func (o *Optimizer) tryBloomFilter(estimator *stats.Estimator, j *logical.Join, side, other joinSide, k int) (trial bloomTrial) {
	key, threshold := side.keys[k], conf.BloomScanThreshold.In(o.Conf)
	var scanned, created float64
	for _, bytes := range estimator.Scanned(side.plan) {
		// A size that is merely assumed counts for nothing here.
		if bytes != float64(conf.DefaultSizeInBytes.In(o.Conf)) {
			scanned = max(scanned, bytes)
		}
	}
	source, sourceKey := keySource(other.plan, other.keys[k])
	if source != nil {
		created = estimator.Of(source).Bytes
	}
	most, small := conf.BloomCreationThreshold, verdict.No(trace.ScanTooSmall).Bytes("size", scanned).Size("threshold", threshold).By(conf.BloomScanThreshold.Entry)
	if conf.BloomFilter.In(o.Conf) {
		small = small.Flip(conf.BloomScanThreshold.Entry, int64(scanned))
	}
	trial.isLarge = scanned >= float64(threshold)
	trial.V = verdict.Yes(trace.KeysWorthSending).Bytes("size", scanned).Bytes("other", created).Size("threshold", threshold).
		By(conf.BloomScanThreshold.Entry).Flip(conf.BloomFilter.Entry, false)
	for _, test := range []struct {
		fails   bool
		refusal verdict.V
	}{
		{!side.mayShrink, verdict.No(trace.RowsPreserved).Text("type", string(j.Type))},
		{source == nil, verdict.No(trace.NoKeySource)},
		{prunesPartitions(j, k), verdict.No(trace.PrunedInstead)},
		{!o.isShuffled(estimator, j) && !o.hasShuffle(estimator, side.plan), verdict.No(trace.NoShuffleToSpare)},
		{!isSimple(key) || !isSimple(other.keys[k]) || !reachesLeaf(side.plan, key), verdict.No(trace.KeyNotFromScan)},
		{created > float64(most.In(o.Conf)), verdict.No(trace.SourceTooBig).Bytes("other", created).Size("threshold", most.In(o.Conf)).By(most.Entry)},
		{o.bloomFilters >= conf.MostRuntimeFilters.In(o.Conf), verdict.No(trace.TooManyFilters).Count("most", o.bloomFilters).By(conf.MostRuntimeFilters.Entry)},
		{!trial.isLarge, small},
		{!conf.BloomFilter.In(o.Conf), verdict.Off(conf.BloomFilter)},
	} {
		if test.fails {
			trial.V = test.refusal
			break
		}
		trial.passed++
	}
	if trial.Reason == trace.SourceTooBig && trial.isLarge && conf.BloomFilter.In(o.Conf) && created < math.MaxInt64/2 {
		trial.V = trial.Flip(most.Entry, int64(created))
	}
	if trial.V = trial.On(side.name).Text("column", key.String()); trial.Fired {
		trial.test = functions.MightContain(o.bloomFilterOf(source, sourceKey, estimator.Of(source).Rows, j.Span), key)
	}
	return trial
}

func (o *Optimizer) bloomFilterOf(source logical.Plan, key expr.Expr, rows float64, at trace.Span) expr.Expr {
	const usualErrorRate = 0.03
	keys, bits := float64(conf.BloomItems.In(o.Conf)), float64(conf.BloomBits.In(o.Conf))
	mostKeys, mostBits := float64(conf.BloomMaxItems.In(o.Conf)), float64(conf.BloomMaxBits.In(o.Conf))
	if rows > 0 {
		keys, bits = rows, -rows*math.Log(min(rows/(mostKeys/usualErrorRate), usualErrorRate))/(math.Ln2*math.Ln2)
	}
	built := expr.NewAlias(functions.BloomFilterOf(key, int64(min(keys, mostKeys)), int64(min(bits, mostBits))), "bloomFilter")
	return &expr.ScalarSubquery{ID: expr.NewID(), Plan: &logical.Aggregate{Unary: logical.Origin{Span: at}.Over(logical.Detached(source)), Columns: []expr.Named{built}}}
}

// keySource finds a selective filter right over a scan that yields at least a side's keys. It follows a key through joins.
func keySource(side logical.Plan, key expr.Expr) (logical.Plan, expr.Expr) {
	selective, filtered := false, false
	for p := side; deterministic(p); p = p.Children()[0] {
		switch p := p.(type) {
		case *logical.Filter:
			if selective, filtered = selective || looksSelective(p.Condition), true; !isSimple(p.Condition) {
				return nil, nil
			}
		case *logical.Project:
			if filtered && !all(expr.List(p.Columns), isSimple) || callsPython(expr.List(p.Columns)...) {
				return nil, nil
			}
		case *logical.Join:
			return keySourceBelow(p, key)
		default:
			if selective && len(p.Children()) == 0 {
				return side, key
			}
			return nil, nil
		}
	}
	return nil, nil
}

func keySourceBelow(j *logical.Join, key expr.Expr) (logical.Plan, expr.Expr) {
	sides := sidesOf(j)
	for s, side := range sides {
		if len(side.keys) == 0 || !stats.Among(key, side.plan.Output()) {
			continue
		}
		source, sourceKey := keySource(side.plan, key)
		if k := slices.IndexFunc(side.keys, expr.EqualTo(key)); source == nil && k >= 0 && side.mayShrink {
			return keySource(sides[1-s].plan, sides[1-s].keys[k])
		}
		return source, sourceKey
	}
	return nil, nil
}

// isSimple is false for what would be costly to compute twice.
func isSimple(e expr.Expr) bool {
	return !expr.Any(func(call *expr.Call) bool {
		return call.Python || call.Name == "from_json" || strings.HasSuffix(call.Name, "like") || strings.HasPrefix(call.Name, "regexp_")
	}, e)
}

// reachesLeaf reports whether a key is computed from the columns of one scan, and by no aggregate function.
func reachesLeaf(p logical.Plan, key expr.Expr) bool {
	switch p := p.(type) {
	case *logical.Project:
		key = expr.Substitute(key, stats.Definitions(p.Columns))
	case *logical.Aggregate:
		key = expr.Substitute(key, stats.Definitions(p.Columns))
	}
	return expr.Contains[*expr.Attribute](key) && !expr.Contains[*expr.Aggregate](key) && (len(p.Children()) == 0 ||
		slices.ContainsFunc(p.Children(), func(input logical.Plan) bool { return expr.ReadsOnly(key, input.Output()) && reachesLeaf(input, key) }))
}

func prunesPartitions(j *logical.Join, k int) bool {
	keys := j.Keys()
	return logical.Any(j, func(f *logical.Filter) bool {
		return expr.Any(func(pruning *logical.DynamicPruning) bool {
			return pruning.Join.ID == j.ID && stats.Among(pruning.FilteredKey, []expr.Expr{keys.Left[k], keys.Right[k]})
		}, f.Condition)
	})
}

// isShuffled guesses what the planner will do with a join.
func (o *Optimizer) isShuffled(estimator *stats.Estimator, j *logical.Join) bool {
	sizes := value.Mapped(j.Children(), func(side logical.Plan) float64 { return estimator.Of(side).Bytes })
	return j.LeftHint != logical.Broadcast && j.RightHint != logical.Broadcast && slices.Min(sizes) > float64(conf.BroadcastThreshold.In(o.Conf))
}

func (o *Optimizer) hasShuffle(estimator *stats.Estimator, side logical.Plan) bool {
	return logical.Any(side, func(p logical.Plan) bool {
		j, isJoin := p.(*logical.Join)
		return isJoin && !j.FromSubquery && o.isShuffled(estimator, j) || is[*logical.Aggregate](p) || is[*logical.Window](p)
	})
}
