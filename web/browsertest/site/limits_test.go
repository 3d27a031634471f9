package site

import (
	"testing"

	"shufflescope/web/browsertest"
)

func TestNoProgramFreezesThePage(t *testing.T) {
	p := tablet(t)
	p.Visit(browsertest.URL(""))
	p.WaitForRun()
	stillRuns := func(n string) {
		t.Helper()
		p.SetProgram("print(sc.range(10).sum() * 10" + n + ")")
		p.WaitFor("#program-pane .output >> 45" + n)
	}

	p.SetProgram("print(sc.range(3).count())\nwhile True:\n    pass")
	p.WaitFor(".failure >> the time limit of 10s")
	p.WaitFor(".status >> stopped at line")
	p.Screenshot("site-time-limit")
	stillRuns("0")

	// An edit ends the loop, long before its limit.
	p.Fill(".editor", "import itertools\nsum(itertools.count())")
	p.WaitFor(".status .busy")
	stillRuns("00")

	p.SetProgram("kept = []\nwhile True:\n    kept.append('x' * 10_000_000 + str(len(kept)))")
	p.WaitFor(".failure >> the memory limit of 256 MB")
	stillRuns("000")
}
