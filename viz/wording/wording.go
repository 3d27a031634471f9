// Package wording is the catalog of everything that the pictures and captions
// say, a file for each subject. A translation replaces the phrases and nothing else.
package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Phrase is a text with named gaps. {name} prints a value as it is. A count
// takes a noun: {n:task} gives "1 task" or "1,200 tasks", and {n:copy|copies}
// spells out the plural. {n:} is the count alone, and {n?is|are} the word alone.
type Phrase string

// With fills the gaps. Values come in the order in which their names first appear.
func (p Phrase) With(values ...any) string {
	var text strings.Builder
	var names []string
	rest := string(p)
	for {
		before, after, found := strings.Cut(rest, "{")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		var gap string
		gap, rest, _ = strings.Cut(after, "}")
		name, form := gap, ""
		if at := strings.IndexAny(gap, ":?"); at >= 0 {
			name, form = gap[:at], gap[at:]
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
		if index := slices.Index(names, name); index < len(values) {
			text.WriteString(fill(form, values[index]))
		} else {
			text.WriteString("{" + gap + "}")
		}
	}
}

func fill(form string, value any) string {
	plain := fmt.Sprint(value)
	count, err := strconv.ParseInt(plain, 10, 64)
	if form == "" || err != nil {
		return plain
	}
	word, plural, spelled := strings.Cut(form[1:], "|")
	switch {
	case word == "" && !spelled:
		return Number(count)
	case count != 1 && spelled:
		word = plural
	case count != 1:
		word += "s"
	}
	if form[0] == '?' {
		return word
	}
	return Number(count) + " " + word
}

// Number writes a count with its thousands set apart: 1,200.
func Number[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

const (
	listOfTwo   Phrase = "{first} and {last}"
	listOfMore  Phrase = "{first} and {n:} more"
	longestList        = 6
)

// List joins items as a sentence does, "0, 1 and 2", and counts the rest of a long list.
func List[T any](items []T) string {
	words := make([]string, min(len(items), longestList))
	for i := range words {
		words[i] = fmt.Sprint(items[i])
	}
	last := len(words) - 1
	switch {
	case len(items) <= 1:
		return strings.Join(words, "")
	case len(items) > longestList:
		return listOfMore.With(strings.Join(words[:last], ", "), len(items)-last)
	}
	return listOfTwo.With(strings.Join(words[:last], ", "), words[last])
}

// Sentences joins the sentences that are not empty.
func Sentences(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(sentences), func(s string) bool { return s == "" }), " ")
}
