package logical

import (
	"fmt"

	"shufflescope/engine/sql/expr"
)

// Sort orders all the rows if it is Global, and otherwise those of each partition.
type Sort struct {
	Unary
	Order  []*expr.SortOrder
	Global bool
}

func (s *Sort) String() string                  { return fmt.Sprintf("Sort %s, %t", bracket(s.Order), s.Global) }
func (s *Sort) mapExpressions(rewrite rewriter) { s.Order = mapEach(s.Order, rewrite) }

// Limit keeps the first Count rows. Spark prints it as a GlobalLimit over a LocalLimit.
type Limit struct {
	Unary
	Count int
}

func (l *Limit) String() string { return fmt.Sprintf("GlobalLimit %d", l.Count) }

// Offset drops the first Count rows.
type Offset struct {
	Unary
	Count int
}

func (o *Offset) String() string { return fmt.Sprintf("Offset %d", o.Count) }

// Repartition is repartition(n) if it shuffles, and coalesce(n) if not.
type Repartition struct {
	Unary
	Partitions int
	Shuffle    bool
}

func (r *Repartition) String() string {
	return fmt.Sprintf("Repartition %d, %t", r.Partitions, r.Shuffle)
}

// RepartitionByExpression shuffles by range if Keys are *expr.SortOrder, and otherwise by hash.
type RepartitionByExpression struct {
	Unary
	Keys []expr.Expr
	// Partitions is 0 if the program gave no count.
	Partitions int
}

func (r *RepartitionByExpression) String() string {
	return "RepartitionByExpression " + keysAndCount(r.Keys, r.Partitions)
}
func (r *RepartitionByExpression) mapExpressions(rewrite rewriter) { r.Keys = mapEach(r.Keys, rewrite) }

// Rebalance is the REBALANCE hint: a shuffle, by Keys if there are any, that AQE may even out.
type Rebalance struct {
	Unary
	Keys []expr.Expr
	// Partitions is 0 if the program gave no count.
	Partitions int
}

func (r *Rebalance) String() string {
	return "RebalancePartitions " + keysAndCount(r.Keys, r.Partitions)
}
func (r *Rebalance) mapExpressions(rewrite rewriter) { r.Keys = mapEach(r.Keys, rewrite) }

func keysAndCount(keys []expr.Expr, partitions int) string {
	if partitions == 0 {
		return bracket(keys)
	}
	return fmt.Sprintf("%s, %d", bracket(keys), partitions)
}

// JoinStrategy is what a join hint asks for.
type JoinStrategy string

// The join hints.
const (
	Broadcast          JoinStrategy = "broadcast"
	Merge              JoinStrategy = "merge"
	ShuffleHash        JoinStrategy = "shuffle_hash"
	ShuffleReplicateNL JoinStrategy = "shuffle_replicate_nl"
)

// Hint asks the nearest join above to treat this side in a certain way.
type Hint struct {
	Unary
	Strategy JoinStrategy
}

func (h *Hint) String() string { return "ResolvedHint (strategy=" + string(h.Strategy) + ")" }
