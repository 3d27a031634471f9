package service

import (
	"cmp"
	"context"
	"errors"
	"mime/multipart"

	"shufflescope/engine/eventlog"
	"shufflescope/engine/eventlog/replay"
	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/viz/review"
	"shufflescope/viz/story"
	"shufflescope/web/limit"
)

// ReadLog is the service that reads an uploaded event log. Only the server asks for it.
const ReadLog = "read-log"

// LogUpload are the params of ReadLog, whose input is a multipart form.
type LogUpload struct {
	Boundary string
	MaxBytes int64
}

// OpenedLog is all that a page needs to play a log. The server keeps nothing of it.
type OpenedLog struct {
	List  replay.List  `json:"list"`
	First replay.Part  `json:"first"`
	Times review.Times `json:"times"`
	// Asked marks a First that the user has named, so that the page opens on it and not on the Times.
	Asked bool `json:"asked,omitempty"`
	// Digest goes back to the service "replay", as the workspace's only file.
	Digest []byte `json:"digest"`
}

// OpenLog prepares an application for the page.
func OpenLog(app *eventlog.Application) OpenedLog {
	list := replay.ListOf(app)
	return OpenedLog{List: list, First: list.First(), Times: review.TimesOf(app, replay.Part{}), Digest: app.Digest()}
}

func readLog(_ context.Context, call Call, upload LogUpload) error {
	app, err := eventlog.ReadUpload(multipart.NewReader(call.Input, upload.Boundary), upload.MaxBytes)
	if errors.Is(err, eventlog.ErrTooLarge) {
		return limit.Reached("Open it on your own machine with \"shufflescope eventlog --open\".", "{{.cause}} (--max-log)", "cause", err)
	}
	if err == nil {
		call.Send(OpenLog(app))
	}
	return err
}

// replayLog sends the story of a part of a log, and then its advice.
func replayLog(_ context.Context, call Call, part replay.Part) error {
	if len(call.Workspace.Files) != 1 {
		return phrase.Error("the event log must be opened again")
	}
	app, err := eventlog.FromDigest(call.Workspace.Files[0].Data)
	if err != nil {
		return err
	}
	var missing error
	model, err := call.tell(func(story.Part) {}, func(sink trace.Sink) { missing = replay.Play(app, part, sink) })
	if err = errors.Join(missing, err); err == nil {
		call.Send(Part{Review: new(review.OfLog(model))})
	}
	return err
}

// compareLogs takes two digests as the workspace's files: before, and after.
func compareLogs(_ context.Context, call Call, _ struct{}) error {
	if len(call.Workspace.Files) != 2 {
		return phrase.Error("the event log must be opened again")
	}
	before, errBefore := eventlog.FromDigest(call.Workspace.Files[0].Data)
	after, errAfter := eventlog.FromDigest(call.Workspace.Files[1].Data)
	if err := cmp.Or(errBefore, errAfter); err != nil {
		return err
	}
	call.Send(review.CompareLogs(before, after))
	return nil
}
