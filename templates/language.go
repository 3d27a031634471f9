package templates

import (
	"context"
	"encoding/json"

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
