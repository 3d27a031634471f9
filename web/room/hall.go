// Package room lets a class follow a presenter. A room passes on the
// presenter's workspace and place in the story; each follower's page then runs
// that workspace as any page would, which the run cache makes cheap.
//
// The server stores nothing that it could lose. The presenter's page holds the
// secret and the whole state, and sends them again whenever it connects.
//
//	messages.go  the JSON on the socket
//	hall.go      all rooms, and who may enter
//	room.go      one room's state
//	member.go    one connection
//	code.go      a room's code, from its secret
//	invite.go    the addresses and the QR code by which a class can join
package room

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"github.com/gorilla/websocket"

	"shufflescope/engine/phrase"
	"shufflescope/web/limit"
)

// Config bounds the rooms.
type Config struct {
	Rooms int
	// Bytes bounds what one room holds.
	Bytes int
	// Members bounds the connections to all rooms together.
	Members int
	// Patience is how long a peer may stay silent, or leave a message unread.
	Patience time.Duration
}

// smallBytes bounds a Hello and a Ballot.
const smallBytes = 512

// refusal is a sentence for the user.
type refusal struct{ error }

func refuse(why phrase.Phrase, args ...any) refusal { return refusal{phrase.Error(why, args...)} }

var (
	errMalformed = refuse("The room cannot read this page's messages. Reload the page.")
	errNoCode    = refuse("That is not a room's code. A code has six letters and digits, such as KDF 7RX.")
	errCodeTaken = refuse("Another room has this code. Open a new room.")
	errReplaced  = refuse("The room is now presented from another tab.")
	errNoRooms   = refuse("This server has reached its limit of rooms (--max-rooms). Try again later.")
	errNoSeats   = refuse("This server has reached its limit of connections (--max-connections). Try again in a moment.")
)

func tooLarge(bytes int) refusal {
	return refuse("A room can share up to {{.size}} (--max-room), and this workspace is larger. Remove a data file, and open the room again.", "size", limit.Bytes(bytes))
}

// Hall holds the rooms, and accepts their websockets. It trusts its caller to have checked their origin.
type Hall struct {
	config  Config
	members atomic.Int64

	mu    sync.Mutex
	rooms map[string]*room
	// opened holds the rooms that have had a presenter. The others hold only people who wait for one.
	opened map[*room]bool

	ctx     context.Context
	cancel  context.CancelFunc
	serving sync.RWMutex
}

// NewHall returns a hall with no rooms.
func NewHall(config Config) *Hall {
	h := &Hall{config: config, rooms: map[string]*room{}, opened: map[*room]bool{}}
	h.ctx, h.cancel = context.WithCancel(context.Background())
	return h
}

// Close ends every connection, and waits for them.
func (h *Hall) Close() {
	h.cancel()
	h.serving.Lock()
	defer h.serving.Unlock()
}

var upgrader = websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}

func (h *Hall) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	h.serving.RLock()
	defer h.serving.RUnlock()
	socket, err := upgrader.Upgrade(w, request, nil)
	if err != nil {
		return // Upgrade has answered
	}
	ctx, dismiss := context.WithCancelCause(h.ctx)
	defer dismiss(nil)
	defer context.AfterFunc(h.ctx, func() { _ = socket.Close() })()
	m := &member{socket: socket, language: phrase.OfReader(request.Context()), patience: h.config.Patience, woken: make(chan struct{}, 1), dismiss: dismiss}
	socket.SetPongHandler(func(string) error { return m.expectMore() })

	defer h.members.Add(-1)
	if h.members.Add(1) > int64(h.config.Members) {
		m.close(errNoSeats)
		return
	}
	m.close(h.serve(ctx, m))
}

func (h *Hall) serve(ctx context.Context, m *member) error {
	text, err := m.read(smallBytes, errMalformed)
	if err != nil {
		return err
	}
	var hello Hello
	if json.Unmarshal(text, &hello) != nil {
		return errMalformed
	}
	m.voter = hello.Voter
	r, err := h.enter(m, hello)
	if err != nil {
		return err
	}
	defer h.leave(m, r)

	hear, pace := func() error { return h.hearFollower(m, r) }, time.Duration(0)
	if hello.Secret != "" {
		hear, pace = func() error { return h.hearPresenter(m, r) }, audiencePace
	}
	go func() {
		for ctx.Err() == nil {
			if err := hear(); err != nil {
				m.dismiss(err)
			}
		}
	}()
	return m.deliver(ctx, r, pace)
}

// enter lets a follower into a room that is not open yet, since after a restart the class may be back first.
func (h *Hall) enter(m *member, hello Hello) (*room, error) {
	code, wellFormed := readCode(hello.Code)
	presenter := ""
	switch {
	case len(hello.Secret) >= shortestSecret:
		code, presenter = identify(hello.Secret)
	case hello.Secret != "":
		return nil, errMalformed
	case !wellFormed:
		return nil, errNoCode
	}

	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[code]
	if r == nil {
		r = newRoom(code)
	}
	if presenter == "" {
		r.admit(m)
	} else {
		if !h.opened[r] && len(h.opened) >= h.config.Rooms {
			return nil, errNoRooms
		}
		if err := r.seat(m, presenter); err != nil {
			return nil, err
		}
		h.opened[r] = true
	}
	h.rooms[code] = r
	return r, nil
}

func (h *Hall) leave(m *member, r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.leave(m) && h.rooms[r.status.Code] == r {
		delete(h.rooms, r.status.Code)
		delete(h.opened, r)
	}
}

func (h *Hall) hearPresenter(m *member, r *room) error {
	text, err := m.read(h.config.Bytes, tooLarge(h.config.Bytes))
	if err != nil {
		return err
	}
	var message Message
	// A browser drops a socket that sends it anything but UTF-8.
	if json.Unmarshal(text, &message) != nil || !utf8.Valid(text) {
		return errMalformed
	}
	return r.present(m, message, text, h.config.Bytes)
}

func (h *Hall) hearFollower(m *member, r *room) error {
	text, err := m.read(smallBytes, errMalformed)
	if err != nil {
		return err
	}
	var message struct {
		Topic Topic
		Data  Ballot
	}
	if json.Unmarshal(text, &message) != nil || message.Topic != Vote {
		return errMalformed
	}
	r.vote(m.voter, message.Data, h.config.Members)
	return nil
}
