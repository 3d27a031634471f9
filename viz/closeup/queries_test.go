package closeup_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/preview"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// operator is a node of a plan that Spark ran.
type operator struct {
	Op             string
	Reads          []trace.ShuffleReadSpec
	Bytes          []int64
	PartitionsRead *int
	Children       []operator
}

type recordedQueries struct{ Queries []struct{ Final operator } }

func (o operator) find(op string) (found []operator) {
	if o.Op == op {
		found = append(found, o)
	}
	for _, child := range o.Children {
		found = append(found, child.find(op)...)
	}
	return found
}

// first is the story's first view whose id has this kind and, unless it is empty, this rule.
func (w *watched) first(kind string, rule trace.Rule) picture.View {
	w.t.Helper()
	for _, view := range w.all(kind + "/") {
		if strings.Contains(view.ID, string(rule)) {
			return view
		}
	}
	w.t.Fatalf("no %s of %q", kind, rule)
	return picture.View{}
}

func TestCoalescingShowsSparksSizesAndTasks(t *testing.T) {
	var recorded recordedQueries
	run := watchCase(t, "sql/coalesce-five-reducers-to-three.core", &recorded)
	read, view := recorded.Queries[0].Final, run.first("verdict", trace.RuleCoalesce)
	var sizes []string
	for _, size := range read.Children[0].Bytes {
		sizes = append(sizes, wording.ByteSize(size))
	}
	last := seen(t, view, -1)
	wantEqual(t, "reducer sizes", last.texts("reducer-size"), sizes)
	wantEqual(t, "tasks", last.texts("task-count"), []string{fmt.Sprintf("%d → %d tasks", len(sizes), len(read.Reads))})
	for frame := range len(sizes) + 1 {
		if bricks := len(seen(t, view, frame).texts("brick")); bricks != frame {
			t.Errorf("frame %d has packed %d reducers", frame, bricks)
		}
	}
	wantSaid(t, run.first("saving", trace.RuleCoalesce), "From 5 tasks to 3")
}

func TestSkewShowsSparksPieces(t *testing.T) {
	for _, name := range []string{"skew-split", "skew-splits-between-mappers"} {
		var recorded recordedQueries
		run := watchCase(t, "sql/"+name+".core", &recorded)
		i := slices.IndexFunc(recorded.Queries, func(q struct{ Final operator }) bool {
			return slices.ContainsFunc(q.Final.find("AQEShuffleRead")[0].Reads, isPiece)
		})
		left := recorded.Queries[i].Final.find("AQEShuffleRead")[0]
		pieces := len(slices.DeleteFunc(left.Reads, func(r trace.ShuffleReadSpec) bool { return !isPiece(r) }))
		views := slices.DeleteFunc(run.all("verdict/"), func(v picture.View) bool { return !strings.Contains(captions(v), "Split: ") })
		last := seen(t, views[0], -1)
		wantEqual(t, "the largest", last.texts("largest"), []string{wording.ByteSize(slices.Max(left.Children[0].Bytes))})
		wantEqual(t, "cuts and copies", []int{len(last.texts("cut")), len(last.texts("copy"))}, []int{pieces - 1, min(pieces, 6)})
	}
}

func isPiece(read trace.ShuffleReadSpec) bool { return read.Mappers != nil }

func TestPruningStrikesOutWhatSparkDidNotRead(t *testing.T) {
	var recorded recordedQueries
	run := watchCase(t, "sql/pruning-dynamic.core", &recorded)
	view := run.first("pruning", "")
	last := seen(t, view, -1)
	if read := *recorded.Queries[0].Final.find("FileSourceScan")[1].PartitionsRead; len(last.texts("read")) != read {
		t.Errorf("Spark read %d partitions, and the view %v", read, last.texts("read"))
	}
	wantEqual(t, "read", last.texts("read"), []string{"partcol=4", "partcol=5"})
	wantEqual(t, "keys", slices.Sorted(slices.Values(last.texts("pruning-key"))), []string{"4", "5"})
	wantEqual(t, "struck out at first", seen(t, view, 0).texts("pruned"), nil)
}

func TestEachAlgorithmJoinsRealRows(t *testing.T) {
	for hint, join := range map[string]struct{ title, on string }{
		"broadcast":            {"Broadcast hash join", "=="},
		"shuffle_hash":         {"Shuffled hash join", "=="},
		"merge":                {"Sort-merge join", "=="},
		"shuffle_replicate_nl": {"Cartesian product", "=="},
		"broadcastjoin":        {"Broadcast nested loop join", "<"},
	} {
		run := core(t, fmt.Sprintf(`spark.conf.set("spark.sql.shuffle.partitions", 1)
a = spark.createDataFrame([(3, "c"), (1, "a"), (2, "b")], ["k", "x"]).coalesce(1)
b = spark.createDataFrame([(2, "two"), (0, "none")], ["j", "y"]).coalesce(1)
a.join(b.hint(%q), a.k %s b.j).collect()`, hint, join.on))
		view := run.first("join", "")
		want := map[string]string{"==": "2, b, 2, two", "<": "1, a, 2, two"}[join.on]
		if got := seen(t, view, -1).texts("joined"); view.Title != join.title || strings.ReplaceAll(strings.Join(got, ";"), "'", "") != want {
			t.Errorf("%s: %q yields %q, want %q", hint, view.Title, got, want)
		}
		wantSaid(t, run.first("costs", ""), strings.ToLower(join.title))
	}
}

func TestAnAdaptiveQuerysRoutesKnowTheirPartitioner(t *testing.T) {
	run := core(t, `spark.conf.set("spark.sql.shuffle.partitions", 3)
spark.createDataFrame([(k,) for k in range(9)], ["k"]).repartition("k").orderBy("k").collect()
spark.createDataFrame([(3,)], ["k"]).repartition("k").collect()`)
	routes := run.all("route/")
	if bounds := seen(t, routes[len(routes)-2], 0).texts("bound"); len(bounds) != 2 {
		t.Errorf("three ranges have the bounds %v", bounds)
	}
	wantEqual(t, "working", seen(t, routes[len(routes)-1], 0).texts("working"), []string{"3", "519220707", "519220707 % 3 = 0"})
}

func TestEveryLinkOfAQueryLeadsToAView(t *testing.T) {
	eachCase(t, "sql/sw*-to-broadcast.core", checkLinks)
	eachCase(t, "sql/pruning-dynamic.core", checkLinks)
}

func TestARemedyTurnsARefusal(t *testing.T) {
	const hot = `from pyspark.sql import functions as F
spark.conf.set("spark.sql.shuffle.partitions", 5)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
clicks = spark.range(0, 1200, 1, 6).withColumn("user", F.when(F.col("id") % 4 > 0, 0).otherwise(F.col("id") % 97))
clicks.join(spark.range(0, 97, 1, 2).select(F.col("id").alias("user")), "user").collect()`
	const unpacked = `spark.conf.set("spark.sql.adaptive.coalescePartitions.enabled", False)
spark.range(0, 60, 1, 2).selectExpr("id % 7 as k").groupBy("k").count().collect()`
	for _, refusal := range []struct {
		rule             trace.Rule
		program, becomes string
	}{
		{trace.RuleSkewJoin, hot, "Split: "},
		{trace.RuleCoalesce, unpacked, "Coalesced: "},
		{trace.RuleJoinSwitch, read(t, "sql/switch-declines-too-big.py"), "Switched to a broadcast hash join: "},
	} {
		run := core(t, refusal.program)
		views := slices.DeleteFunc(run.all("verdict/0/"+string(refusal.rule)), func(v picture.View) bool { return len(v.Remedies) == 0 })
		if len(views) == 0 {
			t.Fatalf("no verdict of %s has a remedy", refusal.rule)
		}
		settings := views[len(views)-1].Remedies[0].Settings
		made := preview.Runner{Workspace: workspace.Workspace{Runtime: "core", Program: refusal.program}, Limits: engine.DefaultLimits()}.SettingsMade(t.Context())
		program, err := compose.Set(refusal.program, made, settings...)
		if err != nil {
			t.Fatal(err)
		}
		says := func(run *watched) bool {
			return slices.ContainsFunc(run.views, func(v picture.View) bool { return strings.Contains(captions(v), refusal.becomes) })
		}
		if says(run) || !says(watch(t, workspace.Workspace{Runtime: "core", Program: program})) {
			t.Errorf("%v does not bring about %q", settings, refusal.becomes)
		}
	}
}

func TestSkippedRowGroupsShowTheirBounds(t *testing.T) {
	view := watch(t, workspace.Workspace{Runtime: workspace.PySpark, Program: `
spark.range(0, 30, 1, 1).write.option("parquet.block.row.count.limit", 10).parquet("ids")
spark.read.parquet("ids").where("id >= 20").collect()`}).first("rowgroups", "")
	wantEqual(t, "skipped at first", seen(t, view, 0).texts("skipped"), nil)
	wantEqual(t, "skipped", seen(t, view, -1).texts("skipped"), []string{"id: 0 to 9", "id: 10 to 19"})
	wantEqual(t, "read", seen(t, view, -1).texts("read"), []string{"id: 20 to 29"})
	wantSaid(t, view, "skips 2 of 3 row groups")
}
