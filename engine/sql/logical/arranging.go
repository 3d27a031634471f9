package logical

import (
	"fmt"

	"shufflescope/engine/sql/expr"
)

// Sort orders all the rows if it is Global, and otherwise those of each partition.
type Sort struct {
	Origin
	Order  []*expr.SortOrder
	Global bool
	Child  Plan
}

func (s *Sort) String() string            { return fmt.Sprintf("Sort %s, %t", bracket(s.Order), s.Global) }
func (s *Sort) Output() []*expr.Attribute { return s.Child.Output() }
func (s *Sort) Children() []Plan          { return []Plan{s.Child} }
func (s *Sort) WithChildren(inputs []Plan) Plan {
	return edit(s, func(s *Sort) { s.Child = inputs[0] })
}
func (s *Sort) MapExpressions(rewrite rewriter) Plan {
	return edit(s, func(s *Sort) { s.Order = mapEach(s.Order, rewrite) })
}

// Limit keeps the first Count rows. Spark prints it as a GlobalLimit over a LocalLimit.
type Limit struct {
	Origin
	Count int
	Child Plan
}

func (l *Limit) String() string            { return fmt.Sprintf("GlobalLimit %d", l.Count) }
func (l *Limit) Output() []*expr.Attribute { return l.Child.Output() }
func (l *Limit) Children() []Plan          { return []Plan{l.Child} }
func (l *Limit) WithChildren(inputs []Plan) Plan {
	return edit(l, func(l *Limit) { l.Child = inputs[0] })
}
func (l *Limit) MapExpressions(rewriter) Plan { return l }

// Offset drops the first Count rows.
type Offset struct {
	Origin
	Count int
	Child Plan
}

func (o *Offset) String() string            { return fmt.Sprintf("Offset %d", o.Count) }
func (o *Offset) Output() []*expr.Attribute { return o.Child.Output() }
func (o *Offset) Children() []Plan          { return []Plan{o.Child} }
func (o *Offset) WithChildren(inputs []Plan) Plan {
	return edit(o, func(o *Offset) { o.Child = inputs[0] })
}
func (o *Offset) MapExpressions(rewriter) Plan { return o }

// Repartition is repartition(n) if it shuffles, and coalesce(n) if not.
type Repartition struct {
	Origin
	Partitions int
	Shuffle    bool
	Child      Plan
}

func (r *Repartition) String() string {
	return fmt.Sprintf("Repartition %d, %t", r.Partitions, r.Shuffle)
}
func (r *Repartition) Output() []*expr.Attribute { return r.Child.Output() }
func (r *Repartition) Children() []Plan          { return []Plan{r.Child} }
func (r *Repartition) WithChildren(inputs []Plan) Plan {
	return edit(r, func(r *Repartition) { r.Child = inputs[0] })
}
func (r *Repartition) MapExpressions(rewriter) Plan { return r }

// RepartitionByExpression shuffles by range if Keys are *expr.SortOrder, and otherwise by hash.
type RepartitionByExpression struct {
	Origin
	Keys []expr.Expr
	// Partitions is 0 if the program gave no count.
	Partitions int
	Child      Plan
}

func (r *RepartitionByExpression) String() string {
	return "RepartitionByExpression " + keysAndCount(r.Keys, r.Partitions)
}
func (r *RepartitionByExpression) Output() []*expr.Attribute { return r.Child.Output() }
func (r *RepartitionByExpression) Children() []Plan          { return []Plan{r.Child} }
func (r *RepartitionByExpression) WithChildren(inputs []Plan) Plan {
	return edit(r, func(r *RepartitionByExpression) { r.Child = inputs[0] })
}
func (r *RepartitionByExpression) MapExpressions(rewrite rewriter) Plan {
	return edit(r, func(r *RepartitionByExpression) { r.Keys = mapEach(r.Keys, rewrite) })
}

// Rebalance is the REBALANCE hint: a shuffle, by Keys if there are any, that AQE may even out.
type Rebalance struct {
	Origin
	Keys []expr.Expr
	// Partitions is 0 if the program gave no count.
	Partitions int
	Child      Plan
}

func (r *Rebalance) String() string {
	return "RebalancePartitions " + keysAndCount(r.Keys, r.Partitions)
}
func (r *Rebalance) Output() []*expr.Attribute { return r.Child.Output() }
func (r *Rebalance) Children() []Plan          { return []Plan{r.Child} }
func (r *Rebalance) WithChildren(inputs []Plan) Plan {
	return edit(r, func(r *Rebalance) { r.Child = inputs[0] })
}
func (r *Rebalance) MapExpressions(rewrite rewriter) Plan {
	return edit(r, func(r *Rebalance) { r.Keys = mapEach(r.Keys, rewrite) })
}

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
	Origin
	Strategy JoinStrategy
	Child    Plan
}

func (h *Hint) String() string            { return "ResolvedHint (strategy=" + string(h.Strategy) + ")" }
func (h *Hint) Output() []*expr.Attribute { return h.Child.Output() }
func (h *Hint) Children() []Plan          { return []Plan{h.Child} }
func (h *Hint) WithChildren(inputs []Plan) Plan {
	return edit(h, func(h *Hint) { h.Child = inputs[0] })
}
func (h *Hint) MapExpressions(rewriter) Plan { return h }
