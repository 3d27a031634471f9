// Package socket serves the page's websocket, in the terms of package protocol.
//
//	socket.go      accepts connections, and bounds what they hold together
//	connection.go  one connection: its requests, slots and heartbeat
//	receive.go     reads and checks one request
//	prepared.go    compresses a reply once for all who get it
package socket

import (
	"context"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"shufflescope/engine"
	"shufflescope/engine/phrase"
	"shufflescope/web/dispatch"
)

// Config bounds the connections.
type Config struct {
	Limits      engine.Limits
	Connections int
	// HeldBytes bounds the data of all large requests together.
	HeldBytes int
	// Patience is how long a peer may stay silent, or leave a reply unread.
	Patience time.Duration
}

// Handler accepts the page's websockets. It trusts its caller to have checked their origin.
type Handler struct {
	config     Config
	dispatcher *dispatch.Dispatcher
	open, held atomic.Int64
	prepared   prepared

	ctx     context.Context
	cancel  context.CancelFunc
	serving sync.RWMutex
}

// NewHandler returns a handler that passes requests to the dispatcher.
func NewHandler(config Config, dispatcher *dispatch.Dispatcher) *Handler {
	h := &Handler{config: config, dispatcher: dispatcher}
	h.ctx, h.cancel = context.WithCancel(context.Background())
	return h
}

var upgrader = websocket.Upgrader{
	CheckOrigin:       func(*http.Request) bool { return true },
	EnableCompression: true,
}

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	defer h.open.Add(-1)
	if h.open.Add(1) > int64(h.config.Connections) {
		http.Error(w, phrase.OfReader(r.Context()).Say("This server has reached its limit of connections (--max-connections). Try again in a moment."), http.StatusServiceUnavailable)
		return
	}
	h.serving.RLock()
	defer h.serving.RUnlock()
	socket, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	socket.EnableWriteCompression(crossesNetwork(r))
	(&connection{handler: h, socket: socket, slots: map[string]*slot{}}).serve(h.ctx)
}

// Connections is how many sockets are open.
func (h *Handler) Connections() int { return int(h.open.Load()) }

// Close says goodbye on every connection, and waits until they have ended.
func (h *Handler) Close() {
	h.cancel()
	h.serving.Lock()
	defer h.serving.Unlock()
}

// crossesNetwork tells whether compressing is worth its CPU time.
func crossesNetwork(r *http.Request) bool {
	peer, err := netip.ParseAddrPort(r.RemoteAddr)
	return err != nil || !peer.Addr().IsLoopback() || r.Header.Get("X-Forwarded-For") != ""
}
