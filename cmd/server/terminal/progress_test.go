package terminal

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"shufflescope/viz/story"
)

func TestTheProgressLineNeverTouchesWhatIsPrinted(t *testing.T) {
	var screen strings.Builder
	line := NewProgressLine(&screen, time.Hour)
	line.Show(story.Progress{Text: "too soon", Tasks: 2})
	line.revealed = true
	line.Show(story.Progress{Text: "half", Done: 1, Tasks: 2})
	fmt.Fprint(line.Above(&screen), "one ")
	fmt.Fprint(line.Above(&screen), "line\n")
	line.Show(story.Progress{})

	bar := noWrap + "[======      ] half" + wrap + eraseLine
	if got, want := screen.String(), bar+"one line\n"+bar; got != want {
		t.Errorf("the terminal got %q, not %q", got, want)
	}
}
