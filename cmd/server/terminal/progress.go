package terminal

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"shufflescope/viz/story"
)

const (
	barWidth = 12
	// eraseLine also returns to the line's start. Between noWrap and wrap, a narrow window cuts the line short.
	eraseLine, noWrap, wrap = "\r\x1b[K", "\x1b[?7l", "\x1b[?7h"
)

// ProgressLine is the last line of a terminal, which says how far a run has come.
type ProgressLine struct {
	mu     sync.Mutex
	screen io.Writer
	latest story.Progress
	// midLine is set while the program's own output has an unfinished line, which must not be erased.
	revealed, drawn, midLine bool
}

// NewProgressLine returns a line that stays hidden until the run has taken so long.
func NewProgressLine(screen io.Writer, after time.Duration) *ProgressLine {
	p := &ProgressLine{screen: screen}
	time.AfterFunc(after, func() { p.redraw(func() { p.revealed = true }) })
	return p
}

// Show replaces what the line says. The zero Progress takes it away.
func (p *ProgressLine) Show(progress story.Progress) { p.redraw(func() { p.latest = progress }) }

// Above returns a writer whose text goes above the line.
func (p *ProgressLine) Above(out io.Writer) io.Writer { return above{p, out} }

type above struct {
	line *ProgressLine
	out  io.Writer
}

func (a above) Write(text []byte) (n int, err error) {
	a.line.redraw(func() {
		if n, err = a.out.Write(text); n > 0 {
			a.line.midLine = text[n-1] != '\n'
		}
	})
	return n, err
}

func (p *ProgressLine) redraw(meanwhile func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.drawn {
		fmt.Fprint(p.screen, eraseLine)
	}
	meanwhile()
	if p.drawn = p.revealed && !p.midLine && p.latest.Tasks > 0; p.drawn {
		filled := barWidth * p.latest.Done / p.latest.Tasks
		fmt.Fprintf(p.screen, "%s[%-*s] %s%s", noWrap, barWidth, strings.Repeat("=", filled), p.latest.Text, wrap)
	}
}
