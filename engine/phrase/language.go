package phrase

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// Language names a catalog by its BCP 47 tag. One that has no catalog speaks English.
type Language string

// English is the language of the phrases in the source.
const English Language = "en"

var speakers = func() map[Language]func() *speaker {
	known := map[Language]func() *speaker{}
	entries, _ := catalogs.ReadDir("catalog") // it is embedded
	for _, entry := range entries {
		l := Language(strings.TrimSuffix(entry.Name(), ".json"))
		known[l] = sync.OnceValue(func() *speaker { return newSpeaker(l, l.Catalog()) })
	}
	return known
}()

// Catalog is the file of a language that is built in.
func (l Language) Catalog() []byte {
	catalog, _ := catalogs.ReadFile("catalog/" + string(l) + ".json") // another has none
	return catalog
}

// Learn adds a language whose catalog is not built in. Nothing may be worded meanwhile.
func Learn(l Language, catalog []byte) {
	speakers[l] = sync.OnceValue(func() *speaker { return newSpeaker(l, catalog) })
}

// Languages lists English, and then the others that have a catalog.
func Languages() []Language {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(speakers)), func(l Language) bool { return l == English })
	return append([]Language{English}, others...)
}

// Match returns the first language that a list such as "zh-CN,en;q=0.8" asks for and that has a catalog.
func Match(wishes string) (l Language, ok bool) {
	tags, _, _ := language.ParseAcceptLanguage(wishes) // an unreadable list asks for nothing
	for _, tag := range tags {
		base, _ := tag.Base()
		for _, l := range []Language{Language(tag.String()), Language(base.String())} {
			if speakers[l] != nil {
				return l, true
			}
		}
	}
	return English, false
}

var current atomic.Pointer[Language]

// Use sets the language of this process, which is a command's, or a worker's for one request.
// What serves several readers at once words its phrases with Language.Say instead.
func Use(l Language) { current.Store(&l) }

// InUse is the language that Use has set.
func InUse() Language {
	if l := current.Load(); l != nil {
		return *l
	}
	return English
}

func inUse() *speaker { return InUse().speaker() }

type readersKey struct{}

// ForReader notes the language of the person whom ctx serves.
func ForReader(ctx context.Context, l Language) context.Context {
	return context.WithValue(ctx, readersKey{}, l)
}

// OfReader is the language that ForReader has noted, or else the one in use.
func OfReader(ctx context.Context) Language {
	l, _ := ctx.Value(readersKey{}).(Language)
	return cmp.Or(l, InUse())
}

// ownName is translated as the name of the catalog's language.
const ownName Phrase = "English"

// Name is what the language calls itself.
func (l Language) Name() string { return l.Say(ownName) }

// Say fills a phrase's gaps in this language.
func (l Language) Say(p Phrase, arguments ...any) string { return l.speaker().say(p, arguments) }

// Explain is an error's text, in this language if Error made it.
func (l Language) Explain(err error) string { return l.Say(Worded, "text", err) }

func (l Language) speaker() *speaker {
	if load := speakers[l]; load != nil {
		return load()
	}
	return speakers[English]()
}

// speaker words phrases in one language.
type speaker struct {
	*i18n.Localizer
	forms *forms
}

func newSpeaker(l Language, catalog []byte) *speaker {
	tag := language.Make(string(l))
	bundle := i18n.NewBundle(tag)
	bundle.MustParseMessageFileBytes(catalog, string(l)+".json")
	return &speaker{i18n.NewLocalizer(bundle, string(l)), formsOf(tag)}
}

func (s *speaker) say(p Phrase, arguments []any) string {
	if p == "" {
		return ""
	}
	named := make(map[string]any, len(arguments)/2)
	for i := 0; i < len(arguments); i += 2 {
		filling := arguments[i+1]
		switch unworded := filling.(type) {
		case Phrase:
			filling = s.say(unworded, nil)
		case *worded:
			filling = s.say(unworded.phrase, unworded.arguments)
		}
		named[arguments[i].(string)] = filling
	}
	return s.MustLocalize(&i18n.LocalizeConfig{
		DefaultMessage: &i18n.Message{ID: p.ID(), Other: string(p)},
		TemplateData:   named,
		TemplateParser: s.forms,
	})
}
