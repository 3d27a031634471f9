package parser

import (
	"strings"
	"testing"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

func source(text string) Source {
	return Source{Text: text, Locate: func(from, to int) trace.Span { return trace.Span{From: from, To: to, Line: 1} }}
}

// refusal returns the exception with which parse fails. Any other panic goes on up.
func refusal(parse func()) (exception *value.Exception) {
	defer func() {
		if thrown := recover(); thrown != nil {
			if exception, _ = thrown.(*value.Exception); exception == nil {
				panic(thrown)
			}
		}
	}()
	parse()
	return nil
}

func prefixForm(e ast.Expr) string {
	call, ok := e.(*ast.Call)
	if !ok {
		return strings.Join(e.(*ast.Name).Parts, ".")
	}
	parts := []string{call.Name}
	for _, arg := range call.Args {
		parts = append(parts, prefixForm(arg))
	}
	return "(" + strings.Join(parts, " ") + ")"
}

func TestOperatorsBindAsInSpark(t *testing.T) {
	for text, want := range map[string]string{
		"a + b * c - d":               "(- (+ a (* b c)) d)",
		"a or b AND not c = d":        "(or a (and b (not (= c d))))",
		"a not between b and c and d": "(and (not (between a b c)) d)",
		"-a[b] % `c d`.e":             "(% (unary - (getitem a b)) c d.e)",
		"a /* b */ is not null -- c":  "(isnotnull a)",
	} {
		if got := prefixForm(Expression(source(text))); got != want {
			t.Errorf("%s is read as %s, want %s", text, got, want)
		}
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	for _, step := range []string{"(", "not ", "-", "f(", "1 + ", "(select ", "1 from (select ", "1 union select ", "case when ", "cast(1 as array<"} {
		if refusal(func() { Statement(source("select " + strings.Repeat(step, 100_000))) }) == nil {
			t.Errorf("100,000 times %q is accepted", step)
		}
	}
}
