package stored

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"shufflescope/web/browsertest"
)

// wantDrafts leaves the list open.
func wantDrafts(t *testing.T, page *browsertest.Page, titles ...string) {
	t.Helper()
	page.Click(".menu button >> File")
	page.Click("button >> Drafts…")
	page.WaitFor(".drafts")
	if got := page.Texts(".drafts strong"); !slices.Equal(got, titles) {
		t.Errorf("the drafts are %q, want %q", got, titles)
	}
}

func wantAfterReload(t *testing.T, page *browsertest.Page, program string) {
	t.Helper()
	page.Reload()
	if got := page.Program(); got != program {
		t.Errorf("after a reload the editor holds %q, want %q", got, program)
	}
}

func openVisits(t *testing.T) *browsertest.Page {
	page := browsertest.FirstVisit(t)
	page.Drop(fixture("visits.shufflescope"))
	page.WaitFor(".output >> Zürich")
	return page
}

func visit(from *browsertest.Page, path string) *browsertest.Page {
	tab := from.NewTab()
	tab.Visit(browsertest.URL(path))
	tab.WaitForRun()
	return tab
}

var secondTabs = map[string]func(*browsertest.Page) *browsertest.Page{
	"new":        func(first *browsertest.Page) *browsertest.Page { return visit(first, "") },
	"duplicated": (*browsertest.Page).Duplicate,
	"from the list": func(first *browsertest.Page) *browsertest.Page {
		second := visit(first, "?lesson=word-count")
		second.Click(".menu button >> File")
		second.Click("button >> Drafts…")
		second.Click(".drafts .menu-item >> visits.py")
		return second
	},
}

func TestASecondTabWorksOnACopy(t *testing.T) {
	for name, open := range secondTabs {
		t.Run(name, func(t *testing.T) {
			first := openVisits(t)
			second := open(first)
			second.WaitFor(".notice >> this tab works on a copy")
			second.Screenshot("copy")
			second.Click(".tab >> Files")
			second.Click("button >> Remove visits.txt")
			second.SetProgram("print('second')")

			first.Reload()
			wantVisits(t, first)
			wantAfterReload(t, second, "print('second')")
			second.WaitFor(".tab >> Files 1")
			wantDrafts(t, first, "visits.py (copy)", "visits.py")
		})
	}
}

func TestATabKeepsWhatItShowsWhileTheFirstTypesOn(t *testing.T) {
	first := openVisits(t)
	second := visit(first, "")
	first.SetProgram("print('first')")
	second.Reload()
	wantVisits(t, second)
	wantAfterReload(t, first, "print('first')")
	wantDrafts(t, first, "visits.py") // a copy that nobody changed is no clutter
}

func TestADraftIsFreeOnceItsTabHasGone(t *testing.T) {
	idle := browsertest.FirstVisit(t)
	first := visit(idle, "")
	first.SetProgram("print('Monday')")
	first.Close()
	idle.Wait(`!Object.values(localStorage).some(value => value.includes('"tab"'))`)
	second := visit(idle, "")
	second.WaitFor(".output >> Monday")
	second.SetProgram("print('Tuesday')")
	wantDrafts(t, second, "Draft 1")
}

func TestATabWhoseDraftWasTakenWhileItSleptKeepsItsWork(t *testing.T) {
	sleeper := openVisits(t)
	later := sleeper.NewTab()
	later.BeforeEachLoad(`{ const {now} = Date; Date.now = () => now() + 48 * 3600e3 }`)
	later.Visit(browsertest.URL(""))
	later.WaitForRun()
	later.SetProgram("print('two days later')")
	sleeper.WaitFor(".own-draft >> visits.py (copy)")
	sleeper.Reload()
	wantVisits(t, sleeper)
	wantAfterReload(t, later, "print('two days later')")
}

func TestDraftsAreNamedAndOnlyClosedOnesDeleted(t *testing.T) {
	first := openVisits(t)
	second := visit(first, "?lesson=word-count")
	second.SetProgram("# Counting again\nprint('in a lesson')")
	for _, program := range []string{"print('scrap')", "print('scrap too')", "print('homework')"} {
		second.Click(".menu button >> File")
		second.Click("button >> An empty canvas")
		second.SetProgram(program)
	}
	second.Click(".own-draft")
	second.Click("button >> Rename Draft 3")
	second.Insert("<b>Week 2</b>")
	second.Screenshot("naming")
	second.Press(kb.Escape)
	second.Reload()
	second.WaitFor(".own-draft >> <b>Week 2</b>")

	wantDrafts(t, second, "<b>Week 2</b>", "Draft 2", "Draft 1", "Word count", "visits.py")
	second.WaitFor(".drafts li >> visits.py open in another tab")
	second.WaitFor("button:disabled >> Delete visits.py")
	second.DoubleClick("button >> Delete Draft 2", func() { second.WaitFor("button >> Delete for good") })
	second.Screenshot("drafts")
	second.CheckAccessibility()
	second.Prefer("dark", "reduce")
	second.Screenshot("drafts-dark")
	second.Click("button >> Delete for good")
	wantDrafts(t, first, "<b>Week 2</b>", "Draft 1", "Word count", "visits.py")
}

func TestNewAndTheExampleSurviveAReload(t *testing.T) {
	page := browsertest.FirstVisit(t)
	example := page.Program()
	page.SetProgram("print('mine')")
	for item, program := range map[string]string{"An empty canvas": "", "The opening example": example} {
		page.Visit(browsertest.URL(read(t, fixture("link.txt"))))
		page.WaitFor(".output >> Zürich")
		page.Click(".menu button >> File")
		page.Click("button >> " + item)
		wantAfterReload(t, page, program)
	}
	visit(page, "").WaitFor(".output >> mine")
}

func TestBackFromALinkReturnsToTheDraft(t *testing.T) {
	page := browsertest.FirstVisit(t)
	page.SetProgram("print('mine')")
	page.Visit(browsertest.URL(read(t, fixture("link.txt"))))
	page.WaitFor(".output >> Zürich")
	page.Do(chromedp.Evaluate[chromedp.Void]("history.back()"))
	page.WaitFor(".output >> mine")
}

func TestAnEventLogBelongsToItsTab(t *testing.T) {
	openLog := func(page *browsertest.Page, name string) {
		path, _ := filepath.Abs("../../../engine/eventlog/testdata/4.1.2/" + name + ".zstd")
		page.Drop(path)
		page.WaitFor(".log-pane h2 >> " + name)
		page.WaitForRun()
	}
	first := browsertest.FirstVisit(t)
	openLog(first, "switch-to-broadcast")
	second := visit(first, "")
	openLog(second, "skew-split")
	twin := first.Duplicate()
	twin.Click("button >> Close the log")
	twin.WaitFor(".editor")

	first.Reload()
	first.WaitFor(".log-pane h2 >> switch-to-broadcast")
	first.Click("button >> Close the log")
	second.Reload()
	second.WaitFor(".log-pane h2 >> skew-split")
}
