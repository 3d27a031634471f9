package socket

import (
	"fmt"
	"sync"

	"github.com/gorilla/websocket"

	"shufflescope/web/protocol"
)

// preparedBytes bounds the recent replies that are kept ready to send.
const preparedBytes = 8 << 20

// prepared lets a class share the framing and compression of its data replies.
// Pages that open the same lesson follow one flight and number their requests alike.
type prepared struct {
	mu       sync.Mutex
	messages map[preparedKey]*websocket.PreparedMessage
	bytes    int
}

// preparedKey knows a flight's message by its place in memory.
type preparedKey struct {
	id   int
	data *byte
}

func (p *prepared) message(reply protocol.Reply) *websocket.PreparedMessage {
	p.mu.Lock()
	defer p.mu.Unlock()
	key := preparedKey{reply.ID, &reply.Data[0]}
	if p.messages[key] == nil {
		if p.bytes += len(reply.Data); p.messages == nil || p.bytes > preparedBytes {
			p.messages, p.bytes = map[preparedKey]*websocket.PreparedMessage{}, len(reply.Data)
		}
		// The data is JSON already, and checking it again would cost more than sending it.
		text := fmt.Appendf(nil, `{"id":%d,"kind":%q,"data":%s}`, reply.ID, reply.Kind, []byte(reply.Data))
		p.messages[key], _ = websocket.NewPreparedMessage(websocket.TextMessage, text) // only a control frame can be refused
	}
	return p.messages[key]
}
