package scheduler

import (
	"cmp"
	"slices"

	"shufflescope/engine/value"
)

// gpu is one accelerator. Spark only counts who holds it: nothing keeps a task within its share.
type gpu struct {
	// leases ascend by their ends.
	leases []lease
	// lastStartMs keeps a task from starting before one that was placed earlier, whose ended neighbours are forgotten.
	lastStartMs float64
}

type lease struct{ share, endMs float64 }

// wholeGPU leaves room for the rounding of shares such as 0.1.
const wholeGPU = 1 + 1e-9

// roomAt is the time from which a share is free.
func (g gpu) roomAt(share float64) float64 {
	atMs, held := g.lastStartMs, value.Sum(g.leases, func(l lease) float64 { return l.share })
	for _, l := range g.leases {
		if held+share <= wholeGPU {
			break
		}
		atMs, held = max(atMs, l.endMs), held-l.share
	}
	return atMs
}

func (g *gpu) take(share, startMs, endMs float64) {
	g.lastStartMs = startMs
	g.leases = append(slices.DeleteFunc(g.leases, func(l lease) bool { return l.endMs <= startMs }), lease{share, endMs})
	g.sort()
}

func (g *gpu) release(endMs, atMs float64) {
	if i := slices.IndexFunc(g.leases, func(l lease) bool { return l.endMs == endMs }); i >= 0 {
		g.leases[i].endMs = atMs
		g.sort()
	}
}

func (g *gpu) sort() {
	slices.SortFunc(g.leases, func(a, b lease) int { return cmp.Compare(a.endMs, b.endMs) })
}
