package eventlog

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/engine/eventlog"
	"shufflescope/web"
	"shufflescope/web/browsertest"
	"shufflescope/web/service"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func logPath(name string) string {
	path, _ := filepath.Abs("../../../engine/eventlog/testdata/" + name)
	return path
}

func writeFile(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func drop(page *browsertest.Page, path, application string) {
	page.Drop(path)
	page.WaitFor(".log-pane h2 >> " + application)
	page.WaitForRun()
}

// stepUntil presses the arrow key until the caption holds the text.
func stepUntil(t *testing.T, page *browsertest.Page, text string) {
	t.Helper()
	if page.Count(".log-cover") > 0 {
		page.Click(".forward >> Play the log")
		page.WaitGone(".log-cover")
	}
	for !strings.Contains(page.Text(".caption"), text) {
		before := page.Step()
		if page.Press(kb.ArrowRight); page.Step() == before {
			t.Fatalf("the story ended without %q", text)
		}
	}
}

func TestADroppedLogStepsThroughAReplanAndLeavesTheProgramAlone(t *testing.T) {
	page := browsertest.FirstVisit(t)
	program := page.Program()
	drop(page, logPath("4.1.2/switch-to-broadcast.zstd"), "switch-to-broadcast")
	page.Screenshot("log-opened")
	for _, control := range []string{".editor", "button >> Share", "button >> Compose", "button >> pyspark"} {
		if page.Count(control) > 0 {
			t.Errorf("%s is offered for a log", control)
		}
	}

	stepUntil(t, page, "measured: 2,000 rows")
	page.WaitFor(".diagram-scene .node >> SortMergeJoin")
	page.Screenshot("log-before-replan")
	stepUntil(t, page, "SortMergeJoin becomes BroadcastHashJoin")
	page.WaitFor(".diagram-scene .node >> BroadcastHashJoin")
	stepUntil(t, page, "Switched to a broadcast hash join (inferred from the log)")
	page.Screenshot("log-replan")
	page.CheckAccessibility()

	page.Reload()
	page.WaitFor(".log-pane h2 >> switch-to-broadcast")
	page.Click("button >> Close the log")
	page.WaitFor(".diagram-scene .node >> reduceByKey")
	if page.Program() != program {
		t.Errorf("the program has become:\n%s", page.Program())
	}
}

func TestTheListPlaysOnePartWithItsAdviceAndMarkupStaysText(t *testing.T) {
	app, err := eventlog.Open(logPath("4.1.2/troubles.zstd"), 1<<30)
	if err != nil {
		t.Fatal(err)
	}
	config := web.DefaultConfig()
	config.Log = new(service.OpenLog(app))
	page := browsertest.NewPage(t)
	page.Visit(browsertest.NewServer(t, config).URL + "#eventlog")
	page.WaitFor(".log-advice >> Stage 8")
	stepUntil(t, page, "ValueError: <b>first</b> attempt")
	page.Screenshot("log-failed-task")
	stepUntil(t, page, "Stage 8 is skewed")
	page.Screenshot("log-skew")

	page.Click(".log-entries button >> failed")
	page.WaitGone(".log-advice >> Stage 8")
	page.WaitForRun()
	stepUntil(t, page, "ZeroDivisionError")
}

func TestFoldersAndWrappedLogsOpenAndOtherFilesAreToldApart(t *testing.T) {
	page := browsertest.FirstVisit(t)
	for _, form := range []string{"3.5.5/forms/history-server.zip", "4.1.2/forms/gzipped.gz", "4.1.2/forms/open-rolling", "3.1.3/forms/packed.lz4", "4.1.2/forms/packed.snappy", "4.1.2/forms/packed.lzf"} {
		drop(page, logPath(form), "classic-three-stages")
		if told := page.Text(".log-body"); !strings.Contains(told, "Spark "+form[:5]) || strings.Contains(told, "cut off") != strings.Contains(form, "open") {
			t.Errorf("%s is listed as: %s", form, told)
		}
		page.Click("button >> Close the log")
		page.WaitGone(".log-pane")
	}

	page.Drop(writeFile(t, "app-1.lz4", "LZ4Block"+strings.Repeat("x", 30<<20)))
	page.WaitFor(".notice.problem >> cut off before its first whole event")
	page.Drop(writeFile(t, "clicks.json", `{"Event":"click"}`))
	page.WaitFor(".file-name >> clicks.json")
}

func TestADatabricksFolderOpensInOrder(t *testing.T) {
	plain, err := os.ReadFile(logPath("4.1.2/forms/plain"))
	if err != nil {
		t.Fatal(err)
	}
	lines, folder := strings.SplitAfter(string(plain), "\n")[1:], t.TempDir()
	for i, name := range []string{"eventlog-2026-01-01--23-45", "eventlog-2026-01-02--00-00", "eventlog"} {
		text := fmt.Sprintf(`{"Event":"DBCEventLoggingListenerMetadata","Spark Version":"4.1.2","Rollover Number":%d}`+"\n", i)
		text += strings.Join(lines[i*len(lines)/3:(i+1)*len(lines)/3], "")
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	page := browsertest.FirstVisit(t)
	drop(page, folder, "classic-three-stages")
	page.WaitFor(".log-entries button >> 3 stages · 17 tasks")
}

func TestAFailedQueryAndASubqueryAreDrawn(t *testing.T) {
	page := browsertest.FirstVisit(t)
	drop(page, logPath("3.3.2/endings.zstd"), "endings")
	if got := page.Count(".log-failed"); got != 3 {
		t.Errorf("%d entries have failed", got)
	}
	page.Click(".log-entries button >> Query 1")
	page.WaitForRun()
	stepUntil(t, page, "Spark kills 2 tasks")
	page.Screenshot("log-killed")
	stepUntil(t, page, "Query 1 fails")
	page.Screenshot("log-failed-query")

	drop(page, logPath("4.1.2/subqueries.zstd"), "subqueries")
	stepUntil(t, page, "The subquery is done")
	page.Screenshot("log-subquery")
}

func TestALongApplicationOpensOnItsSlowestJobs(t *testing.T) {
	var log strings.Builder
	for job := range 2000 {
		stage := fmt.Sprintf(`{"Stage ID":%d,"Number of Tasks":1,"RDD Info":[{"RDD ID":%[1]d,"Name":"MapPartitionsRDD","Number of Partitions":1}]}`, job)
		fmt.Fprintf(&log, `{"Event":"SparkListenerJobStart","Job ID":%d,"Submission Time":1000,"Stage Infos":[%s],"Stage IDs":[%[1]d]}`+"\n", job, stage)
		fmt.Fprintf(&log, `{"Event":"SparkListenerJobEnd","Job ID":%d,"Completion Time":%d,"Job Result":{"Result":"JobSucceeded"}}`+"\n", job, 5000-max(job-1234, 2*(1234-job)))
	}
	page := browsertest.FirstVisit(t)
	drop(page, writeFile(t, "long", log.String()), "Event log")
	page.Screenshot("log-long")
	if got := page.Texts(".log-entries strong"); len(got) != 100 || !slices.Equal(got[:2], []string{"Job 1234", "Job 1235"}) {
		t.Errorf("the list has %q", got)
	}
	page.Fill("input >> Find a job", "job 1999")
	page.Click(".log-entries button >> Job 1999")
	page.WaitFor("#diagram-bar .tab >> 1999")
}

func TestALogShowsItsListAndClosingItReturnsToTheStep(t *testing.T) {
	page := browsertest.Open(t)
	page.StepTo("job/0/stages")
	page.Click("button >> Program pane")
	drop(page, logPath("4.1.2/switch-to-broadcast.zstd"), "switch-to-broadcast")
	page.Click("button >> Close the log")
	page.WaitFor(`.caption[data-step="job/0/stages"]`)
}

func TestALogOpensOnWhereTheTimeWentAndIsComparedWithAnother(t *testing.T) {
	page := browsertest.FirstVisit(t)
	drop(page, logPath("4.1.2/cluster/crawling.zstd"), "crawling")
	page.WaitFor(".caption >> Stage 0 took longest: 30.9 s")
	page.WaitFor(`.log-advice a[href="?lesson=small-files"]`)
	page.Screenshot("log-times")
	page.Click(".timed-stages button >> 91% of run time collecting garbage")
	page.WaitFor(".stage-spread tr >> Garbage collection")
	page.CheckAccessibility()
	page.Screenshot("log-times-gc")

	page.Upload("#other-log", logPath("4.1.2/cluster/crawling-mended.zstd"))
	page.WaitFor(".log-changes tr >> −80.9 MiB")
	page.CheckAccessibility()
	page.Screenshot("log-compared")
	page.Click("button >> Swap before and after")
	page.WaitFor(".log-changes tr >> +80.9 MiB")

	page.Click("button >> Where the time went")
	page.Click(".timed-stages button >> Stage 7")
	page.Click("button >> Play query 3")
	page.WaitGone(".log-cover")
	page.WaitForRun()
	stepUntil(t, page, "it reads 60 of 240 files")
	page.Screenshot("log-pruning")
}
