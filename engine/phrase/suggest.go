package phrase

import (
	"cmp"
	"strings"
)

// Nearest returns the candidate that name is most likely a misspelling of, or
// "" if none is close. Letter case and underscores count for nothing. A tie goes to the
// one that starts more like it, since people seldom slip on the first letters.
func Nearest(name string, candidates []string) string {
	typed := fold(name)
	best, bestDistance := "", len(typed)/3+1
	for _, candidate := range candidates {
		folded := fold(candidate)
		if candidate == name || max(len(folded)-len(typed), len(typed)-len(folded)) > bestDistance {
			continue
		}
		d := distance(typed, folded)
		tie := cmp.Or(sharedStart(typed, fold(best))-sharedStart(typed, folded), strings.Compare(candidate, best))
		if d < bestDistance || d == bestDistance && best != "" && tie < 0 {
			best, bestDistance = candidate, d
		}
	}
	return best
}

// IsTypo reports whether a word is a slip of the fingers away from another: one slip, or two in a long word.
func IsTypo(word, of string) bool {
	typed, meant := fold(word), fold(of)
	slips := min(2, (len(meant)+6)/9)
	return max(len(typed)-len(meant), len(meant)-len(typed)) <= slips && distance(typed, meant) <= slips
}

// DidYouMean returns "Did you mean 'x'?", or "" if no candidate is close to name.
func DidYouMean(name string, candidates []string) string {
	if nearest := Nearest(name, candidates); nearest != "" {
		return Say("Did you mean '{{.nearest}}'?", "nearest", nearest)
	}
	return ""
}

func sharedStart(a, b []rune) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}

func fold(name string) []rune {
	return []rune(strings.ToLower(strings.ReplaceAll(name, "_", "")))
}

// distance counts the insertions, deletions, replacements and swaps of neighbours between a and b.
func distance(a, b []rune) int {
	older, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range b {
			replace := previous[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, previous[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
