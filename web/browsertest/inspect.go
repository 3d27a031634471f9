package browsertest

import (
	"os"
	"path/filepath"
	"strings"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// Screenshot writes NAME.png into the folder $SCREENSHOTS. Without that setting it does nothing.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	folder := os.Getenv("SCREENSHOTS")
	if folder == "" {
		return
	}
	picture, err := chromedp.Run(p.context, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.MkdirAll(folder, 0o777)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o666)
	}
	if err != nil {
		p.t.Error(err)
	}
}

// Download clicks an element, and returns the path of the file that it saves.
func (p *Page) Download(selector string) string {
	p.t.Helper()
	folder := p.t.TempDir()
	_, err := chromedp.CallBrowser(p.context, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior:         "allow",
		BrowserContextID: chromedp.FromContext(p.context).BrowserContextID,
		DownloadPath:     folder,
	})
	p.check(err)
	p.Click(selector)
	var saved []os.DirEntry
	p.until("a download from "+selector, func() bool {
		saved, _ = os.ReadDir(folder)
		return len(saved) == 1 && !strings.HasSuffix(saved[0].Name(), ".crdownload") && !strings.HasPrefix(saved[0].Name(), ".")
	})
	return filepath.Join(folder, saved[0].Name())
}

// CheckAccessibility fails the test for each serious finding of axe-core, in either theme.
func (p *Page) CheckAccessibility() {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		axe, err := os.ReadFile("../../../static/node_modules/axe-core/axe.min.js")
		if err != nil {
			p.t.Fatalf("%v: run make test, which fetches it", err)
		}
		Eval[bool](p, string(axe)+";true")
	}
	for _, scheme := range []string{"dark", "light"} {
		p.Prefer(scheme, "reduce")
		for _, finding := range Eval[[]string](p, `axe.run({resultTypes: ["violations"], preload: false}).then(({violations}) => violations
			.filter(({impact}) => impact === "serious" || impact === "critical")
			.flatMap(({id, nodes}) => nodes.slice(0, 5).map(node => id + " at " + node.target + ": " + node.failureSummary)))`) {
			p.t.Errorf("%s theme: %s", scheme, finding)
		}
	}
}
