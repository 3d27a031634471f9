package python

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"shufflescope/engine/value"
)

// textCodec turns text into bytes and back.
type textCodec struct {
	name string
	// mark is the byte order mark that begins the bytes, if any.
	mark string
	// table is set for an encoding with one byte to a character, and limit is the first byte that it lacks.
	table *charmap.Charmap
	limit int
	// wide is set for one with several bytes to a Chinese character.
	wide encoding.Encoding
	// errors says what becomes of whatever does not fit.
	errors string
}

// codecArguments reads the encoding at a position, and the errors after it.
func codecArguments(c Call, i int) textCodec {
	encoding, errors := "utf-8", "strict"
	if !c.Omitted(i) {
		encoding = c.Str(i)
	}
	if !c.Omitted(i + 1) {
		errors = c.Str(i + 1)
	}
	return codecNamed(encoding, errors)
}

var codecPunctuation = strings.NewReplacer("-", "", "_", "", " ", "")

func codecNamed(encoding, errors string) textCodec {
	switch codecPunctuation.Replace(strings.ToLower(encoding)) {
	case "utf8", "u8":
		return textCodec{name: "utf-8", errors: errors}
	case "utf8sig":
		return textCodec{name: "utf-8", mark: "\ufeff", errors: errors}
	case "ascii", "usascii":
		return textCodec{name: "ascii", table: charmap.ISO8859_1, limit: 128, errors: errors}
	case "latin1", "latin", "l1", "iso88591":
		return textCodec{name: "latin-1", table: charmap.ISO8859_1, limit: 256, errors: errors}
	case "cp1252", "windows1252":
		return textCodec{name: "charmap", table: charmap.Windows1252, limit: 256, errors: errors}
	case "gbk", "cp936":
		return textCodec{name: "gbk", wide: simplifiedchinese.GBK, errors: errors}
	case "gb18030":
		return textCodec{name: "gb18030", wide: simplifiedchinese.GB18030, errors: errors}
	}
	panic(Unsupported("the encoding {{.value}}", "value", value.Repr(encoding)).WithHint("Use utf-8, utf-8-sig, ascii, latin-1, cp1252, gbk or gb18030."))
}

func (t textCodec) isUTF8() bool { return t.table == nil && t.wide == nil }

func (t textCodec) lackReason() string {
	if t.wide != nil {
		return "illegal multibyte sequence"
	}
	if t.table == charmap.Windows1252 {
		return "character maps to <undefined>"
	}
	return fmt.Sprintf("ordinal not in range(%d)", t.limit)
}

// substitute returns what stands for something that does not fit, unless that is an error.
func (t textCodec) substitute(replacement, escaped string) (string, bool) {
	switch t.errors {
	case "strict":
		return "", false
	case "ignore":
		return "", true
	case "replace":
		return replacement, true
	case "backslashreplace":
		return escaped, true
	}
	panic(Unsupported("errors={{.value}}", "value", value.Repr(t.errors)).WithHint("Use strict, ignore, replace or backslashreplace."))
}

func (t textCodec) encodeRune(r rune) ([]byte, bool) {
	if t.wide != nil {
		data, err := t.wide.NewEncoder().Bytes([]byte(string(r)))
		return data, err == nil && (len(data) > 1 || r < utf8.RuneSelf) // Python's GBK has no euro sign.
	}
	b, ok := t.table.EncodeRune(r)
	return []byte{b}, ok && int(b) < t.limit
}

func (t textCodec) encode(text string) value.Bytes {
	if t.isUTF8() || isASCIIText(text) {
		return value.Bytes(t.mark + text)
	}
	var data []byte
	for i, r := range text {
		if b, ok := t.encodeRune(r); ok {
			data = append(data, b...)
		} else if instead, ok := t.substitute("?", value.Escape(r)); ok {
			data = append(data, instead...)
		} else {
			panic(t.cannotEncode(text[i:], utf8.RuneCountInString(text[:i])))
		}
	}
	return value.Bytes(data)
}

func (t textCodec) cannotEncode(rest string, position int) *value.Exception {
	after := strings.TrimLeftFunc(rest, func(r rune) bool { _, ok := t.encodeRune(r); return !ok })
	unfit := []rune(rest[:len(rest)-len(after)])
	what := fmt.Sprintf("character '%s' in position %d", value.Escape(unfit[0]), position)
	if len(unfit) > 1 && t.wide == nil {
		what = fmt.Sprintf("characters in position %d-%d", position, position+len(unfit)-1)
	}
	return value.Errorf("UnicodeEncodeError", "'%s' codec can't encode %s: %s", t.name, what, t.lackReason())
}

func (t textCodec) decode(data string) string {
	if data = strings.TrimPrefix(data, t.mark); t.isUTF8() && utf8.ValidString(data) {
		return data
	}
	var text strings.Builder
	for i := 0; i < len(data); {
		r, size, problem := t.decodeRune(data[i:])
		if problem == "" {
			text.WriteRune(r)
		} else {
			text.WriteString(t.undecodable(data[i:i+size], i, problem))
		}
		i += size
	}
	return text.String()
}

func (t textCodec) undecodable(bad string, position int, problem string) string {
	escaped := ""
	for _, b := range []byte(bad) {
		escaped += value.Escape(rune(b))
	}
	if instead, ok := t.substitute(string(utf8.RuneError), escaped); ok {
		return instead
	}
	what := fmt.Sprintf("byte %#x in position %d", bad[0], position)
	if len(bad) > 1 {
		what = fmt.Sprintf("bytes in position %d-%d", position, position+len(bad)-1)
	}
	panic(value.Errorf("UnicodeDecodeError", "'%s' codec can't decode %s: %s", t.name, what, problem).
		WithHint("Name the encoding that the data was saved in, such as latin-1, cp1252 or gbk."))
}

// decodeRune reads one character, or else says what is wrong with the first size bytes.
func (t textCodec) decodeRune(data string) (r rune, size int, problem string) {
	if t.wide != nil && data[0] >= utf8.RuneSelf {
		return t.decodeWide(data)
	}
	if t.table != nil {
		if r = t.table.DecodeByte(data[0]); r == utf8.RuneError || int(data[0]) >= t.limit {
			problem = t.lackReason()
		}
		return r, 1, problem
	}
	if r, size = utf8.DecodeRuneInString(data); r != utf8.RuneError || size > 1 {
		return r, size, ""
	}
	if utf8.FullRuneInString(data[:1]) {
		return r, 1, "invalid start byte"
	}
	for ; size < len(data); size++ {
		if utf8.FullRuneInString(data[:size+1]) {
			return r, size, "invalid continuation byte"
		}
	}
	return r, size, "unexpected end of data"
}

func (t textCodec) decodeWide(data string) (r rune, size int, problem string) {
	if size = 2; t.wide == simplifiedchinese.GB18030 && len(data) > 1 && '0' <= data[1] && data[1] <= '9' {
		size = 4
	}
	if size > len(data) {
		return r, len(data), "incomplete multibyte sequence"
	}
	text, _ := t.wide.NewDecoder().String(data[:size]) // It replaces what it cannot decode.
	if r, _ = utf8.DecodeRuneInString(text); r == utf8.RuneError || utf8.RuneCountInString(text) > 1 {
		return r, 1, t.lackReason()
	}
	return r, size, ""
}
