package site

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/web/browsertest"
)

const keptOffline = `navigator.serviceWorker.controller?.state === "activated"`

func TestOneVisitIsEnoughForOfflineAndPinsNothing(t *testing.T) {
	host, p := browsertest.NewHost(t), tablet(t)
	p.Visit(host.URL + "?lesson=word-count")
	p.Wait(keptOffline)
	for name, bytes := range host.Sent() {
		if size := must(os.Stat(filepath.Join(browsertest.SiteFolder, name))).Size(); int64(bytes) > size && name != "static/worker.js" {
			t.Errorf("%s was downloaded more than once", name)
		}
		if strings.HasPrefix(name, "zh/") || strings.Contains(name, "han") {
			t.Errorf("an English reader has downloaded %s", name)
		}
	}

	host.Before(func(name string, data []byte) []byte {
		return bytes.Replace(data, []byte(`"title":"Word count`), []byte(`"title":"Published again`), 1)
	})
	p.Reload()
	p.WaitFor(".lesson h2 >> Published again")

	host.Stop()
	p.Visit(host.URL + "lessons.html")
	p.Wait(`document.querySelector(".lesson-tile img")?.naturalWidth > 0`)
	p.Click(`.lesson-tile[data-lesson="splitting-skew"]`)
	p.WaitFor(".lesson-prose")
	p.WaitFor(".diagram-scene .node")

	p.Resize(1366, 768)
	p.Click("button >> 中文")
	p.WaitFor("body >> only with a connection")
	p.Visit(host.URL + "zh/?lesson=spill")
	p.WaitFor(".lesson h2 >> Spill")
}

func TestTheSiteWorksWithoutHTTPS(t *testing.T) {
	home, p := browsertest.NewHost(t).InsecureURL(), tablet(t)
	p.Visit(home + "?lesson=absent")
	p.WaitFor("h1 >> No such lesson")
	p.Visit(home)
	p.Wait("!isSecureContext")
	p.SetProgram("print(sc.range(10).sum() * 101)")
	p.WaitFor("#program-pane >> 4545")
}

func TestTheSiteSpeaksTheReadersLanguage(t *testing.T) {
	const chinese = `document.documentElement?.lang === "zh" && /\p{Script=Han}/u.test(document.querySelector(".caption")?.textContent)`
	host, p := browsertest.NewHost(t), tablet(t)
	p.BeforeEachLoad(`Object.defineProperty(navigator, "languages", {value: ["zh-CN", "en"]})`)
	p.Visit(host.URL + "lessons.html")
	p.Wait(`document.documentElement?.lang === "zh"`)
	p.Visit(host.URL + "?lang=en")
	p.SetProgram("sc.range(9, numSlices=7).count()")
	p.Wait(`history.state?.draft`)
	p.ToStart()
	p.Press(kb.ArrowRight)
	step := p.Step()
	p.Wait(`history.state.step === "` + step + `"`)

	p.Resize(1366, 768)
	p.Click("button >> 中文")
	p.Wait(chinese)
	p.WaitForRun()
	p.Screenshot("site-chinese")
	if p.Step() != step || !strings.Contains(p.Program(), "numSlices=7") {
		t.Errorf("the switch led to the step %s of %q", p.Step(), p.Program())
	}
	p.Wait(keptOffline + ` && navigator.serviceWorker.controller.scriptURL.endsWith("zh")`)
	host.Stop()
	p.Visit(host.URL + "?of=RDD&name=map")
	p.WaitFor(".diagram-scene .node >> map")
	p.Wait(chinese)
}
