package compose_test

import (
	"strings"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

const (
	adaptiveKey = "spark.sql.adaptive.enabled"
	grouping    = "spark.range(9).groupBy('id').count().collect()\n"
)

// switched sets the adaptive key, and checks in a run that every query obeys.
func switched(t *testing.T, program, value string) (string, error) {
	t.Helper()
	run := func(program string, sink trace.Sink) {
		if err := engine.Run(t.Context(), workspace.Workspace{Program: program, Runtime: workspace.Core}, trace.Focus{}, sink); err != nil {
			t.Fatalf("%v, in\n%s", err, program)
		}
	}
	var made []trace.Configured
	run(program, func(event trace.Event) {
		if set, ok := event.(trace.Configured); ok {
			made = append(made, set)
		}
	})
	changed, err := compose.Set(program, made, trace.Setting{Key: adaptiveKey, Value: value})
	if err != nil {
		return "", err
	}
	queries := 0
	run(changed, func(event trace.Event) {
		if planned, ok := event.(trace.QueryPlanned); ok {
			if queries++; planned.Adaptive != (value == "true") {
				t.Errorf("query %d ignores %s in\n%s", planned.Query, value, changed)
			}
		}
	})
	if queries == 0 {
		t.Errorf("no query ran in\n%s", changed)
	}
	return changed, nil
}

func TestASettingTakesEffectHoweverTheProgramMadeIt(t *testing.T) {
	expand := strings.NewReplacer("KEY", adaptiveKey, "WORK\n", grouping, "OFF", `spark.conf.set("`+adaptiveKey+`", False)`).Replace
	for name, c := range map[string][2]string{
		"new":      {"WORK\n", "OFF\nWORK\n"},
		"existing": {"spark.conf.set('KEY', True)  # why\nWORK\n", "spark.conf.set('KEY', False)  # why\nWORK\n"},
		"builder": {
			"from pyspark.sql import SparkSession\nspark = SparkSession.builder.config('KEY', 'true').getOrCreate()\nWORK\n",
			"from pyspark.sql import SparkSession\nspark = SparkSession.builder.config('KEY', False).getOrCreate()\nWORK\n",
		},
		"knob":         {"on = True  # knob\nspark.conf.set('KEY', on)\nWORK\n", "on = False  # knob\nspark.conf.set('KEY', on)\nWORK\n"},
		"too late":     {"WORK\nspark.conf.set('KEY', True)\nWORK\n", "OFF\nWORK\nspark.conf.set('KEY', False)\nWORK\n"},
		"never called": {"def tune():\n    spark.conf.set('KEY', True)\nWORK\n", "def tune():\n    spark.conf.set('KEY', False)\nOFF\nWORK\n"},
		"SQL":          {"spark.sql('set KEY = true;')\nWORK\n", "spark.sql('set KEY = false;')\nWORK\n"},
		"SQL put together": {
			"for s in ['KEY=true']:\n    spark.sql(f'SET {s}')\nWORK\n",
			"for s in ['KEY=true']:\n    spark.sql(f'SET {s}')\n    OFF\nWORK\n",
		},
		"dict": {
			"for k, v in {'KEY': 'true'}.items():\n    spark.conf.set(k, v)\nWORK\n",
			"for k, v in {'KEY': False}.items():\n    spark.conf.set(k, v)\nWORK\n",
		},
		"both values": {
			"for on in (True, False):\n    spark.conf.set('KEY', on)\n    WORK\n",
			"for on in (True, False):\n    spark.conf.set('KEY', False)\n    WORK\n",
		},
		"one line": {
			"for k in ['enabled']: spark.conf.set('spark.sql.adaptive.' + k, True)\nWORK\n",
			"for k in ['enabled']: spark.conf.set('spark.sql.adaptive.' + k, True)\nOFF\nWORK\n",
		},
		"function": {
			"def tune(s, k):\n    s.conf.set(k, True)\ntune(spark, 'KEY')\nWORK\n",
			"def tune(s, k):\n    s.conf.set(k, True)\n    s.conf.set(\"KEY\", False)\ntune(spark, 'KEY')\nWORK\n",
		},
		"reset before it is set": {"spark.range(1)\nspark.sql('RESET')\nWORK\n", "spark.range(1)\nspark.sql('RESET')\nOFF\nWORK\n"},
		"reset":                  {"spark.conf.set('KEY', True)\nspark.sql('RESET')\nWORK\n", "spark.conf.set('KEY', False)\nspark.sql('RESET')\nOFF\nWORK\n"},
	} {
		t.Run(name, func(t *testing.T) {
			off, err := switched(t, expand(c[0]), "false")
			if err != nil || off != expand(c[1]) {
				t.Fatalf("got %v and\n%s\nwant\n%s", err, off, expand(c[1]))
			}
			on, _ := switched(t, off, "true")
			if again, _ := switched(t, on, "false"); strings.Count(again, "\n") != strings.Count(off, "\n") {
				t.Errorf("switching back and forth adds lines:\n%s", again)
			}
		})
	}
}

func TestASettingThatCannotTakeEffectIsRefused(t *testing.T) {
	_, err := switched(t, "def run(text):\n    return spark.sql(text)\nrun('SET "+adaptiveKey+"=true')\n"+grouping, "false")
	if err == nil || !strings.Contains(err.Error(), "line 2 sets "+adaptiveKey) {
		t.Errorf("got %v", err)
	}
}

func TestAKeyOfTheClusterIsSetWhereSparkStarts(t *testing.T) {
	const config = `.config("spark.task.cpus", 2)`
	for program, want := range map[string]string{
		"sc.range(3).count()\n":                                               "from pyspark.sql import SparkSession\nspark = SparkSession.builder" + config + ".getOrCreate()\nsc = spark.sparkContext\nsc.range(3).count()\n",
		"s = SparkSession.builder.getOrCreate()\n":                            "s = SparkSession.builder" + config + ".getOrCreate()\n",
		"s = (SparkSession.builder\n  .getOrCreate())\n":                      "s = (SparkSession.builder\n  " + config + "\n  .getOrCreate())\n",
		`s = SparkSession.builder.config("spark.task.cpus", 1).getOrCreate()`: "s = SparkSession.builder" + config + ".getOrCreate()",
		"sc = SparkContext()\n":                                               "",
	} {
		if got, err := compose.Set(program, nil, trace.Setting{Key: "spark.task.cpus", Value: "2"}); got != want {
			t.Errorf("%q became %q, %v", program, got, err)
		}
	}
}
