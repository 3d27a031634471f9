package scheduler

import (
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// strike carries out the losses that are due at a moment, and reports whether there were any.
func (s *Scheduler) strike(now workspace.Moment) (struck bool) {
	for index, fault := range s.Faults {
		if fault.Kind == workspace.FailTask || !s.takeIfDue(index, now) {
			continue
		}
		event := trace.FaultStruck{Index: index, Fault: fault}
		switch fault.Kind {
		case workspace.LoseCachedPartition:
			event.Cached = s.loseBlocks(func(block trace.CachedPartition) bool {
				return block.RDD == fault.RDD && block.Partition == fault.Partition
			})
		case workspace.LoseMapOutput:
			event.MapOutputs = s.deleteMapOutput(fault.Shuffle, fault.Partition)
		case workspace.LoseExecutor:
			// The driver misses an executor at once, so no reducer has to find out. A shuffle service goes on serving its files.
			if !s.ShuffleService {
				event.MapOutputs = s.forgetMapOutputs(fault.Executor)
			}
			event.Cached = s.loseBlocks(func(block trace.CachedPartition) bool { return block.Executor == fault.Executor })
		}

		isExecutor := fault.Kind == workspace.LoseExecutor && 0 <= fault.Executor && fault.Executor < s.cluster.executors
		if isExecutor || len(event.MapOutputs)+len(event.Cached) > 0 {
			s.Emit(event)
			struck = true
		} else {
			s.Emit(trace.FaultDropped{Index: index, Fault: fault, MomentReached: true})
		}
	}
	return struck
}

// strikeTask reports whether the attempt that is about to start must fail.
func (s *Scheduler) strikeTask(now workspace.Moment) bool {
	for index, fault := range s.Faults {
		if fault.Kind == workspace.FailTask && s.takeIfDue(index, now) {
			s.Emit(trace.FaultStruck{Index: index, Fault: fault})
			return true
		}
	}
	return false
}

// takeIfDue lets each fault happen once.
func (s *Scheduler) takeIfDue(index int, now workspace.Moment) bool {
	at := s.Faults[index].At
	if s.struck[index] || at.Job != now.Job || !sameOptional(at.LastRDD, now.LastRDD) || !sameOptional(at.Task, now.Task) {
		return false
	}
	s.struck[index] = true
	return true
}

func sameOptional(a, b *int) bool { return a == b || a != nil && b != nil && *a == *b }

// deleteMapOutput removes a file behind the driver's back. Nothing happens until a reducer asks for it.
func (s *Scheduler) deleteMapOutput(shuffle, mapper int) []trace.MapOutput {
	for dependency, files := range s.shuffles {
		if dependency.ID != shuffle || mapper < 0 || mapper >= len(files.outputs) {
			continue
		}
		if output := files.outputs[mapper]; output != nil && !output.deleted && !output.forgotten {
			output.deleted = true
			return []trace.MapOutput{output.MapOutput}
		}
	}
	return nil
}

func (s *Scheduler) dropUnstruckFaults() {
	for index, fault := range s.Faults {
		if !s.struck[index] {
			s.struck[index] = true
			s.Emit(trace.FaultDropped{Index: index, Fault: fault})
		}
	}
}
