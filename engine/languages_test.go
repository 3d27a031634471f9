package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

func runIn(language workspace.Language, program string) *run.Run {
	model := run.New()
	w := workspace.Workspace{Program: program, Language: language, Runtime: workspace.PySpark}
	_ = Run(context.Background(), w, trace.Focus{Tables: true}, model.Add)
	return model
}

func runCells(cells ...string) *run.Run {
	return runIn(workspace.Python, "# %%\n"+strings.Join(cells, "\n# %%\n"))
}

// outcomes gives each cell's output, or else its failure's kind and line, or else its status.
func outcomes(model *run.Run) []string {
	return value.Mapped(model.Cells, func(cell *run.Cell) string {
		if cell.Failure != nil {
			return fmt.Sprint(cell.Failure.Kind, " ", cell.Failure.Span.Line)
		}
		return cmp.Or(strings.TrimSpace(cell.Shown), string(cell.Status))
	})
}

func TestSQLShowsEachResultAndItsPlansLeadToTheirClauses(t *testing.T) {
	const program = `-- one; two
SET least = 3;
CREATE TABLE sales (city STRING, amount INT) USING csv;
INSERT INTO sales VALUES ('a;b', 3), ('Lima', 2), ('a;b', 5); /* ; */
SELECT city, sum(amount) AS total
FROM sales
WHERE amount >= ${least}
GROUP BY city;;
SHOW COLUMNS IN sales`
	model := runIn(workspace.SQL, program)
	want := "+----+-----+\n|city|total|\n+----+-----+\n|a;b |8    |\n+----+-----+\n\n+--------+\n|col_name|\n+--------+\n|city    |\n|amount  |\n+--------+\n\n"
	if model.Output() != want || model.Failure() != nil {
		t.Fatalf("got\n%s%v", model.Output(), model.Failure())
	}
	var places []string
	for node := model.Queries[len(model.Queries)-1].Initial; node != nil; node = append(node.Children, nil)[0] {
		places = append(places, fmt.Sprint(node.Span.Line, ":", program[node.Span.From:node.Span.To]))
	}
	if !slices.Contains(places, "7:amount >= ${least}") || !slices.Contains(places, "6:sales") {
		t.Errorf("the plan leads to %q", places)
	}
	if got := fmt.Sprint(model.Tables); got != "[{sales [{city string} {amount int}]}]" {
		t.Errorf("the tables are %s", got)
	}
}

func TestSQLStopsAtItsOwnLine(t *testing.T) {
	for program, want := range map[string]string{
		"SELECT 1;\nSELECT\n  nope FROM range(1);\nSELECT 2": "3:nope",
		"SELECT 1;\nSELECT 'open;\nSELECT 2":                 "2:'",
		"SELECT 1;\nSELECT 1;\nMERGE INTO t":                 "3:MERGE",
		"SELECT 1;\n\nSELECT 1 / id FROM range(2)":           "3:",
	} {
		model := runIn(workspace.SQL, program)
		at := cmp.Or(model.Failure(), &trace.Failure{}).Span
		if got := fmt.Sprint(at.Line, ":", program[at.From:at.To]); !strings.HasPrefix(got, want) || strings.Contains(model.Output(), "|2") {
			t.Errorf("%q stopped at %q, and printed %q", program, got, model.Output())
		}
	}
}

func TestLaterCellsRunAfterOneFails(t *testing.T) {
	model := runCells("a = 1", "a +", "import numpy as np\nb = np.fft", "b", "%r a <- 2", "%sh rm a", "sc.range(2).map(lambda x: 1 / x).sum()", "  print(a)\n  a + 1", "exit()", "a")
	want := []string{"ran", "program 4", "unsupported 7", "unsupported 9", "unsupported 11", "skipped", "program 15", "1\n2", "ran"}
	if got := outcomes(model); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	if model.Failure() != model.Cells[1].Failure || !strings.Contains(model.Cells[3].Failure.Hint, "stopped at line 7") {
		t.Errorf("the run failed with %v, and cell 4 with %+v", model.Failure(), model.Cells[3].Failure)
	}
}

func TestCellsShareOneSession(t *testing.T) {
	model := runCells(
		"%%writefile n.csv\n4\n", "%%writefile -a n.csv\n0\n",
		"spark.udf.register('part', lambda n: 8 // int(n), 'int');\nsc.setJobGroup('g', 'labelled')",
		"%sql SELECT part(_c0) AS p FROM csv.`n.csv`",
		"%%sql\nSELECT part(id) AS p FROM range(4, 5)",
		"%%time\ndisplay(_sqldf.selectExpr('p + 1 AS p'))",
	)
	want := []string{"Writing n.csv", "Appending to n.csv", "ran", "program 13", "+---+\n|p  |\n+---+\n|2  |\n+---+", "+---+\n|p  |\n+---+\n|3  |\n+---+"}
	if got := outcomes(model); !slices.Equal(got, want) {
		t.Fatalf("got %q\nwant %q", got, want)
	}
	if jobs := model.Cells[4].Jobs; len(jobs) != 1 || jobs[0].Description != "labelled" || jobs[0].Group != "g" {
		t.Errorf("the SQL cell ran %+v", jobs)
	}
}

func TestCellsEchoAsIPythonDoes(t *testing.T) {
	model := runCells(
		"1\n2", "3;", "type(spark.range(1)), int", "['a' * 40, {'k': ['b' * 40, 'c' * 40]}, {2, 1}]",
		"from IPython.core.interactiveshell import InteractiveShell\nInteractiveShell.ast_node_interactivity = 'all'", "1\nfor n in [2]: n",
		"from IPython.display import HTML, display\ndisplay(HTML('<b>'), spark.range(1))",
	)
	a, b, c := strings.Repeat("a", 40), strings.Repeat("b", 40), strings.Repeat("c", 40)
	want := []string{
		"2", "ran", "(pyspark.sql.classic.dataframe.DataFrame, int)", "['" + a + "',\n {'k': ['" + b + "',\n   '" + c + "']},\n {1, 2}]", "ran", "1\n2", "DataFrame[id: bigint]",
	}
	if got := outcomes(model); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestPlotsAreSkippedAndTheRestOfPandasIsNamed(t *testing.T) {
	model := runCells(
		"import matplotlib.pyplot as plt\nimport seaborn as sns\nplt.rcParams['a'] = 1\ntable = spark.range(3).toPandas()",
		"fig, (a, b) = plt.subplots(1, 2)\na.plot(table['id'].values)", "table.plot.bar(x='id')", "table.groupby('id')",
	)
	if got, want := outcomes(model), []string{"ran", "skipped", "ran", "unsupported 12"}; !slices.Equal(got, want) {
		t.Fatalf("got %q\nwant %q", got, want)
	}
	if !strings.Contains(model.Failure().Message, "pandas.DataFrame.groupby") || !strings.Contains(model.Notes[0].Text, "Plotting is skipped") {
		t.Errorf("got %v, with %+v", model.Failure(), model.Notes)
	}
}

func TestAPandasUDFHasAStepOfItsOwn(t *testing.T) {
	model := runIn(workspace.Python, `from pyspark.sql.functions import pandas_udf, udf
double = pandas_udf(lambda n: n * 2, "long")
spark.range(3).select(udf(lambda n: n, "long")(double("id"))).explain()`)
	plain, arrow, _ := strings.Cut(model.Output(), "ArrowEvalPython [<lambda>(id)], [pythonUDF0], 200")
	if !strings.Contains(plain, "BatchEvalPython") || !strings.Contains(arrow, "Range") {
		t.Errorf("got\n%s%v", model.Output(), model.Failure())
	}
}

func TestAnArraysItemsPrintAsNumPysAndCountAsInts(t *testing.T) {
	model := runCells("import numpy as np\na = np.array([3, 1, 2, 3])", "sum(a), 2 * a[0], [10, 20, 30, 40][a[0]], {3: 1}[a[0]], f'{a[0]:03d}', sc.parallelize(a).mean()", "a + 1")
	if got, want := outcomes(model), []string{"ran", "(np.int64(9), np.int64(6), 40, 1, '003', 2.25)", "unsupported 7"}; !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}
