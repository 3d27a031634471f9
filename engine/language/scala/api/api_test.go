package api_test

import (
	"slices"
	"strings"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/api/core"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

func TestEveryDeclarationOfTheLibraryIsWellFormed(t *testing.T) {
	if count := scala.ReadLibrary(); count < 500 {
		t.Errorf("only %d were read", count)
	}
}

func TestEveryOperatorOfRDDsIsOffered(t *testing.T) {
	// Scala has getStorageLevel and longAccumulator in their place.
	pysparkOnly := []string{"is_cached", "accumulator", "toDF"}
	for receiver, class := range map[operators.Receiver]*scala.Class{operators.RDD: core.Class, operators.SparkContext: core.ContextClass} {
		for _, name := range operators.Names(receiver) {
			if !class.Has(name) && !slices.Contains(pysparkOnly, name) {
				t.Errorf("%s lacks %s", class.Name, name)
			}
		}
	}
}

func events(t *testing.T, program string) (all []trace.Event, failure *trace.Failure) {
	t.Helper()
	w := workspace.Workspace{Program: program, Language: workspace.Scala, Runtime: workspace.Core}
	_ = engine.Run(t.Context(), w, trace.Focus{}, func(event trace.Event) {
		if ended, ok := event.(trace.RunEnded); ok {
			failure = ended.Failure
		}
		all = append(all, event)
	})
	return all, failure
}

func TestATaskThatIsNotSerializableShowsWhatItDraggedIn(t *testing.T) {
	_, failure := events(t, `class Search(context: org.apache.spark.SparkContext, word: String) extends Serializable {
  def count = context.parallelize(Seq("a")).filter(_ == word).count()
}
new Search(sc, "a").count`)
	want := []trace.Dragged{{Name: "_ == word", Class: "Function"}, {Name: "this", Class: "Search"}, {Name: "context", Class: "SparkContext"}}
	if failure == nil || !strings.HasPrefix(failure.Message, "Task not serializable") || failure.Span.Line != 2 || !slices.Equal(failure.Dragged, want) {
		t.Errorf("got %+v", failure)
	}
}

func TestMistakesWithRDDsAreNamedInScalasTerms(t *testing.T) {
	for program, says := range map[string]string{
		"sc.parallelize(1 to 3).reduceByKey(_ + _)":                                ".map(x => (x, 1))",
		"val r = sc.parallelize(1 to 3)\nr.map(n => r.count()).collect()":          "SPARK-5063",
		"sc.parallelize(Seq(\"x\")).map(_.toInt).collect()":                        `For input string: "x"`,
		"sc.parallelize(Seq(1)).map(n => (n, n)).partitionBy(3)":                   "HashPartitioner",
		"def f(): Int = { sc.parallelize(Seq(1)).foreach(n => return n); 0 }\nf()": "Return statements",
	} {
		if _, failure := events(t, program); failure == nil || failure.Kind != trace.ProgramError || !strings.Contains(failure.Message+failure.Hint, says) {
			t.Errorf("%s\ngave %+v", program, failure)
		}
	}
}

func TestRecordsAreWrittenAsScala(t *testing.T) {
	all, _ := events(t, "case class P(name: String, tags: Array[Char])\nsc.parallelize(Seq((Option(1L), P(\"a\", Array('x')), null, 1e7)), 1)")
	for _, event := range all {
		if created, ok := event.(trace.RDDCreated); ok {
			if got, want := created.Source[0].Records[0], `(Some(1), P("a", Array('x')), null, 1.0E7)`; got != want {
				t.Errorf("got %s, want %s", got, want)
			}
			return
		}
	}
	t.Error("no RDD was made")
}

func TestACellOfScalaHasTheJVMsRDDsInAPySparkNotebook(t *testing.T) {
	w := workspace.Workspace{Runtime: workspace.PySpark, Program: "# %%\nsc.parallelize([1]).count()\n# %%\n%scala\nsc.parallelize(Seq(1)).map((_, 1)).groupByKey().count()\n"}
	if err := engine.Run(t.Context(), w, trace.Focus{}, func(trace.Event) {}); err != nil {
		t.Error(err)
	}
}
