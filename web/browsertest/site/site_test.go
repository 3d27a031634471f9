// Package site tests what only the static site has. "make test-site" runs the other browser tests on it.
package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"shufflescope/web/browsertest"
	"shufflescope/web/homework"
)

func TestMain(m *testing.M) { browsertest.MainOnSite(m) }

func tablet(t *testing.T) *browsertest.Page {
	p := browsertest.NewPage(t)
	p.Do(chromedp.EmulateViewport(1024, 768, chromedp.EmulateTouch))
	return p
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// holdEngine keeps the engine from the browser until release is called.
func holdEngine(t *testing.T, host *browsertest.Host) (release func()) {
	released := make(chan struct{})
	host.Before(func(name string, data []byte) []byte {
		if strings.HasPrefix(name, "engine-") {
			<-released
		}
		return data
	})
	release = sync.OnceFunc(func() { close(released) })
	t.Cleanup(release)
	return release
}

func TestFromALessonToItsMarkWithNoServer(t *testing.T) {
	host, p := browsertest.NewHost(t), tablet(t)
	release := holdEngine(t, host)
	p.Visit(host.URL + "lessons.html")
	p.Wait(`document.querySelector(".lesson-tile img")?.naturalWidth > 0`)
	p.Click(".lesson-tile >> Word count")
	p.WaitFor(".diagram-scene .node >> words")
	p.WaitFor(".knob input")
	p.WaitFor(".engine-loading progress")
	p.Screenshot("site-before-the-engine")
	p.CheckAccessibility()
	p.ToPrediction()
	p.Click(".lesson-options button >> one for each line")
	p.WaitFor(".lesson-verdict")
	p.Press(kb.End)
	p.TabTo(".knob input")
	p.Press(kb.ArrowRight)
	p.WaitFor(".engine-loading >> will run")
	p.Screenshot("site-waiting-for-the-engine")
	release()
	p.WaitGone(".engine-loading")
	p.WaitForRun()
	p.Click(".scene-tabs .tab >> Lineage")
	p.WaitFor(".diagram-scene >> hash mod 3")

	p.Click("a >> Lessons")
	p.WaitFor(".lesson-tile.done >> Word count")
	p.Click(".lesson-tile >> Add up")
	p.Wait(`document.querySelector(".lesson-prose img")?.naturalWidth === 120`)
	p.SetProgram("print(sc.textFile('data/numbers.txt').map(int).sum())")
	p.WaitFor(".lesson-solved")
	p.Click("button >> Hand in")
	p.Fill("dialog input", "Ada")
	p.Screenshot("site-hand-in")
	handed := filepath.Dir(p.Download("dialog button >> Save the file"))

	for n := range 299 {
		other := homework.Submission{Version: 1, Name: fmt.Sprint("Student ", n), Lesson: "total", Program: fmt.Sprint("print(", n%5, ")")}
		if err := os.WriteFile(filepath.Join(handed, fmt.Sprint(n, ".json")), must(json.Marshal(other)), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	marks := must(exec.CommandContext(t.Context(), "go", "run", "shufflescope/cmd/server", "lessons", "grade", handed, "--lessons", "testdata", "--lang", "en").Output())
	if !bytes.Contains(marks, []byte("\nAda,1,1,2,Ada.total.json,\n")) || bytes.Count(marks, []byte(",1,1,2,")) != 1 || bytes.Count(marks, []byte("\n")) != 1+300 {
		t.Errorf("the marks are\n%s", marks)
	}
}

func TestWhatNeedsTheServerSaysSo(t *testing.T) {
	p := tablet(t)
	p.Visit(browsertest.URL("?room=123456"))
	p.WaitFor("dialog >> Rooms need the server")
	p.Press(kb.Escape)
	p.WaitForRun()
	p.Click("button >> Classroom")
	p.WaitFor("dialog >> Rooms need the server")
	p.Screenshot("site-rooms")
	p.CheckAccessibility()
}

func TestABrokenDownloadCanBeTriedAgain(t *testing.T) {
	host, p := browsertest.NewHost(t), tablet(t)
	host.Before(func(name string, data []byte) []byte {
		if strings.HasPrefix(name, "engine-") {
			return data[:len(data)/20]
		}
		return data
	})
	p.Visit(host.URL + "?of=RDD&name=map")
	p.WaitFor(".engine-loading >> could not be downloaded")
	p.Screenshot("site-broken-download")
	host.Before(nil)
	p.Click("button >> Try again")
	p.WaitFor(".diagram-scene .node >> map")
}
