package service

import (
	"bytes"
	"context"

	"shufflescope/engine"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz"
	"shufflescope/viz/review"
	"shufflescope/viz/story"
	"shufflescope/web/lesson"
)

// RunParams ask a run for more than its story.
type RunParams struct {
	Focus trace.Focus `json:"focus,omitzero"`
	// Lesson is the one that the learner is in, if any.
	Lesson *lesson.Lesson `json:"lesson,omitempty"`
}

// Part is one message of a run's answer. Exactly one field is set.
type Part struct {
	story.Part
	Telling *lesson.Telling `json:"telling,omitempty"`
	Review  *review.Review  `json:"review,omitempty"`
}

// IsProgress reports whether an encoded message only says how far a run has come, and so is not to be kept.
func IsProgress(message []byte) bool { return bytes.HasPrefix(message, []byte(`{"progress":`)) }

// runProgram sends the story of the workspace's run, part by part, then the lesson's
// pages with its numbers, and last its review.
func runProgram(ctx context.Context, call Call, params RunParams) error {
	ran := lesson.Run{Workspace: call.Workspace}
	keepSteps := func(part story.Part) {
		if params.Lesson != nil {
			ran.Story.Steps = append(ran.Story.Steps, part.Steps...)
		}
	}
	model, err := call.tell(keepSteps, func(sink trace.Sink) {
		_ = engine.Run(ctx, call.Workspace, params.Focus, sink, engine.WithLimits(call.Limits)) // A failure is part of the story.
	})
	if err == nil && params.Lesson != nil {
		ran.Model = model
		err = tellLesson(ctx, call, *params.Lesson, ran)
	}
	if err == nil {
		call.Send(Part{Review: new(reviewFor(params.Lesson, review.Of(call.Workspace, model)))})
	}
	return err
}

// reviewFor keeps the advice's rewrites out of a challenge, since one may be its solution.
func reviewFor(l *lesson.Lesson, r review.Review) review.Review {
	if l != nil && len(l.LinesOf(lesson.Goal)) > 0 {
		for i := range r.Advice {
			r.Advice[i].Rewrite = ""
		}
	}
	return r
}

// tell sends the story of the events that play emits, with its scenes drawn. Each part is then given to sent.
func (call Call) tell(sent func(story.Part), play func(trace.Sink)) (model *run.Run, err error) {
	model = viz.Tell(func(part story.Part) {
		if err == nil && part.Scene != nil {
			drawn := *part.Scene
			drawn.Drawing, err = call.Draw(drawn.Figure)
			drawn.Figure, part.Scene = nil, &drawn
		}
		if err == nil {
			call.Send(part)
			sent(part)
		}
	})
	model.Watch(viz.Progress(func(progress story.Progress) { call.Send(story.Part{Progress: &progress}) }))
	play(model.Add)
	return model, err
}
