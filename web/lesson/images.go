package lesson

import (
	"bytes"
	"encoding/xml"
	"image"
	_ "image/gif" // for image.Decode
	_ "image/jpeg"
	_ "image/png"
	"io"
	"net/url"
	"path"
	"regexp"
	"shufflescope/engine/phrase"
	"strings"

	"github.com/yuin/goldmark/ast"
)

const svgType = "image/svg+xml"

var imageTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif", ".webp": "image/webp", ".svg": svgType,
}

// ImageType is the media type of an image's name, and empty for any other file.
func ImageType(name string) string { return imageTypes[strings.ToLower(path.Ext(name))] }

var code = regexp.MustCompile("(?ms)^```.*?^```|`[^`\n]*`|\\\\!|<!--.*?-->")

// linkImages gives a passage's images their addresses, and notes them for Check. Spell fills in their names' expressions.
func (t *teller) linkImages(document ast.Node, p passage, source string, spell func(string) string) {
	lineAt := func(offset int) int { return p.line + strings.Count(source[:max(0, offset)], "\n") }
	found := 0
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		shown, isImage := node.(*ast.Image)
		if !isImage || !entering {
			return ast.WalkContinue, nil
		}
		found++
		written := string(shown.Destination)
		if strings.HasPrefix(written, "data:image/") {
			return ast.WalkContinue, nil
		}
		name := spell(written)
		if unescaped, err := url.PathUnescape(name); err == nil {
			name = unescaped
		}
		t.images = append(t.images, passage{name, lineAt(strings.Index(source, written))})
		shown.Destination = []byte(Address(t.id, ImagesFolder+path.Clean(name)))
		return ast.WalkContinue, nil
	})
	if strings.Count(code.ReplaceAllString(source, ""), "![") > found {
		t.images = append(t.images, passage{"", lineAt(strings.LastIndex(source, "!["))})
	}
}

// whyBroken is empty for an image that the page can show.
func (l Lesson) whyBroken(name string) string {
	data, found := l.Images[path.Clean(name)]
	switch {
	case name == "":
		return phrase.Say("write an image as ![what it shows](images/NAME.png), with %20 for a space in its name")
	case strings.Contains(name, "://"):
		return phrase.Say("the page loads no image from another site: save it in the lesson's folder")
	case ImageType(name) == "":
		return phrase.Say("{{.name}} is not named as a PNG, JPEG, GIF, WebP or SVG image", "name", name)
	case !found:
		return phrase.Say("the lesson's folder has no image {{.name}}", "name", name)
	case !isWhole(data, ImageType(name)):
		return phrase.Say("{{.name}} is damaged, or is no image", "name", name)
	}
	return ""
}

var webP = regexp.MustCompile(`(?s)^RIFF.{1,4}WEBPVP`)

func isWhole(data []byte, mediaType string) bool {
	if mediaType == svgType {
		var root struct {
			XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
		}
		decoder := xml.NewDecoder(bytes.NewReader(data))
		decoder.Strict = false // drawing programs define entities of their own
		decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
		return decoder.Decode(&root) == nil
	}
	_, _, err := image.Decode(bytes.NewReader(data))
	return err == nil || webP.Match(data)
}
