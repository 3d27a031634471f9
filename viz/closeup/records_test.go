package closeup_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"shufflescope/engine/run/report"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/closeup"
	"shufflescope/viz/closeup/picture"
)

func TestMatrixCellsAddUpToWhatSparkShuffled(t *testing.T) {
	eachCase(t, "rdd/*.core", func(t *testing.T, name string) {
		var recorded report.Report
		run := watchCase(t, name, &recorded)
		var want, got []int
		for _, job := range recorded.Jobs {
			for _, stage := range job.Stages {
				if stage.Kind == trace.ShuffleMapStage && stage.TasksRun > 0 {
					want = append(want, stage.RecordsShuffled)
				}
			}
		}
		for _, event := range run.events {
			ended, ok := event.(trace.StageEnded)
			if !ok || ended.Output == nil || !ranTasks(run, ended) {
				continue
			}
			matrix := seen(t, run.view(picture.ID("matrix", ended.Output.Shuffle)), 0)
			total := matrix.numbers(t, "total")[0]
			for _, part := range []string{"cell", "row-total", "column-total"} {
				if numbers := matrix.numbers(t, part); len(numbers) > 0 && sum(numbers) != total {
					t.Errorf("each %s adds up to %d, under a total of %d", part, sum(numbers), total)
				}
			}
			got = append(got, total)
		}
		slices.Sort(got)
		slices.Sort(want)
		wantEqual(t, "records shuffled", got, want)
	})
}

func ranTasks(run *watched, stage trace.StageEnded) bool {
	return slices.ContainsFunc(run.events, func(event trace.Event) bool {
		task, ok := event.(trace.TaskEnded)
		return ok && task.Stage == stage.Stage
	})
}

func TestBoundsShownAreSparksBounds(t *testing.T) {
	eachCase(t, "rdd/sort-*.core", func(t *testing.T, name string) {
		var recorded report.Report
		run := watchCase(t, name, &recorded)
		var shown [][]string
		for _, view := range run.all("bounds/") {
			shown = append(shown, seen(t, view, -1).texts("bound"))
		}
		for _, rdd := range recorded.RDDs {
			if rdd.Partitioner == nil || len(rdd.Partitioner.Bounds) == 0 {
				continue
			}
			want := rdd.Partitioner.Bounds[:min(len(rdd.Partitioner.Bounds), 16)]
			if !slices.ContainsFunc(shown, func(bounds []string) bool { return slices.Equal(bounds, want) }) {
				t.Errorf("Spark's bounds are %v, and the views show %v", want, shown)
			}
		}
	})
}

func TestSizesShownAreSparksPartitionSizes(t *testing.T) {
	var recorded report.Report
	run := watchCase(t, "rdd/sort-reservoir-replaces.core", &recorded)
	sorted := recorded.RDDs[slices.IndexFunc(recorded.RDDs, func(r report.RDD) bool { return r.Class == "ShuffledRDD" })]
	wantEqual(t, "bars", seen(t, run.view("sizes/0"), 0).numbers(t, "size"), sorted.Sizes)
	wantEqual(t, "bars by range", seen(t, run.view("contrast/0"), 0).numbers(t, "size")[:len(sorted.Sizes)], sorted.Sizes)
}

func core(t *testing.T, program string) *watched {
	t.Helper()
	return watch(t, workspace.Workspace{Runtime: "core", Program: program})
}

func TestANegativeHashIsCorrected(t *testing.T) {
	route := core(t, `sc.parallelize([("a", 1), (-7, 1)], 1).partitionBy(3).collect()`).view("route/0/0/0")
	wantEqual(t, "a", seen(t, route, 0).texts("working"), []string{"'a'", "97", "97 % 3 = 1"})
	wantEqual(t, "-7", seen(t, route, 1).texts("working"), []string{"-7", "-7", "-7 % 3 = -1", "-1 + 3 = 2"})
}

func TestCombiningFillsTheTable(t *testing.T) {
	for _, runtime := range runtimes {
		run := watch(t, workspace.Workspace{Runtime: runtime, Program: `sc.parallelize([(c, 1) for c in "abacabdeabca"], 1).reduceByKey(lambda a, b: a + b, 2).collect()`})
		combine := run.all("combine/")[0]
		wantSaid(t, combine, "12 records in, 5 written")
		wantEqual(t, "the table", seen(t, combine, -1).numbers(t, "combined"), []int{5, 3, 2, 1, 1})
	}
}

func TestARecordPassesEveryOperatorBeforeTheNextIsRead(t *testing.T) {
	for runtime, want := range map[workspace.Runtime][]string{
		"core":    {"1", "10", "2", "20", "3", "30"},
		"pyspark": {"1, 2, 3", "10", "20", "30"}, // the JVM reads one batch
	} {
		run := watch(t, workspace.Workspace{Runtime: runtime, Program: `sc.parallelize([1, 2, 3], 1).map(lambda x: x * 10).filter(lambda x: x != 20).collect()`})
		task := run.all("task/")[0]
		var held []string
		for frame := range task.Frames {
			held = append(held, seen(t, task, frame).texts("in-hand")...)
		}
		wantEqual(t, string(runtime), slices.Compact(held), want)
		wantSaid(t, task, "filter dropped 20.")
	}
}

func TestARecordIsFollowedThroughAShuffleAndAJoin(t *testing.T) {
	for _, runtime := range runtimes {
		run := watch(t, workspace.Workspace{Runtime: runtime, Program: `
counts = sc.parallelize(["a", "b", "a"], 2).map(lambda w: (w, 1)).reduceByKey(lambda a, b: a + b, 2)
counts.join(sc.parallelize([("a", "x"), ("b", "y")], 1)).collect()`})
		followed := seen(t, run.view("record/0/0/0"), 0).texts("followed")
		for _, want := range []string{"'a'", "('a', 1)", "('a', 2)", "('a', (2, 'x'))"} {
			if !slices.Contains(followed, want) {
				t.Errorf("%s: %s is not among %v", runtime, want, followed)
			}
		}
		if all := strings.Join(followed, " "); strings.Contains(all, "'b'") {
			t.Errorf("%s: a stranger is among %s", runtime, all)
		}
		byKey := seen(t, run.view("key/'b'"), 0).texts("followed")
		if !slices.Contains(byKey, "('b', 'y')") || !slices.Contains(byKey, "('b', (1, 'y'))") || strings.Contains(fmt.Sprint(byKey), "'a'") {
			t.Errorf("%s: key 'b' has %v", runtime, byKey)
		}
	}
}

// last is the id of the view that follows a record of the RDD that the last job asked for.
func (w *watched) last(partition, ordinal int) string {
	rdd := 0
	for _, event := range w.events {
		if started, ok := event.(trace.JobStarted); ok {
			rdd = started.RDD
		}
	}
	return picture.ID("record", rdd, partition, ordinal)
}

func TestAJoinedRecordHasOneAncestorOnEachSide(t *testing.T) {
	for _, runtime := range runtimes {
		run := watch(t, workspace.Workspace{Runtime: runtime, Program: `
left = sc.parallelize([("a", 1), ("a", 3)], 2)
left.join(sc.parallelize([("a", "x"), ("a", "y")], 1), 1).collect()`})
		for id, want := range map[string][]string{
			run.last(0, 2): {"('a', 3)", "('a', 'x')", "('a', (3, 'x'))"},
			"record/0/0/0": {"('a', 1)", "('a', (1, 'x'))", "('a', (1, 'y'))"},
		} {
			followed := seen(t, run.view(id), 0).texts("followed")
			for _, record := range []string{"('a', 1)", "('a', 3)", "('a', 'x')", "('a', 'y')", "('a', (1, 'x'))", "('a', (1, 'y'))", "('a', (3, 'x'))", "('a', (3, 'y'))"} {
				if slices.Contains(followed, record) != slices.Contains(want, record) {
					t.Errorf("%s, %s: wrong about %s in %v", runtime, id, record, followed)
				}
			}
		}
	}
}

func TestASelfJoinTellsItsSidesApart(t *testing.T) {
	run := watch(t, workspace.Workspace{Runtime: workspace.PySpark, Program: `
pairs = sc.parallelize([("a", "x"), ("a", "y")], 1)
pairs.join(pairs, 1).collect()`})
	followed := seen(t, run.view(run.last(0, 1)), 0).texts("followed")
	for record, want := range map[string]bool{
		"('a', ('x', 'y'))": true, "('a', (1, 'x'))": true, "('a', (2, 'y'))": true, "('a', (1, 'y'))": false, "('a', (2, 'x'))": false,
	} {
		if slices.Contains(followed, record) != want {
			t.Errorf("wrong about %s in %v", record, followed)
		}
	}
}

func TestAFrequentKeyIsFollowedInEveryPartition(t *testing.T) {
	key := core(t, `sc.parallelize([("a", i) for i in range(900)], 3).mapValues(abs).count()`).view("key/'a'")
	wantSaid(t, key, "begins with 900 records, in partitions 0, 1 and 2", "mapValues gives 900 records, in partitions 0, 1 and 2")
	if lit := key.Frames[1].Records; lit[len(lit)-1].Partition != 2 {
		t.Errorf("the last record lit is %+v", lit[len(lit)-1])
	}
}

func TestAStripOfPartitionsOpensATask(t *testing.T) {
	wantEqual(t, "its id", []string{core(t, "sc.parallelize(range(80), 40).count()").view("partition/0/-1/0").ID}, []string{"task/0/0/0"})
}

func TestAnOldCachedRDDCanStillBeBroken(t *testing.T) {
	run := core(t, `links = ranks = sc.parallelize([(1, 1), (2, 2)], 2).cache()
for _ in range(12):
    ranks = ranks.map(tuple).reduceByKey(max)
ranks.count()
links.count()`)
	offered(t, run.view("break/1"), workspace.LoseCachedPartition)
}

// offered is the faults that a view of the machines has buttons for.
func offered(t *testing.T, view picture.View, kind workspace.FaultKind) (faults []workspace.Fault) {
	parse(t, view.SVG).walk(func(s shape) {
		var fault workspace.Fault
		if s.Breaks != "" && json.Unmarshal([]byte(s.Breaks), &fault) == nil && fault.Kind == kind {
			faults = append(faults, fault)
		}
	})
	if len(faults) == 0 {
		t.Fatalf("%s offers no %s", view.ID, kind)
	}
	return faults
}

func TestEveryFaultOfferedStrikesAndIsBilled(t *testing.T) {
	const program = `seen = sc.accumulator(0)
def pair(x):
    seen.add(1)
    return (x % 3, x)
pairs = sc.parallelize(range(12), 3).map(pair).cache()
sums = pairs.reduceByKey(lambda a, b: a + b, 3)
sums.collect()
sums.count()
pairs.count()`
	for _, runtime := range runtimes {
		w := workspace.Workspace{Runtime: runtime, Program: program}
		choices := watch(t, w).view("break/1")
		for kind, said := range map[workspace.FaultKind]string{
			workspace.LoseCachedPartition: "ends at 16, of which 4 was counted twice",
			workspace.LoseMapOutput:       "the map stage was resubmitted",
			workspace.LoseExecutor:        "the map stage was resubmitted",
			workspace.FailTask:            "Only the failed task ran again",
		} {
			for _, fault := range offered(t, choices, kind) {
				w.Faults = []workspace.Fault{fault}
				run := watch(t, w)
				wantSaid(t, run.view("recovery"), said)
				for _, view := range run.views {
					checkSound(t, view)
				}
			}
		}
	}
}

func TestAStaleFaultGetsANotice(t *testing.T) {
	run := watch(t, workspace.Workspace{Runtime: "core", Program: "sc.parallelize([1]).count()", Faults: []workspace.Fault{{Kind: workspace.LoseExecutor, At: workspace.Moment{Job: 4}}}})
	wantSaid(t, run.view("stale/0"), "executor 0")
}

func TestALoopNumbersTheLabelsThatItRepeats(t *testing.T) {
	run := core(t, `links = sc.parallelize([("a", "b"), ("b", "a")], 1)
ranks = links.mapValues(len)
for _ in range(2):
    ranks = links.join(ranks).map(lambda kv: kv[1]).reduceByKey(max)
ranks.collect()`)
	groups, fetches := map[string]string{}, map[string]bool{}
	for _, view := range run.views {
		if group, named := groups[view.GroupName]; named && group != view.Group && view.GroupName != "" {
			t.Errorf("%s and %s are both called %q", group, view.Group, view.GroupName)
		}
		groups[view.GroupName] = view.Group
		for _, link := range view.Related {
			fetches[link.Label] = true
		}
	}
	if !fetches["Fetch"] || !fetches["Fetch (2)"] {
		t.Errorf("a join's task links to %v", fetches)
	}
	later, err := closeup.Draw(groups["The shuffle into ranks (2)"], run.play)
	if err != nil || later.GroupName != "The shuffle into ranks (2)" {
		t.Errorf("on demand, it is called %q (%v); the story has %v", later.GroupName, err, groups)
	}
}
