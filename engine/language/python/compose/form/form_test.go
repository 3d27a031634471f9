package form

import (
	"maps"
	"slices"
	"strconv"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/preview"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/workspace"
)

var runner = preview.Runner{Limits: engine.DefaultLimits(), Workspace: workspace.Workspace{Runtime: workspace.PySpark, Files: []workspace.File{
	{Name: "a.json", Data: []byte(`{"n": 1}`)}, {Name: "b.CSV", Data: []byte("n\n1\n")},
}}}

// around describes a program whose last node is the input, with its first as the second input.
func around(t *testing.T, program string) Surroundings {
	t.Helper()
	read, err := compose.ReadOutline(program)
	if err != nil {
		t.Fatal(err)
	}
	s := Surroundings{Program: read, Files: []string{"a.json", "b.CSV"}}
	for _, n := range []*compose.Node{read.Nodes[len(read.Nodes)-1], read.Nodes[0]} {
		sample := runner.Peek(t.Context(), read, n)
		if sample.Problem != "" {
			t.Fatalf("%s\n%s", program, sample.Problem)
		}
		s.Incoming = append(s.Incoming, sample)
	}
	return s
}

// try fills a form in as it opens, and then with each suggestion in turn. Each must run.
func try(t *testing.T, s Surroundings, entry Entry) {
	t.Helper()
	form, err := s.New(entry.On, entry.Operator, entry.Recipe)
	if err != nil {
		t.Fatal(err)
	}
	python := func(field field, value string) string {
		if (field.Control == Text || field.Control == lines) && entry.Recipe == "" && value != "" {
			return strconv.Quote(value)
		}
		return value
	}
	opening := values{}
	for _, field := range form.Fields {
		opening[field.Key] = python(field, field.Value)
	}
	fillings := []values{opening}
	for _, field := range form.Fields {
		for i, suggestion := range field.Suggestions {
			// Several functions of one call must fit each other, and one count is as good as another.
			if suggestion != field.Value && !slices.Contains(interlocking, field.Key) && (field.Control != number || i == 0) {
				filling := maps.Clone(opening)
				filling[field.Key] = python(field, suggestion)
				fillings = append(fillings, filling)
			}
		}
	}
	for _, args := range fillings {
		gesture := compose.Gesture{Verb: compose.Add, Node: len(s.Program.Nodes) - 1, Other: new(0), Operator: entry.Operator, Args: args}
		if entry.Kind == operators.Source {
			gesture = compose.Gesture{Verb: compose.Source, On: string(entry.On), Operator: entry.Operator, Args: args}
		}
		result, err := Request{gesture, entry.Recipe}.Apply(s.Program)
		if err != nil {
			t.Errorf("%s with %v: %v", entry.Title, args, err)
		} else if problem := runner.Peek(t.Context(), result.Outline, result.Node).Problem; problem != "" {
			t.Errorf("%s: %s", result.Node.Span().Text(result.Source), problem)
		}
	}
}

var interlocking = []string{"zeroValue", "seqFunc", "seqOp"}

func TestEveryFormRunsWithoutTyping(t *testing.T) {
	pairs := around(t, `pairs = sc.parallelize([("a", 1), ("b", 2), ("a", 3)], 2)`)
	numbers := around(t, `numbers = sc.parallelize([1, 2, 3, 4], 2)`)
	frames := around(t, `spark.conf.set("spark.sql.shuffle.partitions", 3)
people = spark.createDataFrame([(0, "Ada", 36), (1, "Bo", 25)], ["key", "name", "age"])
people.createOrReplaceTempView("everyone")
twins = people.limit(2)`)
	for _, entry := range Palette() {
		switch {
		case entry.On != operators.RDD:
			try(t, frames, entry)
		case slices.Contains([]string{"sum", "mean", "variance", "stdev", "sampleVariance", "sampleStdev", "stats", "histogram"}, entry.Operator):
			try(t, numbers, entry)
		default:
			try(t, pairs, entry)
		}
	}
}

func TestSuggestionsFitTheRecords(t *testing.T) {
	const pairs = `pairs = sc.parallelize([("a", 1), ("b", 2), ("a", 3)], 2)` + "\n"
	for program, operators := range map[string][]string{
		`lines = sc.parallelize(["to be", "or not"])`:     {"map", "flatMap", "filter", "keyBy", "sortBy", "reduce"},
		`numbers = sc.range(5)`:                           {"map", "flatMap", "filter", "groupBy", "sortBy", "reduce", "fold"},
		pairs + `grouped = pairs.groupByKey()`:            {"map", "flatMap", "filter", "mapValues", "flatMapValues", "sortBy"},
		pairs + `joined = pairs.join(pairs)`:              {"map", "filter", "mapValues", "reduceByKey", "foldByKey"},
		pairs + `joined = pairs.groupByKey().join(pairs)`: {"map", "filter", "mapValues", "sortBy"},
		pairs + `both = pairs.cogroup(pairs)`:             {"map", "filter", "mapValues"},
		"from pyspark.sql.functions import *\n" + pairs:   {"map"},
	} {
		s := around(t, program)
		for _, operator := range operators {
			try(t, s, Entry{On: "RDD", Operator: operator})
		}
	}
}

func TestAReaderStartsWithAFileOfItsFormat(t *testing.T) {
	form, err := around(t, "sc.range(1)").New(operators.SparkSession, "csv", "")
	if err != nil || form.Fields[0].Value != "b.CSV" {
		t.Errorf("got %+v, %v", form.Fields, err)
	}
}

func TestARepartitionMayLeaveItsCountOut(t *testing.T) {
	const setup = "from pyspark.sql import functions as F\nkey = 'id'\nn = 3\na = spark.range(9)\n"
	for _, c := range []struct {
		written, count, columns string
		change                  values
		want                    string
	}{
		{`"id"`, "", `"id"`, values{"numPartitions": "4"}, `4, "id"`},
		{`"id", a.id`, "", `"id", a.id`, values{"cols": `"id"`}, `"id"`},
		{`F.col("id") % 2`, "", `F.col("id") % 2`, values{"numPartitions": "4"}, `4, F.col("id") % 2`},
		{`a["id"]`, "", `a["id"]`, values{"numPartitions": "4", "cols": ""}, `4`},
		{`a.id`, "", `a.id`, nil, `a.id`},
		{`key`, "", `key`, values{"numPartitions": "n"}, `n, key`},
		{`*a.columns`, "", `*a.columns`, values{"numPartitions": "4"}, `4, *a.columns`},
		{`n * 2, "id"`, "n * 2", `"id"`, values{"numPartitions": ""}, `"id"`},
		{`a.rdd.getNumPartitions()`, "a.rdd.getNumPartitions()", "", values{"cols": "key"}, `a.rdd.getNumPartitions(), key`},
		{`numPartitions=4`, "4", "", values{"cols": `"id"`}, `4, "id"`},
	} {
		for _, operator := range []string{"repartition", "repartitionByRange"} {
			program := func(args string) string { return setup + "b = a." + operator + "(" + args + ")\n" }
			read, err := compose.ReadOutline(program(c.written))
			if err != nil {
				t.Fatal(err)
			}
			node := read.Nodes[len(read.Nodes)-1]
			if fields := (Surroundings{Program: read}).Of(node).Fields; fields[0].Value != c.count || fields[1].Value != c.columns {
				t.Errorf("%s(%s) has the count %q and the columns %q", operator, c.written, fields[0].Value, fields[1].Value)
			}
			gesture := compose.Gesture{Verb: compose.Change, Node: node.ID, Operator: operator, Args: c.change}
			if got, err := compose.Apply(read.Source, gesture); err != nil {
				t.Errorf("%s(%s): %v", operator, c.written, err)
			} else if got.Source != program(c.want) {
				t.Errorf("%s(%s) with %v gives\n%s", operator, c.written, c.change, got.Source)
			}
			gesture.Args = values{"numPartitions": "", "cols": ""}
			if _, err := compose.Apply(read.Source, gesture); err == nil {
				t.Errorf("%s(%s) may lose all its arguments", operator, c.written)
			}
		}
	}
}
