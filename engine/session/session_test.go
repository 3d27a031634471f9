package session_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"shufflescope/engine/files"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// console is the smallest front end: each line of its program is one statement of SQL.
type console struct {
	spark  *session.Session
	line   trace.Span
	events []trace.Event
}

func (c *console) IsOnJVM() bool                  { return false }
func (c *console) Name() string                   { return "the console" }
func (c *console) Site() (call, whole trace.Span) { return c.line, c.line }
func (c *console) Poll()                          {}
func (c *console) Now() time.Time                 { return time.Unix(0, 0) }
func (c *console) Isolate(int64) (leave func())   { return func() {} }
func (c *console) ErrorClass(jvm string) string   { return jvm }
func (c *console) NotInTasks(what string) *value.Exception {
	return value.Errorf("SparkException", "a task cannot use %s", what)
}

func (c *console) Diagnose(thrown any, _, origin trace.Span) (*trace.Failure, any) {
	failure := session.Failure(thrown.(*value.Exception), origin)
	return failure, failure
}

func newConsole(program string) *console {
	c := &console{}
	c.spark = session.New(context.Background(), session.Config{
		Workspace: workspace.Workspace{Program: program, Runtime: workspace.Core}, Files: files.New(nil, nil, 1<<20), MaxPartitions: 1000,
		Sink: func(event trace.Event) { c.events = append(c.events, event) },
	}, c)
	return c
}

// run returns the last statement's rows, as show lays them out.
func (c *console) run() (shown string, failure *trace.Failure) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case *trace.Failure:
			failure = thrown
		case *value.Exception:
			failure = session.Failure(thrown, c.line)
		default:
			panic(thrown)
		}
	}()
	for statement := range strings.Lines(c.spark.Workspace.Program) {
		c.line = trace.Span{From: c.line.To, To: c.line.To + len(statement), Line: c.line.Line + 1}
		call := c.spark.NewCall("sql")
		leave := call.Enter()
		shown = call.Perform(true, func() any { return call.Show(call.SQL(statement, nil), 20, 20, false) }, nil).(string)
		leave()
	}
	c.spark.Finish()
	return shown, nil
}

func eventsOf[E trace.Event](c *console) (found []E) {
	for _, event := range c.events {
		if event, ok := event.(E); ok {
			found = append(found, event)
		}
	}
	return found
}

func TestSQLRunsWithoutAnInterpreter(t *testing.T) {
	c := newConsole(`CREATE TABLE sales (city STRING, amount INT) USING csv
INSERT INTO sales VALUES ('Oslo', 3), ('Lima', 4), ('Oslo', 5)
SET spark.sql.shuffle.partitions = 3
SELECT city, sum(amount) AS total FROM sales GROUP BY city ORDER BY total`)
	c.spark.Set("spark.sql.adaptive.enabled", "false")
	shown, failure := c.run()
	if want := `+----+-----+
|city|total|
+----+-----+
|Lima|    4|
|Oslo|    8|
+----+-----+
`; shown != want || failure != nil {
		t.Fatalf("got\n%swant\n%sfailure: %v", shown, want, failure)
	}

	var settings []string
	for _, set := range eventsOf[trace.Configured](c) {
		settings = append(settings, fmt.Sprintf("line %d: %s=%s", set.Span.Line, set.Key, set.Value))
	}
	if want := []string{"line 0: spark.sql.adaptive.enabled=false", "line 3: spark.sql.shuffle.partitions=3"}; !slices.Equal(settings, want) {
		t.Errorf("the trace tells of %q, want %q", settings, want)
	}
	// Both settings count: the query is one job, whose last stage has a task for each of three reducers.
	jobs := slices.DeleteFunc(eventsOf[trace.JobStarted](c), func(job trace.JobStarted) bool { return job.Span.Line != 4 })
	if len(jobs) != 1 || len(jobs[0].Stages) != 2 || len(jobs[0].Partitions) != 3 {
		t.Errorf("the query ran as %+v", jobs)
	}
	if !slices.ContainsFunc(eventsOf[trace.FileWritten](c), func(file trace.FileWritten) bool {
		return strings.Contains(file.Name, "sales/") && strings.Contains(string(file.Data), "Lima,4")
	}) {
		t.Error("no file of the table holds the row that was inserted")
	}
}

func TestFailuresPointIntoTheProgram(t *testing.T) {
	const program = "CREATE TABLE sales (amount INT) USING csv\nINSERT INTO sales VALUES (0)\n"
	misspelt := program + "SELECT * FROM salez"
	_, failure := newConsole(misspelt).run()
	if failure == nil || misspelt[failure.Span.From:failure.Span.To] != "salez" || failure.Span.Line != 3 || !strings.Contains(failure.Hint, "sales") {
		t.Errorf("a misspelt table gave %+v", failure)
	}
	_, failure = newConsole(program + "SELECT 1 / amount FROM sales").run()
	if failure == nil || failure.Task == nil || !strings.Contains(failure.Message, "DIVIDE_BY_ZERO") {
		t.Errorf("a division by zero in a task gave %+v", failure)
	}
}

func TestDataFramesAndRDDsNeedNoInterpreter(t *testing.T) {
	c := newConsole("")
	c.spark.Workspace.Runtime = workspace.PySpark
	call := c.spark.NewCall("agg")
	shown := call.Perform(true, func() any {
		p := call.SQL("SELECT * FROM VALUES ('Oslo', 3), ('Oslo', NULL), ('Oslo', 5) AS sales(city, amount)", nil)
		p = call.Renamed(call.DropNulls(p, p.Output(), 2), "amount", "sold")
		return call.Show(call.AggregateNumbers(session.GroupBy(p, call.Name("city")), "sum", nil), 20, 20, false)
	}, nil).(string)
	if !strings.Contains(shown, "|city|sum(sold)|") || !strings.Contains(shown, "|Oslo|        8|") {
		t.Errorf("got\n%s", shown)
	}
	if numbers, ok := c.spark.Parallelize([]value.Value{int64(1), int64(2)}, 2).(*rdd.RDD); !ok || numbers.Count() != 2 {
		t.Error("a front end without Python did not get an RDD of the core runtime")
	}

	defer func() {
		if thrown, _ := recover().(*value.Exception); thrown == nil || thrown.Class != "SparkException" {
			t.Errorf("a missing checkpoint folder threw %v", thrown)
		}
	}()
	c.spark.NeedCheckpointDir()
}
