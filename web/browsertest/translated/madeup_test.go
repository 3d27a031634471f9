package translated

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/engine/phrase/madeup"
	"shufflescope/static"
	"shufflescope/web/browsertest"
)

func TestMain(m *testing.M) {
	var messages map[string]string
	english, _ := os.ReadFile("../../../static/src/text/en.json")
	_ = json.Unmarshal(english, &messages) // without them, all of the page is untranslated
	for message := range messages {
		messages[message] = respelled(message)
	}
	static.Translations[string(madeup.Language)], _ = json.Marshal(messages)
	browsertest.Main(m)
}

// respelled leaves an ICU message's tags, and its syntax, which lies inside an odd number of braces.
func respelled(message string) string {
	var text strings.Builder
	depth, inTag := 0, false
	for _, r := range message {
		depth += map[rune]int{'{': 1, '}': -1}[r]
		if inTag = (inTag || r == '<') && r != '>'; depth%2 == 0 && !inTag && unicode.IsLetter(r) {
			text.WriteString(madeup.Spell(string(r)))
		} else {
			text.WriteRune(r)
		}
	}
	return text.String()
}

// said is all that the page shows or labels, but for code, what a program printed, and what the services' own tests read.
const said = `[...document.querySelectorAll("body *")]
	.filter((e) => e.checkVisibility() && !e.closest("script, code, kbd, pre, .cm-content, .printed, svg, button[lang], .lesson-tile, .course-part h2"))
	.flatMap((e) => [...[...e.childNodes].filter((n) => n instanceof Text).map((n) => n.data), e.ariaLabel, e.title, e.placeholder])
	.filter(Boolean)`

type reader struct {
	*browsertest.Page
	t *testing.T
	madeup.Reader
	found map[string]bool
}

func (r reader) read() {
	r.t.Helper()
	for _, text := range browsertest.Eval[[]string](r.Page, said) {
		if words := r.EnglishIn(text); len(words) > 0 && !r.found[text] {
			r.found[text] = true
			r.t.Errorf("%q is not translated in %q", words, text)
		}
	}
}

// openEach presses each button that matches, and reads what that brings up.
func (r reader) openEach(css string) {
	r.t.Helper()
	for i := range r.Count(css) {
		browsertest.Eval[any](r.Page, fmt.Sprintf(`new Promise((done) => {
			[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility())[%d]?.click();
			requestAnimationFrame(() => setTimeout(done, 0, true));
		})`, css, i))
		r.WaitForRun()
		r.read()
		r.Press(kb.Escape)
	}
}

func TestNoViewHasUntranslatedText(t *testing.T) {
	program, _ := os.ReadFile("../../../templates/word-count.py")
	r := reader{browsertest.NewPage(t), t, madeup.NewReader(string(program), "Shufflescope Python Scala core pyspark py range"), map[string]bool{}}
	r.Visit(browsertest.URL("?lang=" + string(madeup.Language)))
	r.WaitForRun()
	r.read()
	r.openEach("#masthead button:not([lang], .present-button)")
	r.ToEnd()
	r.openEach("#program-pane .tab")
	r.openEach(".caption-actions button")
	r.openEach("#diagram-bar button")
	for _, page := range []string{"lessons", "join", "spark-3", "?lesson=0"} {
		r.Visit(browsertest.URL(page))
		r.read()
	}
}
