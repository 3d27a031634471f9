package phrase

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// forms are the ways to write a gap, beside {{.name}} for the value as it is:
//
//	{{number .n}}                 1,200
//	{{count .n "task"}}           1 task, or 1,200 tasks
//	{{count .n "copy" "copies"}}  with its plural spelled out
//	{{word .n "is" "are"}}        the word alone
//	{{quote .text}}               "text"
type forms struct{ template.TextParser }

// Cacheable lets the library parse a message once, since a language's forms never change.
func (*forms) Cacheable() bool { return true }

func formsOf(tag language.Tag) *forms {
	printer := message.NewPrinter(tag)
	number := func(n any) string { return printer.Sprint(n) }
	word := func(n any, one string, many ...string) string {
		whole := reflect.ValueOf(n)
		if whole.CanInt() && plural.Cardinal.MatchPlural(tag, int(max(whole.Int(), -whole.Int())), 0, 0, 0, 0) == plural.One {
			return one
		}
		return append(many, one+"s")[0]
	}
	return &forms{template.TextParser{Funcs: map[string]any{
		"number": number,
		"word":   word,
		"count":  func(n any, one string, many ...string) string { return number(n) + " " + word(n, one, many...) },
		"quote":  func(text any) string { return fmt.Sprintf("%q", text) },
	}}}
}

// Number writes a count with its thousands set apart: 1,200.
func Number[N int | int64](n N) string { return Phrase("{{number .n}}").With("n", n) }

// ByteSize writes a size as Spark's UI does: 28.3 KiB.
func ByteSize[N int | int64 | float64](size N) string {
	n := float64(size)
	if n < 1024 {
		return fmt.Sprintf("%.0f B", n)
	}
	for _, unit := range []string{"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"} {
		if n /= 1024; n < 1024 {
			return strings.TrimSuffix(fmt.Sprintf("%.1f", n), ".0") + " " + unit
		}
	}
	return beyondUnits.With()
}

const beyondUnits Phrase = "over 1,000 EiB"

const (
	// Each joins what stands before it to what follows.
	nextItem     Phrase = "{{.items}}, {{.item}}"
	nextSentence Phrase = "{{.sentences}} {{.sentence}}"

	listOfTwo   Phrase = "{{.first}} and {{.last}}"
	listOfMore  Phrase = "{{.first}} and {{number .n}} more"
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
		return listOfMore.With("first", Items(words[:last]), "n", len(items)-last)
	}
	return listOfTwo.With("first", Items(words[:last]), "last", words[last])
}

// Items joins all of them, with the comma of a list.
func Items(items []string) string {
	return strings.Join(items, nextItem.With("items", "", "item", ""))
}

// Sentences joins the sentences that are not empty.
func Sentences(sentences ...string) string {
	said := slices.DeleteFunc(slices.Clone(sentences), func(s string) bool { return s == "" })
	if len(said) < 2 {
		return strings.Join(said, "")
	}
	return strings.Join(said, nextSentence.With("sentences", "", "sentence", ""))
}
