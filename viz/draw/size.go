package draw

import (
	"math"
	"slices"

	"shufflescope/viz/figure"
	"shufflescope/viz/svg"
	"shufflescope/viz/wording"
)

// All text has one size, so the picture is readable wherever any of it is.
var (
	plain = svg.Font{Size: 14}
	bold  = svg.Font{Size: 14, Bold: true}
)

const (
	lineHeight = 18.0
	headHeight = 2*lineHeight + 2
	chipHeight = 20.0
	chipPad    = 3.0
	chipGap    = 2.0
	cellPad    = 3.0
	cellGap    = 4.0
	// indexWidth is the room for a partition's number.
	indexWidth   = 18.0
	stripHeight  = 96.0
	badgeHeight  = 20.0
	badgePad     = 6.0
	operatorPad  = 8.0
	narrowest    = 88.0
	widestText   = 250.0
	widestDetail = 216.0
	detailLines  = 3
	// A node widens to put chips side by side only up to roomyWidth.
	roomyWidth = 156.0
	boxPad     = 8.0
	boxHead    = 24.0
	foldMark   = 18.0
	titleGap   = 8.0
	// A dot stands for a record, where there is no room for its text.
	dotSize         = 10.0
	narrowestDotted = 68.0
	// mostAbove is how many names of a stacked chain are listed.
	mostAbove = 5
)

func (l *layout) size() {
	for _, n := range l.nodes {
		n.rowLimit = l.rowLimit(n)
		n.w = n.wantedWidth()
	}
	if l.Flow == figure.Downward {
		l.shareWidth()
	}
	for _, b := range l.boxes {
		if l.Flow == figure.Across && !l.hasLinkWithin(b) {
			for _, n := range b.nodes {
				n.w = max(n.w, math.Ceil(b.headWidth()))
			}
		}
	}
	for _, n := range l.nodes {
		n.fillCells()
	}
	l.levelRows()
	for _, n := range l.nodes {
		n.stackCells()
	}
}

func (l *layout) hasLinkWithin(b *box) bool {
	return slices.ContainsFunc(l.links, func(k *link) bool { return k.from.Box == b.ID && k.to.Box == b.ID })
}

func (b *box) headWidth() float64 {
	return bold.Width(b.Title) + 8 + max(plain.Width(b.Note), plain.Width(b.Aside))
}

func (n *node) wantedWidth() float64 {
	title := bold.Width(n.Title)
	if n.within.OneLine && n.Subtitle != "" {
		title = max(title, min(title+titleGap+plain.Width(n.Subtitle)+1, widestText-foldMark))
	}
	for _, earlier := range n.namesAbove() {
		title = max(title, bold.Width(earlier.Title))
	}
	if n.Folds {
		title += foldMark
	}
	if n.within.Flow == figure.InRows {
		return math.Ceil(min(title, widestText)) + 2*operatorPad
	}
	width := max(narrowest, title, plain.Width(n.Subtitle))
	if n.within.Dotted {
		width = max(narrowestDotted, title, plain.Width(n.Subtitle))
	}
	for _, line := range slices.Concat(n.Lines, n.Outcome) {
		width = max(width, plain.Width(line))
	}
	if n.Kind == figure.Operator {
		return math.Ceil(max(min(width, widestDetail), min(title, widestText))) + 2*operatorPad
	}
	for _, badge := range n.Badges {
		width = max(width, plain.Width(badge)+2*badgePad)
	}
	width = min(width, widestText)
	for _, c := range n.Cells {
		if n.within.Dotted {
			width = max(width, n.gutter()+cellPad+chipWidth(wording.Times.With("n", c.Count)))
			continue
		}
		row := n.gutter() + cellPad - chipGap
		for i, record := range c.Chips {
			row += chipWidth(record.Text) + chipGap
			width = max(width, n.gutter()+cellPad+chipWidth(record.Text))
			if row <= roomyWidth && i > 0 {
				width = max(width, row)
			}
		}
		if c.Count > len(c.Chips) || c.Count > n.rowLimit {
			width = max(width, n.gutter()+cellPad+chipWidth(wording.MoreRecords.With("n", c.Count)))
		}
	}
	return math.Ceil(width)
}

func chipWidth(text string) float64 { return min(plain.Width(text), widestText) + 2*chipPad }

// gutter is the room left of a cell's chips.
func (n *node) gutter() float64 {
	if n.Kind == figure.Driver || n.within.Flow == figure.Upright && len(n.Cells) > 2 {
		return cellPad
	}
	return indexWidth
}

// rowLimit keeps a node about as tall whatever its number of partitions.
func (l *layout) rowLimit(n *node) int {
	most := 5
	if l.Sketch {
		most = 3
	}
	return max(3, min(most, 12/max(1, len(n.Cells))))
}

func (n *node) fillCells() {
	for _, c := range n.Cells {
		made := cell{Cell: c, width: n.w}
		switch dotted := n.within.Dotted; {
		case n.Kind == figure.Bars && dotted:
			made.height = max(3, min(8, math.Floor(96/float64(len(n.Cells)))))
		case n.Kind == figure.Bars:
			made.height = max(7, min(14, math.Floor(224/float64(len(n.Cells)))))
		case n.Kind == figure.Strip && dotted:
			made.height = stripHeight / 2
		case n.Kind == figure.Strip:
			made.height = stripHeight
		case dotted:
			made.chips, made.height = n.flowDots(made), chipHeight
		default:
			made.chips = n.flowChips(c)
			made.height = chipHeight + 2*cellPad
			if len(made.chips) > 0 {
				made.height = made.chips[len(made.chips)-1].bottom() + cellPad
			}
		}
		n.cells = append(n.cells, made)
	}
}

// flowChips sets as many of a cell's records as fit its rows, then says how many are left.
func (n *node) flowChips(c figure.Cell) []chip {
	for shown := len(c.Chips); ; shown-- {
		var chips []chip
		for i, record := range c.Chips[:shown] {
			chips = append(chips, chip{text: plain.Fit(record.Text, widestText), ordinal: i})
		}
		switch {
		case c.Known && c.Count == 0:
			chips = append(chips, chip{text: wording.EmptyPartition.With(), ordinal: -1})
		case shown == 0 && c.Count > 0:
			chips = append(chips, chip{text: wording.RecordCount.With("n", c.Count), ordinal: -1})
		case shown < c.Count:
			chips = append(chips, chip{text: wording.MoreRecords.With("n", c.Count-shown), ordinal: -1})
		}
		x, row := n.gutter(), 0
		for i := range chips {
			width := chipWidth(chips[i].text)
			if i > 0 && x+width > n.w-cellPad {
				x, row = n.gutter(), row+1
			}
			chips[i].rect = rect{x, cellPad + float64(row)*(chipHeight+chipGap), width, chipHeight}
			x += width + chipGap
		}
		if row < n.rowLimit || shown == 0 {
			return chips
		}
	}
}

// flowDots sets a dot for each of a cell's records or, if they are too many, a few and their number.
func (n *node) flowDots(c cell) (chips []chip) {
	room, words := c.width-n.gutter()-cellPad, ""
	if c.Known && c.Count == 0 {
		words = wording.EmptyPartition.With()
	} else if c.Count > len(c.Chips) || float64(c.Count)*(dotSize+chipGap) > room+chipGap {
		words = wording.Times.With("n", c.Count)
		room -= chipWidth(words)
	}
	if plain.Width(words) > c.width-n.gutter()-chipPad {
		words = ""
	}
	x := n.gutter()
	for i := 0; i < len(c.Chips) && x+dotSize <= n.gutter()+room; i++ {
		chips, x = append(chips, chip{rect: rect{x, (chipHeight - dotSize) / 2, dotSize, dotSize}, ordinal: i}), x+dotSize+chipGap
	}
	if words != "" {
		chips = append(chips, chip{rect: rect{x: x - chipGap}, text: words, ordinal: -1})
	}
	return chips
}

// namesAbove lists the nodes of a stacked chain that get a line, and counts the rest of a long one.
func (n *node) namesAbove() []figure.Node {
	if len(n.Above) <= mostAbove {
		return n.Above
	}
	return append(n.Above[:mostAbove-1:mostAbove-1], figure.Node{Title: wording.MoreRecords.With("n", len(n.Above)-mostAbove+1)})
}

// titleTop is where a node's own name stands, below those of its chain.
func (n *node) titleTop() float64 { return float64(len(n.namesAbove())) * lineHeight }

// levelRows gives a partition one height all along a one-to-one chain, so that its edges run level.
func (l *layout) levelRows() {
	level := slices.DeleteFunc(slices.Clone(l.links), func(k *link) bool {
		return k.Kind == figure.Shuffle || !k.oneToOne() || k.fansInto(l)
	})
	for changed := true; changed; {
		changed = false
		for _, k := range level {
			for _, edge := range k.Edges {
				from, to := &k.from.cells[edge.From], &k.to.cells[edge.To]
				if from.height != to.height {
					from.height = max(from.height, to.height)
					to.height, changed = from.height, true
				}
			}
		}
	}
}

// oneToOne is whether no cell has two of the link's edges.
func (k *link) oneToOne() bool {
	from, to := map[int]bool{}, map[int]bool{}
	for _, edge := range k.Edges {
		from[edge.From], to[edge.To] = true, true
	}
	return len(from) == len(k.Edges) && len(to) == len(k.Edges) && (k.from.Kind == figure.Bars) == (k.to.Kind == figure.Bars)
}

// fansInto is whether another narrow link reaches the same node, in which case neither can run level.
func (k *link) fansInto(l *layout) bool {
	return slices.ContainsFunc(l.links, func(other *link) bool {
		return other.to == k.to && other.from != k.from && other.Kind != figure.Shuffle
	})
}

func (n *node) stackCells() {
	y, gap := n.titleTop()+headHeight, cellGap
	if n.Subtitle == "" {
		y -= lineHeight - 1
	}
	switch {
	case n.Kind == figure.Operator:
		if !n.within.OneLine {
			n.detail = plain.Lines(n.Subtitle, n.w-2*operatorPad, detailLines)
		}
		n.h = n.titleTop() + float64(1+len(n.detail)+len(n.Lines)+len(n.Outcome))*lineHeight + 8
		return
	case n.Kind == figure.Bars || n.within.Dotted:
		gap = 1
	}
	for i := range n.cells {
		n.cells[i].top = y
		y += n.cells[i].height + gap
	}
	n.foot = y - gap + 2
	n.h = n.foot + float64(len(n.Lines)+len(n.Outcome))*lineHeight
	if badges := n.badges(); len(badges) > 0 {
		n.h = badges[len(badges)-1].bottom() + 1
	}
}

// badges places the node's badges under its lines, side by side where they fit.
func (n *node) badges() (places []rect) {
	x, y := 0.0, n.foot+float64(len(n.Lines)+len(n.Outcome))*lineHeight+3
	for _, badge := range n.Badges {
		width := min(n.w, plain.Width(badge)+2*badgePad)
		if x > 0 && x+width > n.w {
			x, y = 0, y+badgeHeight+3
		}
		places = append(places, rect{x, y, width, badgeHeight})
		x += width + 3
	}
	return places
}

// body is the part of a node that edges meet, relative to its top.
func (n *node) body() (top, bottom float64) {
	if len(n.cells) == 0 {
		return 0, n.h
	}
	last := n.cells[len(n.cells)-1]
	return n.cells[0].top, last.top + last.height
}
