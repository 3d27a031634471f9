package run_test

import (
	"fmt"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

func account(t *testing.T, program string, faults ...workspace.Fault) *run.Run {
	t.Helper()
	model := run.New()
	_ = engine.Run(t.Context(), workspace.Workspace{Program: program, Runtime: workspace.Core, Faults: faults}, trace.Focus{}, model.Add)
	return model
}

func TestAStageThatAFailureNeverReachedIsNotSkipped(t *testing.T) {
	model := account(t, `counts = sc.parallelize(range(6), 3).keyBy(lambda n: n % 2).groupByKey(2)
counts.count()
counts.count()
counts.map(lambda pair: 1 // 0).groupBy(str).count()`)
	var got []string
	for _, job := range model.Jobs {
		for _, stage := range job.Stages {
			got = append(got, fmt.Sprintf("%d: %d tasks %t %t", job.Job, stage.Work.Tasks, stage.Skipped(), stage.Work.Failed > 0))
		}
	}
	const want = "[0: 3 tasks false false 0: 2 tasks false false 1: 0 tasks true false 1: 2 tasks false false " +
		"2: 0 tasks true false 2: 1 tasks false true 2: 0 tasks false false]"
	if fmt.Sprint(got) != want {
		t.Errorf("job, tasks, skipped and failed:\ngot  %v\nwant %s", got, want)
	}
}

func TestWorkCountsEveryAttemptAndTrafficOnlyTheFilesThatRemain(t *testing.T) {
	model := account(t, "pairs = sc.parallelize(range(6), 3).keyBy(str).partitionBy(2)\npairs.count()\npairs.count()",
		workspace.Fault{Kind: workspace.LoseMapOutput, At: workspace.Moment{Job: 1}, Partition: 1})
	if written, kept := model.Work.Shuffled, model.Shuffles[0].Traffic().Records; written != 8 || kept != 6 {
		t.Errorf("%d records were written and %d kept, want 8 and 6", written, kept)
	}
}

func TestAQueryThatRaisedGetsNoLaterJobs(t *testing.T) {
	model := account(t, `try:
    spark.range(0, 2, 1, 1).selectExpr("1 div id").collect()
except Exception:
    spark.range(0, 2, 1, 1).collect()`)
	if failed, next := model.Queries[0], model.Queries[1]; failed.End != nil || len(failed.Jobs) != 1 || len(next.Jobs) != 1 {
		t.Errorf("the queries have %d and %d jobs", len(failed.Jobs), len(next.Jobs))
	}
}

func TestSumsInAnotherOrderDifferOnlyByRounding(t *testing.T) {
	for _, program := range []string{
		"print(sc.parallelize([0.1] * 10 + [%s], %d).sum())",
		"spark.range(0, 10, 1, %[2]d).selectExpr('sum(0.1d) + %[1]s as total').show()",
	} {
		results := func(extra string, partitions int) run.Results {
			return account(t, fmt.Sprintf(program, extra, partitions)).Results()
		}
		one, five, other := results("0.0", 1), results("0.0", 5), results("0.001", 1)
		if one.Lines == five.Lines || one.RoughLines != five.RoughLines || one.RoughValues != five.RoughValues || one.RoughLines == other.RoughLines {
			t.Errorf("%s:\n%+v\n%+v\n%+v", program, one, five, other)
		}
	}
}

func TestCoalescingADefaultGroupBySavesTime(t *testing.T) {
	took := func(adaptive string) float64 {
		return account(t, `spark.conf.set("spark.sql.adaptive.enabled", `+adaptive+`)
spark.range(0, 5000, 1, 4).selectExpr("id % 150 as shop").groupBy("shop").count().collect()`).End.ModelledMs
	}
	if with, without := took("True"), took("False"); with >= without {
		t.Errorf("%v ms with one reducing task, and %v ms with 200", with, without)
	}
}
