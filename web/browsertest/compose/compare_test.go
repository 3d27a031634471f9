package compose

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/web/browsertest"
)

// wantRow waits for a row of the comparison's table: its label, both figures and the change.
func (u user) wantRow(label, before, after, change string) {
	u.t.Helper()
	u.WaitFor(".measures tr >> " + label + before + after + change)
}

func (u user) compare(item string) {
	u.t.Helper()
	u.press("button >> Compare")
	u.press("button >> " + item)
	u.WaitFor(".comparison")
}

const knobbed = `reducers = 2  # knob 1..6
combine = False  # knob
how = "max"  # knob "max", "min"
pairs = sc.parallelize([(i % 3, i) for i in range(24)], 4)
pick = max if how == "max" else min
best = pairs.reduceByKey(pick, reducers) if combine else pairs.groupByKey(reducers).mapValues(pick)
print(sorted(best.collect()))
`

func TestAKnobRewritesItsLiteralAndKeepsTheStep(t *testing.T) {
	u := withProgram(t, knobbed)
	const step = "job/0/stage/0"
	u.StepTo(step)
	u.Click(".knob [type=range]")
	u.waitForCode("reducers = 4  # knob 1..6")
	u.Press(kb.ArrowRight)
	u.waitForCode("reducers = 5  # knob 1..6")
	u.WaitFor(`.diagram-scene [data-id="r1p4"]`)
	if at := u.Step(); at != step {
		t.Errorf("the knob moved the player to %s", at)
	}
	u.TabTo(".knob select")
	u.Press(kb.ArrowDown)
	u.WaitFor(".output >> [(0, 0), (1, 1), (2, 2)]")
	u.Screenshot("knobs")
}

func TestTurnAKnobAndCompare(t *testing.T) {
	for device, keyboard := range map[string]bool{"mouse": false, "keyboard": true} {
		t.Run(device, func(t *testing.T) {
			u := withProgram(t, knobbed)
			u.keyboard = keyboard
			u.compare("Pin this run")
			if keyboard {
				u.TabTo(".knob [type=checkbox]")
				u.Press(" ")
			} else {
				u.Click(".knob [type=checkbox]")
			}
			u.wantRow("Records shuffled", "24", "12", "−50%")
			u.wantTexts(".differences code", "combine = False  # knob", "combine = True  # knob")
			u.wantTexts(".verdict", "Equal")
			u.wantCount(".diagrams svg", 2)
			if size := browsertest.Eval[float64](u.Page, browsertest.Measuring(`labelSize(all(".diagrams text"))`)); size < 12 {
				t.Errorf("the labels of the diagrams are %.1f px", size)
			}
			u.Screenshot("comparison")
			u.press("button >> Go back to the pinned run")
			u.waitForCode("combine = False")
			u.wantCount(".comparison", 0)
		})
	}
}

func TestCompareAdaptiveExecution(t *testing.T) {
	u := withProgram(t, `from pyspark.sql import functions as F
spark.conf.set("spark.sql.shuffle.partitions", 8)
spark.range(0, 100, 1, 2).groupBy(F.col("id") % 10).count().collect()
`)
	u.compare("With AQE off")
	u.wantRow("Tasks", "3", "10", "× 3.3")
	u.wantTexts(".differences code", `spark.conf.set("spark.sql.adaptive.enabled", False)`)
	u.wantTexts(".verdict", "Equal")
	u.WaitFor(".measures th >> Shuffle bytes written")
	u.Screenshot("adaptive")
	u.CheckAccessibility()
}

func TestCompareGoesByTheSettingsThatTheRunMade(t *testing.T) {
	u := withProgram(t, `for setting in ["shuffle.partitions=8", "adaptive.enabled=false"]:
    spark.sql("SET spark.sql." + setting)
spark.range(0, 100, 1, 2).selectExpr("id % 10 as k").groupBy("k").count().collect()
`)
	u.compare("With AQE on")
	u.wantRow("Tasks", "10", "3", "−70%")
	u.Screenshot("adaptive-after-set")
}

func TestCompareRuntimesAndASingleStage(t *testing.T) {
	u := user{Page: browsertest.Open(t), t: t}
	u.compare("With a single stage")
	// a's 6 records and the 4 + 4 + 3 + 7 of c, d, e and f are each wanted by 3 tasks.
	u.wantRow("a, line 2", "6", "18", "× 3")
	u.wantCount(".diagrams .node-tag", 5)
	u.compare("With the pyspark runtime")
	u.wantRow("Tasks", "10", "17", "+70%")
	u.wantTexts(".verdict", "Equal")
}

func TestCoresOverrideTheProgramVisibly(t *testing.T) {
	u := withProgram(t, `from pyspark import SparkContext
print(SparkContext("local[1]").parallelize(range(8)).getNumPartitions())
`)
	u.wantTexts(".output", "1\n")
	u.Click(".masthead button >> Settings")
	u.TabTo("select[name=cores]")
	u.Press("3")
	u.WaitFor(".output >> 3")
	u.WaitFor(".override >> overrides local[1]")
	u.Screenshot("override")
}

func TestAdviceIsOnTheDiagramAndCanBeTried(t *testing.T) {
	u := withProgram(t, `pairs = sc.parallelize([(i % 3, i) for i in range(24)], 4)
print(sorted(pairs.groupByKey(20).mapValues(sum).collect()))
`)
	u.wantCount(".advice-mark", 1)
	u.Click(".advice-mark")
	u.WaitFor("[data-advice=mostly-empty] >> 17 of")
	u.Screenshot("advice")
	u.CheckAccessibility()
	u.Click("[data-advice=could-combine] button >> Try it")
	u.wantRow("Records shuffled", "24", "12", "−50%")
	u.wantTexts(".verdict", "Equal")
	u.Screenshot("tried")
	u.Click("button >> Keep the change")
	u.waitForCode("pairs.reduceByKey(lambda x, y: x + y, 20).collect()")
	u.WaitGone("[data-advice=could-combine]")
}

func TestAPictureExportedFromAComparisonHoldsBothDiagrams(t *testing.T) {
	u := withProgram(t, "spark.range(9).groupBy('id').count().collect()\n")
	u.compare("With AQE off")
	u.WaitFor(".differences")
	u.WaitForRun()
	u.Click("button >> Export")
	saved, err := os.ReadFile(u.Download("button >> This step as SVG"))
	if n := strings.Count(string(saved), ">collect<"); err != nil || n != 2 || strings.Contains(string(saved), `visibility="hidden"`) {
		t.Errorf("the picture holds %d diagrams, or hides them: %v", n, err)
	}
}
