package script

import (
	"strings"
	"testing"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/workspace"
)

func programOf(t *testing.T, w workspace.Workspace) (header, program string) {
	t.Helper()
	text := From(w).Text
	if _, err := syntax.Parse(text); err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	header, program, _ = strings.Cut(text, "# The program.\n")
	return header, program
}

func TestTheProgramGetsWhatOnlyAShellOrANotebookHas(t *testing.T) {
	spark, sc := shellNames[0].definition, shellNames[1].definition
	for given, want := range map[string]string{
		"x = 1\n# Why.\nsc.range(x)\n":                         "x = 1\n" + sc + "# Why.\nsc.range(x)\n",
		"spark.range(1)\r\nsc.range(1)":                        spark + "spark.range(1)\n" + sc + "sc.range(1)\n",
		"sc = SparkContext()\nspark.range(1)\n":                "sc = SparkContext()\n" + spark + "spark.range(1)\n",
		"sc.stop()\nsc = SparkContext()\n":                     sc + "sc.stop()\nsc = SparkContext()\n",
		"def f():\n  sc.range(1)\n":                            sc + "def f():\n  sc.range(1)\n",
		"def f():\n  sc.range(1)\nif 1:\n  sc = make()\n":      "",
		"def f(sc):\n  sc.range(1)\n":                          "",
		"def f():\n  sc = make()\n  sc.range(1)\n":             "",
		"def f():\n  global sc\n  sc = make()\nf()\nsc.stop\n": "",
		"with make() as spark:\n  spark.range(1)\n":            "",
		"!pip install pyspark\n%time x = 1\n":                  "pass  # !pip install pyspark\nx = 1\n",
		"import findspark\nfindspark.init()\n":                 "pass\npass\n",
	} {
		if want == "" {
			want = given
		}
		if _, got := programOf(t, workspace.Workspace{Program: given}); got != want {
			t.Errorf("%q became\n%s\nwant\n%s", given, got, want)
		}
	}
}

func TestFilesFromElsewhereMoveIntoTheCurrentFolder(t *testing.T) {
	header, program := programOf(t, workspace.Workspace{
		Program: `read("hdfs://nn/in/*.txt", "../../up.csv", "here.txt", "/", "C:\\x\\y.txt")`,
		Args:    []string{"hdfs://nn/in", "\"\nimport os"},
		Files:   []workspace.File{{Name: "hdfs://nn/in/a.txt"}, {Name: "../../up.csv"}, {Name: "here.txt"}, {Name: `C:\x\y.txt`}},
	})
	if want := `read("data/hdfs/nn/in/*.txt", "data/up.csv", "here.txt", "/", "data/C_/x/y.txt")` + "\n"; program != want {
		t.Errorf("the program is %s", program)
	}
	for _, want := range []string{`"data/hdfs/nn/in/a.txt":`, `"data/up.csv":`, `"here.txt":`, `["data/hdfs/nn/in", "\"\nimport os"]`} {
		if !strings.Contains(header, want) {
			t.Errorf("no %s in\n%s", want, header)
		}
	}
}

func TestOnlyACoreWorkspaceIsToldOfOtherPartitions(t *testing.T) {
	for runtime, want := range map[workspace.Runtime]bool{workspace.Core: true, workspace.PySpark: false} {
		if got := strings.Contains(From(workspace.Workspace{Runtime: runtime}).Text, "other partitions"); got != want {
			t.Errorf("%s: told = %v", runtime, got)
		}
	}
}

func TestTheNameIsSafeInACommand(t *testing.T) {
	if got := From(workspace.Workspace{Name: "-my $(notes);\n.ipynb"}).Name; got != "_my_notes_.py" {
		t.Errorf("the name is %q", got)
	}
}

func TestSQLAndCellsBecomePython(t *testing.T) {
	header, got := programOf(t, workspace.Workspace{Language: workspace.SQL, Program: `SELECT "a;\\"; -- b` + "\nSELECT 2"})
	if want := shellNames[0].definition + `_run_sql(spark, """SELECT \"a;\\\\\"""")` + "\n" + `_run_sql(spark, """SELECT 2""")` + "\n"; got != want || !strings.Contains(header, "def _run_sql") {
		t.Errorf("got\n%s%s", header, got)
	}
	header, got = programOf(t, workspace.Workspace{Program: "# %%\n%sh\nrm a\n# %%\n%%writefile a\nb\n# %% Show\n%%time\n  display(1)\n"})
	if want := "# %%\n# %sh\n# rm a\n\n# %%\nwith open(\"a\", \"w\") as _file:\n    _file.write(\"b\\n\")\n\n# %% Show\ndisplay(1)\n"; got != want || !strings.Contains(header, "display = _display") {
		t.Errorf("got\n%s%s", header, got)
	}
}

func TestAScalaScriptIsPastedAndAnApplicationCompiled(t *testing.T) {
	made := From(workspace.Workspace{Language: workspace.Scala, Conf: map[string]string{"a": "b c"}, Program: "scala> val n = 1\nn: Int = 1\nscala> List(n)\n     | .sum\n"})
	if !strings.HasPrefix(made.Text, "val n = 1\n:paste") || strings.Contains(made.Text, "Int") || !strings.Contains(made.Command, `spark-shell --master "local[4]" --conf 'a=b c'`) {
		t.Errorf("a script becomes %+v", made)
	}
	made = From(workspace.Workspace{Language: workspace.Scala, Args: []string{"x"}, Program: "package a.b\nobject Job extends App"})
	if !strings.HasSuffix(made.Command, "--class a.b.Job program.jar x") {
		t.Errorf("an application becomes %+v", made)
	}
}
