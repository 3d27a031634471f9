// Package app tests the page around the diagram: the player, the editor, files, links and rooms.
package app

import (
	"strings"
	"testing"

	"shufflescope/web/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func TestFirstVisitOpensOnTheTextbookGraph(t *testing.T) {
	page := browsertest.Open(t)
	page.Screenshot("first-visit")
	if program := page.Program(); !strings.Contains(program, "g = b.join(f)") {
		t.Errorf("the editor holds %q", program)
	}
	page.CheckAccessibility()
}

func TestReloadLosesNoText(t *testing.T) {
	page := browsertest.OpenProgram(t, "print(1)")
	page.SetProgram("print('é', 2)")
	page.Reload()
	if got := page.Program(); got != "print('é', 2)" {
		t.Errorf("after a reload the editor holds %q", got)
	}
}
