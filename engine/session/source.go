package session

import (
	"regexp"
	"sort"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/parser"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

func (c *Call) program() string { return c.Workspace.Program }

// within returns the place of some bytes that begin at an offset from the start of the call.
func (c *Call) within(offset, length int) trace.Span {
	call := c.At.Span
	from := call.From + offset
	return trace.Span{From: from, To: from + length, Line: call.Line + strings.Count(c.program()[call.From:from], "\n")}
}

func (c *Call) callText() string { return c.program()[c.At.Span.From:c.At.Span.To] }

// placeOf finds a string among the call's arguments. Failing that, it is the call's place.
func (c *Call) placeOf(text string) ast.At {
	for _, quote := range []string{`"`, `'`} {
		if i := strings.Index(c.callText(), quote+text+quote); i >= 0 {
			return ast.At{Span: c.within(i+1, len(text))}
		}
	}
	return c.At
}

// anchor says where the bytes [from, to) of a text, which are one line of it, stand in the program.
type anchor struct{ from, to, at, line int }

// Source returns SQL text that knows where it was written. A string does not remember
// that, so its lines are looked for: in the call, or else in the program above it.
// What is not found, as in an f-string, is blamed on the call.
func (c *Call) Source(text string) parser.Source {
	anchors := c.anchors(text)
	find := func(offset int) (anchor, bool) {
		i := sort.Search(len(anchors), func(i int) bool { return anchors[i].to > offset })
		if i == len(anchors) || anchors[i].from > offset {
			return anchor{}, false
		}
		return anchors[i], true
	}
	return parser.Source{Text: text, Rules: c.Semantics(), Locate: func(from, to int) trace.Span {
		// The end of the text has no length, so the last character stands for it.
		from = max(0, min(from, len(strings.TrimRight(text, " \t\r\n"))-1))
		to = min(max(to, from+1), len(text))
		if first, ok := find(from); ok {
			span := trace.Span{From: first.at + from - first.from, To: first.at + first.to - first.from, Line: first.line}
			if last, ok := find(to - 1); ok {
				span.To = last.at + to - last.from
			}
			return span
		}
		if part := text[from:to]; part != "" && strings.Count(c.callText(), part) == 1 {
			return c.within(strings.Index(c.callText(), part), len(part))
		}
		return c.At.Span
	}}
}

func (c *Call) anchors(text string) (anchors []anchor) {
	program, whole := c.program()[:c.At.Span.To], strings.TrimSpace(text)
	at := strings.Index(c.callText(), whole)
	if at >= 0 {
		at += c.At.Span.From
	} else if at = strings.LastIndex(program, whole); at < 0 {
		first, _, _ := strings.Cut(whole, "\n")
		at = strings.LastIndex(program, strings.TrimSpace(first))
	}
	if at < 0 {
		at = c.At.Span.From
	}
	line, offset := 1+strings.Count(program[:at], "\n"), 0
	for written := range strings.Lines(text) {
		c.language.Poll()
		trimmed := strings.TrimSpace(written)
		if i := strings.Index(program[at:], trimmed); i >= 0 && trimmed != "" {
			from := offset + strings.Index(written, trimmed)
			line += strings.Count(program[at:at+i], "\n")
			anchors = append(anchors, anchor{from, from + len(trimmed), at + i, line})
			at += i + len(trimmed)
		}
		offset += len(written)
	}
	return anchors
}

var (
	namePart  = regexp.MustCompile("`(?:[^`]|``)*`|[^.`]+")
	wholeName = regexp.MustCompile("^(?:(?:" + namePart.String() + `)\.)*(?:` + namePart.String() + ")$")
)

// Name reads a name such as a.b, `a.b` or a.*.
func (c *Call) Name(text string) ast.Expr {
	at := c.placeOf(text)
	if text == "*" {
		return &ast.Star{At: at}
	}
	if whole, ok := strings.CutSuffix(text, ".*"); ok {
		return &ast.Star{At: at, Of: nameParts(whole)}
	}
	return &ast.Name{At: at, Parts: nameParts(text)}
}

// Exactly returns a name in which a dot means nothing special.
func (c *Call) Exactly(text string) *ast.Name {
	return &ast.Name{At: c.placeOf(text), Parts: []string{text}}
}

// TableName reads a name such as sales or shop.sales.
func (c *Call) TableName(text string) *ast.Name {
	return &ast.Name{At: c.placeOf(text), Parts: nameParts(text)}
}

// nameParts splits a name at the dots that are outside backticks.
func nameParts(text string) []string {
	if !strings.ContainsAny(text, ".`") {
		return []string{text}
	}
	if !wholeName.MatchString(text) {
		panic(ast.Invalid("INVALID_ATTRIBUTE_NAME_SYNTAX", "%s is not a well-formed name.", value.Repr(text)).
			WithHint("Put a name that has a dot in backticks: `{{.text}}`.", "text", strings.ReplaceAll(text, "`", "``")))
	}
	return value.Mapped(namePart.FindAllString(text, -1), func(part string) string {
		if part[0] == '`' {
			return strings.ReplaceAll(part[1:len(part)-1], "``", "`")
		}
		return part
	})
}

// Expression reads a SQL expression.
func (c *Call) Expression(text string) ast.Expr { return parser.Expression(c.Source(text)) }
