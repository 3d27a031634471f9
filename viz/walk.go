package viz

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/viz/cards"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// A walk shows its first shownCrossings new dependencies; up to toldCrossings can be opened.
const (
	shownCrossings = 14
	toldCrossings  = trace.WalkSteps
)

// crossing is one dependency of one call in the program. A loop makes the same ones again.
type crossing struct {
	child, parent trace.Span
	class         string
	dependency    int
	reason        trace.DependencyReason
}

// tellWalk follows the scheduler back from the last RDD. Dependencies inside a
// node, and those that have been shown before, fold into the step that ends the walk.
func (t *jobTeller) tellWalk() {
	summary := t.step(story.StagesCut, "/stages", phrase.Sentences(wording.SeveralStages.With("n", len(t.job.Stages)), t.once(wording.ParentsFirst)))
	if len(t.job.Stages) == 1 {
		summary.Caption = wording.OneStage.With()
	}
	shown := 0
	for walk := t.job.Walk[:min(len(t.job.Walk), toldCrossings)]; len(walk) > 0; {
		at, length := walk[0], t.lengthInsideOperator(walk)
		step, d := t.cross(walk[:length]), t.dependency(at)
		key := crossing{t.spanOf(at.RDD), t.spanOf(d.Parent), t.model.RDD(at.RDD).Class, at.Dependency, d.Reason}
		hidden := t.graph.Hidden(at.Stage, at.RDD, at.Dependency)
		if d.Reason == trace.Logged { // a log gives no reasons, and no lines
			key.class, hidden = t.model.RDD(at.RDD).SparkName(), d.Shuffle == nil
		}
		if t.model.RDD(at.RDD).Wrapped != nil {
			hidden = t.once(wording.WhyPipelined) == ""
		}
		if hidden || t.walked[key] || shown == shownCrossings {
			step.Inside = summary.ID
		} else {
			t.walked[key] = true
			shown++
		}
		t.script.add(step)
		walk = walk[length:]
	}
	states(summary.Set).put(story.Resting, t.graph.Outline()...)
	for _, stage := range t.job.Stages {
		summary.Subject = append(summary.Subject, t.graph.Box(stage.ID))
	}
	t.script.add(summary)
}

func (t *jobTeller) dependency(at trace.WalkStep) trace.Dependency {
	return t.model.RDD(at.RDD).Dependencies[at.Dependency]
}

// lengthInsideOperator counts the first crossings that stay within one call's node, or is 1.
func (t *jobTeller) lengthInsideOperator(walk []trace.WalkStep) int {
	for i, at := range walk {
		parent := t.model.RDD(t.dependency(at).Parent)
		if !t.graph.Hidden(at.Stage, at.RDD, at.Dependency) || t.dependency(at).Shuffle != nil || parent.Call != t.model.RDD(at.RDD).Call ||
			i > 0 && t.dependency(walk[i-1]).Parent != at.RDD {
			return max(1, i)
		}
	}
	return len(walk)
}

// cross tells one crossing, or several inside an operator.
func (t *jobTeller) cross(walk []trace.WalkStep) story.Step {
	at, d := walk[0], t.dependency(walk[0])
	child := t.model.RDD(at.RDD)
	step := t.step(story.Walked, fmt.Sprintf("/walk/%d/%d", at.RDD, at.Dependency), cards.Why(t.model, child, d))
	step.Stage, step.RDD, step.Parent, step.Span = &at.Stage, &at.RDD, &d.Parent, t.spanOf(at.RDD)
	step.Card = t.graph.Wire(at.Stage, at.RDD, at.Dependency).ID
	chain := []string{child.SparkName()}
	for _, each := range walk {
		parent, stage := t.dependency(each).Parent, each.Stage
		if each.ParentStage != nil {
			stage = *each.ParentStage
		}
		step.Subject = append(append(step.Subject, t.graph.Wire(each.Stage, each.RDD, each.Dependency).ID), t.graph.Node(stage, parent)...)
		chain = append(chain, t.model.RDD(parent).SparkName())
	}
	switch {
	case len(walk) > 1:
		slices.Reverse(chain)
		step.Caption, step.Card = wording.InsideCall.With("operator", cards.Operator(t.model, child), "chain", strings.Join(chain, " → ")), ""
	case at.ParentStage != nil && d.Shuffle != nil:
		step.Kind, step.Shuffle = story.Cut, &d.Shuffle.ID
		step.Caption = phrase.Sentences(step.Caption, wording.CutsHere.With("stage", *at.ParentStage))
		step.Subject = append(step.Subject, t.graph.Box(*at.ParentStage))
	case !t.graph.Hidden(at.Stage, at.RDD, at.Dependency):
		step.Caption = phrase.Sentences(step.Caption, wording.StaysInStage.With("parent", t.model.Origin(t.model.RDD(d.Parent)).Label(), "stage", at.Stage))
	}
	states(step.Set).put(story.Resting, step.Subject...)
	return step
}
