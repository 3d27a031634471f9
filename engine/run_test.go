package engine

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

var runtimes = []workspace.Runtime{workspace.Core, workspace.PySpark}

type events []trace.Event

func record(ctx context.Context, w workspace.Workspace, focus trace.Focus, options ...Option) (all events, failure *trace.Failure) {
	errors.As(Run(ctx, w, focus, func(event trace.Event) { all = append(all, event) }, options...), &failure)
	return all, failure
}

func succeed(t *testing.T, w workspace.Workspace, focus trace.Focus) events {
	t.Helper()
	all, failure := record(t.Context(), w, focus)
	if failure != nil {
		t.Fatal(failure)
	}
	return all
}

func only[E trace.Event](all events) (found []E) {
	for _, event := range all {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func (all events) output() (text string) {
	for _, printed := range only[trace.Printed](all) {
		if !printed.Aside {
			text += printed.Text
		}
	}
	return text
}

func TestAFailureSaysWhoseItIsAndWhere(t *testing.T) {
	const pairs = "pairs = sc.parallelize([('a', 1), ('b', 0)], 2)\n"
	for _, c := range []struct {
		program string
		kind    trace.FailureKind
		line    int
		says    string
	}{
		{"x = 1\ny = (", trace.ProgramError, 2, "never closed"},
		{pairs + "pairs.reduceBykey(max)", trace.ProgramError, 2, "reduceByKey"},
		{pairs + "pairs.groupByKey(numSlices=2)", trace.ProgramError, 2, "numSlices"},
		{"n = sc.parallelize([1, 2])\ng = n.groupByKey()\ng.collect()", trace.ProgramError, 2, "pair"},
		{"n = sc.parallelize([([1], 2)])\ng = n.reduceByKey(max)\ng.collect()", trace.ProgramError, 2, "tuple"},
		{pairs + "pairs.map(lambda kv: pairs.count()).collect()", trace.ProgramError, 2, "only on the driver"},
		{pairs + "sc.stop()\npairs.count()", trace.ProgramError, 3, "stopped"},
		{"sc.textFile('/data/absent.txt').count()", trace.ProgramError, 1, "absent.txt"},
		{pairs + "pairs.pipe('cat')", trace.Unsupported, 2, "pipe"},
		{"dbutils.fs", trace.Unsupported, 1, "as a file"},
		{"import numpy\nnumpy.fft", trace.Unsupported, 2, "numpy"},
		{"sc.parallelize([1], 10_001).count()", trace.LimitReached, 1, "partitions"},
		{"while True:\n    print('x' * 1000)", trace.LimitReached, 2, "printed"},
	} {
		for _, runtime := range runtimes {
			_, failure := record(t.Context(), workspace.Workspace{Program: c.program, Runtime: runtime}, trace.Focus{})
			if failure == nil || failure.Kind != c.kind || failure.Span.Line != c.line || !strings.Contains(failure.Message+failure.Hint, c.says) {
				t.Errorf("%s, %q:\n got %#v\nwant %s at line %d, saying %q", runtime, c.program, failure, c.kind, c.line, c.says)
			}
		}
	}
}

func TestAFailedTaskNamesItsRecord(t *testing.T) {
	for _, runtime := range runtimes {
		program := "n = sc.parallelize([4, 2, 1, 0], 2)\ninverse = n.map(lambda x: 1 / x)\nprint('before')\ninverse.collect()"
		all, failure := record(t.Context(), workspace.Workspace{Program: program, Runtime: runtime}, trace.Focus{})
		if failure == nil || failure.Type != "ZeroDivisionError" || failure.Span.Line != 2 {
			t.Fatalf("%s: got %v", runtime, failure)
		}
		if want := (trace.TaskPlace{Partition: 1, Record: "0"}); *failure.Task != want || all.output() != "before\n" {
			t.Errorf("%s: failed at %+v after printing %q", runtime, *failure.Task, all.output())
		}
	}
}

func TestTheContextEndsEndlessWork(t *testing.T) {
	for _, program := range []string{
		"while True: pass",
		"try:\n    max(range(1 << 60))\nexcept BaseException:\n    print('caught')",
		"sc.range(1 << 60, numSlices=1).count()",
		"n = sc.range(10 ** 6, numSlices=1)\nn.cartesian(n).count()",
	} {
		for _, runtime := range runtimes {
			ctx, cancel := context.WithTimeoutCause(t.Context(), 20*time.Millisecond, errors.New("out of time"))
			all, failure := record(ctx, workspace.Workspace{Program: program, Runtime: runtime}, trace.Focus{})
			cancel()
			if failure == nil || failure.Kind != trace.LimitReached || failure.Message != "out of time" || all.output() != "" {
				t.Errorf("%s, %q: got %v, and the output %q", runtime, program, failure, all.output())
			}
		}
	}
}

func TestAWorkspaceOverALimitDoesNotStart(t *testing.T) {
	limits := DefaultLimits()
	limits.ProgramBytes, limits.FileBytes = 10, 4
	for _, w := range []workspace.Workspace{
		{Runtime: workspace.Core, Program: "print(1234)"},
		{Runtime: workspace.Core, Program: "print(1)", Files: []workspace.File{{Name: "a", Data: []byte("12345")}}},
	} {
		if all, failure := record(t.Context(), w, trace.Focus{}, WithLimits(limits)); failure == nil || failure.Kind != trace.LimitReached || all.output() != "" {
			t.Errorf("%q: got %v", w.Program, failure)
		}
	}
}

const unseeded = `import random
seen = sc.accumulator(0)
def draw(x):
    seen.add(1)
    return (random.randrange(5), x)
drawn = sc.parallelize(range(60), 3).sample(False, 0.5).map(draw)
print(drawn.sortByKey(numPartitions=2).collect(), seen.value, random.random())`

func TestRunsRepeatAndTheSeedChangesThem(t *testing.T) {
	for _, runtime := range runtimes {
		w := workspace.Workspace{Program: unseeded, Runtime: runtime}
		first := succeed(t, w, trace.Focus{})
		if !reflect.DeepEqual(first, succeed(t, w, trace.Focus{})) {
			t.Errorf("%s: two runs of one workspace differ", runtime)
		}
		if w.Seed++; succeed(t, w, trace.Focus{}).output() == first.output() {
			t.Errorf("%s: the seed has no effect", runtime)
		}
	}
}

func TestAFocusChangesNothingElse(t *testing.T) {
	for _, runtime := range runtimes {
		w := workspace.Workspace{Program: unseeded, Runtime: runtime}
		plain := succeed(t, w, trace.Focus{})
		for _, focus := range []trace.Focus{{Evaluate: true}, {Key: "1"}, {Record: &trace.RecordRef{}}, {Task: &trace.TaskRef{LastRDD: 2}}} {
			focused := succeed(t, w, focus)
			if focused.output() != plain.output() || !reflect.DeepEqual(only[trace.JobStarted](focused), only[trace.JobStarted](plain)) {
				t.Errorf("%s: the focus %+v changed the run", runtime, focus)
			}
		}
	}
}

func TestARecordIsFollowedThroughAShuffle(t *testing.T) {
	program := "sc.parallelize(['a b', 'c a'], 2).flatMap(str.split).map(lambda w: (w, 1)).reduceByKey(lambda x, y: x + y, 1).collect()"
	for _, runtime := range runtimes {
		w := workspace.Workspace{Program: program, Runtime: runtime}
		var texts []string
		for _, stop := range only[trace.RecordsFollowed](succeed(t, w, trace.Focus{Record: &trace.RecordRef{Partition: 1}}))[0].Trail {
			for _, followed := range stop.Records {
				texts = append(texts, followed.Record)
			}
		}
		for text, want := range map[string]bool{"'c a'": true, "('c', 1)": true, "('a', 2)": true, "'a b'": false, "('b', 1)": false} {
			if slices.Contains(texts, text) != want {
				t.Errorf("%s: the trail of 'c a' is %q", runtime, texts)
			}
		}
	}
}

func TestATaskKnowsItsPlace(t *testing.T) {
	w := workspace.Workspace{Runtime: workspace.PySpark, Program: `from pyspark import TaskContext
def place(_):
    task = TaskContext.get()
    return task.stageId(), task.partitionId(), task.attemptNumber()
print(TaskContext.get(), sc.range(2, numSlices=2).count(), sc.range(2, numSlices=2).map(place).collect())`}
	w.Faults = []workspace.Fault{{Kind: workspace.FailTask, At: workspace.Moment{Job: 1, LastRDD: new(3), Task: new(1)}}}
	if got := succeed(t, w, trace.Focus{}).output(); got != "None 2 [(1, 0, 0), (1, 1, 1)]\n" {
		t.Error(got)
	}
}

func TestATraceFollowsThePictureAndNotTheData(t *testing.T) {
	texts := func(records string) (count int) {
		program := "sc.range(" + records + ", numSlices=4).map(lambda x: (x % 100, x)).groupByKey(4).count()"
		for _, task := range only[trace.TaskEnded](succeed(t, workspace.Workspace{Program: program, Runtime: workspace.Core}, trace.Focus{})) {
			count += len(task.Passages)
			for _, computed := range task.Computed {
				count += len(computed.Records)
			}
		}
		return count
	}
	if small, large := texts("1000"), texts("50000"); small == 0 || large != small {
		t.Errorf("the trace holds %d records of 1,000, and %d of 50,000", small, large)
	}
}
