package formats

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"shufflescope/engine/conf"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/value"
)

// options remembers which of them a format has asked for, so as to warn of the rest.
type options struct {
	given map[string]string
	// conf and rules have the defaults of some options.
	conf    *conf.Conf
	rules   *expr.Semantics
	asked   []string
	purpose string
	warn    func(text phrase.Phrase, args ...any)
}

func newOptions(given map[string]string, c *conf.Conf, purpose string, warn func(phrase.Phrase, ...any)) *options {
	return &options{given: given, conf: c, rules: expr.SemanticsOf(c), purpose: purpose, warn: warn}
}

func (o *options) lookUp(name string) (text string, ok bool) {
	o.asked = append(o.asked, name)
	for _, key := range slices.Sorted(maps.Keys(o.given)) {
		if strings.EqualFold(key, name) {
			return o.given[key], true
		}
	}
	return "", false
}

func (o *options) text(name, fallback string) string {
	if text, ok := o.lookUp(name); ok {
		return text
	}
	return fallback
}

func (o *options) flag(name string, fallback bool) bool {
	return o.choice(name, strconv.FormatBool(fallback), "true", "false") == "true"
}

// choice returns one of some words, which may be given in any letter case.
func (o *options) choice(name, fallback string, words ...string) string {
	word := strings.ToLower(o.text(name, fallback))
	if !slices.Contains(words, word) {
		panic(o.invalid(name, strings.Join(words, " or ")))
	}
	return word
}

func (o *options) number(name string, fallback float64) float64 {
	n, err := strconv.ParseFloat(o.text(name, strconv.FormatFloat(fallback, 'f', -1, 64)), 64)
	if err != nil {
		panic(o.invalid(name, "a number"))
	}
	return n
}

// character returns one character, or "" for none.
func (o *options) character(name, fallback string) string {
	text := strings.Trim(o.text(name, fallback), "\x00")
	if utf8.RuneCountInString(text) > 1 {
		panic(o.invalid(name, "one character"))
	}
	return text
}

func (o *options) invalid(name, wanted string) *value.Exception {
	return value.Errorf("IllegalArgumentException", "The option %s must be %s, but it is %q.", name, wanted, o.text(name, ""))
}

// lacks refuses options that Spark would obey.
func (o *options) lacks(names ...string) {
	for _, name := range names {
		if _, ok := o.lookUp(name); ok {
			panic(value.Unsupported("Shufflescope does not support the option {{.name}} for {{.purpose}}", "name", name, "purpose", o.purpose).WithHint("Leave it out, or run the program on real Spark."))
		}
	}
}

// only refuses an option, unless it has the one value that Shufflescope follows.
func (o *options) only(name, followed string) {
	if text := o.text(name, followed); !strings.EqualFold(text, followed) {
		panic(value.Unsupported("Shufflescope supports the option {{.name}} only as {{quote .followed}}, and not as {{quote .text}}", "name", name, "followed", followed, "text", text))
	}
}

func (o *options) finish() {
	for _, key := range slices.Sorted(maps.Keys(o.given)) {
		if !slices.ContainsFunc(o.asked, func(name string) bool { return strings.EqualFold(key, name) }) {
			o.warn("The option {{.option}} has no effect on {{.purpose}}, here or in Spark.{{with .suggestion}} {{.}}{{end}}", "option", key, "purpose", o.purpose, "suggestion", phrase.DidYouMean(key, o.asked))
		}
	}
}
