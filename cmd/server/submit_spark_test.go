//go:build spark

// These tests need Spark 4.1.2 on the PATH: "make test-spark" runs them.

package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"shufflescope/engine/eventlog"
	"shufflescope/engine/eventlog/replay"
	"shufflescope/engine/language/script"
	"shufflescope/engine/run/report"
	"shufflescope/engine/workspace"
)

const cases = "../../engine/reference/cases/"

func submitted(t *testing.T, args ...string) (replay.Report, outcome) {
	t.Helper()
	t.Setenv("TMPDIR", t.TempDir()) // submit keeps its log there
	done := shufflescope(t, append([]string{"submit", "--json"}, args...)...).want(0)
	return decode[replay.Report](done.stdout), done
}

// wantThreeStages compares a run of the textbook graph with its recording.
func wantThreeStages(t *testing.T, got replay.Report) {
	t.Helper()
	var tasks []int
	for _, stage := range got.Jobs[0].Stages {
		tasks = append(tasks, stage.TasksRun)
	}
	recorded := decode[report.Report](string(must(os.ReadFile(threeStages + ".pyspark.json"))))
	if *got.Output != recorded.Output || !slices.Equal(tasks, []int{3, 7, 7}) {
		t.Errorf("it printed %q, and ran %v tasks", *got.Output, tasks)
	}
}

func TestSparkRunsAProgramThatReliesOnSc(t *testing.T) {
	got, done := submitted(t, "--master", "local[2]", threeStages+".py")
	if wantThreeStages(t, got); !strings.Contains(done.stderr, "stage 1 is done (tasks: 7)") {
		t.Errorf("the progress was:\n%s", done.stderr)
	}
}

func TestSparkTakesOptionsArgumentsAndFiles(t *testing.T) {
	folder := t.TempDir()
	write(folder, "my words.txt", "a\nb\n")
	program := write(folder, "p.py", "import sys\nprint(spark.read.text(sys.argv[1]).count(), spark.conf.get('spark.sql.shuffle.partitions'))")
	got, _ := submitted(t, "--master", "local[2]", program, "my words.txt", "--", "--conf", "spark.sql.shuffle.partitions=3")
	if *got.Output != "2 3\n" || len(got.Queries) == 0 {
		t.Errorf("it printed %q, and ran %d queries", *got.Output, len(got.Queries))
	}
}

func TestSparkShowsAFailedProgramsLineAndItsLog(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	program := write(t.TempDir(), "p.py", "sc.range(3).count()\n1 // 0\n")
	done := shufflescope(t, "submit", "--json", "--master", "local[1]", program).want(1, `p.py", line 2`, "ZeroDivisionError")
	if got := decode[replay.Report](done.stdout); len(got.Jobs) != 1 {
		t.Errorf("its log has %d jobs", len(got.Jobs))
	}
}

func TestSparkRunsADownloadedScript(t *testing.T) {
	made := script.From(workspace.Workspace{
		Program: "print(sc.textFile('data/in.txt').map(int).sum(), sc.defaultParallelism)", Runtime: workspace.Core, Cores: 3,
		Files: []workspace.File{{Name: "data/in.txt", Data: []byte("1\n2\n39\n")}},
	})
	command := exec.CommandContext(t.Context(), "sh", "-c", made.Command)
	command.Dir = filepath.Dir(write(t.TempDir(), made.Name, made.Text))
	if output, err := command.Output(); err != nil || string(output) != "42 3\n" {
		t.Errorf("%s printed %q and ended with %v", made.Command, output, err)
	}
}

func TestSparkRunsScala(t *testing.T) {
	for _, program := range []string{"app-three-stages", "shell-word-count"} {
		got, _ := submitted(t, "--master", "local[4]", cases+"scala/"+program+".scala")
		recorded := decode[report.Report](string(must(os.ReadFile(cases + "scala/" + program + ".core.json"))))
		first, _, _ := strings.Cut(recorded.Output, "\n")
		if len(got.Jobs) != len(recorded.Jobs) || !strings.Contains(*got.Output, first) {
			t.Errorf("%s printed %q, and ran %d jobs", program, *got.Output, len(got.Jobs))
		}
	}
}

func TestSparkRunsDownloadedScala(t *testing.T) {
	const sum = "val sum = sc.textFile(\"data/in.txt\")\n  .map(_.toInt).reduce(_ + _)\nprintln(s\"$sum ${sc.defaultParallelism}\")\n"
	for _, program := range []string{sum, "package a\nobject B extends App {\nval sc = new org.apache.spark.SparkContext()\n" + sum + "}"} {
		made := script.From(workspace.Workspace{Program: program, Language: workspace.Scala, Cores: 3, Files: []workspace.File{{Name: "data/in.txt", Data: []byte("1\n2\n39\n")}}})
		command := exec.CommandContext(t.Context(), "sh", "-c", made.Command)
		command.Dir = filepath.Dir(write(t.TempDir(), made.Name, made.Text))
		if output, err := command.CombinedOutput(); err != nil || !strings.Contains(string(output), "42 3\n") {
			t.Errorf("%s printed %s and ended with %v", made.Command, output, err)
		}
	}
}

// daemon starts a part of a standalone cluster, and waits until it logs the text.
func daemon(t *testing.T, ready, class string, args ...string) {
	command := exec.CommandContext(t.Context(), "spark-class", append([]string{"org.apache.spark.deploy." + class, "--host", "127.0.0.1", "--webui-port", "0"}, args...)...)
	command.Env = append(os.Environ(), "SPARK_MASTER_OPTS=-Dspark.master.rest.enabled=false")
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	log := must(command.StderrPipe())
	must(0, command.Start())
	t.Cleanup(func() { _ = command.Wait() })
	var said strings.Builder
	for lines := bufio.NewScanner(io.TeeReader(log, &said)); lines.Scan(); {
		if strings.Contains(lines.Text(), ready) {
			go io.Copy(io.Discard, log)
			return
		}
	}
	t.Fatalf("%s ended:\n%s", class, &said)
}

func TestSparkOnAStandaloneClusterOfTwoWorkers(t *testing.T) {
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	free.Close()
	master := "spark://" + free.Addr().String()
	daemon(t, "ALIVE", "master.Master", "--port", fmt.Sprint(free.Addr().(*net.TCPAddr).Port))
	for range 2 {
		daemon(t, "Successfully registered", "worker.Worker", "--cores", "1", "--memory", "1g", "--work-dir", t.TempDir(), master)
	}
	both := []string{"--", "--conf", "spark.cores.max=2", "--conf", "spark.scheduler.minRegisteredResourcesRatio=1", "--conf", "spark.scheduler.maxRegisteredResourcesWaitingTime=5min"}

	got, _ := submitted(t, append([]string{"--master", master, threeStages + ".py"}, both...)...)
	wantThreeStages(t, got)
	app := must(eventlog.Open(must(filepath.Glob(os.TempDir() + "/shufflescope-logs-*/app-*"))[0], 1<<30))
	used := map[int32]bool{}
	for _, task := range app.Stages[0].Attempts[0].Tasks {
		used[task.Executor] = true
	}
	if len(used) != 2 {
		t.Errorf("stage 0 ran on %d of the executors %v", len(used), app.Executors)
	}

	_, done := submitted(t, append([]string{"--master", master, cases + "sql/switch-to-broadcast.py"}, both...)...)
	if initial, final, _ := strings.Cut(done.stdout, `"final"`); !strings.Contains(initial, "SortMergeJoin") || !strings.Contains(final, "BroadcastHashJoin") {
		t.Errorf("the join was not planned again:\n%s", done.stdout)
	}
}
