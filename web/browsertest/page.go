package browsertest

import (
	"bytes"
	"compress/gzip"
	"context"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"shufflescope/engine/workspace"
)

// Page is one tab. Its methods fail the test on any error.
//
// Where they take a selector, it is CSS, and may end in " >> name" to choose the
// element with that label or text: "button >> Next step". An exact name wins
// over one that only contains it. Hidden elements never match.
type Page struct {
	t       testing.TB
	context context.Context
	close   func()
}

// NewPage opens a blank tab with storage of its own, of 1366×768 in the light theme, with reduced motion.
func NewPage(t testing.TB) *Page {
	t.Helper()
	return newPage(t, browser, chromedp.WithNewBrowserContext())
}

func newPage(t testing.TB, parent context.Context, options ...chromedp.ContextOption) *Page {
	t.Helper()
	tab, closeTab := chromedp.NewContext(parent, options...)
	p := &Page{t: t, context: tab, close: closeTab}
	p.Resize(1366, 768)
	p.Prefer("light", "reduce")

	messages, heard := chromedp.Console(tab), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err == nil && isFault(message) {
				t.Errorf("the page reported: %s", message)
			}
		}
	}()
	t.Cleanup(func() {
		if t.Failed() && tab.Err() == nil {
			p.Screenshot("failed-" + strings.ReplaceAll(t.Name(), "/", "-"))
		}
		closeTab()
		<-heard
	})
	return p
}

// isFault passes over the styles that Chromium itself tries to add when text is typed over a selection.
func isFault(message chromedp.ConsoleMessage) bool {
	typedOver := strings.HasPrefix(message.Text, "Applying inline style") && !strings.Contains(message.URL, ".js")
	return message.IsException() || strings.Contains(message.Text, "Content Security Policy") && !typedOver
}

// ThreeStages is the textbook graph, of seven RDDs named a to g.
//
//go:embed three-stages.py
var ThreeStages string

// Open opens the textbook graph, and waits for its run.
func Open(t testing.TB) *Page {
	t.Helper()
	return OpenWorkspace(t, workspace.Workspace{Name: "three-stages.py", Program: ThreeStages, Runtime: workspace.Core})
}

// FirstVisit opens the app's own address, and waits for its run.
func FirstVisit(t testing.TB) *Page {
	t.Helper()
	p := NewPage(t)
	p.Visit(URL(""))
	p.WaitForRun()
	return p
}

// OpenProgram opens a program in the core runtime, and waits for its run.
func OpenProgram(t testing.TB, program string) *Page {
	t.Helper()
	return OpenWorkspace(t, workspace.Workspace{Program: program, Runtime: workspace.Core})
}

// OpenWorkspace opens a workspace by its link, and waits for its run.
func OpenWorkspace(t testing.TB, w workspace.Workspace) *Page {
	t.Helper()
	p := NewPage(t)
	p.Visit(URL(Fragment(w.Encode())))
	p.WaitForRun()
	return p
}

// Fragment is the end of a link to an encoded workspace.
func Fragment(encoded []byte) string {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	packer.Write(encoded)
	packer.Close()
	return "#w1." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// Do runs chromedp actions, for what the other methods do not cover.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	p.check(chromedp.Do(p.context, actions...))
}

func (p *Page) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// Visit goes to an address.
func (p *Page) Visit(url string) { p.t.Helper(); p.Do(chromedp.Navigate(url)) }

// Reload reloads the app, and waits for its run.
func (p *Page) Reload() { p.t.Helper(); p.Do(chromedp.Reload()); p.WaitForRun() }

// Resize sets the size of the viewport.
func (p *Page) Resize(width, height int64) {
	p.t.Helper()
	p.Do(chromedp.EmulateViewport(width, height))
}

// Prefer sets the system's colour scheme ("light" or "dark") and motion ("reduce" or "no-preference").
func (p *Page) Prefer(scheme, motion string) {
	p.t.Helper()
	_, err := chromedp.Call(p.context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme},
		{Name: "prefers-reduced-motion", Value: motion},
	}})
	p.check(err)
}

// Eval returns the value of a JavaScript expression, which may be a promise.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	var value T
	var err error
	// A click on a link may replace the document while the expression is on its way.
	p.until("the navigation to end", func() bool {
		value, err = chromedp.Run(p.context, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
		return err == nil || !strings.Contains(err.Error(), "target navigated")
	})
	p.check(err)
	return value
}

// Wait waits until a JavaScript expression is truthy.
func (p *Page) Wait(condition string) {
	p.t.Helper()
	p.until(condition, func() bool { return Eval[bool](p, "Boolean("+condition+")") })
}

func (p *Page) until(what string, holds func() bool) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	poll := time.Tick(20 * time.Millisecond)
	for !holds() {
		if (<-poll).After(deadline) {
			p.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// WaitForRun waits until the newest run is on screen.
func (p *Page) WaitForRun() {
	p.t.Helper()
	p.Wait(`document.querySelector('.status[data-running="false"]') && document.fonts.status === "loaded"`)
}

// WaitFor waits until something matches the selector.
func (p *Page) WaitFor(selector string) {
	p.t.Helper()
	p.until(selector, func() bool { return p.Count(selector) > 0 })
}

// WaitGone waits until nothing matches the selector.
func (p *Page) WaitGone(selector string) {
	p.t.Helper()
	p.until("the end of "+selector, func() bool { return p.Count(selector) == 0 })
}

// Count is how many elements match now.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return Eval[int](p, matches(selector)+".length")
}

// Texts is the text of each element that matches now.
func (p *Page) Texts(selector string) []string {
	p.t.Helper()
	return Eval[[]string](p, matches(selector)+".map(e => e.textContent)")
}

// Text waits for an element, and returns its text.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	p.WaitFor(selector)
	return p.Texts(selector)[0]
}

// Value waits for a field, and returns what it holds.
func (p *Page) Value(selector string) string {
	p.t.Helper()
	p.WaitFor(selector)
	return Eval[string](p, matches(selector)+"[0].value")
}

// Program is the text in the editor, as far as it is drawn, which for a short program is all.
func (p *Page) Program() string {
	p.t.Helper()
	return Eval[string](p, `[...document.querySelectorAll(".editor .cm-line")].map(line => line.querySelector(".cm-placeholder") ? "" : line.textContent).join("\n")`)
}

// Step is the id of the step on screen.
func (p *Page) Step() string {
	p.t.Helper()
	return Eval[string](p, `document.querySelector(".caption").dataset.step ?? ""`)
}

// matches is a JavaScript expression for the array of elements that a selector chooses.
func matches(selector string) string {
	css, name, _ := strings.Cut(selector, " >> ")
	arguments, _ := json.Marshal([]string{css, name})
	return fmt.Sprintf(`(([css, name]) => {
		const shown = [...document.querySelectorAll(css)].filter(e => e.checkVisibility({visibilityProperty: true}));
		if (!name) return shown;
		const names = e => [e.getAttribute("aria-label"), e.textContent, e.labels?.[0]?.textContent].map(text => text?.trim());
		const exact = shown.filter(e => names(e).includes(name));
		return exact.length ? exact : shown.filter(e => names(e).some(text => text?.includes(name)));
	})(%s)`, arguments)
}

// Call sends a command of Chromium's own protocol.
func Call[Params, Result any](p *Page, command cdp.Command[Params, Result], params Params) {
	p.t.Helper()
	_, err := chromedp.Call(p.context, command, params)
	p.check(err)
}
