package phrase

import (
	"encoding/json"
	"regexp"
	"slices"
	"testing"
)

func catalogOf(t *testing.T, l Language) (catalog map[string]string) {
	if err := json.Unmarshal(l.Catalog(), &catalog); err != nil || len(catalog) == 0 {
		t.Fatalf("%s.json is unreadable: %v", l, err)
	}
	return catalog
}

// shownGap matches a gap whose value a reader sees, which is any but the number that picks a word.
var shownGap, anyGap = regexp.MustCompile(`\{\{(?:(?:number|count|quote) )?\.(\w+)`), regexp.MustCompile(`\{\{(?:\w+ )?\.(\w+)`)

func gapsOf(text string, gap *regexp.Regexp) (names []string) {
	for _, match := range gap.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	return names
}

func TestEveryCatalogHasEveryPhraseAndNoOther(t *testing.T) {
	english := catalogOf(t, English)
	for _, l := range Languages() {
		catalog := catalogOf(t, l)
		for id, source := range english {
			text := catalog[id]
			if text == "" {
				t.Errorf("%s.json lacks %q: %q", l, id, source)
			} else if _, err := l.speaker().forms.Parse(text, "", ""); err != nil {
				t.Errorf("%s.json, %q: %v", l, id, err)
			} else if !allIn(gapsOf(source, shownGap), gapsOf(text, shownGap)) || !allIn(gapsOf(text, anyGap), gapsOf(source, anyGap)) {
				t.Errorf("%s.json, %q: %q has other gaps than %q", l, id, text, source)
			}
		}
		for id, text := range catalog {
			if english[id] == "" {
				t.Errorf("%s.json has the stale %q: %q", l, id, text)
			}
		}
	}
}

func allIn(some, all []string) bool {
	return !slices.ContainsFunc(some, func(name string) bool { return !slices.Contains(all, name) })
}
