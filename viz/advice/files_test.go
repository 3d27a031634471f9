package advice_test

import (
	"strings"
	"testing"

	"shufflescope/engine/workspace"
	"shufflescope/viz/advice"
)

func TestTinyFiles(t *testing.T) {
	const sales = `sales = spark.range(0, 400, 1, 10).selectExpr("id", "id % 5 as day")` + "\n"
	for program, want := range map[string]struct {
		kind  advice.Kind
		files int
		cure  string
	}{
		`sales.write.mode("overwrite").partitionBy("day").csv("out")`:        {advice.TinyFiles, 50, `sales.repartition("day").write.mode`},
		`sales.repartition(80).write.json("out")`:                            {advice.TinyFiles, 80, `.coalesce(4).write`},
		`sc.parallelize(range(90), 45).saveAsTextFile("out")`:                {advice.TinyFiles, 45, `.coalesce(4).saveAsTextFile`},
		`sales.write.partitionBy("id").csv("out")`:                           {advice.TinyFolders, 400, ""},
		`sales.write.option("maxRecordsPerFile", 5).csv("out")`:              {advice.TinyFiles, 80, ""},
		`writer = sales.write.partitionBy("day")` + "\n" + `writer.csv("o")`: {advice.TinyFiles, 50, ""},
	} {
		_, got := advised(t, workspace.PySpark, sales+program)
		if len(got) != 1 || got[0].Kind != want.kind || got[0].Tasks != want.files || !strings.Contains(got[0].Rewrite, want.cure) || (want.cure == "") != (got[0].Rewrite == "") {
			t.Errorf("%s\ngets %+v", program, got)
		} else if want.cure != "" {
			checkNone(t, workspace.PySpark, "", got[0].Rewrite)
		}
	}
	checkNone(t, workspace.PySpark, sales, `sales.write.csv("out")`)
}

func TestFilterThatCannotBePushedDown(t *testing.T) {
	const days = `spark.range(1000).selectExpr("id", "date_add(date'2020-01-01', int(id)) as d", "string(id) as s").write.parquet("t")
days = spark.read.parquet("t")
`
	want := func(condition string, kept int) advice.Finding {
		return advice.Finding{Kind: advice.NotPushedDown, Operator: "where", Subject: condition, Records: 1000, Of: kept}
	}
	withFrames(t, []wasteful{
		{days + `days.where(F.year("d") == 2021).collect()`, want("(year(d) = 2021)", 365), `(F.col("d") >= "2021-01-01") & (F.col("d") < "2022-01-01")`},
		{days + `days.where(~(F.year(days.d) == 2021) & (F.length("s") == 2)).collect()`, want("NOT (year(d) = 2021)", 90), ""},
		{days + `days.where(F.udf(lambda s: s[-1] in "01", "boolean")("s")).collect()`, want("<lambda>(s)", 200), ""},
	},
		days+`days.where("d < '2020-03-01'").collect()`,
		days+`days.where("length(s) > 1").collect()`,
		days+`days.where("length(s) > id").collect()`,
		`even.where("k % 7 = 0").collect()`,
	)
}

func TestUDFThatABuiltInCouldReplace(t *testing.T) {
	const words = "from pyspark.sql.types import LongType\n" + `words = spark.createDataFrame([("ab", 1), ("Cd ", 2), ("éf", 3)], "w string, n int")` + "\n"
	want := func(operator, builtin string) advice.Finding {
		return advice.Finding{Kind: advice.NeedlessUDF, Operator: operator, Subject: builtin, Records: 3}
	}
	withFrames(t, []wasteful{
		{words + "shout = F.udf(lambda s: s.upper())\n" + `words.withColumn("u", shout("w")).collect()`, want("withColumn", "F.upper(column)"), `"u", F.upper(F.col("w"))`},
		{words + "@F.udf(returnType=LongType())\ndef more(n):\n    return 2 * (n + 1) if n is not None else None\n" + `words.select(more(words.n).alias("m")).collect()`,
			want("select", `(2 * (column.cast("long") + 1))`), `(2 * (words.n.cast("long") + 1)).alias`},
		{words + `big = F.udf(lambda n: n > 1, "boolean")` + "\n" + `words.filter(big(F.col("n"))).collect()`, want("filter", "(column > 1)"), `(F.col("n") > 1)`},
		{words + "shout = F.udf(lambda s: s.upper())\n" + `words.select(shout("w")).collect()`, want("select", "F.upper(column)"), ""},
		{words + "tidy = F.udf(lambda s: s.strip())\n" + `words.withColumn("u", tidy("w")).collect()`, want("withColumn", "F.trim(column)"), ""},
	},
		words+"flip = F.udf(lambda s: s.swapcase())\n"+`words.withColumn("u", flip("w")).collect()`,
		words+"twice = F.udf(lambda s: s * 2)\n"+`words.withColumn("u", twice("w")).collect()`,
	)
}

func TestDataFrameComputedTwice(t *testing.T) {
	const totals = `totals = even.groupBy("k").agg(F.sum("id").alias("n")).where("n > 3")` + "\n"
	withFrames(t, []wasteful{
		{totals + "totals.count()\ntotals.agg(F.max('n')).collect()\ntotals.where('k < 9').count()",
			advice.Finding{Kind: advice.FrameComputedTwice, Operator: "where", Subject: "totals", Records: 1200, Of: 3}, `where("n > 3").cache()`},
	},
		totals+"totals.explain()\ntotals.count()",
		"even.count()\neven.collect()",
		"for n in range(3):\n    even.where(F.col('k') > n).groupBy('k').count().collect()",
	)
}

func TestCacheThatIsNeverRead(t *testing.T) {
	withFrames(t, []wasteful{
		{`even.where("k > 299").cache().groupBy("k").count().collect()`, advice.Finding{Kind: advice.CacheNeverRead, Operator: "", Records: 600}, `299").groupBy`},
	},
		"even.cache()\neven.count()\neven.count()",
		"even.cache()\neven.union(even).count()",
	)
	inBothRuntimes(t, []wasteful{
		{"doubled = pairs.mapValues(lambda v: 2 * v)\ndoubled.persist()\ndoubled.collect()", advice.Finding{Kind: advice.CacheNeverRead, Records: 24}, "2 * v)\ndoubled.collect"},
	},
		"pairs.cache().count()\npairs.count()",
		"for _ in range(3):\n    pairs = pairs.mapValues(abs).cache()\n    pairs.count()",
	)
}
