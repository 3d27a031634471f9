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
