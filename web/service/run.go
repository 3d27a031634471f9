package service

import (
	"context"

	"shufflescope/engine"
	"shufflescope/engine/advice/tally"
	"shufflescope/engine/trace"
	"shufflescope/viz"
	"shufflescope/viz/review"
	"shufflescope/viz/story"
)

type runParams struct {
	Focus trace.Focus `json:"focus"`
}

// run sends the story of the workspace's run, part by part, and then its review.
func run(ctx context.Context, call Call, params runParams) error {
	counts := tally.New()
	err := call.tell(func(sink trace.Sink) {
		both := func(event trace.Event) { sink(event); counts.Add(event) }
		// A failure is part of the story.
		_ = engine.Run(ctx, call.Workspace, params.Focus, both, engine.WithLimits(call.Limits))
	})
	if err == nil {
		call.Send(map[string]review.Review{"review": review.Of(call.Workspace.Program, counts)})
	}
	return err
}

// tell sends the story of the events that play emits, with its scenes drawn.
func (call Call) tell(play func(trace.Sink)) (err error) {
	play(viz.NewBuilder(func(part story.Part) {
		if err == nil && part.Scene != nil {
			drawn := *part.Scene
			drawn.Drawing, err = call.Draw(drawn.Figure)
			drawn.Figure, part.Scene = nil, &drawn
		}
		if err == nil {
			call.Send(part)
		}
	}).Add)
	return err
}
