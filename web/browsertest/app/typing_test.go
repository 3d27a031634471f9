package app

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/web/browsertest"
)

// settledList resolves once a list of completions that is on its way would take Enter.
// The editor opens it 100 ms after a key, and has it ignore keys for 75 ms more.
const settledList = `new Promise(done => setTimeout(done, 250, true))`

// typeProgram presses every key of a program, with its own indentation in place of the editor's.
func typeProgram(page *browsertest.Page, program string) {
	page.Fill(".editor .cm-content", "")
	for i, line := range strings.Split(program, "\n") {
		if i > 0 {
			browsertest.Eval[bool](page, settledList)
			page.Press(kb.Enter)
			page.Press(kb.Home, kb.ModifierShift)
		}
		page.Press(line)
	}
}

func TestWholeProgramsAreTypedKeyByKey(t *testing.T) {
	for printed, program := range map[string]string{
		"sum 6 1": `import sys
from operator import add
total_so_far = 0
total = 1
def plus(a, b):
    """It's a "sum".
    """
    return a + b
quote = "say \"hi\" :(" + 'C:\\'  # from the '90s :(
n = total
numbers = sc.parallelize([1, 2, 3])
rdd = numbers
count = rdd.count
print(f"sum {rdd.reduce(plus)}", n)  # that's all`,
		"[Row(name='Ada')]": `from pyspark.sql import functions as F
rows = [
    ("Ada", 36),
    ('Bo', 25),
]
people = spark.createDataFrame(rows, ["name", "years"])
age = people.years
old = (people
    .where(age > 30)
    .select(
        "name"
    ))
print(old.collect())`,
	} {
		page := browsertest.FirstVisit(t)
		typeProgram(page, program)
		if got := page.Program(); got != program {
			t.Fatalf("typing gave\n%s\nwant\n%s", got, program)
		}
		page.WaitFor(".output >> " + printed)
	}
}

func TestACompletionIsTakenByTabOrByAnArrowAndEnter(t *testing.T) {
	page := browsertest.OpenProgram(t, "")
	for _, keys := range []string{kb.Tab, kb.ArrowDown + kb.Enter} {
		page.Fill(".editor .cm-content", "")
		page.Press("sc.paralle")
		page.WaitFor(".cm-completionLabel >> parallelize")
		browsertest.Eval[bool](page, settledList)
		page.Screenshot("completion")
		page.Press(keys)
		if got := page.Program(); got != "sc.parallelize" {
			t.Errorf("%q gave %q", keys, got)
		}
	}
}

func TestEnterAfterAFloatThatEndsInADotKeepsTheIndentation(t *testing.T) {
	page := browsertest.OpenProgram(t, "")
	for before, indent := range map[string]string{"y = 1.": "", "y = 2 * 10.  # ten": "", "if True:\n    y = 1.": "    ", "if 2 > 1.:": "    "} {
		page.Fill(".editor .cm-content", before)
		page.Press(kb.Enter + "0")
		if got, want := page.Program(), before+"\n"+indent+"0"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
