// Package service holds what the page can ask for over the socket. Each
// service runs inside a worker process, so it may run a stranger's program.
//
// A service must repeat: its answer is cached and shared by its workspace and
// params. service.go lists the services, and each has a file of its own.
package service

import (
	"context"
	"encoding/json"
	"io"

	"shufflescope/engine"
	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
	"shufflescope/viz/story"
)

// Call is one request, as a service sees it.
type Call struct {
	Workspace workspace.Workspace
	Limits    engine.Limits
	// Send gives the page one data reply, as JSON.
	Send func(message any)
	// Draw lays a scene's figure out, through the server's cache and Graphviz workers.
	Draw func(figure json.RawMessage) (story.Drawing, error)
	// Input is the body of an upload.
	Input io.Reader
}

// Service answers one call. Its error reaches the page as the failure of the
// done reply: a *trace.Failure as it is, and any other by its text.
type Service func(ctx context.Context, call Call, params json.RawMessage) error

// All are the services, by the name that a request gives.
var All = map[string]Service{
	"catalog":      withParams(catalog),
	"edit":         onOutline(editProgram),
	"form":         onOutline(askFor),
	"preview":      onOutline(tryOut),
	"columns":      onOutline(listColumns),
	"tables":       withParams(listTables),
	"notebook":     withParams(readNotebook),
	"runtimes":     withParams(compareRuntimes),
	"run":          withParams(runProgram),
	"replay":       withParams(replayLog),
	"compare-logs": withParams(compareLogs),
	ReadLog:        withParams(readLog),
	"script":       withParams(makeScript),
	"rows":         withParams(listRows),
	"closeup":      withParams(closeUp),
	Thumbnail:      withParams(drawThumbnail),
	Judge:          withParams(judge),
	"upgrade":      withParams(upgradeFiles),
	"lab":          withParams(reservoirLab),
}

// withParams makes a Service of a function that takes its params decoded.
func withParams[P any](serve func(context.Context, Call, P) error) Service {
	return func(ctx context.Context, call Call, encoded json.RawMessage) error {
		var params P
		if len(encoded) > 0 {
			if err := json.Unmarshal(encoded, &params); err != nil {
				return phrase.Error("the request's params cannot be read: {{.cause}}", "cause", err)
			}
		}
		return serve(ctx, call, params)
	}
}
