package formats

import (
	"cmp"
	"iter"
	"strings"
)

// dialect is how a CSV record divides into fields.
type dialect struct {
	separator, quote, escape, comment string
	// nullText stands for a field with nothing in it, and emptyText for one with only its quotes.
	nullText, emptyText     string
	trimsStart, trimsEnd    bool
	multiLine, hasHeaderRow bool
	// width is the number of fields that the last record had, and the next probably has.
	width int
}

func (o *options) dialect(writing bool) dialect {
	d := dialect{
		separator: strings.NewReplacer(`\t`, "\t", `\\`, `\`, `\u0001`, "\x01").Replace(o.text("sep", o.text("delimiter", ","))),
		quote:     o.character("quote", `"`), escape: o.character("escape", `\`), comment: o.character("comment", ""),
		nullText:   o.text("nullValue", ""),
		trimsStart: o.flag("ignoreLeadingWhiteSpace", writing), trimsEnd: o.flag("ignoreTrailingWhiteSpace", writing),
		hasHeaderRow: o.flag("header", false),
	}
	if d.separator == "" {
		panic(o.invalid("sep", "one character at least"))
	}
	o.only("charToEscapeQuoteEscaping", d.escape)
	return d
}

// line is one record's fields.
type line struct {
	offset int
	text   string
	fields []string
	// Both of these mean that the file's quotes are not as the dialect has them.
	unclosedQuote, strayQuote bool
}

func isSpace(letter rune) bool { return letter <= ' ' }

func starts(text, mark string) bool { return mark != "" && strings.HasPrefix(text, mark) }

// records yields a split's records, header and all, without blank lines and comments.
func (c *dialect) records(d *document, from, to int64) iter.Seq[line] {
	return func(yield func(line) bool) {
		next := 0
		for offset, text := range d.lines(from, to) {
			if offset < next || starts(text, c.comment) || text == "" || !c.multiLine && strings.TrimFunc(text, isSpace) == "" {
				continue
			}
			if c.multiLine && d.lineEnd == "" {
				text = d.text[offset:]
			}
			record := c.split(text)
			if record.offset, next = offset, offset+len(record.text); !yield(record) {
				return
			}
		}
	}
}

// split reads one record from the start of text.
func (c *dialect) split(text string) (record line) {
	rest := text
	record.fields = make([]string, 0, c.width)
	for more := true; more; rest, more = strings.CutPrefix(rest, c.separator) {
		for c.trimsStart && !c.endsField(rest) && isSpace(rune(rest[0])) {
			rest = rest[1:]
		}
		field, fallback := "", c.nullText
		if starts(rest, c.quote) {
			field, rest = c.quoted(rest[len(c.quote):], &record)
			fallback = c.emptyText
		} else {
			field, rest = c.plain(rest)
		}
		record.fields = append(record.fields, cmp.Or(field, fallback))
	}
	record.text, c.width = text[:len(text)-len(rest)], len(record.fields)
	return record
}

func (c *dialect) endsField(rest string) bool {
	return rest == "" || rest[0] == c.separator[0] && starts(rest, c.separator) || c.multiLine && (rest[0] == '\n' || rest[0] == '\r')
}

func (c *dialect) plain(text string) (field, rest string) {
	end := 0
	for end < len(text) && (text[end] != c.separator[0] && text[end] > '\r' || !c.endsField(text[end:])) {
		end++
	}
	if c.trimsEnd {
		return strings.TrimRightFunc(text[:end], isSpace), text[end:]
	}
	return text[:end], text[end:]
}

// quoted reads what follows an opening quote. After a quote that neither is escaped nor
// ends the field, Spark takes the field as it stands, up to the next separator.
func (c *dialect) quoted(text string, record *line) (field, rest string) {
	var content strings.Builder
	for rest = text; rest != ""; {
		ordinary := 0
		for ordinary < len(rest)-1 && rest[ordinary] != c.quote[0] && rest[ordinary] != '\r' && (c.escape == "" || rest[ordinary] != c.escape[0]) {
			ordinary++
		}
		content.WriteString(rest[:ordinary])
		rest = rest[ordinary:]
		afterEscape, escaped := strings.CutPrefix(rest, c.escape)
		switch escaped = escaped && c.escape != ""; {
		case escaped && starts(afterEscape, c.quote):
			content.WriteString(c.quote)
			rest = afterEscape[len(c.quote):]
		case escaped && starts(afterEscape, c.escape):
			content.WriteString(c.escape)
			rest = afterEscape[len(c.escape):]
		case starts(rest, c.quote):
			after := rest[len(c.quote):]
			for !c.endsField(after) && isSpace(rune(after[0])) {
				after = after[1:]
			}
			if c.endsField(after) {
				return content.String(), after
			}
			if record.strayQuote = true; !starts(rest[len(c.quote):], c.quote) {
				tail, after := c.plain(rest)
				return c.quote + content.String() + tail, after
			}
			content.WriteString(c.quote)
			rest = rest[len(c.quote):]
		case starts(rest, "\r\n"):
			rest = rest[1:]
		default:
			content.WriteByte(rest[0])
			rest = rest[1:]
		}
	}
	record.unclosedQuote = true
	return content.String(), ""
}
