package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/figure"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// mostCalls is how many DataFrames and actions a lineage scene holds.
const mostCalls = 120

// mostRounds is for how many of its last rounds an action in a loop is drawn.
const mostRounds = 8

// Lineage is the scene of all that the program has built so far, each RDD once.
func Lineage(model *run.Run, number int, tints Tints) *Graph {
	g := newGraph(newDraft(fmt.Sprintf("lineage-%d", number), story.LineageScene, wording.LineageTitle.With()), model, tints)
	g.Canvas = true
	var held []int
	var calls []*run.Call
	actions := map[trace.Span]int{}
	for _, call := range slices.Backward(model.Calls) {
		if call.End != nil && call.End.RDD != nil {
			held = append(held, *call.End.RDD)
		}
		if call.Action {
			actions[call.Span]++
		}
		if (call.Frame != nil || call.Action && actions[call.Span] <= mostRounds) && len(calls) < mostCalls {
			calls = append(calls, call)
		}
	}
	slices.Reverse(calls)
	g.gather(NoStage, held, true)
	g.settle()
	for _, p := range g.order {
		for partition, slice := range p.Source {
			p.contents[partition] = slice
		}
	}
	boxes := g.cutStages(calls)
	g.draw(wording.LineageLabel.With(), func(f *figure.Figure, opened bool) {
		f.Boxes = boxes
		g.addCalls(f, calls, opened)
		if len(f.Nodes) == 0 {
			f.Note = wording.NoLineage.With()
		}
	})
	return g
}

// Sources gives the states that show the records which parallelize was given.
func (g *Graph) Sources() map[string]story.State {
	states := map[string]story.State{}
	for _, p := range g.order {
		for partition := range p.contents {
			states[p.cellID(partition)], states[p.nodeID()] = story.Done, story.Done
		}
	}
	return states
}

// cutStages boxes the RDDs that narrow dependencies join, as a job would.
func (g *Graph) cutStages(calls []*run.Call) []figure.Box {
	group := map[*place]*place{}
	var find func(*place) *place
	find = func(p *place) *place {
		if group[p] == nil {
			return p
		}
		group[p] = find(group[p])
		return group[p]
	}
	// A stage ends at each shuffle, and where an action, or nothing yet, reads an RDD.
	shuffles, results := map[*place]int{}, map[*place]int{}
	for _, p := range g.order {
		if len(p.readers) == 0 {
			results[p] = 1
		}
		for _, d := range p.Dependencies {
			switch parent := g.parent(p, d); {
			case parent == nil:
			case d.Shuffle != nil:
				shuffles[parent]++
			case find(parent) != find(p):
				group[find(parent)] = find(p)
			}
		}
	}
	for _, call := range calls {
		if len(call.Inputs) > 0 && call.Action {
			results[g.places[placeKey{NoStage, call.Inputs[0]}]] = 1
		}
	}
	stages, last := map[*place]int{}, map[*place]*place{}
	for _, p := range g.order {
		if p.box = story.StageID(find(p).ID); shuffles[p]+results[p] > 0 {
			stages[find(p)] += shuffles[p] + results[p]
			last[find(p)] = p
		}
	}
	var boxes []figure.Box
	for _, p := range g.order {
		if find(p) != p {
			continue
		}
		box := figure.Box{ID: p.box, Title: wording.FutureStage.With(), Note: wording.OfTasks.With("n", last[p].Partitions)}
		if last[p].Uncounted {
			box.Note = wording.OfUnknownSize.With()
		}
		if stages[p] > 1 {
			box.Title, box.Note = wording.FutureStages.With("n", stages[p]), wording.Overlapping.With()
		}
		boxes = append(boxes, box)
		g.Elements[box.ID] = story.Element{Kind: story.StageElement, About: story.About{LastRDD: &p.ID}, Card: story.Card{Title: box.Title, Text: wording.FutureStageText.With()}}
	}
	return boxes
}

// addCalls draws the DataFrames and the actions.
func (g *Graph) addCalls(f *figure.Figure, calls []*run.Call, opened bool) {
	glides, drawn := map[string]int{}, map[string]bool{}
	for _, node := range f.Nodes {
		drawn[node.ID] = true
	}
	for _, call := range calls {
		node, element, inputs := g.callNode(call, opened)
		node.Repeated = g.loop.repeats(call.Call)
		node.Glide = glide(glides, cmp.Or(element.Name, call.Operator)+"!")
		if call.Action && !slices.ContainsFunc(inputs, func(id string) bool { return drawn[id] }) {
			continue
		}
		f.Nodes, g.Elements[node.ID], drawn[node.ID] = append(f.Nodes, node), element, true
		for i, from := range inputs {
			link := figure.Link{ID: fmt.Sprintf("%sd%d", node.ID, i), Kind: figure.Result, From: from, To: node.ID}
			if drawn[from] {
				f.Links = append(f.Links, link)
			}
		}
	}
}

func (g *Graph) callNode(call *run.Call, opened bool) (node figure.Node, element story.Element, inputs []string) {
	node = figure.Node{ID: story.ActionID(call.Call), Kind: figure.Operator, Accent: figure.Result, Title: call.Operator, Subtitle: wording.OnTheDriver.With()}
	element = story.Element{Kind: story.ActionElement, About: story.About{Call: &call.Call}, Span: call.Span, Operator: call.Operator}
	element.Card = story.Card{Title: call.Operator, Text: wording.ActionText.With()}
	frames, rdds := call.Reads, call.Inputs
	if frame := call.Frame; frame != nil {
		frames, rdds = frame.Inputs, frame.RDDs
		node.ID, node.Accent, node.Subtitle = story.FrameID(frame.Frame), "", ""
		if frame.Name != "" {
			node.Title = wording.NamedNode.With("name", frame.Name, "operator", call.Operator)
		}
		element.DataFrame = &frame.Frame
		element.Kind, element.Name, element.Card = story.FrameElement, frame.Name, story.Card{Title: node.Title, Text: wording.FrameText.With()}
		if frame.Plan != nil {
			node.Lines = columnLines(frame.Plan.Columns)
			element.Card.Facts = []story.Fact{
				{Name: frame.Plan.Op, Value: frame.Plan.Detail},
				{Name: wording.ColumnsFact.With(), Value: strings.Join(frame.Plan.Columns, ", ")},
			}
		}
	}
	for _, frame := range frames {
		inputs = append(inputs, story.FrameID(frame))
	}
	for _, rdd := range rdds {
		if p := g.places[placeKey{NoStage, rdd}]; p != nil && !opened {
			rdd = p.host.ID
		}
		inputs = append(inputs, story.RDDID(rdd))
	}
	return node, element, inputs
}

func columnLines(columns []string) []string {
	const most = 5
	if len(columns) <= most {
		return columns
	}
	return append(columns[:most-1:most-1], wording.MoreRecords.With("n", len(columns)-most+1))
}

// Made lists the ids of the nodes and links that a call added to a lineage scene.
func (g *Graph) Made(call *run.Call) []string {
	var ids []string
	for _, r := range call.Made {
		if p := g.places[placeKey{NoStage, r.ID}]; p != nil {
			ids = append(ids, p.nodeID())
			for i := range p.Dependencies {
				ids = append(ids, p.linkID(i))
			}
		}
	}
	if node, _, inputs := g.callNode(call, false); g.Elements[node.ID].Kind != "" {
		ids = append(ids, node.ID)
		for i := range inputs {
			ids = append(ids, fmt.Sprintf("%sd%d", node.ID, i))
		}
	}
	return ids
}
