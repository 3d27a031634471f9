package main

import (
	"bytes"
	"context"
	"os"

	"shufflescope/engine/workspace"
	"shufflescope/static"
	"shufflescope/templates"
	"shufflescope/viz/story"
)

// writeOffline writes a page that plays the parts without a server. Their scenes are taken from drawn.
func writeOffline(ctx context.Context, path string, w workspace.Workspace, parts []story.Part, drawn *story.Story) error {
	w.Files = nil // the page cannot run anything, so it has no use for them
	start := templates.Start{Workspace: w}
	for _, part := range parts {
		if part.Scene != nil {
			part.Scene = drawn.Scene(part.Scene.ID)
		}
		start.Recording = append(start.Recording, part)
	}
	var page bytes.Buffer
	if err := templates.Offline(start).Render(ctx, &page); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(static.WithHanFont(page.String())), 0o666)
}
