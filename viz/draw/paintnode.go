package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"shufflescope/viz/figure"
	"shufflescope/viz/svg"
)

func (p *painter) paintNode(n *node) {
	class := strings.TrimSpace(fmt.Sprintf("node %s %s", n.Kind, n.Accent))
	p.element(class, n.ID, "data-holds", strings.Join(n.Holds, " "), "data-glide", n.Glide, "data-box", n.Box, "transform", "translate("+coordinates(point{n.x, n.y})+")")
	if n.Kind == figure.Operator {
		p.paintOperator(n)
	} else {
		p.paintPartitioned(n)
	}
	p.Close()
	p.paintAbove(n)
}

// paintAbove writes the names of a stacked chain. Each is a node, so that it has its own state and card.
func (p *painter) paintAbove(n *node) {
	at, room := point{n.x, n.y}, n.nameRoom()
	if n.Kind == figure.Operator {
		at, room = point{n.x + operatorPad, n.y + 4}, n.w-2*operatorPad
	}
	for _, earlier := range n.namesAbove() {
		if earlier.ID == "" {
			p.text(earlier.Title, "quiet rest", at.x, at.y)
			continue
		}
		p.element("node stacked", earlier.ID, "data-glide", earlier.Glide, "data-box", n.Box, "transform", "translate("+coordinates(at)+")")
		p.rect("halo", rect{-4, 0, room + 8, lineHeight}, 6)
		p.fitted(earlier.Title, "strong", bold, 0, 0, room)
		p.Close()
		at.y += lineHeight
	}
}

// nameRoom is the width for the names of a node that has cells.
func (n *node) nameRoom() float64 {
	if n.within.Flow == figure.Upright {
		return nameWidth - 4
	}
	return n.w
}

// paintTitle writes a node's name, with the mark that opens what is folded into it.
func (p *painter) paintTitle(n *node, x, y, room float64) {
	if n.Folds {
		room -= foldMark
		at := x + min(room, bold.Width(n.Title)) + 5
		if n.Kind == figure.Operator {
			at = x + room + 6
		}
		p.Open("g", "class", "fold")
		p.rect("", rect{at, y + 3, 12, 12}, 3)
		p.Shape("path", "d", "M"+coordinates(point{at + 3, y + 9})+"h6m-3-3v6")
		p.Close()
	}
	p.fitted(n.Title, "strong", bold, x, y, room)
	if taken := bold.Width(n.Title) + titleGap; p.OneLine && (n.Kind == figure.Operator || len(n.Lines) > 0) && room-taken > 30 {
		p.fitted(n.Subtitle, "quiet", plain, x+taken, y, room-taken+1)
	}
}

func (p *painter) paintPartitioned(n *node) {
	top := n.titleTop()
	p.rect("halo", rect{-4, top - 2, n.w + 8, n.h - top + 5}, 8)
	p.paintTitle(n, 0, top, n.nameRoom())
	second, room := n.Subtitle, min(n.w, n.nameRoom()+cellOverhang)
	if p.Flow != figure.Upright {
		p.paintLines(n, 0, n.foot, n.w)
	} else if len(n.Lines) > 0 {
		second = n.Lines[0] // the subtitle has moved up beside the title
	}
	p.fitted(second, "quiet", plain, 0, top+lineHeight-1, room)
	largest := 1
	for _, c := range n.cells {
		largest = max(largest, c.Count)
	}
	for _, c := range n.cells {
		p.paintCell(n, c, largest)
	}
	for i, place := range n.badges() {
		p.rect("badge", place, 10)
		p.fitted(n.Badges[i], "", plain, place.x+badgePad, place.y+1, place.w-2*badgePad+1)
	}
}

func (p *painter) paintOperator(n *node) {
	p.rect("halo", rect{-4, -4, n.w + 8, n.h + 8}, 10)
	p.rect("frame", rect{0, 0, n.w, n.h}, 7)
	room, y := n.w-2*operatorPad, n.titleTop()+4
	p.paintTitle(n, operatorPad, y, room)
	for _, line := range n.detail {
		y += lineHeight
		p.text(line, "quiet", operatorPad, y)
	}
	p.paintLines(n, operatorPad, y+lineHeight, room)
}

func (p *painter) paintLines(n *node, x, y, room float64) {
	for i, line := range slices.Concat(n.Lines, n.Outcome) {
		class := "quiet"
		if i >= len(n.Lines) {
			class = "outcome"
		}
		p.fitted(line, class, plain, x, y, room)
		y += lineHeight
	}
}

func (p *painter) paintCell(n *node, c cell, largest int) {
	area := rect{c.left, c.top, c.width, c.height}
	p.element("cell", c.ID, "data-holds", strings.Join(c.Holds, " "))
	switch n.Kind {
	case figure.Bars:
		p.rect("frame", area, 1)
		p.paintSizes([]int{c.Count}, largest, area)
	case figure.Strip:
		p.rect("frame", area, 5)
		p.paintSizes(n.Profile, slices.Max(append(n.Profile, 1)), rect{area.x + 3, area.y + 3, area.w - 6, area.h - 6})
	default:
		p.rect("frame", area, 6)
		if n.gutter() == indexWidth {
			p.text(strconv.Itoa(c.Partition), "quiet index", c.left+3.5, c.top+min(cellPad, (c.height-chipHeight)/2)+1)
			p.Shape("path", "class", "gutter", "d", "M"+coordinates(point{c.left + indexWidth - 2.5, c.top + 1})+"v"+svg.Number(c.height-2))
		}
		p.paintChips(n, c)
		p.Shape("path", "class", "cross", "d", fmt.Sprintf("M%sl12 12m0-12l-12 12", coordinates(point{area.middle().x - 6, area.middle().y - 6})))
	}
	p.Close()
}

// paintSizes shares an area out among bars, which lie down unless the figure is upright.
func (p *painter) paintSizes(sizes []int, largest int, area rect) {
	var path strings.Builder
	for i, size := range sizes {
		from, each, share := float64(i)/float64(len(sizes)), 1/float64(len(sizes)), float64(size)/float64(largest)
		bar := rect{area.x, area.y + from*area.h, max(2, share*area.w), each * area.h}
		if height := max(2, share*area.h); p.Flow == figure.Upright {
			bar = rect{area.x + from*area.w, area.bottom() - height, each * area.w, height}
		}
		if size > 0 {
			fmt.Fprintf(&path, "M%sh%sv%sH%sz", coordinates(point{bar.x, bar.y}), svg.Number(bar.w), svg.Number(bar.h), svg.Number(bar.x))
		}
	}
	if path.Len() > 0 {
		p.Shape("path", "class", "content size", "d", path.String())
	}
}

func (p *painter) paintChips(n *node, c cell) {
	if len(c.chips) == 0 {
		return
	}
	p.Open("g", "class", "content")
	for _, record := range c.chips {
		area := record.rect
		area.x, area.y = area.x+c.left, area.y+c.top
		if record.ordinal < 0 {
			p.text(record.text, "quiet rest", area.x+chipPad, area.y+1)
			continue
		}
		source := c.Chips[record.ordinal]
		attributes := []any{"class", fmt.Sprintf("chip t%d", source.Tint)}
		if p.Dotted {
			attributes[1] = fmt.Sprintf("chip dot t%d", source.Tint)
		}
		if n.RDD != nil {
			attributes = append(attributes, "data-rdd", *n.RDD, "data-partition", c.Partition, "data-ordinal", record.ordinal)
		}
		p.Open("g", attributes...)
		if source.Text != record.text {
			p.Text("title", source.Text)
		}
		p.rect("", area, 4)
		p.text(record.text, "", area.x+chipPad, area.y+1)
		p.Close()
	}
	p.Close()
}
