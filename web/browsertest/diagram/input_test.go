package diagram

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/web/browsertest"
)

func TestAClickExplainsPartitionsAndDependencies(t *testing.T) {
	page := browsertest.Open(t)
	page.Press(kb.End)
	page.Click(element("r1d0-1-1"))
	card := page.Text(".diagram-card >> ShuffleDependency")
	for _, fact := range []string{"HashPartitioner(3)", "serializer", "aggregator", "mapSideCombinefalse", "keyOrdering", "shuffleId", "BypassMergeSortShuffleWriter"} {
		if !strings.Contains(card, fact) {
			t.Errorf("the shuffle's card lacks %q: %s", fact, card)
		}
	}
	page.Screenshot("shuffle-card")
	page.Press(kb.Escape)
	page.WaitGone(".diagram-card")
	page.Click(element("r5p3") + " .index")
	if card := page.Text(".diagram-card"); !strings.Contains(card, "[3 − 2 + 0] = [1]") {
		t.Errorf("partition 3 of the union is explained as %q", card)
	}
}

func TestTheKeyboardReachesEveryPart(t *testing.T) {
	page := browsertest.Open(t)
	page.Press(kb.End)
	browsertest.Eval[bool](page, `document.querySelector(".diagram-viewport").focus(), true`)
	page.Press(kb.ArrowDown + kb.ArrowDown + kb.ArrowDown + kb.Enter)
	page.WaitFor(".diagram-card h2 >> Partition 0 of a")
	page.Press("t")
	page.WaitFor(".diagram-table td >> ('d', [5]), ('a', [1, 4])")
	page.CheckAccessibility()
}

func TestTheTableShowsOnlyWhatHasBeenComputed(t *testing.T) {
	page := browsertest.Open(t)
	page.Press(kb.End + "t")
	const grouped = ".diagram-table td >> ('d', [5]), ('a', [1, 4])"
	page.WaitFor(grouped)
	page.Press(strings.Repeat(kb.ArrowLeft, 20))
	page.WaitGone(grouped)
	page.WaitFor(".diagram-table caption >> Job 0")
	page.WaitFor(".diagram-table td >> ('a', 1), ('b', 2)")
}

func TestCodeAndDiagramPointAtEachOther(t *testing.T) {
	page := browsertest.Open(t)
	page.Hover(element("r0") + " .strong")
	if line := page.Text(".pointed-line"); !strings.HasPrefix(line, "a = sc.parallelize") {
		t.Errorf("pointing at a marks %q", line)
	}
	page.Hover(".cm-line span >> union")
	page.WaitFor(element("r5") + "[data-pointed]")
}

func TestPanAndZoom(t *testing.T) {
	page := browsertest.Open(t)
	page.Press(kb.End + "++")
	page.WaitFor(".minimap")
	page.Click("button >> Show the whole diagram")
	page.WaitGone(".minimap")
	whole := measured[float64](page, "labelSize()")
	page.Press("++")
	if size := measured[float64](page, "labelSize()"); size < 1.5*whole {
		t.Errorf("two zooms took labels from %.1f to %.1f px", whole, size)
	}
	before, _ := page.Centre(element("r5"))
	page.Drag(element("r5"), element("r3"))
	if after, _ := page.Centre(element("r5")); after > before-50 || page.Count(".diagram-card") > 0 {
		t.Errorf("a drag to the left moved f from %.0f to %.0f, or counted as a click", before, after)
	}
}

func TestRecordsTravelUnlessMotionIsReduced(t *testing.T) {
	const fetch = "job/0/stage/8/task/0/fetch"
	page := browsertest.Open(t)
	page.StepTo(fetch)
	if page.Count(".diagram .count") == 0 || browsertest.Eval[int](page, `document.querySelectorAll(".traveller").length`) > 0 {
		t.Error("with reduced motion, the edges should have counts and no moving records")
	}

	page.Prefer("light", "no-preference")
	page.Press(kb.ArrowLeft + kb.ArrowRight)
	page.Wait(`[...document.querySelectorAll(".traveller")].some(chip => chip.textContent === "('c', 3)")`)
	page.Press(kb.ArrowLeft)
	page.Wait(`!document.querySelector(".traveller")`)
}

func TestAClickShowsADataFramesRowsAndLeavesTheComposerShut(t *testing.T) {
	page := browsertest.OpenProgram(t, `numbers = spark.range(0, 7, 1, 2)
odd = numbers.where("id % 2 = 1")
odd.collect()`)
	page.Click(".diagram-scene .node >> numbers")
	page.WaitFor(".diagram-rows >> 7 rows in 2 partitions")
	page.WaitFor(".diagram-rows dd >> (3,) (4,) (5,) +1 more")
	if page.Count("#composer-pane") > 0 {
		t.Error("the composer has opened")
	}
	page.ToEnd()
	page.Click(".diagram-scene .node >> Filter")
	page.WaitFor(".diagram-rows >> 3 rows passed here, in 2 partitions")
	page.WaitFor(".diagram-rows dd >> (3,) (5,)")
	page.CheckAccessibility()
}

func TestDetailGivesWayToASmallPaneAndComesBackOnRequest(t *testing.T) {
	page := browsertest.Open(t)
	page.ToEnd()
	page.Resize(1100, 768)
	page.WaitFor(".diagram-heading >> Each dot is a record")
	page.Wait(browsertest.Measuring("isWhole() && labelSize() >= 14"))
	page.Click("button >> More detail")
	page.WaitFor(".diagram-scene .chip >> ('a', 1)")
}
