package python

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

// echoes reports whether a bare expression's value is shown.
func (c *compiler) echoes(bare *syntax.ExprStmt) bool {
	if c.scope.parent != nil || strings.HasPrefix(c.source[bare.To:], ";") {
		return false
	}
	isLast := c.file.Body[len(c.file.Body)-1] == syntax.Stmt(bare)
	if c.isCell {
		return c.in.Echoing == "all" || c.in.Echoing != "none" && isLast
	}
	// People end a script with its expected output, in quotes.
	constant, _ := literal(bare.Value)
	text, _ := constant.(string)
	return isLast && !strings.Contains(text, "\n")
}

// Unshown is a value that is never echoed.
type Unshown interface{ Unshown() }

func (c *compiler) echo(bare *syntax.ExprStmt) stmt {
	compute, at := c.expr(bare.Value), c.site(bare)
	return func(f *frame) flow {
		v := compute(f)
		if _, unshown := v.(Unshown); v == nil || unshown {
			return onward
		}
		if f.in.at = at; c.isCell {
			f.in.SetGlobal("_", v)
			fmt.Fprintln(f.in.Echo, f.in.Pretty(v))
		} else {
			fmt.Fprintln(f.in.Echo, value.Repr(v))
		}
		return onward
	}
}

// IPython's limits on a line, and on the items of one container.
const (
	prettyWidth = 79
	prettyItems = 1000
)

// layout is a text, or a group of items that goes on one line or else has a line for each.
type layout struct {
	open, close string
	items       []layout
	// indent is what the group adds to the margin, and width its length on one line.
	indent, width int
}

// Pretty is repr as IPython shows it, which gives each item of a long container a line of its own.
func (in *Interpreter) Pretty(v Value) string {
	var text strings.Builder
	in.layOut(v, nil).write(&text, 0, 0, 0)
	return text.String()
}

func plain(text string) layout {
	if strings.Contains(text, "\n") {
		return layout{open: text, width: prettyWidth + 1}
	}
	return layout{open: text, width: utf8.RuneCountInString(text)}
}

func group(open string, items []layout, close string) layout {
	width := len(open) + len(close) + len(", ")*max(0, len(items)-1) + value.Sum(items, func(item layout) int { return item.width })
	return layout{open: open, close: close, items: items, indent: len(open), width: width}
}

// layOut leaves to repr a container that is within itself, or very deep.
func (in *Interpreter) layOut(v Value, within []Value) layout {
	const deepest = 20
	in.Poll()
	each := func(items []Value, one func(Value) layout) []layout {
		laid := value.Mapped(items[:min(len(items), prettyItems)], one)
		if len(items) > prettyItems {
			laid = append(laid, plain("..."))
		}
		return laid
	}
	inner := func(item Value) layout { return in.layOut(item, append(within, v)) }
	pairs := func() layout {
		return group("{", each(in.Items(v), func(key Value) layout {
			pair, prefix := inner(in.Index(v, key)), value.Repr(key)+": "
			pair.open, pair.width = prefix+pair.open, pair.width+utf8.RuneCountInString(prefix)
			return pair
		}), "}")
	}
	switch typed := v.(type) {
	case *value.List, *value.Dict:
		if slices.ContainsFunc(within, func(outer Value) bool { _, isTuple := outer.(value.Tuple); return !isTuple && outer == v }) {
			return plain(map[bool]string{true: "{...}", false: "[...]"}[ClassOf(v) == dictClass])
		}
	case *Class:
		return plain(typed.dottedName())
	}
	_, isTuple := v.(value.Tuple)
	switch class := ClassOf(v); {
	case len(within) > deepest:
	case class == listClass:
		return group("[", each(in.Items(v), inner), "]")
	case isTuple && in.Len(v) == 1:
		return group("(", each(in.Items(v), inner), ",)")
	case isTuple:
		return group("(", each(in.Items(v), inner), ")")
	case class == dictClass:
		return pairs()
	case class == setClass && in.Len(v) > 0:
		members := in.Items(v)
		in.Catch("TypeError", func() { in.Sort(members, nil, false) })
		return group("{", each(members, inner), "}")
	case class.Name == "defaultdict" && class.in == nil:
		return group("defaultdict(", []layout{inner(in.Attr(v, "default_factory")), pairs()}, ")")
	}
	return plain(defaultRepr.ReplaceAllString(value.Repr(v), "<$1 at $2>"))
}

var defaultRepr = regexp.MustCompile(`^<(\S+) object at (0x\w+)>$`)

// write starts at a column, and leaves room for the text that must follow on the same line. It returns the column at its end.
func (l layout) write(to *strings.Builder, margin, column, following int) int {
	fits := column+l.width+following <= prettyWidth
	to.WriteString(strings.ReplaceAll(l.open, "\n", "\n"+strings.Repeat(" ", margin)))
	margin, column = margin+l.indent, column+utf8.RuneCountInString(l.open)
	for i, item := range l.items {
		if i > 0 && fits {
			to.WriteString(", ")
			column += len(", ")
		} else if i > 0 {
			to.WriteString(",\n" + strings.Repeat(" ", margin))
			column = margin
		}
		after := len(",")
		if i == len(l.items)-1 {
			after = len(l.close) + following
		}
		column = item.write(to, margin, column, after)
	}
	to.WriteString(l.close)
	return column + len(l.close)
}
