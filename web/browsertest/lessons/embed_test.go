package lessons

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"shufflescope/web"
	"shufflescope/web/browsertest"
)

func TestAnEmbeddedLessonIsBareAndReadableInASmallFrame(t *testing.T) {
	p := browsertest.NewPage(t)
	p.Resize(700, 450)
	p.Visit(browsertest.URL("?lesson=word-count&embed=knobs"))
	p.WaitFor(".lesson-prose")
	p.WaitFor("#diagram-foot .knob input")
	if shown := p.Count(".masthead, #program-pane, #diagram-bar"); shown > 0 {
		t.Errorf("%d parts of the whole page are shown", shown)
	}
	p.Visit(browsertest.URL("?lesson=word-count&embed"))
	p.WaitFor(".lesson-prose")
	p.CheckAccessibility()
	if found := browsertest.Eval[[]string](p, browsertest.Measuring(cutOff)); len(found) > 0 {
		t.Errorf("it has faults: %q", found)
	}
	p.Visit(browsertest.URL("?lesson=word-count&embed=program"))
	p.WaitFor("#program-pane .cm-content")
}

func TestOnlyANamedSiteCanFrameWhatShareOffers(t *testing.T) {
	var frame string
	school := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><script>addEventListener("load", () => { document.title = "loaded" })</script>`, frame)
	}))
	defer school.Close()
	config := web.DefaultConfig()
	config.FrameAncestors = []string{school.URL}
	server := browsertest.NewServer(t, config)

	p := open(t, "word-count")
	p.Click("button >> Share")
	p.WaitFor("dialog p >> --frame-ancestors")
	p.Visit(server.URL + "?lesson=word-count")
	p.WaitFor(".lesson-prose")
	p.Click("button >> Share")
	p.Click("label >> With the knobs")
	p.Wait(`document.querySelector(".framing input").value.includes("embed=knobs")`)
	frame = p.Value(".framing input")
	p.Screenshot("share-frame")
	if !strings.HasPrefix(frame, `<iframe src="`+server.URL+`?lesson=word-count&amp;embed=knobs"`) || p.Count("dialog p >> --frame-ancestors") > 0 {
		t.Fatalf("Share offers %s", frame)
	}
	p.Visit(school.URL)
	if text := p.TextInFrame(".lesson-question"); !strings.HasSuffix(text, "?") {
		t.Errorf("the frame asks %q", text)
	}
}

func TestAnExportedLessonKeepsItsPagesAndPredictions(t *testing.T) {
	p := open(t, "word-count")
	p.WaitForRun()
	opening := p.Text(".lesson-page")
	p.Click("button >> Export")
	path := p.Download("button >> The whole lesson as HTML")

	saved := browsertest.NewPage(t)
	saved.Resize(700, 450)
	saved.Visit("file://" + path + "?embed")
	if got := saved.Text(".lesson-page"); got != opening || saved.Count(".masthead") > 0 {
		t.Errorf("it opens on %q", got)
	}
	saved.ToPrediction()
	saved.Click(".lesson-options button >> one for each line")
	saved.WaitFor(".lesson-verdict >> Not quite.")
	saved.ToEnd()
	saved.WaitFor(".lesson-page >> This saved page holds one run")
}
