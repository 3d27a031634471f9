// Package closeup turns a trace into the pictures beside the diagram. This
// package decides which are drawn and which the story stops at; the others draw.
//
//	picture   the sheet that all are drawn on
//	address   their ids
//	task      inside a task
//	shuffle   inside a shuffle
//	cluster   the machines, the timeline and faults
//	measured  what an event log holds
//	recovery  what faults cost
//	ranges    how a sort finds its bounds
//	lab       reservoir sampling on its own
//	follow    one record or key
//	verdict   why a planner's rule fired, or did not
//	adaptive  coalescing, skew and local reads
//	join      the join algorithms, and pruning
package closeup

import (
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/cluster"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/history"
)

// A story carries this much of close-ups. The others are drawn on demand, by Draw.
const (
	routineBytes = 700 << 10
	notableBytes = 1400 << 10
	maxSteps     = 500
)

// Builder draws the close-ups of one run as its events arrive.
type Builder struct {
	run   *history.Run
	stock cluster.Stock
	// wanted, unless empty, is the id of the one view to draw.
	wanted string

	drawn        []picture.View
	offered      map[string]bool
	told         map[string]int
	bytes, steps int

	faults  []workspace.Fault
	sorts   []*sortSearch
	queries map[int]*query
	// queryCalls are the program's calls that started a query.
	queryCalls map[int]bool
}

// New returns a builder for a run's story.
func New() *Builder {
	return &Builder{run: history.New(), offered: map[string]bool{}, told: map[string]int{}, queries: map[int]*query{}, queryCalls: map[int]bool{}}
}

// Add takes the run's next event, and returns the views that it completes.
func (b *Builder) Add(event trace.Event) []picture.View {
	b.drawn = nil
	if started, ok := event.(trace.RunStarted); ok && started.Log != nil {
		b.bytes = notableBytes // a log holds no records to draw
	}
	b.run.Add(event)
	b.beforeStockChanges(event)
	b.stock.Add(event)
	switch e := event.(type) {
	case trace.TaskEnded:
		b.taskEnded(&e)
	case trace.StageEnded:
		b.stageEnded(e)
	case trace.JobEnded:
		b.jobEnded(b.run.Job(e.Job))
	case trace.RecordsFollowed:
		b.followed(e)
	case trace.RunEnded:
		b.closeQueries()
		b.runEnded()
	default:
		b.sampling(event)
		b.planning(event)
	}
	return b.drawn
}

// offer is a view that could be drawn now.
type offer struct {
	id, group, tab string
	about          picture.Subject
	span           trace.Span
	related        []picture.Link
	groupName      string
	remedies       []picture.Remedy
	// lesson names what its key frames teach. The story stops at them the first
	// few times that a lesson comes up: once, and then repeats more times.
	lesson  string
	repeats int
	// brief keeps only the last of its key frames.
	brief bool
	// notable views are still drawn when there is no more room for routine ones.
	notable bool
	// onDemand views are left out of the story, unless they have a lesson to teach.
	onDemand bool
	draw     func() picture.View
}

func (b *Builder) offer(o offer) {
	tell := o.lesson != "" && b.told[o.lesson] <= o.repeats && b.steps < maxSteps
	room := b.bytes < routineBytes || (o.notable || tell) && b.bytes < notableBytes
	switch {
	case b.offered[o.id]:
		return
	case b.wanted != "" && o.id != b.wanted:
		return
	case b.wanted == "" && (!room || o.onDemand && !tell):
		return
	}
	view := o.draw()
	view.ID, view.Kind, view.Group, view.Tab = o.id, address.KindOf(o.id), o.group, o.tab
	view.About, view.Span, view.Related = o.about, o.span, append(view.Related, o.related...)
	view.GroupName, view.Remedies = o.groupName, o.remedies
	stops := 0
	for i := range slices.Backward(view.Frames) {
		frame := &view.Frames[i]
		if frame.InStory = frame.InStory && tell && (!o.brief || stops == 0); frame.InStory {
			stops++
		}
		b.bytes += len(frame.Caption)
	}
	if tell {
		b.told[o.lesson]++
		b.steps += stops
	}
	b.offered[o.id], b.bytes, b.drawn = true, b.bytes+len(view.SVG), append(b.drawn, view)
}
