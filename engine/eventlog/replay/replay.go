// Package replay turns what an event log says into the trace that a run emits,
// into a list of the slowest work, and into a report.
//
//	replay.go    which jobs and queries are played, and in what order
//	lineage.go   RDDs, and the dependencies that stages imply
//	job.go       one job's stages and tasks
//	query.go     one query's plans, between its jobs
//	subquery.go  which of those jobs are a subquery's
//	plan.go      operators that keep their identity through re-plans
//	verdicts.go  what adaptive execution must have decided
//	list.go      jobs and queries, slowest first
//	times.go     stages, slowest first, with the spread of their tasks
//	usage.go     the executors over time
//	pairs.go     the same work in two logs
//	report.go    jobs and plans as JSON
package replay

import (
	"cmp"
	"slices"
	"strings"

	"shufflescope/engine/eventlog"
	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Part is a job or a query of an application. The zero Part is all of it.
type Part struct {
	Job   *int `json:"job,omitempty"`
	Query *int `json:"query,omitempty"`
}

// work is a query with its jobs, or one job on its own.
type work struct {
	query *eventlog.Query
	jobs  []*eventlog.Job
}

func (w work) start() int64 {
	if w.query != nil {
		return w.query.Start
	}
	return w.jobs[0].Start
}

// allWork lists the application's work in the order it began.
func allWork(app *eventlog.Application) []work {
	var all []work
	jobsOf := map[int][]*eventlog.Job{}
	for _, job := range app.Jobs {
		if jobsOf[job.Query] = append(jobsOf[job.Query], job); job.Query == eventlog.NoQuery {
			all = append(all, work{jobs: []*eventlog.Job{job}})
		}
	}
	for _, query := range app.Queries {
		all = append(all, work{query, jobsOf[query.ID]})
	}
	slices.SortStableFunc(all, func(a, b work) int { return cmp.Compare(a.start(), b.start()) })
	return all
}

func (p Part) choose(app *eventlog.Application) ([]work, error) {
	switch {
	case p.Job != nil:
		if i := slices.IndexFunc(app.Jobs, func(job *eventlog.Job) bool { return job.ID == *p.Job }); i >= 0 {
			return []work{{jobs: app.Jobs[i : i+1]}}, nil
		}
		return nil, phrase.Error("this log has no job {{.job}}", "job", *p.Job)
	case p.Query != nil:
		for _, w := range allWork(app) {
			if w.query != nil && w.query.ID == *p.Query {
				return []work{w}, nil
			}
		}
		return nil, phrase.Error("this log has no query {{.query}}", "query", *p.Query)
	}
	return allWork(app), nil
}

// player emits the trace of some of an application's work.
type player struct {
	app      *eventlog.Application
	sink     trace.Sink
	shuffles *shuffles
	slots    map[*eventlog.Task]int
	// epoch is the time that the trace counts from.
	epoch   int64
	endMs   float64
	calls   int
	created map[int]bool
	// lastQuery is the highest id in use. Subqueries, which have none, take the next.
	lastQuery int
}

// Play sends the part's events to sink. It sends none if the log has no such part.
func Play(app *eventlog.Application, part Part, sink trace.Sink) error {
	chosen, err := part.choose(app)
	if err != nil {
		return err
	}
	p := &player{app: app, sink: sink, shuffles: findShuffles(app), created: map[int]bool{}}
	if len(chosen) > 0 {
		p.epoch = chosen[0].start()
	}
	for _, query := range app.Queries {
		p.lastQuery = max(p.lastQuery, query.ID)
	}
	executors := value.Mapped(app.Executors, func(executor eventlog.Executor) string { return executor.ID })
	sink(trace.RunStarted{Log: &trace.LogSource{Executors: executors}})
	for _, note := range app.Notes {
		sink(trace.Noted{Text: note, Warning: true})
	}
	p.startCluster(chosen)
	for _, w := range chosen {
		p.createRDDs(w.jobs)
		if w.query != nil {
			p.playQuery(w.query, w.jobs)
			continue
		}
		call := p.startCall(operatorOf(w.jobs[0].CallSite), true)
		p.playJob(w.jobs[0], call, trace.ForAction)
		sink(trace.CallEnded{Call: call})
	}
	sink(trace.RunEnded{ModelledMs: p.endMs})
	return nil
}

func (p *player) startCall(operator string, action bool) int {
	p.calls++
	p.sink(trace.CallStarted{Call: p.calls, Operator: operator, Action: action})
	return p.calls
}

// ms turns a time of the log into one of the trace. What has no end lasts until the log's.
func (p *player) ms(time int64) float64 {
	ms := float64(cmp.Or(time, p.app.LastTime) - p.epoch)
	p.endMs = max(p.endMs, ms)
	return ms
}

// operatorOf takes collect from "collect at wordcount.py:8".
func operatorOf(callSite string) string {
	operator, _, _ := strings.Cut(callSite, " at ")
	return operator
}

// startCluster puts each task in the first free slot of its executor. The log does not say which core ran it.
func (p *player) startCluster(chosen []work) {
	byExecutor := make([][]*eventlog.Task, len(p.app.Executors))
	for _, w := range chosen {
		for _, job := range w.jobs {
			for _, a := range attemptsOf(p.app, job) {
				for i := range a.Tasks {
					byExecutor[a.Tasks[i].Executor] = append(byExecutor[a.Tasks[i].Executor], &a.Tasks[i])
				}
			}
		}
	}
	cluster := trace.ClusterStarted{Executors: len(byExecutor)}
	p.slots = map[*eventlog.Task]int{}
	for executor, tasks := range byExecutor {
		slices.SortStableFunc(tasks, func(a, b *eventlog.Task) int { return cmp.Compare(a.Start, b.Start) })
		var busyUntil []int64
		for _, task := range tasks {
			slot := slices.IndexFunc(busyUntil, func(end int64) bool { return end <= task.Start })
			switch cores := p.app.Executors[executor].Cores; {
			case slot >= 0:
			case cores > 0 && len(busyUntil) >= cores:
				// The driver notes a task's end a moment after it has given the core to the next.
				slot = slices.Index(busyUntil, slices.Min(busyUntil))
			default:
				slot, busyUntil = len(busyUntil), append(busyUntil, 0)
			}
			busyUntil[slot], p.slots[task] = task.End, len(cluster.Slots)+slot
		}
		cluster.Slots = append(cluster.Slots, slices.Repeat([]int{executor}, len(busyUntil))...)
	}
	cluster.Cores = len(cluster.Slots)
	p.sink(cluster)
}
