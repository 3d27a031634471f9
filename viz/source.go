package viz

import (
	"slices"

	"shufflescope/engine/run"
	"shufflescope/viz/closeup"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// source tells the parts of a story that depend on where its run came from.
type source interface {
	// open comes before the first scene, and close adds the last step.
	open()
	close(step story.Step)
	tellCall(call *run.Call, rest []run.Change)
	tellInJob(t *jobTeller, change run.Change)
	// closeUps draws the views that a change completes.
	closeUps(change run.Change) []picture.View
	// mustShow is whether a job is told even when the story has no more room.
	mustShow(job *run.Job) bool
}

func (b *teller) sourceOfRun() source {
	if b.model.Log != nil {
		b.script.past = true
		return fromLog{b}
	}
	return fromProgram{b, closeup.New(b.model)}
}

// fromProgram has a lineage that grows call by call, and records to follow.
type fromProgram struct {
	*teller
	views *closeup.Builder
}

func (p fromProgram) open()                                     { p.tellOverview() }
func (p fromProgram) tellInJob(t *jobTeller, change run.Change) { t.tell(change) }
func (p fromProgram) closeUps(change run.Change) []picture.View { return p.views.Add(change) }

// mustShow is true of the job that stopped the program.
func (p fromProgram) mustShow(job *run.Job) bool { return !job.Succeeded() }

func (p fromProgram) close(step story.Step) {
	p.drawLineage()
	switch failure := p.model.Failure(); {
	case failure != nil && len(p.model.FailedCells()) > 0:
		step.Caption, step.Span = wording.CellsFailed.With("n", len(p.model.FailedCells()), "failure", failure.Error()), failure.Span
	case failure != nil:
		step.Caption, step.Span = wording.ProgramStops.With("failure", failure.Error()), failure.Span
	case len(p.model.Jobs) > 0:
		step.Caption = wording.ProgramEnded.With("n", len(p.model.Jobs))
	case p.script.count == 1:
		return
	default:
		step.Caption = wording.NoActionRan.With()
	}
	p.script.add(step)
}

// fromLog has no program and no records: only jobs, and what Spark measured of them.
type fromLog struct{ *teller }

func (fromLog) open()                                     {}
func (fromLog) tellCall(*run.Call, []run.Change)          {}
func (fromLog) tellInJob(t *jobTeller, change run.Change) { t.tellLogged(change) }
func (fromLog) closeUps(run.Change) []picture.View        { return nil }
func (fromLog) mustShow(*run.Job) bool                    { return false }

func (l fromLog) close(step story.Step) {
	if l.script.count == 0 {
		return
	}
	ends := wording.LogEnds
	if slices.ContainsFunc(l.model.Jobs, (*run.Job).Unfinished) {
		ends = wording.LogStops
	}
	step.Caption = ends.With("n", len(l.model.Jobs), "time", wording.RealTime(l.model.End.ModelledMs))
	l.script.add(step)
}
