package worker

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"encoding/json"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"time"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/web/limit"
)

const (
	// A cancelled job that has not stopped within this time loses its worker.
	cancelGrace = 300 * time.Millisecond
	startWithin = time.Minute
	inputChunk  = 256 << 10
)

// process is the server's side of one worker.
type process struct {
	ctx     context.Context
	command *exec.Cmd
	limits  limit.Run
	encoder *gob.Encoder
	// frames is closed when the worker has exited; stderr is complete by then.
	frames chan frame
	stderr firstBytes
	spent  bool
}

// startProcess starts a worker, which is killed when ctx ends.
func startProcess(ctx context.Context, limits limit.Run, background bool) (*process, error) {
	binary, err := ownBinary()
	if err != nil {
		return nil, err
	}
	settings, _ := json.Marshal(limits)
	p := &process{ctx: ctx, command: exec.CommandContext(ctx, binary), limits: limits, frames: make(chan frame)}
	p.command.Args = []string{os.Args[0], "worker"} // for whoever lists processes
	// A worker has one core, for its garbage too, so that one large run takes none from the rest of a class.
	p.command.Env = append(os.Environ(), "GOMAXPROCS=1", settingsVariable+"="+string(settings))
	p.command.Stderr = &p.stderr
	in, err := p.command.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := p.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	detach(p.command, background)
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	p.encoder = gob.NewEncoder(in)
	go p.receive(out)

	defer time.AfterFunc(startWithin, p.kill).Stop()
	if _, ready := <-p.frames; !ready {
		return nil, phrase.Error("it ended with {{.processState}}: {{.data}}", "processState", p.command.ProcessState, "data", p.stderr.data)
	}
	if background {
		lowerPriority(p.command.Process.Pid)
	}
	return p, nil
}

func (p *process) receive(out io.Reader) {
	defer close(p.frames)
	for decoder := gob.NewDecoder(out); ; {
		var f frame
		if decoder.Decode(&f) != nil {
			break
		}
		p.frames <- f
	}
	p.kill()
	_ = p.command.Wait() // ProcessState tells how it ended
}

func (p *process) kill() { _ = p.command.Process.Kill() }

// stop kills the worker, and waits until it has gone.
func (p *process) stop() {
	p.kill()
	for range p.frames {
	}
}

// send ignores errors, since a dead worker shows as the end of its frames.
func (p *process) send(f frame) { _ = p.encoder.Encode(f) }

// do runs one job. With an error, the job may still be running: call settle.
func (p *process) do(ctx context.Context, job Job) (Result, error) {
	started, limits := time.Now(), p.limits
	limits.Time = cmp.Or(job.Time, limits.Time)
	// The worker watches its own time; this is for one that has frozen.
	defer time.AfterFunc(limits.Time+2*limit.Grace, p.kill).Stop()
	p.send(frame{Kind: startFrame, Data: job.Payload, CPU: job.Slice, Time: limits.Time})
	for {
		select {
		case <-ctx.Done():
			return Result{}, context.Cause(ctx)
		case f, alive := <-p.frames:
			switch {
			case !alive && p.ctx.Err() != nil:
				return Result{}, ErrClosed
			case !alive:
				p.spent = true
				return Result{Failure: p.causeOfDeath(limits, time.Since(started))}, nil
			case f.Kind == endFrame:
				p.spent = f.Spent
				return Result{Failure: f.Failure, Repeatable: !f.Limited, CPU: f.CPU}, nil
			}
			if err := p.serve(job, f); err != nil {
				return Result{}, err
			}
		}
	}
}

// serve acts on one frame of a running job.
func (p *process) serve(job Job, f frame) (err error) {
	var answer []byte
	switch f.Kind {
	case overranFrame:
		return ErrOverran
	case messageFrame:
		return job.Send(f.Data)
	case questionFrame:
		answer, err = job.Answer(f.Data)
	case readFrame:
		if job.Input != nil {
			answer, err = io.ReadAll(io.LimitReader(job.Input, inputChunk))
		}
	}
	if err == nil {
		p.send(frame{Kind: answerFrame, Data: answer})
	}
	return err
}

// settle cancels the running job and waits for its end.
func (p *process) settle() {
	timer := time.AfterFunc(cancelGrace, p.kill)
	p.send(frame{Kind: cancelFrame})
	for f := range p.frames {
		if f.Kind == endFrame {
			p.spent = !timer.Stop() || f.Spent
			return
		}
	}
	p.spent = true
}

func (p *process) causeOfDeath(limits limit.Run, after time.Duration) *trace.Failure {
	said := func(text string) bool { return bytes.Contains(p.stderr.data, []byte(text)) }
	switch {
	case said("out of memory"), said("cannot allocate memory"), said("pthread_create failed"):
		return limits.OutOfMemory()
	case said("ThreadSanitizer failed to allocate"), said("address space collisions"): // the same, under the race detector
		return limits.OutOfMemory()
	case said("stack overflow"):
		return limit.Reached("Look for a function or a value that contains itself.", "the run reached the limit of {{.size}} for nested calls", "size", limit.Bytes(maxStack))
	case after > limits.Time:
		return limits.OutOfTime()
	}
	slog.Error("a worker died", "state", p.command.ProcessState.String(), "stderr", string(p.stderr.data))
	return trace.Refusal(trace.Unsupported, phrase.Error("the process that ran this program stopped unexpectedly"),
		"Run it again. If it stops again, that is a fault in Shufflescope, and the server's log has the details.")
}

// firstBytes keeps the start of a worker's standard error, where a crash names its cause.
type firstBytes struct{ data []byte }

func (b *firstBytes) Write(more []byte) (int, error) {
	b.data = append(b.data, more[:min(len(more), 8<<10-len(b.data))]...)
	return len(more), nil
}
