package draw

import (
	"fmt"
	"math"

	"shufflescope/viz/figure"
	"shufflescope/viz/story"
	"shufflescope/viz/svg"
)

// painter writes a layout as SVG. Whatever has a state is a group with a
// data-id, and diagram.css gives each state its look.
type painter struct {
	svg.Writer
	*layout
	rest map[string]story.State
}

func paint(l *layout, rest map[string]story.State) story.Picture {
	p := &painter{layout: l, rest: rest}
	p.Open("svg", "xmlns", "http://www.w3.org/2000/svg", "class", "diagram", "width", l.width, "height", l.height,
		"viewBox", "0 0 "+coordinates(point{l.width, l.height}), "role", "group", "aria-label", l.Label)
	if l.Note != "" {
		p.text(l.Note, "quiet", margin, margin)
	}
	for _, b := range l.boxes {
		p.paintBox(b)
	}
	for _, k := range l.links {
		p.paintLink(k)
	}
	for _, n := range l.nodes {
		p.paintNode(n)
	}
	return story.Picture{SVG: p.String(), Width: l.width, Height: l.height, Hides: l.Hides}
}

// element opens a group that steps can address.
func (p *painter) element(class, id string, attributes ...any) {
	p.Open("g", append([]any{"class", class, "data-id", id, "data-state", p.rest[id]}, attributes...)...)
}

// text writes a line whose box starts at top.
func (p *painter) text(text, class string, x, top float64) {
	if text != "" {
		p.Text("text", text, "class", class, "x", x, "y", top+14)
	}
}

// fitted writes a line within room, with a tip that holds what had to be cut.
func (p *painter) fitted(text, class string, font svg.Font, x, top, room float64) {
	short := font.Fit(text, room)
	if short == text {
		p.text(text, class, x, top)
		return
	}
	p.Open("g")
	p.Text("title", text)
	p.text(short, class, x, top)
	p.Close()
}

func (p *painter) rect(class string, r rect, radius float64) {
	p.Shape("rect", "class", class, "x", r.x, "y", r.y, "width", r.w, "height", r.h, "rx", radius)
}

func (p *painter) paintBox(b *box) {
	p.element("stage", b.ID)
	p.rect("area", b.rect, 10)
	x, top := b.x+boxPad+b.indent, b.y+5
	p.text(b.Title, "strong", x, top)
	x += bold.Width(b.Title) + 8
	p.text(b.Note, "quiet note", x, top)
	p.text(b.Aside, "quiet aside", x, top)
	p.Close()
}

// mostBoldEdges is how many edges side by side have room for their heads.
const mostBoldEdges = 8

func (p *painter) paintLink(k *link) {
	p.element("link "+string(k.Kind), k.ID, "data-from", k.From, "data-to", k.To)
	if len(k.Edges) == 0 {
		class := "edge"
		if len(k.from.cells) > 0 && (k.from.Kind != figure.Records || k.to.Kind == figure.Bars || k.to.Kind == figure.Strip) {
			class += " bundle"
		}
		p.paintEdge(k, whole, class, figure.BundleID(k.ID), k.From, k.To)
		p.paintLabel(k)
	}
	heaviest := 4
	for _, edge := range k.Edges {
		heaviest = max(heaviest, edge.Count)
	}
	for _, edge := range k.Edges {
		from, to := k.from.cells[edge.From], k.to.cells[edge.To]
		class := "edge"
		if k.Kind == figure.Shuffle {
			class = fmt.Sprintf("edge w%.0f", math.Ceil(4*float64(edge.Count)/float64(heaviest)))
		} else if max(len(k.from.cells), len(k.to.cells)) > mostBoldEdges {
			class = "edge fine"
		}
		p.paintEdge(k, edge, class, figure.EdgeID(k.ID, from.Partition, to.Partition), from.ID, to.ID)
	}
	if k.Kind == figure.Shuffle && len(k.Edges) > 0 && (p.Flow != figure.Upright || k.dropsStraight()) {
		for i, c := range k.from.cells {
			corner := point{k.from.right() + 3, k.from.level(i) - fileHeight/2}
			if p.Flow == figure.Upright {
				corner = point{k.from.across(i) - fileWidth/2, k.from.y + c.top + c.height + 1}
			}
			p.element("file", figure.FileID(k.ID, c.Partition))
			p.Shape("path", "d", "M"+coordinates(corner)+"h5l4 4v8h-9z")
			p.Close()
		}
	}
	p.Close()
}

func (p *painter) paintEdge(k *link, edge figure.Edge, class, id, from, to string) {
	route := p.route(k, edge)
	p.element(class, id, "data-from", from, "data-to", to)
	p.Shape("path", "class", "wire", "d", route.path)
	if k.Kind == figure.Broadcast {
		p.Shape("path", "class", "core", "d", route.path)
	}
	p.Shape("path", "class", "head", "d", route.head)
	p.Close()
}

func (p *painter) paintLabel(k *link) {
	if k.Label == "" && k.Outcome == "" {
		return
	}
	place, anchor := p.labelPlace(k), ""
	if k.leavesRight {
		place.x, anchor = place.right(), " before"
	}
	if k.Outcome == "" {
		p.text(k.Label, "label"+anchor, place.x, place.y)
		return
	}
	p.text(k.Label, "label expected"+anchor, place.x, place.y)
	p.text(k.Outcome, "label outcome"+anchor, place.x, place.y)
}
