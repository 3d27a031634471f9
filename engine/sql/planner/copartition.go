package planner

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

// joinInput is where one side of a shuffled join has its rows, or will have them after the default shuffle.
type joinInput struct {
	need   physical.Requirement
	placed physical.Partitioning
	// unplaced marks a side that needs a shuffle whatever the other does, and exchanged one that is a shuffle or will be.
	unplaced, exchanged bool
}

// coPartition shuffles a join's sides so that equal keys meet. If it can, it keeps one side as it is and makes the
// other match. A task sees just one partition of each side, so both need the same hash and the same count.
func (pl *Planner) coPartition(n *physical.Node) *physical.Node {
	var sides [2]joinInput
	bothSmallAndSingle := true
	for i, input := range n.Children {
		side := joinInput{need: n.Requirement(i), placed: input.Partitioning(), exchanged: input.IsExchange()}
		if !side.placed.Satisfies(side.need) {
			side.placed, side.unplaced, side.exchanged = pl.defaultFor(side.need), true, true
		}
		sides[i] = side
		bothSmallAndSingle = bothSmallAndSingle && side.placed.Scheme == physical.Single &&
			input.Estimate.Bytes <= float64(conf.MaxSinglePartitionBytes.In(pl.conf))
	}
	if bothSmallAndSingle {
		return mapInputs(n, pl.placed)
	}

	template := pl.template(sides)
	alike := physical.CoPartitioned([2]physical.Partitioning{sides[left].placed, sides[right].placed}, [2][]physical.Key{sides[left].need.Keys, sides[right].need.Keys})
	return mapInputs(n, func(n *physical.Node, i int) *physical.Node {
		if template == i || template >= 0 && alike {
			return pl.placed(n, i)
		}
		to, why := pl.defaultFor(sides[i].need), needs(n, sides[i].need)
		if template >= 0 {
			to = sides[template].matchedBy(sides[i].need.Keys)
			if !sides[template].unplaced {
				why = verdict.Yes(trace.MatchesOtherSide)
			}
		}
		input := n.Children[i]
		exchange := physical.As[physical.ShuffleExchange](input)
		if exchange == nil || sides[i].unplaced {
			return pl.shuffled(n, i, to, why.On(trace.Sides[i]))
		}
		// The program's own repartition is rewritten, which is cheaper than a second shuffle on top.
		pl.tell(why.On(trace.Sides[i]).Count("partitions", to.Count), input, exchange.To)
		rewritten := input.With(&physical.ShuffleExchange{To: to, Origin: exchange.Origin})
		rewritten.Link = 0 // It no longer stands for the repartition, which a re-plan will ask for again.
		return rewritten
	})
}

// template picks the side to keep: rather one that needs no shuffle, then the one with more partitions. It is -1 if neither will do.
func (pl *Planner) template(sides [2]joinInput) int {
	usable := func(side joinInput) bool {
		return side.placed.Scheme == physical.Hashed && side.placed.Boundaries == "" &&
			(!conf.RequireAllClusterKeys.In(pl.conf) || slices.EqualFunc(side.placed.Keys, side.need.Keys, physical.Key.Matches))
	}
	best := -1
	for i, side := range sides {
		if !usable(side) || side.exchanged && side.placed.Count < conf.ShufflePartitions.In(pl.conf) {
			continue
		}
		if best < 0 || sides[best].exchanged && !side.exchanged || sides[best].exchanged == side.exchanged && side.placed.Count > sides[best].placed.Count {
			best = i
		}
	}
	return best
}

// matchedBy is this side's partitioning, in terms of the other side's keys.
func (side joinInput) matchedBy(otherKeys []physical.Key) physical.Partitioning {
	to := physical.Partitioning{Scheme: physical.Hashed, Count: side.placed.Count}
	for _, key := range side.placed.Keys {
		to.Keys = append(to.Keys, otherKeys[slices.IndexFunc(side.need.Keys, key.Matches)])
	}
	return to
}

// inKeyOrderOfInputs lists a join's keys in the order that a side is hashed by, since the order changes the hash.
func inKeyOrderOfInputs(n *physical.Node, join *physical.Join) *physical.Node {
	for i, input := range n.Children {
		placed, keys := input.Partitioning(), physical.KeysOf(join.KeysOf(i))
		if placed.Scheme != physical.Hashed || len(placed.Keys) != len(keys) {
			continue
		}
		if slices.EqualFunc(placed.Keys, keys, physical.Key.Matches) {
			break
		}
		reordered := *join
		reordered.Keys.Left, reordered.Keys.Right = nil, nil
		for _, key := range placed.Keys {
			if k := slices.IndexFunc(keys, key.Matches); k >= 0 {
				reordered.Keys.Left = append(reordered.Keys.Left, join.Keys.Left[k])
				reordered.Keys.Right = append(reordered.Keys.Right, join.Keys.Right[k])
				keys[k] = physical.Key{}
			}
		}
		if len(reordered.Keys.Left) == len(keys) {
			return n.With(&reordered)
		}
	}
	return n
}
