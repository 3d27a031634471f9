// Package firefox runs the main flows in Firefox, which speaks no Chromium protocol, so Puppeteer drives it.
package firefox

import (
	"os"
	"os/exec"
	"testing"

	"shufflescope/web"
	"shufflescope/web/browsertest"
)

func TestMain(m *testing.M) {
	web.ServeIfWorker()
	m.Run()
}

func home(t *testing.T) string {
	if !browsertest.OnSite() {
		return browsertest.NewServer(t, web.DefaultConfig()).URL
	}
	if err := browsertest.BuildSite(); err != nil {
		t.Fatal(err)
	}
	return browsertest.NewHost(t).URL
}

func TestTheMainFlowsWorkInFirefox(t *testing.T) {
	path := os.Getenv("FIREFOX")
	for _, name := range []string{"firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"} {
		if found, err := exec.LookPath(name); path == "" && err == nil {
			path = found
		}
	}
	flows := exec.CommandContext(t.Context(), "npx", "tsx", "tools/firefox.ts", path, home(t))
	flows.Dir = "../../../static"
	if output, err := flows.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
