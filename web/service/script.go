package service

import (
	"context"

	"shufflescope/engine/language/script"
)

// makeScript sends the workspace as a script for spark-submit.
func makeScript(_ context.Context, call Call, _ struct{}) error {
	call.Send(script.From(call.Workspace))
	return nil
}
