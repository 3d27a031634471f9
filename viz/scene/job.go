package scene

import (
	"fmt"
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/cards"
	"shufflescope/viz/figure"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// Job is the scene of a job that has ended. An RDD that two stages compute is drawn in both.
func Job(model *run.Run, job *run.Job, tints Tints) *Graph {
	g := newGraph(newDraft(fmt.Sprintf("job-%d", job.Job), story.JobScene, wording.JobTitle.With("job", job.Job)), model, tints)
	g.job = job
	for _, stage := range slices.Backward(job.Stages) {
		if stage.Kind == trace.ShuffleMapStage {
			g.writers[stage.Shuffle] = stage.ID
		}
		g.gather(stage.ID, []int{stage.LastRDD}, false)
	}
	g.settle()
	for _, p := range g.order {
		p.box = g.Box(p.stage)
	}
	for _, task := range job.Tasks {
		for _, computed := range task.Computed {
			p := g.places[placeKey{task.Stage, computed.RDD}]
			if p != nil && (task.Outcome == trace.TaskSucceeded || task.Outcome == trace.TaskThrew) {
				p.contents[computed.Partition] = computed.Sample
				if p.Wrapped != nil && computed.FromCache {
					p.host.contents[computed.Partition] = computed.Sample
				}
			}
		}
	}
	g.draw(wording.JobLabel.With("job", job.Job, "n", len(job.Stages)), func(f *figure.Figure, opened bool) {
		g.addStages(f)
		g.addExit(f, opened)
	})
	return g
}

// Shows is whether this is the job's scene.
func (g *Graph) Shows(job *run.Job) bool { return g.job == job }

// Box is the id of a stage's box.
func (g *Graph) Box(stage int) string {
	id := story.StageID(g.job.Stage(stage).LastRDD)
	for _, other := range g.job.Stages {
		if other.ID < stage && story.StageID(other.LastRDD) == id {
			return id + story.CopySuffix(stage)
		}
	}
	return id
}

func (g *Graph) addStages(f *figure.Figure) {
	for _, stage := range g.job.Stages {
		if g.places[placeKey{stage.ID, stage.LastRDD}] == nil {
			continue
		}
		box := figure.Box{ID: g.Box(stage.ID), Title: wording.StageTitle.With("stage", stage.ID), Note: wording.TaskCount.With("n", stage.Tasks), Aside: wording.SkippedAside.With()}
		f.Boxes = append(f.Boxes, box)
		about := story.About{Job: &g.job.Job, Stage: &stage.ID, LastRDD: &stage.LastRDD}
		if stage.Kind == trace.ShuffleMapStage {
			about.Shuffle = &stage.Shuffle
		}
		g.Elements[box.ID] = story.Element{Kind: story.StageElement, About: about, Card: cards.Stage(g.model, stage)}
	}
}

func (g *Graph) lastStage() (*run.Stage, bool) {
	if g.job == nil || len(g.job.Stages) == 0 {
		return &run.Stage{}, false
	}
	return g.job.Stages[len(g.job.Stages)-1], true
}

// ExitNode is the id of the node where the job's output arrives: the driver, or a shuffle's files.
func (g *Graph) ExitNode() string { return story.ActionID(g.job.Call) }

// ExitCells lists the cells of the ExitNode.
func (g *Graph) ExitCells() (ids []string) {
	for partition := range min(g.Exit().Readers, mostBars+1) {
		ids = append(ids, g.ExitCell(partition))
	}
	return ids
}

// Exit is the link from the job's last RDD to its ExitNode.
func (g *Graph) Exit() Wire {
	last, _ := g.lastStage()
	id, partitions := g.ExitNode()+"d0", g.model.RDD(last.LastRDD).Partitions
	if last.Kind == trace.ShuffleMapStage {
		return g.newWire(id, true, partitions, g.model.Shuffle(last.Shuffle).Partitioner.Partitions)
	}
	return Wire{ID: id, Bundled: partitions > mostCells, Mappers: partitions, Readers: partitions}
}

// ExitCell is the id of the cell in which a ResultTask's result, or a reducer's blocks, arrive.
func (g *Graph) ExitCell(partition int) string {
	last, _ := g.lastStage()
	if exit := g.Exit(); g.isStrip(exit.Readers) || exit.Bundled && last.Kind == trace.ResultStage {
		return g.ExitNode() + "all"
	}
	return fmt.Sprintf("%sp%d", g.ExitNode(), partition)
}

func (g *Graph) addExit(f *figure.Figure, opened bool) {
	call := g.model.Call(g.job.Call)
	node := figure.Node{ID: g.ExitNode(), Kind: figure.Driver, Glide: call.Operator + "!", Title: wording.DriverTitle.With(), Subtitle: call.Operator}
	element := story.Element{Kind: story.ActionElement, About: story.About{Call: &g.job.Call, Job: &g.job.Job}, Span: g.job.Span, Operator: call.Operator}
	element.Card = story.Card{Title: node.Title, Text: wording.DriverText.With()}
	switch last, ok := g.lastStage(); {
	case !ok:
	case last.Kind == trace.ShuffleMapStage:
		f.Links = append(f.Links, g.fillFiles(&node, last))
		element.Shuffle, element.Card = &last.Shuffle, story.Card{Title: node.Title, Text: wording.FilesText.With()}
	default:
		f.Links = append(f.Links, g.fillDriver(&node, last))
	}
	if last, ok := g.lastStage(); ok && opened {
		f.Links[len(f.Links)-1].From = g.places[placeKey{last.ID, last.LastRDD}].nodeID()
	}
	f.Nodes, g.Elements[node.ID] = append(f.Nodes, node), element
}

func (g *Graph) fillDriver(node *figure.Node, last *run.Stage) figure.Link {
	wire := g.Exit()
	link := figure.Link{ID: wire.ID, Kind: figure.Result, From: g.Node(last.ID, last.LastRDD)[0], To: node.ID}
	results, all := map[int]trace.Sample{}, trace.Sample{}
	for _, task := range g.job.Tasks {
		if task.Stage == last.ID && task.Outcome == trace.TaskSucceeded && task.Metrics == nil {
			results[task.Partition] = task.Result
			all.Count += task.Result.Count
			if len(all.Records) < trace.SampledRecords {
				all.Records = append(all.Records, task.Result.Records...)
			}
		}
	}
	if wire.Bundled {
		if len(results) > 0 {
			results[0] = all
		}
		node.Cells = []figure.Cell{g.cell(g.ExitCell(0), 0, results, true)}
		return link
	}
	for i, partition := range g.job.Partitions {
		if partition < wire.Mappers {
			link.Edges = append(link.Edges, figure.Edge{From: partition, To: i})
		}
		node.Cells = append(node.Cells, g.cell(g.ExitCell(partition), partition, results, true))
	}
	return link
}

func (g *Graph) fillFiles(node *figure.Node, last *run.Stage) figure.Link {
	shuffle := g.model.Shuffle(last.Shuffle)
	node.Title, node.Subtitle = wording.FilesTitle.With(), wording.FilesNote.With()
	contents := map[int]trace.Sample{}
	if shuffle.Output != nil {
		for reducer, size := range shuffle.Output.Reducers {
			contents[reducer] = trace.Sample{Count: size.Records}
		}
	}
	g.fill(node, g.Exit().Readers, contents, g.ExitCell)
	link := shuffleLink(g.Exit(), g.Node(last.ID, last.LastRDD)[0], node.ID, g.blockCounts(nil, &shuffle.Shuffle))
	if g.Exit().Readers == 0 && g.job.Logged() != nil { // the log does not say how many reducers there are
		node.Lines, link.Label = nil, ""
	}
	return link
}
