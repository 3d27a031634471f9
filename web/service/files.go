package service

import (
	"context"

	"shufflescope/engine/sql/formats"
	"shufflescope/engine/workspace"
)

// upgradeFiles sends each of the workspace's files back, with real Parquet for what an earlier release wrote in its place.
func upgradeFiles(_ context.Context, call Call, _ struct{}) error {
	for _, file := range call.Workspace.Files {
		call.Send(workspace.File{Name: file.Name, Data: formats.Upgraded(file.Data)})
	}
	return nil
}
