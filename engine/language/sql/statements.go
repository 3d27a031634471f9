package sql

import (
	"iter"
	"regexp"
	"strings"

	"shufflescope/engine/trace"
)

// lexeme is coarser than the parser's tokens, and never fails: what is not closed goes to the end, for the parser to report.
var lexeme = regexp.MustCompile(`(?s)--[^\r\n]*|/\*.*?(?:\*/|\z)|[rR]'[^']*'?|[rR]"[^"]*"?|'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|` + "`[^`]*`?" + `|[\pL\pN_.]+|[^\s\x{FEFF}]`)

type piece struct {
	trace.Span
	text string
}

func (p piece) isComment() bool {
	return strings.HasPrefix(p.text, "--") || strings.HasPrefix(p.text, "/*") && !strings.HasPrefix(p.text, "/*+")
}

func pieces(program string, part trace.Span) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		at := trace.Span{From: part.From, Line: part.Line}
		for _, found := range lexeme.FindAllStringIndex(program[part.From:part.To], -1) {
			from := part.From + found[0]
			at = trace.Span{From: from, To: part.From + found[1], Line: at.Line + strings.Count(program[at.From:from], "\n")}
			if !yield(piece{at, program[at.From:at.To]}) {
				return
			}
		}
	}
}

// Statements returns the places of the statements in a part of a program, without their semicolons and the comments around them.
func Statements(program string, part trace.Span) (statements []trace.Span) {
	begun := false
	for p := range pieces(program, part) {
		switch {
		case p.isComment():
		case p.text == ";":
			begun = false
		case begun:
			statements[len(statements)-1].To = p.To
		default:
			statements, begun = append(statements, p.Span), true
		}
	}
	return statements
}
