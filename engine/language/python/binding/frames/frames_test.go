package frames_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// outcome is what a user sees of a run.
type outcome struct {
	program, output string
	warnings        []string
	events          []trace.Event
	failure         *trace.Failure
}

// run runs some lines after those that define people and sales.
func run(ctx context.Context, lines string, args ...string) outcome {
	o := outcome{program: operators.FrameSetup + lines}
	err := engine.Run(ctx, workspace.Workspace{Program: o.program, Args: args, Runtime: workspace.PySpark}, trace.Focus{}, func(event trace.Event) {
		switch o.events = append(o.events, event); event := event.(type) {
		case trace.Printed:
			o.output += event.Text
		case trace.Noted:
			if event.Warning {
				o.warnings = append(o.warnings, event.Text)
			}
		}
	})
	o.failure, _ = errors.AsType[*trace.Failure](err)
	return o
}

func TestWhatSparkPassesOverGetsAWarning(t *testing.T) {
	for lines, want := range map[string]string{
		`people.drop("agee")`:                                          "Did you mean 'age'?",
		`people.withColumnRenamed("town", "place")`:                    "There is no column 'town'",
		`people.orderBy("age", descending=True)`:                       "ascending=False",
		`people.fillna(0, "name")`:                                     "fillna leaves name as it is",
		`people.hint("brodcast")`:                                      "Did you mean 'broadcast'?",
		`spark.sql("select /*+ broadcast(p) */ * from people")`:        "no table 'p'",
		`people.select(F.udf(lambda n: n, "double")("age")).collect()`: "returned a Python int where its return type says double",
		`sc.parallelize([(1,), (2.5,)]).toDF().collect()`:              "The float 2.5 does not fit",
		`spark.conf.set("spark.sql.shuffle.partition", 4)`:             "spark.sql.shuffle.partitions",
		`spark.builder.master("local[2]").getOrCreate()`:               "already running",
	} {
		if o := run(t.Context(), lines); o.failure != nil || len(o.warnings) != 1 || !strings.Contains(o.warnings[0], want) {
			t.Errorf("%s\nwarns %q and fails with %v, want a warning with %q", lines, o.warnings, o.failure, want)
		}
	}
}

func TestTheTraceLinksFramesToTheirInputs(t *testing.T) {
	o := run(t.Context(), `
joined = spark.sql("select name from people").join(sales, "name")
joined.groupBy("name").count().show()`)
	var story []string
	for _, event := range o.events {
		switch event := event.(type) {
		case trace.FrameCreated:
			story = append(story, fmt.Sprint(event.Frame, "=", event.Plan.Op, event.Inputs))
		case trace.FrameNamed:
			story = append(story, fmt.Sprint(event.Frame, ":", event.Name))
		case trace.FrameUsed:
			story = append(story, fmt.Sprint(event.Frame, " used"))
		}
	}
	want := "0=LogicalRDD[], 0:people, 1=LogicalRDD[], 1:sales, 2=Project[0], 3=Project[2 1], 3:joined, 4=Aggregate[3], 4 used"
	if got := strings.Join(story, ", "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestEveryExampleRuns(t *testing.T) {
	for _, receiver := range []operators.Receiver{
		operators.SparkSession, operators.DataFrame, operators.GroupedData, operators.Column, operators.Functions,
		operators.DataFrameWriter, operators.RuntimeConfig, operators.Catalog, operators.UDFRegistration,
	} {
		for _, operator := range operators.Of(receiver) {
			o := run(t.Context(), "result = "+operator.Example+`
if type(result).__name__ == "Column":
    result = people.orderBy(result) if " NULLS " in repr(result) else people.select(result)
if isinstance(result, type(people)):
    result.show()`)
			if o.failure != nil {
				t.Errorf("%s: %v", operator.Example, o.failure)
			}
		}
	}
}
