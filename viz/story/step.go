package story

import (
	"maps"

	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// StepKind is the kind of event that a step tells. The comments give the form of its ID.
type StepKind string

const (
	Overview       StepKind = "overview"     // start
	Called         StepKind = "call"         // call/3
	JobStarted     StepKind = "job"          // job/0
	Walked         StepKind = "walk"         // job/0/walk/6/1 (child RDD, dependency), over a narrow dependency
	Cut            StepKind = "cut"          // the same, over a shuffle
	StagesCut      StepKind = "stages"       // job/0/stages
	StageSkipped   StepKind = "skipped"      // job/0/stage/5/skipped (5 is the stage's last RDD)
	StageSubmitted StepKind = "stage"        // job/0/stage/5
	TaskFetched    StepKind = "fetch"        // job/0/stage/5/task/2/fetch
	TaskRan        StepKind = "task"         // job/0/stage/5/task/2
	TaskWrote      StepKind = "write"        // job/0/stage/5/task/2/write
	TaskReturned   StepKind = "result"       // job/0/stage/5/task/2/result
	TaskFailed     StepKind = "task-failed"  // job/0/stage/5/task/2/failed
	TasksRan       StepKind = "tasks"        // job/0/stage/5/tasks
	StageEnded     StepKind = "stage-end"    // job/0/stage/5/end
	JobEnded       StepKind = "job-end"      // job/0/end
	JobsRan        StepKind = "jobs"         // job/40/onward, for jobs past the story's budget
	FaultStruck    StepKind = "fault"        // fault/0
	Forgotten      StepKind = "forgotten"    // job/0/forgotten
	Planned        StepKind = "plan"         // query/0/logical, query/0/optimized, query/0/physical
	RuleApplied    StepKind = "rule"         // query/0/rule/PushDownPredicates
	QueryStageMade StepKind = "query-stages" // query/0/stage/1/created
	KeysSent       StepKind = "pruning"      // query/0/pruning/, then the scan's node
	JobSummed      StepKind = "query-job"    // job/0/end, on the plan
	QueryStageRan  StepKind = "query-stage"  // query/0/stage/1
	Replanned      StepKind = "replan"       // query/0/replan/1
	QueryEnded     StepKind = "query-end"    // query/0/end
	CloseUp        StepKind = "close-up"     // the close-up's ID, then # and the frame
	Ended          StepKind = "end"          // end
)

// Step is one change to a scene, with a caption.
type Step struct {
	// ID addresses the event, so it survives edits and a better story. An event
	// that happens again gets ~2, ~3 and so on.
	ID   string   `json:"id"`
	Kind StepKind `json:"kind"`
	About
	// Chapter is a short title. Consecutive steps with one title form a chapter.
	Chapter string     `json:"chapter"`
	Caption string     `json:"caption"`
	Span    trace.Span `json:"span,omitzero"`
	// Inside is the ID of a later step that sums this one up. The player passes
	// over this step until that one is opened.
	Inside string `json:"inside,omitempty"`
	// Next is the first moment after this step at which something can be broken.
	Next *workspace.Moment `json:"next,omitempty"`

	Scene string `json:"scene"`
	// Set changes the states of elements, for this and all later steps on the scene.
	Set map[string]State `json:"set,omitempty"`
	// Subject is highlighted and brought into view, for this step only.
	Subject []string `json:"subject,omitempty"`
	Moves   []Move   `json:"moves,omitempty"`

	// Card is the element whose card goes with this step.
	Card string `json:"card,omitempty"`
	// CloseUp is the ID of the close-up that goes with this step, and Frame its frame.
	CloseUp string `json:"closeUp,omitempty"`
	Frame   int    `json:"frame,omitempty"`
}

// State is how an element looks. It becomes the element's data-state attribute.
type State string

const (
	Resting State = ""
	Future  State = "future" // not yet made, or not yet reached by the scheduler
	Running State = "running"
	Done    State = "done"    // a partition shows its records; a shuffle edge its weight
	Written State = "written" // a shuffle edge whose block waits on the mapper's disk
	Cached  State = "cached"
	Skipped State = "skipped"
	Lost    State = "lost"
	Failed  State = "failed"
	Changed State = "changed" // by a rule or a re-plan
)

// Move is records travelling along an edge.
type Move struct {
	Edge string `json:"edge"`
	// Wave orders the moves of a step: those of one wave go together.
	Wave int `json:"wave,omitempty"`
	// Records are the first few of Count.
	Records []string `json:"records,omitempty"`
	// Tints colour the records by key.
	Tints []int `json:"tints,omitempty"`
	Count int   `json:"count"`
	Leg   Leg   `json:"leg,omitempty"`
}

// Leg is the part of an edge that a move covers.
type Leg string

const (
	WholeEdge Leg = ""
	ToDisk    Leg = "write" // from a map task to its shuffle file
	FromDisk  Leg = "fetch" // from there to a reducer
)

// StatesAt gives the state of every element that steps have touched, on the scene of steps[index].
func StatesAt(steps []Step, index int) map[string]State {
	states := map[string]State{}
	for _, step := range steps[:index+1] {
		if step.Scene == steps[index].Scene {
			maps.Copy(states, step.Set)
		}
	}
	return states
}
