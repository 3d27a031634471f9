package limit

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"shufflescope/engine/trace"
)

const (
	watchEvery = 5 * time.Millisecond
	// Grace is how long a run has to stop by itself once it is told to.
	Grace = 2 * time.Second
)

// Watch bounds a run that has this process to itself. The context ends at the
// time or the memory limit, with the failure as its cause. If the run goes on
// regardless, abort is called, and must end the process.
func (r Run) Watch(parent context.Context, abort func(*trace.Failure)) (ctx context.Context, stop func()) {
	// Collect rarely while the heap is small, and hard as the limit nears.
	garbage := mostGarbage
	debug.SetGCPercent(garbage)
	debug.SetMemoryLimit(int64(r.Memory) / 4 * 3)

	ctx, cancel := context.WithCancelCause(parent)
	stopped := make(chan struct{})
	go func() {
		ticker := time.NewTicker(watchEvery)
		defer ticker.Stop()
		deadline := time.Now().Add(r.Time)
		var reached *trace.Failure
		for {
			select {
			case <-stopped:
				return
			case <-ticker.C:
			}
			if fitting := garbagePercent(); fitting != garbage {
				garbage = fitting
				debug.SetGCPercent(garbage)
			}
			used, late := MemoryInUse(), time.Now().After(deadline)
			switch {
			case reached != nil && (late || used > r.Memory/4*5):
				abort(reached)
			case reached != nil:
				continue
			case used > r.Memory:
				reached = r.OutOfMemory()
			case late:
				reached = r.OutOfTime()
			default:
				continue
			}
			cancel(reached)
			deadline = time.Now().Add(Grace)
		}
	}()
	return ctx, func() { close(stopped); cancel(nil) }
}

// Between two collections, the heap may grow by roomForGarbage, but by no less and no more than these percentages of what is live.
const roomForGarbage, leastGarbage, mostGarbage = 96 << 20, 50, 400

func garbagePercent() int {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	return min(max(int(100*roomForGarbage/(1+live[0].Value.Uint64())), leastGarbage), mostGarbage)
}

// MemoryInUse is how many bytes the Go runtime holds from the system.
func MemoryInUse() int {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}
