package advice_test

import (
	"strings"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/advice"
)

const frameSetup = `from pyspark.sql import Window, functions as F
spark.conf.set("spark.sql.shuffle.partitions", 5)
even = spark.range(0, 1200, 1, 4).withColumn("k", F.col("id") % 600)
skewed = spark.range(0, 1200, 1, 6).withColumn("k", F.when(F.col("id") % 4 > 0, 0).otherwise(F.col("id") % 97))
few = spark.range(0, 20, 1, 2).select(F.col("id").alias("k"))
many = spark.range(0, 600, 1, 2).select(F.col("id").alias("k"))
`

const (
	noBroadcast = `spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)` + "\n"
	noAdaptive  = `spark.conf.set("spark.sql.adaptive.enabled", False)` + "\n"
	smallTasks  = `spark.conf.set("spark.sql.adaptive.advisoryPartitionSizeInBytes", "4kb")` + "\n"
)

func withFrames(t *testing.T, waste []wasteful, sound ...string) {
	for _, c := range waste {
		c.check(t, workspace.Core, frameSetup)
	}
	checkNone(t, workspace.Core, frameSetup, sound...)
}

func TestWindowOverOnePartition(t *testing.T) {
	withFrames(t, []wasteful{
		{`even.withColumn("n", F.rank().over(Window.orderBy("k"))).collect()`, advice.Finding{Kind: advice.WindowInOneTask, Operator: "withColumn", Records: 1200}, ""},
	},
		`even.withColumn("n", F.rank().over(Window.partitionBy("k").orderBy("id"))).collect()`,
		`even.agg(F.max("k")).collect()`,
	)
}

func TestJoinThatCouldBeBroadcast(t *testing.T) {
	want := func(side string) advice.Finding {
		return advice.Finding{Kind: advice.CouldBroadcast, Operator: "join", Subject: side, Records: 320, Of: 29120}
	}
	withFrames(t, []wasteful{
		{noBroadcast + `even.join(few, "k").collect()`, want("right"), `even.join(few.hint("broadcast"), "k")`},
		{noBroadcast + `few.join(even, "k").collect()`, want("left"), `few.hint("broadcast").join(even, "k")`},
	},
		`even.join(few, "k").collect()`,
		noBroadcast+`even.join(many, "k").collect()`,
		noBroadcast+`few.join(even, "k", "left").collect()`,
		`even.join(few.hint("merge"), "k").collect()`,
	)
}

func TestHotKeyOfAJoin(t *testing.T) {
	const join = `skewed.join(many, "k").collect()`
	withFrames(t, []wasteful{
		{noBroadcast + smallTasks + join, advice.Finding{Kind: advice.HotKey, Operator: "join", Subject: "0", Records: 904, Of: 1200, Tasks: 5}, "skewedPartitionThresholdInBytes"},
	},
		join,
		`skewed.groupBy("k").count().collect()`,
	)
}

func TestMostlyEmptyReducers(t *testing.T) {
	const program = `spark.conf.set("spark.sql.shuffle.partitions", 200)
few.groupBy(F.col("k") % 2).count().collect()`
	withFrames(t, []wasteful{
		{noAdaptive + program, advice.Finding{Kind: advice.MostlyEmpty, Operator: "groupBy", Tasks: 198, Of: 200}, `partitions", 2)`},
	},
		program,
	)
}

func TestStarvingCoalesceOfRows(t *testing.T) {
	withFrames(t, []wasteful{
		{`even.coalesce(1).collect()`, advice.Finding{Kind: advice.StarvedStage, Operator: "coalesce", Records: 1200, Tasks: 1, Of: 4}, "even.repartition(1)"},
	},
		`even.coalesce(2).collect()`,
		`even.groupBy("k").count().coalesce(1).collect()`,
	)
}

func TestAdviceOnSQLIsWrittenInSQL(t *testing.T) {
	w := workspace.Workspace{Language: workspace.SQL, Runtime: workspace.PySpark, Program: `SET spark.sql.autoBroadcastJoinThreshold = -1;
SELECT count(*) FROM range(5000) a JOIN range(5) b ON a.id % 5 = b.id`}
	model := run.New()
	if err := engine.Run(t.Context(), w, trace.Focus{}, model.Add); err != nil {
		t.Fatal(err)
	}
	findings := advice.For(w, model)
	if len(findings) != 1 || findings[0].Kind != advice.CouldBroadcast || !strings.HasPrefix(findings[0].Rewrite, "SET ") || strings.Contains(findings[0].Rewrite, "-1") {
		t.Errorf("got %+v", findings)
	}
}
