// Package protocol defines the JSON text messages of the page's websocket,
// which is at "socket", relative to the page.
//
// The page sends a Request. The server answers with any number of Waiting and
// Data replies and then one Done, all with the request's ID, unless a newer
// request takes its slot: then its replies just stop.
package protocol

import (
	"encoding/json"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

//go:generate go run ./typescript ../../static/src/store/wire.ts

// MaxSlots is how many requests one connection can have under way.
const MaxSlots = 8

// Request asks a service about a workspace.
type Request struct {
	// ID is the page's own number for the request, from 1.
	ID int `json:"id"`
	// Slot is any name, such as "main" or "preview". A request cancels the one
	// before it in its slot.
	Slot string `json:"slot"`
	// Service names an entry of package service. With none, the request only cancels.
	Service   string              `json:"service"`
	Workspace workspace.Workspace `json:"workspace"`
	// SameFiles stands for the files of the last request in this slot on this
	// connection, so that typing does not send the data again. After a
	// Done with a Failure, the files must be sent anew.
	SameFiles bool `json:"sameFiles,omitempty"`
	// Language is the reader's. Without one, the answer is in English.
	Language phrase.Language `json:"lang,omitempty"`
	// Params are the service's own.
	Params json.RawMessage `json:"params,omitempty"`
}

// Kind says which fields of a Reply count.
type Kind string

const (
	// Waiting says that no worker is free yet. Ahead and Slow say more.
	Waiting Kind = "waiting"
	// Data carries one message of the service's.
	Data Kind = "data"
	// Done is the last reply.
	Done Kind = "done"
)

// Reply is one message to the page. Its ID is 0 if the request could not be read.
type Reply struct {
	ID   int  `json:"id"`
	Kind Kind `json:"kind"`
	// Ahead is how many requests are in front of this one.
	Ahead int `json:"ahead,omitempty"`
	// Slow marks a long run, which has moved to the slow lane.
	Slow bool            `json:"slow,omitempty"`
	Data json.RawMessage `json:"data,omitempty"`
	// Failure is set on Done if the request was refused, the service failed or
	// its worker died. The data so far stays valid. A run reports its
	// program's own failure in its data instead.
	Failure *trace.Failure `json:"failure,omitempty"`
}
