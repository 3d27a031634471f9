package formats

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

const sampleLines = 20

var separators = []struct {
	mark string
	name phrase.Phrase
}{{";", "semicolons"}, {"\t", "tabs"}, {"|", "bars"}, {",", "commas"}}

// warnOfShape looks for a cause that spoils the whole reading, and reports whether it found one.
func (r *csvReader) warnOfShape(in *input) bool {
	d, lines := r.firstLines(in, sampleLines)
	if len(lines) == 0 {
		return false
	}
	if mark, ok := strings.CutPrefix(lines[0].text, "sep="); ok {
		in.Warn("{{.name}} starts with Excel's line {{quote .text}}, which Spark takes for a row. Delete that line, and set the option sep to {{quote .mark}}.", "name", d.name, "text", lines[0].text, "mark", mark)
		return true
	}
	return r.warnOfSeparator(in, d, lines) || r.warnOfTitle(in, d, lines) || r.warnOfQuotes(in)
}

// usualWidth returns the number of fields that most lines have, and how many have it.
func usualWidth(lines []line, width func(line) int) (usual, count int) {
	counts := map[int]int{}
	for _, each := range lines {
		w := width(each)
		if counts[w]++; counts[w] >= count {
			usual, count = w, counts[w]
		}
	}
	return usual, count
}

func fieldCount(l line) int { return len(l.fields) }

func (r *csvReader) warnOfSeparator(in *input, d *document, lines []line) bool {
	width, agreeing := usualWidth(lines, fieldCount)
	if len(lines[0].fields) > 1 && agreeing == len(lines) {
		return false
	}
	for _, other := range separators {
		trial := r.dialect
		trial.separator = other.mark
		otherWidth, otherAgreeing := usualWidth(lines, func(l line) int { return len(trial.split(l.text).fields) })
		if otherWidth > 1 && otherAgreeing*3 > len(lines)*2 && (width == 1 || otherAgreeing > agreeing) {
			in.Warn("{{.name}} seems to have {{.otherName}} between its fields, but Spark splits at {{quote .separator}}, and finds {{.n}} of its {{.otherWidth}} columns. Set the option sep to {{quote .mark}}.", "name", d.name, "otherName", other.name, "separator", r.separator, "n", min(len(lines[0].fields), otherWidth), "otherWidth", otherWidth, "mark", other.mark)
			return true
		}
	}
	return false
}

// warnOfTitle finds a first line with one cell, above lines with several. A spreadsheet pads it with empty cells.
func (r *csvReader) warnOfTitle(in *input, d *document, lines []line) bool {
	filled := func(l line) int {
		return len(l.fields) - value.CountOf(l.fields, r.nullText)
	}
	width, _ := usualWidth(lines, filled)
	padded := len(lines[0].fields) >= width
	if width < 2 || filled(lines[0]) > 1 && (padded || filled(lines[0])*2 > width) || padded && (lines[0].fields[0] == r.nullText && filled(lines[0]) > 0 || !r.hasHeaderRow) {
		return false
	}
	mend := phrase.Say(`Delete the lines above the header, or start each with # and set the option comment to "#".`)
	if strings.HasPrefix(lines[0].text, "#") {
		mend = phrase.Say(`Set the option comment to "#".`)
	}
	in.Warn(`{{.file}} starts with {{.line}}, which looks like a title: the lines below have {{.n}} fields. Spark takes the first line for the table's first. {{.mend}}`, "file", d.name, "line", fmt.Sprintf("%.60q", lines[0].text), "n", width, "mend", mend)
	return true
}

func (r *csvReader) warnOfQuotes(in *input) bool {
	for _, d := range in.documents {
		if r.quote == "" || !strings.Contains(d.text, r.quote) {
			continue
		}
		for each := range r.records(d, 0, d.size) {
			switch place := func() error { return d.place(each.offset) }; {
			case each.strayQuote && r.escape != r.quote && strings.Contains(each.text, r.quote+r.quote):
				in.Warn("{{.place}} doubles a quote inside a quoted field, as spreadsheets do, but Spark expects a backslash there, and misreads the field. Set the option escape to '{{.quote}}'.", "place", place(), "quote", r.quote)
			case each.unclosedQuote && !r.multiLine:
				in.Warn("{{.place}} ends inside a quoted field, and Spark reads the next line as a new row. If fields hold line breaks, set the option multiLine to true.", "place", place())
			case each.unclosedQuote:
				in.Warn(`{{.place}} opens a quote that is never closed, so Spark reads the rest of the file as one field. Close it, or set the option quote to "".`, "place", place())
			default:
				continue
			}
			return true
		}
	}
	return false
}

func (r *csvReader) warnOfHeader(in *input) {
	d, lines := r.firstLines(in, sampleLines)
	if len(lines) < 2 {
		return
	}
	first := lines[0].fields
	isTyped := func(text string) bool { return text != "" && r.typeOf(text) != types.String }
	headsTyped := false
	for i := range first {
		headsTyped = headsTyped || !slices.ContainsFunc(lines[1:], func(l line) bool { return i >= len(l.fields) || !isTyped(l.fields[i]) })
	}
	spaced := slices.IndexFunc(first, func(name string) bool { return strings.TrimSpace(name) != name })
	switch {
	case !r.hasHeaderRow && headsTyped && !slices.ContainsFunc(first, isTyped):
		in.Warn("The first line of {{.name}} looks like a header, but Spark reads it as a row. Set the option header to true.", "name", d.name)
	case r.hasHeaderRow && spaced >= 0 && in.Schema == nil:
		in.Warn("In {{.name}}, the spaces in {{quote .first}} are part of the column's name, and those around values are part of them. Set the options ignoreLeadingWhiteSpace and ignoreTrailingWhiteSpace to true.", "name", d.name, "first", first[spaced])
	}
	r.warnOfEmptyRow(in, d, len(first))
	if !r.hasHeaderRow {
		return
	}
	for _, other := range in.documents {
		for header := range r.records(other, 0, other.size) {
			for i, name := range header.fields {
				if j := types.FieldIndex(r.schema, name); j >= 0 && j != i && r.corruptAt < 0 {
					in.Warn("`{{.name}}` is column {{.n}} in {{.otherName}}, but column {{.otherN}} of the schema. Spark goes by position and not by name, so put the columns in the same order.", "name", name, "n", i+1, "otherName", other.name, "otherN", j+1)
					return
				}
			}
			break
		}
	}
}

// warnOfEmptyRow finds what a spreadsheet writes for a row with nothing in it.
func (r *csvReader) warnOfEmptyRow(in *input, d *document, width int) {
	if width < 2 {
		return
	}
	empty := "\n" + strings.Repeat(r.separator, width-1)
	if at := max(strings.Index(d.text, empty+"\n"), strings.Index(d.text, empty+"\r")); at >= 0 {
		in.Warn(`{{.at}} has only separators, and Spark reads it as a row of NULLs. If it is no row, drop it with .dropna("all").`, "at", d.place(at+1))
	}
}

var (
	decimalComma    = regexp.MustCompile(`^-?[\d.]+,\d+$`)
	withUnit        = regexp.MustCompile(`^(-?\p{Sc} ?-?[\d.,]+|-?[\d.,]+ ?[\p{Sc}%])$`)
	groupedThousand = regexp.MustCompile(`^-?\d{1,3}(,\d{3})+(\.\d+)?$`)
)

// warnOfText explains the columns that were inferred as text though they look like more.
func (r *csvReader) warnOfText(in *input, tallies []tally) {
	for i, t := range tallies {
		if t.textCount == 0 || !r.hasHeaderRow && t.textCount == 1 && t.texts[0].in.lineAt(t.texts[0].offset) == 1 {
			continue
		}
		name, first := r.schema[i].Name, t.texts[0]
		texts := value.Mapped(t.texts, func(c cell) string { return c.text })
		all := func(shape *regexp.Regexp) bool {
			return !slices.ContainsFunc(texts, func(text string) bool { return !shape.MatchString(text) })
		}
		switch pattern := datePatternOf(texts...); {
		case all(groupedThousand):
			in.Warn("`{{.name}}` is text, because Spark reads no commas in numbers such as {{quote .text}}. Remove them with regexp_replace, and cast the column.", "name", name, "text", first.text)
		case all(decimalComma):
			in.Warn("`{{.name}}` is text, because Spark reads no decimal comma as in {{quote .text}}. Make it a point with regexp_replace, and cast the column.", "name", name, "text", first.text)
		case all(withUnit):
			in.Warn("`{{.name}}` is text, because Spark reads no currency or percent sign in numbers such as {{quote .text}}. Remove it with regexp_replace, and cast the column.", "name", name, "text", first.text)
		case pattern != "":
			option := "dateFormat"
			if strings.Contains(pattern, ":") {
				option = "timestampFormat"
			}
			in.Warn("`{{.name}}` is text, because Spark expects dates as yyyy-MM-dd, and not as {{quote .text}}. Set the option {{.option}}, perhaps to {{quote .pattern}}.", "name", name, "text", first.text, "option", option, "pattern", pattern)
		case t.typedCount > 0 && t.typed != types.String && (t.typedCount >= 4*t.textCount || t.typedCount >= t.textCount && len(slices.Compact(texts)) == 1):
			in.Warn("{{.place}} has {{.text}} for `{{.column}}`, so the whole column is text and not {{.type}}. If that stands for a missing value, set the option nullValue to {{.text}}.",
				"place", first.in.place(first.offset), "text", fmt.Sprintf("%.60q", first.text), "column", name, "type", t.typed.SQL())
		}
	}
}
