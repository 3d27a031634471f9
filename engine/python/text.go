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

func (l *longText) index(text string, key Value) string {
	runes := l.characters(text)
	switch slice, isSlice := key.(*Slice); {
	case isSlice && runes == nil:
		return sliceBytes(text, slice)
	case isSlice:
		return string(sliceOf(runes, slice))
	case runes == nil:
		return text[position(key, len(text), "string", "string index"):][:1]
	}
	return string(runes[position(key, len(runes), "string", "string index")])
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
