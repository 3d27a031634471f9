package scene

import (
	"cmp"
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/figure"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

const (
	// Up to mostCells partitions are drawn with records, and up to mostBars as bars.
	mostCells = 8
	mostBars  = 32
	// A scene holds at most mostPlaces RDDs with mostDrawnCells cells.
	mostPlaces     = 320
	mostDrawnCells = 900
	// One with more than roomyCells is crowded: it has no bars, bundles its shuffles,
	// shows crowdedChips records of a partition, and does not open its operators.
	roomyCells   = 400
	crowdedChips = 2
	// NoStage is the stage of every RDD in a lineage scene.
	NoStage = -1
)

// Graph is a scene of RDDs.
type Graph struct {
	Draft
	model *run.Run
	tints Tints
	job   *run.Job

	places map[placeKey]*place
	// order has parents first.
	order []*place
	// writers holds the stage that writes each shuffle.
	writers      map[int]int
	cells        int
	cut, crowded bool
	loop         loop
}

type placeKey struct{ stage, rdd int }

// place is an RDD in one stage.
type place struct {
	*run.RDD
	stage  int
	box    string
	suffix string
	// strip is whether one cell stands for all its partitions.
	strip bool
	// readers are the places that depend on it, and host the one whose node it is folded into, or itself.
	readers []*place
	host    *place
	// inside are the places folded into it, parents first.
	inside []*place
	// wrapper is the PythonRDD that the JVM has for a Python function.
	wrapper  *place
	contents map[int]trace.Sample
}

func newGraph(draft Draft, model *run.Run, tints Tints) *Graph {
	return &Graph{Draft: draft, model: model, tints: tints, loop: longestLoop(model), places: map[placeKey]*place{}, writers: map[int]int{}}
}

// gather adds RDDs and their ancestors to a stage, nearest first, until the scene is full.
func (g *Graph) gather(stage int, waiting []int, acrossShuffles bool) {
	for ; len(waiting) > 0; waiting = waiting[1:] {
		key := placeKey{stage, waiting[0]}
		if g.places[key] != nil {
			continue
		}
		if g.cut = len(g.order) == mostPlaces || g.cells > mostDrawnCells; g.cut {
			return
		}
		p := &place{RDD: g.model.RDD(key.rdd), stage: stage, contents: map[int]trace.Sample{}}
		p.host, g.places[key], g.order = p, p, append(g.order, p)
		if p.Partitions <= mostCells {
			g.cells += p.Partitions
		}
		for _, d := range p.Dependencies {
			if d.Shuffle == nil || acrossShuffles {
				waiting = append(waiting, d.Parent)
			}
		}
	}
}

// parent is the place that a dependency of p reads, or nil if it is not drawn.
func (g *Graph) parent(p *place, d trace.Dependency) *place {
	stage := p.stage
	if d.Shuffle != nil && stage != NoStage {
		stage = g.writers[d.Shuffle.ID]
	}
	return g.places[placeKey{stage, d.Parent}]
}

// settle orders the places, tells copies apart, and folds the RDDs inside operators.
func (g *Graph) settle() {
	slices.SortFunc(g.order, func(a, b *place) int {
		return cmp.Or(cmp.Compare(a.stage, b.stage), cmp.Compare(a.Order, b.Order))
	})
	drawn, cells := map[int]bool{}, 0
	for _, p := range g.order {
		if p.Partitions <= mostBars {
			cells += p.Partitions
		}
	}
	g.crowded = cells > roomyCells
	for _, p := range g.order {
		p.strip = g.isStrip(p.Partitions)
		if drawn[p.ID] {
			p.suffix = story.CopySuffix(p.stage)
		}
		drawn[p.ID] = true
		for _, d := range p.Dependencies {
			if parent := g.parent(p, d); parent != nil {
				parent.readers = append(parent.readers, p)
			}
		}
	}
	for _, p := range slices.Backward(g.order) {
		if p.folds() {
			p.host = p.readers[0].host
			p.host.inside = slices.Insert(p.host.inside, 0, p)
		}
	}
	for _, p := range g.order {
		if entry := p.entry(); p.host == p && entry.OneToOne() && g.model.Log == nil {
			if parent := g.parent(entry, entry.Dependencies[0]); parent != nil && g.foldsBack(p) {
				for _, each := range append(p.inside, p) {
					each.host = parent.host
				}
				if p.Wrapped != nil {
					parent.wrapper = p
				}
			}
		}
	}
}

// opens is whether the scene can also show the RDDs inside operators. Those of a query teach nothing.
func (g *Graph) opens() bool { return !g.crowded && !g.runsQuery() }

func (g *Graph) runsQuery() bool { return g.job != nil && g.model.RDD(g.job.RDD).Planned }

func (g *Graph) isStrip(partitions int) bool {
	return partitions > mostBars || g.crowded && partitions > mostCells
}

// foldsBack is whether p shows nothing that its parent does not: it is the JVM's
// wrapper for that parent, or it only prepares it for a union inside an operator.
func (g *Graph) foldsBack(p *place) bool {
	if p.Returned || p.Name != "" || p.Planned {
		return false
	}
	return p.Wrapped != nil && !g.model.IsMapSide(p.RDD) ||
		len(p.readers) == 1 && p.readers[0].Call == p.Call && p.readers[0].Unites()
}

// folds is whether p only leads, one-to-one, to the next RDD of the same call.
func (p *place) folds() bool {
	if p.Returned || p.Name != "" || p.Cached || len(p.readers) != 1 {
		return false
	}
	next := p.readers[0]
	return next.Call == p.Call && next.Order > p.Order && next.OneToOne() && (!p.Planned || next.Operator == p.Operator)
}

// entry is the first RDD in p's node.
func (p *place) entry() *place {
	if len(p.inside) > 0 {
		return p.inside[0]
	}
	return p
}

func (p *place) nodeID() string { return story.RDDID(p.ID) + p.suffix }

func (p *place) linkID(dependency int) string { return story.DependencyID(p.ID, dependency) + p.suffix }

func (p *place) cellID(partition int) string {
	if p.strip {
		return story.RDDID(p.ID) + "all" + p.suffix
	}
	return story.PartitionID(p.ID, partition) + p.suffix
}

// draw makes both figures. Around adds what is no RDD.
func (g *Graph) draw(label string, around func(f *figure.Figure, opened bool)) {
	one := func(opened bool) figure.Figure {
		f := figure.Figure{Label: label, Sketch: g.job == nil, Rounds: g.loop.title()}
		glides := map[string]int{}
		for _, p := range g.order {
			if opened || p.host == p {
				f.Nodes = append(f.Nodes, g.node(p, opened, glides))
			}
			for i, d := range p.Dependencies {
				switch parent := g.parent(p, d); {
				case parent != nil && opened:
					f.Links = append(f.Links, g.link(p, i, parent, p))
				case parent != nil && parent.host != p.host:
					f.Links = append(f.Links, g.link(p, i, parent.host, p.host))
				}
			}
		}
		if g.cut {
			f.Note = wording.NodesHidden.With("n", len(g.order))
		}
		around(&f, opened)
		return f
	}
	g.figures.Folded = one(false)
	if g.opens() && slices.ContainsFunc(g.order, func(p *place) bool { return p.host != p }) {
		g.figures.Opened = new(one(true))
	}
	g.describe()
}

// Node lists the ids that show an RDD: its own node's, and that of the node it is folded into.
func (g *Graph) Node(stage, rdd int) []string {
	p := g.places[placeKey{stage, rdd}]
	if p == nil {
		return nil
	}
	return slices.Compact([]string{p.host.nodeID(), p.nodeID()})
}

// Folded is whether an RDD is inside another's node.
func (g *Graph) Folded(stage, rdd int) bool { return len(g.Node(stage, rdd)) > 1 }

// Hidden is whether a dependency lies within one node while operators are folded.
func (g *Graph) Hidden(stage, rdd, dependency int) bool {
	p := g.places[placeKey{stage, rdd}]
	if p == nil {
		return true
	}
	parent := g.parent(p, p.Dependencies[dependency])
	return parent == nil || parent.host == p.host
}

// Cell is the id of a partition's cell, or "" if it is not drawn.
func (g *Graph) Cell(stage, rdd, partition int) string {
	if p := g.places[placeKey{stage, rdd}]; p != nil {
		return p.cellID(partition)
	}
	return ""
}

// HostCell is the cell that stands for a partition while operators are folded.
func (g *Graph) HostCell(stage, rdd, partition int) string {
	if p := g.places[placeKey{stage, rdd}]; p != nil {
		return p.host.cellID(partition)
	}
	return ""
}

// Copies lists the ids of an RDD's nodes in all stages or, given a partition, those of its cells.
func (g *Graph) Copies(rdd int, partition *int) []string {
	var ids []string
	for _, p := range g.order {
		switch {
		case p.ID != rdd:
		case partition != nil:
			ids = append(ids, slices.Compact([]string{p.host.cellID(*partition), p.cellID(*partition)})...)
		default:
			ids = append(ids, g.Node(p.stage, rdd)...)
		}
	}
	return ids
}

// Nodes lists the ids of a stage's nodes.
func (g *Graph) Nodes(stage int) []string {
	var ids []string
	for _, p := range g.order {
		if p.stage == stage {
			ids = append(ids, p.nodeID())
		}
	}
	return ids
}

// Members lists the ids of a stage's nodes and of the narrow links between them.
func (g *Graph) Members(stage int) []string {
	ids := g.Nodes(stage)
	for _, p := range g.order {
		for i, d := range p.Dependencies {
			if p.stage == stage && d.Shuffle == nil {
				ids = append(ids, p.linkID(i))
			}
		}
	}
	return ids
}
