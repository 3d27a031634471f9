package closeups

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/web/browsertest"
)

func TestPicturesThatWaitTheirTurnStayOutOfTheWay(t *testing.T) {
	p := pane{browsertest.Open(t), t}
	p.Wait(`document.querySelectorAll(".closeup-picture [hidden] > svg").length > 5`)
	p.Wait(`document.querySelector(".diagram-viewport [hidden] > svg") !== null`)
	p.reach("machines/", "")
	if scenes, closeUps := p.Count(".diagram-viewport svg"), p.Count(picture+" svg"); scenes != 1 || closeUps != 1 {
		t.Errorf("%d scenes and %d close-ups are on screen", scenes, closeUps)
	}
	p.CheckAccessibility()

	p.Click("button >> Export")
	saved, err := os.ReadFile(p.Download("button >> The close-up as SVG"))
	if err != nil {
		t.Fatal(err)
	}
	for _, label := range append(p.visible("bold"), "executor 0") {
		if !strings.Contains(string(saved), label) {
			t.Errorf("the exported close-up lacks %q", label)
		}
	}
}

func TestEachCloseUpStartsAtItsTop(t *testing.T) {
	p := pane{browsertest.Open(t), t}
	p.Resize(1366, 400)
	p.Click("button >> Close-up pane")
	p.stepUntil("job/0/stage/8/task/0/fetch", "")
	p.Press(kb.ArrowRight)
	p.shows("task/")
	p.Wait(`(body => (body.scrollTop = 40, body.scrollTop === 40))(document.querySelector(".closeup-body"))`)
	p.Press(kb.ArrowRight)
	p.shows("machines/")
	if top := browsertest.Eval[float64](p.Page, `document.querySelector(".closeup-body").scrollTop`); top != 0 {
		t.Errorf("the next close-up is scrolled by %v pixels", top)
	}
}
