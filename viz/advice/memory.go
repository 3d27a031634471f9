package advice

import (
	"cmp"

	"shufflescope/engine/language/edit"
	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
)

// shortOfMemory finds the stages that spill, and the caches whose blocks have to be computed again.
func (a *adviser) shortOfMemory() {
	for _, stage := range run.StagesRun(a.Jobs...) {
		var most *trace.Holder
		spillers := 0
		for _, task := range stage.Ran {
			if holder := task.Spiller(); holder != nil {
				if spillers++; most == nil || holder.Spilled.Bytes > most.Spilled.Bytes {
					most = holder
				}
			}
		}
		if most != nil {
			a.advise(Finding{Kind: Spilled, Span: most.Span, Records: int(stage.Work.SpilledBytes), Tasks: spillers, Of: len(stage.Ran)}, a.withRoom(most.Shortage))
		}
	}
	for _, rdd := range a.RDDs {
		if kept := rdd.Keeping; kept.Missed > 0 {
			span := cmp.Or(rdd.Wrapped, rdd).Span()
			a.advise(Finding{Kind: CacheCrowded, Span: span, Subject: rdd.Label(), Records: kept.MissedRecords, Of: kept.Missed}, a.withRoom(kept.Shortage))
		}
	}
}

// withRoom is the cure that changes no result: the settings under which there is memory enough.
func (a *adviser) withRoom(short *trace.Shortage) func(*compose.Node) string {
	return func(*compose.Node) string {
		text, _ := edit.Set(a.workspace, a.Configured, short.Flip...) // A program that cannot take them gets no rewrite.
		return text
	}
}
