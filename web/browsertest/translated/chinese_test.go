package translated

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"shufflescope/web/browsertest"
)

func isChinese(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

func chinesePage(t *testing.T) *browsertest.Page {
	p := browsertest.NewPage(t)
	browsertest.Call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Chrome", AcceptLanguage: "zh-CN,zh"})
	return p
}

func TestTheBrowserChoosesUntilTheReaderDoesAndTheStepIsKept(t *testing.T) {
	p := chinesePage(t)
	p.Visit(browsertest.URL("?lesson=word-count"))
	p.WaitFor(".lesson-prose .term >> 作业")
	for p.Count(".lesson-options") == 0 {
		p.Click(".forward")
	}
	p.Click(".lesson-options button")
	p.Click(".forward")
	p.Click(".forward")
	step := p.Step()
	p.CheckAccessibility()

	p.Click("button >> English")
	p.WaitFor("button >> Share")
	p.WaitFor(".page-mark")
	if p.Step() != step || isChinese(p.Text(".caption")) {
		t.Errorf("at %s, and not %s, it says %q", p.Step(), step, p.Text(".caption"))
	}
	p.ToStart()
	p.ToPrediction()
	p.WaitFor(".lesson-verdict")
	p.Visit(browsertest.URL("lessons"))
	p.WaitFor("h1 >> Lessons")
	if fetched := browsertest.Eval[string](p, `performance.getEntriesByType("resource").map(({name}) => name).join()`); strings.Contains(fetched, "/han/") {
		t.Errorf("an English page fetched %s", fetched)
	}
}

func TestEachFollowerReadsTheirOwnLanguage(t *testing.T) {
	presenter := browsertest.NewPage(t)
	presenter.Visit(browsertest.URL("?lesson=word-count"))
	presenter.WaitFor(".lesson-prose")
	presenter.Click("button >> Classroom")
	presenter.Click("button >> Open a room")
	presenter.WaitFor("dialog >> Only this computer can join")
	code := strings.ReplaceAll(presenter.Text(".invitation-code"), " ", "")
	presenter.Click("dialog button >> Continue")
	presenter.ToPrediction()
	presenter.Click("button >> Ask the room")

	follower := chinesePage(t)
	follower.Visit(browsertest.URL("?room=" + code))
	follower.WaitFor(".poll-question >> 记录")
	follower.Click("button.poll-choice")
	presenter.WaitFor(".poll >> 1 of 1 answered")
}

const cities = `城市 = sc.parallelize([("北京市朝阳区（东）", 1), ("上海", 2), ("乌鲁木齐，新疆维吾尔自治区", 3)], 2)
各城市的合计人数 = 城市.reduceByKey(lambda a, b: a + b)
print(各城市的合计人数.collect())`

func TestAUsersChineseFitsItsPlaceAndExportsWithItsFont(t *testing.T) {
	p := browsertest.OpenProgram(t, cities)
	p.Click("button >> Export")
	if svg, _ := os.ReadFile(p.Download("button >> This step as SVG")); !strings.Contains(string(svg), "U+57ce") {
		t.Error("the SVG has no font for 城")
	}
	p.Click("button >> 中文")
	p.WaitFor("button >> English")
	p.WaitForRun()
	p.CheckEveryStep(14)
	p.Click("button >> 导出")
	saved := browsertest.NewPage(t)
	saved.Visit("file://" + p.Download("button >> HTML"))
	saved.WaitForRun()
	if !isChinese(saved.Text(".forward")) || !browsertest.Eval[bool](saved, `[...document.fonts].some((font) => font.family.includes("Noto") && font.status === "loaded")`) {
		t.Error("the saved page is not in Chinese, in a font of its own")
	}
}

func compose(p *browsertest.Page, pinyin string) {
	for n := range int64(len(pinyin)) {
		browsertest.Call(p, input.ImeSetComposition, input.ImeSetCompositionParams{Text: pinyin[:n+1], SelectionStart: n + 1, SelectionEnd: n + 1})
	}
}

func TestAnInputMethodTypesInTheEditorAndTheForms(t *testing.T) {
	p := browsertest.OpenProgram(t, "words = sc.parallelize([1])\n")
	p.Click(".cm-content")
	p.Press(kb.End, kb.ModifierCtrl)
	p.Press(`print("`)
	compose(p, "bei'jing")
	p.WaitForRun()
	p.Insert("北京")
	p.WaitFor(".output >> 北京")
	p.Press(`"`)
	compose(p, "，")
	p.Insert("，")
	p.WaitFor("#program-pane >> full-width sign")

	p.SetProgram("")
	p.Click("button >> Add a source")
	p.Click(".palette input")
	compose(p, "wen")
	// Escape, like Enter, belongs to the input method until it has done.
	browsertest.Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: "Escape", WindowsVirtualKeyCode: 229})
	p.Insert("文本")
	if got := p.Value(".palette input"); got != "文本" {
		t.Errorf("the field holds %q", got)
	}
}

func TestAFileCanBeDroppedOnTheChinesePage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "dropped.py")
	if err := os.WriteFile(path, []byte("dropped = sc.parallelize([1])\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	p := chinesePage(t)
	p.Visit(browsertest.URL(""))
	p.WaitForRun()
	p.Drop(path)
	p.WaitFor(".cm-line >> dropped")
}
