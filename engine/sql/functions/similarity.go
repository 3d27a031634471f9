package functions

import "strings"

func init() {
	declare("levenshtein(left, right, threshold=None)", "The number of edits between two texts, or -1 if that is over a threshold.", `"name", F.lit("bob")`, typed("string, string, int -> int", levenshtein))
	declare("soundex(col)", "A code that English names share if they sound alike.", `"name"`, typed("string -> string", soundex))
}

func levenshtein(v values) any {
	other := []rune(v.text(1))
	costs := make([]int, len(other)+1)
	for j := range costs {
		costs[j] = j
	}
	for _, letter := range v.text(0) {
		diagonal := costs[0]
		costs[0]++
		for j, otherLetter := range other {
			if letter != otherLetter {
				diagonal++
			}
			diagonal, costs[j+1] = costs[j+1], min(diagonal, costs[j]+1, costs[j+1]+1)
		}
	}
	if len(v) > 2 && costs[len(other)] > v.int(2) {
		return int64(-1)
	}
	return int64(costs[len(other)])
}

func soundex(v values) any {
	// For A to Z: 0 is a vowel, which parts equal sounds, and 7 a letter that does not.
	const sounds = "01230127022455012623017202"
	var code []byte
	var last byte
	for _, letter := range []byte(strings.ToUpper(v.text(0))) {
		switch isLetter := letter >= 'A' && letter <= 'Z'; {
		case !isLetter && code == nil:
			return v[0]
		case !isLetter:
			last = '0'
		case code == nil:
			code, last = []byte{letter}, sounds[letter-'A']
		case sounds[letter-'A'] != '7':
			if sound := sounds[letter-'A']; sound != '0' && sound != last {
				code = append(code, sound)
			}
			last = sounds[letter-'A']
		}
	}
	if code == nil {
		return ""
	}
	return (string(code) + "000")[:4]
}
