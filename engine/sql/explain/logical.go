package explain

import (
	"fmt"
	"strconv"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

func (p *Plans) analyzedTree() *tree { return p.resolvedTree(p.Analyzed) }

func (p *Plans) resolvedTree(plan logical.Plan) *tree {
	return p.logicalTree(plan, (*Plans).analyzedTree, func(operator logical.Plan, t *tree) {
		if limit, ok := operator.(*logical.Limit); ok {
			t.inputs[0] = t.inputs[0].under(fmt.Sprint("LocalLimit ", limit.Count))
		}
	})
}

// optimizedTree has estimates if it is given an estimator.
func (p *Plans) optimizedTree(estimator *stats.Estimator) *tree {
	ofSubquery := func(subquery *Plans) *tree { return subquery.optimizedTree(estimator) }
	return p.logicalTree(p.Optimized, ofSubquery, func(operator logical.Plan, t *tree) {
		if estimator != nil {
			t.line += ", " + statistics(estimator.Of(operator).Estimate)
		}
		if cache, ok := operator.(*physical.InMemoryRelation); ok {
			t.inner = p.cacheTree(cache, true).inner
		}
	})
}

func (p *Plans) logicalTree(operator logical.Plan, ofSubquery func(*Plans) *tree, finish func(logical.Plan, *tree)) *tree {
	t := &tree{line: operator.String()}
	t.inner = value.Mapped(p.subqueriesIn(logical.Expressions(operator)), ofSubquery)
	for pruning := range expr.Find[*logical.DynamicPruning](logical.Expressions(operator)...) {
		t.inner = append(t.inner, p.logicalTree(pruning.Filtered, ofSubquery, finish))
	}
	if loop, ok := operator.(*logical.UnionLoop); ok {
		t.inner = p.loopTrees(loop)
	}
	t.inputs = value.Mapped(operator.Children(), func(child logical.Plan) *tree { return p.logicalTree(child, ofSubquery, finish) })
	finish(operator, t)
	return t
}

// loopTrees shows the two halves of a recursive query as they were written, since each round is optimized on its own.
func (p *Plans) loopTrees(loop *logical.UnionLoop) []*tree {
	return value.Mapped([]logical.Plan{loop.Anchor, loop.Step}, func(half logical.Plan) *tree {
		return p.logicalTree(half, (*Plans).analyzedTree, func(_ logical.Plan, t *tree) {
			t.title, _, _ = strings.Cut(t.line, " ")
			t.details = []string{arguments(t.line)}
		})
	})
}

func statistics(e trace.Estimate) string {
	if e.Rows == stats.NoCount {
		return "Statistics(sizeInBytes=" + size(e.Bytes) + ")"
	}
	return "Statistics(sizeInBytes=" + size(e.Bytes) + ", rowCount=" + threeDigits(e.Rows) + ")"
}

// size changes to a larger unit only at twice that unit.
func size(bytes float64) string {
	const beyondUnits = 1 << 71
	if bytes >= beyondUnits {
		return threeDigits(bytes) + " B"
	}
	unit := "B"
	for _, larger := range []string{"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"} {
		if bytes >= 2*1024 {
			bytes, unit = bytes/1024, larger
		}
	}
	return fmt.Sprintf("%.1f %s", roundedUpAtHalf(bytes), unit)
}

// roundedUpAtHalf nudges a number off a tie, which Java rounds up and Go to even.
func roundedUpAtHalf(n float64) float64 { return n * (1 + 1e-15) }

func threeDigits(n float64) string {
	if n < 1000 {
		return strconv.Itoa(int(n))
	}
	return strings.Replace(fmt.Sprintf("%.2E", roundedUpAtHalf(n)), "E+0", "E+", 1)
}
