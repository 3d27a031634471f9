package svg

import (
	"unicode"

	"golang.org/x/text/width"
)

// Font is one of the embedded typefaces at a size in pixels: Inter with tabular
// digits at weight 400 or 600, or JetBrains Mono.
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
		return 600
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
		return 720
	}
	return 1000
}

// The advances of the characters from space to tilde, under tabular-nums. That also changes
// Inter's spaces, brackets and signs: a hyphen is as wide as a digit.
var (
	regularWidths = [...]uint16{
		269, 288, 466, 633, 642, 982, 644, 300, 391, 391, 648, 648, 269, 648, 269, 360,
		648, 648, 648, 648, 648, 648, 648, 648, 648, 648, 269, 269, 648, 648, 648, 511,
		966, 690, 654, 730, 722, 601, 590, 746, 743, 269, 571, 672, 565, 903, 753, 765,
		639, 765, 644, 642, 646, 744, 690, 985, 682, 679, 629, 391, 360, 391, 471, 456,
		323, 562, 612, 571, 612, 583, 370, 613, 591, 242, 242, 549, 242, 876, 591, 600,
		612, 612, 376, 528, 327, 591, 562, 818, 546, 562, 552, 391, 333, 391, 648,
	}
	boldWidths = [...]uint16{
		269, 321, 523, 644, 650, 1004, 663, 326, 391, 391, 647, 647, 269, 647, 269, 379,
		647, 647, 647, 647, 647, 647, 647, 647, 647, 647, 269, 269, 647, 647, 647, 543,
		999, 728, 659, 737, 722, 605, 588, 749, 746, 277, 580, 703, 565, 922, 759, 769,
		645, 773, 652, 650, 660, 736, 728, 1020, 720, 713, 652, 391, 379, 391, 481, 469,
		351, 574, 624, 583, 624, 591, 389, 626, 612, 262, 262, 569, 262, 900, 612, 609,
		624, 624, 397, 549, 353, 612, 587, 839, 569, 588, 566, 391, 359, 391, 647,
	}
)
