package analyzer

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

var joinHints = map[string]logical.JoinStrategy{
	"broadcast": logical.Broadcast, "broadcastjoin": logical.Broadcast, "mapjoin": logical.Broadcast,
	"merge": logical.Merge, "shuffle_merge": logical.Merge, "mergejoin": logical.Merge,
	"shuffle_hash": logical.ShuffleHash, "shuffle_replicate_nl": logical.ShuffleReplicateNL,
}

var hintNames = []string{"broadcast", "merge", "shuffle_hash", "shuffle_replicate_nl", "coalesce", "repartition", "repartition_by_range", "rebalance"}

// Hint applies a hint to p. A join hint with arguments applies to the tables that they name.
func (a *Analyzer) Hint(hint ast.Hint, p logical.Plan) logical.Plan {
	defer hint.Blame()
	name := strings.ToLower(hint.Name)
	if strategy, ok := joinHints[name]; ok {
		return a.joinHint(hint, strategy, p)
	}
	count, keys := 0, hint.Args
	if len(keys) > 0 {
		if literal, ok := keys[0].(*ast.Literal); ok && literal.DataType.IsIntegral() {
			count, keys = PartitionCount(literal.Value.(int64)), keys[1:]
		}
	}
	switch {
	case name == "rebalance" && !conf.Adaptive.In(a.session.Conf()):
		a.session.Warn(hint.At, "Spark ignores the REBALANCE hint while spark.sql.adaptive.enabled is false.")
		return p
	case name == "rebalance":
		s := &scope{Analyzer: a, rules: a.rules(), plan: p, layers: [][]*expr.Attribute{p.Output()}, lookup: &expr.Lookup{}}
		return &logical.Rebalance{Unary: origin(hint.At).Over(p), Keys: s.partitionKeys(keys, false), Partitions: count}
	case name == "coalesce" && count > 0 && len(keys) == 0:
		return &logical.Repartition{Unary: origin(hint.At).Over(p), Partitions: count}
	case name == "coalesce":
		panic(ast.Invalid("INVALID_HINT", "The COALESCE hint takes a number of partitions, and nothing else."))
	case name == "repartition" || name == "repartition_by_range":
		return a.Repartition(hint.At, p, count, keys, name != "repartition")
	}
	a.session.Warn(hint.At, strings.TrimSpace(fmt.Sprintf("Spark knows no hint '%s', and ignores it. %s", hint.Name, phrase.DidYouMean(name, hintNames))))
	return p
}

func (a *Analyzer) joinHint(hint ast.Hint, strategy logical.JoinStrategy, p logical.Plan) logical.Plan {
	if len(hint.Args) == 0 {
		return &logical.Hint{Unary: origin(hint.At).Over(p), Strategy: strategy}
	}
	for _, arg := range hint.Args {
		var seen []string
		var visit func(logical.Plan) logical.Plan
		visit = func(p logical.Plan) logical.Plan {
			table, ok := p.(*logical.SubqueryAlias)
			if !ok {
				hinted := logical.MapChildren(p, visit)
				a.hiding[hinted] = a.hiding[p]
				return hinted
			}
			seen = append(seen, a.rules().Fold(table.Name))
			if !a.rules().SameName(table.Name, givenName(arg)) {
				return p
			}
			return &logical.Hint{Unary: origin(hint.At).Over(p), Strategy: strategy}
		}
		p = visit(p)
		if !slices.Contains(seen, a.rules().Fold(givenName(arg))) {
			a.session.Warn(placeOf(arg), fmt.Sprintf("Spark ignores this hint, since the query has no table '%s'. Its tables go by: %s.", givenName(arg), strings.Join(seen, ", ")))
		}
	}
	return p
}

// PartitionCount checks a number of partitions that a program gave.
func PartitionCount(count int64) int {
	if count < 1 || count > 1<<31-1 {
		panic(value.Errorf("IllegalArgumentException", "requirement failed: Number of partitions (%d) must be positive.", count))
	}
	return int(count)
}

// Repartition shuffles by hash or by range, or round robin without keys. A count of 0 leaves the number to Spark.
func (a *Analyzer) Repartition(at ast.At, child logical.Plan, count int, keys []ast.Expr, byRange bool) logical.Plan {
	defer at.Blame()
	if len(keys) == 0 && byRange {
		panic(value.Errorf("IllegalArgumentException", "Partitioning by range needs at least one column."))
	}
	if len(keys) == 0 && count > 0 {
		return &logical.Repartition{Unary: origin(at).Over(child), Partitions: count, Shuffle: true}
	}
	shuffle := &logical.RepartitionByExpression{Unary: origin(at).Over(child), Keys: a.lookingBelow(child).partitionKeys(keys, byRange), Partitions: count}
	for i, key := range shuffle.Keys {
		shuffle.Child, shuffle.Keys[i] = reach(shuffle.Child, key)
		if !byRange {
			shuffle.Child, shuffle.Keys[i] = computedBelow(at, shuffle.Child, shuffle.Keys[i], func(e expr.Expr) bool { return !expr.Deterministic(e) })
		}
	}
	return narrowed(at, shuffle, child.Output())
}

func (s *scope) partitionKeys(written []ast.Expr, byRange bool) []expr.Expr {
	keys := value.Mapped(written, func(key ast.Expr) expr.Expr {
		if byRange {
			return s.sortKey(key)
		}
		return s.resolve(key)
	})
	rowByRow("the keys of a shuffle", keys...)
	return keys
}
