// Package phrase words everything that Shufflescope itself says. What Spark,
// Python or a program prints is not ours to word, and stays a plain string.
//
// Every constant of type Phrase in the project is gathered into catalog/en.json,
// in go-i18n's format. A translation is another file there, with the same ids.
//
//	phrase.go    phrases, and errors made of them
//	forms.go     numbers, plurals and lists
//	language.go  the languages, and the one that is in use
//	suggest.go   the name that a user probably meant
package phrase

import (
	"strconv"

	"github.com/cespare/xxhash/v2"
)

//go:generate go run ./extract

// Phrase is an English text with named gaps, such as {{.stage}}. forms.go has
// the ways to write a gap. Users' text may fill a gap, and is never a Phrase.
type Phrase string

// ID names the phrase in every catalog. It follows the text, so rewording leaves no old translation in use.
func (p Phrase) ID() string { return strconv.FormatUint(xxhash.Sum64String(string(p)), 36) }

// With fills the gaps in the language that is in use, from names and values in turn: With("stage", 3, "n", tasks).
func (p Phrase) With(arguments ...any) string { return inUse().say(p, arguments) }

// String words a phrase that has no gaps, so that one phrase can fill a gap of another.
func (p Phrase) String() string { return p.With() }

// MarshalText words a phrase on its way to the page.
func (p Phrase) MarshalText() ([]byte, error) { return []byte(p.With()), nil }

// Say is With, for a phrase that is written where it is used.
func Say(p Phrase, arguments ...any) string { return p.With(arguments...) }

// Worded passes on a text that is in words already.
const Worded Phrase = "{{.text}}"

// Error returns an error that is worded when it is read. It wraps the errors among its arguments.
func Error(p Phrase, arguments ...any) error { return &worded{p, arguments} }

type worded struct {
	phrase    Phrase
	arguments []any
}

func (w *worded) Error() string { return w.phrase.With(w.arguments...) }

func (w *worded) Unwrap() (causes []error) {
	for _, argument := range w.arguments {
		if cause, ok := argument.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}
