package python

import (
	"strings"

	"shufflescope/engine/value"
)

func (k textKind) addEditing() {
	k.addStrip("strip", true, true)
	k.addStrip("lstrip", true, false)
	k.addStrip("rstrip", false, true)
	k.method("removeprefix", "prefix, /", func(c Call, text string) Value {
		return k.wrap(strings.TrimPrefix(text, k.argument(c.Args[0], "removeprefix() argument must be str, not %s")))
	})
	k.method("removesuffix", "suffix, /", func(c Call, text string) Value {
		return k.wrap(strings.TrimSuffix(text, k.argument(c.Args[0], "removesuffix() argument must be str, not %s")))
	})
	k.method("replace", "old, new, count=-1, /", k.replace)
	k.addPadding("ljust", func(missing, width int) int { return 0 })
	k.addPadding("rjust", func(missing, width int) int { return missing })
	// An odd character of filling goes to the left only if the width is odd.
	k.addPadding("center", func(missing, width int) int { return missing/2 + missing&width&1 })
	k.method("zfill", "width, /", func(c Call, text string) Value {
		sign := ""
		if strings.HasPrefix(text, "-") || strings.HasPrefix(text, "+") {
			sign = text[:1]
		}
		return k.wrap(sign + strings.Repeat("0", k.shortfall(text, c.Int(0))) + text[len(sign):])
	})
	k.method("expandtabs", "tabsize=8", k.expandTabs)
}

func (k textKind) addStrip(name string, start, end bool) {
	complaint := name + " arg must be None or str"
	k.method(name, "chars=None, /", func(c Call, text string) Value {
		unwanted := k.isSpace
		if c.Args[0] != nil {
			characters := k.argument(c.Args[0], complaint)
			unwanted = func(r rune) bool {
				if k.bytes {
					return strings.IndexByte(characters, byte(r)) >= 0
				}
				return strings.ContainsRune(characters, r)
			}
		}
		kept := text
		if start {
			kept = k.trimStart(kept, unwanted)
		}
		if end {
			kept = k.trimEnd(kept, unwanted)
		}
		return k.changed(c, text, kept)
	})
}

// changed returns the result of a method, and saves allocating if that is its object as it was.
func (k textKind) changed(c Call, before, after string) Value {
	if before == after {
		return c.Self
	}
	return k.wrap(after)
}

func (k textKind) trimStart(text string, unwanted func(rune) bool) string {
	for r, size := k.first(text); size > 0 && unwanted(r); r, size = k.first(text) {
		text = text[size:]
	}
	return text
}

func (k textKind) trimEnd(text string, unwanted func(rune) bool) string {
	for r, size := k.last(text); size > 0 && unwanted(r); r, size = k.last(text) {
		text = text[:len(text)-size]
	}
	return text
}

func (k textKind) replace(c Call, text string) Value {
	old := k.argument(c.Args[0], "replace() argument 1 must be str, not %s")
	replacement := k.argument(c.Args[1], "replace() argument 2 must be str, not %s")
	count := min(countLimit(c, 2), k.count(text, old))
	if count == 0 {
		return c.Self
	}
	value.CheckText(len(text) + count*(len(replacement)-len(old)))
	if old != "" || !k.bytes {
		return k.wrap(strings.Replace(text, old, replacement, count))
	}
	var result []byte
	for i := range count {
		result = append(append(result, replacement...), text[i:min(i+1, len(text))]...)
	}
	return value.Bytes(append(result, text[min(count, len(text)):]...))
}

// shortfall returns how many characters text lacks of a width.
func (k textKind) shortfall(text string, width int64) int {
	missing := max(int(max(width, 0))-k.length(text), 0)
	value.CheckText(missing)
	return missing
}

func (k textKind) addPadding(name string, onLeft func(missing, width int) int) {
	k.method(name, "width, fillchar=..., /", func(c Call, text string) Value {
		missing, fill := k.shortfall(text, c.Int(0)), " "
		if !c.Omitted(1) {
			fill = k.argument(c.Args[1], "The fill character must be a unicode character, not %s")
		}
		if k.length(fill) != 1 {
			panic(value.TypeError("The fill character must be exactly one character long"))
		}
		value.CheckText(len(text) + missing*len(fill))
		left := onLeft(missing, int(c.Int(0)))
		return k.wrap(strings.Repeat(fill, left) + text + strings.Repeat(fill, missing-left))
	})
}

func (k textKind) expandTabs(c Call, text string) Value {
	var result strings.Builder
	tab, column := int(c.Int(0)), 0
	for r, size := k.first(text); size > 0; r, size = k.first(text) {
		switch {
		case r == '\n' || r == '\r':
			result.WriteRune(r)
			column = 0
		case r != '\t':
			result.WriteString(text[:size])
			column++
		case tab > 0:
			spaces := tab - column%tab
			value.CheckText(result.Len() + spaces)
			result.WriteString(strings.Repeat(" ", spaces))
			column += spaces
		}
		text = text[size:]
	}
	return k.wrap(result.String())
}
