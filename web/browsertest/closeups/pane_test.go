// Package closeups tests the right pane: each close-up, faults, the reservoir lab and a verdict's settings.
package closeups

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"shufflescope/web/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const (
	picture = "#closeup-pane .closeup-body > .closeup-picture"
	drawing = picture + " > .shelf > :not([hidden])"
)

// pane is a page, seen through its close-ups.
type pane struct {
	*browsertest.Page
	t *testing.T
}

func open(t *testing.T, program string) pane { return pane{browsertest.OpenProgram(t, program), t} }

// stepUntil presses the right arrow until the story reaches a step whose id begins so, and whose caption has the phrase.
func (p pane) stepUntil(prefix, phrase string) {
	p.t.Helper()
	reached := browsertest.Eval[bool](p.Page, fmt.Sprintf(`(async () => {
		const caption = () => document.querySelector(".caption");
		for (let before, said; caption().dataset.step !== before || caption().textContent !== said; ) {
			[before, said] = [caption().dataset.step, caption().textContent];
			if (before.startsWith(%q) && caption().textContent.includes(%q)) return true;
			document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight", bubbles: true}));
			await new Promise((done) => setTimeout(done));
		}
		return false;
	})()`, prefix, phrase))
	if !reached {
		p.t.Fatalf("the story has no further step %s… that says %q", prefix, phrase)
	}
}

// reach steps on to a view, and waits for its picture.
func (p pane) reach(view, phrase string) {
	p.t.Helper()
	p.stepUntil(view, phrase)
	p.shows(view)
}

func (p pane) shows(view string) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf("%s[data-view^=%q] svg", picture, view))
}

// clickOn clicks an element of the diagram itself, and not what lies over its middle.
func (p pane) clickOn(id string) {
	p.t.Helper()
	element := fmt.Sprintf(".diagram-scene [data-id=%q]", id)
	browsertest.Eval[bool](p.Page, fmt.Sprintf(`document.querySelector(%q).dispatchEvent(new MouseEvent("click", {bubbles: true}))`, element))
}

// visible is the text of the shapes of a class in the frame shown.
func (p pane) visible(class string) []string {
	return browsertest.Eval[[]string](p.Page, fmt.Sprintf(`[...document.querySelectorAll(%q)]
		.filter(shape => !shape.closest('[style*="display: none"]'))
		.map(shape => (shape.querySelector("text") ?? shape).firstChild?.data ?? "")`, drawing+" ."+class))
}

func (p pane) wantVisible(class string, want ...string) {
	p.t.Helper()
	if got := p.visible(class); !slices.Equal(got, want) {
		p.t.Errorf("%s: got %q, want %q", class, got, want)
	}
}

func (p pane) wantIn(selector, phrase string) {
	p.t.Helper()
	if text := p.Text(selector); !strings.Contains(text, phrase) {
		p.t.Errorf("%s says %q, without %q", selector, text, phrase)
	}
}

// playFrames steps the view to its last frame and back to its first, and leaves it at the last.
// The picture must change, and each frame look the same from either direction.
func (p pane) playFrames() {
	p.t.Helper()
	problem := browsertest.Eval[string](p.Page, fmt.Sprintf(`(async () => {
		const pane = document.querySelector("#closeup-pane");
		const look = () => [...document.querySelectorAll(%q + " *")]
			.map((shape) => shape.closest('[style*="display: none"]') ? "-" : "+" + shape.style.transform).join("");
		const rendered = () => new Promise((done) => setTimeout(done));
		const press = (key) => {
			document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
			return rendered();
		};
		[...document.querySelectorAll(".caption-actions button")].find((button) => button.textContent.includes("Show each frame"))?.click();
		await rendered();
		const frame = () => Number(pane.querySelector(".closeup-picture").dataset.frame);
		const [, last] = /Frame \d+ of (\d+)/.exec(document.querySelector(".step-count").textContent)?.map((n) => n - 1) ?? [];
		if (last === undefined) return "";
		while (frame() > 0) await press("ArrowLeft");
		const looks = [look()];
		while (frame() < last) looks.push(await press("ArrowRight").then(look));
		while (frame() > 0)
			if ((await press("ArrowLeft").then(look)) !== looks[frame()]) return "frame " + frame() + " looks different on the way back";
		while (frame() < last) await press("ArrowRight");
		return looks.length > 1 && new Set(looks).size === 1 ? "no frame changes anything" : "";
	})()`, drawing))
	if problem != "" {
		p.t.Errorf("%s: %s", p.Text("#closeup-pane .pane-title"), problem)
	}
}

// tour steps on to each view in turn, and plays it.
func (p pane) tour(name string, views ...string) {
	p.t.Helper()
	for _, view := range views {
		p.reach(view, "")
		p.Screenshot(name + "-" + strings.Trim(strings.ReplaceAll(view, "/", "-"), "-"))
		p.playFrames()
	}
}
