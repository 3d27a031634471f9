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

func (s *Sort) String() string                  { return fmt.Sprintf("Sort %s, %t", bracket(s.Order), s.Global) }
func (s *Sort) Output() []*expr.Attribute       { return s.Child.Output() }
func (s *Sort) Children() []Plan                { return []Plan{s.Child} }
func (s *Sort) setChildren(inputs []Plan)       { s.Child = inputs[0] }
func (s *Sort) mapExpressions(rewrite rewriter) { s.Order = mapEach(s.Order, rewrite) }

// Limit keeps the first Count rows. Spark prints it as a GlobalLimit over a LocalLimit.
type Limit struct {
	Origin
	Count int
	Child Plan
}

func (l *Limit) String() string            { return fmt.Sprintf("GlobalLimit %d", l.Count) }
func (l *Limit) Output() []*expr.Attribute { return l.Child.Output() }
func (l *Limit) Children() []Plan          { return []Plan{l.Child} }
func (l *Limit) setChildren(inputs []Plan) { l.Child = inputs[0] }

// Offset drops the first Count rows.
type Offset struct {
	Origin
	Count int
	Child Plan
}

func (o *Offset) String() string            { return fmt.Sprintf("Offset %d", o.Count) }
func (o *Offset) Output() []*expr.Attribute { return o.Child.Output() }
func (o *Offset) Children() []Plan          { return []Plan{o.Child} }
func (o *Offset) setChildren(inputs []Plan) { o.Child = inputs[0] }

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
func (r *Repartition) setChildren(inputs []Plan) { r.Child = inputs[0] }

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
func (r *RepartitionByExpression) Output() []*expr.Attribute       { return r.Child.Output() }
func (r *RepartitionByExpression) Children() []Plan                { return []Plan{r.Child} }
func (r *RepartitionByExpression) setChildren(inputs []Plan)       { r.Child = inputs[0] }
func (r *RepartitionByExpression) mapExpressions(rewrite rewriter) { r.Keys = mapEach(r.Keys, rewrite) }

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
func (r *Rebalance) Output() []*expr.Attribute       { return r.Child.Output() }
func (r *Rebalance) Children() []Plan                { return []Plan{r.Child} }
func (r *Rebalance) setChildren(inputs []Plan)       { r.Child = inputs[0] }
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
	Origin
	Strategy JoinStrategy
	Child    Plan
}

func (h *Hint) String() string            { return "ResolvedHint (strategy=" + string(h.Strategy) + ")" }
func (h *Hint) Output() []*expr.Attribute { return h.Child.Output() }
func (h *Hint) Children() []Plan          { return []Plan{h.Child} }
func (h *Hint) setChildren(inputs []Plan) { h.Child = inputs[0] }
