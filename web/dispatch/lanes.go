package dispatch

import (
	"context"
	"crypto/sha256"
	"errors"
	"sync/atomic"
	"time"

	"shufflescope/engine/trace"
	"shufflescope/web/worker"
)

const (
	// The fast lane gives a run this much CPU time: the less, the more runs wait behind it.
	longestSlice  = 300 * time.Millisecond
	shortestSlice = 60 * time.Millisecond
	// layoutSlice is how long Graphviz may work on one run's pictures in the fast lane.
	layoutSlice = time.Second

	// A client whose last run overran queues behind those who come this much later.
	overrunHandicap = 10 * time.Second
	// Each request that a client already has under way sets its next one back by this much.
	busyHandicap = 250 * time.Millisecond
)

// Client is one connection's standing in the queue. Addresses do not count,
// since a whole class may share one.
type Client struct {
	busy    atomic.Int32
	overran atomic.Bool
}

// lane has separate workers for programs and for Graphviz, which leaks and cannot be cancelled.
type lane struct {
	programs, layouts *worker.Pool
}

func newLane(config worker.PoolConfig) lane {
	drawing := config
	drawing.WarmUp = []byte{warmUpTag}
	return lane{worker.NewPool(config), worker.NewPool(drawing)}
}

func (l lane) close() {
	l.programs.Close()
	l.layouts.Close()
}

// fly gets a request answered, into f.
func (d *Dispatcher) fly(ctx context.Context, client *Client, payload []byte, f *flight) worker.Result {
	handicap := time.Duration(client.busy.Add(1)-1) * busyHandicap
	defer client.busy.Add(-1)
	if client.overran.Load() {
		handicap += overrunHandicap
	}

	layoutTime := layoutSlice
	job := worker.Job{Payload: payload, Send: f.add, Answer: d.layoutIn(ctx, d.fast, &layoutTime)}
	result, err := d.fast.programs.Do(ctx, job, worker.Turn{
		Handicap: handicap,
		Waiting:  func(ahead int) { f.wait(ahead, false) },
		Starting: func(job *worker.Job, behind int) {
			job.Slice = max(shortestSlice, longestSlice/time.Duration(1+behind))
		},
	})
	if ctx.Err() == nil {
		client.overran.Store(!result.Repeatable)
	}
	if errors.Is(err, worker.ErrOverran) {
		f.wait(0, true)
		job = worker.Job{Payload: payload, Send: withoutRepeats(f), Answer: d.layoutIn(ctx, d.slow, nil)}
		result, err = d.slow.programs.Do(ctx, job, worker.Turn{
			Handicap: handicap,
			Waiting:  func(ahead int) { f.wait(ahead, true) },
			Starting: func(*worker.Job, int) { f.wait(0, true) },
		})
	}
	if err != nil && !errors.As(err, &result.Failure) {
		result.Failure = trace.Refusal(trace.Unsupported, err, "Try again in a moment.")
	}
	return result
}

// withoutRepeats adds to f, passing over the messages that it already has.
// Runs repeat, so the slow lane's run retraces the fast lane's and then goes on.
func withoutRepeats(f *flight) func([]byte) error {
	sent := map[string]int{}
	for _, message := range f.messages {
		sent[string(message)]++
	}
	return func(message []byte) error {
		if sent[string(message)] > 0 {
			sent[string(message)]--
			return nil
		}
		return f.add(message)
	}
}

// layoutIn returns a function from a figure to its drawing that uses the cache and the
// lane's Graphviz workers. Unless left is nil, they stop when it is used up.
func (d *Dispatcher) layoutIn(ctx context.Context, l lane, left *time.Duration) func([]byte) ([]byte, error) {
	return func(figure []byte) ([]byte, error) {
		id := sha256.Sum256(figure)
		if drawing, ok := d.layouts.get(id); ok {
			return drawing, nil
		}
		var drawing []byte
		job := worker.Job{Payload: layoutPayload(figure), Send: func(message []byte) error { drawing = message; return nil }}
		if left != nil {
			if job.Slice = *left; job.Slice <= 0 {
				return nil, worker.ErrOverran
			}
		}
		result, err := l.layouts.Do(ctx, job, worker.Turn{})
		switch {
		case err != nil:
			return nil, err
		case result.Failure != nil:
			return nil, result.Failure
		case left != nil:
			*left -= result.CPU
		}
		d.layouts.put(id, drawing, len(drawing))
		return drawing, nil
	}
}
