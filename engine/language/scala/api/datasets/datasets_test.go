package datasets_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/language/python/binding"
	"shufflescope/engine/language/scala/api/datasets"
	"shufflescope/engine/run"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// elsewhere are the operators that Spark's Scala API lacks under that name: Python's own, and those of df.na and df.stat.
var elsewhere = strings.Fields(`groupby drop_duplicates astype is_cached toPandas
	dropna fillna replace corr cov crosstab approxQuantile sampleBy`)

func TestScalaIsOfferedAllThatPythonIs(t *testing.T) {
	for _, receiver := range operators.Receivers() {
		if receiver == operators.RDD || receiver == operators.SparkContext {
			continue
		}
		for _, operator := range binding.Operators(receiver) {
			if _, ok := datasets.Offered(operator); !ok && !slices.Contains(elsewhere, operator.Name) {
				t.Errorf("%s.%s is missing", receiver, operator.Name)
			}
		}
	}
}

const setup = `case class Person(name: String, age: Int)
val people = Seq(Person("Ada", 36), Person("Bo", 25), Person("Ada", 7)).toDS()
`

func ran(t *testing.T, line string) (*run.Run, *trace.Failure) {
	model := run.New()
	err := engine.Run(t.Context(), workspace.Workspace{Program: setup + line, Language: workspace.Scala}, trace.Focus{}, model.Add)
	failure, _ := errors.AsType[*trace.Failure](err)
	return model, failure
}

func TestAMistakeIsToldAtItsLine(t *testing.T) {
	for line, want := range map[string]string{
		`people.select("nmae")`:                                   "Did you mean",
		`people.filter($"age" == 36)`:                             "===",
		`people.withColumn("one", 1)`:                             "lit(value)",
		`people.groupBy("name").show()`:                           "agg",
		`people.as[(String, Int, Int)]`:                           "FIELD_NUMBER_MISMATCH",
		`people.select($"age" * 1L).as[Int]`:                      "CANNOT_UP_CAST_DATATYPE",
		`people.first().age + people.toDF.first().getLong(1)`:     "cannot be cast",
		`Seq(1, "a").toDF()`:                                      "ENCODER_NOT_FOUND",
		`people.toDF.map(row => row)`:                             "ENCODER_NOT_FOUND",
		`people.select(lit(null).cast("int")).as[Int].collect()`:  "Option[Int]",
		`people.select(udf((n: Int) => n).apply($"age", $"age"))`: "takes 1 arguments",
		`people.map(p => 1 / (p.age - 7)).show()`:                 "/ by zero",
		`people.map(p => people.count()).show()`:                  "driver",
		`class C; val c = new C; people.map(p => c.hashCode)`:     "Task not serializable",
	} {
		_, failure := ran(t, line)
		if failure == nil || failure.Kind != trace.ProgramError || failure.Span.Line != 3 || !strings.Contains(failure.Message+failure.Hint, want) {
			t.Errorf("%s\ngot %+v, want a mistake on line 3 with %q", line, failure, want)
		}
	}
}

func TestWhatIsLackingIsUnsupported(t *testing.T) {
	for _, line := range []string{`people.writeStream`, `spark.read.orc("x")`, `people.groupByKey(_.name).keyAs[String]`, `org.apache.spark.sql.Encoders.kryo[Person]`} {
		if _, failure := ran(t, line); failure == nil || failure.Kind != trace.Unsupported || strings.Contains(failure.Message, "itself failed") {
			t.Errorf("%s\ngot %+v", line, failure)
		}
	}
}

func TestATypedFilterRunsInTasksEvenOnLocalRows(t *testing.T) {
	for condition, want := range map[string]int{`$"age" > 9`: 0, "_.age > 9": 3} {
		if model, failure := ran(t, "people.filter("+condition+").collect()"); failure != nil || model.Work.Tasks != want {
			t.Errorf("filter(%s) takes %d tasks, not %d: %v", condition, model.Work.Tasks, want, failure)
		}
	}
}

func TestOnlyReduceGroupsCombinesBeforeTheShuffle(t *testing.T) {
	for call, want := range map[string]int{"mapGroups((name, all) => all.size)": 3, "reduceGroups((a, b) => a)": 2} {
		model, failure := ran(t, "people.rdd.coalesce(1).toDS().groupByKey(_.name)."+call+".collect()")
		if failure != nil || model.Work.Shuffled != want {
			t.Errorf("%s shuffles %d records, not %d: %v", call, model.Work.Shuffled, want, failure)
		}
	}
}

// A notebook goes on after a cell that fails, so one run tries a method with every pair of these.
var oddArguments = []string{"", "null", "-1", `"age"`, `$"age"`, "Seq()", `Map(1 -> 2)`, "people", "(x: Int) => x"}

func TestOddArgumentsNeverBreakTheEngine(t *testing.T) {
	for receiver, object := range map[operators.Receiver]string{
		operators.SparkSession: "spark", operators.DataFrame: "people", operators.Dataset: "people", operators.GroupedData: `people.groupBy("name")`,
		operators.KeyValueGroupedDataset: "people.groupByKey(_.name)", operators.Column: `$"age"`, operators.Functions: "org.apache.spark.sql.functions",
		operators.DataFrameReader: "spark.read", operators.DataFrameWriter: "people.write", operators.Catalog: "spark.catalog", operators.UDFRegistration: "spark.udf",
	} {
		for _, operator := range operators.Of(receiver) {
			name, ok := datasets.Offered(operator)
			var cells strings.Builder
			for i := 0; ok && i < len(oddArguments)*len(oddArguments); i++ {
				args := oddArguments[i/len(oddArguments)] + ", " + oddArguments[i%len(oddArguments)]
				fmt.Fprintf(&cells, "// %%%%\n%s.%s(%s)\n", object, name, strings.Trim(args, ", "))
			}
			if _, failure := ran(t, cells.String()); failure != nil && strings.Contains(failure.Message, "itself failed") {
				t.Errorf("%s.%s: %s", object, name, failure.Message)
			}
		}
	}
}
