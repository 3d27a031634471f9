package closeup

import (
	"fmt"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/cluster"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/closeup/ranges"
	"shufflescope/viz/closeup/shuffle"
	"shufflescope/viz/wording"
)

// repeatedSummaries is how many more shuffles and jobs, after the first, have their summary in the story.
const repeatedSummaries = 5

func (b *Builder) stageEnded(attempt *run.Attempt) {
	job, stage, ended := b.model.Job(attempt.Job), attempt.Of, attempt.End
	if ended.Failed || len(job.Tasks) == 0 {
		return
	}
	if ended.Output != nil && len(ended.Output.Reducers) > 0 && stage.Tasks > 0 {
		b.shuffleWritten(job, stage, ended.Output)
	}
	machines := b.stageOffer(picture.ID(address.Machines, job.Job, stage.LastRDD), wording.MachinesTab.With(), job.Job, stage)
	machines.related = []picture.Link{{ID: picture.ID(address.Timeline, job.Job), Label: wording.TimelineTab.With()}}
	machines.draw = func() picture.View { return cluster.Machines(b.model, job, stage) }
	if b.teaches(job) && stage.Kind == trace.ResultStage {
		machines.lesson = "machines"
	}
	b.offer(machines)

	if fit := stage.Fit; b.model.Cluster.ByKeys || fit.ByProfile || fit.Demand != (trace.Demand{CPUs: 1}) {
		slots := machines
		slots.id, slots.tab, slots.remedies = picture.ID(address.Slots, job.Job, stage.LastRDD), wording.SlotsTab.With(), remedy(wording.UseIdleCores, fit.Flip...)
		slots.lesson, slots.draw = fmt.Sprint("slots", fit.Demand), func() picture.View { return cluster.Slots(b.model, stage) }
		b.offer(slots)
	}
}

func (b *Builder) shuffleWritten(job *run.Job, stage *run.Stage, output *trace.ShuffleOutput) {
	of := b.model.Shuffle(output.Shuffle)
	matrix := b.shuffleOffer(picture.ID(address.Matrix, of.ID), wording.MatrixTab.With(), of, job.Job, stage.ID)
	matrix.draw = func() picture.View { return shuffle.Matrix(of, job.Job, stage) }
	if b.teaches(job) {
		matrix.lesson = "matrix"
	}
	if search := b.model.SortOf(of); search != nil {
		matrix.related = []picture.Link{{ID: picture.ID(address.Bounds, search.Number), Label: wording.BoundsLink.With()}}
	}
	b.offer(matrix)

	sizes := b.shuffleOffer(picture.ID(address.Sizes, of.ID), wording.SizesTab.With(), of, job.Job, stage.ID)
	sizes.draw = func() picture.View { return shuffle.Sizes(output) }
	if b.teaches(job) && shuffle.Skewed(output) {
		sizes.lesson, sizes.repeats = "skew", repeatedSummaries
	}
	b.offer(sizes)

	if len(output.SizesIfHashed) > 0 {
		contrast := b.shuffleOffer(picture.ID(address.Contrast, of.ID), wording.ContrastTab.With(), of, job.Job, stage.ID)
		contrast.lesson, contrast.repeats, contrast.related = "contrast", repeatedSorts, matrix.related
		contrast.draw = func() picture.View { return ranges.Contrast(output, of.Partitioner) }
		b.offer(contrast)
	}
}

func (b *Builder) jobEnded(job *run.Job) {
	if len(job.Tasks) == 0 {
		return
	}
	timeline := offer{
		id: picture.ID(address.Timeline, job.Job), tab: wording.TimelineTab.With(), about: picture.Subject{Job: &job.Job}, span: job.Span,
		groupName: wording.JobGroup.With("job", job.Job), draw: func() picture.View { return cluster.Timeline(b.model, job) },
	}
	if len(job.Speculations) > 0 {
		timeline.remedies = remedy(wording.CopySlowTask, job.Speculations[0].Flip...)
	}
	if (b.teaches(job) || len(job.Speculations) > 0) && !job.End.Failed {
		timeline.lesson, timeline.repeats = "timeline", repeatedSummaries
	}
	b.offer(timeline)
}

// manyFiles is how many a write must leave for the story to stop at them, and at those of the next.
const manyFiles = 20

func (b *Builder) committed(call *run.Call) {
	writes := b.model.Writes
	files := offer{
		id: picture.ID(address.Files, len(writes)-1), tab: wording.FilesTab.With(), span: call.Span, groupName: wording.WriteGroup.With(),
		draw: func() picture.View { return cluster.Files(call.Wrote) }, onDemand: true,
	}
	if call.Wrote.Files >= manyFiles || b.told["files"] > 0 {
		files.lesson, files.repeats = "files", 1
	}
	b.offer(files)
}

// remedy offers settings under a label, if there are any.
func remedy(label wording.Phrase, settings ...trace.Setting) []picture.Remedy {
	if len(settings) == 0 {
		return nil
	}
	return []picture.Remedy{{Label: label.With(), Settings: settings}}
}
