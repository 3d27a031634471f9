package socket

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/web/dispatch"
	"shufflescope/web/limit"
	"shufflescope/web/protocol"
)

type connection struct {
	handler *Handler
	socket  *websocket.Conn
	client  dispatch.Client
	slots   map[string]*slot
	// language is that of the last request that could be read.
	language phrase.Language
	writing  sync.Mutex
	tasks    sync.WaitGroup
}

// slot is what a connection remembers of the newest request under one name.
type slot struct {
	files []workspace.File
	// held is what the files count against the server's HeldBytes.
	held   int
	cancel context.CancelFunc
	// answering ends when the request is done or cancelled.
	answering context.Context
}

func (c *connection) serve(server context.Context) {
	ctx, cancel := context.WithCancel(server)
	c.tasks.Go(func() { c.beat(ctx) })
	defer func() {
		cancel()
		c.tasks.Wait()
		for _, s := range c.slots {
			c.handler.release(s.held)
		}
	}()

	c.socket.SetPongHandler(func(string) error { return c.expectMore() })
	for {
		request, err := c.receive()
		if err == nil {
			c.language, _ = phrase.Match(string(request.Language))
			err = c.start(ctx, request)
		}
		if refusal, ok := errors.AsType[*trace.Failure](err); ok {
			err = c.write(protocol.Reply{ID: request.ID, Kind: protocol.Done, Failure: refusal.In(c.language)})
		}
		if err != nil {
			return
		}
	}
}

// expectMore gives the peer a while to show that it is still there.
func (c *connection) expectMore() error {
	return c.socket.SetReadDeadline(time.Now().Add(c.handler.config.Patience))
}

// beat pings until ctx ends, and then closes the socket.
func (c *connection) beat(ctx context.Context) {
	defer c.socket.Close()
	ticker := time.NewTicker(c.handler.config.Patience / 3)
	defer ticker.Stop()
	for {
		// A failed write needs no answer: the missing pong ends the connection.
		select {
		case <-ticker.C:
			_ = c.socket.WriteControl(websocket.PingMessage, nil, time.Now().Add(time.Second))
		case <-ctx.Done():
			_ = c.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseGoingAway, ""), time.Now().Add(time.Second))
			return
		}
	}
}

// start cancels the request in the slot, and begins to answer the new one.
func (c *connection) start(ctx context.Context, request protocol.Request) error {
	s, err := c.slotFor(request)
	if err != nil {
		return err
	}
	defer s.cancel() // afterwards, so that a repeated request finds its flight still under way
	if request.Service == "" {
		return c.write(protocol.Reply{ID: request.ID, Kind: protocol.Done})
	}
	if request.SameFiles {
		request.Workspace.Files = s.files
	} else if err := c.keepFiles(s, request.Workspace.Files); err != nil {
		return err
	}
	if err := c.check(request); err != nil {
		return err
	}

	asked := dispatch.Request{Service: request.Service, Workspace: request.Workspace, Params: request.Params, Language: c.language}
	cursor := c.handler.dispatcher.Follow(&c.client, asked)
	ctx, cancel := context.WithCancel(ctx)
	s.answering, s.cancel = ctx, cancel
	c.tasks.Go(func() {
		defer cursor.Close()
		for {
			reply, err := cursor.Next(ctx)
			if reply.Kind == protocol.Done {
				reply.Failure = reply.Failure.In(asked.Language)
				cancel()
			}
			if reply.ID = request.ID; err != nil || c.write(reply) != nil {
				return
			}
		}
	})
	return nil
}

func (c *connection) slotFor(request protocol.Request) (*slot, error) {
	if s := c.slots[request.Slot]; s != nil {
		return s, nil
	}
	if request.SameFiles {
		return nil, malformed(phrase.Error("it asks for the same files, but is the first in its slot"))
	}
	busy := 0
	for _, s := range c.slots {
		if s.answering != nil && s.answering.Err() == nil {
			busy++
		}
	}
	if busy >= protocol.MaxSlots || len(c.slots) >= maxSlotNames || len(request.Slot) > maxSlotNameBytes {
		return nil, limit.Reached("Wait for an answer, or reload the page.", "a connection can have {{.maxSlots}} requests under way, in slots of up to {{.maxSlotNames}} short names", "maxSlots", protocol.MaxSlots, "maxSlotNames", maxSlotNames)
	}
	c.slots[request.Slot] = &slot{cancel: func() {}}
	return c.slots[request.Slot], nil
}

// keepFiles remembers the files for later requests in the slot.
func (c *connection) keepFiles(s *slot, files []workspace.File) error {
	c.handler.release(s.held)
	s.files, s.held = files, 0
	if size := limit.SizeOf(files); size > smallBytes {
		if !c.handler.hold(size) {
			s.files = nil
			return errBusy
		}
		s.held = size
	}
	return nil
}

// write sends one reply. A peer that does not read is dropped.
func (c *connection) write(reply protocol.Reply) (err error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.socket.SetWriteDeadline(time.Now().Add(c.handler.config.Patience))
	if reply.Kind == protocol.Data {
		err = c.socket.WritePreparedMessage(c.handler.prepared.message(reply))
	} else {
		err = c.socket.WriteJSON(reply)
	}
	if err != nil {
		_ = c.socket.Close()
	}
	return err
}
