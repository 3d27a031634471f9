package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"shufflescope/engine/eventlog/replay"
)

const logs = "../../engine/eventlog/testdata/4.1.2/"

func TestEventLogPrintsEachOfItsForms(t *testing.T) {
	shufflescope(t, "eventlog", logs+"troubles.zstd").want(0, "on Spark 4.1.2", "(1 failed)", "Advice, stage 8")
	shufflescope(t, "eventlog", "--steps", logs+"switch-to-broadcast.zstd").want(0, "SortMergeJoin becomes BroadcastHashJoin")
	got := decode[replay.Report](shufflescope(t, "eventlog", logs+"forms/history-server.zip", "--json").want(0).stdout)
	if stages := got.Jobs[0].Stages; len(stages) != 3 || stages[0].TasksRun != 3 || stages[0].RecordsShuffled == 0 {
		t.Errorf("--json has the stages %+v", stages)
	}
}

func TestEventLogSaysWhereTheTimeWentAndWhatChanged(t *testing.T) {
	before, after := logs+"cluster/crawling.zstd", logs+"cluster/crawling-mended.zstd"
	shufflescope(t, "eventlog", before).want(0, "Where the time went", "91% of run time collecting garbage", "Peak memory")
	shufflescope(t, "eventlog", before, "--compare", after).want(0, "Query 4 → Query 10", "−80.9 MiB")
	if got := decode[struct{ Work []replay.PairedWork }](shufflescope(t, "eventlog", "--json", "--compare", after, before).want(0).stdout); len(got.Work) != 9 || got.Work[0].Before == nil {
		t.Errorf("--json has %+v", got)
	}
	shufflescope(t, "eventlog", before, "--compare", after, "--open").want(2, "goes only with --json")
}

func TestAnExportedLogHoldsNoSecretAndNoMarkup(t *testing.T) {
	folder := t.TempDir()
	page := filepath.Join(folder, "log.html")
	shufflescope(t, "eventlog", "--svg", folder, "--html", page, logs+"troubles.zstd").want(0)
	if text := string(must(os.ReadFile(page))); !strings.Contains(text, `\u003cb\u003efirst`) {
		t.Error("the page lacks the failed task's message")
	}
	exports := must(os.ReadDir(folder))
	for _, export := range exports {
		if text := string(must(os.ReadFile(filepath.Join(folder, export.Name())))); strings.Contains(text, "hunter2") || strings.Contains(text, "<b>first") {
			t.Errorf("%s holds a secret, or markup from the log", export.Name())
		}
	}
	if len(exports) < 8 {
		t.Errorf("only %d files were written", len(exports))
	}
}

func TestEventLogSaysWhatIsWrong(t *testing.T) {
	shufflescope(t, "eventlog", "main.go").want(1, "main.go: this is not a Spark event log")
	shufflescope(t, "eventlog", "--max-log", "10KB", logs+"troubles.zstd").want(1, "--max-log")
	shufflescope(t, "eventlog", "--job", "99", logs+"troubles.zstd").want(2, "no job 99")
	if got := shufflescope(t, "eventlog", logs+"forms/open.inprogress").want(0, "ResultStage"); !strings.Contains(got.stderr, "cut off") {
		t.Errorf("an open log gets the warning %q", got.stderr)
	}
}
