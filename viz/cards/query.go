package cards

import (
	"cmp"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/wording"
)

// QueryTitle names a query. In a log, a subquery has no number of its own.
func QueryTitle(query trace.QueryStarted) string {
	if query.Log != nil && query.Action == trace.SubqueryAction {
		return wording.SubqueryTitle.With("query", query.Log.Execution)
	}
	return wording.QueryTitle.With("query", query.Query)
}

// QueryCause says why a query is planned.
func QueryCause(query trace.QueryStarted) string {
	switch {
	case query.Log != nil && query.Action == trace.SubqueryAction:
		return wording.LoggedSubquery.With("query", query.Log.Execution)
	case query.Log != nil:
		return wording.LoggedQuery.With("action", query.Action, "query", query.Query)
	case query.Round == 1:
		return wording.StartsRecursion.With("name", query.Loop, "query", query.Query)
	case query.Round > 1:
		return wording.StartsRound.With("name", query.Loop, "round", query.Round, "query", query.Query)
	case query.Action == trace.SubqueryAction:
		return wording.StartsSubquery.With("query", query.Query)
	case query.Action == trace.ExplainAction:
		return wording.StartsExplain.With()
	}
	return wording.StartsQuery.With("action", query.Action, "query", query.Query)
}

// Rewrite says what an optimizer rule is for, and what it did to the plan before it.
func Rewrite(rewrite trace.Rewrite, before *trace.PlanNode) string {
	_, was := operatorsOf(before)
	_, now := operatorsOf(rewrite.Plan)
	var added, changed, removed []*trace.PlanNode
	for _, id := range rewrite.Changed {
		switch {
		case now[id] == nil:
		case was[id] == nil:
			added = append(added, now[id])
		default:
			changed = append(changed, now[id])
		}
	}
	for _, id := range rewrite.Removed {
		if was[id] != nil {
			removed = append(removed, was[id])
		}
	}
	var deeds []string
	for i, operators := range [][]*trace.PlanNode{added, changed, removed} {
		if len(operators) > 0 {
			deeds = append(deeds, []wording.Phrase{wording.Adds, wording.Changes, wording.Removes}[i].With("operators", kinds(operators)))
		}
	}
	does := wording.RuleDoes.With("rule", rewrite.Rule, "purpose", cmp.Or(wording.OptimizerRules[rewrite.Rule], wording.OtherRule).With())
	if len(deeds) == 0 {
		return does
	}
	return phrase.Sentences(does, wording.RuleDid.With("deeds", phrase.List(deeds)))
}

// Rules names the rules that changed a plan.
func Rules(rewrites []trace.Rewrite) string {
	rules := value.Distinct(value.Mapped(rewrites, func(rewrite trace.Rewrite) string { return rewrite.Rule }))
	return wording.AppliesRules.With("rules", phrase.List(rules))
}

// Physical says what the initial physical plan holds. If it is the first plan shown, it says why there is one.
func Physical(planned trace.QueryPlanned, first bool, query trace.QueryStarted) string {
	all, _ := operatorsOf(planned.Plan)
	exchanges := slices.DeleteFunc(all, func(operator *trace.PlanNode) bool { return !IsExchange(operator) })
	var cause, adaptive string
	if first {
		cause = QueryCause(query)
	}
	if planned.Adaptive {
		adaptive = wording.WillAdapt.With()
	}
	if len(exchanges) == 0 {
		return phrase.Sentences(cause, wording.NoExchange.With())
	}
	return phrase.Sentences(cause, wording.PhysicalPlan.With("n", len(exchanges)), adaptive)
}

// Created says which parts of a plan have become query stages.
func Created(created []trace.QueryStageCreated) string {
	var stages, sentences []string
	for _, stage := range created {
		switch {
		case stage.Reused:
			sentences = append(sentences, wording.StageReused.With("stage", stage.Stage))
		case stage.Kind == trace.ResultQueryStage:
			sentences = append(sentences, wording.LastStage.With("stage", stage.Stage))
		default:
			stages = append(stages, phrase.Number(stage.Stage))
		}
	}
	if len(stages) > 0 {
		sentences = slices.Insert(sentences, 0, wording.StagesReady.With("n", len(stages), "stages", phrase.List(stages)))
	}
	return phrase.Sentences(sentences...)
}

// Measurement sets what a query stage wrote against what the planner had expected.
func Measurement(ended trace.QueryStageEnded) string {
	measured := wording.StageMeasured.With("stage", ended.Stage, "size", Counted(&trace.Measured{Rows: ended.Rows, Bytes: ended.DataSize}))
	switch {
	case ended.Estimate.Unknown:
		return phrase.Sentences(measured, wording.HadNoEstimate.With())
	case ended.Estimate.Bytes == float64(ended.DataSize):
		return phrase.Sentences(measured, wording.AsEstimated.With())
	case ended.Estimate.Bytes > 0:
		return phrase.Sentences(measured, wording.HadEstimated.With("size", wording.ByteSize(ended.Estimate.Bytes)))
	}
	return measured
}

// Difference is how a physical plan differs from an earlier one.
type Difference struct {
	// Nodes are the operators that are new, or of another kind.
	Nodes []string
	Text  string
}

// Compare finds what adaptive execution has done to a plan.
func Compare(before, after *trace.PlanNode) (difference Difference) {
	earlier, was := operatorsOf(before)
	later, now := operatorsOf(after)
	var sentences []string
	var added []*trace.PlanNode
	for _, operator := range later {
		old := was[operator.ID]
		switch {
		case old == nil && reducersOf(operator) > 0:
			sentences = append(sentences, wording.Regroups.With("reducers", reducersOf(operator), "tasks", len(operator.Reads)))
		case old == nil:
			added = append(added, operator)
		case old.Op != operator.Op:
			sentences = append(sentences, wording.Becomes.With("old", old.Op, "new", operator.Op))
		case old.Join != nil && operator.Join != nil && operator.Join.Skew && !old.Join.Skew:
			sentences = append(sentences, wording.HandlesSkew.With("join", operator.Op))
		default:
			continue
		}
		difference.Nodes = append(difference.Nodes, operator.ID)
	}
	sentences = slices.Compact(sentences)
	if len(added) > 0 {
		sentences = append(sentences, wording.AreNew.With("operators", kinds(added), "n", len(added)))
	}
	if gone := slices.DeleteFunc(earlier, func(operator *trace.PlanNode) bool { return now[operator.ID] != nil }); len(gone) > 0 {
		sentences = append(sentences, wording.AreGone.With("operators", kinds(gone)))
	}
	const most = 3
	difference.Text = phrase.Sentences(sentences[:min(len(sentences), most)]...)
	return difference
}

// Adapted says in short how a final plan differs from the initial one.
func Adapted(initial, final *trace.PlanNode) string {
	difference := Compare(initial, final)
	switch {
	case difference.Text == "":
		return wording.RanAsPlanned.With()
	case len(difference.Nodes) == 0:
		return difference.Text
	}
	return wording.RanOtherwise.With("n", len(difference.Nodes))
}

// QueryJob says what a job does for its query.
func QueryJob(job *run.Job) string {
	tasks := len(job.Tasks)
	switch job.Reason {
	case trace.ForQueryStage:
		return wording.JobWritesStage.With("job", job.Job, "n", tasks)
	case trace.ForBroadcast:
		return wording.JobBroadcasts.With("job", job.Job, "n", tasks)
	case trace.ForSketch, trace.ForResample:
		return wording.JobSamples.With("job", job.Job, "n", tasks)
	}
	if job.Take != nil && job.Take.Scanned > 0 {
		return wording.JobReadsOn.With("job", job.Job, "n", tasks)
	}
	return wording.JobFinishes.With("job", job.Job, "n", tasks)
}
