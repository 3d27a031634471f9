package app

import (
	"crypto/rand"
	"encoding/xml"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/engine/workspace"
	"shufflescope/web/browsertest"
)

func TestLinkHoldsTheMomentAndSparesTheDraft(t *testing.T) {
	sender := browsertest.Open(t)
	sender.Press(strings.Repeat(kb.ArrowRight, 5))
	sender.Click("button >> Share")
	sender.WaitFor("dialog input")
	sender.Screenshot("share")
	sender.CheckAccessibility()
	link := browsertest.Eval[string](sender, `document.querySelector("dialog input").value`)

	reader := browsertest.Open(t)
	reader.SetProgram("print('my own work')")
	reader.Visit(link)
	waitForStep(reader, sender.Step())
	reader.SetProgram("print('a change to the link')")
	reader.Click("button >> File")
	reader.Click("button >> Drafts")
	reader.WaitFor(".drafts >> a change to the link")
	reader.Screenshot("drafts")
	reader.CheckAccessibility()
	reader.Click(".drafts button >> my own work")
	reader.WaitFor(".output >> my own work")

	for fragment, message := range map[string]string{
		link[strings.Index(link, "#") : len(link)-20]:            "cut off",
		browsertest.Fragment([]byte(`{"version": 2}`)):           "format 2",
		browsertest.Fragment([]byte(strings.Repeat(" ", 8<<20))): "more than 4 MB",
	} {
		reader.Visit(browsertest.URL(fragment))
		reader.WaitFor(".notice.problem >> " + message)
		if got := reader.Program(); got != "print('my own work')" {
			t.Errorf("a bad link left %q", got)
		}
	}
}

func TestWorkspaceTooBigForALinkTravelsAsAFile(t *testing.T) {
	noise := make([]byte, 50_000)
	rand.Read(noise)
	page := browsertest.OpenWorkspace(t, workspace.Workspace{
		Program: "print('big')", Runtime: workspace.Core, Files: []workspace.File{{Name: "noise.bin", Data: noise}},
	})
	page.Click("button >> Share")
	page.WaitFor("dialog >> too big for a link")
	path := page.Download("button >> Save as a file")
	if saved, err := workspace.Decode([]byte(readFile(t, path))); err != nil || string(saved.Files[0].Data) != string(noise) {
		t.Fatalf("the saved workspace is not whole: %v", err)
	}

	other := browsertest.Open(t)
	other.Click("button >> File")
	other.Choose("button >> Open…", path)
	other.WaitFor(".output >> big")
	other.WaitFor(".tab >> Files 1")
}

// Its markup must stay text in every export.
const markup = `pairs = sc.parallelize([("<b>&", 1), ("]]>", 2)], 2)
print("</script><!--<script>", pairs.groupByKey(2).count())`

func TestExports(t *testing.T) {
	page := browsertest.OpenProgram(t, markup)
	page.Press(kb.End)
	export := func(item string) string {
		page.Click("button >> Export")
		return page.Download("button >> " + item)
	}

	var picture struct {
		Title string `xml:"title"`
		Width int    `xml:"width,attr"`
	}
	svg := readFile(t, export("This step as SVG"))
	if err := xml.Unmarshal([]byte(svg), &picture); err != nil || picture.Title != page.Text(".caption") {
		t.Errorf("the SVG has the title %q: %v", picture.Title, err)
	}
	for _, want := range []string{"&lt;b&gt;&amp;", "data:font/woff2", "The Inter Project Authors", `stroke="rgb(213, 94, 0)"`} {
		if !strings.Contains(svg, want) {
			t.Errorf("the SVG lacks %s", want)
		}
	}

	image, err := png.Decode(strings.NewReader(readFile(t, export("This step as PNG"))))
	if err != nil {
		t.Fatal(err)
	}
	orange := 0
	for y := range image.Bounds().Dy() {
		for x := range image.Bounds().Dx() {
			if red, green, blue, _ := image.At(x, y).RGBA(); red > green+0x3000 && green > blue+0x2000 {
				orange++
			}
		}
	}
	if image.Bounds().Dx() != 2*picture.Width || orange < 100 {
		t.Errorf("the PNG is %v, with %d pixels of shuffle edges", image.Bounds(), orange)
	}

	if dot := readFile(t, export("The graph as DOT")); !strings.HasPrefix(dot, "digraph") {
		t.Errorf("the DOT file starts %.40q", dot)
	}
	page.Click("button >> Export")
	page.Screenshot("export")
	page.Click("button >> A script for real Spark")
	if script := readFile(t, page.Download("dialog button >> Download")); !strings.Contains(script, "pairs.groupByKey(2)") {
		t.Errorf("the script is %s", script)
	}
}

func TestOfflineFilePlaysWithoutTheServer(t *testing.T) {
	server := newServer(t)
	page := browsertest.NewPage(t)
	page.Visit(server.URL + browsertest.Fragment(workspace.Workspace{Program: markup, Runtime: workspace.Core}.Encode()))
	page.WaitForRun()
	page.Press(kb.End)
	last, drawn := page.Step(), page.Text(".diagram-scene")
	page.Click("button >> Export")
	path := page.Download("button >> The whole run as HTML")
	server.Stop()

	offline := browsertest.NewPage(t)
	offline.Visit("file://" + path)
	offline.WaitForRun()
	offline.StepTo(last)
	offline.WaitFor(".output >> </script><!--<script> 2")
	if got := offline.Text(".diagram-scene"); got != drawn {
		t.Errorf("offline, the diagram reads %q, and it was %q", got, drawn)
	}
	offline.Screenshot("offline")
	offline.CheckAccessibility()
	offline.Press("?")
	offline.Click("summary >> Third-party notices")
	offline.WaitFor("dialog pre >> @codemirror/view")
	offline.Screenshot("offline-notices")
	offline.Press(kb.Escape)
	offline.Click("button >> Export")
	if _, err := png.Decode(strings.NewReader(readFile(t, offline.Download("button >> This step as PNG")))); err != nil {
		t.Error(err)
	}
}

func TestHelpLeadsToTheThirdPartyNotices(t *testing.T) {
	page := browsertest.Open(t)
	page.Press("?")
	page.WaitFor("dialog a >> Third-party notices")
	page.Visit(browsertest.Eval[string](page, `document.querySelector("dialog a[href*=notices]").href`))
	page.WaitFor("pre >> Eclipse Public License")
}
