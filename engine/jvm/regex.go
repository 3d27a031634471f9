package jvm

import (
	"regexp"
	"strings"

	"github.com/dlclark/regexp2/v2"

	"shufflescope/engine/value"
)

// Regex is a regular expression in Java's dialect.
type Regex struct {
	Source string
	engine *regexp2.Regexp
	// plain is set if it matches only its own text.
	plain bool
}

// Match holds the ranges of a match's groups, in characters. A group that took no part has -1.
type Match [][2]int

// CompileRegex reports false for a pattern that is not valid.
func CompileRegex(source string) (*Regex, bool) {
	engine, err := regexp2.Compile(fromJava(source), regexp2.RE2, regexp2.OptionMaintainCaptureOrder())
	return &Regex{source, engine, regexp.QuoteMeta(source) == source}, err == nil
}

// Find returns the first matches, or for a limit of -1 all.
func (r *Regex) Find(text []rune, limit int) (found []Match) {
	err := r.engine.FindRunesMatches(text, 0, func(view regexp2.MatchView) bool {
		groups := make(Match, view.GroupCount())
		for i := range groups {
			groups[i] = [2]int{-1, -1}
			if start, length, ok := view.GroupRange(i); ok {
				groups[i] = [2]int{start, start + length}
			}
		}
		found = append(found, groups)
		return len(found) != limit
	})
	if err != nil {
		panic(value.OverLimit("the regular expression {{.engine}} needs more backtracking than the limit allows", "engine", r.engine))
	}
	return found
}

// Group is empty if it took no part.
func (m Match) Group(text []rune, i int) string {
	if m[i][0] < 0 {
		return ""
	}
	return string(text[m[i][0]:m[i][1]])
}

// GroupNamed is -1 if there is none.
func (r *Regex) GroupNamed(name string) int { return r.engine.GroupNumberFromName(name) }

var groupReference = regexp.MustCompile(`(?s)\\.?|\$(\{\w+\}|\d)?`)

// Expand fills in a replacement's $1 and ${name}. It throws what missing makes of one that names no group.
func (r *Regex) Expand(replacement string, text []rune, m Match, missing func(reference string) error) string {
	return groupReference.ReplaceAllStringFunc(replacement, func(reference string) string {
		if len(reference) > 1 && reference[0] == '\\' {
			return reference[1:]
		}
		group := r.GroupNamed(strings.Trim(reference[1:], "{}"))
		if len(reference) == 2 {
			group = int(reference[1] - '0')
		}
		if len(reference) == 1 || group < 0 || group >= len(m) {
			panic(missing(reference))
		}
		return m.Group(text, group)
	})
}

// Split keeps empty parts at the end, as Spark SQL does.
func (r *Regex) Split(text string, limit int) (parts []string) {
	if limit <= 0 {
		limit = -1
	}
	if r.plain && (r.Source != "" || text != "") {
		return strings.SplitN(text, r.Source, limit)
	}
	letters, start := []rune(text), 0
	for _, m := range r.Find(letters, -1) {
		if m[0][1] > 0 && len(parts)+1 != limit {
			parts, start = append(parts, string(letters[start:m[0][0]])), m[0][1]
		}
	}
	return append(parts, string(letters[start:]))
}
