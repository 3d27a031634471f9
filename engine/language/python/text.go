package python

import (
	"strings"
	"unicode/utf8"
)

// shortText is the length up to which going through a string costs less than remembering it.
const shortText = 128

// longText remembers the long strings that were last measured and last joined.
// Without it, loops of s[i] and of s += piece would take quadratic time.
type longText struct {
	measured string
	// runes are the characters of measured, or nil if each is one byte.
	runes  []rune
	joined strings.Builder
}

// characters returns nil if each character is one byte.
func (l *longText) characters(text string) []rune {
	if text == l.measured {
		return l.runes
	}
	var runes []rune
	if utf8.RuneCountInString(text) != len(text) {
		runes = []rune(text)
	}
	if len(text) > shortText {
		l.measured, l.runes = text, runes
	}
	return runes
}

func (l *longText) length(text string) int {
	if len(text) <= shortText {
		return utf8.RuneCountInString(text)
	}
	if runes := l.characters(text); runes != nil {
		return len(runes)
	}
	return len(text)
}

func (l *longText) index(text string, key Value) Value {
	runes := l.characters(text)
	switch slice, isSlice := key.(*slice); {
	case isSlice && runes == nil:
		return sliceBytes(text, slice)
	case isSlice:
		return string(sliceOf(runes, slice))
	case runes == nil:
		return boxCharacter(rune(text[position(key, len(text), "string", "string index")]))
	}
	return boxCharacter(runes[position(key, len(runes), "string", "string index")])
}

var latin1 = func() (characters [256]Value) {
	for r := range rune(len(characters)) {
		characters[r] = string(r)
	}
	return characters
}()

// boxCharacter returns a string of one character, without allocating if it is a common one.
func boxCharacter(r rune) Value {
	if int(r) < len(latin1) {
		return latin1[r]
	}
	return string(r)
}

func (l *longText) join(a, b string) string {
	if len(a) <= shortText {
		return a + b
	}
	if a != l.joined.String() {
		l.joined.Reset()
		l.joined.Grow(len(a) + len(b))
		l.joined.WriteString(a)
	}
	l.joined.WriteString(b)
	return l.joined.String()
}
