package engine_test

import (
	"strings"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

func accountOf(t *testing.T, w workspace.Workspace) *run.Run {
	t.Helper()
	model := run.New()
	if w.Runtime = workspace.Core; engine.Run(t.Context(), w, trace.Focus{}, model.Add) != nil {
		t.Fatal(model.Failure())
	}
	return model
}

func TestASecondCopyOutlastsItsExecutor(t *testing.T) {
	for level, calls := range map[string]int{"MEMORY_ONLY": 4, "MEMORY_ONLY_2": 3, "DISK_ONLY_2": 3} {
		model := accountOf(t, workspace.Workspace{
			Program: "from pyspark import StorageLevel\nr = sc.parallelize(range(3), 3).map(lambda n: n).persist(StorageLevel." + level + ")\nr.count()\nr.count()",
			Faults:  []workspace.Fault{{Kind: workspace.LoseExecutor, At: workspace.Moment{Job: 1}, Executor: 1}},
		})
		if model.Work.Calls != calls {
			t.Errorf("%s: %d calls, want %d", level, model.Work.Calls, calls)
		}
	}
}

func TestASecondSparkContextDividesMemoryAnew(t *testing.T) {
	model := accountOf(t, workspace.Workspace{Program: `from pyspark.sql import SparkSession
for fraction in [0.6, 0.001]:
    spark = SparkSession.builder.config("spark.memory.fraction", fraction).getOrCreate()
    numbers = spark.sparkContext.parallelize([1], 1).map(lambda n: n).cache()
    numbers.count()
    numbers.count()
    spark.stop()`})
	if model.Work.Calls != 1+2 || len(model.Cache.Blocks()) > 0 {
		t.Errorf("%d calls, and the blocks %v", model.Work.Calls, model.Cache.Blocks())
	}
}

func TestLocalModeWarnsThatAnExecutorsMemoryIsUnused(t *testing.T) {
	for master, warns := range map[string]bool{"local[2]": true, "": false} {
		model := accountOf(t, workspace.Workspace{Conf: map[string]string{"spark.master": master, "spark.executor.memory": "2048"}, Program: "sc.parallelize([1]).count()"})
		warned := len(model.Notes) > 0 && strings.Contains(model.Notes[0].Text, "spark.driver.memory")
		if heap := model.Jobs[0].Tasks[0].Memory.Layout.Heap; warned != warns || (heap == 2<<30) == warns {
			t.Errorf("%q: the heap is %d, and the notes %v", master, heap, model.Notes)
		}
	}
}
