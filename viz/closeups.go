package viz

import (
	"cmp"
	"fmt"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/scene"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// closeUpsDrawn is held after the event that completed the views, so that their steps follow its own.
type closeUpsDrawn struct {
	run.Change
	views []picture.View
}

// drawCloseUps sends the views that an event completes, and returns what is to be told of them.
func (b *teller) drawCloseUps(event run.Change) []run.Change {
	views := b.source.closeUps(event)
	for i := range views {
		b.out(story.Part{CloseUp: &views[i]})
	}
	if len(views) == 0 {
		return nil
	}
	return []run.Change{closeUpsDrawn{event, views}}
}

// putPlansFirst moves each plan ahead of the verdicts that shaped it, so that they are told on it.
func putPlansFirst(events []run.Change) {
	for i, event := range events {
		if _, planned := event.(run.Planned); !planned {
			continue
		}
		for ; i > 0 && isVerdict(events[i-1]); i-- {
			events[i-1], events[i] = events[i], events[i-1]
		}
	}
}

func isVerdict(event run.Change) bool {
	if drawn, ok := event.(closeUpsDrawn); ok {
		event = drawn.Change
	}
	decided, ok := event.(run.Decided)
	return ok && !decided.Inferred
}

// tellViews tells those of a task's close-ups that are of these kinds.
func (t *jobTeller) tellViews(kinds ...picture.Kind) {
	var later []picture.View
	for _, view := range t.taskViews {
		if slices.Contains(kinds, view.Kind) {
			t.tellCloseUps([]picture.View{view})
		} else {
			later = append(later, view)
		}
	}
	t.taskViews = later
}

// tellCloseUps adds a step for each frame that the story should stop at.
func (b *teller) tellCloseUps(views []picture.View) {
	for _, view := range views {
		about, turn := view.About, ""
		if about.Stage != nil && about.Partition != nil && *about.Partition != b.lead {
			turn = wording.TurnsToTask.With("task", *about.Partition)
		}
		for i, frame := range view.Frames {
			if !frame.InStory {
				continue
			}
			step := story.Step{
				ID: fmt.Sprintf("%s#%d", view.ID, i), Kind: story.CloseUp, Caption: phrase.Sentences(turn, frame.Caption), Span: cmp.Or(frame.Span, view.Span), CloseUp: view.ID, Frame: i,
				About: story.About{Job: about.Job, Stage: about.Stage, Partition: about.Partition, Shuffle: about.Shuffle, Query: about.Query, Node: about.Node},
			}
			if q := b.query(); q != nil && about.Query != nil && q.plan != nil && b.script.inside == "" {
				b.script.scene = q.plan.ID
				if id := story.OperatorID(about.Node); q.plan.Elements[id].Kind != "" { // a re-plan may have removed it
					step.Subject = []string{id}
				}
			} else if b.graph != nil && b.script.scene == b.graph.ID {
				step.Subject = b.subjectOf(about)
			}
			b.script.add(step)
			turn = ""
		}
	}
}

// subjectOf finds what a close-up explains in the scene of RDDs.
func (b *teller) subjectOf(about picture.Subject) (ids []string) {
	if about.Job == nil || about.Stage == nil || !b.graph.Shows(b.model.Job(*about.Job)) {
		for _, rdd := range about.RDDs {
			ids = append(ids, b.graph.Copies(rdd, about.Partition)...)
		}
		return ids
	}
	job := b.model.Job(*about.Job)
	switch {
	case about.Partition != nil && about.Shuffle != nil:
		stage := job.Stage(*about.Stage)
		rdd := b.model.Shuffle(*about.Shuffle).Child
		if stage.Kind == trace.ShuffleMapStage && stage.Shuffle == *about.Shuffle {
			rdd = stage.LastRDD
		}
		return taskCells(b.graph, job, stage.ID, *about.Partition, &rdd)
	case about.Partition != nil:
		return taskCells(b.graph, job, *about.Stage, *about.Partition, nil)
	case about.Shuffle != nil:
		for _, wire := range b.graph.Wires(*about.Shuffle) {
			ids = append(ids, wire.ID)
		}
		return ids
	}
	return []string{b.graph.Box(*about.Stage)}
}

// taskCells lists the cells of the partitions that a task computed: of one RDD, or of all.
func taskCells(graph *scene.Graph, job *run.Job, stage, partition int, rdd *int) (ids []string) {
	for _, task := range job.Tasks {
		if task.Stage == stage && task.Partition == partition {
			for _, computed := range task.Computed {
				if rdd == nil || *rdd == computed.RDD {
					ids = append(ids, graph.HostCell(stage, computed.RDD, computed.Partition))
				}
			}
		}
	}
	return ids
}
