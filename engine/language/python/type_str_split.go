package python

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"shufflescope/engine/value"
)

func (k textKind) addSplitting() {
	k.method("split", "sep=None, maxsplit=-1", func(c Call, text string) Value {
		if c.Args[0] == nil {
			return value.NewList(k.words(c.In, text, countLimit(c, 1))...)
		}
		separator := k.separator(c.Args[0], "must be str or None, not %s")
		pieces := k.roomForPieces(text, separator, countLimit(c, 1))
		for i := range len(pieces) - 1 {
			end := strings.Index(text, separator)
			pieces[i], text = k.piece(c.In, text[:end]), text[end+len(separator):]
		}
		pieces[len(pieces)-1] = k.piece(c.In, text)
		return value.NewList(pieces...)
	})
	k.method("rsplit", "sep=None, maxsplit=-1", func(c Call, text string) Value {
		if c.Args[0] == nil {
			return value.NewList(k.wordsFromEnd(text, countLimit(c, 1))...)
		}
		separator := k.separator(c.Args[0], "must be str or None, not %s")
		pieces := k.roomForPieces(text, separator, countLimit(c, 1))
		for i := len(pieces) - 1; i > 0; i-- {
			start := strings.LastIndex(text, separator)
			pieces[i], text = k.wrap(text[start+len(separator):]), text[:start]
		}
		pieces[0] = k.wrap(text)
		return value.NewList(pieces...)
	})
	k.method("splitlines", "keepends=False", func(c Call, text string) Value { return value.NewList(k.lines(text, c.Bool(0))...) })
	k.method("partition", "sep, /", func(c Call, text string) Value {
		before, after, found := strings.Cut(text, k.separator(c.Args[0], "must be str, not %s"))
		if !found {
			return value.Tuple{c.Self, k.wrap(""), k.wrap("")}
		}
		return value.Tuple{k.wrap(before), c.Args[0], k.wrap(after)}
	})
	k.method("rpartition", "sep, /", func(c Call, text string) Value {
		separator := k.separator(c.Args[0], "must be str, not %s")
		i := strings.LastIndex(text, separator)
		if i < 0 {
			return value.Tuple{k.wrap(""), k.wrap(""), c.Self}
		}
		return value.Tuple{k.wrap(text[:i]), c.Args[0], k.wrap(text[i+len(separator):])}
	})
	k.method("join", "iterable, /", k.join)
}

// piece is wrap for one of many.
func (k textKind) piece(in *Interpreter, text string) Value {
	if k.bytes {
		return k.wrap(text)
	}
	return in.boxer.Str(text)
}

// countLimit returns an argument for which a negative number means no limit.
func countLimit(c Call, i int) int {
	if n := c.Int(i); n >= 0 {
		return int(n)
	}
	return math.MaxInt
}

func (k textKind) separator(v Value, complaint string) string {
	separator := k.argument(v, complaint)
	if separator == "" {
		panic(value.ValueError("empty separator"))
	}
	return separator
}

func (k textKind) roomForPieces(text, separator string, cuts int) []Value {
	count := min(strings.Count(text, separator), cuts) + 1
	CheckItems(count)
	return make([]Value, count)
}

func (k textKind) isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r == ' ' || '\t' <= r && r <= '\r' || !k.bytes && 0x1c <= r && r <= 0x1f
	}
	return !k.bytes && unicode.IsSpace(r)
}

// words splits at runs of white space, at most cuts times.
func (k textKind) words(in *Interpreter, text string, cuts int) []Value {
	words := make([]Value, 0, min(strings.Count(text, " "), cuts, 64)+1)
	start := -1
	for i, r := range text {
		switch space := (r <= ' ' || r >= utf8.RuneSelf) && k.isSpace(r); {
		case space && start >= 0:
			words, start = append(words, k.piece(in, text[start:i])), -1
			CheckItems(len(words))
		case !space && start < 0 && len(words) == cuts:
			return append(words, k.wrap(text[i:]))
		case !space && start < 0:
			start = i
		}
	}
	if start >= 0 {
		words = append(words, k.piece(in, text[start:]))
	}
	return words
}

func (k textKind) wordsFromEnd(text string, cuts int) (words []Value) {
	for text = k.trimEnd(text, k.isSpace); text != ""; {
		before := ""
		if len(words) < cuts {
			before = k.trimEnd(text, func(r rune) bool { return !k.isSpace(r) })
		}
		words, text = append(words, k.wrap(text[len(before):])), k.trimEnd(before, k.isSpace)
		CheckItems(len(words))
	}
	slices.Reverse(words)
	return words
}

func (k textKind) lines(text string, keepEnds bool) (lines []Value) {
	ends := "\n\r\v\f\x1c\x1d\x1e\u0085\u2028\u2029"
	if k.bytes {
		ends = "\n\r"
	}
	for text != "" {
		end := strings.IndexAny(text, ends)
		if end < 0 {
			return append(lines, k.wrap(text))
		}
		_, size := k.first(text[end:])
		if strings.HasPrefix(text[end:], "\r\n") {
			size = 2
		}
		next := end + size
		if keepEnds {
			end = next
		}
		lines, text = append(lines, k.wrap(text[:end])), text[next:]
		CheckItems(len(lines))
	}
	return lines
}

func (k textKind) join(c Call, separator string) Value {
	if !c.In.IsIterable(c.Args[0]) {
		panic(value.TypeError("can only join an iterable"))
	}
	var joined struct {
		strings.Builder
		count int
		// Python reads all the items before it complains of one.
		complaint *value.Exception
	}
	joined.Grow(64)
	c.In.Iterate(c.Args[0])(func(item Value) bool {
		piece, ok := k.unwrap(item)
		if !ok && joined.complaint == nil {
			joined.complaint = k.unjoinable(joined.count, item)
		}
		if joined.count++; joined.count > 1 {
			joined.WriteString(separator)
		}
		CheckItems(joined.count)
		value.CheckText(joined.Len() + len(piece))
		joined.WriteString(piece)
		return true
	})
	if joined.complaint != nil {
		panic(joined.complaint)
	}
	return k.wrap(joined.String())
}

func (k textKind) unjoinable(position int, item Value) *value.Exception {
	if k.bytes {
		return value.TypeError("sequence item %d: expected a bytes-like object, %s found", position, value.TypeName(item))
	}
	return value.TypeError("sequence item %d: expected str instance, %s found", position, value.TypeName(item)).
		WithHint("Turn the items into text first, as in join(map(str, items)).")
}
