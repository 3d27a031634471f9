package dispatch

import (
	"bytes"
	"context"
	"encoding/json"

	"shufflescope/engine/phrase"
	"shufflescope/viz/draw"
	"shufflescope/viz/draw/graphvizstart"
	"shufflescope/viz/story"
	"shufflescope/web/protocol"
	"shufflescope/web/service"
	"shufflescope/web/worker"
)

// The first byte of a job's payload says what the rest is.
const (
	requestTag = 'r'
	figureTag  = 'f'
	warmUpTag  = 'w'
)

func (r Request) payload() []byte { return append([]byte{requestTag}, protocol.Encode(r)...) }

func layoutPayload(figure []byte) []byte { return append([]byte{figureTag}, figure...) }

// ServeIfWorker returns at once, unless this process was started as a worker.
func ServeIfWorker() {
	worker.ServeIfChild(func(ctx context.Context, payload []byte, server *worker.Server) error {
		switch payload[0] {
		case warmUpTag:
			graphvizstart.Start()
			return nil
		case figureTag:
			return layOut(ctx, payload[1:], server)
		}
		return answer(ctx, payload[1:], server)
	})
}

func answer(ctx context.Context, encoded []byte, server *worker.Server) error {
	var request Request
	if err := json.Unmarshal(encoded, &request); err != nil {
		return err
	}
	phrase.Use(request.Language)
	serve := service.All[request.Service]
	if serve == nil {
		return phrase.Error("there is no service {{quote .service}}", "service", request.Service)
	}
	return serve(ctx, service.Call{
		Workspace: request.Workspace,
		Limits:    server.Limits.Engine,
		Input:     server,
		Send:      func(message any) { server.Send(protocol.Encode(message)) },
		Draw: func(figure json.RawMessage) (drawing story.Drawing, err error) {
			encoded, err := server.Ask(append([]byte(request.Language+"\n"), figure...))
			if err == nil {
				err = json.Unmarshal(encoded, &drawing)
			}
			return drawing, err
		},
	}, request.Params)
}

// layOut takes a line that names the language, since a drawing has words of its own, and then a figure.
func layOut(ctx context.Context, question []byte, server *worker.Server) error {
	language, figure, _ := bytes.Cut(question, []byte("\n"))
	phrase.Use(phrase.Language(language))
	drawing, err := draw.Figure(ctx, figure)
	if err != nil {
		// A trap breaks Graphviz for the rest of its process's life.
		return phrase.Error("the diagram could not be laid out ({{.cause}}), and {{.errSpent}}", "cause", err, "errSpent", worker.ErrSpent)
	}
	server.Send(protocol.Encode(drawing))
	return nil
}
