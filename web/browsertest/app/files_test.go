package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"shufflescope/web/browsertest"
)

func writeFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestMissingFileIsSuppliedUnderItsName(t *testing.T) {
	page := browsertest.OpenProgram(t, `print(sc.textFile("hdfs://namenode/user/data/poem.txt").count(), "lines")`)
	page.Screenshot("missing-file")
	page.CheckAccessibility()
	page.Choose("button >> Choose the file…", writeFile(t, "mine.txt", "a\r\nb\r\n"))
	page.WaitFor(".output >> 2 lines")

	page.Click(".tab >> Files")
	page.Click(".file-name >> hdfs://namenode/user/data/poem.txt")
	page.Fill("dialog textarea", "a\nb\nc\n")
	page.Screenshot("edit-file")
	page.CheckAccessibility()
	page.Click("dialog button >> Save")
	page.WaitFor(".files >> 9 B") // its line ends are still CRLF

	page.Click("button >> Remove hdfs")
	page.WaitFor(".failure")
	page.Click(".notice button >> Undo")
	page.WaitGone(".failure")
	page.Reload()
	page.WaitFor(".output >> 3 lines")

	page.SetProgram(`print(sc.textFile("C:/logs/2024-*.log").count(), "lines")`)
	page.Click("button >> Type or paste it")
	page.Fill("dialog textarea", "one")
	page.Click("dialog button >> Save")
	page.WaitFor(".output >> 1 lines")
}

func TestDroppedProgramRunsWithItsDataAndArguments(t *testing.T) {
	page := browsertest.FirstVisit(t)
	page.Drop(
		writeFile(t, "upper.py", "\ufeffimport sys\r\nsc.textFile('in.txt', 1).map(lambda s: s + sys.argv[1]).saveAsTextFile('out')\r\n"),
		writeFile(t, "in.txt", "<b>x</b>\n"),
	)
	page.WaitFor(".failure >> IndexError")
	page.WaitForRuntime("pyspark")
	page.Click(".tab >> Files")
	page.Fill("input >> Arguments", `" and y" z`)
	page.WaitFor("button >> Download out/part-00000")
	page.WaitForRun()
	page.Screenshot("files")
	page.CheckAccessibility()
	if got := readFile(t, page.Download("button >> Download out/part-00000")); got != "<b>x</b> and y\n" {
		t.Errorf("the written file holds %q", got)
	}

	page.Drop(writeFile(t, "lab.ipynb", `{"nbformat": 4, "cells": [{"cell_type": "code", "source": ["print(open('in.txt').read(), 6 * 7)"]}]}`))
	page.WaitFor(".output >> 42") // a program opens on its output, whichever tab was open

	page.Drop(writeFile(t, "broken.ipynb", `{"cells": [`))
	page.WaitFor(".notice.problem >> broken.ipynb")
	page.Drop(writeFile(t, "huge.py", strings.Repeat("#\n", 200<<10)))
	page.WaitFor(".notice.problem >> the limit is 256.0 KB")
	if !strings.Contains(page.Program(), "6 * 7") {
		t.Errorf("the refused files replaced the program with %q", page.Program())
	}
}

func TestOtherRuntimeIsOfferedWhereItDiffers(t *testing.T) {
	page := browsertest.OpenProgram(t, `print(sc.parallelize([("a", 1), ("b", 2), ("c", 3)]).partitionBy(3).glom().collect())`)
	inCore := page.Text(".output")
	page.WaitFor(".runtime-note >> In the pyspark runtime, this program prints")
	page.Screenshot("runtime-offer")
	page.Click("button >> Switch to pyspark")
	page.WaitFor(".runtime-note >> In the core runtime")
	if page.Text(".output") == inCore {
		t.Errorf("both runtimes print %s", inCore)
	}

	page.SwitchTo("core")
	page.Paste(".editor .cm-content", "from pyspark import SparkContext\n")
	page.Click(".notice button >> Switch to pyspark")
	page.WaitForRuntime("pyspark")
}

func TestANoticeLiesUnderMenusAndEndsWithItsWorkspace(t *testing.T) {
	page := browsertest.FirstVisit(t)
	page.Resize(900, 700)
	page.Drop(writeFile(t, "latin.py", "\xfc"))
	page.WaitFor(".notice.problem")
	page.Click(".menu > button >> File")
	page.WaitFor(".menu-item >> An empty canvas")
	if !browsertest.Eval[bool](page, `(() => {
		const {x, y} = document.querySelector(".notice").getBoundingClientRect();
		return document.elementFromPoint(x + 20, y + 20).closest(".menu-list") !== null;
	})()`) {
		t.Error("the notice covers the menu")
	}
	page.Click(".menu-item >> An empty canvas")
	page.WaitGone(".notice")
}

func TestOneOfSeveralProgramsIsChosen(t *testing.T) {
	page := browsertest.FirstVisit(t)
	page.Drop(writeFile(t, "a.py", "print('first')"), writeFile(t, "b.py", "print(open('in.txt').read())"), writeFile(t, "in.txt", "beside"))
	page.WaitFor("dialog >> Which program")
	page.Screenshot("which-program")
	page.Click("dialog button >> b.py")
	page.WaitFor(".output >> beside")
}

func TestTheOpeningExampleOpensFromALessonWithItsOutput(t *testing.T) {
	page := browsertest.FirstVisit(t)
	want := page.Program()
	page.Visit(browsertest.URL("?lesson=splitting-skew"))
	page.WaitFor(".lesson-prose")
	page.Click(".menu > button >> File")
	page.Click(".menu-item >> The opening example")
	page.WaitFor(`.tab[aria-pressed="true"] >> Output`)
	if got := page.Program(); got != want {
		t.Errorf("it opens\n%s", got)
	}
}
