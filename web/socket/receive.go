package socket

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strconv"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/web/limit"
	"shufflescope/web/protocol"
	"shufflescope/web/service"
)

const (
	// Requests up to this size are never refused for want of room, so large ones lock nobody out.
	smallBytes       = 256 << 10
	maxSlotNames     = 32
	maxSlotNameBytes = 64
)

var (
	errBusy   = limit.Reached("Try again in a moment, or use smaller files.", "the server holds as many large files as it can (--max-held)")
	leadingID = regexp.MustCompile(`^\s*\{\s*"id"\s*:\s*(\d+)`)
)

func malformed(reason error) *trace.Failure {
	return trace.Refusal(trace.Unsupported, phrase.Error("the request cannot be used: {{.reason}}", "reason", reason), "Reload the page.")
}

// hold claims room for large data, if there is any left.
func (h *Handler) hold(size int) bool {
	if h.held.Add(int64(size)) > int64(h.config.HeldBytes) {
		h.release(size)
		return false
	}
	return true
}

func (h *Handler) release(size int) { h.held.Add(-int64(size)) }

// receive reads one request. After a *trace.Failure the connection can go on.
func (c *connection) receive() (request protocol.Request, err error) {
	if err := c.expectMore(); err != nil {
		return request, err
	}
	_, message, err := c.socket.NextReader()
	if err != nil {
		return request, err
	}
	limits := c.handler.config.Limits
	// Files grow by a third in base64, and a program up to sixfold by its escapes.
	largest := limits.FileBytes/3*4 + 6*limits.ProgramBytes + smallBytes

	var text bytes.Buffer
	for {
		_, err = io.CopyN(&text, message, smallBytes)
		if err != nil {
			break
		}
		if text.Len() > largest {
			err = limit.TooLarge("request", largest, phrase.Phrase("--max-files and --max-program"))
			break
		}
		if !c.handler.hold(smallBytes) {
			err = errBusy
			break
		}
		defer c.handler.release(smallBytes)
		_ = c.expectMore() // a slow upload is alive, though its pongs wait behind it
	}
	if errors.Is(err, io.EOF) {
		if err = json.Unmarshal(text.Bytes(), &request); err != nil {
			err = malformed(err)
		}
	}
	if id := leadingID.FindSubmatch(text.Bytes()); err != nil && id != nil {
		request.ID, _ = strconv.Atoi(string(id[1]))
	}
	return request, err
}

// check refuses a request that no worker need see.
func (c *connection) check(request protocol.Request) error {
	if service.All[request.Service] == nil || request.Service == service.ReadLog {
		return malformed(phrase.Error("there is no service {{.service}}", "service", strconv.Quote(request.Service[:min(len(request.Service), maxSlotNameBytes)])))
	}
	return limit.Admit(request.Workspace, c.handler.config.Limits)
}
