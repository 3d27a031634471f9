package draw

import (
	"fmt"
	"math"
	"slices"

	"shufflescope/viz/figure"
)

// Among clusters Graphviz keeps no order, but a join's left input must stay on
// the left through every re-plan. So each branch of a plan gets its column here.
const (
	branchGap = 2*boxPad + 8
	// keysGap gives keys that flow from one branch to another the room to be seen.
	keysGap = 64.0
)

func (l *layout) spreadBranches() {
	gap := branchGap
	if slices.ContainsFunc(l.links, func(k *link) bool { return k.Kind == figure.Pruning }) {
		gap = keysGap
	}
	root := l.nodes[len(l.nodes)-1]
	l.spread(root, 0, gap)
	for _, k := range l.links {
		k.ranks = l.ranksAbove(k)
	}
}

// spread places a node and all that feeds it from left onward, and returns where the next branch may start.
// The node stands midway between its inputs, but keeps to those of its own stage.
func (l *layout) spread(n *node, left, gap float64) float64 {
	inputs, next := l.inputs(n), left
	var all, own []float64
	for _, k := range inputs {
		next = l.spread(k.from, next, gap)
		if all = append(all, k.from.x); k.from.Box == n.Box && n.Box != "" {
			own = append(own, k.from.x)
		}
	}
	switch {
	case len(own) > 0:
		n.x = math.Round((own[0] + own[len(own)-1]) / 2)
	case len(all) > 0:
		n.x = math.Round((all[0] + all[len(all)-1]) / 2)
	default:
		n.x, next = left, left+n.w+gap
	}
	n.branch = [2]float64{left, next - gap}
	return next
}

// ranksAbove is how far a link must reach up so that the stage it comes from clears the one it enters.
func (l *layout) ranksAbove(k *link) int {
	if k.Kind == figure.Pruning || k.to.Box == "" || k.from.Box == k.to.Box {
		return 1
	}
	left, right, top := math.Inf(1), math.Inf(-1), 0
	for _, n := range l.nodes {
		if n.Box == k.to.Box {
			left, right, top = min(left, n.x), max(right, n.right()), max(top, l.depth(n))
		}
	}
	if k.from.branch[1] < left || k.from.branch[0] > right {
		return 1
	}
	return 1 + top - l.depth(k.to)
}

// depth counts the links from a node to the end of its stage.
func (l *layout) depth(n *node) int {
	for _, k := range l.links {
		if k.from == n && k.Kind != figure.Pruning && k.to.Box == n.Box {
			return 1 + l.depth(k.to)
		}
	}
	return 0
}

// branch stands for a link of a plan in DOT.
func (k *link) branch() string {
	if k.Kind == figure.Pruning {
		return ""
	}
	return fmt.Sprintf("%s -> %s [minlen=%d]\n", k.from.name, k.to.name, k.ranks)
}
