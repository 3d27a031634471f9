package stdlib

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"shufflescope/engine/value"
)

// The flags of the re module.
const (
	ignoreCase   = 2
	multiline    = 8
	dotAll       = 16
	unicodeFlag  = 32
	verbose      = 64
	asciiOnly    = 256
	maxNesting   = 200
	inlineLetter = "imsxau"
)

var inlineFlags = [...]int64{ignoreCase, multiline, dotAll, verbose, asciiOnly, unicodeFlag}

// translator reads a pattern in Python's dialect, with Python's complaints, and writes it in regexp2's.
// Every flag but ignoreCase is applied here, and every literal is written as an escape.
type translator struct {
	source []rune
	at     int
	flags  int64
	// names has an entry, which may be empty, for each group after group 0.
	names []string
	depth int
}

func translate(source string, flags int64) (translated string, t *translator) {
	t = &translator{source: []rune(source), flags: flags}
	translated = t.alternatives()
	if t.more() {
		panic(patternError("unbalanced parenthesis", t.at))
	}
	if t.flags&ignoreCase != 0 {
		return "(?i:" + translated + ")", t
	}
	return "(?:" + translated + ")", t
}

func patternError(problem string, position int) *value.Exception {
	return value.Errorf("error", "%s at position %d", problem, position)
}

func (t *translator) more() bool { return t.at < len(t.source) }

func (t *translator) ahead(count int) string {
	return string(t.source[t.at:min(t.at+count, len(t.source))])
}

func (t *translator) accept(text string) bool {
	found := t.ahead(len(text)) == text
	if found {
		t.at += len(text)
	}
	return found
}

func (t *translator) take() rune {
	t.at++
	return t.source[t.at-1]
}

// takeFrom takes up to limit characters that are in set.
func (t *translator) takeFrom(set string, limit int) string {
	start := t.at
	for t.more() && t.at-start < limit && strings.ContainsRune(set, t.source[t.at]) {
		t.at++
	}
	return string(t.source[start:t.at])
}

func (t *translator) alternatives() string {
	var out strings.Builder
	for t.skipComments(); t.more() && t.source[t.at] != ')'; t.skipComments() {
		start := t.at
		if t.accept("|") {
			out.WriteString("|")
		} else if t.quantifier() != "" {
			panic(patternError("nothing to repeat", start))
		} else if atom, repeatable := t.atom(); repeatable {
			out.WriteString(t.quantified(atom))
		} else {
			out.WriteString(atom)
		}
	}
	return out.String()
}

func (t *translator) skipComments() {
	for t.flags&verbose != 0 && t.more() {
		if t.accept("#") {
			for t.more() && t.take() != '\n' {
			}
		} else if t.takeFrom(whitespace, len(t.source)) == "" {
			return
		}
	}
}

var quantifierSyntax = regexp.MustCompile(`^(?:[*+?]|\{(\d+)\}|\{(\d*),(\d*)\})`)

func (t *translator) quantifier() string {
	found := quantifierSyntax.FindStringSubmatch(t.ahead(24))
	if found == nil {
		return ""
	}
	least, _ := strconv.Atoi(found[2])
	if most, err := strconv.Atoi(found[3]); err == nil && most < least {
		panic(patternError("min repeat greater than max repeat", t.at+1))
	}
	t.at += len(found[0])
	return strings.Replace(found[0], "{,", "{0,", 1)
}

func (t *translator) quantified(atom string) string {
	t.skipComments()
	quantifier := t.quantifier()
	switch {
	case quantifier == "":
		return atom
	case t.accept("?"):
		atom += quantifier + "?"
	case t.accept("+"):
		atom = "(?>" + atom + quantifier + ")"
	default:
		atom += quantifier
	}
	if start := t.at; t.quantifier() != "" {
		panic(patternError("multiple repeat", start))
	}
	return atom
}

func (t *translator) atom() (translated string, repeatable bool) {
	switch r := t.take(); {
	case r == '(':
		return t.group(), true
	case r == '[':
		return t.set(), true
	case r == '\\':
		return t.escape()
	case r == '.' && t.flags&dotAll != 0:
		return "(?s:.)", true
	case r == '.':
		return ".", true
	case (r == '^' || r == '$') && t.flags&multiline != 0:
		return "(?m:" + string(r) + ")", false
	case r == '^' || r == '$':
		return string(r), false
	default:
		return literal(r), true
	}
}

func literal(r rune) string {
	if r > unicode.MaxASCII || unicode.IsLetter(r) {
		return string(r)
	}
	return fmt.Sprintf(`\x%02x`, r)
}

func (t *translator) group() string {
	start, outerFlags, opening := t.at-1, t.flags, "("
	switch {
	case !t.accept("?"):
		t.names = append(t.names, "")
	case t.accept("P<"):
		t.nameGroup()
	case t.accept("P="):
		return fmt.Sprintf(`\k<%d>`, t.reference())
	case t.accept("("):
		opening = fmt.Sprintf("(?(%d)", t.reference())
	case t.accept("#"):
		t.until(')', "missing ), unterminated comment")
		return "(?:)"
	case t.accept(":"), t.accept("="), t.accept("!"), t.accept(">"), t.accept("<="), t.accept("<!"):
		opening = string(t.source[start:t.at])
	default:
		if opening = t.inlineFlags(start); opening == "" {
			return ""
		}
	}
	if t.depth++; t.depth > maxNesting {
		panic(value.OverLimit("a pattern's groups are nested more than {{.maxNesting}} deep, which is the limit", "maxNesting", maxNesting))
	}
	body := t.alternatives()
	if !t.accept(")") {
		panic(patternError("missing ), unterminated subpattern", start))
	}
	t.flags, t.depth = outerFlags, t.depth-1
	return opening + body + ")"
}

func (t *translator) until(end rune, problem string) string {
	length := slices.Index(t.source[t.at:], end)
	if length < 0 {
		panic(patternError(problem, t.at))
	}
	text := t.ahead(length)
	t.at += length + 1
	return text
}

func (t *translator) nameGroup() {
	start := t.at
	name := t.until('>', "missing >, unterminated name")
	if !isIdentifier(name) {
		panic(patternError("bad character in group name "+value.Repr(name), start))
	}
	if earlier := slices.Index(t.names, name); earlier >= 0 {
		panic(patternError(fmt.Sprintf("redefinition of group name '%s' as group %d; was group %d", name, len(t.names)+1, earlier+1), start))
	}
	t.names = append(t.names, name)
}

// reference reads a group's name or number, and a closing parenthesis.
func (t *translator) reference() int {
	start := t.at
	name := t.until(')', "missing ), unterminated name")
	if number, err := strconv.Atoi(name); err == nil {
		return number
	}
	if name == "" || !slices.Contains(t.names, name) {
		panic(patternError("unknown group name "+value.Repr(name), start))
	}
	return slices.Index(t.names, name) + 1
}

// inlineFlags reads the i in (?i) or in (?i:…). It returns how the group opens, if it has a body.
func (t *translator) inlineFlags(start int) string {
	read := func() (flags int64) {
		for _, letter := range t.takeFrom(inlineLetter, len(t.source)) {
			flags |= inlineFlags[strings.IndexRune(inlineLetter, letter)]
		}
		return flags
	}
	t.flags |= read()
	if t.accept("-") {
		t.flags &^= read()
	}
	switch {
	case t.at == start+2:
		t.accept("<")
		panic(patternError("unknown extension "+string(t.source[start+1:t.at])+t.ahead(1), start+1))
	case t.accept(")"):
		if start > 0 && !onlyFlags.MatchString(string(t.source[:start])) {
			panic(patternError("global flags not at the start of the expression", start))
		}
		return ""
	case !t.accept(":"):
		panic(patternError("missing -, : or )", t.at))
	case t.flags&ignoreCase != 0:
		return "(?i:"
	}
	return "(?-i:"
}

var onlyFlags = regexp.MustCompile(`^(\s|\(\?[a-z]+\))*$`)
