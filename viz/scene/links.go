package scene

import (
	"shufflescope/engine/trace"
	"shufflescope/viz/figure"
	"shufflescope/viz/wording"
)

// Wire is a link as steps see it: a way to name its edges, however it is drawn.
type Wire struct {
	ID string
	// Bundled links have one edge for all partitions.
	Bundled bool
	// Mappers and Readers count the partitions at its ends.
	Mappers, Readers int
	// fetchers is set where adaptive execution may have regrouped the blocks: the reader of each mapper's block for each reducer.
	fetchers map[[2]int]int
}

// Edge is the id of the edge between two partitions.
func (w Wire) Edge(from, to int) string {
	switch {
	case w.ID == "":
		return ""
	case w.Bundled:
		return figure.BundleID(w.ID)
	}
	return figure.EdgeID(w.ID, from, to)
}

// BlockEdge is the id of the edge that a mapper's block for a reducer takes, or "" if no task fetches it.
func (w Wire) BlockEdge(mapper, reducer int) string {
	if w.fetchers == nil {
		return w.Edge(mapper, reducer)
	}
	if reader, fetched := w.fetchers[[2]int{mapper, reducer}]; fetched {
		return w.Edge(mapper, reader)
	}
	return ""
}

// Output lists the ids that show one map task's output: its file, and its edges.
func (w Wire) Output(mapper int) []string {
	if w.Bundled {
		return []string{figure.BundleID(w.ID)}
	}
	ids := []string{figure.FileID(w.ID, mapper)}
	for reader := range w.Readers {
		ids = append(ids, w.Edge(mapper, reader))
	}
	return ids
}

func (g *Graph) newWire(id string, shuffled bool, from, to int) Wire {
	bundled := g.isStrip(max(from, to)) || min(from, to) == 0 || shuffled && (g.crowded || max(from, to) > mostCells)
	return Wire{ID: id, Bundled: bundled, Mappers: from, Readers: to}
}

func (g *Graph) wire(p *place, dependency int) Wire {
	d := p.Dependencies[dependency]
	return g.newWire(p.linkID(dependency), d.Shuffle != nil, g.model.RDD(d.Parent).Partitions, p.Partitions)
}

// Wire is the link of one of an RDD's dependencies. Its ID is empty if it is not drawn.
func (g *Graph) Wire(stage, rdd, dependency int) Wire {
	if p := g.places[placeKey{stage, rdd}]; p != nil && dependency < len(p.Dependencies) && (g.opens() || !g.Hidden(stage, rdd, dependency)) {
		return g.wire(p, dependency)
	}
	return Wire{}
}

// Wires lists the links that carry a shuffle.
func (g *Graph) Wires(shuffle int) []Wire {
	var wires []Wire
	for _, p := range g.order {
		for i, d := range p.Dependencies {
			if d.Shuffle != nil && d.Shuffle.ID == shuffle {
				wire := g.wire(p, i)
				if p.Planned && g.job != nil && !wire.Bundled {
					wire.fetchers = map[[2]int]int{}
					g.eachFetch(p, shuffle, func(fetch trace.Fetch, reader int) { wire.fetchers[[2]int{fetch.Mapper, fetch.Reducer}] = reader })
				}
				wires = append(wires, wire)
			}
		}
	}
	if last, ok := g.lastStage(); ok && last.Kind == trace.ShuffleMapStage && last.Shuffle == shuffle {
		wires = append(wires, g.Exit())
	}
	return wires
}

// link draws dependency number index of p, which shows in the node of shown.
func (g *Graph) link(p *place, index int, parent, shown *place) figure.Link {
	d, wire := p.Dependencies[index], g.wire(p, index)
	if d.Shuffle != nil {
		return shuffleLink(wire, parent.nodeID(), shown.nodeID(), g.blockCounts(p, d.Shuffle))
	}
	link := figure.Link{ID: wire.ID, Kind: figure.Narrow, From: parent.nodeID(), To: shown.nodeID()}
	for child := 0; child < p.Partitions && !wire.Bundled; child++ {
		for _, from := range d.ParentsOf(child) {
			if from < parent.Partitions {
				link.Edges = append(link.Edges, figure.Edge{From: from, To: child})
			}
		}
	}
	return link
}

func shuffleLink(wire Wire, from, to string, counts func() map[[2]int]int) figure.Link {
	link := figure.Link{ID: wire.ID, Kind: figure.Shuffle, From: from, To: to}
	if wire.Bundled {
		link.Label = wording.AllToAll.With("mappers", wire.Mappers, "reducers", wire.Readers)
		return link
	}
	records := counts()
	for mapper := range wire.Mappers {
		for reader := range wire.Readers {
			link.Edges = append(link.Edges, figure.Edge{From: mapper, To: reader, Count: records[[2]int{mapper, reader}]})
		}
	}
	return link
}

// blockCounts counts the records from each mapper to each partition of the
// RDD that reads, p, or to each reducer if p is nil.
func (g *Graph) blockCounts(p *place, shuffle *trace.Shuffle) func() map[[2]int]int {
	return func() map[[2]int]int {
		counts := map[[2]int]int{}
		switch {
		case g.job == nil:
		case p == nil || p.Partitions == shuffle.Partitioner.Partitions && !p.Planned:
			for mapper, write := range g.model.Shuffle(shuffle.ID).Writes {
				for _, block := range write.Blocks {
					counts[[2]int{mapper, block.Reducer}] = block.Count
				}
			}
		default:
			g.eachFetch(p, shuffle.ID, func(fetch trace.Fetch, reader int) { counts[[2]int{fetch.Mapper, reader}] += fetch.Records })
		}
		return counts
	}
}

// eachFetch goes by what tasks read, since adaptive execution regroups the blocks.
func (g *Graph) eachFetch(p *place, shuffle int, visit func(fetch trace.Fetch, reader int)) {
	for _, task := range g.job.Tasks {
		for _, read := range task.Reads {
			if task.Stage == p.stage && (task.Outcome == trace.TaskSucceeded || task.OutOfMemory() != nil) && read.Shuffle == shuffle && read.RDD == p.ID {
				for _, fetch := range read.Fetches {
					visit(fetch, task.Reader(read, fetch))
				}
			}
		}
	}
}
