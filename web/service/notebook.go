package service

import (
	"context"
	"fmt"

	"shufflescope/engine/language/notebook"
	"shufflescope/engine/phrase"
)

// readNotebook sends the program in the workspace's one file, which is a Jupyter notebook.
func readNotebook(_ context.Context, call Call, _ struct{}) error {
	if len(call.Workspace.Files) != 1 {
		return phrase.Error("send the notebook as the workspace's only file")
	}
	file := call.Workspace.Files[0]
	program, err := notebook.Program(file.Data)
	if err != nil {
		return fmt.Errorf("%s: %w", file.Name, err)
	}
	call.Send(program)
	return nil
}
