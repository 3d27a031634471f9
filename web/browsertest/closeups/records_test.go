package closeups

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/engine/workspace"
	"shufflescope/web/browsertest"
)

const wordCount = `words = sc.parallelize("to be or not to be that is to be or not".split(), 2)
pairs = words.map(lambda w: (w, 1))
counts = pairs.reduceByKey(lambda a, b: a + b, 3)
print(counts.collect())`

func TestTheStoryGoesThroughAShuffle(t *testing.T) {
	for _, runtime := range []workspace.Runtime{"core", "pyspark"} {
		p := pane{browsertest.OpenWorkspace(t, workspace.Workspace{Program: wordCount, Runtime: runtime}), t}
		p.tour(string(runtime), "task/", "combine/", "route/", "matrix/")
		p.wantVisible("total", "10")
		p.Click(picture + ` [data-opens^="block/"]`)
		p.WaitFor(".closeup-inset .record")
		p.Click("#closeup-pane .tab >> Sizes")
		p.shows("sizes/")
		p.stepUntil("job/0/stage/", "fetches")
		p.shows("fetch/") // the pane stays open between a job's close-ups
		p.playFrames()
		p.tour(string(runtime), "machines/", "timeline/")
	}
}

func TestTheStoryGoesThroughASort(t *testing.T) {
	p := open(t, `keys = sc.parallelize([(i * 37 % 500, i) for i in range(500)], 2)
print(keys.sortByKey(numPartitions=3).count())`)
	p.tour("sort", "budget/", "reservoir/", "balance/", "bounds/")
	if bounds := p.visible("bound"); len(bounds) != 2 {
		t.Errorf("three ranges have the bounds %v", bounds)
	}
	p.tour("sort", "route/", "contrast/")
}

func TestClicksInTheDiagramOpenCloseUps(t *testing.T) {
	p := open(t, wordCount)
	p.stepUntil("job/0/end", "")
	p.Click(`#diagram [data-rdd="1"][data-partition="0"][data-ordinal="0"]`)
	p.shows("record/1/0/0")
	p.wantVisible("followed", "'to'", "('to', 1)", "('to', 3)")
	p.WaitFor(`#diagram [data-lit][data-rdd="2"]`)
	p.Screenshot("follow")
	p.CheckAccessibility()
	p.playFrames()

	p.Click("button >> Follow the key 'to'")
	p.shows("key/")
	p.Click("#closeup-pane button >> Back")
	p.shows("record/1/0/0")
	p.Click("button >> Back to the story")
	p.WaitGone("#diagram .chip[data-lit]")
}

func TestEachPartOfTheDiagramOpensItsCloseUp(t *testing.T) {
	p := open(t, wordCount)
	p.stepUntil("job/0/end", "")
	for _, part := range []struct{ id, view string }{
		{"s2", "machines/0/2"}, {"r2p1", "task/0/2/1"}, {"r2d0", "matrix/0"}, {"a4", "timeline/0"},
	} {
		p.clickOn(part.id)
		p.shows(part.view)
	}
}

func TestNextGoesThroughAnOpenedCloseUpAndThenOn(t *testing.T) {
	p := open(t, wordCount)
	p.stepUntil("job/0/end", "")
	p.clickOn("r2p1")
	p.WaitFor(".step-count >> Frame 1 of")
	first := p.Text(".caption")
	p.Click("button >> Next step")
	p.WaitFor(picture + `[data-frame="1"]`)
	if p.Step() != "job/0/end" || p.Text(".caption") == first {
		t.Errorf("at %s, the second frame says %q", p.Step(), p.Text(".caption"))
	}
	p.stepUntil("end", "")
	p.WaitFor(".step-count >> Step")
}

func TestAMatrixCellOpensByKeyboard(t *testing.T) {
	p := open(t, wordCount)
	p.reach("matrix/", "")
	browsertest.Eval[bool](p.Page, `document.querySelector(".closeup-body").focus(), true`)
	p.Press(kb.Tab + kb.ArrowDown + kb.Enter)
	p.wantIn(".closeup-inset h3", "reducer 1")
}

func TestABrokenRunRecoversAndTheFaultCanGoStale(t *testing.T) {
	p := open(t, wordCount)
	p.stepUntil("matrix/", "")
	answer := p.Text(".output")
	p.Click("button >> Break something")
	p.shows("break/")
	p.Screenshot("break")
	p.Click(picture + ` [data-breaks*="lose-map-output"]`)
	p.shows("fault/0")
	p.Screenshot("damage")
	p.reach("recovery", "the map stage was resubmitted")
	p.Screenshot("recovery")
	p.wantIn(".output", answer)

	p.SetProgram("print(sc.parallelize([1]).count())")
	p.WaitFor(".notice >> Lose map output")
	p.WaitForRun()
	p.WaitGone(".caption-actions .icon ~ .badge")
}

func TestADoubleClickAddsOneFaultAndUndoTakesItBack(t *testing.T) {
	p := open(t, wordCount)
	p.stepUntil("matrix/", "")
	p.Click("button >> Break something")
	p.shows("break/")
	browsertest.Eval[bool](p.Page, browsertest.HoldingBack(`"service":"run"`))
	p.DoubleClick(picture+` [data-breaks*="lose-map-output"]`, func() {})
	p.Click(picture + ` [data-breaks*="lose-map-output"]`) // too slow for a double click, but the run is slower
	if got := p.Text(".caption-actions button:has(svg) .badge"); got != "1" {
		t.Errorf("there are %s faults", got)
	}
	p.Release()
	p.WaitForRun()
	p.Press("z", kb.ModifierCtrl)
	p.WaitGone(".caption-actions button:has(svg) .badge")
}

func TestTheReservoirLab(t *testing.T) {
	p := open(t, "")
	p.Click("button >> Close-up pane")
	p.Click("button >> Reservoir lab")
	p.WaitFor(".lab-caption")
	p.Fill(`.lab [name="n"]`, "2")
	p.WaitFor(".lab-problem")
	p.Fill(`.lab [name="n"]`, "12")
	p.WaitFor(".lab-caption >> 12")
	for range 4 {
		p.Click("button >> Next item")
	}
	p.WaitFor(".lab .draw")
	p.Click(`[aria-label="Choose a batch"]`)
	p.Press(kb.End)
	p.WaitFor(".lab-caption >> 20,000")
	p.wantIn(".lab-proof", "25%")
	p.Screenshot("lab")
}
