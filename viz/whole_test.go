package viz_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/eventlog"
	"shufflescope/engine/eventlog/replay"
	"shufflescope/engine/workspace"
	"shufflescope/viz"
	"shufflescope/viz/draw"
	"shufflescope/viz/story"
)

var (
	drawnID     = regexp.MustCompile(` data-id="([^"]+)"`)
	unfilledGap = regexp.MustCompile(`<no value>|%!|<nil>|  | \.$`)
)

// checkedDrawings are by figure. Many cases share figures, above all a query's two runtimes.
var checkedDrawings sync.Map

func drawAndCheck(t *testing.T, scene *story.Scene) {
	t.Helper()
	if drawing, ok := checkedDrawings.Load(string(scene.Figure)); ok {
		scene.Drawing = drawing.(story.Drawing)
		return
	}
	var err error
	if scene.Drawing, err = draw.Figure(t.Context(), scene.Figure); err != nil {
		t.Fatal(err)
	}
	checkSmaller(t, *scene)
	checkLayout(t, scene.ID, scene.SVG)
	checkLayout(t, scene.ID, scene.OpenedSVG)
	checkedDrawings.Store(string(scene.Figure), scene.Drawing)
}

// checkWhole checks that a story's steps refer only to what is there.
func checkWhole(t *testing.T, told *story.Story) {
	t.Helper()
	drawn := map[string]map[string]bool{}
	for i := range told.Scenes {
		scene := &told.Scenes[i]
		drawAndCheck(t, scene)
		if drawn[scene.ID] != nil {
			t.Errorf("there are two scenes %s", scene.ID)
		}
		drawn[scene.ID] = map[string]bool{}
		for _, svg := range []string{scene.SVG, scene.OpenedSVG} {
			seen := map[string]bool{}
			for _, match := range drawnID.FindAllStringSubmatch(svg, -1) {
				if seen[match[1]] {
					t.Errorf("%s draws %s twice", scene.ID, match[1])
				}
				seen[match[1]], drawn[scene.ID][match[1]] = true, true
			}
		}
	}
	seen := map[string]bool{}
	for i, step := range told.Steps {
		if seen[step.ID] || drawn[step.Scene] == nil || step.Chapter == "" {
			t.Fatalf("step %s comes twice, or lacks its scene %q or its chapter", step.ID, step.Scene)
		}
		seen[step.ID] = true
		if step.Caption == "" || step.Kind != story.CloseUp && step.Kind != story.Called && unfilledGap.MatchString(step.Caption) {
			t.Errorf("step %s has the caption %q", step.ID, step.Caption)
		}
		if strings.HasSuffix(step.ID, "/killed") && len(step.Set) == 0 {
			t.Errorf("step %s marks no task", step.ID)
		}
		if step.Inside != "" && !slices.ContainsFunc(told.Steps[i+1:], func(s story.Step) bool { return s.ID == step.Inside && s.Inside == "" }) {
			t.Errorf("step %s is inside %s, which does not follow", step.ID, step.Inside)
		}
		if told.Scene(step.Scene).OpenedSVG == "" && strings.Count(told.Scene(step.Scene).SVG, `"node `) > 40 {
			continue // a large scene leaves things out
		}
		for _, move := range step.Moves {
			if !drawn[step.Scene][move.Edge] {
				t.Errorf("step %s moves records along %s, which %s does not draw", step.ID, move.Edge, step.Scene)
			}
		}
		if len(step.Subject) > 0 && !slices.ContainsFunc(step.Subject, func(id string) bool { return drawn[step.Scene][id] }) {
			t.Errorf("step %s is about %v, none of which %s draws", step.ID, step.Subject, step.Scene)
		}
	}
}

func TestStoriesOfTheReferenceCasesAreWhole(t *testing.T) {
	recordings, _ := filepath.Glob("../engine/reference/cases/[hrs]*/*.*.json")
	if len(recordings) == 0 {
		t.Fatal("no recordings")
	}
	for _, path := range recordings {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			checkWhole(t, tell(t, programOf(t, path), engine.WithFolder(os.DirFS(filepath.Dir(path)))))
		})
	}
}

func TestStoriesOfEventLogsAreWhole(t *testing.T) {
	logs, _ := filepath.Glob("../engine/eventlog/testdata/*/*.*")
	if len(logs) == 0 {
		t.Fatal("no logs")
	}
	for _, path := range logs {
		t.Run(strings.TrimPrefix(path, "../engine/eventlog/testdata/"), func(t *testing.T) {
			app, err := eventlog.Open(path, 1<<30)
			if err != nil {
				t.Fatal(err)
			}
			told := &story.Story{}
			if err := replay.Play(app, replay.Part{}, viz.Tell(told.Add).Add); err != nil {
				t.Fatal(err)
			}
			checkWhole(t, told)
		})
	}
}

func TestStoriesAreWholeWhereverAnExecutorIsLost(t *testing.T) {
	for _, name := range []string{"three-stages.pyspark.txt", "cache-and-skip.pyspark.txt", "join-switch.core.txt"} {
		w, tried := programOf(t, "testdata/"+name), map[string]bool{}
		for _, step := range tell(t, w).Steps {
			if moment, _ := json.Marshal(step.Next); step.Next != nil && !tried[string(moment)] {
				tried[string(moment)] = true
				w.Faults = []workspace.Fault{{Kind: workspace.LoseExecutor, At: *step.Next}}
				t.Run(name+"/"+step.ID, func(t *testing.T) { checkWhole(t, tell(t, w)) })
			}
		}
		if len(tried) < 5 {
			t.Errorf("%s has only %d moments", name, len(tried))
		}
	}
}

func BenchmarkAHundredRDDsRunAndDrawn(b *testing.B) {
	for round := 0; b.Loop(); round++ {
		// A name of another width each round keeps Graphviz's last answers from being reused.
		name := "r" + strings.Repeat("i", 20+round%40)
		told := tell(b, workspace.Workspace{Runtime: workspace.Core, Program: strings.ReplaceAll(`
R = sc.parallelize(range(24), 4).map(lambda x: (x % 5, x))
for i in range(49):
    R = R.map(tuple).reduceByKey(max) if i % 5 == 0 else R.mapValues(abs).filter(bool)
R.collect()`, "R", name)})
		if err := draw.Story(b.Context(), told); err != nil || len(told.Scenes) != 2 {
			b.Fatal(err, len(told.Scenes))
		}
	}
}

func TestAStoryStaysSmallWhateverTheProgramDoes(t *testing.T) {
	for name, program := range map[string]string{
		"many records":    "sc.parallelize(range(1000000), 8).map(lambda x: (x % 1000, x)).groupByKey(8).count()",
		"many partitions": "sc.parallelize(range(5000), 1000).map(lambda x: (x, x)).reduceByKey(max, 1000).count()",
		"many jobs":       "r = sc.parallelize(range(64), 8)\nfor i in range(400):\n    r.map(lambda x: (x % 7, i)).reduceByKey(max).count()",
		"many stages":     "r = sc.parallelize(range(64), 4).map(lambda x: (x, x))\nfor i in range(150):\n    r = r.map(lambda kv: kv).reduceByKey(max)\nr.count()",
		"many lines":      "r = sc.parallelize(range(64), 8)\n" + strings.Repeat("r.map(lambda x: (x % 7, x)).groupByKey().count()\n", 120),
		"many queries":    strings.Repeat("spark.range(20).groupBy('id').count().collect()\n", 80),
	} {
		t.Run(name, func(t *testing.T) {
			told := tell(t, workspace.Workspace{Program: program, Runtime: workspace.Core})
			if last := told.Steps[len(told.Steps)-1]; !strings.HasPrefix(last.Caption, "The program has ended") {
				t.Fatal(last.Caption)
			}
			checkWhole(t, told)
			encoded, _ := json.Marshal(told)
			t.Logf("%d steps, %d scenes, %d bytes", len(told.Steps), len(told.Scenes), len(encoded))
			if len(told.Steps) >= 2000 || len(encoded) >= 5<<20 {
				t.Error("that is too large")
			}
		})
	}
}

func TestMarkupInRecordsAndNamesStaysText(t *testing.T) {
	told := tell(t, workspace.Workspace{Runtime: workspace.Core, Program: `
r = sc.parallelize([("<script>&", '"><b></b>'), ("\x01\\N", "}]; digraph { a -> b }")], 2)
r.groupByKey().mapValues(list).collect()`})
	checkWhole(t, told)
	for _, scene := range told.Scenes {
		for _, text := range []string{scene.SVG, scene.DOT} {
			if strings.Contains(text, "<script") || strings.Contains(text, "<b></b>") || !strings.Contains(text, "&lt;script&gt;&amp;") {
				t.Errorf("%s holds a record as markup, or not at all:\n%s", scene.ID, text)
			}
		}
	}
}
