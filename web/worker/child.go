package worker

import (
	"context"
	"encoding/gob"
	"encoding/json"
	"errors"
	"io"
	"os"
	"runtime/debug"
	"sync"
	"time"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/web/limit"
)

const (
	// settingsVariable marks a process as a worker, and holds its limits.
	settingsVariable = "SHUFFLESCOPE_WORKER"
	// A worker that ends a job with more memory than this is replaced.
	grownBytes = 192 << 20
	maxStack   = 256 << 20
)

// Handler does one job inside a worker.
type Handler func(ctx context.Context, payload []byte, server *Server) error

// ErrSpent is wrapped by a handler's error if its process is of no further use.
var ErrSpent = phrase.Error("its worker will be replaced")

// Server is the server, as a job sees it.
type Server struct {
	Limits limit.Run

	ctx     context.Context
	pipe    *pipe
	answers chan []byte
	unread  []byte
}

// Send passes on a message, unless the job has been cancelled or has overrun.
// A job that met a limit may still say so.
func (s *Server) Send(message []byte) {
	if s.ctx.Err() == nil {
		s.pipe.write(frame{Kind: messageFrame, Data: message})
	}
}

// Ask puts a question to the job's Answer function.
func (s *Server) Ask(question []byte) ([]byte, error) {
	return s.await(frame{Kind: questionFrame, Data: question})
}

// Read reads the job's Input.
func (s *Server) Read(into []byte) (int, error) {
	if len(s.unread) == 0 {
		chunk, err := s.await(frame{Kind: readFrame})
		if err != nil {
			return 0, err
		}
		if s.unread = chunk; len(chunk) == 0 {
			return 0, io.EOF
		}
	}
	n := copy(into, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

func (s *Server) await(request frame) ([]byte, error) {
	if s.ctx.Err() == nil {
		s.pipe.write(request)
	}
	select {
	case answer := <-s.answers:
		return answer, nil
	case <-s.ctx.Done():
		return nil, context.Cause(s.ctx)
	}
}

type pipe struct {
	sync.Mutex
	encoder *gob.Encoder
}

func (p *pipe) write(f frame) {
	p.Lock()
	defer p.Unlock()
	if p.encoder.Encode(f) != nil {
		os.Exit(1) // the server has gone
	}
}

// ServeIfChild returns at once, unless this process was started as a worker.
// Then it serves jobs until its server goes, and exits.
func ServeIfChild(handle Handler) {
	var limits limit.Run
	if json.Unmarshal([]byte(os.Getenv(settingsVariable)), &limits) != nil {
		return
	}
	capMemory(limits.Memory)
	debug.SetMaxStack(maxStack)
	out, in := &pipe{encoder: gob.NewEncoder(os.Stdout)}, gob.NewDecoder(os.Stdin)
	os.Stdout = os.Stderr // a stray print must not break a frame
	out.write(frame{Kind: readyFrame})

	var server *Server
	var cancel context.CancelCauseFunc
	for {
		var f frame
		if in.Decode(&f) != nil {
			os.Exit(0)
		}
		switch f.Kind {
		case startFrame:
			limits.Time = f.Time
			server = &Server{Limits: limits, pipe: out, answers: make(chan []byte, 1)}
			server.ctx, cancel = context.WithCancelCause(context.Background())
			go server.do(handle, f, cancel)
		case cancelFrame:
			cancel(nil)
		case answerFrame:
			server.answers <- f.Data
		}
	}
}

func (s *Server) do(handle Handler, job frame, cancel context.CancelCauseFunc) {
	defer cancel(nil)
	ctx, stop := s.Limits.Watch(s.ctx, func(failure *trace.Failure) {
		s.pipe.write(frame{Kind: endFrame, Failure: failure, Limited: true, Spent: true})
		os.Exit(1)
	})
	var watching sync.WaitGroup
	if job.CPU > 0 {
		watching.Go(func() {
			if usesUp(ctx, job.CPU) {
				cancel(nil)
				s.pipe.write(frame{Kind: overranFrame})
			}
		})
	}
	started := cpuTime()
	err := handle(ctx, job.Data, s)
	end := frame{
		Kind:    endFrame,
		CPU:     cpuTime() - started,
		Limited: ctx.Err() != nil,
		Spent:   errors.Is(err, ErrSpent) || limit.MemoryInUse() > min(grownBytes, s.Limits.Memory/2),
	}
	stop()
	watching.Wait()
	if err != nil && !errors.As(err, &end.Failure) {
		end.Failure = &trace.Failure{Kind: trace.Unsupported, Message: err.Error()}
	}
	s.pipe.write(end)
}

// usesUp waits until the slice is used up or ctx ends. It counts CPU time, so
// that a busy machine makes no job seem long.
func usesUp(ctx context.Context, slice time.Duration) bool {
	end := cpuTime() + slice
	for left := slice; left > 0; left = end - cpuTime() {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(max(left/2, 2*time.Millisecond)):
		}
	}
	return true
}
