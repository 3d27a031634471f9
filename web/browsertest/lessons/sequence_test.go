package lessons

import (
	"fmt"
	"slices"
	"testing"

	"shufflescope/engine"
	"shufflescope/scenarios"
	"shufflescope/viz/story"
	"shufflescope/web/browsertest"
	"shufflescope/web/lesson"
)

// stop is what the player showed after one press.
type stop struct {
	Step, Page       string
	Asks, Explains   bool
	Scrolls, Wrapped bool
}

// pressToTheEnd is a remote's forward button, pressed until it would leave the lesson.
const pressToTheEnd = `(async () => {
	const [stops, one] = [[], (selector) => document.querySelector(selector)];
	while (stops.length < 500) {
		const caption = one(".caption"), onPage = Boolean(caption.dataset.page);
		stops.push({
			step: caption.dataset.step, page: caption.dataset.page,
			asks: Boolean(one(".lesson-options")), explains: Boolean(one(".lesson-verdict")),
			scrolls: onPage && caption.scrollHeight > caption.clientHeight + 1,
			wrapped: onPage && [...document.querySelectorAll(".cm-line")].some((line) => line.offsetHeight > 30),
		});
		if (/lesson/i.test(one(".forward").textContent)) return stops;
		document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown", bubbles: true}));
		await new Promise((done) => setTimeout(done));
	}
})()`

func TestTheForwardButtonReachesEveryPagePredictionAndStep(t *testing.T) {
	course, _ := lesson.Load(scenarios.Folders)
	p := browsertest.NewPage(t)
	p.BeforeEachLoad(unpainted)
	for _, l := range course {
		if l.Challenge {
			continue
		}
		told, err := l.Tell(t.Context(), l.Workspace, engine.DefaultLimits())
		if err != nil {
			t.Fatal(err)
		}
		p.Visit(browsertest.URL("?lesson=" + l.ID))
		p.WaitFor(".lesson-page")
		p.WaitForRun()
		stops := browsertest.Eval[[]stop](p, pressToTheEnd)

		var want []stop
		for _, page := range told.Pages {
			shown := stop{Step: page.Step, Page: fmt.Sprint(page.Line), Asks: page.Kind == lesson.Predict}
			if page.Step == "" {
				shown.Step = "end"
			}
			want = append(want, shown)
			if shown.Explains = true; shown.Asks {
				want = append(want, shown)
			}
		}
		if got := slices.DeleteFunc(slices.Clone(stops), func(s stop) bool { return s.Page == "" }); !slices.Equal(got, want) {
			t.Errorf("%s shows the pages\n%+v, want\n%+v", l.ID, got, want)
		}
		opening := slices.IndexFunc(told.Steps(), func(step story.Step) bool { return step.ID == told.Pages[0].Step })
		for _, step := range told.Steps()[opening+1:] {
			if step.Inside == "" && !slices.ContainsFunc(stops, func(s stop) bool { return s.Step == step.ID }) {
				t.Errorf("%s passes over the step %s", l.ID, step.ID)
			}
		}
	}
}
