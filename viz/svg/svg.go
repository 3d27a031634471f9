// Package svg writes SVG in which text always stays text, and measures that text.
package svg

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Writer builds markup. Attributes are given as name, value, name, value; one
// whose value is "" is left out, and a float is rounded to a tenth.
type Writer struct {
	out  bytes.Buffer
	open []string
}

// Open starts an element, which Close ends.
func (w *Writer) Open(tag string, attributes ...any) {
	w.start(tag, attributes)
	w.out.WriteByte('>')
	w.open = append(w.open, tag)
}

// Close ends the innermost open element.
func (w *Writer) Close() {
	last := len(w.open) - 1
	w.write("</", w.open[last], ">")
	w.open = w.open[:last]
}

// Shape writes an element with no content.
func (w *Writer) Shape(tag string, attributes ...any) {
	w.start(tag, attributes)
	w.out.WriteString("/>")
}

// Text writes an element that holds text.
func (w *Writer) Text(tag, text string, attributes ...any) {
	w.Open(tag, attributes...)
	w.out.WriteString(Escape(text))
	w.Close()
}

// String closes what is still open and returns the markup.
func (w *Writer) String() string {
	for len(w.open) > 0 {
		w.Close()
	}
	return w.out.String()
}

func (w *Writer) start(tag string, attributes []any) {
	w.write("<", tag)
	for i := 0; i+1 < len(attributes); i += 2 {
		var text string
		switch value := attributes[i+1].(type) {
		case float64:
			text = Number(value)
		case int:
			text = strconv.Itoa(value)
		case string:
			text = Escape(value)
		default:
			text = Escape(fmt.Sprint(value))
		}
		if text != "" {
			w.write(" ", attributes[i].(string), `="`, text, `"`)
		}
	}
}

func (w *Writer) write(texts ...string) {
	for _, text := range texts {
		w.out.WriteString(text)
	}
}

// Number writes a coordinate, rounded to a tenth.
func Number(x float64) string {
	rounded := math.Round(x*10) / 10
	if whole := int(rounded); float64(whole) == rounded {
		return strconv.Itoa(whole) // as most are, and far quicker
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// Escape makes text safe as content and in an attribute. A character that XML forbids becomes U+FFFD.
func Escape(text string) string {
	if !strings.ContainsFunc(text, mayNeedEscaping) {
		return text
	}
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a strings.Builder cannot fail
	return escaped.String()
}

func mayNeedEscaping(r rune) bool {
	return r < ' ' || r > '~' || r == '<' || r == '>' || r == '&' || r == '"' || r == '\''
}
