// Package dispatch takes a request to a worker and keeps its answer.
//
//	dispatch.go  equal requests share one flight, and finished ones are cached
//	lanes.go     a flight starts in the fast lane, and moves to the slow one if it overruns
//	flight.go    an answer as it grows, and cursors into it
//	cache.go     what was used least recently goes first
//	child.go     what a worker does with a job
package dispatch

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"io"
	"sync"
	"time"

	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
	"shufflescope/web/limit"
	"shufflescope/web/protocol"
	"shufflescope/web/worker"
)

// Config sizes a Dispatcher.
type Config struct {
	Limits limit.Run
	// Workers and SlowWorkers run programs in the two lanes. Each lane has as many again for Graphviz.
	Workers, SlowWorkers int
	// CacheBytes bounds the finished answers and layouts that are kept.
	CacheBytes int
	// AnswerBytes bounds one answer.
	AnswerBytes int
}

// Request asks a service about a workspace.
type Request struct {
	Service   string
	Workspace workspace.Workspace
	Params    json.RawMessage `json:",omitempty"`
	Language  phrase.Language
}

// streamTime bounds an upload, with the reading of it.
const streamTime = 10 * time.Minute

type key = [sha256.Size]byte

// Dispatcher owns the workers and the caches.
type Dispatcher struct {
	config     Config
	fast, slow lane
	streams    *worker.Pool
	answers    *cache[*flight]
	layouts    *cache[[]byte]

	mu      sync.Mutex
	flights map[key]*flight
	runs    int
}

// New starts the workers. The binary must call ServeIfWorker before it does anything else.
func New(config Config) *Dispatcher {
	return &Dispatcher{
		config:  config,
		fast:    newLane(worker.PoolConfig{Size: config.Workers, Limits: config.Limits}),
		slow:    newLane(worker.PoolConfig{Size: config.SlowWorkers, Limits: config.Limits, Background: true}),
		streams: worker.NewPool(worker.PoolConfig{Size: config.SlowWorkers, Limits: config.Limits, Background: true}),
		answers: newCache[*flight](config.CacheBytes / 4 * 3),
		layouts: newCache[[]byte](config.CacheBytes / 4),
		flights: map[key]*flight{},
	}
}

// Close ends every flight, and returns when the workers have gone.
func (d *Dispatcher) Close() {
	d.fast.close()
	d.slow.close()
	d.streams.Close()
}

// Runs is how many requests have needed a worker, being neither shared nor cached.
func (d *Dispatcher) Runs() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.runs
}

// Follow returns a cursor at the start of the request's answer, which the caller must close.
func (d *Dispatcher) Follow(client *Client, request Request) *Cursor {
	payload := request.payload()
	id := sha256.Sum256(payload)

	d.mu.Lock()
	defer d.mu.Unlock()
	if finished, ok := d.answers.get(id); ok {
		return &Cursor{flight: finished, leave: func() {}}
	}
	f := d.flights[id]
	if f == nil {
		ctx, cancel := context.WithCancel(context.Background())
		f = newFlight(cancel, d.config.AnswerBytes)
		d.flights[id] = f
		d.runs++
		go func() {
			defer cancel()
			result := d.fly(ctx, client, payload, f)
			d.land(id, f, result.Repeatable)
			f.finish(result.Failure)
		}()
	}
	f.followers++
	return &Cursor{flight: f, leave: func() { d.leave(id, f) }}
}

// Ask waits for the whole of the request's answer. Its error is the answer's failure, or the context's.
func (d *Dispatcher) Ask(ctx context.Context, request Request) (data []json.RawMessage, err error) {
	answer := d.Follow(new(Client), request)
	defer answer.Close()
	for {
		switch reply, err := answer.Next(ctx); {
		case err != nil:
			return nil, err
		case reply.Failure != nil:
			return nil, reply.Failure
		case reply.Kind == protocol.Data:
			data = append(data, reply.Data)
		case reply.Kind == protocol.Done:
			return data, nil
		}
	}
}

// Stream serves a request whose service reads input. It has workers of its own, so
// that a slow upload holds up no run, and is neither shared nor cached.
func (d *Dispatcher) Stream(ctx context.Context, request Request, input io.Reader, send func(message []byte) error) error {
	job := worker.Job{Payload: request.payload(), Input: input, Send: send, Time: streamTime}
	result, err := d.streams.Do(ctx, job, worker.Turn{})
	if result.Failure != nil {
		return result.Failure
	}
	return err
}

func (d *Dispatcher) land(id key, f *flight, keep bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.flights[id] == f {
		delete(d.flights, id)
	}
	if keep {
		d.answers.put(id, f, f.bytes)
	}
}

// leave cancels a flight that nobody follows any more.
func (d *Dispatcher) leave(id key, f *flight) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if f.followers--; f.followers == 0 && d.flights[id] == f {
		delete(d.flights, id)
		f.cancel()
	}
}
