package eventlog

import (
	"strings"

	"shufflescope/engine/trace"
)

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
		GCMs    int64 `json:"JVM GC Time"`
		Peak    int64 `json:"Peak Execution Memory"`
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
		Output struct {
			Bytes int64 `json:"Bytes Written"`
		} `json:"Output Metrics"`
	} `json:"Task Metrics"`
}

func (r *reader) taskEnded(e *taskEvent) {
	attempt := r.attempt(e.Stage, e.Attempt)
	if attempt == nil { // its submission was dropped
		attempt = r.submit(e.Stage, e.Attempt, e.Info.Start)
	}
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
			OutputBytes: m.Output.Bytes, PeakMemoryBytes: m.Peak, RunMs: m.RunMs, GCMs: m.GCMs,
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
	case "TaskKilled":
		why, _, _ := strings.Cut(end.KillReason, ": ") // what follows is another task's error
		task.Trouble = &Trouble{trace.TaskKilled, r.gist(why)}
	case "TaskCommitDenied":
		task.Trouble = &Trouble{trace.TaskKilled, end.Reason}
	default: // as when its executor is lost
		task.Trouble = &Trouble{trace.TaskThrew, r.gist(strings.TrimSuffix(end.Reason+": "+end.LossReason, ": "))}
	}
	attempt.Tasks = append(attempt.Tasks, task)
}
