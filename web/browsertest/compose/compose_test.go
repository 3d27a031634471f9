// Package compose tests changing a program without typing it: the composer, knobs, comparisons and advice.
package compose

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/web/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// user works the composer with one device.
type user struct {
	*browsertest.Page
	t        *testing.T
	keyboard bool
}

func byMouseAndByKeyboard(t *testing.T, test func(user)) {
	t.Run("mouse", func(t *testing.T) { test(onEmptyCanvas(t, false)) })
	t.Run("keyboard", func(t *testing.T) { test(onEmptyCanvas(t, true)) })
}

func onEmptyCanvas(t *testing.T, keyboard bool) user {
	u := user{browsertest.Open(t), t, keyboard}
	u.press("button >> File")
	u.press("button >> An empty canvas")
	u.press(".first-source")
	return u
}

func withProgram(t *testing.T, program string) user {
	return user{browsertest.OpenProgram(t, program), t, false}
}

func (u user) press(button string) {
	u.t.Helper()
	if !u.keyboard {
		u.Click(button)
		return
	}
	u.TabTo(button)
	u.Press(kb.Enter)
}

// open opens the form of an entry of the palette.
func (u user) open(title string) {
	u.t.Helper()
	if u.keyboard {
		u.TabTo(".palette input")
		u.Press(title + kb.Enter)
	} else {
		item := ".palette-item b >> " + title
		u.WaitFor(".palette-item")
		if !slices.Contains(u.Texts(".palette-item b"), title) {
			u.Click(".palette .tab[aria-pressed=false]")
		}
		u.Click(item)
	}
	u.WaitFor(fmt.Sprintf(".operator-form[aria-label=%q] .form-preview .sample", title))
}

// pick presses suggestions, each given as "field: text".
func (u user) pick(suggestions ...string) {
	u.t.Helper()
	for _, suggestion := range suggestions {
		field, text, _ := strings.Cut(suggestion, ": ")
		u.press(fmt.Sprintf("[data-field=%q] .pill >> %s", field, text))
	}
}

func (u user) submit() {
	u.t.Helper()
	u.press(".form-buttons [type=submit]")
	u.WaitGone(".operator-form")
	u.WaitForRun()
}

// add adds an entry after the chosen node.
func (u user) add(title string, suggestions ...string) {
	u.t.Helper()
	u.open(title)
	u.pick(suggestions...)
	u.submit()
}

func (u user) addSource(title string, suggestions ...string) {
	u.t.Helper()
	u.press(".new-source")
	u.add(title, suggestions...)
}

// node is a drawn node, by its operator or by "variable = operator".
func node(title string) string {
	if name, operator, named := strings.Cut(title, " = "); named {
		return `.diagram-scene .node[data-glide^="` + name + `#"] > text >> ` + operator
	}
	return ".diagram-scene .node > text >> " + title
}

// choose clicks a node, with the composer open.
func (u user) choose(title string) {
	u.t.Helper()
	if u.Count("#composer-pane") == 0 {
		u.Click("#compose-toggle")
	}
	u.Click(node(title))
}

func (u user) wantProgram(want string) {
	u.t.Helper()
	if got := u.Program(); got != want {
		u.t.Errorf("the program is\n%s\nwant\n%s", got, want)
	}
}

func (u user) wantTexts(selector string, want ...string) {
	u.t.Helper()
	if got := u.Texts(selector); !slices.Equal(got, want) {
		u.t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

func (u user) wantCount(selector string, want int) {
	u.t.Helper()
	if got := u.Count(selector); got != want {
		u.t.Errorf("there are %d of %s, want %d", got, selector, want)
	}
}
