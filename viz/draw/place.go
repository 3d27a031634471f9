package draw

import (
	"cmp"
	"math"
	"slices"

	"shufflescope/viz/figure"
)

// Graphviz has one gap for all ranks. Here each gap is as wide as what crosses it needs.
const (
	levelGap   = 24.0
	slopedGap  = 40.0
	boxGap     = 2*boxPad + 12
	shuffleGap = 80.0
	steepGap   = 108.0
	mergeGap   = 64.0
	dottedGap  = 54.0
	margin     = 4.0
)

// column is one of Graphviz's ranks.
type column struct {
	// centre is where Graphviz put it; x and w are where it is drawn.
	centre, x, w float64
	nodes        []*node
}

func (l *layout) place(answer positions) {
	for _, n := range l.nodes {
		centre := answer.centres[n.name]
		n.x, n.y = math.Round(centre.x-n.w/2), math.Round(centre.y-n.h/2)
	}
	l.findColumns()
	l.straighten()
	l.spaceColumns()
	for _, b := range l.boxes {
		b.enclose(boxPad - 2)
	}
	for _, k := range l.links {
		l.findLanes(k, answer.routes[[2]string{k.from.name, k.to.name}])
	}
}

// enclose draws the box round its nodes, with this much room below them.
func (b *box) enclose(below float64) {
	inner := b.nodes[0].rect
	for _, n := range b.nodes {
		inner = inner.union(n.rect)
	}
	b.rect = rect{inner.x - boxPad, inner.y - boxHead - 2, inner.w + 2*boxPad, boxHead + 2 + inner.h + below}
}

func (l *layout) findColumns() {
	across := slices.SortedStableFunc(slices.Values(l.nodes), func(a, b *node) int { return cmp.Compare(a.middle().x, b.middle().x) })
	for _, n := range across {
		if len(l.columns) == 0 || n.middle().x-l.columns[len(l.columns)-1].centre > 8 {
			l.columns = append(l.columns, &column{centre: n.middle().x})
		}
		n.column = len(l.columns) - 1
		c := l.columns[n.column]
		c.w, c.nodes = max(c.w, n.w), append(c.nodes, n)
	}
}

// straighten removes the slopes that rounding leaves in one-to-one links, and the one to a lone action.
func (l *layout) straighten() {
	for _, k := range l.links {
		if k.Kind != figure.Shuffle && !k.fansInto(l) {
			if rise := k.rise(); math.Abs(rise) <= 3 || k.to.Box == "" && k.to.column == len(l.columns)-1 && len(l.columns[k.to.column].nodes) == 1 {
				k.to.y -= rise
			}
		}
	}
}

// rise is how far the link's first edge goes down.
func (k *link) rise() float64 {
	edge := whole
	if len(k.Edges) > 0 {
		edge = k.Edges[0]
	}
	return k.to.level(edge.To) - k.from.level(edge.From)
}

func (l *layout) spaceColumns() {
	gaps := make([]float64, len(l.columns)) // each is before its column
	widen := func(at int, gap float64) {
		if at > 0 && at < len(gaps) {
			gaps[at] = max(gaps[at], gap)
		}
	}
	for _, k := range l.links {
		switch {
		case k.Kind == figure.Shuffle && l.Dotted:
			widen(k.from.column+1, dottedGap)
			widen(k.to.column, dottedGap)
		case k.Kind == figure.Shuffle && k.to.column > k.from.column+1:
			widen(k.from.column+1, mergeGap)
			widen(k.to.column, mergeGap)
		case k.Kind == figure.Shuffle && math.Abs(k.to.level(-1)-k.from.level(-1)) > 120:
			widen(k.to.column, steepGap)
		case k.Kind == figure.Shuffle:
			widen(k.to.column, shuffleGap)
		case !k.oneToOne() || math.Abs(k.rise()) > 120:
			widen(k.to.column, mergeGap)
		case k.rise() != 0:
			widen(k.to.column, slopedGap)
		}
		if len(k.Edges) == 0 && k.Label != "" {
			widen(k.to.column, max(plain.Width(k.Label), plain.Width(k.Outcome))+2*boxPad+12)
		}
	}
	for _, b := range l.boxes {
		first, last := b.nodes[0].column, b.nodes[0].column
		for _, n := range b.nodes {
			first, last = min(first, n.column), max(last, n.column)
		}
		widen(first, boxGap)
		widen(last+1, boxGap)
		if last == first+1 {
			widen(last, b.headWidth()-2*narrowest)
		}
	}
	x := 0.0
	for i, c := range l.columns {
		c.x = x + max(levelGap, gaps[i])
		for _, n := range c.nodes {
			n.x = c.x + math.Floor((c.w-n.w)/2)
		}
		x = c.x + c.w
	}
}

// frame moves everything to just inside the picture's top left corner, and finds the picture's size.
func (l *layout) frame() {
	var all rect
	for i, n := range l.nodes {
		if i == 0 {
			all = n.rect
		}
		all = all.union(n.rect)
	}
	for _, b := range l.boxes {
		all = all.union(b.rect)
	}
	for _, k := range l.links {
		for _, stretch := range k.lanes {
			all = all.union(rect{stretch.from, stretch.y - k.cableWidth(), 0, 2 * k.cableWidth()})
		}
		if l.Flow == figure.InRows && k.Kind == figure.Pruning {
			all = all.union(rect{k.to.x - columnGap, k.to.y, 0, 0})
		}
		if l.Flow == figure.Upright && !k.dropsStraight() {
			all = all.union(rect{k.laneUpright(), k.to.y, 2, 0})
		}
		if k.Label != "" || k.Outcome != "" {
			all = all.union(l.labelPlace(k))
		}
	}
	dx, dy := margin-all.x, margin-all.y
	if l.Note != "" {
		dy += lineHeight + margin
		all.h += lineHeight + margin
		all.w = max(all.w, plain.Width(l.Note))
	}
	for _, n := range l.nodes {
		n.x, n.y = n.x+dx, n.y+dy
	}
	for _, b := range l.boxes {
		b.x, b.y = b.x+dx, b.y+dy
	}
	for _, c := range l.columns {
		c.x += dx
	}
	for _, k := range l.links {
		for i, stretch := range k.lanes {
			k.lanes[i] = lane{stretch.from + dx, stretch.to + dx, stretch.y + dy}
		}
	}
	l.width, l.height = math.Ceil(all.w+2*margin), math.Ceil(all.h+2*margin)
}
