package picture

import (
	"math"
	"slices"
	"strconv"

	"shufflescope/engine/phrase"
	"shufflescope/viz/svg"
	"shufflescope/viz/wording"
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
	if cut := fontOf(styles).Fit(text, room+0.01); cut != text {
		return s.Text(at, cut, styles...).Tip(text)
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

// NoteIfAny is a Note about n things, such as those that are not drawn, unless there are none.
func (s *Shape) NoteIfAny(y float64, text wording.Phrase, n int) float64 {
	if n <= 0 {
		return y
	}
	return s.Note(y, text.With("n", n))
}

// Paragraph wraps text to the width of area, and returns the y under it.
func (s *Shape) Paragraph(area Rect, text string, styles ...Style) float64 {
	x, y := area.X, area.Y
	if slices.Contains(styles, Centred) {
		x = area.Centre().X
	}
	for _, line := range fontOf(styles).Wrap(text, area.W) {
		s.Fitted(At(x, y+Line/2), area.W, line, styles...)
		y += Line
	}
	return y
}

// Measure is how wide text is drawn.
func Measure(text string, styles ...Style) float64 { return fontOf(styles).Width(text) }

func fontOf(styles []Style) svg.Font {
	font := svg.Font{Size: fontSize, Bold: slices.Contains(styles, Bold), Mono: slices.Contains(styles, Code)}
	if slices.Contains(styles, Large) {
		font.Size = largeSize
	}
	return font
}

// Decimal writes a measurement with about three digits, and all those before the point.
func Decimal(x float64) string {
	if math.Abs(x) >= 1000 {
		return phrase.Number(int64(math.Round(x)))
	}
	if math.Abs(x) >= 100 {
		return strconv.FormatFloat(math.Round(10*x)/10, 'f', -1, 64)
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 3, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// Named writes a number with its noun if there is room, so that it is not taken for a record.
func Named(name wording.Phrase, number int, room float64) string {
	if text := name.With("n", number); Measure(text, Bold)+6 <= room {
		return text
	}
	return strconv.Itoa(number)
}

// Brief cuts a record to a length that suits a caption.
func Brief(record string) string {
	const longest = 40
	if letters := []rune(record); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return record
}

// Upright writes a centred line that reads upwards, for a vertical axis.
func (s *Shape) Upright(at Point, text string, styles ...Style) {
	s.Text(at, text, append(styles, Centred)...).attributes += ` transform="rotate(-90 ` + at.String() + `)"`
}
