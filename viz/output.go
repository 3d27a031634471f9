package viz

import (
	"cmp"

	"shufflescope/engine/run"
	"shufflescope/engine/value"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

const (
	// The first promptPrints prints are sent at once, so that they survive a
	// program that then hangs. Later ones go in batches.
	promptPrints = 50
	printBatch   = 16 << 10
)

// output sends what needs no scene.
type output struct {
	out     story.Sink
	printed []story.Printed
	bytes   int
	prints  int
}

// add reports whether the event needs no further telling.
func (o *output) add(event run.Change) bool {
	switch e := event.(type) {
	case run.Printed:
		o.print(e)
	case run.Note:
		o.out(story.Part{Note: &story.Note{Text: e.Text, Warning: e.Warning, Span: e.Span}})
	case run.CellBegan:
		o.cell(e.Cell)
	case run.CellOver:
		o.cell(e.Cell)
	case run.File:
		o.out(story.Part{File: &story.File{Name: e.Name, Data: e.Data}})
	case run.StaleFault:
		phrase := wording.StaleMoment
		if e.MomentReached {
			phrase = wording.StaleTarget
		}
		o.out(story.Part{Note: &story.Note{Text: phrase.With("kind", e.Fault.Kind), Warning: true}})
	case run.Progress: // the story does not tell it
	case run.JobBegan, run.Over:
		o.flush()
		return false
	default:
		return false
	}
	return true
}

func (o *output) cell(c *run.Cell) {
	o.flush()
	o.out(story.Part{Cell: &story.Cell{
		Number: c.Cell, Title: c.Title, Language: c.Language, Prose: c.Prose, Span: c.Span, Status: c.Status, Failure: c.Failure,
		Jobs: value.Mapped(c.Jobs, func(job *run.Job) story.CellJob {
			return story.CellJob{Job: job.Job, Label: cmp.Or(job.Description, job.Group)}
		}),
	}})
}

func (o *output) print(e run.Printed) {
	if last := len(o.printed) - 1; last >= 0 && o.printed[last].Span == e.Span && o.printed[last].Aside == e.Aside {
		o.printed[last].Text += e.Text
	} else {
		o.printed = append(o.printed, story.Printed{Text: e.Text, Aside: e.Aside, Span: e.Span})
	}
	o.prints, o.bytes = o.prints+1, o.bytes+len(e.Text)
	if o.prints <= promptPrints || o.bytes > printBatch {
		o.flush()
	}
}

func (o *output) flush() {
	if len(o.printed) > 0 {
		o.out(story.Part{Printed: o.printed})
		o.printed, o.bytes = nil, 0
	}
}
