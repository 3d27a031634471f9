package binding_test

import (
	"errors"
	"strings"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

func hintFor(t *testing.T, line string) string {
	t.Helper()
	const setup = `import sys
from pyspark.sql import functions as F
people = spark.createDataFrame([("Ada", 36)], ["name", "age"])
`
	w := workspace.Workspace{Runtime: workspace.PySpark, Program: setup + line}
	failure, failed := errors.AsType[*trace.Failure](engine.Run(t.Context(), w, trace.Focus{}, func(trace.Event) {}))
	if !failed {
		t.Fatalf("%s does not fail", line)
	}
	return failure.Hint
}

func TestFirstMistakesGetTheirNextStep(t *testing.T) {
	for line, want := range map[string]string{
		"words = 1; word":                        "'words'",
		"sums = 1; sumz":                         "'sums'",
		"word":                                   "Define or import it",
		"pritn(1)":                               "'print'",
		`people.agg(sum("age"))`:                 "F.sum",
		`people.groupBy("name").agg(max("age"))`: "F.max",
		`people.agg(min("age").alias("youngest"))`:  "F.min",
		`people.select(max("age"))`:                 "F.max",
		`people.agg(sum(people.age))`:               "F.sum",
		`people.select(round(F.avg("age"), 1))`:     "F.round",
		`people.select(abs(people.age))`:            "F.abs",
		`sc.textFile("C:\temp\new.txt").count()`:    "backslash",
		`spark.read.csv("C:\temp\new.txt")`:         "backslash",
		`open(r"data\new.txt")`:                     "backslash",
		`open("C:\Users\ada")`:                      "backslash",
		`people.groupBy("name").show()`:             ".agg(…), before .show",
		`people.groupBy("name").cuont()`:            "'count'",
		`spark.read.option("header", True).show()`:  ".load(",
		`people.write.coalesce(1)`:                  "before .write",
		"sc.textFile(sys.argv[1])":                  "Arguments field",
		"if True:\n  source, target = sys.argv[1:]": "command line",
	} {
		if hint := hintFor(t, line); !strings.Contains(hint, want) {
			t.Errorf("%s: the hint is %q, and lacks %q", line, hint, want)
		}
	}
}

func TestOtherMistakesKeepTheirOwnHint(t *testing.T) {
	for line, unwanted := range map[string]string{
		"from pyspark.sql.functions import sum\npeople.agg(sum('agee'))": "Python's own",
		"people.limit(max(1, 2)).select('agee')":                         "Python's own",
		"print(sys.argv[0], [][0])":                                      "Arguments",
		"sc.textFile('gone.txt').count()":                                "backslash",
	} {
		if hint := hintFor(t, line); strings.Contains(hint, unwanted) {
			t.Errorf("%s: the hint is %q", line, hint)
		}
	}
}
