package viz_test

import (
	"strings"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz"
	"shufflescope/viz/story"
)

func TestRecoveryIsToldAsItHappened(t *testing.T) {
	const program = "dealt = sc.parallelize([(n, n) for n in range(3)], 3).partitionBy(3).repartition(3)\ndealt.count()\ndealt.count()"
	failTask := workspace.Fault{Kind: workspace.FailTask, At: workspace.Moment{LastRDD: new(0), Task: new(0)}}
	for _, c := range []struct {
		faults           []workspace.Fault
		wanted, unwanted []string
	}{
		{
			[]workspace.Fault{{Kind: workspace.LoseMapOutput, At: workspace.Moment{Job: 1}, Shuffle: 1, Partition: 2}},
			[]string{"Stage 4 is indeterminate", "2 result tasks have already answered", "could not recover"}, []string{"written again"},
		},
		{
			[]workspace.Fault{{Kind: workspace.LoseExecutor, At: workspace.Moment{Job: 1}}},
			[]string{"discards the 2 files", "a task for each of its 3 partitions", "ran again whole"}, []string{"missing outputs only"},
		},
		{
			[]workspace.Fault{{Kind: workspace.LoseExecutor, At: workspace.Moment{LastRDD: new(0), Task: new(2)}}},
			[]string{"Task 0 had finished, but its file is gone", "within the same attempt"}, []string{"submitted again"},
		},
		{
			[]workspace.Fault{failTask, failTask, failTask, failTask},
			[]string{"Task 0 of stage 0 has failed 4 times"}, []string{"tried again.\nTask 0 of stage 0"},
		},
	} {
		var told story.Story
		w := workspace.Workspace{Program: program, Runtime: workspace.Core, Cores: 3, Faults: c.faults}
		_ = engine.Run(t.Context(), w, trace.Focus{}, viz.Tell(told.Add).Add) // some of them are aborted
		var captions string
		for _, step := range told.Steps {
			captions += step.Caption + "\n"
		}
		for _, text := range c.wanted {
			if !strings.Contains(captions, text) {
				t.Errorf("it does not say %q:\n%s", text, captions)
			}
		}
		for _, text := range c.unwanted {
			if strings.Contains(captions, text) {
				t.Errorf("it says %q:\n%s", text, captions)
			}
		}
	}
}

func TestAPartitionIsLostOnlyWithItsLastCopy(t *testing.T) {
	const program = "from pyspark import StorageLevel\nr = sc.parallelize(range(2), 2).map(lambda n: n).persist(StorageLevel.MEMORY_ONLY_2)\nr.count()\nr.count()"
	for kind, c := range map[workspace.FaultKind]struct {
		says    string
		crossed bool
	}{
		workspace.LoseExecutor:        {"1 cached partition on this executor has a copy left", false},
		workspace.LoseCachedPartition: {"Gone: 1 cached partition.", true},
	} {
		var told story.Story
		w := workspace.Workspace{Program: program, Runtime: workspace.Core, Faults: []workspace.Fault{{Kind: kind, At: workspace.Moment{Job: 1}, RDD: 1}}}
		if err := engine.Run(t.Context(), w, trace.Focus{}, viz.Tell(told.Add).Add); err != nil {
			t.Fatal(err)
		}
		captions, crossed := "", false
		for _, step := range told.Steps {
			captions += step.Caption + "\n"
			for _, state := range step.Set {
				crossed = crossed || state == story.Lost
			}
		}
		if !strings.Contains(captions, c.says) || strings.Contains(captions, "no later task needed") || crossed != c.crossed {
			t.Errorf("%s: crossed out is %v, and it should say %q:\n%s", kind, crossed, c.says, captions)
		}
	}
}
