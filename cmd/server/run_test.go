package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"shufflescope/engine/run/report"
)

const threeStages = "../../engine/reference/cases/rdd/classic-three-stages"

func decode[T any](text string) (value T) {
	must(0, json.Unmarshal([]byte(text), &value))
	return value
}

func TestRunPrintsEachOfItsForms(t *testing.T) {
	output := decode[report.Report](string(must(os.ReadFile(threeStages + ".core.json")))).Output
	run := func(flags ...string) outcome {
		return shufflescope(t, append(append([]string{"run", "--runtime", "core"}, flags...), threeStages+".py")...)
	}
	run().want(0, output, "ShuffleMapStage", "ResultStage")
	if got := run("--quiet").want(0).stdout; got != output || got == "" {
		t.Errorf("--quiet printed %q", got)
	}
	run("--steps").want(0, "HashPartitioner(3)")
	if got := decode[report.Report](run("--json").want(0).stdout); got.Output != output || len(got.Jobs[0].Stages) != 3 {
		t.Errorf("--json printed %+v", got)
	}

	folder := t.TempDir()
	run("--slides", filepath.Join(folder, "slides"), "--svg", folder, "--html", filepath.Join(folder, "run.html")).want(0)
	for name, want := range map[string]string{"job-0.svg": "groupByKey", "run.html": `"recording"`, "slides/012.svg": `class="caption"`} {
		if !strings.Contains(string(must(os.ReadFile(filepath.Join(folder, name)))), want) {
			t.Errorf("%s lacks %s", name, want)
		}
	}
}

func TestAProgramGetsItsArgumentsAndCores(t *testing.T) {
	program := write(t.TempDir(), "p.py", "\uFEFFimport sys\r\nprint(sys.argv[1:], sc.defaultParallelism)\r\n")
	shufflescope(t, "run", "--cores", "7", program, "a b", "--json").want(0, "['a b', '--json'] 7")
	if got := shufflescope(t, "run", threeStages+".py", "--json").want(0); !strings.Contains(got.stderr, "goes before the program") {
		t.Errorf("a flag after the program gets the warning %q", got.stderr)
	}
}

func TestAProgramInAnotherEncodingRunsOrNamesTheCause(t *testing.T) {
	shufflescope(t, "run", write(t.TempDir(), "p.py", "\xff\xfe"+strings.Join(strings.Split("print(6*7)", ""), "\x00")+"\x00")).want(0, "42")
	shufflescope(t, "run", write(t.TempDir(), "p.py", "print(1)\nprint('caf\xe9')")).want(1, "p.py, line 2: this is not UTF-8")
}

func TestAFailureNamesItsLineTaskAndRecord(t *testing.T) {
	program := write(t.TempDir(), "p.py", "print('so far')\nsc.parallelize([1, 0], 2).map(lambda n: 1 // n).collect()\n")
	if got := shufflescope(t, "run", program).want(1, "p.py, line 2", "ZeroDivisionError", "stage 0, partition 1, at the record 0"); !strings.HasPrefix(got.stdout, "so far\n") {
		t.Errorf("it printed %q", got.stdout)
	}
}

func TestARunawayProgramMeetsItsLimit(t *testing.T) {
	folder := t.TempDir()
	shufflescope(t, "run", "--max-time", "100ms", write(folder, "loop.py", "while True: pass")).want(1, "line 1", "--max-time")
	shufflescope(t, "run", "--max-time", "100ms", write(folder, "builtin.py", "max(range(1 << 40))")).want(1, "--max-time")
	shufflescope(t, "run", "--max-memory", "200MB", write(folder, "hog.py", "x = []\nwhile True: x.append('x' * 100_000 + 'y')")).want(1, "--max-memory")
}

func TestAProgramPastItsLimitIsRefused(t *testing.T) {
	program := write(t.TempDir(), "p.py", strings.Repeat("pass\n", 1000))
	shufflescope(t, "run", "--max-program", "1KB", program).want(1, "limit of 1 KB (--max-program)")
	shufflescope(t, "run", "--max-program", "1KB", "--max-files", "1KB", program).want(1, "too large for a program")
}

func TestAProgramReadsItsOwnFolderOnlyAndWritesNothing(t *testing.T) {
	outer := t.TempDir()
	folder, outside := filepath.Join(outer, "class"), write(outer, "outside.txt", "not for the program")
	write(folder, "data/inside.txt", "for the program")
	must(0, os.Symlink(outside, filepath.Join(folder, "link.txt")))
	must(0, os.Symlink(outer, filepath.Join(folder, "up")))
	for _, read := range []string{"print(sc.textFile(%q).collect())", "print(open(%q).read())"} {
		shufflescope(t, "run", write(folder, "p.py", fmt.Sprintf(read, "data/inside.txt"))).want(0, "for the program")
		for _, path := range []string{"../outside.txt", outside, "file://" + outside, "link.txt", "up/outside.txt", "up/*.txt"} {
			if got := shufflescope(t, "run", write(folder, "p.py", fmt.Sprintf(read, path))).want(1); strings.Contains(got.stdout+got.stderr, "not for") {
				t.Errorf("%s was read", path)
			}
		}
	}
	shufflescope(t, "run", write(folder, "p.py", "sc.range(3).saveAsTextFile('out')")).want(0)
	if _, err := os.Stat(filepath.Join(folder, "out")); err == nil {
		t.Error("the program wrote to the disk")
	}
}

func TestConfIsRepeatableAndAddsToASavedWorkspace(t *testing.T) {
	saved := write(t.TempDir(), "p.shufflescope", `{"version": 1, "runtime": "core", "conf": {"a": "saved", "b": "saved"},
		"program": "print([spark.conf.get(key) for key in 'abc'])"}`)
	shufflescope(t, "run", "--conf", "b=x=y", "--conf=c=3", saved).want(0, "['saved', 'x=y', '3']")
	for setting, problem := range map[string]string{"spark.sql.shuffle.partitions": "KEY=VALUE", "spark.sql.shuffle.partitions=many": "whole number"} {
		if got := shufflescope(t, "run", "--conf", setting, saved).want(2); !strings.Contains(got.stderr, problem) {
			t.Errorf("--conf %s gets %q", setting, got.stderr)
		}
	}
}

func TestEachRefusalNamesItsFlag(t *testing.T) {
	folder := t.TempDir()
	write(folder, "big.txt", strings.Repeat("x", 3000))
	for _, c := range []struct{ flag, setting, program, want string }{
		{"--max-files", "2KB", "open('big.txt').read()", "limit of 2 KB"},
		{"--max-files", "2KB", "f = open('out', 'w')\nf.write('x' * 3000)\nf.close()", "limit of 2 KB"},
		{"--max-output", "1500", "print('x' * 3000)", "limit of 1.5 KB"},
		{"--max-partitions", "5", "sc.parallelize([1], 6)", "limit of 5"},
		{"--max-nesting", "5", "x = [[[[[[[1]]]]]]]", "5 deep"},
	} {
		shufflescope(t, "run", c.flag, c.setting, write(folder, "p.py", c.program)).want(1, c.want, "("+c.flag+")")
	}
	shufflescope(t, "eventlog", "--max-log", "2KB", "../../engine/eventlog/testdata/4.1.2/forms/plain").want(1, "limit of 2 KB (--max-log)")
}

func TestANotebookRunsToItsEndAndItsStatusTellsOfAFailedCell(t *testing.T) {
	note := write(t.TempDir(), "note.json", `{"paragraphs": [{"text": "%sql SELECT nope"}, {"text": "%sql SELECT id FROM range(7, 8)"}]}`)
	if got := shufflescope(t, "run", note).want(1, "note.json, cell 1, line 2", "1 of 2 cells did not finish"); !strings.Contains(got.stdout, "|7  |") {
		t.Errorf("the second cell printed %q", got.stdout)
	}
	cells := decode[report.Report](shufflescope(t, "run", "--json", note).want(1).stdout).Cells
	if len(cells) != 2 || cells[0].Status != "failed" || len(cells[1].Jobs) != 1 {
		t.Errorf("the report has the cells %+v", cells)
	}
	shufflescope(t, "run", write(t.TempDir(), "a.SQL", "SELECT 1 + 1 AS two")).want(0, "|2  |")
}
