package lesson

import (
	"regexp"
	"shufflescope/engine/phrase"
	"strings"
)

// A slip in lesson.md's own markup is valid Markdown, so it would reach the learner as text.

var (
	codeSpan      = regexp.MustCompile("`[^`\n]*`")
	likeAnOption  = regexp.MustCompile(`^\s*(?:[-*+]|\d+[.)])?\s*\[\s*(?:[xX*✓]?|\{.*?\})\s*\](?:[^(\[:]|$)`)
	likeAHeading  = regexp.MustCompile(`(?i)^\s*#+\s*(?:(?:at|predict)\s+\S*/|goal\s.*[<>=])|^(?:\s+##\s*|##|#\s*)(?:try|hint|(?:at|predict)\s+\S+)\s*$`)
	likeAClaim    = regexp.MustCompile(`(?i)<!-+\s*claim`)
	imageTag      = regexp.MustCompile(`(?i)<img\b`)
	closedComment = regexp.MustCompile(`(?s)<!--.*?-->`)
)

// typosIn looks at the lines below the settings, the first of which has the given number.
func typosIn(body string, first int) (typos []Problem) {
	kind, fence := Opening, 0
	// Blanking keeps the line numbers.
	blank := func(text string) string { return strings.Repeat("\n", strings.Count(text, "\n")) }
	unbraced := expression.ReplaceAllStringFunc(body, func(braced string) string {
		if strings.Contains(braced[2:], "{{") || strings.Contains(braced, "\n## ") { // it has run into a later one
			return "{{" + blank(braced)
		}
		return blank(braced)
	})
	bare, uncommented := strings.Split(unbraced, "\n"), strings.Split(closedComment.ReplaceAllStringFunc(body, blank), "\n")
	for i, line := range strings.Split(body, "\n") {
		report := func(message string) { typos = append(typos, inText(first+i, phrase.Worded, "text", message)) }
		switch isFence := strings.HasPrefix(line, "```"); {
		case isFence && fence == 0:
			fence = first + i
		case isFence:
			fence = 0
		}
		parts, prose := heading.FindStringSubmatch(line), codeSpan.ReplaceAllString(line, "")
		switch {
		case strings.Contains(bare[i], "{{"):
			report(phrase.Say(`this {{"{{"}} is never closed: end the expression with }}`))
		case fence != 0:
		case strings.Contains(codeSpan.ReplaceAllString(bare[i], ""), "}}") && parts == nil && !claimLine.MatchString(line):
			report(phrase.Say(`this }} closes nothing: start the expression with {{"{{"}}`))
		case parts != nil:
			kind = Kind(strings.ToLower(parts[1]))
		case optionLine.MatchString(line) && kind != Predict:
			report(phrase.Say(`an option belongs under a "## predict" heading`))
		case likeAnOption.MatchString(line) && kind == Predict && !optionLine.MatchString(line):
			report(phrase.Say(`write an option as "- [ ] wrong" or "- [x] right", with those spaces, at the start of its line`))
		case likeAHeading.MatchString(line):
			report(phrase.Say(`a section's heading starts its line with "## "`))
		case likeAClaim.MatchString(prose) && !claimLine.MatchString(line):
			report(phrase.Say(`write a claim on one line of its own, as "<!-- claim CONDITION -->"`))
		case strings.Contains(codeSpan.ReplaceAllString(uncommented[i], ""), "<!--"):
			report(phrase.Say("this <!-- is never closed, and hides the rest of its section"))
		case imageTag.MatchString(prose):
			report(phrase.Say("raw HTML is not shown: write an image as ![what it shows](images/NAME.png)"))
		}
	}
	if fence != 0 {
		typos = append(typos, inText(fence, "this ``` is never closed, so the headings below it are taken for code"))
	}
	return typos
}
