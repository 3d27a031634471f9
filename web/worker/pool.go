package worker

import (
	"context"
	"log/slog"
	"os"
	"slices"
	"sort"
	"sync"
	"time"

	"shufflescope/engine/phrase"
	"shufflescope/web/limit"
)

const (
	// A job is told its place once it has waited this long, and again as often.
	tellEvery    = 200 * time.Millisecond
	restartAfter = time.Second
)

// ErrClosed ends the jobs of a pool that has been closed.
var ErrClosed = phrase.Error("the server is stopping")

// PoolConfig describes a pool's workers.
type PoolConfig struct {
	Size   int
	Limits limit.Run
	// Background workers start when first needed, and yield the CPU to others.
	Background bool
	// WarmUp, unless nil, is the payload of a job that each worker does first.
	WarmUp []byte
}

// Pool keeps workers warm, replaces those that die or grow, and queues their jobs.
type Pool struct {
	config  PoolConfig
	ctx     context.Context
	cancel  context.CancelCauseFunc
	keepers sync.WaitGroup
	// wake holds a token whenever the queue may have a ticket that no keeper has seen.
	wake chan struct{}

	mu    sync.Mutex
	queue []*ticket
}

// Turn is a job's place in the queue.
type Turn struct {
	// Handicap queues the job as if it had come this much later.
	Handicap time.Duration
	// Waiting, if set, hears how many jobs are ahead while there is a wait.
	Waiting func(ahead int)
	// Starting, if set, may adjust the job as it starts, given how many still wait.
	Starting func(job *Job, behind int)
}

type ticket struct {
	ctx  context.Context
	job  Job
	turn Turn
	due  time.Time

	done   chan struct{}
	result Result
	err    error
}

// NewPool starts a pool's workers, without waiting for them.
func NewPool(config PoolConfig) *Pool {
	// On Linux, Go's first use of a process forks a probe that a Ctrl-C crashes. This has it over before the server announces itself.
	if self, err := os.FindProcess(os.Getpid()); err == nil {
		_ = self.Release()
	}
	p := &Pool{config: config, wake: make(chan struct{}, 1)}
	p.ctx, p.cancel = context.WithCancelCause(context.Background())
	for range config.Size {
		p.keepers.Go(p.keep)
	}
	return p
}

// Close ends every job, and returns when the workers have gone.
func (p *Pool) Close() {
	p.cancel(ErrClosed)
	p.keepers.Wait()
}

// Do waits for a worker and runs the job on it. The error is why the job was
// cut short: ctx's cause, ErrOverran, ErrClosed, or one from its own functions.
func (p *Pool) Do(ctx context.Context, job Job, turn Turn) (Result, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(p.ctx, func() { cancel(ErrClosed) })()

	t := &ticket{ctx: ctx, job: job, turn: turn, due: time.Now().Add(turn.Handicap), done: make(chan struct{})}
	p.mu.Lock()
	place := sort.Search(len(p.queue), func(i int) bool { return p.queue[i].due.After(t.due) })
	p.queue = slices.Insert(p.queue, place, t)
	p.mu.Unlock()
	p.wakeKeeper()

	tell := time.NewTicker(tellEvery)
	defer tell.Stop()
	for {
		select {
		case <-t.done:
			return t.result, t.err
		case <-tell.C:
			p.tellPlace(t)
		case <-ctx.Done():
			if !p.withdraw(t) {
				<-t.done
			}
			return Result{}, context.Cause(ctx)
		}
	}
}

func (p *Pool) tellPlace(t *ticket) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if ahead := slices.Index(p.queue, t); ahead >= 0 && t.turn.Waiting != nil {
		t.turn.Waiting(ahead)
	}
}

func (p *Pool) withdraw(t *ticket) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	place := slices.Index(p.queue, t)
	if place >= 0 {
		p.queue = slices.Delete(p.queue, place, place+1)
	}
	return place >= 0
}

func (p *Pool) wakeKeeper() {
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

// next takes the first ticket, if there is one.
func (p *Pool) next() *ticket {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.queue) == 0 {
		return nil
	}
	t := p.queue[0]
	if p.queue = slices.Delete(p.queue, 0, 1); len(p.queue) > 0 {
		p.wakeKeeper()
	}
	if t.turn.Starting != nil {
		t.turn.Starting(&t.job, len(p.queue))
	}
	return t
}

// keep keeps one worker at work, replacing it as often as it takes.
func (p *Pool) keep() {
	if p.config.Background {
		select {
		case <-p.wake:
		case <-p.ctx.Done():
		}
	}
	for p.ctx.Err() == nil {
		worker, err := startProcess(p.ctx, p.config.Limits, p.config.Background)
		if err == nil {
			p.employ(worker)
			worker.stop()
			continue
		}
		select {
		case <-p.ctx.Done():
		case <-time.After(restartAfter):
			slog.Error("a worker could not start", "error", err)
			if t := p.next(); t != nil {
				t.err = phrase.Error("the server cannot start a worker process; its log has the details")
				close(t.done)
			}
		}
	}
}

// employ gives the worker jobs until it is spent or dies, or the pool closes.
func (p *Pool) employ(worker *process) {
	if p.config.WarmUp != nil {
		if _, err := worker.do(p.ctx, Job{Payload: p.config.WarmUp, Time: startWithin}); err != nil {
			return
		}
	}
	for !worker.spent {
		t := p.next()
		if t == nil {
			select {
			case <-p.wake:
				continue
			case <-worker.frames: // an idle worker sends nothing, so it has died
				return
			}
		}
		result, err := worker.do(t.ctx, t.job)
		t.result, t.err = result, err
		close(t.done)
		if err != nil {
			worker.settle()
		}
	}
}
