// Package svg writes SVG in which text always stays text, and measures that text.
package svg

import (
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Writer builds markup. Attributes are given as name, value, name, value; one
// whose value is "" is left out, and a float is rounded to a tenth.
type Writer struct {
	out  strings.Builder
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
	w.out.WriteString("</" + w.open[last] + ">")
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
	w.out.WriteString("<" + tag)
	for i := 0; i+1 < len(attributes); i += 2 {
		var text string
		switch value := attributes[i+1].(type) {
		case float64:
			text = Number(value)
		case int:
			text = strconv.Itoa(value)
		default:
			text = Escape(fmt.Sprint(value))
		}
		if text != "" {
			fmt.Fprintf(&w.out, ` %s="%s"`, attributes[i], text)
		}
	}
}

// Number writes a coordinate, rounded to a tenth.
func Number(x float64) string { return strconv.FormatFloat(math.Round(x*10)/10, 'f', -1, 64) }

// Escape makes text safe as content and in an attribute. A character that XML forbids becomes U+FFFD.
func Escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a strings.Builder cannot fail
	return escaped.String()
}
