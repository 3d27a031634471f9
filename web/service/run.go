package service

import (
	"context"

	"shufflescope/engine"
	"shufflescope/engine/trace"
	"shufflescope/viz"
	"shufflescope/viz/story"
)

type runParams struct {
	Focus trace.Focus `json:"focus"`
}

// run sends the story of the workspace's run, part by part.
func run(ctx context.Context, call Call, params runParams) error {
	return call.tell(func(sink trace.Sink) {
		// A failure is part of the story.
		_ = engine.Run(ctx, call.Workspace, params.Focus, sink, engine.WithLimits(call.Limits))
	})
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
