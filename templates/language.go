package templates

import (
	"context"
	"encoding/json"
	"strings"
	"unicode"

	"shufflescope/engine/phrase"
	"shufflescope/static"
	"shufflescope/viz/wording"
)

func say(ctx context.Context, text phrase.Phrase, arguments ...any) string {
	return phrase.OfReader(ctx).Say(text, arguments...)
}

func (s Start) in(language phrase.Language) Start {
	s.Glossary = wording.Glossary(language)
	return s
}

// writesHan reports whether a language's pages need the Chinese font. On others, users' Chinese is in the system's.
func writesHan(language phrase.Language) bool {
	return strings.ContainsFunc(language.Name(), func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

// Wording is what a page's script needs to speak the page's language, and to offer the others.
type Wording struct {
	// Messages are the script's own, by their English.
	Messages json.RawMessage `json:"messages,omitempty"`
	// Names has each language's name for itself, by its tag.
	Names map[phrase.Language]string `json:"names"`
}

func wordingIn(language phrase.Language) Wording {
	names := map[phrase.Language]string{}
	for _, l := range phrase.Languages() {
		names[l] = l.Name()
	}
	return Wording{static.Translations[string(language)], names}
}
