package syntax

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestSpansAreExact(t *testing.T) {
	source := "\ufeffb = (a  # é\r\n  .map(f, n=2))\r\n"
	file, err := Parse(source)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	Walk(file.Body[0], func(n Node) bool {
		got = append(got, n.Extent().Text(source))
		return true
	})
	want := []string{
		"b = (a  # é\r\n  .map(f, n=2))", "b", "a  # é\r\n  .map(f, n=2)", "a  # é\r\n  .map", "a", "f", "f", "n=2", "2",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if comment := file.Comments[0].Text(source); comment != "# é" {
		t.Errorf("the comment is %q", comment)
	}
}

func TestErrors(t *testing.T) {
	for source, want := range map[string]string{
		"x = f(1,\ny = 2\nz = 3":         "line 1: SyntaxError: '(' was never closed",
		"print 'a'":                      "Python 2",
		"f(lambda (k, v): k)":            "Python 2",
		"a = b\n  .c()":                  "line 2: IndentationError: unexpected indent To go on with a chain",
		"if x:\npass":                    "line 2: IndentationError: expected an indented block",
		"if x = 1: pass":                 "'=='",
		"x = 'abc\n":                     "unterminated string literal",
		"x = “a”":                        "curly quote",
		"x = 1 + \\ \n 2":                "not even a space",
		"[1 2]":                          "forgot a comma",
		"f(x) = 1":                       "cannot assign to function call",
		"'C:\\Users'":                    "Windows path",
		"match x:\n pass":                "expected 'case'",
		"async def f(): pass":            "does not support async",
		strings.Repeat("(", 300):         "nested more than 200",
		strings.Repeat("-", 300) + "1\n": "nested more than 200",
	} {
		_, err := Parse(source)
		failure, ok := errors.AsType[*Error](err)
		if !ok || !strings.Contains(failure.Error()+" "+failure.Hint, want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

// FuzzParse checks that any text gives a tree of nested spans, or an error inside the text.
func FuzzParse(f *testing.F) {
	paths, _ := filepath.Glob("../../../../reference/cases/python/*.py")
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(source))
	}
	f.Add("%time x = f'{a!r:>{w}} {b[\"k\"]=}'\nwith (a as b, c): del x[1:2, ::3]\n")
	f.Fuzz(func(t *testing.T, source string) {
		file, err := Parse(source)
		if failure, ok := errors.AsType[*Error](err); ok {
			if span := failure.Span; span.From > span.To || span.To > len(source) {
				t.Fatalf("%v is not within the text", span)
			}
			return
		}
		Walk(file, func(parent Node) bool {
			outer := parent.Extent()
			for _, child := range Children(parent) {
				if inner := child.Extent(); inner.From < outer.From || inner.To > outer.To || inner.From > inner.To {
					t.Fatalf("%T %v is not within %T %v", child, inner, parent, outer)
				}
			}
			return true
		})
	})
}
