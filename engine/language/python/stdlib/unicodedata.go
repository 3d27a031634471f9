package stdlib

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"shufflescope/engine/value"
)

func loadUnicodedata(_ *interpreter, m *module) {
	m.Define("normalize", "form, unistr, /", func(c call) Value {
		form, ok := map[string]norm.Form{"NFC": norm.NFC, "NFD": norm.NFD, "NFKC": norm.NFKC, "NFKD": norm.NFKD}[c.Str(0)]
		if !ok {
			panic(value.ValueError("invalid normalization form"))
		}
		normal := form.String(c.Str(1))
		value.CheckText(len(normal))
		return normal
	})
	m.Define("combining", "chr, /", func(c call) Value { return int64(norm.NFD.PropertiesString(string(character(c))).CCC()) })
	m.Define("category", "chr, /", func(c call) Value {
		r := character(c)
		for name, members := range unicode.Categories {
			if len(name) == 2 && name != "LC" && unicode.Is(members, r) { // the others are unions of these
				return name
			}
		}
		return "Cn"
	})
}

func character(c call) rune {
	r, size := utf8.DecodeRuneInString(c.Str(0))
	if size == 0 || size < len(c.Str(0)) {
		panic(value.TypeError("argument must be a unicode character, not str"))
	}
	return r
}
