// Package timeformat writes and reads dates and times by Java's patterns, such
// as "yyyy-MM-dd HH:mm", with English names, as Spark does.
//
//	pattern.go  [Compile], and which patterns Spark takes
//	format.go   a time as text
//	parse.go    text as a time
//	zones.go    a time's zone as text
//	policy.go   [Layout]: the choice between these rules and Spark 2's
//	legacy*.go  Spark 2's rules
package timeformat

import (
	"fmt"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Pattern is a compiled pattern.
type Pattern []part

// part is a run of one letter, some text, or a section in brackets.
type part struct {
	letter   byte
	count    int
	text     string
	optional Pattern
}

// longest says which letters exist, and how often each may be repeated.
var longest = map[byte]int{
	'G': 4, 'y': 6, 'D': 3, 'M': 4, 'L': 4, 'd': 2, 'Q': 4, 'q': 4, 'E': 4, 'F': 1, 'a': 1,
	'h': 2, 'K': 2, 'k': 2, 'H': 2, 'm': 2, 's': 2, 'S': 9, 'V': 2, 'z': 4, 'O': 4, 'X': 5, 'x': 5, 'Z': 5,
}

const maxNesting = 50

// Compile panics with a *value.Exception if Spark would refuse the pattern.
func Compile(source string) Pattern {
	sections := []Pattern{{}}
	add := func(p part) { sections[len(sections)-1] = append(sections[len(sections)-1], p) }
	closeSection := func() {
		inner := sections[len(sections)-1]
		sections = sections[:len(sections)-1]
		add(part{optional: inner})
	}
	for rest := source; rest != ""; {
		first, length := rest[0], 1
		switch {
		case first == '\'':
			var text string
			text, length = quoted(source, rest)
			add(part{text: text})
		case first == '[' && len(sections) < maxNesting:
			sections = append(sections, Pattern{})
		case first == ']' && len(sections) > 1:
			closeSection()
		case isLetter(first):
			length = len(rest) - len(strings.TrimLeft(rest, rest[:1]))
			checkLetter(source, first, length)
			add(part{letter: first, count: length})
		case strings.Contains("[]{}#", rest[:1]):
			panic(invalid(source, "has "+rest[:1]+" outside quotes"))
		default:
			add(part{text: rest[:1]})
		}
		rest = rest[length:]
	}
	for len(sections) > 1 {
		closeSection()
	}
	return sections[0]
}

func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

// quoted reads the text in quotes with which the rest of a pattern starts. Two quotes stand for one.
func quoted(source, rest string) (text string, length int) {
	text, _, closed := strings.Cut(rest[1:], "'")
	if !closed {
		panic(invalid(source, "has a quote that is not closed"))
	}
	length = len(text) + 2
	if text == "" || strings.HasPrefix(rest[length:], "'") {
		text += "'"
	}
	return text, length
}

func checkLetter(source string, letter byte, count int) {
	if count <= longest[letter] {
		return
	}
	problem := invalid(source, "has the unknown letter "+string(letter))
	if byWeeks := strings.ContainsRune("YWwu", rune(letter)); byWeeks || longest[letter] > 0 {
		problem.Class = "SparkUpgradeException"
		problem.Message = fmt.Sprintf("[INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION] The pattern '%s' has %s, which Spark no longer takes.", source, strings.Repeat(string(letter), count))
		if byWeeks {
			problem.Hint = phrase.Say("The year is yyyy. For weeks, use weekofyear or dayofweek.")
		}
	}
	if strings.Contains(source, "%") {
		problem.Hint = phrase.Say("Spark takes Java's patterns, and not strftime's: write yyyy-MM-dd HH:mm:ss for %Y-%m-%d %H:%M:%S.")
	}
	panic(problem)
}

func invalid(source, problem string) *value.Exception {
	return value.Errorf("SparkRuntimeException", "[INVALID_DATETIME_PATTERN.WITH_SUGGESTION] The pattern '%s' %s.", source, problem).
		WithHint("Spark takes Java's patterns, such as yyyy-MM-dd HH:mm:ss, with other letters in quotes: 'T'.")
}

// name shortens a month's or a weekday's name, unless its letter comes four times.
func (p part) name(full string) string {
	if p.count < 4 {
		return full[:3]
	}
	return full
}
