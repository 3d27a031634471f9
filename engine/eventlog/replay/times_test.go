package replay_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
	"time"

	"shufflescope/engine/eventlog/replay"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

type quantiles [5]float64

func (q quantiles) whole() replay.Percentiles {
	return replay.Percentiles(value.Mapped(q[:], func(x float64) int64 { return int64(x) }))
}

// history is what Spark's History Server said of the log, through its API.
type history struct {
	Stages []struct {
		StageID, NumCompleteTasks, NumFailedTasks                          int
		SubmissionTime, CompletionTime                                     string
		ExecutorRunTime, JvmGcTime, ShuffleFetchWaitTime, DiskBytesSpilled int64
		TaskMetricsDistributions                                           struct {
			Duration, ExecutorRunTime, JvmGcTime, PeakExecutionMemory, DiskBytesSpilled quantiles

			InputMetrics, OutputMetrics, ShuffleReadMetrics, ShuffleWriteMetrics struct {
				BytesRead, BytesWritten, ReadBytes, FetchWaitTime, WriteBytes quantiles
			}
		}
	}
	SQL []struct {
		ID       int
		Duration int64
	}
	AllExecutors []struct {
		ID                         string
		TotalCores, TotalTasks     int
		TotalDuration, TotalGCTime int64
	}
}

func TestTheFiguresAreThoseOfSparksHistoryServer(t *testing.T) {
	var want history
	recorded, _ := os.ReadFile("../testdata/4.1.2/cluster/crawling.history.json")
	if err := json.Unmarshal(recorded, &want); err != nil {
		t.Fatal(err)
	}
	app := open(t, "4.1.2/cluster/crawling")
	stages := replay.StageTimes(app, replay.Part{})
	if len(stages) != len(want.Stages) || !slices.IsSortedFunc(stages, func(a, b replay.StageTime) int { return int(b.DurationMs - a.DurationMs) }) {
		t.Fatalf("%d stages, for Spark's %d, or not the longest first", len(stages), len(want.Stages))
	}
	stageMs, queryMs := map[int]float64{}, map[int]float64{}
	_ = replay.Play(app, replay.Part{}, func(event trace.Event) {
		switch e := event.(type) {
		case trace.StageEnded:
			stageMs[e.Stage] = e.Ms
		case trace.QueryStarted:
			queryMs[e.Query] = e.Log.Ms
		}
	})
	at := func(text string) int64 {
		parsed, _ := time.Parse("2006-01-02T15:04:05.000GMT", text)
		return parsed.UnixMilli()
	}
	for _, w := range want.Stages {
		got, d := stages[slices.IndexFunc(stages, func(s replay.StageTime) bool { return s.Stage == w.StageID })], w.TaskMetricsDistributions
		spread := replay.Measures[replay.Percentiles]{
			d.Duration.whole(), d.ExecutorRunTime.whole(), d.JvmGcTime.whole(), d.ShuffleReadMetrics.FetchWaitTime.whole(),
			d.InputMetrics.BytesRead.whole(), d.ShuffleReadMetrics.ReadBytes.whole(), d.ShuffleWriteMetrics.WriteBytes.whole(),
			d.OutputMetrics.BytesWritten.whole(), d.DiskBytesSpilled.whole(), d.PeakExecutionMemory.whole(),
		}
		ms, sum := at(w.CompletionTime)-at(w.SubmissionTime), got.Totals
		if got.Percentiles != spread || got.DurationMs != ms || stageMs[got.Stage] != float64(ms) || got.Tasks != w.NumCompleteTasks || got.TasksFailed != w.NumFailedTasks ||
			[4]int64{sum.RunMs, sum.GCMs, sum.FetchWaitMs, sum.SpilledBytes} != [4]int64{w.ExecutorRunTime, w.JvmGcTime, w.ShuffleFetchWaitTime, w.DiskBytesSpilled} {
			t.Errorf(" got %+v\nwant %+v", got, w)
		}
	}
	for _, w := range want.SQL {
		if queryMs[w.ID] != float64(w.Duration) {
			t.Errorf("query %d took %v ms, and by Spark %d", w.ID, queryMs[w.ID], w.Duration)
		}
	}
	usage := replay.UsageOf(app, 50)
	for i, got := range usage.Executors {
		w, drawnMs := want.AllExecutors[i], value.Total(got.Busy)*float64(usage.DurationMs)/50
		if got.ID != w.ID || got.Cores != w.TotalCores || got.Tasks != w.TotalTasks || got.TaskMs != w.TotalDuration || got.GCMs != w.TotalGCTime || int64(drawnMs+0.5) != w.TotalDuration {
			t.Errorf(" got %+v\nwant %+v", got, w)
		}
	}
	if len(usage.Executors) != 2 || len(want.SQL) != 6 {
		t.Errorf("%d executors and %d queries were compared", len(usage.Executors), len(want.SQL))
	}
}

func TestALogTellsWhatWasPrunedAndWritten(t *testing.T) {
	var scans []trace.LoggedScan
	var writes []trace.Written
	_ = replay.Play(open(t, "4.1.2/cluster/crawling"), replay.Part{}, func(event trace.Event) {
		if ended, ok := event.(trace.QueryEnded); ok {
			ended.Final.Walk(func(node *trace.PlanNode) {
				if node.Scan != nil {
					scans = append(scans, trace.LoggedScan{Table: node.Scan.Log.Table, Filter: node.Scan.Log.Filter, Files: node.Scan.Log.Files, FilesBeforeKeys: node.Scan.Log.FilesBeforeKeys})
				} else if node.Wrote != nil {
					writes = append(writes, trace.Written{Files: node.Wrote.Files, Folders: node.Wrote.Folders})
				}
			})
		}
	})
	wantScans := []trace.LoggedScan{{Table: "sales", Filter: "(month >= 10)", Files: 40}, {Table: "sales", Files: 60, FilesBeforeKeys: 240}}
	if !slices.Equal(scans, wantScans) || !slices.Equal(writes, []trace.Written{{Files: 240, Folders: 12}, {Files: 4, Folders: 1}}) {
		t.Errorf("got %+v and %+v", scans, writes)
	}
}

func TestTheSameWorkIsPairedThoughItsIdsDiffer(t *testing.T) {
	pairs := replay.Paired(open(t, "4.1.2/cluster/crawling"), open(t, "4.1.2/cluster/crawling-mended"))
	for _, pair := range pairs {
		if pair.Before == nil || pair.After == nil || pair.Before.Description != pair.After.Description {
			t.Errorf("%+v is paired with %+v", pair.Before, pair.After)
		}
	}
	if len(pairs) != 9 {
		t.Errorf("there are %d pairs", len(pairs))
	}
}
