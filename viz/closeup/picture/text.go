package picture

import (
	"slices"
	"strings"

	"golang.org/x/text/width"
)

const (
	fontSize  = 14.0
	largeSize = 18.0
)

// Text writes one line, whose middle is at the point's height.
func (s *Shape) Text(at Point, text string, styles ...Style) *Shape {
	label := s.add("text", numeric("x y", at.X, at.Y+5), styles)
	label.text = text
	return label
}

// Fitted writes one line. If it is wider than room it is cut, and its tip has all of it.
func (s *Shape) Fitted(at Point, room float64, text string, styles ...Style) *Shape {
	if Measure(text, styles...) <= room {
		return s.Text(at, text, styles...)
	}
	left := room - Measure("…", styles...)
	for i, letter := range text {
		if left -= Measure(string(letter), styles...); left < 0 {
			return s.Text(at, text[:i]+"…", styles...).Tip(text)
		}
	}
	return s.Text(at, text, styles...)
}

// Heading writes a bold line across the sheet, and returns the y under it.
func (s *Shape) Heading(y float64, text string, styles ...Style) float64 {
	s.Fitted(At(Left, y+Line/2), Right-Left, text, append(styles, Bold)...)
	return y + Line + 4
}

// Note writes a quiet paragraph across the sheet, and returns the y under it.
func (s *Shape) Note(y float64, text string) float64 {
	return s.Paragraph(Area(Left, y, Right-Left, 0), text, Muted)
}

// Paragraph wraps text to the width of area, and returns the y under it.
func (s *Shape) Paragraph(area Rect, text string, styles ...Style) float64 {
	x, y := area.X, area.Y
	if slices.Contains(styles, Centred) {
		x = area.Centre().X
	}
	for _, line := range Wrap(text, area.W, styles...) {
		s.Fitted(At(x, y+Line/2), area.W, line, styles...)
		y += Line
	}
	return y
}

// Wrap breaks text between words into lines that are at most room wide.
func Wrap(text string, room float64, styles ...Style) []string {
	var lines []string
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && Measure(lines[last]+" "+word, styles...) <= room {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Measure is how wide text is: exactly for Code, and a little more than it needs otherwise.
func Measure(text string, styles ...Style) float64 {
	code, ems := slices.Contains(styles, Code), 0.0
	for _, letter := range text {
		ems += advance(letter, code)
	}
	if !code && slices.Contains(styles, Bold) {
		ems *= 1.04
	}
	if slices.Contains(styles, Large) {
		return ems * largeSize
	}
	return ems * fontSize
}

func advance(letter rune, code bool) float64 {
	if letter > 0xFF {
		if kind := width.LookupRune(letter).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			return 1.25
		}
	}
	switch {
	case code:
		return 0.6
	case strings.ContainsRune(" iljI.,:;'|!·", letter):
		return 0.29
	case strings.ContainsRune("ftr()[]/", letter):
		return 0.39
	case strings.ContainsRune("mwMW%…→", letter):
		return 0.95
	case letter >= 'a' && letter <= 'z':
		return 0.59
	case letter >= '0' && letter <= '9':
		return 0.65
	}
	return 0.7
}
