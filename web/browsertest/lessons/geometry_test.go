package lessons

import (
	"fmt"
	"testing"

	"shufflescope/scenarios"
	"shufflescope/web/browsertest"
	"shufflescope/web/lesson"
)

// cutOff presses on to the lesson's end, and lists the stops at which the diagram is not whole, or is too small.
const cutOff = `(async () => {
	const found = [];
	for (let presses = 0; presses < 500; presses++) {
		await settled();
		if (!isWhole() || labelSize() < 13.99) {
			const [pane, drawn] = [document.querySelector(".diagram-viewport"), scene()].map((each) => each.getBoundingClientRect());
			found.push(stepId() + ": " + [drawn, pane].map(({width, height}) => Math.round(width) + "×" + Math.round(height)).join(" in "));
		}
		const forward = document.querySelector(".forward");
		if (/lesson/i.test(forward.textContent) || !forward.matches(".primary")) break;
		document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown", bubbles: true}));
	}
	return found;
})()`

func TestEveryLessonsDiagramIsWholeAtEveryStep(t *testing.T) {
	course, _ := lesson.Load(scenarios.Folders)
	for _, size := range [][2]int64{{1366, 768}, {820, 1180}, {390, 844}, {1920, 1080}} {
		t.Run(fmt.Sprint(size[0]), func(t *testing.T) {
			p := browsertest.NewPage(t)
			p.Resize(size[0], size[1])
			for _, l := range course {
				p.Visit(browsertest.URL("?lesson=" + l.ID))
				p.Wait(`document.querySelector(".lesson-page") !== null`)
				p.WaitForRun()
				if found := browsertest.Eval[[]string](p, browsertest.Measuring(cutOff)); len(found) > 0 {
					t.Errorf("%s is cut off at %d stops: %q", l.ID, len(found), found)
				}
			}
		})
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
