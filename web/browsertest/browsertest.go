// Package browsertest drives the real page in real Chromium. The tests are in
// its sub-folders, each of which but firefox starts with
//
//	func TestMain(m *testing.M) { browsertest.Main(m) }
//
// Chromium is $CHROMIUM, or else is looked for on the PATH. A test fails if its
// page throws or breaks the Content-Security-Policy.
//
//	browsertest.go  the browser and the server that a package's tests share
//	server.go       a server that can be restarted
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
	shared  *Server
)

// Main runs a package's tests with one browser and one server.
func Main(m *testing.M) {
	web.ServeIfWorker()
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, "browsertest:", err)
		os.Exit(1)
	}
}

func run(m *testing.M) (err error) {
	if shared, err = startServer(web.DefaultConfig()); err != nil {
		return err
	}
	defer shared.Stop()

	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-component-update", true),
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

// URL is the address of a path, such as "reference", on the shared server.
func URL(path string) string { return shared.URL + path }
