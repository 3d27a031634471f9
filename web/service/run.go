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
func run(ctx context.Context, call Call, params runParams) error {
	counts, collector := tally.New(), facts.NewCollector()
	ran := lesson.Run{Workspace: call.Workspace}
	keepSteps := func(part story.Part) {
		if params.Lesson != nil {
			ran.Story.Steps = append(ran.Story.Steps, part.Steps...)
		}
	}
	err := call.tell(keepSteps, func(sink trace.Sink) {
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

// tell sends the story of the events that play emits, with its scenes drawn. Each part is then given to sent.
func (call Call) tell(sent func(story.Part), play func(trace.Sink)) (err error) {
	play(viz.NewBuilder(func(part story.Part) {
		if err == nil && part.Scene != nil {
			drawn := *part.Scene
			drawn.Drawing, err = call.Draw(drawn.Figure)
			drawn.Figure, part.Scene = nil, &drawn
		}
		if err == nil {
			call.Send(part)
			sent(part)
		}
	}).Add)
	return err
}
