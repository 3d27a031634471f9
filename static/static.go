// Package static holds the page's scripts, styles and fonts.
//
// The sources are in src (see its README.md). The bundle in dist is built from
// them by "make generate", and is committed so that running needs only Go.
package static

import (
	"embed"
	"encoding/base64"
	"io/fs"
	"regexp"
	"strings"
)

//go:generate npm run --silent catalog
//go:generate go run ./bundle

//go:embed dist
var embedded embed.FS

// Files is the bundle: NAME.js and NAME.css for each page, and the fonts.
var Files = must(fs.Sub(embedded, "dist"))

//go:embed src/text/*.json
var catalogs embed.FS

// Translations are the scripts' messages in each language but English, which is their key.
var Translations = func() map[string][]byte {
	found := map[string][]byte{}
	for _, file := range must(catalogs.ReadDir("src/text")) {
		if language := strings.TrimSuffix(file.Name(), ".json"); language != "en" {
			found[language] = must(catalogs.ReadFile("src/text/" + file.Name()))
		}
	}
	return found
}()

var fontURL = regexp.MustCompile(`url\("\./([\w-]+\.woff2)"\)`)

// Script returns a page's script, for a document that must work without a server.
func Script(page string) string { return string(must(fs.ReadFile(Files, page+".js"))) }

// Style returns a page's style sheet with its fonts inside it.
func Style(page string) string {
	return fontURL.ReplaceAllStringFunc(string(must(fs.ReadFile(Files, page+".css"))), func(url string) string {
		font := must(fs.ReadFile(Files, fontURL.FindStringSubmatch(url)[1]))
		return "url(data:font/woff2;base64," + base64.StdEncoding.EncodeToString(font) + ")"
	})
}

// Notices returns the third-party notices of "all" that Shufflescope ships, of the "page" alone, or of its "fonts" in brief.
func Notices(of string) string { return string(must(fs.ReadFile(Files, "notices/"+of+".txt"))) }

// must panics if a file is missing from the bundle, which only a broken build can cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
