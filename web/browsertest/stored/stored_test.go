// Package stored tests that what users stored keeps opening, and that tabs leave each other's work alone.
//
// Each folder of testdata holds what the release of that name wrote in a real browser. Never edit one: add another.
package stored

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"shufflescope/engine"
	"shufflescope/engine/workspace"
	"shufflescope/web"
	"shufflescope/web/browsertest"
	"shufflescope/web/lesson"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// visits is the workspace in the saved file, the link and the newer draft.
var visits = workspace.Workspace{
	Name: "visits.py",
	Program: `import sys

visits = sc.textFile("visits.txt", 2).map(lambda city: (city, 1))
counts = visits.reduceByKey(lambda a, b: a + b, 2)
print(sys.argv, sorted(counts.collect()))  # é
`,
	Files: []workspace.File{
		{Name: "raw.bin", Data: []byte("\x00\xff\xfe")},
		{Name: "visits.txt", Data: []byte("Zürich\r\nParis\r\nZürich\r\nLima\r\n")},
	},
	Args: []string{"two words", "7"}, Runtime: workspace.PySpark, Seed: 7, Cores: 6, Executors: 2,
	Faults: []workspace.Fault{{Kind: workspace.LoseMapOutput, At: workspace.Moment{LastRDD: new(3), Task: new(1)}}},
}

func fixture(name string) string {
	path, _ := filepath.Abs(filepath.Join("testdata", "8efe678", name))
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// savedText is the file that Save workspace gives.
func savedText(t *testing.T, page *browsertest.Page) string {
	t.Helper()
	page.Click(".menu button >> File")
	return read(t, page.Download("button >> Save workspace"))
}

func wantWorkspace(t *testing.T, page *browsertest.Page, want workspace.Workspace) {
	t.Helper()
	page.WaitForRun()
	got, err := workspace.Decode([]byte(savedText(t, page)))
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("the page holds another workspace (%v):\n%s", err, diff)
	}
}

func wantVisits(t *testing.T, page *browsertest.Page) {
	t.Helper()
	page.WaitFor(".output >> ['visits.py', 'two words', '7'] [('Lima', 1), ('Paris', 1), ('Zürich', 2)]")
	wantWorkspace(t, page, visits)
}

// withOldStorage returns a tab whose browser holds what the release left there.
func withOldStorage(t *testing.T, url string) *browsertest.Page {
	page := browsertest.NewPage(t)
	page.Visit(url + "join")
	browsertest.Eval[bool](page, `new Promise(done => {
		const stored = `+read(t, fixture("browser.json"))+`, opening = indexedDB.open("keyval-store");
		Object.assign(localStorage, stored.localStorage);
		opening.onupgradeneeded = () => {
			const store = opening.result.createObjectStore("keyval");
			for (const [key, value] of Object.entries(stored.indexedDB)) store.put(value, key);
		};
		opening.onsuccess = () => done(true);
	})`)
	return page
}

func TestAnOldSavedWorkspaceOpensWhole(t *testing.T) {
	page := browsertest.FirstVisit(t)
	page.Drop(fixture("visits.shufflescope"))
	page.WaitFor(`.caption[data-step="fault/0"]`)
	wantVisits(t, page)
}

func TestAnOldLinkOpensWhole(t *testing.T) {
	page := browsertest.NewPage(t)
	page.Visit(browsertest.URL(read(t, fixture("link.txt"))))
	page.WaitFor(`.caption[data-step="fault/0"]`)
	wantVisits(t, page)
}

func TestOldDraftsOpenWholeAndTakeChanges(t *testing.T) {
	page := withOldStorage(t, browsertest.URL(""))
	page.Visit(browsertest.URL(""))
	wantVisits(t, page)

	page.SwitchTo("core")
	page.SwitchTo("pyspark")
	page.Reload()
	wantVisits(t, page)
	wantDrafts(t, page, "visits.py", "three-stages.py")
	page.Click(".drafts .menu-item >> three-stages.py")
	page.WaitFor(".output >> an older draft")
}

func TestAnOldLessonFolderOpensWholeWithItsProgress(t *testing.T) {
	course, problems := lesson.Load(os.DirFS(fixture("lessons")))
	if len(course) != 1 || len(problems) > 0 {
		t.Fatalf("got %d lessons, and %v", len(course), problems)
	}
	config := web.DefaultConfig()
	if problems := course[0].Check(t.Context(), engine.DefaultLimits(), time.Minute); len(problems) > 0 {
		t.Error(problems)
	}
	config.Lessons = course
	server := browsertest.NewServer(t, config)
	page := withOldStorage(t, server.URL)
	page.Visit(server.URL + "lessons")
	page.WaitFor(".lesson-tile.done >> Visits")
	page.WaitFor(`.lesson-tile[data-lesson="word-count"] >> Begun`)

	page.Click(".lesson-tile >> Visits")
	page.WaitFor(".lesson-page >> The program printed")
	page.ToStart()
	page.WaitFor(".lesson-page >> 2 slices run in pyspark on 6 cores of 2 executors.")
	page.ToPrediction()
	page.Click(".lesson-options button >> 3")
	page.WaitFor(".lesson-verdict >> Right.")
	page.Press(kb.ArrowRight, kb.ModifierShift)
	page.WaitFor(".lesson-page >> The program printed 3 cities on 6 cores.")
	wantWorkspace(t, page, workspace.Workspace{
		Name:    "visits.py",
		Program: read(t, fixture("lessons/visits/program.py")),
		Files:   []workspace.File{{Name: "data/visits.txt", Data: []byte("Zürich\nParis\nZürich\nLima\n")}},
		Args:    []string{"two words", "7"}, Runtime: workspace.PySpark, Cores: 6, Executors: 2,
		Faults: []workspace.Fault{{Kind: workspace.LoseExecutor, At: workspace.Moment{Job: 1}}},
	})
}

func TestFieldsThatThePageDoesNotKnowStay(t *testing.T) {
	page := browsertest.NewPage(t)
	page.Visit(browsertest.URL(browsertest.Fragment([]byte(`{"version":1,"program":"","runtime":"core","later":{"a":"b"}}`))))
	page.WaitForRun()
	page.SetProgram("print(1)")
	page.Reload()
	if got := savedText(t, page); !strings.Contains(got, `"later":{"a":"b"}`) {
		t.Errorf("the draft has become %s", got)
	}
}
