package scheduler

import (
	"math"

	"shufflescope/engine/memory"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// jvmOf is the JVM in which an executor's tasks run. In local mode there is only the driver's.
func (s *Scheduler) jvmOf(executor int) int {
	if s.Memory.Local {
		return 0
	}
	return executor
}

func (s *Scheduler) jvms() int { return s.jvmOf(s.cluster.executors-1) + 1 }

// inJVM adds up something of which each executor has a count, over those that share an executor's JVM.
func (s *Scheduler) inJVM(executor int, counts []int) int {
	if s.Memory.Local {
		return value.Total(counts)
	}
	return counts[executor]
}

func (s *Scheduler) poolOf(executor int) *memory.Pool {
	jvm := s.jvmOf(executor)
	if s.pools[jvm] == nil {
		s.pools[jvm] = s.Memory.NewPool(s.inJVM(executor, value.Mapped(s.cluster.cores, func(cores []int) int { return len(cores) })))
	}
	return s.pools[jvm]
}

// ResetMemory gives the executors empty memory, divided anew, as a second SparkContext has.
func (s *Scheduler) ResetMemory(settings *memory.Settings) {
	for _, r := range s.cachedRDDs() {
		r.Unpersist()
	}
	s.Memory = settings
	clear(s.pools)
}

// Memory opens the task's account for the operator of a call.
func (t *task) Memory(call trace.Span) memory.Account {
	return memory.Account{Task: t.memory, Span: call}
}

// shareMemory works out how many tasks compete with this one, if its stage has the work of so many like it.
// A task that has far more to read than the others outlasts them, and then has the memory to itself.
func (t *task) shareMemory(likeIt float64) {
	s, tasks := t.scheduler, len(t.job.request.Partitions)
	if t.stage.writes != nil {
		tasks = t.stage.last.Partitions
	}
	jvms, jvm := s.jvms(), s.jvmOf(t.event.Executor)
	dealt := (tasks + jvms - 1 - jvm) / jvms
	t.memory.ShareWith(int(min(float64(min(s.inJVM(t.event.Executor, t.stage.fit.Slots), dealt)), math.Ceil(likeIt/float64(jvms)-0.5))))
}

// receive adds a task's result to what the driver has been sent. A checkpoint's records go to files.
func (j *job) receive(t *task, result value.Value) {
	if records, ok := result.([]value.Value); ok && j.request.Reason != trace.ForCheckpoint && !t.event.Speculative {
		size := j.request.RDD.ResultSize(records, j.scheduler.Memory)
		t.memory.Sent(size.Sent)
		if j.request.RDD.Context().Call.Piecemeal {
			j.received = memory.Results{}
		}
		j.received = memory.Results{Records: j.received.Records + size.Records, Sent: j.received.Sent + size.Sent, Held: j.received.Held + size.Held}
	}
}

// checkResults aborts the job as soon as the driver has been sent too much.
func (j *job) checkResults() {
	if over := j.scheduler.Memory.CheckResults(j.received, len(j.results), len(j.request.Partitions)); over != nil {
		j.scheduler.Emit(trace.DriverOverrun{Job: j.id, Span: j.request.RDD.Context().Call.Span, Shortage: over.Shortage, Records: j.received.Records})
		panic(over.Err)
	}
}

// CheckBroadcast throws if the driver cannot send the table that it has built of the last job's rows.
func (s *Scheduler) CheckBroadcast(table trace.Load, limit int64, call trace.Span) {
	if over := s.Memory.CheckBroadcast(table.Bytes, limit); over != nil {
		s.Emit(trace.DriverOverrun{Job: s.jobs - 1, Span: call, Shortage: over.Shortage, Records: table.Records, Table: true})
		panic(over.Err)
	}
}
