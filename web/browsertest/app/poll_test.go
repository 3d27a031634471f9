package app

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/web/browsertest"
)

func joinRoom(t *testing.T, code string) *browsertest.Page {
	follower := browsertest.NewPage(t)
	follower.Visit(browsertest.URL("?room=" + strings.ReplaceAll(code, " ", "")))
	follower.WaitFor(".room-bar >> Following room")
	return follower
}

// askedRoom is a room with a lesson's question on every screen.
func askedRoom(t *testing.T) (presenter *browsertest.Page, code string) {
	return askedRoomOf(t, "word-count")
}

func askedRoomOf(t *testing.T, lesson string) (presenter *browsertest.Page, code string) {
	presenter = browsertest.NewPage(t)
	presenter.Resize(1366, 768)
	presenter.Visit(browsertest.URL("?lesson=" + lesson))
	presenter.WaitFor(".lesson-prose")
	code = openRoom(presenter)
	presenter.ToPrediction()
	presenter.Click("button >> Ask the room")
	return presenter, code
}

func TestAskingAgainKeepsTheVotes(t *testing.T) {
	presenter, code := askedRoom(t)
	follower := joinRoom(t, code)
	follower.Click("button.poll-choice")
	presenter.WaitFor(".poll >> 1 of 1 answered")
	for _, before := range []func(){func() {}, presenter.Reload} {
		before()
		presenter.Click("button >> Close the question")
		presenter.TabTo("button >> Ask the room")
		presenter.Press(kb.Enter)
		if got := presenter.Text(".poll-footer span"); got != "1 of 1 answered" {
			t.Errorf("the question has %q", got)
		}
		follower.WaitFor(".poll >> Your answer is in")
	}

	presenter.DoubleClick("button >> Show the tally", func() {})
	follower.WaitFor(".poll >> This is how the class answered")
	presenter.WaitFor("button >> Show the answer")
	presenter.Screenshot("tally")
	presenter.Click("button >> Start a new vote")
	follower.WaitFor(".poll >> Choose one")
	presenter.WaitFor(".poll >> 0 of 1 answered")
}

func TestOnlyACountedVoteIsConfirmed(t *testing.T) {
	presenter, code := askedRoom(t)
	late, wavering := joinRoom(t, code), joinRoom(t, code)
	late.Resize(390, 760)
	wavering.Click("button.poll-choice")
	wavering.WaitFor(".poll >> Your answer is in")
	for _, follower := range []*browsertest.Page{late, wavering} {
		browsertest.Eval[bool](follower, browsertest.HoldingBack(`"vote"`))
		follower.Click("li:last-child > .poll-choice")
		if got := follower.Text(".poll-footer"); !strings.Contains(got, "not counted yet") {
			t.Errorf("a vote that is still on its way gets %q", got)
		}
	}
	presenter.Click("button >> Show the tally")
	late.Release()
	wavering.Release()
	late.WaitFor(".poll >> so it is not counted")
	late.Screenshot("late-vote")
	wavering.WaitFor(".poll >> your earlier answer is counted")
	wavering.WaitFor(`li:first-child > .poll-choice[aria-pressed="true"]`)
	presenter.WaitFor(".poll >> 1 of 2 answered")
}

func TestAQuestionEndsWithItsLesson(t *testing.T) {
	for name, leave := range map[string]func(presenter, follower *browsertest.Page){
		"another lesson": func(presenter, follower *browsertest.Page) {
			presenter.Visit(browsertest.URL("lessons"))
			follower.WaitGone(".poll")
			presenter.Visit(browsertest.URL("?lesson=one-action-several-jobs"))
			follower.WaitFor(".lesson h2 >> " + presenter.Text(".lesson h2"))
		},
		"leaving": func(presenter, follower *browsertest.Page) {
			presenter.TabTo("button >> Leave the lesson")
			presenter.Press(kb.Enter)
			follower.WaitGone(".lesson")
		},
	} {
		t.Run(name, func(t *testing.T) {
			presenter, code := askedRoom(t)
			follower := joinRoom(t, code)
			follower.WaitFor(".poll")
			follower.WaitFor(".lesson")
			leave(presenter, follower)
			presenter.WaitGone(".poll")
			follower.WaitGone(".poll")
		})
	}
}

func TestAQuestionKeepsItsChart(t *testing.T) {
	presenter, code := askedRoomOf(t, "coalescing-reducers")
	follower := joinRoom(t, code)
	presenter.Click("button >> Close the question")
	const lengths = `.lesson-bars rect")].map(bar => parseFloat(bar.getAttribute("width")))`
	texts := presenter.Texts(".lesson-page .lesson-bars span")
	bars := browsertest.Eval[[]float64](presenter, `[...document.querySelectorAll(".lesson-page `+lengths)
	presenter.Click("button >> Ask the room")
	for _, page := range []*browsertest.Page{presenter, follower} {
		page.WaitFor(".poll .lesson-bars >> reducer 4")
		if got := page.Texts(".poll .lesson-bars span"); !slices.Equal(got, texts) {
			t.Errorf("the chart says %q, want %q", got, texts)
		}
		if got := browsertest.Eval[[]float64](page, `[...document.querySelectorAll(".poll `+lengths); !slices.Equal(got, bars) {
			t.Errorf("the bars are %v, want %v", got, bars)
		}
		if got := page.Text(".poll-question p"); strings.Contains(got, "reducer 0") {
			t.Errorf("the chart is in the question's text: %q", got)
		}
	}
	presenter.Screenshot("poll-chart")
	presenter.CheckAccessibility()
}

func TestARemoteRunsAVoteAndFollowersCannotLookAhead(t *testing.T) {
	presenter, code := askedRoomOf(t, "splitting-skew")
	presenter.Click("button >> Close the question")
	follower, explorer := joinRoom(t, code), joinRoom(t, code)
	follower.Click(".lesson-options button")
	if follower.Count(".lesson-verdict") > 0 {
		t.Error("a follower got the answer before the vote")
	}
	explorer.WaitFor(".lesson-options")
	explorer.ToEnd()
	explorer.Click(".tab >> Output")
	explorer.WaitFor(".output")

	presenter.Press("p")
	for range 2 { // the question, then the tally
		presenter.Press(kb.PageDown)
		for _, page := range []*browsertest.Page{follower, explorer} {
			page.WaitFor(".poll")
			page.Press(kb.End + "]" + "t")
			if page.Count(".output, .poll-right, .lesson-verdict, .diagram-table") > 0 {
				t.Error("the answer shows during the vote")
			}
		}
		explorer.Wait(`getComputedStyle(document.querySelector(".diagram-viewport")).filter !== "none"`)
		waitForStep(follower, presenter.Step())
	}
	follower.Screenshot("vote-follower")
	explorer.Screenshot("vote-explorer")
	follower.CheckAccessibility()
	presenter.Press(kb.PageDown)
	follower.WaitFor(".poll-right")
	explorer.WaitFor(".output")
	presenter.Screenshot("vote-presenter")
	presenter.Press(kb.PageDown)
	follower.WaitFor(".lesson-verdict >> " + strings.TrimSpace(presenter.Text(".lesson-verdict")))
	asked := presenter.Step()
	presenter.Press(kb.PageDown)
	if presenter.Step() == asked {
		t.Error("the lesson does not go on")
	}
	waitForStep(follower, presenter.Step())
	follower.WaitFor(".room-bar >> Following room")
}
