package service

import (
	"context"
	"fmt"

	"shufflescope/engine/language/notebook"
	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
)

// Opened is the program in a file.
type Opened struct {
	Program  string             `json:"program"`
	Language workspace.Language `json:"language"`
}

// readNotebook sends the program in the workspace's one file, which may be a notebook of any kind.
func readNotebook(_ context.Context, call Call, _ struct{}) error {
	if len(call.Workspace.Files) != 1 {
		return phrase.Error("send the notebook as the workspace's only file")
	}
	file := call.Workspace.Files[0]
	program, language, err := notebook.Open(file.Name, string(file.Data))
	if err != nil {
		return fmt.Errorf("%s: %w", file.Name, err)
	}
	call.Send(Opened{program, language})
	return nil
}
