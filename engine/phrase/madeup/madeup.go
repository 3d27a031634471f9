// Package madeup is a language for tests: English in full-width letters. Whatever
// is still in plain letters among its words has missed the catalogs.
package madeup

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"shufflescope/engine/phrase"
)

// Language has the tag that is customary for such a language.
const Language phrase.Language = "en-XA"

func init() {
	var catalog map[string]string
	_ = json.Unmarshal(phrase.English.Catalog(), &catalog) // the package's own test reads it
	for id, text := range catalog {
		catalog[id] = gapOrWord.ReplaceAllStringFunc(text, func(piece string) string {
			if strings.HasPrefix(piece, "{{") {
				return noun.ReplaceAllStringFunc(piece, func(quoted string) string { return `"` + Spell(strings.Trim(quoted, `"`)) + `"` })
			}
			return Spell(piece)
		})
	}
	encoded, _ := json.Marshal(catalog)
	phrase.Learn(Language, encoded)
}

var gapOrWord, noun = regexp.MustCompile(`\{\{.*?\}\}|[A-Za-z]+`), regexp.MustCompile(`"[^"]*"`)

// Spell writes plain text in the language.
func Spell(text string) string { return width.Widen.String(text) }

// token also takes in what makes a word a piece of code: a dot, a bracket or a number against it.
var token, plainWord = regexp.MustCompile(`[\w$#]+(?:[./:=-][\w$#]+)*[(\[=…]?`), regexp.MustCompile(`^[A-Za-z][a-z]+(?:-[a-z]+)*$`)

// Reader finds the words that are neither code, nor Spark's own, nor a user's.
type Reader struct{ known map[string]bool }

// NewReader is given the user's program, data and names.
func NewReader(users ...string) Reader {
	known := map[string]bool{}
	for _, word := range letters.FindAllString(sparks+strings.Join(users, " "), -1) {
		known[word] = true
	}
	return Reader{known}
}

// EnglishIn lists those of a text.
func (r Reader) EnglishIn(text string) (words []string) {
	isNew := func(part string) bool { return !r.known[part] }
	for _, word := range token.FindAllString(text, -1) {
		if plainWord.MatchString(word) && slices.ContainsFunc(strings.Split(word, "-"), isNew) {
			words = append(words, word)
		}
	}
	return words
}

var letters = regexp.MustCompile(`[A-Za-z]+`)

// sparks are the plain words among the names of Spark's operators, types and units.
const sparks = `ms True False None true false null
	Aggregate Coalesce Exchange Filter Hint Inner Join Limit Project Range Relation Repartition Sort Subquery
	bigint binary string int cast as count subquery scalar dynamicpruning parquet coalesced skewed
	coalesce cogroup hint keys map parallelize prune sample show values `
