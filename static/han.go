package static

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

// sliceOf names the file of the Chinese font that has a character.
var sliceOf = sync.OnceValue(func() map[rune]string {
	var letters map[string]string
	_ = json.Unmarshal(must(fs.ReadFile(Files, "han/letters.json")), &letters) // the bundle has written it
	found := map[rune]string{}
	for _, file := range slices.Sorted(maps.Keys(letters)) {
		for _, letter := range letters[file] {
			found[letter] = file
		}
	}
	return found
})

// WithHanFont puts what an SVG or HTML file needs of the Chinese font into its first style sheet.
func WithHanFont(document string) string {
	used, seen := map[string][]string{}, map[rune]bool{}
	for _, letter := range document {
		if letter >= 0x2E80 && !seen[letter] && sliceOf()[letter] != "" {
			seen[letter], used[sliceOf()[letter]] = true, append(used[sliceOf()[letter]], fmt.Sprintf("U+%x", letter))
		}
	}
	if len(used) == 0 {
		return document
	}
	faces := "<style>/* " + Notices("fonts") + "*/"
	for _, file := range slices.Sorted(maps.Keys(used)) {
		font := base64.StdEncoding.EncodeToString(must(fs.ReadFile(Files, "han/"+file)))
		faces += fmt.Sprintf(`@font-face{font-family:"Noto Sans SC";src:url(data:font/woff2;base64,%s);unicode-range:%s}`, font, strings.Join(used[file], ","))
	}
	return strings.Replace(document, "<style>", faces, 1)
}
