package svg

import (
	"unicode"

	"golang.org/x/text/width"
)

// Font is a typeface at a size in pixels. The proportional faces have the
// metrics that Helvetica, Arial and Liberation Sans share, so an exported
// picture fits its boxes on any machine.
type Font struct {
	Size       float64
	Bold, Mono bool
}

// Width is how wide text is drawn. Beyond ASCII it errs on the wide side.
func (f Font) Width(text string) float64 {
	total := 0
	for _, r := range text {
		total += f.advance(r)
	}
	return float64(total) * f.Size / 1000
}

// Fit cuts text short, with an ellipsis, if it is wider than limit.
func (f Font) Fit(text string, limit float64) string {
	if f.Width(text) <= limit {
		return text
	}
	used := f.Width("…")
	for at, r := range text {
		if used += f.Width(string(r)); used > limit {
			return text[:at] + "…"
		}
	}
	return text
}

// advance is in thousandths of the font's size.
func (f Font) advance(r rune) int {
	ascii := r >= ' ' && r <= '~'
	switch {
	case f.Mono && r < 0x250:
		return 602
	case ascii && f.Bold:
		return int(boldWidths[r-' '])
	case ascii:
		return int(regularWidths[r-' '])
	case r == '·':
		return 333
	case unicode.Is(unicode.Mn, r):
		return 0
	case r >= 0x1F000 || unicode.Is(unicode.So, r):
		return 1300
	case unicode.IsLower(r) && width.LookupRune(r).Kind() != width.EastAsianFullwidth:
		return 700
	}
	return 1000
}

// The advances of the characters from space to tilde.
var (
	regularWidths = [...]uint16{
		278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
		556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
		1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
		667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
		333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
		556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
	}

	boldWidths = [...]uint16{
		278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278,
		556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611,
		975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833, 722, 778,
		667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556,
		333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611,
		611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
	}
)
