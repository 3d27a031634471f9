package sql

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"shufflescope/engine/language/knob"
	"shufflescope/engine/trace"
)

var literal = regexp.MustCompile(`(?i)^(?:\.?\d|['"]|true$|false$)`)

// Knobs returns those in a part of a program. Each turns the last constant on its line, or the value of a SET.
func Knobs(program string, part trace.Span) (knobs []knob.Knob) {
	var line []piece
	for p := range pieces(program, part) {
		if len(line) > 0 && line[0].Line != p.Line {
			line = nil
		}
		if !p.isComment() {
			line = append(line, p)
			continue
		}
		name, at := turned(program, line)
		if k, ok := knob.Read(program, p.Line, strings.TrimPrefix(p.text, "--"), name, at, knobSpelling); ok {
			knobs = append(knobs, k)
		}
	}
	return knobs
}

var knobSpelling = knob.Spelling{
	False: "false", True: "true",
	Misplaced: "a knob belongs after a number, a text in quotes, true or false, as in: WHERE amount > 100  -- knob 0..500",
}

var setting = regexp.MustCompile(`(?is)^(SET\s+` + "`?([^\\s=`]+)`?" + `\s*=\s*)([^;]*[^;\s])`)

// turned finds the constant that a knob at the end of a line would turn, and the name before it.
func turned(program string, line []piece) (name string, at trace.Span) {
	if len(line) == 0 {
		return "", at
	}
	from := line[0].From
	if parts := setting.FindStringSubmatch(program[from:line[len(line)-1].To]); parts != nil {
		return parts[2], trace.Span{From: from + len(parts[1]), To: from + len(parts[0]), Line: line[0].Line}
	}
	word := ""
	for i, p := range line {
		if !literal.MatchString(p.text) {
			if strings.ContainsFunc(p.text, unicode.IsLetter) {
				word = strings.Trim(p.text, "`")
			}
			continue
		}
		name, at = word, p.Span
		if i > 1 && line[i-1].text == "-" && strings.Contains("=<>(,", line[i-2].text) {
			at.From = line[i-1].From
		}
	}
	return name, at
}

var reset = regexp.MustCompile(`(?is)^RESET\b\s*(.*)`)

// Set gives a key its value for all the statements in some parts of a program. Where a SET names
// the key, its value changes. With first, one is added at the top, unless one stands among the SETs there.
func Set(program string, parts []trace.Span, wanted trace.Setting, first bool) string {
	var statements []trace.Span
	for _, part := range parts {
		statements = append(statements, Statements(program, part)...)
	}
	given := strings.TrimSpace(wanted.Value)
	line, isEarly := "SET "+wanted.Key+" = "+given, false
	for _, at := range slices.Backward(statements) {
		set, undone := setting.FindStringSubmatch(program[at.From:at.To]), reset.FindStringSubmatch(program[at.From:at.To])
		switch {
		case set != nil && set[2] == wanted.Key:
			program, isEarly = program[:at.From+len(set[1])]+given+program[at.To:], true
		case undone != nil && (undone[1] == "" || undone[1] == wanted.Key):
			program = program[:at.To] + ";\n" + line + program[at.To:]
		case set == nil:
			isEarly = false
		}
	}
	if top := len(program); first && !isEarly {
		if len(statements) > 0 {
			top = statements[0].From
		}
		return program[:top] + line + ";\n" + program[top:]
	}
	return program
}
