package closeup

import (
	"fmt"
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/heap"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// repeatedGauges is how many more stages, after the first, have their memory in the story.
const repeatedGauges = 7

// remembering offers the views of memory.
func (b *Builder) remembering(change run.Change) {
	switch c := change.(type) {
	case *run.Task:
		b.offerShortage(c)
	case run.AttemptOver:
		b.offerGauge(c.Attempt)
	case run.Overrun:
		b.offer(offer{
			id: picture.ID(address.Overrun, c.Job), groupName: wording.OverrunGroup.With("job", c.Job), span: c.Span, about: picture.Subject{Job: &c.Job},
			lesson: fmt.Sprint("overrun ", c.Reason), repeats: repeatedSummaries, notable: true, remedies: heap.Remedies(&c.Shortage),
			draw: func() picture.View { return heap.Overrun(b.model.Job(c.Job), c) },
		})
	}
}

// stageOffer starts an offer of a view that stands among those of a stage's machines.
func (b *Builder) stageOffer(id, tab string, job int, stage *run.Stage) offer {
	return offer{
		id: id, group: picture.ID(address.Machines, job, stage.LastRDD), tab: tab, span: b.spanOf(stage.LastRDD),
		groupName: wording.StageGroup.With("stage", stage.ID, "job", job), about: picture.Subject{Job: &job, Stage: &stage.ID, RDDs: stage.RDDs},
	}
}

func (b *Builder) offerShortage(task *run.Task) {
	kind, tab, holder := address.OutOfMemory, wording.NoMemoryTab, task.OutOfMemory()
	draw := func() picture.View { return heap.OutOfMemory(b.model, task, holder) }
	if holder == nil && task.Outcome == trace.TaskSucceeded {
		kind, tab, holder = address.Spill, wording.SpillTab, task.Spiller()
		draw = func() picture.View { return heap.Spill(task, holder) }
	}
	if holder == nil {
		return
	}
	o := b.stageOffer(address.OfTask(kind, address.Ref(task)), tab.With(), task.Job, task.Of)
	o.about.Partition, o.span, o.draw, o.remedies = &task.Partition, holder.Span, draw, heap.Remedies(holder.Shortage)
	// Of a stage's tasks, a story has the first only.
	o.lesson, o.notable, o.onDemand = fmt.Sprint(kind, holder.Kind), true, b.offered[o.group+o.tab]
	b.offered[o.group+o.tab] = true
	b.offer(o)
}

// offerGauge leaves out a job that a fault has struck, whose blocks go while its tasks run.
func (b *Builder) offerGauge(attempt *run.Attempt) {
	uses := func(task *run.Task) bool { return task.Memory.Peak > 0 || len(task.Memory.Blocks) > 0 }
	if attempt.End.Failed || b.model.Job(attempt.Job).Struck || !slices.ContainsFunc(attempt.Tasks, uses) {
		return
	}
	o := b.stageOffer(picture.ID(address.Memory, attempt.Job, attempt.Of.LastRDD), wording.MemoryTab.With(), attempt.Job, attempt.Of)
	o.draw = func() picture.View { return heap.Gauge(b.model, attempt) }
	if slices.ContainsFunc(attempt.Tasks, heap.Matters) {
		o.lesson, o.repeats, o.notable = "memory", repeatedGauges, true
	}
	var shortages []*trace.Shortage
	for _, task := range attempt.Tasks {
		for _, move := range task.Memory.Blocks {
			shortages = append(shortages, move.Shortage)
		}
		if holder := task.Spiller(); holder != nil {
			shortages = append(shortages, holder.Shortage)
			if len(o.related) < tasksInStory {
				o.related = append(o.related, picture.Link{ID: address.OfTask(address.Spill, address.Ref(task)), Label: wording.SpillLink.With("partition", task.Partition)})
			}
		}
	}
	o.remedies = heap.Remedies(shortages...)
	b.offer(o)
}
