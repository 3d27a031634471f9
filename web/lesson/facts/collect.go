package facts

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/trace"
	"shufflescope/viz/history"
)

// Collector gathers a Run from a trace.
type Collector struct {
	history *history.Run
	run     Run
	output  strings.Builder
	named   map[string]int
	// running are the queries that have started and not ended, the outermost first.
	running []*Query
	jobs    map[int]*Job
}

// NewCollector returns a collector whose Add is a trace.Sink.
func NewCollector() *Collector {
	return &Collector{history: history.New(), named: map[string]int{}, jobs: map[int]*Job{}}
}

// Add takes the next event.
func (c *Collector) Add(event trace.Event) {
	c.history.Add(event)
	c.addToSort(event)
	c.addToQuery(event)
	switch e := event.(type) {
	case trace.Printed:
		if !e.Aside {
			c.output.WriteString(e.Text)
		}
	case trace.RDDNamed:
		c.named[e.Name] = e.RDD
	case trace.JobEnded:
		c.addJob(c.history.Job(e.Job))
	case trace.CallEnded:
		if call := c.history.Call(e.Call); call.Action {
			c.addAction(call)
		}
	case trace.RunEnded:
		c.run.Ms, c.run.Failed = e.ModelledMs, e.Failure != nil
	}
}

// Run returns the facts of a trace that has ended.
func (c *Collector) Run() *Run {
	run := c.run
	run.Runtime, run.Cores, run.Executors = string(c.history.Runtime), c.history.Cluster.Cores, c.history.Cluster.Executors
	for line := range strings.Lines(c.output.String()) {
		run.Output = append(run.Output, strings.TrimSuffix(line, "\n"))
	}
	for id := range len(c.history.Shuffles) {
		run.Shuffles = append(run.Shuffles, shuffleFacts(c.history.Shuffle(id)))
	}
	run.RDDs = map[string]*RDD{}
	for name, id := range c.named {
		run.RDDs[name] = c.rddFacts(c.history.RDD(id))
	}
	return &run
}

func (w *Work) add(other Work) {
	w.Tasks += other.Tasks
	w.Shuffled += other.Shuffled
	w.ShuffledBytes += other.ShuffledBytes
	w.Calls += other.Calls
	w.Spilled += other.Spilled
	w.RecoveryMs += other.RecoveryMs
	w.Largest, w.LongestMs = max(w.Largest, other.Largest), max(w.LongestMs, other.LongestMs)
}

func workOf(task *trace.TaskEnded) Work {
	work := Work{Tasks: 1, Calls: task.FunctionCalls, Spilled: task.Spilled, LongestMs: task.Cost.Total(), RecoveryMs: task.RecoveryMs}
	if task.Write != nil {
		work.Shuffled = task.Write.Written
		for _, block := range task.Write.Blocks {
			work.ShuffledBytes += block.Bytes
		}
	}
	for _, read := range task.Reads {
		for _, fetch := range read.Fetches {
			work.Largest += fetch.Records
		}
	}
	return work
}

func (c *Collector) addJob(ended *history.Job) {
	job := &Job{Step: fmt.Sprint("job/", ended.Job), Reason: string(ended.Reason), Ms: ended.End.EndMs - ended.StartMs}
	for _, planned := range ended.Stages {
		stage := &Stage{Step: fmt.Sprint(job.Step, "/stage/", planned.LastRDD), ID: planned.ID, Partitions: planned.Tasks}
		for _, task := range ended.Tasks {
			if task.Stage == planned.ID {
				stage.add(workOf(task))
			}
		}
		if stage.Skipped = stage.Tasks == 0; !stage.Skipped {
			c.run.Stages++
		}
		job.Stages = append(job.Stages, stage)
		job.add(stage.Work)
	}
	c.jobs[ended.Job], c.run.Jobs = job, append(c.run.Jobs, job)
	c.run.add(job.Work)
	for _, query := range c.running {
		query.Jobs, query.Ms = append(query.Jobs, job), query.Ms+job.Ms
		query.add(job.Work)
	}
}

func (c *Collector) addAction(call *history.Call) {
	action := &Action{Name: call.Operator, Value: call.End.Value, Digest: fmt.Sprint(call.End.Digest)}
	for _, started := range call.Jobs {
		if job := c.jobs[started.Job]; job != nil {
			action.Jobs, action.Ms = append(action.Jobs, job), action.Ms+job.Ms
			action.add(job.Work)
		}
	}
	c.run.Actions = append(c.run.Actions, action)
}

func (c *Collector) rddFacts(r *history.RDD) *RDD {
	facts := &RDD{Step: fmt.Sprint("call/", r.Call), ID: r.ID, Partitions: r.Partitions, Sizes: make([]int, r.Partitions), Records: make([][]string, r.Partitions)}
	if r.Partitioner != nil {
		facts.Partitioner = history.PartitionerName(*r.Partitioner)
	}
	for _, made := range c.history.Call(r.Call).Made {
		facts.Wide = facts.Wide || slices.ContainsFunc(made.Dependencies, func(d trace.Dependency) bool { return d.Shuffle != nil })
	}
	for _, job := range c.history.Jobs {
		for _, task := range job.Tasks {
			for _, computed := range task.Computed {
				if computed.RDD != r.ID {
					continue
				}
				if !computed.FromCache {
					facts.Computed += max(1, computed.Times)
				}
				if computed.Count > facts.Sizes[computed.Partition] {
					facts.Sizes[computed.Partition], facts.Records[computed.Partition] = computed.Count, computed.Records
				}
			}
		}
	}
	return facts
}

func shuffleFacts(shuffle *history.Shuffle) *Shuffle {
	facts := &Shuffle{Mappers: len(shuffle.Writes)}
	for _, write := range shuffle.Writes {
		facts.RecordsIn += write.RecordsIn
		facts.Written += write.Written
		facts.Blocks += len(write.Blocks)
	}
	if shuffle.Output != nil {
		facts.Hashed = shuffle.Output.SizesIfHashed
		for _, reducer := range shuffle.Output.Reducers {
			facts.Sizes = append(facts.Sizes, reducer.Records)
		}
	}
	return facts
}

func (c *Collector) addToSort(event trace.Event) {
	last := func() *Sort { return c.run.Sorts[len(c.run.Sorts)-1] }
	switch e := event.(type) {
	case trace.RangeSamplingStarted:
		c.run.Sorts = append(c.run.Sorts, &Sort{SampleSize: int(e.SampleSize), ReservoirSize: e.ReservoirSize})
	case trace.RangeSketched:
		sort := last()
		sort.Total, sort.Fraction = e.Total, e.Fraction
		for _, r := range e.Reservoirs {
			sort.Reservoirs = append(sort.Reservoirs, Reservoir{r.Count, r.Kept, r.Replacements, r.Weight, r.Imbalanced})
		}
	case trace.RangeBoundsChosen:
		sort := last()
		sort.Resampled, sort.Candidates, sort.Step, sort.Bounds = e.Resampled, e.CandidateCount, e.Step, e.Bounds
	case trace.SortSampled:
		c.run.Sorts = append(c.run.Sorts, &Sort{Total: e.Total, Fraction: e.Fraction, Candidates: e.Sample.Count, Bounds: e.Bounds})
	}
}
