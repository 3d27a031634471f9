package draw

import (
	"math"

	"shufflescope/viz/figure"
)

// A plan of many tables is set as a list. Data flows along a row, and down into
// the next join, which stands on the row of its last input.
const (
	rowGap    = 18.0
	columnGap = 26.0
	// longestRow is how many operators follow each other before the row breaks.
	longestRow = 4
	// joinColumn leaves room for a scan and its exchange.
	joinColumn = 2
)

func (l *layout) placeRows() {
	var place func(n *node, row, rowStart int) (lastRow int)
	place = func(n *node, row, rowStart int) int {
		inputs := l.inputs(n)
		for i, k := range inputs {
			row = place(k.from, row+min(i, 1), max(rowStart, joinColumn*min(1, len(inputs)-1)))
			n.column = k.from.column + 1
		}
		if len(inputs) > 1 {
			n.column = max(n.column, joinColumn)
		} else if n.column >= longestRow {
			row, n.column = row+1, rowStart
		}
		n.y = float64(row) * (n.h + rowGap)
		return row
	}
	place(l.nodes[len(l.nodes)-1], 0, 0)
	for _, n := range l.nodes {
		for len(l.columns) <= n.column {
			l.columns = append(l.columns, &column{})
		}
		c := l.columns[n.column]
		c.w, c.nodes = max(c.w, n.w), append(c.nodes, n)
	}
	x := 0.0
	for _, c := range l.columns {
		c.x, x = x, x+c.w+columnGap
		for _, n := range c.nodes {
			n.x, n.w = c.x, c.w
		}
	}
}

// routeInRows runs level within a row. To a later row, it drops down its own column and turns above its reader.
func (l *layout) routeInRows(k *link) curve {
	if k.from.y == k.to.y {
		return routeAcross(k)
	}
	start := point{k.from.x + edgeInset, k.from.bottom()}
	if k.Kind == figure.Pruning {
		// It keeps to the gap above its row, and then to the margin.
		start, tip := point{k.from.middle().x, k.from.y}, point{k.to.x, k.to.middle().y}
		gap, left := start.y-5, l.columns[0].x-columnGap
		var p pen
		p.moveTo(start)
		p.lineTo(point{start.x, gap})
		p.lineTo(point{l.columns[0].x, gap})
		p.curveTo(point{left, gap}, point{left, tip.y}, point{tip.x - arrowLength, tip.y})
		return curve{p.path.String(), "M" + coordinates(tip) + headRight}
	}
	turn := k.to.y - rowGap + 6
	if k.to.y-start.y > rowGap+1 && k.from.column < k.to.column {
		// The rows between are its reader's other input, which keeps left of the reader.
		start, turn = point{k.from.right(), k.from.middle().y}, k.from.middle().y
	}
	return elbow(start, turn, point{k.to.x + edgeInset, k.to.y})
}

// elbow goes down to turn, across, and down again to tip.
func elbow(start point, turn float64, tip point) curve {
	var p pen
	p.moveTo(start)
	if across := tip.x - start.x; across != 0 {
		radius := min(7, tip.y-arrowLength-turn, math.Abs(across)/2)
		round := math.Copysign(radius, across)
		if turn > start.y {
			p.lineTo(point{start.x, max(start.y, turn-radius)})
			p.curveTo(point{start.x, turn}, point{start.x, turn}, point{start.x + round, turn})
		}
		p.lineTo(point{tip.x - round, turn})
		p.curveTo(point{tip.x, turn}, point{tip.x, turn}, point{tip.x, turn + radius})
	}
	p.lineTo(point{tip.x, tip.y - arrowLength})
	return curve{p.path.String(), "M" + coordinates(tip) + headDown}
}
