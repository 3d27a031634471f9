package cluster

import (
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// maxSpeculations is how many of a job's slow tasks get a frame.
const maxSpeculations = 2

// drawSpeculations adds a frame for each verdict on a slow task, with a line where it was due a copy.
func drawSpeculations(sheet *picture.Sheet, chart Gantt, job *run.Job) {
	for _, verdict := range job.Speculations[:min(len(job.Speculations), maxSpeculations)] {
		ran := job.Stage(verdict.Stage).Ran
		attempts := slices.DeleteFunc(slices.Clone(ran), func(task *run.Task) bool {
			return task.Partition != verdict.Partition || task.Outcome != trace.TaskSucceeded && task.Outcome != trace.TaskOutrun
		})
		marks := sheet.Group().Only(sheet.KeyFrame(speculationCaption(verdict, len(job.Stage(verdict.Stage).Attempts[0].Partitions))))
		for _, task := range attempts {
			box, drawn := chart.Box(task)
			if !drawn {
				continue
			}
			marks.Box(box.Inset(-1), picture.Plain, picture.Hollow, picture.Thick, "culprit")
			if dueMs := task.StartMs + verdict.DueMs; !task.Speculative && verdict.DueMs > 0 && dueMs < chart.ToMs {
				marks.Rule(picture.At(chart.X(dueMs), chart.Area.Y), picture.At(chart.X(dueMs), chart.Area.Bottom()), picture.Broken, picture.Dashed, picture.Thick, "due")
			}
		}
	}
}

func speculationCaption(v trace.Speculated, tasks int) string {
	due := wording.DueByKey.With("partition", v.Partition, "due", Duration(v.SlowMs))
	if v.MedianMs > 0 {
		due = wording.DueByMedian.With("partition", v.Partition, "slow", Duration(v.SlowMs), "median", Duration(v.MedianMs))
	}
	if v.DueMs > v.SlowMs {
		due = phrase.Sentences(due, wording.SparedUntil.With("due", Duration(v.DueMs)))
	}
	switch v.Outcome {
	case trace.CopyWon:
		return phrase.Sentences(due, wording.CopyWon.With())
	case trace.CopyLost:
		return phrase.Sentences(due, wording.CopyLost.With())
	case trace.NotSlowEnough:
		return phrase.Sentences(due, wording.EndsBeforeCopy.With("key", v.Key))
	case trace.NoOtherMachine:
		return phrase.Sentences(due, wording.NoOtherMachine.With())
	case trace.TooFewEnded:
		return wording.TooFewEnded.With("partition", v.Partition, "needed", v.Needed, "tasks", tasks, "ended", v.Ended, "key", v.Key)
	case trace.SpeculationIsLocal:
		return wording.SpeculationLocal.With("partition", v.Partition)
	}
	return wording.SpeculationOff.With("partition", v.Partition, "key", v.Key)
}
