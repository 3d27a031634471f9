package viz

import (
	"slices"
	"time"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// progressEvery is the least time between two reports on one stage.
const progressEvery = 100 * time.Millisecond

// Progress returns a watcher that reports which stage is running, and how far it has come.
// What it reports depends on the real clock, so it is no part of the story.
func Progress(report func(story.Progress)) run.Watcher {
	var stage *run.Attempt
	var reportedAt time.Time
	tell := func(done, records int) {
		text, tasks := wording.StageProgress, len(stage.Partitions)
		if records > 0 {
			text = wording.TaskProgress
		}
		report(story.Progress{Text: text.With("job", stage.Job, "stage", stage.Stage, "done", done, "tasks", tasks, "records", records), Done: done, Tasks: tasks})
		reportedAt = time.Now()
	}
	due := func() bool { return stage != nil && time.Since(reportedAt) >= progressEvery }
	// Tasks run in the order of the list.
	before := func(partition int) int { return max(0, slices.Index(stage.Partitions, partition)) }
	return func(change run.Change) {
		switch c := change.(type) {
		case run.AttemptBegan:
			stage = c.Attempt
			tell(0, 0)
		case run.Progress:
			if due() {
				tell(before(c.Partition), c.Records)
			}
		case *run.Task:
			if due() && c.Outcome == trace.TaskSucceeded {
				tell(before(c.Partition)+1, 0)
			}
		case run.JobOver:
			stage = nil
			report(story.Progress{})
		}
	}
}
