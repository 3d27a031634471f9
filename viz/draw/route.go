package draw

import (
	"strings"

	"shufflescope/viz/figure"
	"shufflescope/viz/svg"
)

const (
	arrowLength = 7.0
	fileWidth   = 9.0
	fileHeight  = 12.0
	wireSpacing = 4.0
)

// The paths of an arrow's head, from its tip.
const (
	headRight = "l-8-4v8z"
	headLeft  = "l8-4v8z"
	headDown  = "l-4-8h8z"
)

// whole is the edge of a link that is drawn as one bundle.
var whole = figure.Edge{From: -1, To: -1}

// level is the height at which an edge meets a cell, or the whole node for cell -1.
func (n *node) level(cell int) float64 {
	if cell < 0 {
		top, bottom := n.body()
		return n.y + (top+bottom)/2
	}
	return n.y + n.cells[cell].top + n.cells[cell].height/2
}

// cableWidth is the room that a link takes in a lane, where it has one wire for each source cell.
func (k *link) cableWidth() float64 {
	if len(k.Edges) == 0 {
		return 8
	}
	return min(18, wireSpacing*float64(len(k.from.cells)-1))
}

// curve is an edge's path, which ends where its arrowhead starts, and the point of that head.
type curve struct {
	path string
	head string
}

func (l *layout) route(k *link, edge figure.Edge) curve {
	switch l.Flow {
	case figure.Downward:
		return l.routeDown(k)
	case figure.InRows:
		return l.routeInRows(k)
	case figure.Upright:
		return k.routeUpright(edge)
	}
	start := point{k.from.right(), k.from.level(edge.From)}
	tip := point{k.to.x, k.to.level(edge.To)}
	if k.Kind == figure.Shuffle && edge != whole {
		start.x += fileWidth + 3
	}
	if len(k.to.cells) > 0 {
		tip.y += l.entryOffset(k, edge)
	}
	var p pen
	p.moveTo(start)
	// An edge bends only in the gaps, so it cannot cross a wider node of its own columns.
	p.levelTo(l.columns[k.from.column].x + l.columns[k.from.column].w)
	for _, stretch := range k.lanes {
		y := stretch.y
		if cells := len(k.from.cells); edge != whole && cells > 1 {
			y += k.cableWidth() * (float64(edge.From)/float64(cells-1) - 0.5)
		}
		p.bendTo(point{stretch.from, y})
		p.levelTo(stretch.to)
	}
	p.bendTo(point{min(l.columns[k.to.column].x, tip.x-arrowLength), tip.y})
	p.levelTo(tip.x - arrowLength)
	return curve{p.path.String(), "M" + coordinates(tip) + headRight}
}

// entryOffset sets apart the arrowheads of two links that reach one cell.
func (l *layout) entryOffset(k *link, edge figure.Edge) float64 {
	if k.to.Kind == figure.Bars && edge != whole {
		return 0
	}
	offset := 0.0
	for _, other := range l.links {
		if other == k || other.to != k.to || !other.reaches(edge.To) {
			continue
		}
		shift := 5.0
		if k.Kind == figure.Shuffle && other.Kind != figure.Shuffle {
			shift = 9
		} else if k.Kind != other.Kind {
			shift = 0 // a narrow edge stays level
		}
		if mine, theirs := k.approach(), other.approach(); mine < theirs || mine == theirs && k.ID < other.ID {
			shift = -shift
		}
		offset += shift
	}
	return max(-10, min(10, offset))
}

func (k *link) reaches(cell int) bool {
	for _, edge := range k.Edges {
		if edge.To == cell {
			return true
		}
	}
	return len(k.Edges) == 0
}

// approach is the height from which a link comes to its last gap.
func (k *link) approach() float64 {
	if len(k.lanes) > 0 {
		return k.lanes[len(k.lanes)-1].y
	}
	return k.from.level(-1)
}

// labelPlace is the room for a link's label: beside its start, or above the end of a bundle.
func (l *layout) labelPlace(k *link) rect {
	width := max(plain.Width(k.Label), plain.Width(k.Outcome))
	switch l.Flow {
	case figure.Downward:
		return k.labelPlaceDown(width)
	case figure.Upright:
		return rect{k.from.x + operatorPad, k.from.bottom() + 3, width, lineHeight}
	}
	before, own := l.columns[max(0, k.to.column-1)], l.columns[k.to.column]
	y := min(k.approach(), k.to.level(-1)) - lineHeight - 8
	if k.approach() > k.to.level(-1)+lineHeight {
		y = k.approach() + 8
	}
	return rect{(before.x + before.w + own.x - width) / 2, y, width, lineHeight}
}

// pen writes a path.
type pen struct {
	path strings.Builder
	at   point
}

func coordinates(p point) string { return svg.Number(p.x) + " " + svg.Number(p.y) }

func (p *pen) write(command string, to point) {
	p.path.WriteString(command + coordinates(to))
	p.at = to
}

func (p *pen) moveTo(to point) { p.write("M", to) }

func (p *pen) lineTo(to point) {
	if to != p.at {
		p.write("L", to)
	}
}

func (p *pen) levelTo(x float64) {
	if x > p.at.x {
		p.lineTo(point{x, p.at.y})
	}
}

func (p *pen) curveTo(first, second, to point) {
	p.write("C"+coordinates(first)+" "+coordinates(second)+" ", to)
}

// bendTo leaves and arrives level.
func (p *pen) bendTo(to point) {
	if to.y == p.at.y {
		p.lineTo(to)
		return
	}
	pull := (to.x - p.at.x) * 0.4
	p.curveTo(point{p.at.x + pull, p.at.y}, point{to.x - pull, to.y}, to)
}
