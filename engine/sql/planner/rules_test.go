package planner_test

import (
	"fmt"
	"testing"

	"shufflescope/engine/trace"
)

// ruleCase is a query, and the first verdict that a rule must give on it.
type ruleCase struct {
	query  string
	reason trace.Reason
	flips  bool
}

// checkVerdicts also runs each query under the settings that its verdict offers, which must turn it.
func checkVerdicts(t *testing.T, rule trace.Rule, setup string, cases ...ruleCase) {
	t.Helper()
	first := func(query string, settings []trace.Setting) (found trace.Verdict) {
		program := setup + "query = " + query + "\n"
		for _, setting := range settings {
			program += fmt.Sprintf("spark.conf.set(%q, %q)\n", setting.Key, setting.Value)
		}
		outputOf(t, program+"query.collect()", func(v trace.Verdict) {
			if v.Rule == rule && found.Rule == "" {
				found = v
			}
		})
		return found
	}
	for _, c := range cases {
		if v := first(c.query, nil); v.Reason != c.reason || len(v.Flip) > 0 != c.flips {
			t.Errorf("%+v: the verdict is %q, and offers %v", c, v.Reason, v.Flip)
		} else if c.flips && first(c.query, v.Flip).Fired == v.Fired {
			t.Errorf("%+v: %v does not turn the verdict", c, v.Flip)
		}
	}
}

func TestBucketsSayWhatTheySpare(t *testing.T) {
	const setup = `
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.shuffle.partitions", 5)
rows = spark.range(0, 40, 1, 1).selectExpr("id", "cast(id % 8 as int) as k")
def bucketed(name, *how):
    rows.write.bucketBy(*how).saveAsTable(name)
    return spark.table(name)
four, six, eight, both = bucketed("four", 4, "k"), bucketed("six", 6, "k"), bucketed("eight", 8, "k"), bucketed("both", 4, "k", "id")
`
	checkVerdicts(t, trace.RuleBuckets, setup,
		ruleCase{`four.groupBy("k").count()`, trace.BucketsFit, true},
		ruleCase{`four.join(rows, "k")`, trace.OneSideFits, true},
		ruleCase{`four.join(eight, "k")`, trace.OtherCount, true},
		ruleCase{`four.join(six, "k")`, trace.OtherCount, false},
		ruleCase{`four.join(rows, ["k", "id"])`, trace.MoreKeys, true},
		ruleCase{`both.join(rows, "k")`, trace.OtherKeys, false},
		ruleCase{`four.groupBy("id").count()`, trace.OtherKeys, false},
		ruleCase{`four.join(spark.range(9).toDF("k"), "k")`, trace.KeyComputed, false},
		ruleCase{`four.union(rows).groupBy("k").count()`, trace.PlacementLost, false},
		ruleCase{`four.join(rows.hint("broadcast"), "k")`, trace.BroadcastNeedsNone, false},
		ruleCase{`four.orderBy("k")`, trace.NothingNeedsBuckets, false},
	)
	checkVerdicts(t, trace.RuleBucketPruning, setup,
		ruleCase{`four.where("k = 1")`, trace.BucketsSkipped, true},
		ruleCase{`four.where("k < 2")`, trace.ValuesNotListed, false},
		ruleCase{`four.where(four.k.isin(list(range(50))))`, trace.EveryBucketWanted, false},
		ruleCase{`both.where("k = 1 and id = 1")`, trace.SeveralBucketColumns, false},
		ruleCase{`four.where("id = 1")`, "", false},
	)
}

func TestJoinOrderSaysWhy(t *testing.T) {
	const setup = `
spark.conf.set("spark.sql.cbo.enabled", True)
large, middle, small = (spark.range(0, n, 1, 1) for n in (400, 200, 5))
listed = spark.createDataFrame([(1,)], "id long")
`
	const on = `spark.conf.set("spark.sql.cbo.joinReorder.enabled", True)` + "\n"
	const badly, well = `large.join(middle, "id").join(small, "id")`, `large.join(small, "id").join(middle, "id")`
	checkVerdicts(t, trace.RuleJoinOrder, setup, ruleCase{badly, trace.TurnedOff, true}, ruleCase{well, trace.TurnedOff, false})
	checkVerdicts(t, trace.RuleJoinOrder, setup+on,
		ruleCase{badly, trace.CheaperOrder, true},
		ruleCase{well, trace.AlreadyCheapest, false},
		ruleCase{badly + `.join(listed, "id")`, trace.RowsNotCounted, false},
		ruleCase{`large.join(middle.hint("merge"), "id").join(small, "id")`, trace.HintKeepsOrder, false},
		ruleCase{`large.join(small, "id")`, "", false},
	)
	checkVerdicts(t, trace.RuleJoinOrder, setup+on+`spark.conf.set("spark.sql.cbo.joinReorder.dp.threshold", 2)`+"\n", ruleCase{badly, trace.TooManyInputs, false})
}

func TestBloomFiltersSayWhy(t *testing.T) {
	const setup = `
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.shuffle.partitions", 2)
large = spark.range(0, 400, 1, 1).selectExpr("id % 20 as k")
small = spark.range(0, 20, 1, 1).selectExpr("19 - id as k", "id % 5 as g")
few = small.where("g = 1")
`
	set := func(key, to string) string {
		return fmt.Sprintf("spark.conf.set('spark.sql.optimizer.runtime.bloomFilter.%s', %q)\n", key, to)
	}
	const join = `large.join(few, "k")`
	low := setup + set("applicationSideScanSizeThreshold", "1kb")
	checkVerdicts(t, trace.RuleBloomFilter, setup, ruleCase{join, trace.ScanTooSmall, true}, ruleCase{`large.join(small, "k")`, "", false})
	checkVerdicts(t, trace.RuleBloomFilter, low,
		ruleCase{join, trace.KeysWorthSending, true},
		ruleCase{`large.join(few, "k", "left")`, trace.RowsPreserved, false},
		ruleCase{`large.join(small, "k")`, trace.NoKeySource, false},
		ruleCase{`large.join(few.hint("broadcast"), "k")`, trace.NoShuffleToSpare, false},
		ruleCase{`large.groupBy("k").count().selectExpr("count as k").join(few, "k")`, trace.KeyNotFromScan, false},
	)
	checkVerdicts(t, trace.RuleBloomFilter, low+set("creationSideThreshold", "9b"), ruleCase{join, trace.SourceTooBig, true})
	checkVerdicts(t, trace.RuleBloomFilter, low+set("enabled", "false"), ruleCase{join, trace.TurnedOff, true})
}

func TestScansSayWhichFieldsTheySkip(t *testing.T) {
	const setup = `
rows = spark.range(0, 9, 1, 1).selectExpr("struct(id as a, id as b) as s")
rows.write.saveAsTable("columnar")
rows.write.format("json").saveAsTable("lines")
`
	checkVerdicts(t, trace.RuleFieldPruning, setup,
		ruleCase{`spark.table("columnar").select("s.a")`, trace.FieldsUnused, true},
		ruleCase{`spark.table("columnar").selectExpr("to_json(s)")`, trace.UsedWhole, false},
		ruleCase{`spark.table("lines").select("s.a")`, trace.StoredByRow, false},
	)
}
