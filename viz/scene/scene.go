// Package scene makes the diagrams of a run, ready to be drawn, and names their
// elements for the steps that play on them.
//
//	scene.go    what all scenes share
//	graph.go    RDDs in stages, and the folding of those inside an operator
//	nodes.go    an RDD's node, at the detail that its partitions allow
//	links.go    a dependency's edges
//	lineage.go  the program's RDDs, DataFrames and actions
//	job.go      one job, with the records that it computed
//	plan.go     a query plan
//	loop.go     the rounds of a loop, which a small drawing folds
//	tints.go    a colour for each key
package scene

import (
	"bytes"
	"encoding/json"
	"slices"

	"shufflescope/viz/figure"
	"shufflescope/viz/story"
)

// Draft is a scene whose resting states are not yet known.
type Draft struct {
	story.Scene
	figures figure.Variants
	needed  []string
}

// Need keeps the operators that a step is about out of the folds of an outline.
func (d *Draft) Need(ids ...string) { d.needed = append(d.needed, ids...) }

func newDraft(id string, kind story.SceneKind, title string) Draft {
	return Draft{Scene: story.Scene{ID: id, Kind: kind, Title: title, Elements: map[string]story.Element{}}}
}

// Finish returns the scene, which shows these states when no step applies.
func (d *Draft) Finish(rest map[string]story.State) *story.Scene {
	figures, finished := d.figures, d.Scene
	figures.Rest, figures.Folded.Nodes = rest, slices.Clone(figures.Folded.Nodes)
	for i, node := range figures.Folded.Nodes {
		figures.Folded.Nodes[i].Needed = node.Needed || slices.Contains(d.needed, node.ID)
	}
	finished.Figure, _ = json.Marshal(figures) // plain data always has a JSON form
	return &finished
}

// Outline lists the ids of all boxes, nodes and links.
func (d *Draft) Outline() []string {
	var ids []string
	for _, f := range []*figure.Figure{&d.figures.Folded, d.figures.Opened} {
		if f == nil {
			continue
		}
		for _, box := range f.Boxes {
			ids = append(ids, box.ID)
		}
		for _, node := range f.Nodes {
			ids = append(ids, node.ID)
		}
		for _, link := range f.Links {
			ids = append(ids, link.ID)
		}
	}
	return ids
}

// Weight estimates the bytes that the scene takes once it is drawn.
func Weight(s *story.Scene) int {
	const drawingPerFigureByte, bytesPerElement, bytesPerEdge = 9, 450, 750
	edges := bytes.Count(s.Figure, []byte(`{"f":`))
	return drawingPerFigureByte*len(s.Figure) + bytesPerElement*len(s.Elements) + bytesPerEdge*edges
}
