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

func TestACureInScalaKeepsTheResultsAndEndsTheWaste(t *testing.T) {
	const setup = "val pairs = sc.parallelize(1 to 60, 4).map(n => (n % 6, n)).cache()\nval placed = pairs.partitionBy(new org.apache.spark.HashPartitioner(2))\npairs.count() + pairs.count()\n"
	advised := func(program string) (*run.Run, []advice.Finding) {
		w, model := workspace.Workspace{Program: program, Language: workspace.Scala}, run.New()
		if err := engine.Run(t.Context(), w, trace.Focus{}, model.Add); err != nil {
			t.Fatalf("%v, in\n%s", err, program)
		}
		return model, advice.For(w, model)
	}
	for program, cure := range map[string]string{
		"pairs.groupByKey(2)\n  .mapValues(_.sum).collect()":                                                                      "pairs.reduceByKey(_ + _, 2).collect()",
		"val g = pairs.groupByKey\ng.map { case (k, all) => (k, all.size) }.collect()":                                            "aggregateByKey(0)((n, _) => n + 1, _ + _)\ng.collect()",
		"pairs.groupByKey().map(p => (p._1, p._2.toList.max)).collect()":                                                          "reduceByKey(_ max _).collect()",
		"placed.map(p => (p._1, p._2 + 1)).reduceByKey(_ + _, 2).collect()":                                                       "mapValues(v => v + 1)",
		"val odd = pairs.filter(_._2 % 2 == 1)\nodd.count()\nodd.collect()":                                                       "== 1).cache()",
		"sc.parallelize(1 to 60, 4).map(_ + 1).coalesce(1).count()":                                                               "repartition(1)",
		"pairs.mapValues(_ + 1).cache().collect()":                                                                                "mapValues(_ + 1).collect()",
		"spark.conf.set(\"spark.sql.shuffle.partitions\", 2)\nval n = pairs.toDF.groupBy(\"_1\").count()\nn.count()\nn.collect()": "count().cache()",
		"spark.conf.set(\"spark.sql.autoBroadcastJoinThreshold\", -1)\nspark.range(9000).join(spark.range(3), \"id\").count()":    `Threshold", "`,
		"pairs.reduceByKey(_ + _, 40).count()":                                                                                    "reduceByKey(_ + _, 6)",
		"spark.conf.set(\"spark.sql.adaptive.enabled\", false)\npairs.toDF.groupBy(\"_1\").count().collect()":                     `spark.conf.set("spark.sql.shuffle.partitions", "6")`,
	} {
		before, findings := advised(setup + program)
		if len(findings) != 1 || !strings.Contains(findings[0].Rewrite, cure) {
			t.Errorf("%s\ngot %+v, want one cure with %q", program, findings, cure)
		} else if after, left := advised(findings[0].Rewrite); len(left) > 0 || after.Results().Values != before.Results().Values {
			t.Errorf("%s\nhas other results, or still gets advice: %+v", findings[0].Rewrite, left)
		}
	}
}
