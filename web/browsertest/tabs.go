package browsertest

import (
	"encoding/json"
	"fmt"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// NewTab opens a blank tab that shares this one's storage. It closes with this one.
func (p *Page) NewTab() *Page {
	p.t.Helper()
	return newPage(p.t, p.context)
}

// Close closes the tab.
func (p *Page) Close() { p.close() }

// Duplicate does what a browser's Duplicate Tab does, and waits for the run:
// the new tab starts with this one's address, history entry and session storage.
func (p *Page) Duplicate() *Page {
	p.t.Helper()
	inherited := Eval[string](p, `JSON.stringify([history.state, {...sessionStorage}])`)
	twin := p.NewTab()
	twin.BeforeEachLoad(`if (sessionStorage.length === 0) {
		const [state, session] = ` + inherited + `;
		history.replaceState(state, "");
		Object.assign(sessionStorage, session);
	}`)
	twin.Visit(Eval[string](p, "location.href"))
	twin.WaitForRun()
	return twin
}

// BeforeEachLoad runs a script in each later document of the tab, before the document's own.
func (p *Page) BeforeEachLoad(script string) {
	p.t.Helper()
	_, err := chromedp.Call(p.context, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	p.check(err)
}

// HoldingBack is a script that delays a document's messages to its socket or its workers that contain the text, until Release.
func HoldingBack(text string) string {
	return fmt.Sprintf(`(() => {
		const {send} = WebSocket.prototype, {postMessage} = Worker.prototype, held = [];
		const holding = pass => function (message) {
			if (String(message.request ?? message).includes(%q)) held.push(() => pass.call(this, message));
			else pass.call(this, message);
		};
		WebSocket.prototype.send = holding(send);
		Worker.prototype.postMessage = holding(postMessage);
		window.release = () => {
			WebSocket.prototype.send = send;
			Worker.prototype.postMessage = postMessage;
			for (const pass of held) pass();
			return true;
		};
		return true;
	})()`, text)
}

// Release sends what HoldingBack has delayed, and delays no more.
func (p *Page) Release() { p.t.Helper(); Eval[bool](p, "release()") }

// TextInFrame waits for an element in the page's only frame, which must be of the same site, and returns its text.
func (p *Page) TextInFrame(css string) (text string) {
	p.t.Helper()
	p.until(css+" in the frame", func() bool {
		tree, err := chromedp.Call(p.context, page.GetFrameTree, cdp.Empty{})
		if err != nil || len(tree.FrameTree.ChildFrames) == 0 {
			return false
		}
		world, err := chromedp.Call(p.context, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: tree.FrameTree.ChildFrames[0].Frame.ID})
		if err != nil {
			return false
		}
		read := runtime.EvaluateParams{Expression: fmt.Sprintf("document.querySelector(%q)?.textContent", css), ContextID: world.ExecutionContextID}
		found, err := chromedp.Call(p.context, runtime.Evaluate, read)
		return err == nil && json.Unmarshal(found.Result.Value, &text) == nil
	})
	return text
}
