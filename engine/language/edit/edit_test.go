package edit

import (
	"strings"
	"testing"

	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

func TestAKnobInSQLTurnsItsConstant(t *testing.T) {
	for _, c := range []struct{ program, label, value, want string }{
		{"SET a.b = 4;  -- knob 1..12", "a.b", "7", "SET a.b = 7;  -- knob 1..12"},
		{"set a=TRUE; -- knob: on", "on", "false", "set a=false; -- knob: on"},
		{"SET a = 10MB; -- knob -1, 10MB", "a", "-1", "SET a = -1; -- knob -1, 10MB"},
		{"SELECT 1\nWHERE n > -5 -- knob -9..9", "n", "2", "SELECT 1\nWHERE n > 2 -- knob -9..9"},
		{"WHERE city = '--;' -- knob Oslo, Lima", "city", "'Lima'", "WHERE city = 'Lima' -- knob Oslo, Lima"},
	} {
		w := workspace.Workspace{Program: c.program, Language: workspace.SQL}
		knobs := Knobs(w)
		if len(knobs) != 1 || knobs[0].Label != c.label {
			t.Fatalf("%q has %+v", c.program, knobs)
		}
		if got, err := Turn(w, knobs[0].Line, c.value); got != c.want {
			t.Errorf("got %q, %v; want %q", got, err, c.want)
		}
	}
	knobs := Knobs(workspace.Workspace{Program: "# %%\n%sql\nSELECT a -- knob 1..2\n# %%\nn = 1  # knob 1..2\n"})
	if len(knobs) != 2 || !strings.Contains(knobs[0].Problem, "belongs after a number") || knobs[1].Name != "n" {
		t.Errorf("a notebook has %+v", knobs)
	}
}

func TestASettingHoldsForEveryStatement(t *testing.T) {
	for _, c := range []struct {
		language      workspace.Language
		program, want string
	}{
		{workspace.SQL, "-- a\nSELECT 1", "-- a\nSET k = 2;\nSELECT 1"},
		{workspace.SQL, "SET j = 0; SET k=1; SELECT 1", "SET j = 0; SET k=2; SELECT 1"},
		{workspace.SQL, "SELECT 1; SET k = 1; RESET; SELECT 2", "SET k = 2;\nSELECT 1; SET k = 2; RESET;\nSET k = 2; SELECT 2"},
		{workspace.Python, "# %%\n%sql SELECT 1\n# %%\nspark.range(1).show()\n", "# %%\n%sql SET k = 2;\nSELECT 1\n# %%\nspark.range(1).show()\n"},
		{workspace.Python, "# %%\nspark.range(1).show()\n# %%\n%sql SET k = 1\n", "# %%\nspark.conf.set(\"k\", 2)\nspark.range(1).show()\n# %%\n%sql SET k = 2\n"},
	} {
		if got, err := Set(workspace.Workspace{Program: c.program, Language: c.language}, nil, trace.Setting{Key: "k", Value: "2"}); got != c.want {
			t.Errorf("got %q, %v\nwant %q", got, err, c.want)
		}
	}
}

func TestASettingGoesWhereAScalaProgramMakesItsOwn(t *testing.T) {
	const main = "object A extends App {\n  val spark = SparkSession.builder\n    .master(\"local\")"
	for program, want := range map[string]string{
		"// spark.conf.set(\"k\", 1)\nspark.range(1).show":    "spark.conf.set(\"k\", \"2\")\n// spark.conf.set(\"k\", 1)\nspark.range(1).show",
		"spark.conf.set(\"k\", f(1) * 3); sql(\"SET k = 1\")": "spark.conf.set(\"k\", \"2\"); sql(\"SET k = 2\")",
		main + " // here\n    .getOrCreate()\n}":              main + " // here\n    .config(\"k\", \"2\")\n    .getOrCreate()\n}",
		main + ".config(\"k\", 1).getOrCreate()\n}":           main + ".config(\"k\", \"2\").getOrCreate()\n}",
		"val sc = new SparkContext(new SparkConf())":          "val sc = new SparkContext(new SparkConf().set(\"k\", \"2\"))",
		"// %%\n%sql SELECT 1\n// %%\nspark.range(1).show\n":  "// %%\n%sql SET k = 2;\nSELECT 1\n// %%\nspark.range(1).show\n",
	} {
		var made []trace.Configured
		if at := strings.Index(program, `("k"`); at >= 0 && !strings.HasPrefix(program, "//") {
			made = []trace.Configured{{Setting: trace.Setting{Key: "k", Value: "1"}, Span: trace.Span{From: at, To: at + 1, Line: 1}}}
		}
		if got, err := Set(workspace.Workspace{Program: program, Language: workspace.Scala}, made, trace.Setting{Key: "k", Value: "2"}); got != want {
			t.Errorf("got %q, %v\nwant %q", got, err, want)
		}
	}
}
