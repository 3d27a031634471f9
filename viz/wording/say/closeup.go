package say

import "shufflescope/viz/wording"

// For closeup/demand.go.
const (
	NeverComputed wording.Phrase = "No task computes this partition. Add an action that needs it."
	NoSuchView    wording.Phrase = "This run has no such close-up. The program may have changed."
)

// For closeup/stages.go.
const (
	MachinesTab wording.Phrase = "Machines"
	TimelineTab wording.Phrase = "Timeline"
	MatrixTab   wording.Phrase = "Blocks"
	BoundsLink  wording.Phrase = "Where the bounds came from"
	SizesTab    wording.Phrase = "Sizes"
	ContrastTab wording.Phrase = "If hashed"
)

// For closeup/sorts.go.
const (
	BudgetTab    wording.Phrase = "Sample size"
	BalanceTab   wording.Phrase = "Weights"
	BoundsTab    wording.Phrase = "Bounds"
	InputLink    wording.Phrase = "Input {n}"
	ReservoirTab wording.Phrase = "Reservoirs"
	LabLink      wording.Phrase = "Reservoir lab"
)

// For closeup/tasks.go.
const (
	TaskTab      wording.Phrase = "Inside a task"
	NextTaskLink wording.Phrase = "Task {partition}"
	FetchTab     wording.Phrase = "Fetch"
	MergeTab     wording.Phrase = "Merge"
	CombineTab   wording.Phrase = "Combine"
	RouteTab     wording.Phrase = "Route"
)
