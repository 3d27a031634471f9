package compose

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const chain = `n = 2  # knob 1..5
a = sc.parallelize([1, 2, 3], n)
b = a.map(lambda x: x + 1)
c = b.filter(lambda x: x > 1)
print(c.collect())
`

const typedFunction = "lambda x: x * 21"

func (u user) wantValue(selector, want string) {
	u.t.Helper()
	if got := u.Value(selector); got != want {
		u.t.Errorf("%s holds %q, want %q", selector, got, want)
	}
}

// typeAtStart types in the editor, before its first line.
func (u user) typeAtStart(text string) {
	u.t.Helper()
	u.Click(".cm-line")
	u.Press(kb.Home, kb.ModifierCtrl)
	u.Insert(text)
}

func TestAFormKeepsWhatWasTypedHoweverItIsLeft(t *testing.T) {
	u := withProgram(t, chain)
	u.choose("a = parallelize")
	u.open("map")
	u.Fill("[name=f]", typedFunction)
	for _, leave := range []func(){
		func() { u.Press(kb.Escape) },
		func() { u.choose("b = map") },
		func() { u.Click("button >> Close the composer"); u.Click("#compose-toggle") },
		func() { u.Reload(); u.Click("#compose-toggle") },
	} {
		u.Click("[name=f]")
		leave()
		u.WaitFor(".unfinished >> map")
		u.Screenshot("unfinished")
		u.Click("button >> Back to it")
		u.wantValue("[name=f]", typedFunction)
	}
	u.WaitFor(".form-preview code >> 21")
	u.Prefer("dark", "reduce")
	u.Screenshot("resumed-dark")
	u.CheckAccessibility()
	u.submit()
	u.waitForCode("a.map(" + typedFunction + ")")

	u.open("map")
	u.wantCount(".resumed", 0)
	u.Fill("[name=f]", typedFunction)
	u.Click(".form-buttons button >> Cancel")
	u.open("map")
	u.wantCount(".resumed", 0)
}

func TestAFormFollowsItsNodeThroughEditsElsewhere(t *testing.T) {
	u := withProgram(t, chain)
	u.choose("b = map")
	u.Click(".tools button >> Edit")
	u.Fill("[name=f]", typedFunction)

	u.Click(".knob input")
	u.waitForCode("n = 3")
	u.typeAtStart("(\n")
	u.WaitFor(".composer-note >> To go on composing")
	u.Press("z", kb.ModifierCtrl)
	u.typeAtStart("first = sc.range(2).map(abs)\n")
	u.WaitFor(node("first = map"))
	u.wantValue("[name=f]", typedFunction)
	u.WaitFor(".form-preview code >> 63")
	u.submit()
	u.wantProgram("first = sc.range(2).map(abs)\n" + strings.NewReplacer("n = 2", "n = 3", "lambda x: x + 1", typedFunction).Replace(chain))
}

func TestANameThatIsRefusedOrLeftStaysInItsField(t *testing.T) {
	u := withProgram(t, chain)
	u.choose("b = map")
	u.Click(".tools button >> Rename")
	u.Press("plus one" + kb.Enter)
	u.WaitFor(".rename .form-problem")
	u.Screenshot("rename-refused")
	u.Press(kb.Escape)
	u.Click("#compose-toggle")
	u.wantValue(".rename input", "plus one")
}

func TestADoubleClickIsOneGesture(t *testing.T) {
	u := withProgram(t, chain)
	u.choose("c = filter")
	u.DoubleClick(".tools button >> Cache", func() { u.waitForCode(".cache()") })
	u.DoubleClick(".tools button >> Delete", func() { u.WaitGone(node("c = filter")) })
	// A gesture waits for those before it, so none is left once this one shows.
	u.Click(".knob input")
	u.waitForCode("n = 3")
	u.wantCount(node("b = map"), 1)
	for range 2 {
		u.Press("z", kb.ModifierCtrl)
	}
	u.wantProgram(strings.Replace(chain, "x > 1)", "x > 1).cache()", 1))
}

func TestAHeldDeleteKeyDeletesOneNode(t *testing.T) {
	u := withProgram(t, chain)
	u.choose("c = filter")
	u.Press(kb.Delete)
	u.WaitGone(node("c = filter"))
	u.Do(chromedp.Evaluate[chromedp.Void](`void document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Delete", repeat: true, bubbles: true}))`))
	u.Click(".knob input")
	u.waitForCode("n = 3")
	u.wantCount(node("b = map"), 1)
}

func TestUndoFollowsClicksAlone(t *testing.T) {
	u := withProgram(t, chain)
	u.choose("c = filter")
	for _, gesture := range []func(){
		func() { u.add("distinct"); u.Wait(`document.activeElement.matches(".palette input")`) },
		func() { u.Click(".knob input"); u.waitForCode("n = 3") },
	} {
		gesture()
		u.Press("z", kb.ModifierCtrl)
		u.wantProgram(chain)
	}

	u.SwitchTo("pyspark")
	u.Press("z", kb.ModifierCtrl)
	u.WaitForRuntime("core")
	u.Press("y", kb.ModifierCtrl)
	u.WaitForRuntime("pyspark")

	// Where the user is typing, the key is the field's.
	u.Click(".palette input")
	u.Press("sort")
	u.Press("z", kb.ModifierCtrl)
	u.WaitForRuntime("pyspark")
}

func TestTypedRecordsMayMixQuotesAndBareWords(t *testing.T) {
	u := onEmptyCanvas(t, false)
	u.open("Typed records")
	u.Fill("[name=records]", "\"Ann\", Paris\nBo, Lima")
	u.submit()
	u.waitForCode(`[("Ann", "Paris"), ("Bo", "Lima")]`)
}

func TestTheSettingsFormShowsWhatTheRunSetAndKeepsWhatIsTyped(t *testing.T) {
	u := withProgram(t, `spark.sql("SET spark.sql.shuffle.partitions=7")
numbers = spark.range(0, 9, 1, 2)
print(numbers.count())
`)
	const field = `[name="spark.sql.shuffle.partitions"]`
	u.Click("#compose-toggle")
	u.Click(".node-pills button >> count")
	u.Click(".sql-settings > summary")
	u.wantValue(field, "7")
	u.Fill(field, "3")
	u.Press(kb.Escape)
	u.waitForCode("SET spark.sql.shuffle.partitions=3")
}
