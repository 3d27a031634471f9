// Package app tests the page around the diagram: the player, the editor, files, links and rooms.
package app

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/web"
	"shufflescope/web/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func newServer(t *testing.T) *browsertest.Server {
	return browsertest.NewServer(t, web.DefaultConfig())
}

func waitForStep(page *browsertest.Page, id string) {
	page.WaitFor(fmt.Sprintf(".caption[data-step=%q]", id))
}

func TestTheFirstVisitHasALegendAndThreeWaysIn(t *testing.T) {
	page := browsertest.FirstVisit(t)
	page.WaitFor(".welcome >> counts words")
	page.WaitFor(".diagram-scene >> counts")
	page.WaitFor(".legend >> shuffle")
	if page.Count(".switch, select[name=cores]") > 0 {
		t.Error("the settings show unasked")
	}
	page.Screenshot("first-visit")
	page.CheckAccessibility()

	page.StepTo("job/0/stage/2")
	page.Press(kb.ArrowRight + kb.ArrowRight)
	page.WaitFor(".closeup-picture svg")
	page.ToStart()

	page.Wait(`document.querySelector("#closeup-pane").hidden`)

	page.Click("a >> Start the course")
	page.WaitFor(".lesson h2 >> Partitions")
	page.Visit(browsertest.URL(""))
	page.Click("button >> Compose a graph")
	page.WaitFor("#composer-pane .palette >> Add a source")
	page.Click(".masthead button >> File")
	page.Click(".menu-item >> The opening example")
	mine := filepath.Join(t.TempDir(), "mine.py")
	if err := os.WriteFile(mine, []byte("print('mine')"), 0o666); err != nil {
		t.Fatal(err)
	}
	page.Choose("button >> Open your program or log", mine)
	page.WaitFor(".output >> mine")

	page.Visit(browsertest.URL("lessons.html"))
	page.Visit(browsertest.URL(""))
	page.WaitFor(".output >> mine")
	page.WaitGone(".welcome")
}

func TestATermIsDefinedOnHoverAndFocus(t *testing.T) {
	page := browsertest.Open(t)
	page.Hover(".caption .term >> lineage")
	page.WaitFor(".definition >> what each is computed from")
	page.Screenshot("definition")
	page.CheckAccessibility()
	page.TabTo(".caption .term >> partitions")
	page.WaitFor(".definition >> One slice")
	page.Press(kb.Escape)
	page.WaitGone(".definition")
}

func TestTheKeysStepAndSpaceAlwaysPlays(t *testing.T) {
	page := browsertest.Open(t)
	first := page.Step()
	page.Press(kb.ArrowRight)
	page.Wait(litText + `.startsWith('parallelize([("a",1)')`)
	page.Press(kb.End)
	page.Press(kb.Home)
	waitForStep(page, first)
	page.Click("button >> Step back")
	page.Press(" ")
	page.WaitFor(".step-count >> Step 3 of")
	page.Press("?")
	page.WaitFor("dialog >> Play or pause")
	page.Screenshot("help")
	page.CheckAccessibility()
}

func TestErrorIsMarkedAndTheLastGoodDiagramStays(t *testing.T) {
	page := browsertest.OpenProgram(t, "numbers = sc.parallelize([2, 1, 0], 3)\nprint(numbers.count())")
	page.SetProgram("numbers = sc.parallelize([2, 1, 0], 3)\nprint(numbers.count(")
	page.WaitFor(".failure >> SyntaxError")
	page.WaitFor(".failed-line >> print(")
	page.WaitFor(".status >> last good diagram")
	page.WaitFor(".diagram-scene >> numbers")

	page.SetProgram("numbers = sc.parallelize([2, 1, 0], 3)\nnumbers.map(lambda n: 1 / n).collect()")
	page.WaitFor(".failure >> stage 0, partition 2, at the record 0")
	page.Screenshot("task-error")
	page.CheckAccessibility()
}

func TestNeitherAReloadNorADroppedSocketLosesText(t *testing.T) {
	server := newServer(t)
	page := browsertest.NewPage(t)
	page.Visit(server.URL)
	page.WaitForRun()
	server.Stop()
	page.WaitFor(".status >> Reconnecting")
	page.Fill(".editor .cm-content", "print('é', 2)")
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	page.WaitFor(".output >> é 2")
	page.Reload()
	if got := page.Program(); got != "print('é', 2)" {
		t.Errorf("after a reload the editor holds %q", got)
	}
}
