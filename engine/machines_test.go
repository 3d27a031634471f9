package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// onCluster takes its settings as key=value, without "spark.".
func onCluster(program string, settings ...string) workspace.Workspace {
	w := workspace.Workspace{Program: "import time\nfrom pyspark import TaskContext\n" + program, Runtime: workspace.Core, Conf: map[string]string{}}
	for _, setting := range settings {
		key, text, _ := strings.Cut(setting, "=")
		w.Conf["spark."+key] = text
	}
	return w
}

func flipped(w workspace.Workspace, flip []trace.Setting) workspace.Workspace {
	for _, setting := range flip {
		w = w.Configured(map[string]string{setting.Key: setting.Value})
	}
	return w
}

func TestSleepCountsInItsTaskAndNotOnTheDriver(t *testing.T) {
	all := succeed(t, onCluster("time.sleep(9)\nsc.parallelize([1, 2, 3], 2).foreach(time.sleep)"), trace.Focus{})
	tasks := only[trace.TaskEnded](all)
	if ms := only[trace.RunEnded](all)[0].ModelledMs; tasks[0].Cost.Sleep != 1000 || tasks[1].Cost.Sleep != 5000 || ms < 5000 || ms > 5010 {
		t.Errorf("the tasks cost %+v and %+v, and the run takes %v ms", tasks[0].Cost, tasks[1].Cost, ms)
	}
}

func TestTheSettingOfferedPutsIdleCoresToWork(t *testing.T) {
	for _, settings := range [][]string{
		{"executor.cores=5", "task.cpus=2"}, {"master=local[5]", "task.cpus=2"},
		{"executor.cores=6", "executor.resource.gpu.amount=2", "task.resource.gpu.amount=1"},
	} {
		fitUnder := func(w workspace.Workspace) trace.Fit {
			return only[trace.JobStarted](succeed(t, w, trace.Focus{}))[0].Stages[0].Fit
		}
		w := onCluster("sc.range(9).count()", settings...)
		if before := fitUnder(w); before.IdleCores == 0 || fitUnder(flipped(w, before.Flip)).IdleCores != 0 {
			t.Errorf("%v: %+v", settings, before)
		}
	}
}

func TestTheSettingOfferedGetsAStragglerItsCopy(t *testing.T) {
	const program = "sc.parallelize(range(4), 4).foreach(lambda n: time.sleep(%v if n >= %d and not TaskContext.get().attemptNumber() else 1))"
	for _, c := range []struct {
		want trace.SpeculationOutcome
		w    workspace.Workspace
	}{
		{trace.SpeculationOff, onCluster(fmt.Sprintf(program, 20, 3))},
		{trace.TooFewEnded, onCluster(fmt.Sprintf(program, 20, 2), "speculation=true")},
		{trace.NotSlowEnough, onCluster(fmt.Sprintf(program, 5, 3), "speculation=true")},
		{trace.NotSlowEnough, onCluster(fmt.Sprintf(program, 2.8, 3), "speculation=true", "speculation.minTaskRuntime=1min")},
	} {
		want, w := c.want, c.w
		before := only[trace.Speculated](succeed(t, w, trace.Focus{}))
		if len(before) != 1 || before[0].Outcome != want {
			t.Fatalf("got %+v, want %s", before, want)
		}
		if after := only[trace.Speculated](succeed(t, flipped(w, before[0].Flip), trace.Focus{})); after[0].Outcome != trace.CopyWon {
			t.Errorf("%s became %+v", want, after)
		}
	}
}

func TestAShuffleServiceKeepsALostExecutorsFiles(t *testing.T) {
	for service, want := range map[string]int{"false": 1, "true": 0} {
		w := onCluster("sums = sc.parallelize([(1, 1)] * 3, 3).reduceByKey(max)\nsums.count()\nsums.count()", "shuffle.service.enabled="+service)
		w.Faults = []workspace.Fault{{Kind: workspace.LoseExecutor, At: workspace.Moment{Job: 1}}}
		again := slices.DeleteFunc(only[trace.TaskEnded](succeed(t, w, trace.Focus{})), func(task trace.TaskEnded) bool { return task.RecoveryMs == 0 })
		if len(again) != want {
			t.Errorf("with the service %s, %d tasks run again", service, len(again))
		}
	}
}

func TestNoCoreOrGPUIsOverbookedAndCopiesChangeNoRecord(t *testing.T) {
	won := 0
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		program := "import random\n" + strings.ReplaceAll(randomProgram(random), "\nr", ".filter(lambda kv: not time.sleep(random.random() ** 9))\nr")
		program = strings.ReplaceAll(program, "]).filter(lambda kv: not time.sleep(random.random() ** 9))", "])")
		share := []float64{0, 0.3, 0.5, 1, 2}[random.IntN(5)]
		plain := onCluster(program, "executor.cores=5", "executor.resource.gpu.amount=2", fmt.Sprint("task.cpus=", 1+random.IntN(3)), fmt.Sprint("task.resource.gpu.amount=", share))
		all := succeed(t, plain.Configured(map[string]string{"spark.speculation": "true", "spark.speculation.quantile": "0.3", "spark.speculation.multiplier": "1"}), trace.Focus{})
		if want := succeed(t, plain, trace.Focus{}).output(); all.output() != want {
			t.Fatalf("seed %d prints %s, and without copies %s", seed, all.output(), want)
		}
		tasks := only[trace.TaskEnded](all)
		for _, task := range tasks {
			cores, gpus := map[int]int{}, map[int]float64{}
			for _, other := range tasks {
				if other.Executor != task.Executor || other.StartMs > task.StartMs || other.EndMs <= task.StartMs {
					continue
				}
				for _, core := range other.Cores {
					if cores[core]++; cores[core] > 1 {
						t.Fatalf("seed %d: core %d is held twice at %v ms", seed, core, task.StartMs)
					}
				}
				for _, gpu := range other.GPUs {
					if gpus[gpu] += min(share, 1); gpus[gpu] > 1 {
						t.Fatalf("seed %d: GPU %d is overbooked at %v ms", seed, gpu, task.StartMs)
					}
				}
			}
			if task.Speculative && task.Outcome == trace.TaskSucceeded {
				won++
			}
		}
	}
	if won < 20 {
		t.Errorf("only %d copies won", won)
	}
}
