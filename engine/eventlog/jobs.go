package eventlog

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"shufflescope/engine/trace"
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
	ID   string `json:"Executor ID"`
	Info struct {
		Cores int `json:"Total Cores"`
	} `json:"Executor Info"`
}) {
	index := r.executor(e.ID)
	r.app.Executors[index].Cores = e.Info.Cores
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
	ID                    int `json:"RDD ID"`
	Name, Scope, Callsite string
	Parents               []int `json:"Parent IDs"`
	Partitions            int   `json:"Number of Partitions"`
	Storage               struct {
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
				ID: given.ID, Name: r.texts.keep(given.Name), CallSite: r.texts.keep(given.Callsite),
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

// stageSubmitted gives the attempt to the earliest running job that needs the stage, as Spark does.
func (r *reader) stageSubmitted(e *stageEvent) {
	jobs := r.jobsOf[e.Info.ID]
	first := slices.IndexFunc(jobs, func(job *Job) bool { return r.running[job.ID] == job })
	// A stage with nothing to compute is announced without a time.
	if first < 0 || e.Info.Start == 0 && e.Info.Tasks == 0 {
		return
	}
	r.jobsOf[e.Info.ID] = jobs[first:]
	stage := r.app.Stages[e.Info.ID]
	stage.Attempts = append(stage.Attempts, &Attempt{
		Number: e.Info.Attempt, Job: jobs[first].ID, Sequence: r.sequence,
		Wanted: e.Info.Tasks, Start: r.at(cmp.Or(e.Info.Start, r.app.LastTime)),
	})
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
	if attempt == nil {
		return
	}
	attempt.End = r.at(cmp.Or(e.Info.End, r.app.LastTime))
	if job := r.running[attempt.Job]; job != nil {
		job.Sequence = r.sequence
	}
	attempt.Tasks = slices.Clone(attempt.Tasks) // gives back the room for growth
	if e.Info.Failure != "" {
		attempt.Failure = r.gist(e.Info.Failure)
	}
	for _, metric := range e.Info.Accumulables {
		if value, err := strconv.ParseInt(strings.Trim(string(metric.Value), `"`), 10, 64); err == nil && isKept(metric.Name) {
			r.app.Metrics[metric.ID] = Metric{Values: []int64{value}, Job: attempt.Job, Sequence: r.sequence}
		}
	}
}

type taskEvent struct {
	Stage   int    `json:"Stage ID"`
	Attempt int    `json:"Stage Attempt ID"`
	Type    string `json:"Task Type"`
	End     struct {
		Reason, Description string
		Class               string `json:"Class Name"`
		KillReason          string `json:"Kill Reason"`
		LossReason          string `json:"Loss Reason"`
	} `json:"Task End Reason"`
	Info struct {
		Index, Attempt int32
		Partition      *int32 `json:"Partition ID"` // since Spark 3.3
		Start          int64  `json:"Launch Time"`
		End            int64  `json:"Finish Time"`
		Executor       string `json:"Executor ID"`
	} `json:"Task Info"`
	Metrics struct {
		RunMs   int64 `json:"Executor Run Time"`
		Spilled int64 `json:"Disk Bytes Spilled"`
		Read    struct {
			WaitMs  int32 `json:"Fetch Wait Time"`
			Local   int64 `json:"Local Bytes Read"`
			Remote  int64 `json:"Remote Bytes Read"`
			Records int64 `json:"Total Records Read"`
		} `json:"Shuffle Read Metrics"`
		Write struct {
			Bytes   int64 `json:"Shuffle Bytes Written"`
			Records int64 `json:"Shuffle Records Written"`
		} `json:"Shuffle Write Metrics"`
		Input struct {
			Bytes   int64 `json:"Bytes Read"`
			Records int64 `json:"Records Read"`
		} `json:"Input Metrics"`
	} `json:"Task Metrics"`
}

func (r *reader) taskEnded(e *taskEvent) {
	attempt := r.attempt(e.Stage, e.Attempt)
	if attempt == nil {
		return
	}
	r.app.Stages[e.Stage].WritesShuffle = e.Type == "ShuffleMapTask"
	m := e.Metrics
	task := Task{
		Partition: e.Info.Index, Attempt: e.Info.Attempt, Executor: r.executor(e.Info.Executor),
		Start: e.Info.Start, End: r.at(max(e.Info.Start, e.Info.End)), FetchMs: m.Read.WaitMs,
		Metrics: trace.TaskMetrics{
			InputRecords: m.Input.Records, InputBytes: m.Input.Bytes,
			ReadRecords: m.Read.Records, LocalBytes: m.Read.Local, RemoteBytes: m.Read.Remote,
			WrittenRecords: m.Write.Records, WrittenBytes: m.Write.Bytes, SpilledBytes: m.Spilled,
		},
	}
	if e.Info.Partition != nil && *e.Info.Partition >= 0 {
		task.Partition = *e.Info.Partition
	}
	if m.RunMs > 0 {
		task.LaunchMs = int32(max(0, task.End-task.Start-m.RunMs))
	}
	switch end := e.End; end.Reason {
	case "Success":
	case "Resubmitted":
		return // an echo of a finished task whose output was lost
	case "FetchFailed":
		task.Trouble = &Trouble{Outcome: trace.FetchFailed}
	case "ExceptionFailure":
		task.Trouble = &Trouble{trace.TaskThrew, r.gist(end.Class[strings.LastIndex(end.Class, ".")+1:] + ": " + end.Description)}
	default:
		task.Trouble = &Trouble{trace.TaskKilled, r.gist(cmp.Or(end.KillReason, end.LossReason, end.Reason))}
	}
	attempt.Tasks = append(attempt.Tasks, task)
}

// gist is the line of an error that says what went wrong: the last of a Python traceback, or else the first.
func (r *reader) gist(message string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(message), "\n")
	if _, traceback, ok := strings.Cut(message, "Traceback (most recent call last):\n"); ok {
		for line := range strings.Lines(traceback) {
			if line[0] != ' ' {
				first = line
				break
			}
		}
	}
	return cmp.Or(r.texts.keep(first), "the log gives no reason")
}
