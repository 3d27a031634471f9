package compose

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const twoSources = `a = sc.parallelize([(1, 2), (3, 4)], 2)  # left
b = sc.parallelize([(1, 5)], 1)
print(a.count())
`

func (u user) waitForCode(code string) {
	u.t.Helper()
	u.WaitFor(".cm-line >> " + code)
	u.WaitForRun()
}

func TestDrags(t *testing.T) {
	u := withProgram(t, twoSources)
	u.choose("a = parallelize")
	u.Drag(".palette-item b >> filter", ".diagram-scene .link")
	u.submit()
	u.waitForCode("print(a.filter(lambda kv: kv[1] % 2 == 0).count())")

	u.Drag(".palette-item b >> map", node("b = parallelize"))
	u.submit()
	u.waitForCode("mapped = b.map(")

	u.Drag(node("mapped = map"), node("a = parallelize"))
	u.WaitFor(".palette h3 >> Combine a with mapped")
	u.Screenshot("combine")
	u.add("union")
	u.waitForCode("both = a.union(mapped)")

	u.Drag(node("both = union"), node("count"))
	u.waitForCode("print(both.count())")
	u.Screenshot("rewired")
	u.wantTexts(".output", "3\n")
}

func TestToolsShareOneHistoryWithTyping(t *testing.T) {
	u := withProgram(t, twoSources)
	u.Click(".cm-line >> print(")
	u.Press(kb.End)
	u.Insert(" # typed") // keys that come slowly would be several steps of the history
	u.WaitForRun()
	u.choose("a = parallelize")
	u.keyboard = true
	u.press(".tools button >> Rename")
	u.Press("left" + kb.Enter)
	u.waitForCode("print(left.count()) # typed")
	u.press(".tools button >> Cache")
	u.waitForCode(", 2).cache()  # left")
	u.press(".tools button >> Edit")
	u.pick("numSlices: 4")
	u.submit()
	u.waitForCode(", 4).cache()  # left")
	u.press(".tools button >> Duplicate")
	u.waitForCode("data = sc.parallelize([(1, 2), (3, 4)], 4)")
	u.press(".node-pills button >> b")
	u.Press(kb.Delete)
	u.WaitGone(node("b = parallelize"))
	u.CheckAccessibility()

	for range 5 {
		u.Press("z", kb.ModifierCtrl)
	}
	u.wantProgram(strings.Replace(twoSources, "count())", "count()) # typed", 1))
	u.Press("z", kb.ModifierCtrl)
	u.wantProgram(twoSources)
}

func TestAChainIsEditedInPlace(t *testing.T) {
	u := withProgram(t, `total = (sc.range(6)
    .map(lambda n: n * 2)   # double
    .filter(lambda n: n > 2)
    .sum())
`)
	u.choose("map")
	u.open("distinct")
	u.submit()
	u.choose("filter")
	u.Click(".tools button >> Delete")
	u.WaitGone(node("filter"))
	u.wantProgram(`total = (sc.range(6)
    .map(lambda n: n * 2)   # double
    .distinct()
    .sum())
`)
}

func TestThePreviewFollowsTyping(t *testing.T) {
	u := withProgram(t, "numbers = sc.parallelize([2, 1, 0], 1)\n")
	u.choose("numbers")
	u.open("map")
	u.Fill("[name=f]", "lambda n: 2 // n")
	u.WaitFor(".form-preview >> ZeroDivisionError")
	u.WaitFor(".form-preview >> at the record 0")
	u.Fill("[name=f]", "lambda n: (n +")
	u.WaitFor(".form-preview >> Function is not valid Python")
	u.Fill("[name=f]", "lambda n: n * 21")
	u.WaitFor(".form-preview code >> 42")
	u.Press(kb.Enter)
	u.waitForCode("mapped = numbers.map(lambda n: n * 21)")
}

func TestANodeMadeInALoopLeadsToItsLine(t *testing.T) {
	u := withProgram(t, "data = sc.range(4)\nfor _ in range(2):\n    data = data.map(abs)\n")
	u.choose("map")
	u.WaitFor("#composer-pane p >> in the code")
	u.Screenshot("loop")
	u.Click("#composer-pane button >> Go to line 3")
	u.Wait(`document.activeElement.matches(".cm-content") && getSelection().toString().includes("map(abs)")`)
}

func TestTheEditorCompletesAndExplains(t *testing.T) {
	u := withProgram(t, `from pyspark.sql import functions as F
pairs = sc.parallelize([(1, 2)])
people = spark.createDataFrame([("Ada", 36)], ["name", "years"])
`)
	u.Click(".cm-content")
	u.Press(kb.End, kb.ModifierCtrl)
	for typed, completed := range map[string]string{
		"pairs.reduceByK": "reduceByKey", "people.ye": "years", `people.select("na`: "name", "F.row_n": "row_number",
		"spark.catalog.listT": "listTables", `spark.conf.get("skewJoin.en`: "spark.sql.adaptive.skewJoin.enabled",
	} {
		u.Press(typed)
		u.Wait(fmt.Sprintf(`document.querySelector(".cm-completionLabel")?.textContent === %q`, completed))
		u.Press(kb.Home, kb.ModifierShift)
		u.Press(kb.Backspace)
		u.Press(kb.End, kb.ModifierShift)
		u.Press(kb.Delete)
	}
	u.Press(`spark.conf.get("spark.sql.ansi.enabled")` + kb.Escape)
	u.WaitForRun()
	for word, explained := range map[string]string{
		"parallelize": "numSlices", `"years"`: "A column of type bigint", `"spark.sql.ansi.enabled"`: "Default: true",
	} {
		// The first move underlines the call, which replaces the element under the mouse.
		x, y := u.Hover(".cm-line span >> " + word)
		u.Do(chromedp.MouseEvent("mouseMoved", x+1, y))
		u.WaitFor(".cm-tooltip-hover >> " + explained)
		u.Screenshot("hover")
		u.Hover(".caption")
		u.WaitGone(".cm-tooltip-hover")
	}
}
