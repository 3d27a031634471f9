package query_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"shufflescope/engine"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

const frames = `from pyspark.sql import functions as F
spark.conf.set("spark.sql.shuffle.partitions", 2)
left = spark.range(0, 9, 1, 2).selectExpr("8 - id as a", "id as x")
right = spark.range(0, 300, 1, 2).selectExpr("299 - id as b")
`

func run(ctx context.Context, program string, focus trace.Focus) (events []trace.Event, err error) {
	w := workspace.Workspace{Program: frames + program, Runtime: workspace.Core}
	err = engine.Run(ctx, w, focus, func(event trace.Event) { events = append(events, event) })
	return events, err
}

func eventsOf[E trace.Event](t *testing.T, program string) (found []E) {
	t.Helper()
	events, err := run(t.Context(), program, trace.Focus{})
	if err != nil {
		t.Fatal(err)
	}
	for _, event := range events {
		if wanted, ok := event.(E); ok {
			found = append(found, wanted)
		}
	}
	return found
}

func TestAnAdaptiveQueryIsToldStageByStage(t *testing.T) {
	var told []string
	for _, event := range eventsOf[trace.Event](t, `left.groupBy("a").count().collect()`) {
		switch event := event.(type) {
		case trace.QueryStarted:
			told = append(told, event.Action)
		case trace.QueryPlanned:
			told = append(told, "plan")
		case trace.QueryStageCreated:
			told = append(told, fmt.Sprint(event.Kind, " ", event.Stage))
		case trace.JobStarted:
			told = append(told, "job")
		case trace.QueryStageEnded:
			told = append(told, fmt.Sprint(event.Rows, " rows, ", event.DataSize, " bytes"))
		case trace.QueryEnded:
			event.Final.Walk(func(n *trace.PlanNode) { told = append(told, fmt.Sprint(n.Op, " ", *n.Stage, ": ", n.Measured.Rows)) })
		}
	}
	want := []string{
		"collect", "plan", "ShuffleQueryStage 0", "job", "9 rows, 216 bytes", "plan", "ResultQueryStage 1", "job",
		"HashAggregate 1: 9", "AQEShuffleRead 1: 9", "ShuffleExchange 0: 9", "HashAggregate 0: 9", "Project 0: 9", "Range 0: 9",
	}
	if diff := cmp.Diff(want, told); diff != "" {
		t.Error(diff)
	}
}

func TestEachJoinShowsAMatchOnRealRows(t *testing.T) {
	for strategy, join := range map[trace.JoinStrategy]string{
		trace.BroadcastHashJoin:       `right.hint("broadcast"), F.expr("a = b")`,
		trace.ShuffledHashJoin:        `right.hint("shuffle_hash"), F.expr("a = b")`,
		trace.SortMergeJoin:           `right.hint("merge"), F.expr("a = b")`,
		trace.CartesianProduct:        `right.hint("shuffle_replicate_nl"), F.expr("a = b")`,
		trace.BroadcastNestedLoopJoin: `right.hint("broadcast"), F.expr("a - b = 0")`,
	} {
		ran := eventsOf[trace.JoinRan](t, "left.join("+join+").collect()")[0]
		if ran.Strategy != strategy || ran.Output.Rows != 9 || ran.Output.Bytes != 9*32 || len(ran.Costs) != 5 {
			t.Errorf("%s: %+v", strategy, ran)
		}
		task := ran.Task
		match := task.Moves[slices.IndexFunc(task.Moves, func(m trace.JoinMove) bool { return m.Kind == trace.JoinMatch })]
		left, right := task.Left[match.Left], task.Right[match.Right]
		if left.Cells[0] != right.Cells[0] || !slices.Equal(match.Output, slices.Concat(left.Cells, right.Cells)) {
			t.Errorf("%s: %v and %v give %v", strategy, left, right, match.Output)
		}
		if strategy == trace.SortMergeJoin && task.Left[0].Arrived != len(task.Left)-1 {
			t.Errorf("the least key arrived last, but the rows are %v", task.Left)
		}
	}
}

func TestPruningSaysWhatBecameOfEachPartition(t *testing.T) {
	pruned := eventsOf[trace.PartitionsPruned](t, `
right.withColumn("day", F.col("b") % 4).write.partitionBy("day").saveAsTable("sales")
spark.table("sales").where("day * 2 > 0").join(left.where("x > 5"), F.expr("day = a")).collect()`)[0]
	var fates []string
	for _, partition := range pruned.Partitions {
		fates = append(fates, fmt.Sprint(partition.Name, " ", partition.Rows, " ", partition.Fate))
	}
	want := []string{"day=0 75 pruned-statically", "day=1 75 read", "day=2 75 read", "day=3 75 pruned-dynamically"}
	if diff := cmp.Diff(want, fates); diff != "" || !pruned.Dynamic[0].FromBroadcast {
		t.Error(diff, pruned.Dynamic)
	}
}

func TestAFailurePointsAtTheOperatorThatFailed(t *testing.T) {
	for program, want := range map[string]string{
		"ratios = left.select(F.col('a') / F.col('x'))\nratios.distinct().collect()": "DIVIDE_BY_ZERO",
		"spark.sql('select (select id from range(3))').collect()":                    "SCALAR_SUBQUERY_TOO_MANY_ROWS",
	} {
		_, err := run(t.Context(), program, trace.Focus{})
		if failure, ok := errors.AsType[*trace.Failure](err); !ok || failure.Span.Line != 5 || !strings.Contains(failure.Message, want) {
			t.Errorf("%s: %#v", program, err)
		}
	}
}

func TestAJoinThatYieldsNothingStillMeetsTheDeadline(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	_, err := run(ctx, `spark.range(0, 2000, 1, 1).selectExpr("id as a").join(F.broadcast(spark.range(0, 200_000, 1, 1)), F.expr("a + id < 0")).collect()`, trace.Focus{})
	if failure, ok := errors.AsType[*trace.Failure](err); !ok || failure.Kind != trace.LimitReached {
		t.Errorf("got %v", err)
	}
}
