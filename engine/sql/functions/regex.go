package functions

import "shufflescope/engine/jvm"

func compileRegex(source string) *jvm.Regex {
	r, ok := jvm.CompileRegex(source)
	if !ok {
		panic(failure("SparkRuntimeException", "INVALID_PARAMETER_VALUE.PATTERN", "'%s' is not a valid regular expression.", source).
			WithHint(`To mean a character such as ( [ * + or ? itself, put a backslash before it.`))
	}
	return r
}

func groupOf(m jvm.Match, text []rune, i int) string {
	if i < 0 || i >= len(m) {
		panic(failure("SparkRuntimeException", "INVALID_PARAMETER_VALUE.REGEX_GROUP_INDEX", "The regular expression has %d groups, so there is no group %d.", len(m)-1, i).
			WithHint("Group 0 is the whole match."))
	}
	return m.Group(text, i)
}

func expanded(r *jvm.Regex, replacement string, text []rune, m jvm.Match) string {
	return r.Expand(replacement, text, m, func(reference string) error {
		return failure("SparkRuntimeException", "INVALID_REGEXP_REPLACE", "In the replacement '%s', %s names no group.", replacement, reference).
			WithHint(`Write $1 for the first group, and \$ for a dollar sign.`)
	})
}
