// Package draw lays a scene's figure out with Graphviz and writes it as SVG.
//
//	smaller.go   which of a figure's reductions are worth drawing
//	size.go      how large each node is, from its measured text
//	dot.go       the figure as DOT
//	graphviz.go  DOT → ranks, order and positions
//	place.go     columns, gaps and stage boxes
//	lanes.go     the way of a long link past what lies between its ends
//	route.go     the curves of the edges
//	branches.go  the columns of a plan, which flows downward
//	downward.go  its rows, edges and labels
//	rows.go      a plan as a list, which needs no Graphviz
//	upright.go   any figure as one column, for a phone
//	paint*.go    the SVG
//	still.go     one step as a file of its own
//	diagram.css  the look, for the page and for stills
//
// Graphviz decides where things go. The shapes are written here, because its
// own SVG drops classes and measures text with other fonts' metrics.
package draw

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"shufflescope/viz/figure"
	"shufflescope/viz/story"
)

// Figure draws a scene's Figure. Calls take turns, because Graphviz has one
// global instance; it leaks and cannot be cancelled, so a server calls this in
// workers that it recycles.
func Figure(ctx context.Context, encoded json.RawMessage) (story.Drawing, error) {
	var variants figure.Variants
	if err := json.Unmarshal(encoded, &variants); err != nil {
		return story.Drawing{}, fmt.Errorf("reading a figure: %w", err)
	}
	folded, err := layOut(ctx, variants.Folded)
	if err != nil {
		return story.Drawing{}, err
	}
	drawing := story.Drawing{Picture: paint(folded, variants.Rest), DOT: writeDOT(folded, forReading)}
	if drawing.Smaller, err = drawSmaller(ctx, folded, variants.Rest); err != nil {
		return story.Drawing{}, err
	}
	if variants.Opened != nil {
		opened, err := layOut(ctx, *variants.Opened)
		if err != nil {
			return story.Drawing{}, err
		}
		drawing.OpenedSVG = paint(opened, variants.Rest).SVG
	}
	return drawing, nil
}

// Story draws every scene of a story, in place.
func Story(ctx context.Context, s *story.Story) error {
	for i := range s.Scenes {
		scene := &s.Scenes[i]
		drawing, err := Figure(ctx, scene.Figure)
		if err != nil {
			return fmt.Errorf("drawing %s: %w", scene.ID, err)
		}
		scene.Drawing, scene.Figure = drawing, nil
	}
	return nil
}

// layout is a figure on its way to having a place for everything.
type layout struct {
	figure.Figure
	nodes         []*node
	byID          map[string]*node
	links         []*link
	boxes         []*box
	columns       []*column
	width, height float64
}

func layOut(ctx context.Context, f figure.Figure) (*layout, error) {
	l := &layout{Figure: f, byID: map[string]*node{}}
	for i, n := range f.Nodes {
		l.byID[n.ID] = &node{Node: n, name: fmt.Sprintf("n%d", i)}
		l.nodes = append(l.nodes, l.byID[n.ID])
		l.byID[n.ID].within = &l.Figure
	}
	for _, k := range f.Links {
		if from, to := l.byID[k.From], l.byID[k.To]; from != nil && to != nil {
			// Among several links from one node, a label would lie under the others. Their ends say the same.
			if k.Label != "" && f.Flow != figure.Downward && slices.ContainsFunc(f.Links, func(other figure.Link) bool {
				return other.ID != k.ID && other.From == k.From && other.Kind != figure.Pruning
			}) {
				k.Label, k.Outcome = "", ""
			}
			l.links = append(l.links, &link{Link: k, from: from, to: to})
		}
	}
	for _, b := range f.Boxes {
		made := &box{Box: b}
		for _, n := range l.nodes {
			if n.Box == b.ID {
				made.nodes = append(made.nodes, n)
			}
		}
		if len(made.nodes) > 0 {
			l.boxes = append(l.boxes, made)
		}
	}
	switch {
	case len(l.nodes) == 0:
	case l.Flow == figure.Upright:
		l.placeUpright()
	case l.Flow == figure.InRows:
		l.size()
		l.placeRows()
	default:
		place := l.place
		if l.size(); l.Flow == figure.Downward {
			l.spreadBranches()
			place = l.placeDown
		}
		positions, err := runGraphviz(ctx, writeDOT(l, forLayout))
		if err != nil {
			return nil, err
		}
		place(positions)
	}
	l.frame()
	return l, nil
}

type point struct{ x, y float64 }

type rect struct{ x, y, w, h float64 }

func (r rect) right() float64  { return r.x + r.w }
func (r rect) bottom() float64 { return r.y + r.h }
func (r rect) middle() point   { return point{r.x + r.w/2, r.y + r.h/2} }

func (r rect) union(other rect) rect {
	x, y := min(r.x, other.x), min(r.y, other.y)
	return rect{x, y, max(r.right(), other.right()) - x, max(r.bottom(), other.bottom()) - y}
}

type node struct {
	figure.Node
	rect
	within *figure.Figure
	// name is the node's name in DOT, which holds no text from elsewhere.
	name   string
	cells  []cell
	column int
	// foot is where the lines under the cells start.
	foot float64
	// rowLimit is how many rows of chips a cell may have.
	rowLimit int
	// detail is an operator's subtitle, broken into lines.
	detail []string
	// branch is the left and right edge of an operator with all that feeds it.
	branch [2]float64
}

// cell has its place, and its chips theirs, relative to the node.
type cell struct {
	figure.Cell
	left, top, width, height float64
	chips                    []chip
}

// chip is a record or, with no ordinal, the words that stand for records left out.
type chip struct {
	rect
	text    string
	ordinal int
}

type link struct {
	figure.Link
	from, to *node
	// lanes are where it passes the columns between its ends.
	lanes []lane
	// leavesRight is set in a plan for a link that drops from the right corner.
	leavesRight bool
	// ranks is how many of a plan's rows it spans or, if upright, how many lanes lie inside its own.
	ranks int
}

type box struct {
	figure.Box
	rect
	nodes []*node
	// indent moves the heading out of the way of edges.
	indent float64
	// entry keeps edges this far from the left side, where the heading has no room to move.
	entry float64
}
