package svg

import (
	"regexp"
	"strings"

	"github.com/rivo/uniseg"
)

var (
	// unbroken matches a word, or a number with its unit.
	unbroken = regexp.MustCompile(`\S*\d (?:[KMGTPE]iB|B|ms)\b\S*|\S+`)
	// unspaced matches the writing that sets no spaces between its words, and its punctuation.
	unspaced = regexp.MustCompile(`[\x{2E80}-\x{9FFF}\x{FF00}-\x{FFEF}]`)
)

// piecesOf cuts text where a line may end. A piece begins with the space before it, if it has one.
func piecesOf(text string) (pieces []string) {
	for _, word := range unbroken.FindAllString(text, -1) {
		if !unspaced.MatchString(word) {
			pieces = append(pieces, " "+word)
			continue
		}
		for space, state := " ", -1; word != ""; space = "" {
			var piece string
			piece, word, _, state = uniseg.FirstLineSegmentInString(word, state)
			if last := len(pieces) - 1; space == "" && strings.HasSuffix(pieces[last], " ") {
				pieces[last] += piece // a number's unit
			} else {
				pieces = append(pieces, space+piece)
			}
		}
	}
	return pieces
}

// broken fills lines up to limit. They keep their first piece's space, so that they can be joined again.
func (f Font) broken(text string, limit float64) (lines []string) {
	for _, piece := range piecesOf(text) {
		if last := len(lines) - 1; last >= 0 && f.Width(strings.TrimPrefix(lines[last], " ")+piece) <= limit {
			lines[last] += piece
		} else {
			lines = append(lines, piece)
		}
	}
	return lines
}

// Wrap breaks text into lines no wider than limit, but for a word that is.
func (f Font) Wrap(text string, limit float64) []string {
	lines := f.broken(text, limit)
	for i, line := range lines {
		lines[i] = strings.TrimPrefix(line, " ")
	}
	return lines
}

// Lines breaks text into at most so many lines, each of which is cut short if need be.
func (f Font) Lines(text string, limit float64, most int) []string {
	lines := f.broken(text, limit)
	if len(lines) > most {
		lines = append(lines[:most-1], strings.Join(lines[most-1:], ""))
	}
	for i, line := range lines {
		lines[i] = f.Fit(strings.TrimPrefix(line, " "), limit)
	}
	return lines
}
