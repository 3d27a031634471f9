package files

import (
	"shufflescope/engine/phrase"
	"strings"
	"unicode/utf8"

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
