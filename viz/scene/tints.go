package scene

import (
	"strings"

	"shufflescope/viz/figure"
)

// Tints gives each key of a run a colour, in the order that keys are first shown.
type Tints map[string]int

// Tint is a record's colour. The rows of a query have no key, and so none.
func (g *Graph) Tint(record string) int {
	if g.runsQuery() {
		return 0
	}
	return g.tints.of(record)
}

// of is the tint of a record, given as its repr. One that is no tuple has none.
func (t Tints) of(record string) int {
	key, isTuple := keyOf(record)
	if !isTuple {
		return 0
	}
	if t[key] == 0 {
		t[key] = len(t)%figure.Tints + 1
	}
	return t[key]
}

// keyOf finds a tuple's first item, which ends at the first comma outside brackets and quotes.
func keyOf(record string) (string, bool) {
	if !strings.HasPrefix(record, "(") {
		return "", false
	}
	depth, quote := 0, byte(0)
	for i := 1; i < len(record); i++ {
		switch c := record[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '\'' || c == '"':
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		case c == ',' && depth == 0:
			return record[1:i], true
		}
	}
	return "", false
}
