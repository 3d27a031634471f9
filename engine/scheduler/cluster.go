package scheduler

import (
	"math"
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// costs is the model behind every time that Shufflescope shows. engine/reference/task_times.py
// measures the prices on real Spark. StandsFor is chosen, so that a few hundred records show skew.
var costs = trace.CostModel{
	PerTask: 2, PerFile: 0.04, Produced: 17, Remote: 46, Spilled: 250,
	StandsFor: 1000,
}

const anyExecutor = -1

// Machines is the shape of the cluster. Each executor has a machine to itself.
type Machines struct {
	// Cores are dealt out among the Executors in turn. Each executor has GPUs of its own.
	Cores, Executors, GPUs int
	// Usual is what a task holds, unless its stage has a resource profile.
	Usual trace.Demand
	// Local is set under a local master, which no key can resize.
	Local                         bool
	MergeProfiles, ShuffleService bool
}

// cluster is the modelled machines, and when each part of them is free.
type cluster struct {
	executors int
	// cores and gpus are by executor.
	cores [][]int
	gpus  [][]gpu
	// freeMs is when each core finishes its last task.
	freeMs []float64
	// now is the driver's clock.
	now float64
}

func newCluster(machines Machines) *cluster {
	c := &cluster{executors: machines.Executors, cores: make([][]int, machines.Executors), freeMs: make([]float64, machines.Cores)}
	c.gpus = value.Tabulated(c.executors, func(int) []gpu { return make([]gpu, machines.GPUs) })
	for core := range machines.Cores {
		c.cores[c.executorOf(core)] = append(c.cores[c.executorOf(core)], core)
	}
	return c
}

func (c *cluster) executorOf(core int) int { return core % c.executors }

// berth is where and when a task can run.
type berth struct {
	executor    int
	cores, gpus []int
	startMs     float64
}

// place finds the executor, of those allowed, on which a task can start soonest. There is none if it fits on none of them.
func (c *cluster) place(readyMs float64, demand trace.Demand, allowed func(executor int) bool) (best *berth) {
	for executor := range c.executors {
		if !allowed(executor) || len(c.cores[executor]) < demand.CPUs {
			continue
		}
		b := c.berthOn(executor, readyMs, demand)
		if best == nil || b.startMs < best.startMs || b.startMs == best.startMs && b.cores[0] < best.cores[0] {
			best = b
		}
	}
	return best
}

// berthOn waits until the executor has all that a task needs. A task never spans two executors.
func (c *cluster) berthOn(executor int, readyMs float64, demand trace.Demand) *berth {
	coresFree := value.Mapped(c.cores[executor], func(core int) float64 { return c.freeMs[core] })
	gpusFree := value.Mapped(c.gpus[executor], func(g gpu) float64 { return g.roomAt(min(demand.GPUs, 1)) })
	gpus := int(math.Ceil(demand.GPUs))
	b := &berth{executor: executor, startMs: max(readyMs, whenFree(coresFree, demand.CPUs), whenFree(gpusFree, gpus))}
	b.cores = value.Mapped(firstFree(coresFree, demand.CPUs, b.startMs), func(i int) int { return c.cores[executor][i] })
	b.gpus = firstFree(gpusFree, gpus, b.startMs)
	return b
}

// whenFree is the time by which n of some things are free.
func whenFree(freeMs []float64, n int) float64 {
	switch n {
	case 0:
		return 0
	case 1:
		return slices.Min(freeMs)
	}
	return slices.Sorted(slices.Values(freeMs))[n-1]
}

// firstFree picks n of the things that are free at a time.
func firstFree(freeMs []float64, n int, atMs float64) (chosen []int) {
	for i := 0; len(chosen) < n; i++ {
		if freeMs[i] <= atMs {
			chosen = append(chosen, i)
		}
	}
	return chosen
}

// hold books what a task has taken, until its end.
func (c *cluster) hold(task *trace.TaskEnded, demand trace.Demand) {
	for _, core := range task.Cores {
		c.freeMs[core] = task.EndMs
	}
	for _, index := range task.GPUs {
		c.gpus[task.Executor][index].take(min(demand.GPUs, 1), task.StartMs, task.EndMs)
	}
}

// release gives back what a task had booked from a time on, unless a later task has been booked after it.
func (c *cluster) release(task *trace.TaskEnded, atMs float64) {
	for _, core := range task.Cores {
		if c.freeMs[core] == task.EndMs {
			c.freeMs[core] = atMs
		}
	}
	for _, index := range task.GPUs {
		c.gpus[task.Executor][index].release(task.EndMs, atMs)
	}
}

// waitForAll moves the driver's clock to the end of the last task.
func (c *cluster) waitForAll() float64 {
	c.now = max(c.now, slices.Max(c.freeMs))
	return c.now
}

// Cluster describes the modelled cluster.
func (s *Scheduler) Cluster() trace.ClusterStarted {
	return trace.ClusterStarted{
		Cores: s.Cores, Executors: s.Executors, AtOnce: s.fitOf(nil).AtOnce, GPUs: s.GPUs, ShuffleService: s.ShuffleService,
		Slots: value.Tabulated(s.Cores, s.cluster.executorOf), Costs: costs,
	}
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
