package formats

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"shufflescope/engine/sql/types"
)

// JSONKind is the sort of a JSON value.
type JSONKind uint8

// The kinds.
const (
	JSONNull JSONKind = iota
	JSONBoolean
	JSONInteger
	JSONFloat
	JSONString
	JSONArray
	JSONObject
)

// JSONNode is a value.
type JSONNode struct {
	Kind JSONKind
	// Source is the value as it was written, and Text the same without quotes and escapes.
	Source, Text string
	// Key is the value's name within an object.
	Key   string
	Items []JSONNode
}

// JSONDialect says what is allowed beyond standard JSON.
type JSONDialect struct {
	Comments, UnquotedNames, SingleQuotes, LeadingZeros, NonNumeric, AnyEscape, ControlCharacters bool
}

const maxDepth = 1000

type parser struct {
	JSONDialect
	rest string
}

// Spark's JSON is lenient. Unlike encoding/json, it takes single quotes and NaN,
// and keeps each value's text and the order of keys.

// ParseJSON reads the first value in text, and returns what follows it.
func ParseJSON(text string, dialect JSONDialect) (node JSONNode, rest string, ok bool) {
	p := &parser{dialect, text}
	ok = p.value(&node, 0)
	p.skipSpace()
	return node, p.rest, ok
}

// Field returns an object's value under a key, or nil.
func (n *JSONNode) Field(key string) *JSONNode {
	for i := range n.Items {
		if n.Kind == JSONObject && n.Items[i].Key == key {
			return &n.Items[i]
		}
	}
	return nil
}

// Compact returns the value as JSON without spaces, and with fractions as Java prints them.
func (n *JSONNode) Compact() string {
	if n.Kind == JSONString {
		return quoteJSON(n.Text)
	}
	if f, err := strconv.ParseFloat(n.Source, 64); n.Kind == JSONFloat && err == nil {
		return types.Text(f, types.Double)
	}
	if n.Kind < JSONArray {
		return n.Source
	}
	items := make([]string, len(n.Items))
	for i, item := range n.Items {
		if items[i] = item.Compact(); n.Kind == JSONObject {
			items[i] = quoteJSON(item.Key) + ":" + items[i]
		}
	}
	return n.Source[:1] + strings.Join(items, ",") + n.Source[len(n.Source)-1:]
}

// quoteJSON returns text as a JSON string.
func quoteJSON(text string) string {
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // A string can always be encoded.
	return strings.TrimSuffix(quoted.String(), "\n")
}

func (p *parser) skipSpace() {
	for {
		for p.rest != "" && (p.rest[0] == ' ' || p.rest[0] == '\n' || p.rest[0] == '\t' || p.rest[0] == '\r') {
			p.rest = p.rest[1:]
		}
		switch {
		case p.Comments && strings.HasPrefix(p.rest, "//"):
			_, p.rest, _ = strings.Cut(p.rest, "\n")
		case p.Comments && strings.HasPrefix(p.rest, "/*"):
			_, p.rest, _ = strings.Cut(p.rest[2:], "*/")
		default:
			return
		}
	}
}

func (p *parser) take(mark string) (found bool) {
	p.skipSpace()
	p.rest, found = strings.CutPrefix(p.rest, mark)
	return found
}

func (p *parser) atQuote() bool {
	p.skipSpace()
	return p.rest != "" && (p.rest[0] == '"' || p.rest[0] == '\'' && p.SingleQuotes)
}

func (p *parser) value(n *JSONNode, depth int) (ok bool) {
	quoted := p.atQuote()
	start := p.rest
	switch {
	case quoted:
		n.Kind = JSONString
		n.Text, ok = p.quoted()
	case p.take("["):
		n.Kind, ok = JSONArray, p.items(n, "]", depth)
	case p.take("{"):
		n.Kind, ok = JSONObject, p.items(n, "}", depth)
	default:
		n.Kind, ok = p.kindOf(p.word())
	}
	if n.Source = start[:len(start)-len(p.rest)]; !quoted {
		n.Text = n.Source
	}
	return ok
}

func (p *parser) items(n *JSONNode, closing string, depth int) bool {
	for !p.take(closing) {
		if len(n.Items) > 0 && !p.take(",") || depth > maxDepth {
			return false
		}
		n.Items = append(n.Items, JSONNode{})
		item := &n.Items[len(n.Items)-1]
		if closing == "}" && !(p.key(item) && p.take(":")) || !p.value(item, depth+1) {
			return false
		}
	}
	return true
}

func (p *parser) key(item *JSONNode) (ok bool) {
	if p.atQuote() {
		item.Key, ok = p.quoted()
		return ok
	}
	item.Key = p.word()
	return p.UnquotedNames && item.Key != ""
}

func (p *parser) word() string {
	end := strings.IndexAny(p.rest, ",:]}[{ \t\r\n/\"")
	if end < 0 {
		end = len(p.rest)
	}
	word := p.rest[:end]
	p.rest = p.rest[end:]
	return word
}

var fraction = regexp.MustCompile(`^(\.\d+)?([eE][+-]?\d+)?$`)

func (p *parser) kindOf(word string) (JSONKind, bool) {
	switch word {
	case "null":
		return JSONNull, true
	case "true", "false":
		return JSONBoolean, true
	case "NaN", "Infinity", "+Infinity", "-Infinity", "+INF", "-INF":
		return JSONFloat, p.NonNumeric
	}
	unsigned := strings.TrimPrefix(word, "-")
	after := strings.TrimLeft(unsigned, "0123456789")
	digits := len(unsigned) - len(after)
	ok := digits == 1 || digits > 1 && (unsigned[0] != '0' || p.LeadingZeros)
	if after == "" {
		return JSONInteger, ok
	}
	return JSONFloat, ok && fraction.MatchString(after)
}

func (p *parser) quoted() (text string, ok bool) {
	escaped := false
	for i := 1; i < len(p.rest); i++ {
		switch letter := p.rest[i]; {
		case letter == '\\':
			escaped = true
			i++
		case letter < ' ' && !p.ControlCharacters:
			return "", false
		case letter == p.rest[0]:
			if text, p.rest = p.rest[1:i], p.rest[i+1:]; escaped {
				return p.unescape(text)
			}
			return text, true
		}
	}
	return "", false
}

var escapes = regexp.MustCompile(`(?s)(\\u[0-9a-fA-F]{4})+|\\.`)

func (p *parser) unescape(text string) (plain string, ok bool) {
	ok = true
	plain = escapes.ReplaceAllStringFunc(text, func(escape string) (meant string) {
		if json.Unmarshal([]byte(`"`+escape+`"`), &meant) != nil {
			ok = ok && (p.AnyEscape || p.SingleQuotes && escape == `\'`)
			return escape[1:]
		}
		return meant
	})
	return plain, ok
}
