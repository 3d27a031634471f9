package browsertest

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Painted is a JavaScript promise that resolves once the browser has styled, laid out and painted its next frame.
// Input waits for it, as a person does: the diagram follows a resized pane only with the next frame.
const Painted = `new Promise(done => requestAnimationFrame(() => setTimeout(done, 0, true)))`

// Centre waits for an element, scrolls to it, and returns its middle once that is at rest.
func (p *Page) Centre(selector string) (x, y float64) {
	p.t.Helper()
	var point []float64
	p.until(selector, func() bool {
		point = Eval[[]float64](p, `(async () => {
			const middle = () => `+matches(selector)+`.slice(0, 1).flatMap(e => {
				if (e instanceof HTMLElement) e.scrollIntoView({block: "nearest", inline: "nearest"});
				const box = e.getClientRects()[0] ?? e.getBoundingClientRect(); // text may wrap
				return [box.x + box.width / 2, box.y + box.height / 2];
			});
			const before = middle();
			await `+Painted+`;
			return String(middle()) === String(before) ? before : [];
		})()`)
		return len(point) == 2
	})
	return point[0], point[1]
}

// Click clicks the middle of an element with the mouse, so whatever covers it gets the click.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.Do(chromedp.MouseClickXY(p.Hover(selector)))
}

// DoubleClick clicks the middle of an element twice. The second click falls on whatever is there once between returns.
func (p *Page) DoubleClick(selector string, between func()) {
	p.t.Helper()
	x, y := p.Hover(selector)
	p.Do(chromedp.MouseClickXY(x, y))
	between()
	Eval[bool](p, Painted)
	p.Do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
}

// Hover moves the mouse to the middle of an element, and returns that point.
func (p *Page) Hover(selector string) (x, y float64) {
	p.t.Helper()
	x, y = p.Centre(selector)
	p.Do(chromedp.MouseEvent("mouseMoved", x, y))
	return x, y
}

// Drag drags from the middle of one element to the middle of another.
func (p *Page) Drag(from, to string) {
	p.t.Helper()
	fromX, fromY := p.Centre(from)
	toX, toY := p.Centre(to)
	p.Do(chromedp.DragAndDropXY(fromX, fromY, toX, toY))
}

// Press presses each key in turn: letters, or constants of package kb such as kb.ArrowRight.
func (p *Page) Press(keys string, modifiers ...kb.Modifier) {
	p.t.Helper()
	Eval[bool](p, Painted)
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		chromedp.KeyModifiers(modifiers...)(down)
		up.Modifiers = down.Modifiers
		// Sent on its own, as chromedp sends it, a key's text is typed even if the page has handled the key.
		if len(events) == 3 && down.Modifiers&^int64(kb.ModifierShift) == 0 {
			down.Text = events[1].Text
		}
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			_, err := chromedp.Call(p.context, input.DispatchKeyEvent, *event)
			p.check(err)
		}
	}
}

// TabTo waits for an element, and presses Tab or Shift+Tab until it has the focus.
func (p *Page) TabTo(selector string) {
	p.t.Helper()
	p.until("Tab to reach "+selector, func() bool {
		// In the editor Tab indents, unless it follows Escape.
		if Eval[bool](p, `document.activeElement.matches(".cm-content")`) {
			p.Press(kb.Escape)
		}
		way := Eval[string](p, `(([target], at) => !target ? "wait" : target === at ? "here" :
			at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? "on" : "back"
		)(`+matches(selector)+`, document.activeElement)`)
		switch way {
		case "on":
			p.Press(kb.Tab)
		case "back":
			p.Press(kb.Tab, kb.ModifierShift)
		}
		return way == "here"
	})
}

// Insert puts text at the cursor in one piece.
func (p *Page) Insert(text string) {
	p.t.Helper()
	_, err := chromedp.Call(p.context, input.InsertText, input.InsertTextParams{Text: text})
	p.check(err)
}

// Fill clicks a field and replaces its text.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	p.Click(selector)
	p.Press("a", kb.ModifierCtrl)
	if text == "" {
		p.Press(kb.Backspace)
		return
	}
	p.Insert(text)
}

// SetProgram replaces the editor's text, and waits for the run.
func (p *Page) SetProgram(program string) {
	p.t.Helper()
	p.Fill(".editor .cm-content", program)
	p.until("the editor to take the text", func() bool { return p.Program() == program })
	p.WaitForRun()
}

// StepTo presses Next until the step with this id is shown.
func (p *Page) StepTo(id string) {
	p.t.Helper()
	for at := p.Step(); at != id; {
		p.Click("button >> Next step")
		before := at
		if at = p.Step(); at == before {
			p.t.Fatalf("the story ended at %q without a step %q", at, id)
		}
	}
}

// ToEnd goes to the last step, wherever the keyboard is.
func (p *Page) ToEnd() { p.t.Helper(); p.pressOnSlider(kb.End) }

// ToStart goes to the first step.
func (p *Page) ToStart() { p.t.Helper(); p.pressOnSlider(kb.Home) }

func (p *Page) pressOnSlider(key string) {
	p.t.Helper()
	Eval[bool](p, `!document.querySelector(".scrubber input").focus()`)
	p.Press(key)
}

// ToPrediction goes forward through a lesson's pages until one asks for a prediction.
func (p *Page) ToPrediction() {
	p.t.Helper()
	p.WaitFor(".lesson-page")
	p.until("a prediction", func() bool {
		asked := p.Count(".lesson-options") > 0
		if !asked {
			p.Press(kb.ArrowRight, kb.ModifierShift)
		}
		return asked
	})
}

// SwitchTo chooses a runtime in the Settings menu.
func (p *Page) SwitchTo(runtime string) {
	p.t.Helper()
	p.Click(".masthead button >> Settings")
	p.Click(".switch button >> " + runtime)
}

// WaitForRuntime waits until the workspace has this runtime.
func (p *Page) WaitForRuntime(runtime string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`document.querySelector('.switch [aria-pressed="true"]').textContent === %q`, runtime))
}

// Upload chooses files for a file input, given by plain CSS. It may be hidden.
func (p *Page) Upload(css string, paths ...string) {
	p.t.Helper()
	p.Do(chromedp.SetUploadFiles(chromedp.CSS(css), paths))
}

// Choose clicks an element that opens the system's file dialog, and chooses files or a folder in it.
func (p *Page) Choose(selector string, paths ...string) {
	p.t.Helper()
	_, err := chromedp.Call(p.context, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	p.check(err)
	p.Click(selector)
	p.Upload("#file-picker", paths...)
}

// Drop drops files or folders on the page.
func (p *Page) Drop(paths ...string) {
	p.t.Helper()
	x, y := p.Centre("#diagram")
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(p.context, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: kind, X: x, Y: y, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1},
		})
		p.check(err)
	}
}

// Paste clicks an element, and pastes text there.
func (p *Page) Paste(selector, text string) {
	p.t.Helper()
	p.Click(selector)
	Eval[bool](p, fmt.Sprintf(`(clipboardData => {
		clipboardData.setData("text/plain", %q);
		return document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	})(new DataTransfer())`, text))
}
