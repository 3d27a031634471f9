package jvm

import (
	"regexp"
	"strings"

	"github.com/dlclark/regexp2/v2"
)

var (
	javaToken = regexp.MustCompile(`(?s)\\Q.*?(\\E|$)|\\[pP]\{\w+\}|\\.|\[\^?|&&\[\^?|\(\?|([*+?]|\{[\d,]+\})\+?|.`)
	// javaClasses are the classes that the engine lacks, or knows by another name.
	javaClasses = map[string]string{
		"Lower": "a-z", "Upper": "A-Z", "Alpha": "a-zA-Z", "Digit": "0-9", "Alnum": "a-zA-Z0-9", "XDigit": "0-9a-fA-F", "ASCII": `\x00-\x7f`,
		"Punct": "!-/:-@\\[-`{-~", "Graph": "!-~", "Print": " -~", "Blank": ` \t`, "Cntrl": `\x00-\x1f\x7f`, "Space": `\t-\r `,
		"IsAlphabetic": `\p{L}`, "IsLetter": `\p{L}`, "IsDigit": `\p{Nd}`, "IsPunctuation": `\p{P}`,
		`\h`: `\t\p{Zs}`, `\s`: `\t-\r `,
	}
	// outsideClasses holds what means something else in Java, outside square brackets.
	outsideClasses = map[string]string{`\R`: `(?:\r\n|[\n-\r\u0085\u2028\u2029])`, "$": `(?:$|(?=\r?\n\z))`}
)

// fromJava rewrites a regular expression for the engine, whose dialect is .NET's.
func fromJava(source string) string {
	var (
		out     string
		atom    int      // where the last item starts in out
		groups  []int    // where the open groups start
		closers []string // what ends each open class
	)
	for _, token := range javaToken.FindAllString(source, -1) {
		start, inClass := len(out), len(closers) > 0
		class := javaClasses[strings.Trim(strings.TrimPrefix(strings.TrimPrefix(token, `\p`), `\P`), "{}")]
		switch {
		case strings.HasPrefix(token, `\Q`):
			token = regexp2.Escape(strings.TrimSuffix(token[2:], `\E`))
		case class != "" && !inClass:
			token = map[bool]string{true: "[^", false: "["}[token[1] == 'P'] + class + "]"
		case class != "" && token[1] != 'P':
			token = class
		case inClass && strings.HasPrefix(token, "&&"):
			// To keep what is also in another class is to take away what is not.
			token, closers = map[string]string{"&&[": "-[^", "&&[^": "-["}[token], append(closers, "]")
		case inClass && token == "[":
			token, closers = "", append(closers, "")
		case token[0] == '[':
			closers = append(closers, "]")
		case inClass && token == "]" && !strings.HasSuffix(out, "[") && !strings.HasSuffix(out, "[^") || inClass && strings.HasSuffix(out, `\[`) && token == "]":
			token, closers = closers[len(closers)-1], closers[:len(closers)-1]
		case inClass:
		case outsideClasses[token] != "":
			token = outsideClasses[token]
		case token[0] == '(':
			groups = append(groups, start)
		case token == ")" && len(groups) > 0:
			start, groups = groups[len(groups)-1], groups[:len(groups)-1]
		case len(token) > 1 && token[0] != '\\' && strings.HasSuffix(token, "+"):
			// A possessive quantifier is an atomic group.
			out, token = out[:atom]+"(?>"+out[atom:], token[:len(token)-1]+")"
		}
		if out += token; !inClass {
			atom = start
		}
	}
	return out
}
