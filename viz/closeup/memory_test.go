package closeup_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"shufflescope/engine/language/edit"
	account "shufflescope/engine/run"
	"shufflescope/engine/workspace"
	"shufflescope/viz/closeup/picture"
)

func lessonProgram(t *testing.T, id string) string {
	text, err := os.ReadFile("../../scenarios/" + id + "/program.py")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func startedWith(settings string) string {
	return "from pyspark.sql import SparkSession\nspark = SparkSession.builder" + settings + ".getOrCreate()\nsc = spark.sparkContext\n"
}

func TestEachShortageIsShownWithTheSettingThatEndsIt(t *testing.T) {
	const photos = "photo = 'x' * 100000\nphotos = sc.parallelize(range(6000), 2).map(lambda i: (0, photo))\ntry:\n    "
	const caught = "\nexcept Exception:\n    pass"
	for name, c := range map[string]struct {
		program string
		runtime workspace.Runtime
		view    string
		says    string
	}{
		"a sort":      {lessonProgram(t, "spill"), "core", "spill/", "over its share of 3.6 MiB."},
		"a table":     {lessonProgram(t, "the-hot-key"), "core", "out-of-memory/", "Key 7 has 32,400 of its"},
		"an eviction": {lessonProgram(t, "eviction"), "core", "memory/2/", "partition 0 of mon, is evicted and dropped."},
		"a block":     {lessonProgram(t, "storage-levels"), "core", "memory/0/", "The block is not cached."},
		"a broadcast": {lessonProgram(t, "a-broadcast-too-large"), "core", "driver/", "maxBroadcastTableSize is 4 MiB."},
		"a result":    {lessonProgram(t, "collect-on-the-driver"), "core", "driver/", "4 tasks have sent 1 MiB."},
		"a group": {
			photos + "photos.union(photos).groupByKey(1).count()" + caught,
			"core", "out-of-memory/", "one key's 12,000 values",
		},
		"the driver": {
			startedWith(`.config("spark.driver.memory", "500m")`) + photos + "len(photos.collect())" + caught,
			"core", "driver/", "the driver's heap has 500 MiB.",
		},
		"a worker": {
			startedWith(`.config("spark.python.worker.memory", "64m")`) + photos + "photos.sortByKey(True, 1).count()" + caught,
			"pyspark", "spill/", "reaches its limit of 64 MiB",
		},
		"execution against storage": {
			startedWith(`.master("local[1]").config("spark.memory.fraction", 0.01).config("spark.memory.storageFraction", 0.1)`) +
				"texts = spark.range(0, 8000, 1, 1).selectExpr('lpad(id, 500, 0) as text').cache()\ntexts.count()\n" +
				"rows = spark.range(0, 8000, 1, 1).selectExpr('lpad(id, 500, 1) as text').sortWithinPartitions('text').collect()",
			"core", "memory/", "is evicted to disk.",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := workspace.Workspace{Program: c.program, Runtime: c.runtime}
			run, model := watch(t, w), account.New()
			for _, view := range run.views {
				checkSound(t, view)
			}
			at := slices.IndexFunc(run.views, func(v picture.View) bool {
				return strings.HasPrefix(v.ID, c.view) && strings.Contains(captions(v), c.says)
			})
			if at < 0 || len(run.views[at].Remedies) != 1 {
				t.Fatalf("no view %s says %q and has a remedy", c.view, c.says)
			}
			for _, event := range run.events {
				model.Add(event)
			}
			var err error
			if w.Program, err = edit.Set(w, model.Configured, run.views[at].Remedies[0].Settings...); err != nil {
				t.Fatal(err)
			}
			for _, view := range watch(t, w).views {
				if strings.HasPrefix(view.ID, c.view) && len(view.Remedies) > 0 {
					t.Errorf("after %v, %s still says:\n%s", run.views[at].Remedies, view.ID, captions(view))
				}
			}
		})
	}
}

func TestASortsRunsMergeToItsFirstKeys(t *testing.T) {
	program := startedWith(`.config("spark.shuffle.spill.numElementsForceSpillThreshold", 3)`) +
		"sc.parallelize([(k, 0) for k in [8, 3, 9, 5, 7, 1, 6, 4, 2]], 1).sortByKey(True, 1).collect()"
	spill := seen(t, watch(t, workspace.Workspace{Program: program, Runtime: "core"}).all("spill/")[0], -1)
	wantEqual(t, "merged", spill.texts("merged"), []string{"1", "2", "3", "4"})
	keys := spill.texts("head")
	wantEqual(t, "the runs' heads", keys, []string{"3", "5", "8", "1", "4", "6", "2"})
}
