package run

import (
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Work is what some tasks did together. Every attempt at a task counts, as in the Spark UI.
type Work struct {
	// Failed counts those of the Tasks that did not succeed.
	Tasks, Failed int
	// Shuffled counts the records written to shuffles, and ShuffledBytes a DataFrame's bytes written.
	Shuffled      int
	ShuffledBytes int64
	// Calls counts calls of the program's functions.
	Calls int
	// Largest is the most records that one task fetched from shuffles, and LargestIntake the most that one took from anywhere.
	Largest, LargestIntake int
	// Spilled counts the records that left memory for the disk, SpilledBytes their size in memory, and Runs the files that they made.
	Spilled, Runs int
	SpilledBytes  int64
	// Evicted counts the cached blocks that had to leave memory, and PeakMemory is the most execution memory that one task held.
	Evicted    int
	PeakMemory int64
	// SentBytes is the size of the records that went to the driver as results.
	SentBytes int64
	// LongestMs is the slowest task's modelled time, and RecoveryMs the time that only faults made necessary.
	LongestMs, RecoveryMs float64
	// SleptMs is what the program's functions slept.
	SleptMs float64
}

func workOf(task *Task) Work {
	work := Work{
		Tasks: 1, Calls: task.FunctionCalls, Largest: task.Fetched, LargestIntake: task.Intake, Spilled: task.Spilled,
		LongestMs: task.Cost.Total(), RecoveryMs: task.RecoveryMs, SleptMs: task.Cost.Sleep,
	}
	for _, holder := range task.Memory.Holders {
		work.Runs, work.SpilledBytes = work.Runs+holder.RunCount, work.SpilledBytes+holder.Spilled.Bytes
	}
	work.PeakMemory, work.SentBytes = task.Memory.Peak, task.Memory.Sent
	work.Evicted = len(value.Kept(task.Memory.Blocks, func(move trace.BlockMove) bool { return move.From == trace.InMemory }))
	if task.Outcome != trace.TaskSucceeded {
		work.Failed = 1
	}
	if task.Write != nil {
		work.Shuffled = task.Write.Written
		work.ShuffledBytes = value.Sum(task.Write.Blocks, func(block trace.Block) int64 { return block.Bytes })
	}
	return work
}

func (w *Work) add(other Work) {
	w.Tasks += other.Tasks
	w.Failed += other.Failed
	w.Shuffled += other.Shuffled
	w.ShuffledBytes += other.ShuffledBytes
	w.Calls += other.Calls
	w.Spilled += other.Spilled
	w.SleptMs += other.SleptMs
	w.Runs += other.Runs
	w.SpilledBytes += other.SpilledBytes
	w.SentBytes += other.SentBytes
	w.Evicted += other.Evicted
	w.PeakMemory = max(w.PeakMemory, other.PeakMemory)
	w.RecoveryMs += other.RecoveryMs
	w.Largest, w.LargestIntake = max(w.Largest, other.Largest), max(w.LargestIntake, other.LargestIntake)
	w.LongestMs = max(w.LongestMs, other.LongestMs)
}

// WorkOf adds up some jobs' work, and their time.
func WorkOf(jobs []*Job) (work Work, ms float64) {
	for _, job := range jobs {
		work.add(job.Work)
		ms += job.Ms()
	}
	return work, ms
}

// StagesRun lists the stages of some jobs that ran tasks.
func StagesRun(jobs ...*Job) (stages []*Stage) {
	for _, job := range jobs {
		stages = append(stages, value.Kept(job.Stages, func(stage *Stage) bool { return len(stage.Ran) > 0 })...)
	}
	return stages
}
