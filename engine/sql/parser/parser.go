// Package parser reads Spark SQL text into package ast, by recursive descent.
//
//	lexer.go       text to tokens
//	parser.go      the entry points, the cursor and errors
//	expression.go  operators, by precedence
//	primary.go     names, calls, CASE and windows
//	literal.go     numbers and intervals
//	datatype.go    types and schemas
//	query.go       SELECT and its clauses
//	grouping.go    GROUP BY, with ROLLUP, CUBE and GROUPING SETS
//	from.go        tables and joins
//	command.go     every other statement
//
// A mistake panics with a ParseException that knows its place.
package parser

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Source is SQL text within a program.
type Source struct {
	Text string
	// Rules are Spark's defaults if unset.
	Rules *expr.Semantics
	// Locate turns the bytes [from, to) of Text into a place in the program. It may be nil.
	Locate func(from, to int) trace.Span
	// Parameter returns the value of :name, or of the ? with that number from 0, or nil. It may be nil.
	Parameter func(name string) ast.Expr
}

// Statement parses a query or a command.
func Statement(source Source) ast.Statement { return parse(source, (*parser).statement) }

// Expression parses an expression, which may have an alias.
func Expression(source Source) ast.Expr { return parse(source, (*parser).namedExpression) }

// DataType parses a type such as array<int>, or a schema such as "a int, b string" as a struct.
func DataType(source Source) *types.Type { return parse(source, (*parser).typeOrSchema) }

// maxDepth bounds nesting and the length of operator chains, which both deepen the tree.
const maxDepth = 1000

type parser struct {
	source                  Source
	rules                   *expr.Semantics
	text                    string
	tokens                  []token
	next, depth, parameters int
	// inSelectList is set within an expression that may have an alias.
	inSelectList bool
}

func parse[T any](source Source, rule func(*parser) T) T {
	p := &parser{source: source, rules: cmp.Or(source.Rules, expr.DefaultSemantics), text: source.Text}
	p.tokenize()
	result := rule(p)
	for p.accept(";") {
	}
	if p.peek().kind != endToken {
		p.fail("the end of the text")
	}
	return result
}

func (p *parser) peek() token { return p.ahead(0) }

func (p *parser) ahead(n int) token { return p.tokens[min(p.next+n, len(p.tokens)-1)] }

func (p *parser) take() token {
	taken := p.peek()
	p.next = min(p.next+1, len(p.tokens)-1)
	return taken
}

// sees reports whether these keywords or symbols come next.
func (p *parser) sees(keys ...string) bool {
	for i, key := range keys {
		if p.ahead(i).key != key {
			return false
		}
	}
	return true
}

func (p *parser) accept(keys ...string) bool {
	found := p.sees(keys...)
	if found {
		p.next += len(keys)
	}
	return found
}

// acceptAny takes one of several keys and returns it, or returns "".
func (p *parser) acceptAny(keys ...string) string {
	if slices.Contains(keys, p.peek().key) {
		return p.take().key
	}
	return ""
}

func (p *parser) expect(keys ...string) {
	for _, key := range keys {
		if !p.accept(key) {
			p.fail(key)
		}
	}
}

// deeper counts a level of the tree, and returns the depth to go back to.
func (p *parser) deeper() int {
	if p.depth++; p.depth > maxDepth {
		panic(p.since(p.next).Mark(value.OverLimit("the SQL is nested more than {{.maxDepth}} deep, which is the limit", "maxDepth", maxDepth)))
	}
	return p.depth - 1
}

func (p *parser) backTo(depth int) { p.depth = depth }

// since returns the place from one token to the last one taken.
func (p *parser) since(first int) ast.At {
	return p.place(p.tokens[first].from, p.tokens[max(first, p.next-1)].to)
}

func (p *parser) place(from, to int) ast.At {
	if p.source.Locate == nil {
		return ast.At{}
	}
	return ast.At{Span: p.source.Locate(from, to)}
}

var commonKeywords = strings.Fields("SELECT FROM WHERE GROUP ORDER HAVING LIMIT JOIN INNER LEFT RIGHT UNION DISTINCT BETWEEN WHEN THEN ELSE PARTITION CREATE INSERT VALUES TABLE")

// fail reports the next token. A misspelt keyword is usually read as an alias, so
// that the trouble shows a token or two later.
func (p *parser) fail(expected string) {
	p.lacksAs("the pipe operator |>", "|>")
	found := p.peek()
	if found.kind == endToken {
		last := p.tokens[max(0, p.next-1)]
		p.failAt(last.from, last.to, "The SQL ends too soon: "+expected+" should follow.", "")
	}
	sign, _ := utf8.DecodeRuneInString(p.text[found.from:])
	hint := value.TypedSignHint(sign)
	for i := p.next; i >= max(0, p.next-2); i-- {
		if word := p.tokens[i]; word.kind == wordToken && len(word.key) > 3 && !slices.Contains(commonKeywords, word.key) {
			if near := phrase.Nearest(word.key, commonKeywords); near != "" {
				hint = cmp.Or(hint, phrase.Say("Did you mean {{.meant}} instead of '{{.written}}'?", "meant", near, "written", word.text))
			}
		}
	}
	p.failAt(found.from, found.to, fmt.Sprintf("Syntax error at '%s': expected %s.", p.text[found.from:found.to], expected), hint)
}

func (p *parser) failAt(from, to int, message, hint string) {
	exception := value.Errorf("ParseException", "[PARSE_SYNTAX_ERROR] %s", message)
	exception.Hint = hint
	panic(p.place(from, to).Mark(exception))
}

// lacks refuses valid Spark SQL that begins with one of some keywords.
func (p *parser) lacks(phrases ...string) {
	for _, phrase := range phrases {
		p.lacksAs(phrase, strings.Fields(phrase)...)
	}
}

// lacksAs does the same for a construct whose first keywords do not name it.
func (p *parser) lacksAs(construct string, keys ...string) {
	if first := p.next; p.accept(keys...) {
		panic(p.since(first).Mark(value.Unsupported("Shufflescope does not support {{.construct}} in SQL", "construct", construct)))
	}
}

func (p *parser) seesName() bool { return p.peek().kind == wordToken || p.peek().kind == quotedToken }

func (p *parser) identifier() string {
	if !p.seesName() {
		p.fail("a name")
	}
	return p.take().text
}

func (p *parser) name() *ast.Name {
	first := p.next
	parts := []string{p.identifier()}
	for p.sees(".") && p.ahead(1).key != "*" {
		p.take()
		parts = append(parts, p.identifier())
	}
	return &ast.Name{At: p.since(first), Parts: parts}
}

func (p *parser) stringLiteral() string {
	if p.peek().kind != stringToken {
		p.fail("text in quotes")
	}
	var text strings.Builder
	for p.peek().kind == stringToken {
		text.WriteString(p.take().text)
	}
	return text.String()
}

// commas parses one or more items.
func commas[T any](p *parser, item func() T) []T {
	items := []T{item()}
	for p.accept(",") {
		items = append(items, item())
	}
	return items
}

// parenthesized parses any number of items in parentheses.
func parenthesized[T any](p *parser, item func() T) []T {
	p.expect("(")
	if p.accept(")") {
		return nil
	}
	items := commas(p, item)
	p.expect(")")
	return items
}
