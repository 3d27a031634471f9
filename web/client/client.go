// Package client speaks to a server as its page does, for tests and the load tool.
package client

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/story"
	"shufflescope/web/protocol"
	"shufflescope/web/service"
)

// patience is how long any one reply is waited for.
const patience = 2 * time.Minute

const skimBytes = 2 << 10

// Dial opens the websocket at an http or https URL, and offers compression as browsers do.
func Dial(url string, header http.Header) (*websocket.Conn, error) {
	dialer := websocket.Dialer{EnableCompression: true, HandshakeTimeout: patience}
	socket, response, err := dialer.Dial("ws"+strings.TrimPrefix(url, "http"), header)
	if err != nil && response != nil {
		err = fmt.Errorf("%w: %s", err, response.Status)
	}
	return socket, err
}

// Page is one page's socket.
type Page struct {
	*websocket.Conn
	// Skim leaves out data of more than a few KB, since the load tool shares its cores with the server.
	Skim   bool
	lastID int
}

// Open connects to the app at a URL that ends in a slash.
func Open(url string) (*Page, error) {
	socket, err := Dial(url+"socket", nil)
	return &Page{Conn: socket}, err
}

// Answer is all the replies to one request.
type Answer struct {
	// Refusal is the failure of the last reply.
	Refusal  *trace.Failure
	Progress []json.RawMessage
	Waits    []protocol.Reply
	Data     [][]byte
}

// Run is the request for a program's story.
func Run(program string) protocol.Request {
	return protocol.Request{Slot: "main", Service: "run", Workspace: workspace.Workspace{Program: program, Runtime: workspace.Core}}
}

// Send gives the request the next id, and sends it.
func (p *Page) Send(request protocol.Request) error {
	p.lastID++
	request.ID = p.lastID
	return p.WriteJSON(request)
}

// Next reads one reply.
func (p *Page) Next() (reply protocol.Reply, err error) {
	_ = p.SetReadDeadline(time.Now().Add(patience))
	_, message, err := p.NextReader()
	if err != nil {
		return reply, err
	}
	if p.Skim {
		message = io.LimitReader(message, skimBytes)
	}
	text, err := io.ReadAll(message)
	if err != nil {
		return reply, err
	}
	if p.Skim && len(text) == skimBytes {
		head, _, _ := bytes.Cut(text, []byte(`"data":`))
		text = append(head, `"data":{}}`...)
	}
	err = json.Unmarshal(text, &reply)
	return reply, err
}

// Await reads the replies to the last request sent, and to any that could not be read.
func (p *Page) Await() (answer Answer, err error) {
	for {
		reply, err := p.Next()
		switch {
		case err != nil:
			return answer, err
		case reply.ID != p.lastID && reply.ID != 0:
		case reply.Kind == protocol.Waiting:
			answer.Waits = append(answer.Waits, reply)
		case service.IsProgress(reply.Data):
			answer.Progress = append(answer.Progress, reply.Data)
		case reply.Kind == protocol.Data:
			answer.Data = append(answer.Data, reply.Data)
		default:
			answer.Refusal = reply.Failure
			return answer, nil
		}
	}
}

// Ask sends a request and waits for its answer.
func (p *Page) Ask(request protocol.Request) (Answer, error) {
	if err := p.Send(request); err != nil {
		return Answer{}, err
	}
	return p.Await()
}

// Told is an answer read as a story.
type Told struct {
	story.Story
	Output string
	// Failure is the program's, or else the refusal.
	Failure *trace.Failure
}

// Read decodes the answer to a run.
func (a Answer) Read() (told Told, err error) {
	told.Failure = a.Refusal
	for _, data := range a.Data {
		var part story.Part
		if err := json.Unmarshal(data, &part); err != nil {
			return told, err
		}
		told.Add(part)
		for _, printed := range part.Printed {
			told.Output += printed.Text
		}
		if part.End != nil && part.End.Failure != nil {
			told.Failure = part.End.Failure
		}
	}
	return told, nil
}
