// Package phrase words everything that Shufflescope itself says. What Spark,
// Python or a program prints is not ours to word, and stays a plain string.
//
// Every constant of type Phrase in the project is gathered into catalog/en.json,
// in go-i18n's format. A translation is another file there, with the same ids.
package phrase

import (
	_ "embed"
	"strconv"
	"sync"

	"github.com/cespare/xxhash/v2"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:generate go run ./extract

// Phrase is an English text with named gaps, such as {{.stage}}. forms.go has
// the ways to write a gap. Users' text may fill a gap, and is never a Phrase.
type Phrase string

// ID names the phrase in every catalog. It follows the text, so rewording leaves no old translation in use.
func (p Phrase) ID() string { return strconv.FormatUint(xxhash.Sum64String(string(p)), 36) }

// With fills the gaps, from names and values in turn: With("stage", 3, "n", tasks).
func (p Phrase) With(arguments ...any) string { return p.in(english(), arguments) }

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

func (p Phrase) in(speaker *speaker, arguments []any) string {
	if p == "" {
		return ""
	}
	named := make(map[string]any, len(arguments)/2)
	for i := 0; i < len(arguments); i += 2 {
		named[arguments[i].(string)] = arguments[i+1]
	}
	return speaker.MustLocalize(&i18n.LocalizeConfig{
		DefaultMessage: &i18n.Message{ID: p.ID(), Other: string(p)},
		TemplateData:   named,
		TemplateParser: speaker.forms,
	})
}

// speaker words phrases in one language.
type speaker struct {
	*i18n.Localizer
	forms *forms
}

func newSpeaker(tag language.Tag, catalog []byte) *speaker {
	bundle := i18n.NewBundle(tag)
	bundle.MustParseMessageFileBytes(catalog, tag.String()+".json")
	return &speaker{i18n.NewLocalizer(bundle, tag.String()), formsOf(tag)}
}

//go:embed catalog/en.json
var englishCatalog []byte

var english = sync.OnceValue(func() *speaker { return newSpeaker(language.English, englishCatalog) })
