package eventlog

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"shufflescope/engine/phrase"
)

func (r *reader) logStarted(e *struct {
	Version string `json:"Spark Version"`
}) {
	r.app.SparkVersion = r.texts.keep(e.Version)
}

func (r *reader) applicationStarted(e *struct {
	Name string `json:"App Name"`
}) {
	r.app.Name = r.texts.keep(e.Name)
}

func (r *reader) applicationEnded(e *struct{ Timestamp int64 }) {
	r.ended = true
	r.at(e.Timestamp)
}

func (r *reader) environmentUpdated(e *struct {
	Properties map[string]string `json:"Spark Properties"`
}) {
	r.app.Settings = r.texts.harmless(e.Properties)
}

func (r *reader) executorAdded(e *struct {
	ID        string `json:"Executor ID"`
	Timestamp int64
	Info      struct {
		Cores int `json:"Total Cores"`
	} `json:"Executor Info"`
}) {
	index := r.executor(e.ID)
	r.app.Executors[index].Cores, r.app.Executors[index].Added = e.Info.Cores, e.Timestamp
}

func (r *reader) executorRemoved(e *struct {
	ID        string `json:"Executor ID"`
	Timestamp int64
	Reason    string `json:"Removed Reason"`
}) {
	if index, known := r.executors[e.ID]; known {
		r.app.Executors[index].Removed, r.app.Executors[index].Reason = e.Timestamp, r.gist(e.Reason)
	}
}

func (r *reader) executor(id string) int32 {
	index, known := r.executors[id]
	if !known {
		index = int32(len(r.app.Executors))
		r.executors[id] = index
		r.app.Executors = append(r.app.Executors, Executor{ID: r.texts.keep(id)})
	}
	return index
}

// at notes that the log reaches this time.
func (r *reader) at(time int64) int64 {
	r.app.LastTime = max(r.app.LastTime, time)
	return time
}

type stageInfo struct {
	ID      int       `json:"Stage ID"`
	Name    string    `json:"Stage Name"`
	Parents []int     `json:"Parent IDs"`
	RDDs    []rddInfo `json:"RDD Info"`
}

type rddInfo struct {
	ID          int `json:"RDD ID"`
	Name, Scope string
	Parents     []int `json:"Parent IDs"`
	Partitions  int   `json:"Number of Partitions"`
	Storage     struct {
		Disk   bool `json:"Use Disk"`
		Memory bool `json:"Use Memory"`
	} `json:"Storage Level"`
}

func (r *reader) jobStarted(e *struct {
	ID         int         `json:"Job ID"`
	Time       int64       `json:"Submission Time"`
	Stages     []stageInfo `json:"Stage Infos"`
	Properties map[string]string
}) {
	job := &Job{ID: e.ID, Query: NoQuery, Sequence: r.sequence, Start: r.at(e.Time)}
	job.Broadcasts = strings.HasPrefix(e.Properties["spark.job.description"], "broadcast exchange")
	if query, err := strconv.Atoi(e.Properties["spark.sql.execution.id"]); err == nil && r.queries[query] != nil {
		job.Query = query
		if r.queries[query].Settings == nil { // before Spark 3.3, only a query's jobs list its settings
			r.queries[query].Settings = r.texts.harmless(e.Properties)
		}
	}
	slices.SortFunc(e.Stages, func(a, b stageInfo) int { return a.ID - b.ID })
	for _, info := range e.Stages {
		if len(info.RDDs) > 0 {
			r.addStage(info)
			job.Stages = append(job.Stages, info.ID)
			job.CallSite = info.Name
			r.jobsOf[info.ID] = append(r.jobsOf[info.ID], job)
		}
	}
	job.CallSite = r.texts.keep(cmp.Or(e.Properties["callSite.short"], job.CallSite))
	if query := r.queries[job.Query]; query != nil && isPooled(job.CallSite) {
		job.CallSite = cmp.Or(query.CallSite, query.Description)
	}
	r.running[job.ID] = job
	r.app.Jobs = append(r.app.Jobs, job)
}

func (r *reader) addStage(info stageInfo) {
	if r.app.Stages[info.ID] != nil {
		return
	}
	stage := &Stage{ID: info.ID, LastRDD: info.RDDs[0].ID, Parents: slices.Sorted(slices.Values(info.Parents))}
	r.app.Stages[info.ID] = stage
	for _, given := range info.RDDs {
		stage.RDDs = append(stage.RDDs, given.ID)
		rdd := r.app.RDDs[given.ID]
		if rdd == nil {
			var scope struct {
				ID   string `json:"id"`
				Name string `json:"name"`
			}
			_ = json.Unmarshal([]byte(given.Scope), &scope) // some RDDs have no scope
			rdd = &RDD{
				ID: given.ID, Name: r.texts.keep(given.Name),
				Operator: r.texts.keep(scope.Name), Scope: scope.ID, Partitions: given.Partitions, Parents: given.Parents,
			}
			r.app.RDDs[given.ID] = rdd
		}
		rdd.Cached = rdd.Cached || given.Storage.Disk || given.Storage.Memory
	}
	slices.Sort(stage.RDDs)
}

func (r *reader) jobEnded(e *struct {
	ID     int   `json:"Job ID"`
	Time   int64 `json:"Completion Time"`
	Result struct {
		Result    string
		Exception struct{ Message string }
	} `json:"Job Result"`
}) {
	job := r.running[e.ID]
	if job == nil {
		r.unstarted[e.ID] = true
		return
	}
	delete(r.running, e.ID)
	job.End = r.at(e.Time)
	if e.Result.Result != "JobSucceeded" {
		job.Failure = r.gist(e.Result.Exception.Message)
	}
}

type stageEvent struct {
	Info struct {
		ID           int    `json:"Stage ID"`
		Attempt      int    `json:"Stage Attempt ID"`
		Tasks        int    `json:"Number of Tasks"`
		Start        int64  `json:"Submission Time"`
		End          int64  `json:"Completion Time"`
		Failure      string `json:"Failure Reason"`
		Accumulables []struct {
			ID    int64
			Name  MetricName
			Value jsontext.Value
		}
	} `json:"Stage Info"`
}

func (r *reader) stageSubmitted(e *stageEvent) {
	// A stage with nothing to compute is announced without a time.
	if e.Info.Start == 0 && e.Info.Tasks == 0 {
		return
	}
	if attempt := r.submit(e.Info.ID, e.Info.Attempt, e.Info.Start); attempt != nil {
		attempt.Wanted = e.Info.Tasks
	}
}

// submit gives a new attempt to the earliest running job that needs the stage, as Spark does. It is nil if the log has no such job.
func (r *reader) submit(stageID, number int, start int64) *Attempt {
	jobs := r.jobsOf[stageID]
	first := slices.IndexFunc(jobs, func(job *Job) bool { return r.running[job.ID] == job })
	if first < 0 {
		r.jobless[stageID] = true
		return nil
	}
	r.jobsOf[stageID] = jobs[first:]
	stage := r.app.Stages[stageID]
	attempt := &Attempt{Number: number, Job: jobs[first].ID, Sequence: r.sequence, Start: r.at(cmp.Or(start, r.app.LastTime))}
	stage.Attempts = append(stage.Attempts, attempt)
	return attempt
}

func (r *reader) attempt(stageID, number int) *Attempt {
	if stage := r.app.Stages[stageID]; stage != nil {
		for _, attempt := range slices.Backward(stage.Attempts) {
			if attempt.Number == number {
				return attempt
			}
		}
	}
	return nil
}

func (r *reader) stageCompleted(e *stageEvent) {
	attempt := r.attempt(e.Info.ID, e.Info.Attempt)
	if attempt == nil && e.Info.Start != 0 { // its submission was dropped
		attempt = r.submit(e.Info.ID, e.Info.Attempt, e.Info.Start)
	}
	if attempt == nil {
		return
	}
	attempt.End, attempt.Wanted = r.at(cmp.Or(e.Info.End, r.app.LastTime)), e.Info.Tasks
	job := cmp.Or(r.running[attempt.Job], &Job{}) // a cancelled job ends before its stages
	job.Sequence = r.sequence
	attempt.Tasks = slices.Clone(attempt.Tasks) // gives back the room for growth
	if e.Info.Failure != "" {
		attempt.Failure = r.gist(e.Info.Failure)
	}
	for _, metric := range e.Info.Accumulables {
		value, err := strconv.ParseInt(strings.Trim(string(metric.Value), `"`), 10, 64)
		if err != nil || !slices.Contains(keptMetrics, metric.Name) {
			continue
		}
		job.Metrics = append(job.Metrics, metric.ID)
		// A failed attempt has counted only a part.
		if attempt.Failure == "" {
			r.app.Metrics[metric.ID] = Metric{Values: []int64{value}, Job: attempt.Job, Stage: e.Info.ID, Sequence: r.sequence}
		}
	}
}

// abortPreamble stands before the error of the task that ended a job.
var abortPreamble = regexp.MustCompile(`^.*most recent failure: Lost task .*?\): `)

// gist is the line of an error that says what went wrong: the last of a Python traceback, or else the first.
func (r *reader) gist(message string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(message), "\n")
	first = abortPreamble.ReplaceAllString(first, "")
	if _, traceback, ok := strings.Cut(message, "Traceback (most recent call last):\n"); ok {
		for line := range strings.Lines(traceback) {
			if line[0] != ' ' {
				first = line
				break
			}
		}
	}
	return cmp.Or(r.texts.keep(first), phrase.Say("the log gives no reason"))
}
