package scheduler

import (
	"math"
	"slices"
	"strconv"

	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// fitOf works out what each task of a stage holds, and so how many run at once.
// A resource profile on any of its RDDs holds for the whole stage, since one task computes them all.
func (s *Scheduler) fitOf(rdds []*rdd.RDD) trace.Fit {
	var profiles []*trace.Demand
	for _, r := range rdds {
		if r.Profile != nil && !slices.Contains(profiles, r.Profile) {
			profiles = append(profiles, r.Profile)
		}
	}
	if len(profiles) > 1 && !s.MergeProfiles {
		panic(value.Errorf("IllegalArgumentException", "One stage has %d resource profiles, and its tasks can have only one.", len(profiles)).
			WithHint("Put a shuffle between them, or set {{.key}} to take the largest amounts.", "key", conf.MergeProfiles.Name))
	}
	fit := trace.Fit{Demand: s.Usual, ByProfile: len(profiles) > 0, Limit: trace.LimitedByCores}
	if fit.ByProfile {
		fit.Demand = trace.Demand{}
		for _, profile := range profiles {
			fit.CPUs, fit.GPUs = max(fit.CPUs, profile.CPUs), max(fit.GPUs, profile.GPUs)
		}
		if fit.CPUs == 0 { // the cores are the only thing that a profile takes from the settings
			fit.CPUs = s.Usual.CPUs
		}
	}
	for _, cores := range s.cluster.cores {
		slots := len(cores) / fit.CPUs
		if byGPUs := s.sharersOfGPUs(fit.GPUs); byGPUs < slots {
			slots, fit.Limit = byGPUs, trace.LimitedByGPUs
		}
		fit.Slots, fit.AtOnce = append(fit.Slots, slots), fit.AtOnce+slots
	}
	fit.IdleCores = s.Cores - fit.AtOnce*fit.CPUs
	if fit.IdleCores > 0 && !fit.ByProfile {
		fit.Flip = s.fullerFit(fit)
	}
	return fit
}

// sharersOfGPUs is how many tasks one executor's GPUs can serve. A share never spans two GPUs.
func (m Machines) sharersOfGPUs(demand float64) int {
	switch {
	case demand == 0:
		return math.MaxInt
	case demand < 1:
		return m.GPUs * int(min(wholeGPU/demand, math.MaxInt32))
	}
	return m.GPUs / int(demand)
}

// fullerFit is the setting that leaves no core over: a smaller share of a GPU, or cores that come out even.
func (s *Scheduler) fullerFit(fit trace.Fit) []trace.Setting {
	cores := len(s.cluster.cores[0])
	switch {
	case fit.Limit == trace.LimitedByGPUs:
		sharers := math.Ceil(float64(cores/fit.CPUs) / float64(s.GPUs))
		return []trace.Setting{{Key: conf.TaskGPUs.Name, Value: strconv.FormatFloat(math.Floor(1e4/sharers)/1e4, 'f', -1, 64)}}
	case !s.Local && s.Cores%s.Executors == 0:
		return []trace.Setting{{Key: conf.ExecutorCores.Name, Value: strconv.Itoa(cores + fit.CPUs - cores%fit.CPUs)}}
	}
	return []trace.Setting{{Key: conf.TaskCPUs.Name, Value: "1"}}
}

// berthFor sends a task to the executor that has its input cached, or else to the first with room. Moving the code
// costs less than moving the data.
func (s *Scheduler) berthFor(of *stage, partition int, readyMs float64) *berth {
	preferred := s.preferredExecutor(of.last, partition)
	if preferred != anyExecutor && of.fit.Slots[preferred] == 0 {
		preferred = anyExecutor
	}
	return s.cluster.place(readyMs, of.fit.Demand, func(executor int) bool { return preferred == anyExecutor || executor == preferred })
}
