package functions

import (
	"regexp"
	"strings"

	"github.com/dlclark/regexp2/v2"

	"shufflescope/engine/value"
)

// regex is a regular expression in Java's dialect.
type regex struct {
	engine *regexp2.Regexp
	// literal is the one text that it matches, if it is that simple.
	literal string
}

// match holds the ranges of a match's groups, in characters. A group that took no part has -1.
type match [][2]int

func compileRegex(source string) *regex {
	engine, err := regexp2.Compile(fromJava(source), regexp2.RE2, regexp2.OptionMaintainCaptureOrder())
	if err != nil {
		panic(failure("SparkRuntimeException", "INVALID_PARAMETER_VALUE.PATTERN", "'%s' is not a valid regular expression.", source).
			WithHint(`To mean a character such as ( [ * + or ? itself, put a backslash before it.`))
	}
	if regexp.QuoteMeta(source) == source {
		return &regex{engine, source}
	}
	return &regex{engine: engine}
}

// find returns the first matches, or for a limit of -1 all.
func (r *regex) find(text []rune, limit int) (found []match) {
	err := r.engine.FindRunesMatches(text, 0, func(view regexp2.MatchView) bool {
		groups := make(match, view.GroupCount())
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

func (m match) group(text []rune, i int) string {
	if i < 0 || i >= len(m) {
		panic(failure("SparkRuntimeException", "INVALID_PARAMETER_VALUE.REGEX_GROUP_INDEX", "The regular expression has %d groups, so there is no group %d.", len(m)-1, i).
			WithHint("Group 0 is the whole match."))
	}
	if m[i][0] < 0 {
		return ""
	}
	return string(text[m[i][0]:m[i][1]])
}

var groupReference = regexp.MustCompile(`(?s)\\.?|\$(\{\w+\}|\d)?`)

// expand fills in a replacement's $1 and ${name}.
func (r *regex) expand(replacement string, text []rune, m match) string {
	return groupReference.ReplaceAllStringFunc(replacement, func(reference string) string {
		if len(reference) > 1 && reference[0] == '\\' {
			return reference[1:]
		}
		group := r.engine.GroupNumberFromName(strings.Trim(reference[1:], "{}"))
		if len(reference) == 2 {
			group = int(reference[1] - '0')
		}
		if len(reference) == 1 || group < 0 || group >= len(m) {
			panic(failure("SparkRuntimeException", "INVALID_REGEXP_REPLACE", "In the replacement '%s', %s names no group.", replacement, reference).
				WithHint(`Write $1 for the first group, and \$ for a dollar sign.`))
		}
		return m.group(text, group)
	})
}

// split keeps empty parts at the end, as Spark does.
func (r *regex) split(text string, limit int) (parts []string) {
	if limit <= 0 {
		limit = -1
	}
	if r.literal != "" || r.engine.String() == "" && text != "" {
		return strings.SplitN(text, r.literal, limit)
	}
	letters, start := []rune(text), 0
	for _, m := range r.find(letters, -1) {
		if m[0][1] > 0 && len(parts)+1 != limit {
			parts, start = append(parts, string(letters[start:m[0][0]])), m[0][1]
		}
	}
	return append(parts, string(letters[start:]))
}
