package terminal

import (
	"bytes"
	"io"
	"strings"
	"text/tabwriter"

	"golang.org/x/text/width"
)

// Table aligns the tab-separated cells that are written to it, when it is flushed.
type Table struct {
	bytes.Buffer
	out io.Writer
}

// NewTable starts an empty one.
func NewTable(out io.Writer) *Table { return &Table{out: out} }

// secondColumn stands for the right half of a Chinese character, since tabwriter counts runes.
const secondColumn = '\uFFFF'

// Flush writes the rows.
func (t *Table) Flush() error {
	var aligned strings.Builder
	writer := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	var counted []rune
	for _, r := range t.String() {
		counted = append(counted, r)
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			counted = append(counted, secondColumn)
		}
	}
	t.Reset()
	_, _ = io.WriteString(writer, string(counted)) // a Builder cannot fail
	_ = writer.Flush()
	_, err := io.WriteString(t.out, strings.ReplaceAll(aligned.String(), string(secondColumn), ""))
	return err
}
