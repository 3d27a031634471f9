package files

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"shufflescope/engine/phrase"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// EncodingError says where a file stops being UTF-8.
type EncodingError struct{ Line int }

// EncodingAdvice is the cause of an EncodingError, and its cure.
const EncodingAdvice phrase.Phrase = "this is not UTF-8 text: save the file as UTF-8"

func (e EncodingError) Error() string {
	return phrase.Say("line {{.line}}: {{.advice}}", "line", e.Line, "advice", EncodingAdvice)
}

// Source reads a program or a lesson: as its byte order mark says, and otherwise as UTF-8. Its error is an EncodingError.
func Source(data []byte) (string, error) {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // what cannot be decoded is found below
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	for i, line := range strings.Split(text, "\n") {
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return "", EncodingError{i + 1}
		}
	}
	return text, nil
}

// LooksLikeGBK names the likely cause of text that is not UTF-8. Nearly all Chinese characters are two high bytes
// in GBK, where an accented letter in Latin-1 is one.
func LooksLikeGBK(data []byte) bool {
	paired, alone := 0, 0
	for i := 0; i < len(data); i++ {
		if data[i] > 0xa0 && i+1 < len(data) && data[i+1] > 0xa0 {
			paired, i = paired+1, i+1
		} else if data[i] >= 0x80 {
			alone++
		}
	}
	return paired > 4*alone && !utf8.Valid(data) && bytes.IndexByte(data, 0) < 0
}
