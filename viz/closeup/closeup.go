// Package closeup turns a run into the pictures beside the diagram. This
// package decides which are drawn and which the story stops at; the others draw.
//
//	picture   the sheet that all are drawn on
//	address   their ids
//	task      inside a task, and one record or key across tasks
//	shuffle   inside a shuffle
//	cluster   the machines, the timeline, faults, and what an event log measured
//	heap      gauges, spills, and what runs out of memory
//	ranges    how a sort finds its bounds
//	plans     verdicts, adaptive execution, joins and pruning
package closeup

import (
	"cmp"
	"fmt"
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// A story carries this much of close-ups. The others are drawn on demand, by Draw.
const (
	routineBytes = 700 << 10
	notableBytes = 1400 << 10
	maxSteps     = 500
)

// Builder draws the close-ups of one run as it goes on.
type Builder struct {
	model *run.Run
	// wanted, unless empty, is the id of the one view to draw.
	wanted string

	drawn   []picture.View
	offered map[string]bool
	told    map[string]int
	// namesakes lists the groups of one query, or of none, that have a name.
	namesakes    map[string][]string
	bytes, steps int
}

// New returns a builder for a run's story.
func New(model *run.Run) *Builder {
	return &Builder{model: model, offered: map[string]bool{}, told: map[string]int{}, namesakes: map[string][]string{}}
}

// Add takes the run's next change, and returns the views that it completes.
func (b *Builder) Add(change run.Change) []picture.View {
	b.drawn = nil
	b.breaking(change)
	switch c := change.(type) {
	case *run.Task:
		b.taskEnded(c)
	case run.AttemptOver:
		b.stageEnded(c.Attempt)
	case run.JobOver:
		b.jobEnded(c.Job)
	case run.Committed:
		b.committed(c.Call)
	case run.Followed:
		b.followed(c)
	case run.Refusal:
		b.refused(c)
	case run.Over:
		b.runEnded()
	default:
		b.sampling(change)
		b.planning(change)
	}
	b.remembering(change)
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

// numbered tells apart things with one label, as a loop makes them, by how many came before.
func numbered(label string, earlier int) string {
	if earlier == 0 {
		return label
	}
	return wording.Namesake.With("label", label, "n", earlier+1)
}

// nameOfGroup hears of every offer, drawn or not, so that a view has the same name when it is drawn on demand.
func (b *Builder) nameOfGroup(o offer) string {
	if o.groupName == "" {
		return ""
	}
	name, group := fmt.Sprint(*cmp.Or(o.about.Query, new(-1)), " ", o.groupName), cmp.Or(o.group, o.id)
	if !slices.Contains(b.namesakes[name], group) {
		b.namesakes[name] = append(b.namesakes[name], group)
	}
	return numbered(o.groupName, slices.Index(b.namesakes[name], group))
}

func (b *Builder) offer(o offer) {
	o.groupName = b.nameOfGroup(o)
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
