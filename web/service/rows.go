package service

import (
	"cmp"
	"context"

	"shufflescope/engine"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/cards"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// listRows sends a card with the first rows of a DataFrame, or of a query's operator.
// It runs the program again, and no further than those rows.
func listRows(ctx context.Context, call Call, of story.About) error {
	running, stop := context.WithCancel(ctx)
	defer stop()
	model, lead := run.New(), wording.RowsOfOperator
	if of.DataFrame != nil {
		lead = wording.RowsOfFrame
	}
	var rows map[int]trace.Sample
	model.Watch(func(change run.Change) {
		over, ok := change.(run.QueryOver)
		if ok && rows == nil && (over.Action == trace.RowsAction || of.Query != nil && *of.Query == over.Query.Query) {
			rows = over.RowsOf(of.Node)
			stop()
		}
	})
	if err := engine.Run(running, call.Workspace, trace.Focus{Frame: of.DataFrame}, model.Add, engine.WithLimits(call.Limits)); err != nil && rows == nil {
		return cmp.Or(ctx.Err(), err)
	}
	call.Send(cards.Rows(lead, rows))
	return nil
}
