package app

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/engine/workspace"
	"shufflescope/web/browsertest"
)

func TestPresentModeFollowsARemote(t *testing.T) {
	page := browsertest.Open(t)
	page.Resize(1920, 1080)
	page.Click("button >> Present")
	page.WaitGone(".masthead")
	first := page.Step()
	page.Press(kb.PageDown)
	if page.Step() == first {
		t.Error("PageDown did not step")
	}
	page.Press(kb.PageUp)
	waitForStep(page, first)
	page.Wait(`parseFloat(getComputedStyle(document.querySelector(".caption")).fontSize) >= 36`)
	page.Wait(`[...document.querySelectorAll(".diagram-scene text")].every(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a >= 21.99)`)
	page.Screenshot("present")
	page.CheckAccessibility()

	page.Press(".")
	page.WaitFor(".blank-screen")
	page.Press(kb.PageDown)
	page.WaitGone(".blank-screen")
	page.Press(kb.Escape)
	page.WaitFor("#program-pane")
}

// openRoom returns the code.
func openRoom(presenter *browsertest.Page) string {
	presenter.Click("button >> Classroom")
	presenter.Click("button >> Open a room")
	presenter.WaitFor("dialog >> Only this computer can join")
	presenter.Wait(`document.querySelector(".invitation img").naturalWidth > 0`)
	presenter.Screenshot("invitation")
	presenter.Wait(`document.querySelector(".invitation img").getBoundingClientRect().bottom <= document.querySelector(".invitation ~ .note").getBoundingClientRect().top`)
	code := presenter.Text(".invitation-code")
	presenter.CheckAccessibility()
	presenter.Click("dialog button >> Continue")
	presenter.WaitGone("dialog")
	return code
}

func TestPresenterAndTwoFollowersThroughARestart(t *testing.T) {
	server := newServer(t)
	presenter := browsertest.NewPage(t)
	presenter.Visit(server.URL)
	presenter.WaitForRun()
	code := openRoom(presenter)

	phone := browsertest.NewPage(t)
	phone.Resize(390, 760)
	phone.Visit(server.URL + "join")
	phone.Fill("input", strings.ToLower(code))
	phone.Screenshot("join")
	phone.CheckAccessibility()
	phone.Click("button >> Join")
	presenter.WaitFor(".room-button >> 1")
	presenter.Press(strings.Repeat(kb.PageDown, 4))
	waitForStep(phone, presenter.Step())
	phone.Screenshot("phone")
	phone.CheckAccessibility()

	presenter.SetProgram("a = sc.parallelize(range(6), 2)\nprint('sum', a.sum())")
	presenter.ToEnd()
	presenter.Click(".diagram-scene .node")
	card := presenter.Text(".diagram-card h2")
	laptop := browsertest.NewPage(t)
	laptop.Visit(server.URL + "?room=" + strings.ReplaceAll(code, " ", ""))
	for _, follower := range []*browsertest.Page{phone, laptop} {
		waitForStep(follower, presenter.Step())
		follower.WaitFor(".diagram-card h2 >> " + card)
	}

	laptop.SetProgram("print('my experiment')")
	laptop.WaitFor(".room-bar >> on your own")
	laptop.Screenshot("branched")

	server.Stop()
	presenter.WaitFor(".room-button >> Reconnecting")
	presenter.Click("button >> Step back")
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	presenter.WaitFor(".room-button >> " + code + " 2")
	waitForStep(phone, presenter.Step())
	laptop.Reload()
	laptop.WaitFor(".output >> my experiment")
	laptop.Click("button >> Back to the presenter")
	laptop.WaitFor(".output >> sum 15")
	waitForStep(laptop, presenter.Step())

	presenter.Reload()
	presenter.Click(".room-button >> " + code)
	presenter.WaitFor("dialog >> Only this computer can join")
	presenter.Click("button >> Close the room")
	phone.WaitFor(".notice >> closed the room")
}

func TestAFollowerJoinsThePresentersLesson(t *testing.T) {
	presenter := browsertest.NewPage(t)
	presenter.Visit(browsertest.URL("?lesson=word-count"))
	presenter.WaitFor(".lesson-prose")
	presenter.Click("button >> Next step")
	code := openRoom(presenter)

	follower := browsertest.NewPage(t)
	follower.Visit(browsertest.URL("?room=" + strings.ReplaceAll(code, " ", "")))
	waitForStep(follower, presenter.Step())
	follower.WaitFor(".lesson-prose >> " + strings.TrimSpace(presenter.Text(".lesson-prose")))
	if follower.Count(".output") > 0 {
		t.Error("the follower's output gives the predictions away")
	}
}

func TestFollowersSeeThePresentersComparison(t *testing.T) {
	presenter := browsertest.Open(t)
	code := openRoom(presenter)
	early := joinRoom(t, code)
	presenter.Click("button >> Compare")
	presenter.Click(".menu-item >> With the pyspark runtime")
	presenter.WaitFor(".measures >> +70%")
	for _, follower := range []*browsertest.Page{early, joinRoom(t, code)} {
		follower.WaitFor(".measures >> " + presenter.Text(".measures"))
		follower.WaitFor(".room-bar >> Following room")
	}
	presenter.Click("button >> Keep the change")
	early.WaitGone(".comparison")
}

func TestFollowersWaitForThePresentersSlowFirstRun(t *testing.T) {
	presenter := browsertest.Open(t)
	follower := joinRoom(t, openRoom(presenter))
	presenter.BeforeEachLoad(browsertest.HoldingBack(`"service":"run"`))
	for _, id := range []string{"word-count", "one-action-several-jobs", "challenge-two-stages"} {
		before := presenter.Program()
		presenter.Visit(browsertest.URL("?lesson=" + id))
		presenter.WaitFor(".room-button >> 1 joined")
		follower.WaitFor(".room-bar >> Following room")
		follower.WaitForRun()
		if got := follower.Program(); got != before {
			t.Errorf("until %s has run, the follower has %q", id, got)
		}

		presenter.Release()
		presenter.WaitForRun()
		follower.WaitFor(".lesson h2 >> " + presenter.Text(".lesson h2"))
		follower.WaitFor(".lesson-prose")
		presenter.Press(kb.End)
		waitForStep(follower, presenter.Step())
		follower.WaitFor(".room-bar >> Following room")
	}
}

func TestFollowersStayThroughAStaleFaultAndAnEventLog(t *testing.T) {
	presenter := browsertest.OpenWorkspace(t, workspace.Workspace{
		Program: "sc.range(4).count()\nsc.range(4).count()", Runtime: workspace.Core,
		Faults: []workspace.Fault{{Kind: workspace.LoseExecutor, At: workspace.Moment{Job: 1}}},
	})
	follower := joinRoom(t, openRoom(presenter))
	follower.WaitFor(".cm-line >> sc.range(4)")

	// The follower's run finds that the fault has no place before the presenter's page says so.
	browsertest.Eval[bool](presenter, browsertest.HoldingBack(`print(7)","runtime":"core","faults":[]`))
	presenter.Fill(".editor .cm-content", "print(7)")
	follower.WaitFor(".notice >> Lose executor")
	presenter.Release()

	log, _ := filepath.Abs("../../../engine/eventlog/testdata/4.1.2/switch-to-broadcast.zstd")
	presenter.Drop(log)
	presenter.WaitFor(".log-pane")
	presenter.WaitForRun()
	late := joinRoom(t, follower.Text(".room-bar span")[len("Following room "):])
	late.WaitFor(".output >> 7")
	presenter.Click("button >> Close the log")
	presenter.SetProgram("print(8)")
	follower.WaitFor(".output >> 8")
}

func TestEachTabResumesItsOwnRoom(t *testing.T) {
	first := browsertest.Open(t)
	code := openRoom(first)
	second := first.NewTab()
	second.Visit(browsertest.URL(""))
	second.Click("button >> Classroom")
	second.Click("button >> Open a new room")
	second.WaitFor(".invitation-code")
	first.Reload()
	first.WaitFor(".room-button >> " + code)
}
