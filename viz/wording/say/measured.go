package say

import "shufflescope/viz/wording"

// For closeup/measured.
const (
	MeasuredTimeline wording.Phrase = "Job {job}, as it ran"
	MeasuredTasks    wording.Phrase = "Stage {stage}, task by task"
	MeasuredLanes    wording.Phrase = "A row is one core of an executor. The log names each task's executor, so the core is inferred. The slowest task is outlined."
	MeasuredFolded   wording.Phrase = "{cores:core} are folded into {rows:row}."
	MeasuredFailed   wording.Phrase = "A cross marks an attempt that did not succeed; there {n?is|are} {n:}."
	MeasuredSlowest  wording.Phrase = "The slowest task is {task} of stage {stage}, at {time}."
	MeasuredTime     wording.Phrase = "Time"
	MeasuredInput    wording.Phrase = "Read from files or the cache"
	MeasuredFetched  wording.Phrase = "Fetched from shuffles"
	MeasuredWritten  wording.Phrase = "Written to the shuffle"
	MeasuredSpilled  wording.Phrase = "Spilled to disk"
	MeasuredLargest  wording.Phrase = "largest"
	MeasuredTip      wording.Phrase = "Task {task}: {amount}"
	MeasuredBinned   wording.Phrase = "Each bar is the largest of {n:task}."
	MeasuredSkew     wording.Phrase = "Stage {stage} is skewed: task {task} takes in {size}, and the median task {median}."
)
