package viz

import (
	"fmt"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/cards"
	"shufflescope/viz/scene"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

const (
	// Only the first mostLineages stretches of calls between jobs get a scene and steps.
	mostLineages = 12
	// mostCallSteps is how many calls of one stretch are told one by one.
	mostCallSteps = 60
)

// lineageTeller is the state of telling the calls between jobs.
type lineageTeller struct {
	graph  *scene.Graph
	scenes int
	// drawnCalls is how many calls had ended when graph was made.
	drawnCalls int
	// growing is whether steps are now revealing graph, and steps how many there have been.
	growing bool
	steps   int
	// passed are the calls that one step will sum up.
	passed []*run.Call
	rounds map[trace.Span]int
}

// drawLineage makes a new lineage scene, unless the last one is still whole.
func (b *teller) drawLineage() {
	l, ended := &b.lineage, len(b.model.Calls)
	if ended > 0 && b.model.Calls[ended-1].End == nil && !b.model.Calls[ended-1].Action {
		ended--
	}
	if l.graph != nil && l.drawnCalls == ended {
		return
	}
	l.graph, l.drawnCalls = scene.Lineage(b.model, l.scenes, b.tints), ended
	l.scenes++
	b.script.declare(&l.graph.Draft, l.graph.Sources())
}

func (b *teller) tellOverview() {
	b.drawLineage()
	b.graph, b.script.scene = b.lineage.graph, b.lineage.graph.ID
	caption := phrase.Sentences(wording.OverviewRDDs.With(), wording.OverviewCuts.With())
	switch {
	case len(b.model.Frames)+len(b.model.Queries) > 0 || len(b.model.Jobs) > 0 && b.model.Jobs[0].Reason == trace.ForSchema:
		caption = wording.OverviewFrames.With()
	case len(b.model.RDDs) == 0 && b.model.Failure() != nil:
		caption = wording.OverviewStopped.With()
	case len(b.model.RDDs) == 0:
		caption = wording.OverviewNothing.With()
	case len(b.model.Shuffles) == 0: // the picture is of the whole program, which may yet make one
		caption = phrase.Sentences(wording.OverviewRDDs.With(), wording.OverviewEdges.With())
	}
	b.script.add(story.Step{ID: "start", Kind: story.Overview, Chapter: wording.LineageChapter.With(), Caption: caption, Set: b.graph.Sources()})
}

// tellCall tells a call that has returned. Rest are the events still to be told before the next job.
func (b *teller) tellCall(call *run.Call, rest []run.Change) {
	l := &b.lineage
	step := story.Step{ID: fmt.Sprintf("call/%d", call.Call), Kind: story.Called, About: story.About{Call: &call.Call, RDD: call.End.RDD}, Span: call.Span}
	if call.End.RDD == nil && call.Frame == nil {
		b.tellResult(call, step)
		return
	}
	if !l.growing && (l.scenes >= mostLineages || b.script.spent()) {
		return
	}
	if l.rounds[call.Span]++; l.rounds[call.Span] > fullRounds || l.steps >= mostCallSteps {
		if l.growing {
			l.passed = append(l.passed, call)
		}
		return
	}
	b.sumUpCalls()
	step.Set = b.openLineage(rest)
	step.Chapter, step.Subject = wording.LineageChapter.With(), l.graph.Made(call)
	b.reveal(step.Set, step.Subject)
	if call.Frame != nil {
		step.Caption = b.frameCaption(call)
	} else {
		step.Caption = b.rddCaption(call)
		step.Subject = append(step.Subject, l.graph.Node(scene.NoStage, *call.End.RDD)...)
	}
	if l.steps++; len(b.model.Jobs) == 0 {
		step.Caption = phrase.Sentences(step.Caption, b.once(wording.NothingYet))
	}
	b.script.add(step)
}

// openLineage turns to the lineage scene, with all that the coming calls make still faint.
func (b *teller) openLineage(coming []run.Change) states {
	l, set := &b.lineage, states{}
	if l.growing {
		return set
	}
	b.drawLineage()
	l.growing, b.graph, b.script.scene = true, l.graph, l.graph.ID
	for id, state := range l.graph.Sources() {
		set[id] = state
	}
	for id, element := range l.graph.Elements {
		if element.Kind == story.StageElement {
			set[id] = story.Future
		}
	}
	for _, event := range coming {
		switch e := event.(type) {
		case run.CallBegan:
			set.put(story.Future, l.graph.Made(e.Call)...)
		case run.CallReturned:
			set.put(story.Future, l.graph.Made(e.Call)...)
		}
	}
	return set
}

func (b *teller) reveal(set states, ids []string) {
	sources := b.lineage.graph.Sources()
	for _, id := range ids {
		set[id] = sources[id]
	}
}

// sumUpCalls tells the calls that were passed over, as one step.
func (b *teller) sumUpCalls() {
	passed := b.lineage.passed
	if len(passed) == 0 {
		return
	}
	var made []string
	for _, call := range passed {
		made = append(made, b.lineage.graph.Made(call)...)
	}
	step := story.Step{
		ID: fmt.Sprintf("call/%d/onward", passed[0].Call), Kind: story.Called, About: story.About{Call: &passed[0].Call},
		Caption: wording.MoreCalls.With("n", len(passed)), Span: passed[0].Span, Set: states{}, Subject: made,
	}
	b.reveal(step.Set, made)
	b.script.add(step)
	b.lineage.passed = nil
}

// closeLineage ends a stretch of calls.
func (b *teller) closeLineage() {
	b.sumUpCalls()
	b.lineage.growing, b.lineage.steps = false, 0
}

// tellResult tells what an action gave the program, on the scene of its last job.
func (b *teller) tellResult(call *run.Call, step story.Step) {
	if !call.Action || len(call.Jobs) == 0 || len(call.Reads) > 0 || call.End.Value == "" || call.End.Value == "None" {
		return
	}
	if last := call.Jobs[len(call.Jobs)-1]; b.graph != nil && b.graph.Shows(last) {
		step.Caption, step.Subject = wording.ActionReturned.With("operator", call.Operator, "value", call.End.Value), []string{b.graph.ExitNode()}
		b.script.add(step)
	}
}

func (b *teller) frameCaption(call *run.Call) string {
	name, plan := call.Operator, call.Frame.Plan
	if call.Frame.Name != "" {
		name = wording.NamedNode.With("name", call.Frame.Name, "operator", name)
	}
	switch {
	case plan == nil:
		return wording.MakesFrame.With("call", name, "operator", call.Operator)
	case len(plan.Columns) == 0:
		return wording.EmptyFrame.With("call", name)
	case len(call.Frame.Inputs) == 0:
		return wording.StartsFrame.With("call", name, "n", len(plan.Columns), "columns", phrase.List(plan.Columns))
	case b.model.Frames[call.Frame.Inputs[0]] != nil && b.model.Frames[call.Frame.Inputs[0]].Plan == plan:
		return wording.KeepsFrame.With("call", name)
	case plan.Is(trace.Projects) && len(b.addedColumns(call.Frame)) > 0:
		added := b.addedColumns(call.Frame)
		return wording.AddsColumns.With("call", name, "n", len(added), "columns", phrase.List(added))
	case plan.Is(trace.Projects):
		return wording.GivesFrame.With("call", name, "n", len(plan.Columns), "columns", phrase.List(plan.Columns))
	}
	return wording.MakesFrame.With("call", name, "operator", cards.Brief(plan))
}

// addedColumns lists the new columns of a DataFrame that keeps all those of its one input.
func (b *teller) addedColumns(frame *run.Frame) []string {
	if len(frame.Inputs) != 1 {
		return nil
	}
	input, columns := b.model.Frames[frame.Inputs[0]], frame.Plan.Columns
	if input == nil || input.Plan == nil || !slices.Equal(input.Plan.Columns, columns[:min(len(columns), len(input.Plan.Columns))]) {
		return nil
	}
	return columns[len(input.Plan.Columns):]
}

func (b *teller) rddCaption(call *run.Call) string {
	r, storage := b.model.RDD(*call.End.RDD), call.Storage
	title := cards.Title(b.model, r)
	switch {
	case storage != nil && storage.Cached:
		return wording.MarksCached.With("rdd", r.Label())
	case storage != nil:
		return wording.UnmarksCached.With("rdd", r.Label())
	case r.Call != call.Call || r.Wrapped != nil:
		return wording.MakesNothing.With("operator", call.Operator, "rdd", r.Label())
	}
	first := call.Made[0]
	switch {
	case first.Missing:
		return wording.ReadsMissing.With("call", title, "path", first.Path)
	case first.Path != "":
		return wording.ReadsFile.With("call", title, "path", first.Path, "n", r.Partitions)
	case len(first.Source) > 0 && first == r:
		records := 0
		for _, slice := range first.Source {
			records += slice.Count
		}
		return wording.SlicesData.With("call", title, "records", records, "n", r.Partitions)
	case len(first.Dependencies) == 0 || r.Planned:
		return wording.MakesSource.With("call", title, "n", r.Partitions)
	case r.Class == trace.PythonStep && !slices.ContainsFunc(call.Made, func(r *run.RDD) bool { return r.ID >= 0 }):
		return phrase.Sentences(wording.MakesStep.With("call", title), b.partitionerNews(call, r))
	}
	adds := wording.MakesRDD
	if r.Uncounted {
		adds = wording.MakesUncounted
	}
	return phrase.Sentences(adds.With("call", title, "n", r.Partitions), b.dependencyNews(call), b.partitionerNews(call, r))
}

// dependencyNews says how a call's RDDs depend on their inputs, in a few words.
func (b *teller) dependencyNews(call *run.Call) string {
	var shuffled, narrow []string
	// follow goes back from the result to the inputs. What a sort makes only to sample is not on the way.
	var follow func(r *run.RDD, wide bool)
	follow = func(r *run.RDD, wide bool) {
		switch name := b.model.Origin(r).Label(); {
		case r.Call == call.Call:
			for _, d := range r.Dependencies {
				follow(b.model.RDD(d.Parent), wide || d.Shuffle != nil)
			}
		case wide && !slices.Contains(shuffled, name):
			shuffled = append(shuffled, name)
		case !wide && !slices.Contains(narrow, name):
			narrow = append(narrow, name)
		}
	}
	follow(b.model.RDD(*call.End.RDD), false)
	switch {
	case len(shuffled)+len(narrow) == 0:
		return ""
	case len(shuffled) == 0:
		return wording.AllNarrow.With("parents", phrase.List(narrow))
	case len(narrow) == 0:
		return wording.AllWide.With("parents", phrase.List(shuffled))
	}
	return wording.NarrowAndWide.With("narrow", phrase.List(narrow), "wide", phrase.List(shuffled))
}

// partitionerNews points out a partitioner that a one-to-one operator has dropped.
func (b *teller) partitionerNews(call *run.Call, r *run.RDD) string {
	if len(r.Dependencies) != 1 || r.Dependencies[0].Class != trace.OneToOneDependency {
		return ""
	}
	switch parent := b.model.RDD(r.Dependencies[0].Parent); {
	case parent.Partitioner == nil || parent.Call == call.Call:
		return ""
	case r.Partitioner == nil:
		return wording.ForgetsOrder.With("operator", call.Operator)
	}
	return wording.KeepsOrder.With()
}
