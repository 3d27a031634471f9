package advice_test

import (
	"slices"
	"strings"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/advice"
)

func advised(t *testing.T, runtime workspace.Runtime, program string) (*run.Run, []advice.Finding) {
	t.Helper()
	counts := run.New()
	if err := engine.Run(t.Context(), workspace.Workspace{Program: program, Runtime: runtime}, trace.Focus{}, counts.Add); err != nil {
		t.Fatalf("%v, in\n%s", err, program)
	}
	return counts, advice.For(workspace.Workspace{Program: program}, counts)
}

// A wasteful program gets exactly one finding. If it has a cure, the rewritten
// program holds that text, gives the same results and gets no advice.
type wasteful struct {
	program string
	want    advice.Finding
	cure    string
}

func (c wasteful) check(t *testing.T, runtime workspace.Runtime, setup string) {
	t.Helper()
	before, findings := advised(t, runtime, setup+c.program)
	if len(findings) != 1 {
		t.Errorf("%s\ngot %+v, want one %s", c.program, findings, c.want.Kind)
		return
	}
	got := findings[0]
	rewrite := got.Rewrite
	if got.Span, got.Rewrite = (trace.Span{}), ""; got != c.want {
		t.Errorf("%s\ngot  %+v\nwant %+v", c.program, got, c.want)
	}
	if !strings.Contains(rewrite, c.cure) || c.cure == "" && rewrite != "" {
		t.Errorf("%s\nis rewritten without %q:\n%s", c.program, c.cure, rewrite)
	} else if rewrite != "" {
		after, left := advised(t, runtime, rewrite)
		if len(left) > 0 || after.Results().Values != before.Results().Values {
			t.Errorf("%s\nhas other results, or still gets advice: %+v", rewrite, left)
		}
	}
}

func checkNone(t *testing.T, runtime workspace.Runtime, setup string, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, findings := advised(t, runtime, setup+program); len(findings) > 0 {
			t.Errorf("%s\ngets advice: %+v", program, findings)
		}
	}
}

const rddSetup = `pairs = sc.parallelize([(i % 4, i) for i in range(24)], 4)
skewed = sc.parallelize([(0 if i % 5 else i, i) for i in range(200)], 4)
wide = sc.parallelize([(i % 20, i) for i in range(2000)], 4)
`

func inBothRuntimes(t *testing.T, waste []wasteful, sound ...string) {
	for _, runtime := range []workspace.Runtime{workspace.Core, workspace.PySpark} {
		t.Run(string(runtime), func(t *testing.T) {
			for _, c := range waste {
				c.check(t, runtime, rddSetup)
			}
			checkNone(t, runtime, rddSetup, sound...)
		})
	}
}

func TestGroupingWhereCombiningWouldDo(t *testing.T) {
	want := func(builtin string) advice.Finding {
		return advice.Finding{Kind: advice.CouldCombine, Operator: "groupByKey", Subject: builtin, Records: 24, Of: 4}
	}
	inBothRuntimes(t, []wasteful{
		{"pairs.groupByKey(2).mapValues(sum).collect()", want("sum"), "pairs.reduceByKey(lambda x, y: x + y, 2).collect()"},
		{"g = pairs.groupByKey()\nn = g.map(lambda kv: (kv[0], len(list(kv[1]))))\nn.collect()", want("len"), "aggregateByKey(0,"},
		{"def top(vs):\n    return max(vs)\npairs.groupByKey().mapValues(top).collect()", want("max"), "reduceByKey(max)"},
		{"pairs.groupByKey().mapValues(lambda vs: sum(vs) / len(vs)).collect()", want("sum"), ""},
	},
		"pairs.groupByKey().mapValues(list).collect()",
		"pairs.groupByKey().mapValues(lambda vs: sorted(vs)[len(vs) // 2]).collect()",
		"pairs.reduceByKey(lambda x, y: x + y).collect()",
	)
}

func TestPartitionerLost(t *testing.T) {
	want := func(operator, later string) advice.Finding {
		return advice.Finding{Kind: advice.PartitionerLost, Operator: operator, Subject: later, Records: 24}
	}
	inBothRuntimes(t, []wasteful{
		{"pairs.partitionBy(2).map(lambda kv: (kv[0], kv[1] + 1)).groupByKey(2).count()", want("map", "groupByKey"), "mapValues(lambda v: v + 1)"},
		{"pairs.partitionBy(2).map(lambda kv: (kv[0], kv[0])).join(pairs.partitionBy(2)).count()", want("map", "join"), "preservesPartitioning=True"},
	},
		"pairs.partitionBy(2).map(lambda kv: (kv[1] // 2, kv[0])).groupByKey(2).count()",
		"pairs.partitionBy(2).map(lambda kv: (kv[0], 1)).groupByKey(3).count()",
		"pairs.partitionBy(2).mapValues(str).groupByKey(2).count()",
		"pairs.partitionBy(2).map(lambda kv: (kv[0], 1)).count()",
	)
}

func TestComputedTwice(t *testing.T) {
	const made = "m = pairs.map(lambda kv: kv[1]).filter(lambda n: n < 12)\n"
	inBothRuntimes(t, []wasteful{
		{made + "m.count()\nm.sum()\nm.max()", advice.Finding{Kind: advice.ComputedTwice, Operator: "filter", Subject: "m", Records: 24, Of: 3}, "n < 12).cache()"},
	},
		made+"m.cache()\nm.count()\nm.sum()",
		made+"m.first()\nm.count()",
		made+"m.sortBy(lambda n: -n).collect()",
		"pairs.count()\npairs.collect()",
		"r = pairs.map(lambda kv: kv).reduceByKey(max)\nr.count()\nr.collect()",
	)
}

func TestHotKey(t *testing.T) {
	inBothRuntimes(t, []wasteful{
		{"skewed.partitionBy(4).count()", advice.Finding{Kind: advice.HotKey, Operator: "partitionBy", Subject: "0", Records: 161, Of: 200, Tasks: 4}, ""},
	},
		"skewed.reduceByKey(max).count()",
		"wide.partitionBy(4).count()",
		"wide.map(lambda kv: (kv[0] % 2, 1)).partitionBy(4).count()",
	)
}

func TestMostlyEmptyPartitions(t *testing.T) {
	inBothRuntimes(t, []wasteful{
		{"pairs.reduceByKey(max, 50).collect()", advice.Finding{Kind: advice.MostlyEmpty, Operator: "reduceByKey", Tasks: 46, Of: 50}, "reduceByKey(max, 4)"},
		{"sc.parallelize([1, 2], 40).sum()", advice.Finding{Kind: advice.MostlyEmpty, Operator: "parallelize", Tasks: 38, Of: 40}, "[1, 2], 2)"},
	},
		"pairs.reduceByKey(max, 6).collect()",
		"wide.reduceByKey(max, 24).collect()",
	)
}

func TestStarvingCoalesce(t *testing.T) {
	inBothRuntimes(t, []wasteful{
		{"pairs.map(str).coalesce(1).collect()", advice.Finding{Kind: advice.StarvedStage, Operator: "coalesce", Records: 24, Tasks: 1, Of: 4}, ".repartition(1)"},
	},
		"pairs.map(str).coalesce(2).collect()",
		"pairs.map(str).coalesce(1, True).collect()",
		"pairs.reduceByKey(max).coalesce(1).collect()",
	)
}

func TestRDDJoinThatCouldBeBroadcast(t *testing.T) {
	inBothRuntimes(t, []wasteful{
		{"wide.join(pairs).count()", advice.Finding{Kind: advice.CouldBroadcastRDD, Operator: "join", Subject: "pairs", Records: 24, Of: 2000}, ""},
	},
		"pairs.leftOuterJoin(wide).count()",
		"pairs.join(pairs).count()",
	)
}

func TestLoggedStages(t *testing.T) {
	kinds := func(tasks ...trace.TaskMetrics) (found []advice.Kind) {
		model := run.New()
		model.Add(trace.JobStarted{Stages: []trace.Stage{{ID: 7}}})
		model.Add(trace.StageSubmitted{Stage: 7})
		for _, metrics := range tasks {
			model.Add(trace.TaskEnded{Stage: 7, Outcome: trace.TaskSucceeded, Metrics: &metrics})
		}
		model.Add(trace.StageEnded{Stage: 7})
		for _, finding := range advice.ForLog(model) {
			if *finding.Stage == 7 {
				found = append(found, finding.Kind)
			}
		}
		return found
	}
	usual := trace.TaskMetrics{ReadRecords: 1000}
	for _, c := range []struct{ got, want []advice.Kind }{
		{kinds(usual, usual, trace.TaskMetrics{ReadRecords: 4000}, trace.TaskMetrics{}), nil},
		{kinds(usual, usual, trace.TaskMetrics{ReadRecords: 5000}), []advice.Kind{advice.SkewedStage}},
		{kinds(usual, trace.TaskMetrics{ReadRecords: 1000, SpilledBytes: 9}), []advice.Kind{advice.Spilled}},
		{kinds(append(make([]trace.TaskMetrics, 11), usual)...), []advice.Kind{advice.MostlyEmpty}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}

// The expected counts follow from the rule: every task after a shuffle computes all that comes before it.
func TestSingleStageMultipliesAtEachShuffle(t *testing.T) {
	for program, want := range map[string][]float64{
		"a = sc.parallelize([(i, i) for i in range(12)], 4)\nb = a.partitionBy(3)\nc = b.partitionBy(2)\nc.count()":         {72, 24, 12},
		"a = sc.parallelize([(i, i) for i in range(12)], 4).cache()\nb = a.partitionBy(3)\nc = b.partitionBy(2)\nc.count()": {12, 24, 12},
	} {
		counts, _ := advised(t, workspace.Core, program)
		single := counts.AsSingleStages()
		if got := []float64{single[counts.RDD(0)], single[counts.RDD(1)], single[counts.RDD(2)]}; !slices.Equal(got, want) {
			t.Errorf("%s\ngot %v, want %v", program, got, want)
		}
	}
}

func TestTryItOnASQLJoinBringsTheBroadcastAbout(t *testing.T) {
	const join = `spark.createDataFrame([(i, i % 5) for i in range(3000)], "id long, shop long").createOrReplaceTempView("sales")
spark.createDataFrame([(i,) for i in range(5)], "shop long").createOrReplaceTempView("shops")
print(len(spark.sql("SELECT * FROM sales JOIN shops USING (shop)").collect()))
`
	for _, setup := range []string{"", "spark.sql('SET spark.sql.adaptive.enabled=false')\n"} {
		_, findings := advised(t, workspace.PySpark, setup+join)
		at := slices.IndexFunc(findings, func(f advice.Finding) bool { return f.Kind == advice.CouldBroadcast })
		if at < 0 || findings[at].Rewrite == "" {
			t.Fatalf("%q: no remedy among %+v", setup, findings)
		}
		after, _ := advised(t, workspace.PySpark, findings[at].Rewrite)
		if got := after.Queries[0].Joins[0].Strategy; got != trace.BroadcastHashJoin {
			t.Errorf("still a %s:\n%s", got, findings[at].Rewrite)
		}
	}
}

func TestNoSettingIsOfferedThatWouldBroadcastTheLargeSide(t *testing.T) {
	_, findings := advised(t, workspace.PySpark, `spark.conf.set("spark.sql.adaptive.enabled", False)
spark.createDataFrame([(i, i % 5) for i in range(3000)], "id long, shop long").createOrReplaceTempView("sales")
spark.createDataFrame([(i,) for i in range(5)], "shop long").createOrReplaceTempView("shops")
spark.sql("SELECT * FROM shops JOIN sales USING (shop)").collect()`)
	at := slices.IndexFunc(findings, func(f advice.Finding) bool { return f.Kind == advice.CouldBroadcast })
	if at < 0 || findings[at].Rewrite != "" {
		t.Errorf("got %+v", findings)
	}
}
