package room

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/gorilla/websocket"

	"shufflescope/engine/phrase"
)

// The presenter hears of joins and votes at this pace at most.
const audiencePace = 100 * time.Millisecond

// member is one connection to a room.
type member struct {
	socket   *websocket.Conn
	language phrase.Language
	patience time.Duration
	woken    chan struct{}
	// dismiss ends the connection. A refusal is sent first.
	dismiss context.CancelCauseFunc

	voter string
	// receipt is the last one sent. The room's lock guards it.
	receipt Ballot
}

// wake tells the member's writer that there is news. It never blocks, and a nil member ignores it.
func (m *member) wake() {
	if m == nil {
		return
	}
	select {
	case m.woken <- struct{}{}:
	default:
	}
}

// expectMore gives the peer a while to show that it is still there.
func (m *member) expectMore() error {
	return m.socket.SetReadDeadline(time.Now().Add(m.patience))
}

// read returns the next message, or tooLong if it has more than limit bytes.
func (m *member) read(limit int, tooLong error) ([]byte, error) {
	_ = m.expectMore()
	_, reader, err := m.socket.NextReader()
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(reader, int64(limit)+1))
	if len(text) > limit {
		// Closing a socket with unread data would reset it before the refusal arrives.
		_, _ = io.Copy(io.Discard, reader)
		return nil, tooLong
	}
	return text, err
}

func (m *member) write(kind int, text []byte) error {
	_ = m.socket.SetWriteDeadline(time.Now().Add(m.patience))
	return m.socket.WriteMessage(kind, text)
}

// deliver is the connection's only writer. It returns when ctx ends or the peer stops reading.
func (m *member) deliver(ctx context.Context, r *room, pace time.Duration) (err error) {
	heartbeat := time.NewTicker(m.patience / 3)
	defer heartbeat.Stop()
	for seen := 0; err == nil; {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-heartbeat.C:
			err = m.write(websocket.PingMessage, nil)
		case <-m.woken:
			var texts [][]byte
			texts, seen = r.news(m, seen)
			for _, text := range texts {
				err = m.write(websocket.TextMessage, text) // after one failure, every write fails
			}
			time.Sleep(pace)
		}
	}
	return err
}

// close tells the peer why, if it was refused.
func (m *member) close(cause error) {
	if why, ok := errors.AsType[refusal](cause); ok {
		_ = m.write(websocket.TextMessage, encode(Refused, m.language.Explain(why.error)))
	}
	_ = m.socket.Close()
}
