package scheduler

import (
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// costs is the model behind every time that Shufflescope shows. engine/reference/task_times.py
// measures the prices on real Spark. Memory and StandsFor are chosen, so that a few hundred records show skew.
var costs = trace.CostModel{
	PerTask: 2, PerFile: 0.04, Produced: 17, Remote: 46, Spilled: 250,
	Memory: 1_000_000, StandsFor: 1000,
}

const anyExecutor = -1

// cluster is the modelled machines. Each core is a slot that runs one task at a time.
type cluster struct {
	executors int
	// freeMs is when each slot finishes its last task.
	freeMs []float64
	// now is the driver's clock.
	now float64
}

func (c *cluster) executorOf(slot int) int { return slot % c.executors }

// place finds the slot in which a task can start soonest.
func (c *cluster) place(readyMs float64, executor int) (slot int, startMs float64) {
	slot = -1
	for candidate, freeMs := range c.freeMs {
		if executor != anyExecutor && c.executorOf(candidate) != executor {
			continue
		}
		if start := max(freeMs, readyMs); slot < 0 || start < startMs {
			slot, startMs = candidate, start
		}
	}
	return slot, startMs
}

// waitForAll moves the driver's clock to the end of the last task.
func (c *cluster) waitForAll() float64 {
	c.now = max(c.now, slices.Max(c.freeMs))
	return c.now
}

// Cluster describes the modelled cluster.
func (s *Scheduler) Cluster() trace.ClusterStarted {
	return trace.ClusterStarted{Cores: s.Cores, Executors: s.cluster.executors, Slots: value.Tabulated(s.Cores, s.cluster.executorOf), Costs: costs}
}

// fetchCost is the price of reading one block, which may need a request of its own.
func fetchCost(records int, local, request bool) (ms float64) {
	if request {
		ms = costs.PerFile
	}
	if !local {
		ms += costs.Of(records, costs.Remote)
	}
	return ms
}
