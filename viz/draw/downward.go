package draw

import (
	"math"
	"slices"

	"shufflescope/viz/figure"
)

// In a plan, all operators are equally wide. An edge drops from near a corner,
// which leaves the rest of that width to its label.
const (
	edgeInset = 20.0
	labelRoom = lineHeight + 2
	// turnRoom lets the edges of a union pass below the labels of their neighbours.
	turnRoom = 14.0
)

func (l *layout) shareWidth() {
	width := 0.0
	for _, n := range l.nodes {
		width = max(width, n.w)
	}
	for _, k := range l.links {
		room := edgeInset + 8
		// A broadcast comes in from the side, and drops at the end of the other input's label.
		if slices.ContainsFunc(l.inputs(k.to), func(other *link) bool { return other != k && other.Kind == figure.Broadcast }) {
			room += edgeInset + 6
		}
		width = max(width, math.Ceil(max(plain.Width(k.Label), plain.Width(k.Outcome)))+room)
	}
	for _, n := range l.nodes {
		n.w = width
	}
}

// inputs lists the links that bring rows to a node.
func (l *layout) inputs(n *node) []*link {
	return slices.DeleteFunc(slices.Clone(l.links), func(k *link) bool { return k.to != n || k.Kind == figure.Pruning })
}

// roomBelow is what a node's own edge needs.
func (l *layout) roomBelow(n *node) float64 {
	i := slices.IndexFunc(l.links, func(k *link) bool { return k.from == n && k.Kind != figure.Pruning })
	if i < 0 {
		return 0
	}
	k, room := l.links[i], labelRoom
	if l.OneLine && k.Label == "" && k.Outcome == "" && k.from.x == k.to.x && k.from.Box == k.to.Box {
		room = arrowLength + 1
	}
	if len(l.inputs(k.to)) > 2 {
		room += turnRoom
	}
	return room
}

func (l *layout) outlineWithLabel(n *node) string { return blank(n.w, n.h+l.roomBelow(n)) }

// placeDown takes the heights from Graphviz.
func (l *layout) placeDown(answer positions) {
	for _, n := range l.nodes {
		n.y = math.Round(answer.centres[n.name].y - (n.h+l.roomBelow(n))/2)
	}
	for _, k := range l.links {
		k.leavesRight = k.to.x > k.from.x || k.to.x == k.from.x && k.Kind != figure.Pruning && l.inputs(k.to)[0] != k
	}
	for _, b := range l.boxes {
		b.enclose(labelRoom + 3)
	}
	for _, b := range l.boxes {
		if b.indent = l.clearIndent(b); b.indent > b.w-boxPad-b.headWidth() {
			b.indent, b.entry = 0, boxPad+b.headWidth()+4
		}
	}
}

// clearIndent finds the first place for a box's heading that no edge runs through.
func (l *layout) clearIndent(b *box) float64 {
	var crossings []float64
	for _, k := range l.links {
		if start, turn, tip := l.cornersDown(k); k.Kind != figure.Pruning && start.y < b.y && tip.y > b.y {
			if turn < b.y {
				start = tip
			}
			crossings = append(crossings, start.x-b.x-boxPad)
		}
	}
	slices.Sort(crossings)
	indent := 0.0
	for _, x := range crossings {
		if x > indent-8 && x < indent+b.headWidth() {
			indent = x + 8
		}
	}
	return indent
}

// cornersDown gives a link's ends, and the height at which it turns if they are not in line.
func (l *layout) cornersDown(k *link) (start point, turn float64, tip point) {
	start = point{k.from.x + edgeInset, k.from.bottom()}
	if k.leavesRight {
		start.x = k.from.right() - edgeInset
	}
	tip = point{max(k.to.x+edgeInset, min(k.to.right()-edgeInset, start.x)), k.to.y}
	turn = tip.y - arrowLength - 7
	for _, b := range l.boxes {
		if b.ID == k.to.Box && start.y < b.y && turn < b.y+boxHead+4 {
			turn, tip.x = b.y-5, max(tip.x, b.x+b.entry)
		}
	}
	return start, turn, tip
}

func (l *layout) routeDown(k *link) curve {
	if k.Kind == figure.Pruning {
		return routeAcross(k)
	}
	return elbow(l.cornersDown(k))
}

// routeAcross joins the facing sides of two nodes that stand in different branches.
func routeAcross(k *link) curve {
	start, tip, head, back := point{k.from.right(), k.from.middle().y}, point{k.to.x, k.to.middle().y}, headRight, -arrowLength
	if k.from.middle().x > k.to.middle().x {
		start.x, tip.x, head, back = k.from.x, k.to.right(), headLeft, arrowLength
	}
	var p pen
	p.moveTo(start)
	p.bendTo(point{tip.x + back, tip.y})
	return curve{p.path.String(), "M" + coordinates(tip) + head}
}

func (k *link) labelPlaceDown(width float64) rect {
	x := k.from.x + edgeInset + 8
	if k.leavesRight {
		x = k.from.right() - edgeInset - 8 - width
	}
	return rect{x, k.from.bottom() + 3, width, lineHeight}
}
