// Package browsertest drives the real page in real Chromium. The tests are in
// its sub-folders, each of which but firefox starts with
//
//	func TestMain(m *testing.M) { browsertest.Main(m) }
//
// Chromium is $CHROMIUM, or else is looked for on the PATH. A test fails if its
// page throws or breaks the Content-Security-Policy. With $ON_SITE set, the tests
// share the static site in place of the server, as in "make test-site".
//
//	browsertest.go  the browser and the server that a package's tests share
//	server.go       a server that can be restarted
//	files.go        the static site, on a plain file server
//	page.go         opening a page, and reading it
//	tabs.go         more tabs on a page's storage, and holding back what a tab sends
//	input.go        mouse, keys and files
//	inspect.go      screenshots, downloads and accessibility
//	measure.go      whether a diagram is legible at every step
package browsertest

import (
	"context"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"shufflescope/web"
)

// patience is how long any one condition is waited for.
const patience = 60 * time.Second

var (
	browser context.Context
	// home is the address of the shared server or site.
	home string
)

// Main runs a package's tests with one browser and one server.
func Main(m *testing.M) { runOn(m, OnSite()) }

// MainOnSite is Main with the static site, and no server.
func MainOnSite(m *testing.M) { runOn(m, true) }

// OnSite reports whether Main runs the tests against the static site.
func OnSite() bool { return os.Getenv("ON_SITE") != "" }

func runOn(m *testing.M, site bool) {
	web.ServeIfWorker()
	if err := run(m, site); err != nil {
		fmt.Fprintln(os.Stderr, "browsertest:", err)
		os.Exit(1)
	}
}

func share(site bool) (url string, stop func(), err error) {
	if site {
		host := startHost()
		return host.URL, host.Stop, BuildSite()
	}
	server, err := startServer(web.DefaultConfig())
	return server.URL, server.Stop, err
}

func run(m *testing.M, site bool) (err error) {
	var stop func()
	if home, stop, err = share(site); err != nil {
		return err
	}
	defer stop()

	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP "+insecureName+" 127.0.0.1"),
		// Each new window would load an address bar that nobody sees, in a process of its own.
		chromedp.Flag("disable-features", "site-per-process,Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"),
		chromedp.Flag("accept-lang", "en-US"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	if path := os.Getenv("CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	defer release()
	browser, _ = chromedp.NewContext(allocator)
	if err := chromedp.Do(browser); err != nil {
		return fmt.Errorf("cannot start Chromium (install it, or set CHROMIUM to its path): %w", err)
	}
	defer chromedp.Cancel(browser)
	m.Run()
	return nil
}

// URL is the address of a path, such as "reference.html", on the shared server or site.
func URL(path string) string { return home + path }
