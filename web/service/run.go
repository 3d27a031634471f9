package service

import (
	"context"

	"shufflescope/engine"
	"shufflescope/engine/advice/tally"
	"shufflescope/engine/trace"
	"shufflescope/viz"
	"shufflescope/viz/review"
	"shufflescope/viz/story"
	"shufflescope/web/lesson"
	"shufflescope/web/lesson/facts"
)

type runParams struct {
	Focus trace.Focus `json:"focus"`
	// Lesson is the one that the learner is in, if any.
	Lesson *lesson.Lesson `json:"lesson"`
}

// run sends the story of the workspace's run, part by part, then the lesson's
// pages with its numbers, and last its review.
func run(ctx context.Context, call Call, params runParams) (err error) {
	counts, collector := tally.New(), facts.NewCollector()
	ran := lesson.Run{Workspace: call.Workspace}
	ran.Story.Steps, err = call.tell(func(sink trace.Sink) {
		// A failure is part of the story.
		ran.Failure = engine.Run(ctx, call.Workspace, params.Focus, func(event trace.Event) {
			sink(event)
			counts.Add(event)
			if params.Lesson != nil {
				collector.Add(event)
			}
		}, engine.WithLimits(call.Limits))
	})
	if err == nil && params.Lesson != nil {
		ran.Facts = collector.Run()
		err = tellLesson(ctx, call, *params.Lesson, ran)
	}
	if err == nil {
		call.Send(map[string]review.Review{"review": review.Of(call.Workspace.Program, counts)})
	}
	return err
}

// tell sends the story of the events that play emits, with its scenes drawn, and returns its steps.
func (call Call) tell(play func(trace.Sink)) (steps []story.Step, err error) {
	play(viz.NewBuilder(func(part story.Part) {
		if err == nil && part.Scene != nil {
			drawn := *part.Scene
			drawn.Drawing, err = call.Draw(drawn.Figure)
			drawn.Figure, part.Scene = nil, &drawn
		}
		if err == nil {
			call.Send(part)
			steps = append(steps, part.Steps...)
		}
	}).Add)
	return steps, err
}
