package draw

import (
	"cmp"
	"math"
	"slices"

	"shufflescope/viz/figure"
)

// On a phone, each node is a row: its name, and then its cells side by side.
// A link to the next row drops straight down, and any other takes a lane on the right.
const (
	uprightWidth = 356.0
	nameWidth    = 136.0
	// cellOverhang is how far the line under a name may run on below the cells, short of their edges.
	cellOverhang = 16.0
	laneGap      = 7.0
	// The least distances from one row's cells to the next one's.
	narrowDrop  = 14.0
	shuffleDrop = 52.0
)

func (l *layout) placeUpright() {
	for i, n := range l.nodes {
		n.column = i
	}
	width := uprightWidth - 2*boxPad
	if lanes := l.shareLanes(); lanes > 0 {
		width -= laneGap * float64(lanes+1)
	}
	for i, n := range l.nodes {
		n.w = width
		n.setInRow()
		if i > 0 {
			n.y = l.topAfter(l.nodes[i-1], n)
		}
	}
	for _, b := range l.boxes {
		b.enclose(4 + l.labelRoomBelow(b.nodes[len(b.nodes)-1]))
	}
}

func (k *link) dropsStraight() bool {
	return k.to.column == k.from.column+1 && k.Kind != figure.Pruning
}

// shareLanes gives the shortest links the innermost lanes, so that few cross, and counts the lanes.
func (l *layout) shareLanes() (lanes int) {
	rows := func(k *link) (int, int) { return min(k.from.column, k.to.column), max(k.from.column, k.to.column) }
	length := func(k *link) int { first, last := rows(k); return last - first }
	var placed []*link
	for _, k := range slices.SortedStableFunc(slices.Values(l.links), func(a, b *link) int { return length(a) - length(b) }) {
		if k.dropsStraight() {
			continue
		}
		first, last := rows(k)
		for _, other := range placed {
			if from, to := rows(other); from <= last && first <= to {
				k.ranks = max(k.ranks, other.ranks+1)
			}
		}
		placed, lanes = append(placed, k), max(lanes, k.ranks+1)
	}
	return lanes
}

func (n *node) setInRow() {
	if n.Kind == figure.Operator {
		n.stackCells()
		return
	}
	each := math.Floor((n.w - nameWidth) / float64(max(1, len(n.Cells))))
	for i, c := range n.Cells {
		made := cell{Cell: c, left: nameWidth + float64(i)*each, width: each - min(cellGap, each/8), top: n.titleTop(), height: chipHeight}
		if n.Kind == figure.Records || n.Kind == figure.Driver {
			made.chips = n.flowDots(made)
		}
		n.cells = append(n.cells, made)
	}
	if n.h = n.titleTop() + chipHeight; n.Subtitle != "" || len(n.Lines) > 0 {
		n.h += lineHeight - 3
	}
}

func (l *layout) labelRoomBelow(n *node) float64 {
	if slices.ContainsFunc(l.links, func(k *link) bool { return k.from == n && cmp.Or(k.Label, k.Outcome) != "" }) {
		return lineHeight
	}
	return 0
}

// topAfter is where a row can start below the one before it.
func (l *layout) topAfter(above, n *node) float64 {
	top := above.bottom() + 6 + l.labelRoomBelow(above)
	if above.Box != n.Box && above.Box != "" {
		top += 3
	}
	if above.Box != n.Box && n.Box != "" {
		top += boxHead + 1
	}
	_, leaves := above.body()
	enters, _ := n.body()
	for _, k := range l.links {
		if drop := narrowDrop; k.from == above && k.to == n {
			if k.Kind == figure.Shuffle && len(k.Edges) > 0 {
				drop = shuffleDrop
			}
			top = max(top, above.y+leaves+drop-enters)
		}
	}
	return top
}

// across is where an edge meets a cell of a row, or the whole row for cell -1.
func (n *node) across(cell int) float64 {
	if cell < 0 || len(n.cells) == 0 {
		return n.x + (nameWidth+n.w)/2
	}
	return n.x + n.cells[cell].left + n.cells[cell].width/2
}

func (k *link) laneUpright() float64 { return k.from.right() + boxPad + laneGap*float64(k.ranks+1) }

func (k *link) routeUpright(edge figure.Edge) curve {
	var p pen
	if !k.dropsStraight() {
		start, tip, lane := point{k.from.right(), k.from.level(-1) + 3}, point{k.to.right(), k.to.level(-1) - 3}, k.laneUpright()
		bend := math.Copysign(laneGap, tip.y-start.y)
		p.moveTo(start)
		p.curveTo(point{lane, start.y}, point{lane, start.y}, point{lane, start.y + bend})
		p.lineTo(point{lane, tip.y - bend})
		p.curveTo(point{lane, tip.y}, point{lane, tip.y}, point{tip.x + arrowLength, tip.y})
		return curve{p.path.String(), "M" + coordinates(tip) + headLeft}
	}
	_, leaves := k.from.body()
	enters, _ := k.to.body()
	start, tip := point{k.from.across(edge.From), k.from.y + leaves}, point{k.to.across(edge.To), k.to.y + enters}
	if k.Kind == figure.Shuffle && edge != whole {
		start.y += fileHeight
	}
	pull := (tip.y - arrowLength - start.y) * 0.4
	p.moveTo(start)
	p.curveTo(point{start.x, start.y + pull}, point{tip.x, tip.y - arrowLength - pull}, point{tip.x, tip.y - arrowLength})
	return curve{p.path.String(), "M" + coordinates(tip) + headDown}
}
