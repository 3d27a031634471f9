// Command wasm is the services as a WebAssembly program. It is to a page of the static site what a
// worker process is to the server: one request at a time, under the same watch on time and memory.
//
// Its other half is static/src/site/worker.ts, which sets the global "host".
package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"io"
	"os"
	"syscall/js"
	"time"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
	"shufflescope/viz/draw"
	"shufflescope/viz/story"
	"shufflescope/web/limit"
	"shufflescope/web/protocol"
	"shufflescope/web/service"
)

const (
	answerBytes  = 64 << 20
	keptDrawings = 100
	// logTime bounds the reading of an event log, which the user can cancel.
	logTime = time.Hour
)

var (
	host   = js.Global().Get("host")
	limits limit.Run
	// files are those of the last request that had any, for one that asks for the same.
	files    []workspace.File
	drawings = map[[sha256.Size]byte]story.Drawing{}
)

func main() {
	if err := json.Unmarshal([]byte(host.Get("limits").String()), &limits); err != nil {
		panic(err)
	}
	language := phrase.Language(host.Get("language").String())
	if language != phrase.English {
		phrase.Learn(language, []byte(host.Get("phrases").String()))
	}
	phrase.Use(language)

	cancel := func() {}
	host.Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var ctx context.Context
		ctx, cancel = context.WithCancel(context.Background())
		go func() { end(answer(ctx, []byte(args[0].String()))) }()
		return nil
	}))
	host.Set("cancel", js.FuncOf(func(js.Value, []js.Value) any { cancel(); return nil }))
	select {}
}

// end tells the page why the request failed, if it did, and whether its answer could differ another time.
func end(repeatable bool, err error) {
	var failure *trace.Failure
	if err != nil && !errors.As(err, &failure) {
		failure = &trace.Failure{Kind: trace.Unsupported, Message: err.Error()}
	}
	host.Call("end", string(protocol.Encode(failure)), repeatable)
}

func answer(wanted context.Context, encoded []byte) (repeatable bool, err error) {
	request, err := admit(encoded)
	if err != nil {
		return false, err
	}
	limits := limits
	if request.Service == service.ReadLog {
		limits.Time = logTime
	}
	wanted, giveUp := context.WithCancelCause(wanted)
	defer giveUp(nil)
	ctx, stop := limits.Watch(wanted, func(failure *trace.Failure) {
		host.Call("abort", string(protocol.Encode(failure)))
		os.Exit(0)
	})
	defer stop()

	sent := 0
	send := func(message any) {
		text := protocol.Encode(message)
		if !service.IsProgress(text) {
			sent += len(text)
		}
		if sent > answerBytes {
			giveUp(limit.TooManyPictures(answerBytes))
		}
		if wanted.Err() == nil { // a run that met a limit of time or memory may still say so
			host.Call("send", string(text))
		}
	}
	call := service.Call{Workspace: request.Workspace, Limits: limits.Engine, Input: upload{ctx}, Send: send, Draw: drawing}
	if err = service.All[request.Service](ctx, call, request.Params); wanted.Err() != nil {
		err = context.Cause(wanted)
	}
	return ctx.Err() == nil, err
}

func admit(encoded []byte) (request protocol.Request, err error) {
	if err := json.Unmarshal(encoded, &request); err != nil {
		return request, err
	}
	if request.SameFiles {
		request.Workspace.Files = files
	} else if len(request.Workspace.Files) > 0 {
		files = request.Workspace.Files
	}
	if service.All[request.Service] == nil {
		return request, phrase.Error("there is no service {{quote .service}}", "service", request.Service)
	} else if request.Service == service.ReadLog {
		return request, nil
	}
	return request, limit.Admit(request.Workspace, limits.Engine)
}

// drawing keeps its answers, since an edit leaves most scenes as they were.
func drawing(figure json.RawMessage) (story.Drawing, error) {
	id := sha256.Sum256(figure)
	if drawn, ok := drawings[id]; ok {
		return drawn, nil
	}
	drawn, err := draw.Figure(context.Background(), figure)
	if len(drawings) == keptDrawings {
		clear(drawings)
	}
	if err == nil {
		drawings[id] = drawn
	}
	return drawn, err
}

// upload reads the files that came with the request.
type upload struct{ ctx context.Context }

func (u upload) Read(into []byte) (int, error) {
	if value.Yield(); u.ctx.Err() != nil {
		return 0, context.Cause(u.ctx)
	}
	if n := js.CopyBytesToGo(into, host.Call("read", len(into))); n > 0 || len(into) == 0 {
		return n, nil
	}
	return 0, io.EOF
}
