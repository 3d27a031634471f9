package planner

import (
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// EnsureRequirements puts an exchange wherever an operator's input is not placed as it needs, and a sort wherever it
// is not ordered. It drops those that turn out to be needless. Operators only state what they need, so one shuffle can
// serve several of them, as a join's does a groupBy on the same keys.
func (pl *Planner) EnsureRequirements(plan *physical.Node) *physical.Node {
	return plan.TransformUp(func(n *physical.Node) *physical.Node {
		if len(n.Children) == 0 {
			return n
		}
		if exchange := physical.As[physical.ShuffleExchange](n); exchange != nil {
			return pl.asked(n, exchange)
		}
		if join := physical.As[physical.Join](n); join != nil && join.Shuffles() && !join.Skew {
			n = pl.coPartition(inKeyOrderOfInputs(n, join))
		} else {
			n = mapInputs(n, pl.placed)
		}
		return withoutNeedlessWork(mapInputs(n, sorted))
	})
}

func mapInputs(n *physical.Node, rewrite func(n *physical.Node, input int) *physical.Node) *physical.Node {
	inputs := value.Tabulated(len(n.Children), func(i int) *physical.Node { return rewrite(n, i) })
	if slices.Equal(inputs, n.Children) {
		return n
	}
	return n.Over(inputs...)
}

// asked drops a repartition of rows that are partitioned in just that way.
func (pl *Planner) asked(n *physical.Node, exchange *physical.ShuffleExchange) *physical.Node {
	if exchange.Origin == physical.EnsureRequirements {
		return n
	}
	repartitions := exchange.Origin == physical.RepartitionByCol || exchange.Origin == physical.RepartitionByNum
	if has := n.Child().Partitioning(); repartitions && has.Scheme == physical.Hashed && has.Same(exchange.To) {
		pl.tell(verdict.No(trace.AlreadyPlaced).Text("operator", "repartition"), n.Child(), has)
		return n.Child()
	}
	pl.tell(verdict.Yes(trace.ProgramAsked), n, exchange.To)
	return n
}

func (pl *Planner) placed(n *physical.Node, i int) *physical.Node {
	input, need := n.Children[i], n.Requirement(i)
	switch {
	case need.Need == physical.Anywhere:
		return input
	case need.Need == physical.Broadcast:
		if stage := physical.As[physical.Stage](input); stage != nil && stage.Shuffle() == nil || physical.As[physical.BroadcastExchange](input) != nil {
			return input
		}
		join := physical.As[physical.Join](n)
		return inserted(n, i, "broadcast", &physical.BroadcastExchange{Keys: join.KeysOf(i), NullAware: join.NullAware, Input: input.Output})
	case input.Partitioning().Satisfies(need):
		pl.tellPlaced(n, i)
		return input
	}
	return pl.shuffled(n, i, pl.defaultFor(need), needs(n, need))
}

func (pl *Planner) defaultFor(need physical.Requirement) physical.Partitioning {
	switch need.Need {
	case physical.AllTuples:
		return physical.OnePartition
	case physical.Ordered:
		return physical.Partitioning{Scheme: physical.Ranged, Keys: need.Keys, Count: pl.reducers()}
	}
	return physical.Partitioning{Scheme: physical.Hashed, Keys: need.Keys, Count: pl.reducers()}
}

func needs(n *physical.Node, need physical.Requirement) verdict.V {
	reason := map[physical.Need]trace.Reason{
		physical.AllTuples: trace.NeedsOneTask, physical.Ordered: trace.NeedsOrder, physical.Clustered: trace.NeedsClustering,
	}[need.Need]
	return verdict.Yes(reason).Text("operator", n.Name()).Text("keys", expr.Join(physical.Forms(need.Keys)))
}

func (pl *Planner) shuffled(n *physical.Node, i int, to physical.Partitioning, why verdict.V) *physical.Node {
	exchange := inserted(n, i, "exchange", &physical.ShuffleExchange{To: to, Origin: physical.EnsureRequirements})
	pl.tell(why.Count("partitions", to.Count), exchange, n.Children[i].Partitioning())
	return exchange
}

// tellPlaced says that an input needs no exchange, unless that is because it has been given one.
func (pl *Planner) tellPlaced(n *physical.Node, i int) {
	input := n.Children[i]
	for physical.As[physical.Sort](input) != nil || physical.As[physical.AQEShuffleRead](input) != nil {
		input = input.Child()
	}
	if stage := physical.As[physical.Stage](input); stage != nil {
		input = stage.Exchange()
	}
	if exchange := physical.As[physical.ShuffleExchange](input); exchange != nil && exchange.Origin == physical.EnsureRequirements {
		return
	}
	v := verdict.No(trace.AlreadyPlaced).Text("operator", n.Name())
	if len(n.Children) == 2 {
		v = v.On(trace.Sides[i])
	}
	pl.tell(v, n, input.Partitioning())
}

func (pl *Planner) tell(v verdict.V, about *physical.Node, has physical.Partitioning) {
	spelled := has.Spell(physical.Plain)
	if has.Scheme == physical.Unknown {
		spelled = phrase.Say("no known partitioning")
	}
	pl.log(v.Text("has", spelled).Of(trace.RuleExchange, about.ID, about.Span))
}

func sorted(n *physical.Node, i int) *physical.Node {
	order := n.Requirement(i).Order
	if physical.SortedBy(n.Children[i].Ordering(), order) {
		return n.Children[i]
	}
	return inserted(n, i, "sort", &physical.Sort{Order: physical.Orders(order)})
}

// inserted is a new operator between a node and its input. It is named after the node, and so has the same ID in every re-plan.
func inserted(n *physical.Node, i int, name string, op physical.Operator) *physical.Node {
	input, id := n.Children[i], n.ID+"-"+name
	if len(n.Children) == 2 {
		id += "-" + string(trace.Sides[i])
	}
	for below := range input.Deep() {
		if below.ID == id {
			id += "-again"
		}
	}
	estimate := input.Estimate
	if stage := physical.As[physical.Stage](input); stage != nil && stage.Done {
		estimate = trace.Estimate{Bytes: float64(stage.DataSize), Rows: float64(stage.Rows)}
	}
	return &physical.Node{Op: op, Children: []*physical.Node{input}, Output: input.Output, ID: id, Span: n.Span, Estimate: estimate}
}

func withoutNeedlessWork(n *physical.Node) *physical.Node {
	switch op := n.Op.(type) {
	case *physical.Sort:
		if physical.SortedBy(n.Child().Ordering(), physical.KeysOf(op.Order)) {
			return n.Child()
		}
	case *physical.WindowGroupLimit:
		// With no shuffle in between, the partial limit saves nothing.
		if partial := physical.As[physical.WindowGroupLimit](n.Child()); partial != nil && !partial.Final {
			return n.Over(n.Child().Child())
		}
	}
	return n
}
