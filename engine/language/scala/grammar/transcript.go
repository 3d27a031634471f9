package grammar

import (
	"regexp"
	"strings"
)

var (
	prompt       = regexp.MustCompile(`(?m)^[ \t]*scala ?>`)
	continuation = regexp.MustCompile(`^[ \t]{2,}\|( |\s*$)`)
	command      = regexp.MustCompile(`^\s*:(paste|quit|q|reset|silent)\b`)
)

// WithoutPrompts reads a session that was copied from the shell as the shell itself does: once there
// is a prompt, lines without one are its answers. What it drops becomes spaces, so that no span moves.
func WithoutPrompts(text string) (code string, answers int) {
	var kept strings.Builder
	prompted, pasting := false, false
	for line := range strings.Lines(text) {
		body := strings.TrimRight(line, "\r\n")
		dropped := len(prompt.FindString(body))
		switch {
		case dropped > 0:
			prompted, pasting = true, false
		case pasting:
			pasting = !strings.HasPrefix(body, "// Exiting paste mode")
		case prompted && continuation.MatchString(body):
			dropped = len(continuation.FindString(body))
		case prompted && strings.TrimSpace(body) != "" && !strings.HasPrefix(strings.TrimSpace(body), "//"):
			dropped = len(body)
			answers++
		}
		if match := command.FindStringSubmatch(body[dropped:]); match != nil {
			dropped, pasting = len(body), match[1] == "paste"
		}
		kept.WriteString(strings.Repeat(" ", dropped) + line[dropped:])
	}
	return kept.String(), answers
}
