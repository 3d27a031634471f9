package value

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"shufflescope/engine/phrase"
)

// chineseSigns are what a Chinese input method types for these keys, beside the full-width forms of the others.
var chineseSigns = strings.NewReplacer("。", ".", "、", ",", "【", "[", "】", "]", "《", "<", "》", ">", "「", `"`, "」", `"`)

// TypedSignHint is the hint for a character in code that stands for one of ASCII's, and otherwise empty.
func TypedSignHint(r rune) string {
	if strings.ContainsRune("“”‘’", r) {
		return phrase.Say(`This is a curly quote, as slides, word processors and Chinese input methods make. Type ' or " instead.`)
	}
	meant := width.Narrow.String(chineseSigns.Replace(string(r)))
	if r < utf8.RuneSelf || len(meant) > 1 || meant == " " {
		return ""
	}
	return phrase.Say("This is a full-width sign, as Chinese input methods make. Switch to English input, and type {{.meant}} instead of {{.typed}}", "meant", meant, "typed", string(r))
}
