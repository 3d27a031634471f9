package viz_test

import (
	"strings"
	"testing"

	"shufflescope/engine/workspace"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// allText is a story's captions, labels and figures.
func allText(told *story.Story) string {
	var lines []string
	for _, step := range told.Steps {
		lines = append(lines, step.Caption)
	}
	for _, view := range told.CloseUps {
		lines = append(lines, strings.Join(labels(view), " "))
	}
	for _, scene := range told.Scenes {
		lines = append(lines, string(scene.Figure))
	}
	return strings.Join(lines, "\n")
}

func TestSentencesFitTheRun(t *testing.T) {
	const (
		core, pyspark = workspace.Core, workspace.PySpark
		cachedTwice   = "r = sc.parallelize(range(6), 2).map(lambda x: (x, x)).cache()\nr.count()\nr.count()"
		shuffledTwice = "r = sc.parallelize(range(6), 1).map(lambda x: (x, x)).cache()\ns = r.partitionBy(2)\ns.count()\ns.count()"
		randomTwice   = "import random\ns = sc.parallelize(range(6), 3).map(lambda x: (x, random.random())).partitionBy(2)\ns.collect()\ns.collect()"
	)
	second := workspace.Moment{Job: 1}
	for name, c := range map[string]struct {
		runtime          workspace.Runtime
		program          string
		faults           []workspace.Fault
		wanted, unwanted []string
	}{
		"a shuffle after the first job": {core, "r = sc.parallelize(range(4), 2)\nr.count()\nr.distinct().count()", nil, nil, []string{"has no shuffle"}},
		"many slices":                   {core, "sc.parallelize(range(200000), 200)", nil, []string{"cuts 200,000 records", `"200,000 records"`}, []string{"32,000"}},
		"many slices of a range":        {pyspark, "sc.parallelize(range(200000), 200)", nil, []string{`"200,000 records"`}, []string{"32,000"}},
		"sum reads everything":          {pyspark, "sc.parallelize(range(9), 2).sum()", nil, nil, []string{"stops reading", "the rest unread"}},
		"take does not":                 {pyspark, "sc.parallelize(range(9), 2).take(1)", nil, []string{"stops reading"}, nil},
		"grouping saves nothing": {
			pyspark, "sc.parallelize([(1, 1), (1, 2), (1, 3)], 1).groupByKey().count()", nil, []string{"3 records in, 1 list written"}, []string{"records out of the shuffle"},
		},
		"a function of the program's buffers": {
			core, "sc.parallelize([2, 1], 1).mapPartitions(sorted).collect()", nil, []string{"mapPartitions takes in all of its input", "gathered its input"}, []string{"stores nothing"},
		},
		"or streams": {
			core, "sc.parallelize([1], 1).mapPartitions(lambda xs: (x for x in xs)).collect()", nil, []string{"stores nothing"}, []string{"gathered"},
		},
		"a cached partition is lost": {
			core, cachedTwice, []workspace.Fault{{Kind: workspace.LoseCachedPartition, At: second, RDD: 1, Partition: 1}},
			[]string{"The other task runs on its own partition. Task 1 recomputes the lost partition 1 of r"}, nil,
		},
		"a map output is lost, and its parent cached": {
			core, shuffledTwice, []workspace.Fault{{Kind: workspace.LoseMapOutput, At: second}},
			[]string{"Partition 0 of r comes from the cache", "0 records made", "It read 1 partition from the cache"}, []string{"recomputes", "6 records made"},
		},
		"an executor is lost between jobs": {
			core, randomTwice, []workspace.Fault{{Kind: workspace.LoseExecutor, At: second}},
			[]string{"the map stage was resubmitted", "0 attempts failed"}, []string{"reducer failed", "cannot fetch", "are the same"},
		},
		"an accumulator comes after the lost partition": {
			core, "seen = sc.accumulator(0)\n" + cachedTwice + "\nr.foreach(lambda _: seen.add(1))",
			[]workspace.Fault{{Kind: workspace.LoseCachedPartition, At: workspace.Moment{Job: 2}, RDD: 1}}, []string{"Recovery computed"}, []string{"counted twice"},
		},
		"a file is missing": {
			core, "sc.textFile('nowhere.txt').map(len).count()", nil, []string{"which does not exist", "of unknown size"}, []string{"0 tasks", "0 partitions"},
		},
		"two branches meet": {
			core, "a = sc.parallelize([(1, 1)], 1).partitionBy(1)\nb = sc.parallelize([(1, 2)], 1).partitionBy(1)\nj = a.join(b)\nj.count()", nil,
			[]string{"through a and b → j", "1 block for a and 1 record in 1 block for b", "cogroup, in join"}, []string{"a → b"},
		},
		"many keys share a reducer": {
			core, "sc.parallelize([(4 * i, i) for i in range(15)], 3).partitionBy(4).count()", nil, []string{"the most frequent there has 1"}, []string{"too few keys"},
		},
		"a round robin has no keys of the program's": {core, "sc.parallelize('abc', 1).repartition(2).count()", nil, []string{"dealt out in turn"}, []string{"hashCode of"}},
		"a command has no columns":                   {core, "spark.sql('drop table if exists t')", nil, []string{"with no columns"}, []string{"extends"}},
		"coalescing a default group-by saves time": {
			core, "spark.range(8000).selectExpr('id % 2000 AS k').groupBy('k').count().collect()", nil, []string{"From 200 tasks to 1: the stage's modelled time drops"}, nil,
		},
		"a line repeats": {core, "r = sc.parallelize([1])\nr = r.map(abs)\nr = r.map(abs)\nr = r.map(abs)", nil, []string{"Again: r = map", "makes 3 times: r = map"}, nil},
		"reducers share a column": {
			core, "sc.parallelize([(i, i) for i in range(9)], 2).partitionBy(200).count()", nil, []string{"Reducers 0–6 each need"}, []string{"Reducer 0–6"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			text := allText(tell(t, workspace.Workspace{Runtime: c.runtime, Program: c.program, Faults: c.faults}))
			for _, wanted := range c.wanted {
				if !strings.Contains(text, wanted) {
					t.Errorf("it does not say %q in:\n%s", wanted, text)
				}
			}
			for _, unwanted := range c.unwanted {
				if strings.Contains(text, unwanted) {
					t.Errorf("it says %q in:\n%s", unwanted, text)
				}
			}
		})
	}
}

func TestALineageOnAMissingFileIsDrawn(t *testing.T) {
	for _, runtime := range []workspace.Runtime{workspace.Core, workspace.PySpark} {
		checkWhole(t, tell(t, workspace.Workspace{Runtime: runtime, Program: `
both = sc.textFile("nowhere.txt").union(sc.parallelize(["a", "b"], 2))
both.map(lambda line: (line, 1)).partitionBy(2).count()`}))
	}
}

func TestASizeBeyondAllUnitsIsInWords(t *testing.T) {
	if got := wording.ByteSize(1.7e27); got != "over 1,000 EiB" {
		t.Error(got)
	}
}

func TestNothingCanBeBrokenAfterTheLastTask(t *testing.T) {
	next := map[string]*workspace.Moment{}
	for _, step := range tell(t, workspace.Workspace{Runtime: workspace.Core, Program: "r = sc.parallelize([1], 1)\nr.count()\nr.count()"}).Steps {
		next[step.ID] = step.Next
	}
	if between, after := next["job/0/end"], next["job/1/end"]; between == nil || between.Job != 1 || after != nil {
		t.Errorf("the next moment is %+v between the jobs, and %+v after them", between, after)
	}
}

func TestARecoveryHasMomentsOfItsOwn(t *testing.T) {
	told := tell(t, workspace.Workspace{
		Runtime: workspace.Core, Program: "s = sc.parallelize([(1, 1), (2, 2)], 2).partitionBy(2)\ns.count()\ns.count()",
		Faults: []workspace.Fault{{Kind: workspace.LoseExecutor, At: workspace.Moment{Job: 1}}},
	})
	for _, step := range told.Steps {
		if step.ID == "job/1/stage/0" {
			if next := step.Next; next.Job != 1 || *next.LastRDD != 0 || *next.Task != 0 {
				t.Errorf("the next moment is %+v", next)
			}
			return
		}
	}
	t.Error("the map stage did not run again")
}
