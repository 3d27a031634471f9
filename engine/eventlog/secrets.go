package eventlog

import (
	"regexp"
	"strings"

	"shufflescope/engine/conf"
)

const (
	maxText  = 200
	redacted = "[hidden]"
	// A shorter value would be found inside ordinary words.
	shortestSecret = 6
	secretWords    = `secret|passw|pwd|token|credential|login|(?:access|api|account|private)[._-]?key|\bsig\b`
)

var (
	secretKey = regexp.MustCompile(`(?i)` + secretWords)
	// As in password=…, "token" -> "…" and scheme://user:password@host.
	assignedSecret = regexp.MustCompile(`(?i)((?:` + secretWords + `)[\w.-]*["']?(?:=|\s*->\s*|\s*[=:]?\s*["'])["']?)[^\s,;&"')\]]+|(://[^/\s:@]*:)[^@\s]+`)
	// Numbers, sizes and switches cannot hold a secret.
	plainValue = regexp.MustCompile(`(?i)^(true|false|-?[\d.]+[kmgtp]?b?)$`)
)

// texts cleans each text of the log that is kept, and keeps equal ones once.
type texts struct {
	kept    map[string]string
	secrets map[string]bool
}

// harmless returns the settings that the engine knows and that are numbers or
// switches. It remembers the values that look like secrets, to hide them in other texts.
func (t *texts) harmless(settings map[string]string) map[string]string {
	kept := map[string]string{}
	for key, value := range settings {
		switch {
		case plainValue.MatchString(value) && conf.Lookup(key) != nil:
			kept[key] = value
		case len(value) >= shortestSecret && secretKey.MatchString(key):
			if t.secrets == nil {
				t.secrets = map[string]bool{}
			}
			t.secrets[value] = true
		}
	}
	return kept
}

// keep returns the text on one line, without secrets, and cut to maxText.
func (t *texts) keep(text string) string {
	if clean, ok := t.kept[text]; ok {
		return clean
	}
	clean := text
	for secret := range t.secrets {
		clean = strings.ReplaceAll(clean, secret, redacted)
	}
	clean = strings.Join(strings.Fields(clean[:min(len(clean), 4*maxText)]), " ")
	clean = assignedSecret.ReplaceAllString(clean, "${1}${2}"+redacted)
	if len(clean) > maxText {
		clean = strings.ToValidUTF8(clean[:maxText], "") + "…"
	}
	if len(text) <= 4*maxText {
		if t.kept == nil {
			t.kept = map[string]string{}
		}
		t.kept[text] = clean
	}
	return clean
}
