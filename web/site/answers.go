package site

import (
	"context"
	"encoding/json"

	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
	"shufflescope/web/dispatch"
	"shufflescope/web/lesson"
	"shufflescope/web/protocol"
	"shufflescope/web/service"
)

const answersFile = "answers.bin"

// RecordedAnswer is what a service says to a request that the page makes as it opens.
type RecordedAnswer struct {
	Service   string              `json:"service"`
	Workspace workspace.Workspace `json:"workspace"`
	// Lesson is the id of the lesson in the request's params.
	Lesson string            `json:"lesson,omitempty"`
	Data   []json.RawMessage `json:"data"`
}

// record returns the run of each workspace and its outline, which has the knobs. The lesson may be nil.
func (b *builder) record(ctx context.Context, language phrase.Language, l *lesson.Lesson, workspaces ...workspace.Workspace) ([]byte, error) {
	var answers []RecordedAnswer
	for _, w := range workspaces {
		run := RecordedAnswer{Service: "run", Workspace: w}
		outline := RecordedAnswer{Service: "edit", Workspace: workspace.Workspace{Program: w.Program, Language: w.Language, Runtime: workspace.Core}}
		var params service.RunParams
		if l != nil {
			run.Lesson, params.Lesson = l.ID, new(*l)
			params.Lesson.Workspace, params.Lesson.Scala = w, nil
		}
		var err error
		if run.Data, err = b.server.Ask(ctx, dispatch.Request{Service: run.Service, Workspace: w, Params: protocol.Encode(params), Language: language}); err != nil {
			return nil, err
		}
		answers = append(answers, run)
		// A challenge may start from a program that has no outline.
		if outline.Data, err = b.server.Ask(ctx, dispatch.Request{Service: outline.Service, Workspace: outline.Workspace, Language: language}); err == nil {
			answers = append(answers, outline)
		}
	}
	return gzipped(protocol.Encode(answers)), nil
}

// workspacesOf has the lesson's program in each language that it is written in.
func workspacesOf(l lesson.Lesson) []workspace.Workspace {
	if l.Scala == nil {
		return []workspace.Workspace{l.Workspace}
	}
	scala := *l.Scala
	scala.Files = l.Workspace.Files
	return []workspace.Workspace{l.Workspace, scala}
}
