package lesson

import (
	"fmt"
	"html"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	markup "github.com/yuin/goldmark/text"

	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
	"shufflescope/viz/wording"
)

// The renderer leaves out raw HTML and dangerous links.
var markdown = goldmark.New(goldmark.WithExtensions(extension.Table, extension.Typographer, extension.CJK))

var (
	expression  = regexp.MustCompile(`(?s)\{\{(.*?)\}\}`)
	placeholder = regexp.MustCompile(`\x{E000}(\d+)\x{E001}`)
)

// fill replaces each expression with what spell makes of its value.
func (t *teller) fill(p passage, spell func(value.Value) string) string {
	searched := 0
	return expression.ReplaceAllStringFunc(p.text, func(braced string) string {
		start := searched + strings.Index(p.text[searched:], braced)
		searched = start + len(braced)
		return spell(t.evaluate(braced[2:len(braced)-2], p.line+strings.Count(p.text[:start], "\n")))
	})
}

// render puts values in only after the Markdown is read, so that a program's text stays text.
func (t *teller) render(p passage) string {
	var values []value.Value
	source := t.fill(p, func(v value.Value) string {
		values = append(values, v)
		return fmt.Sprintf("\uE000%d\uE001", len(values)-1)
	})
	var rendered strings.Builder
	document := markdown.Parser().Parse(markup.NewReader([]byte(source)))
	t.linkImages(document, p, source, func(name string) string { return putBack(name, values, value.Str) })
	_ = markdown.Renderer().Render(&rendered, []byte(source), document) // A Builder cannot fail.
	return strings.TrimSpace(putBack(rendered.String(), values, func(v value.Value) string {
		if drawn, ok := v.(chart); ok {
			return drawn.html()
		}
		return html.EscapeString(prose(v))
	}))
}

func putBack(marked string, values []value.Value, spell func(value.Value) string) string {
	return placeholder.ReplaceAllStringFunc(marked, func(mark string) string {
		index, _ := strconv.Atoi(strings.Trim(mark, "\uE000\uE001"))
		if index >= len(values) {
			return ""
		}
		return spell(values[index])
	})
}

// prose writes a value as a sentence would.
func prose(v value.Value) string {
	switch v := v.(type) {
	case int64:
		return phrase.Number(v)
	case float64:
		if math.Abs(v) >= 100 || v == math.Trunc(v) {
			return phrase.Number(int64(math.Round(v)))
		}
		return strconv.FormatFloat(v, 'g', 3, 64)
	case *value.List:
		var items []string
		for _, item := range v.Items {
			items = append(items, prose(item))
		}
		return phrase.List(items)
	}
	return value.Str(v)
}

// chart is labelled bars on one scale.
type chart struct {
	labels, texts []string
	lengths       []float64
}

func (c chart) html() string {
	longest := math.SmallestNonzeroFloat64
	for _, length := range c.lengths {
		longest = max(longest, length)
	}
	var rows strings.Builder
	for i, length := range c.lengths {
		fmt.Fprintf(&rows, `<span>%s</span><svg aria-hidden="true"><rect width="%.1f%%" height="100%%" rx="2"/></svg><span>%s</span>`,
			html.EscapeString(c.labels[i]), max(0, 100*length/longest), html.EscapeString(c.texts[i]))
	}
	return `<span class="lesson-bars">` + rows.String() + `</span>`
}

// defineHelpers adds the functions that are for writing, not about the run.
func (t *teller) defineHelpers() {
	t.scope.Define("count", "number, noun, plural=None", func(c python.Call) value.Value {
		noun := c.Str(1)
		switch {
		case c.Float(0) == 1:
		case c.Given(2):
			noun = c.Str(2)
		case !strings.ContainsFunc(noun, func(r rune) bool { return unicode.Is(unicode.Han, r) }):
			noun += "s"
		}
		return prose(c.Args[0]) + " " + noun
	})
	t.scope.Define("size", "bytes", func(c python.Call) value.Value { return wording.ByteSize(c.Float(0)) })
	t.scope.Define("bars", "labels, lengths, unit=''", func(c python.Call) value.Value {
		var drawn chart
		labels := c.In.Items(c.Args[0])
		for i, length := range c.In.Unpack(c.Args[1], len(labels)) {
			text := strings.TrimSpace(prose(length) + " " + c.Str(2))
			if c.Str(2) == "bytes" {
				text = wording.ByteSize(c.In.ToFloat(length))
			} else if length == int64(1) && c.Str(2) != "ms" {
				text = strings.TrimSuffix(text, "s")
			}
			drawn.labels, drawn.texts = append(drawn.labels, prose(labels[i])), append(drawn.texts, text)
			drawn.lengths = append(drawn.lengths, c.In.ToFloat(length))
		}
		return drawn
	})
}
