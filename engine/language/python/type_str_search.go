package python

import (
	"strings"

	"shufflescope/engine/value"
)

func (k textKind) addSearching() {
	const parameters = "sub, start=None, end=None, /"
	for prefix, search := range map[string]func(text, sub string) int{"": strings.Index, "r": strings.LastIndex} {
		k.method(prefix+"find", parameters, func(c Call, text string) Value { return k.find(c, text, search) })
		k.method(prefix+"index", parameters, func(c Call, text string) Value {
			position := k.find(c, text, search)
			switch {
			case position >= 0:
				return position
			case k.bytes:
				panic(value.ValueError("subsection not found"))
			}
			panic(value.ValueError("substring not found"))
		})
	}
	k.method("count", parameters, func(c Call, text string) Value {
		sub := k.sought(c.Args[0])
		part, _, ok := k.window(c, text)
		if !ok {
			return int64(0)
		}
		return int64(k.count(part, sub))
	})
	k.addAffixTest("startswith", strings.HasPrefix)
	k.addAffixTest("endswith", strings.HasSuffix)
}

func (k textKind) count(text, sub string) int {
	if sub == "" {
		return k.length(text) + 1
	}
	return strings.Count(text, sub)
}

// window returns text[start:end] for a call's second and third arguments, and start. It fails if start is past end.
func (k textKind) window(c Call, text string) (part string, start int, ok bool) {
	if c.Args[1] == nil && c.Args[2] == nil {
		return text, 0, true
	}
	length := k.length(text)
	start, end := sliceBound(c, 1, length, 0), min(sliceBound(c, 2, length, length), length)
	if start > end {
		return "", 0, false
	}
	if length == len(text) {
		return text[start:end], start, true
	}
	part = k.skip(text, start)
	return part[:len(part)-len(k.skip(part, end-start))], start, true
}

// sought returns what to look for. In bytes it may be given as a number.
func (k textKind) sought(v Value) string {
	if _, isBytes := v.(value.Bytes); k.bytes && !isBytes {
		if _, isInt := value.AsBig(v); !isInt {
			panic(value.TypeError("argument should be integer or bytes-like object, not '%s'", value.TypeName(v)))
		}
		return string([]byte{byteArgument(v, "byte")})
	}
	return k.argument(v, "must be str, not %s")
}

func (k textKind) find(c Call, text string, search func(text, sub string) int) int64 {
	sub := k.sought(c.Args[0])
	part, start, ok := k.window(c, text)
	if i := search(part, sub); ok && i >= 0 {
		return int64(start + k.length(part[:i]))
	}
	return -1
}

func (k textKind) addAffixTest(name string, test func(text, affix string) bool) {
	kind, complaint := k.class().Name, "tuple for "+name+" must only contain str, not %s"
	k.method(name, "affix, start=None, end=None, /", func(c Call, text string) Value {
		part, _, ok := k.window(c, text)
		if affix, isText := k.unwrap(c.Args[0]); isText {
			return ok && test(part, affix)
		}
		choices, isTuple := value.AsTuple(c.Args[0])
		if !isTuple {
			panic(value.TypeError("%s first arg must be %s or a tuple of %s, not %s", name, kind, kind, value.TypeName(c.Args[0])))
		}
		for _, choice := range choices {
			if test(part, k.argument(choice, complaint)) && ok {
				return true
			}
		}
		return false
	})
}
