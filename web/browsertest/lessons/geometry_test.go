package lessons

import (
	"flag"
	"fmt"
	"testing"

	"shufflescope/engine/phrase"
	"shufflescope/scenarios"
	"shufflescope/web/browsertest"
	"shufflescope/web/lesson"
)

// cutOff presses on to the lesson's end, and lists the stops at which the diagram is not whole, is too small, or has text out of place.
const cutOff = `(async () => {
	const found = [];
	const boxOf = (element) => { const {width, height} = element.getBoundingClientRect(); return Math.round(width) + "×" + Math.round(height) };
	const pane = () => boxOf(document.querySelector(".diagram-viewport"));
	const fits = () => isWhole() && labelSize() >= 13.99;
	const [slider, read] = [document.querySelector(".scrubber input"), new Set()];
	for (let presses = 0, before = ""; presses < 500; presses++) {
		await rendered();
		if (pane() !== before || !fits()) await settled();
		before = pane();
		if (!fits()) found.push(stepId() + ": " + boxOf(scene()) + " in " + pane());
		if (!read.has(scene())) found.push(...misplacedText().map((fault) => stepId() + ": " + fault));
		read.add(scene());
		if (slider.value === slider.max) break;
		document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown", bubbles: true}));
	}
	return found;
})()`

// unpainted leaves the layout as it is, and spares the browser the painting, which is most of its work.
const unpainted = `addEventListener("DOMContentLoaded", () => { document.documentElement.style.clipPath = "inset(100%)" })`

// screens come in pairs that share their layout, so a lesson can be resized from one to the other.
var screens = [][][2]int64{{{1366, 768}, {1920, 1080}}, {{820, 1180}, {390, 844}}}

var everyPair = flag.Bool("every-pair", false, "measure each lesson on each screen in each language")

// Each lesson is measured on every screen and in every language. The languages take the screens in turns.
func TestEveryLessonsDiagramIsWholeAtEveryStep(t *testing.T) {
	course, _ := lesson.Load(scenarios.Folders)
	for turn, language := range phrase.Languages() {
		for pair, sizes := range screens {
			t.Run(fmt.Sprint(language, "/", sizes[0][0]), func(t *testing.T) {
				t.Parallel()
				p := browsertest.NewPage(t)
				p.BeforeEachLoad(unpainted)
				for number, l := range course {
					if *everyPair || (number+turn)%len(screens) == pair {
						measureLesson(t, p, "?lesson="+l.ID+"&lang="+string(language), sizes)
					}
				}
			})
		}
	}
}

func measureLesson(t *testing.T, p *browsertest.Page, address string, sizes [][2]int64) {
	for i, size := range sizes {
		if p.Resize(size[0], size[1]); i == 0 {
			p.Visit(browsertest.URL(address))
			p.Wait(`document.querySelector(".lesson-page") !== null`)
			p.WaitForRun()
		} else {
			p.ToStart()
		}
		if found := browsertest.Eval[[]string](p, browsertest.Measuring(cutOff)); len(found) > 0 {
			t.Errorf("%s has %d faults at %v: %q", address, len(found), size, found[:min(4, len(found))])
		}
	}
}

func TestAClickOnThePlanLeavesItRoomBesideTheCloseUp(t *testing.T) {
	p := open(t, "splitting-skew")
	p.WaitForRun()
	p.ToEnd()
	p.Click(".diagram-scene .node.operator >> SortMergeJoin")
	p.WaitFor("#closeup-pane .closeup-picture svg")
	if width := browsertest.Eval[int](p, `document.querySelector("#diagram").offsetWidth`); width < 420 {
		t.Errorf("the diagram is %d px wide", width)
	}
}

func TestAPhoneShowsAChallengesGoalsAndTheWayBackToThem(t *testing.T) {
	p := browsertest.NewPage(t)
	p.Resize(390, 844)
	p.Visit(browsertest.URL("?lesson=challenge-two-stages"))
	p.WaitFor(".lesson-goals")
	p.CheckAccessibility()
	p.Click(".forward")
	p.Click("button >> Goals and code")
	p.WaitFor(".lesson-goals")
}
