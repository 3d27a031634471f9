package formats

import (
	"strings"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

type csvWriter struct {
	dialect
	calendar
	quotesAll, escapesQuotes bool
}

func newCSVWriter(o *options) *csvWriter {
	w := &csvWriter{o.dialect(true), o.writingCalendar(), o.flag("quoteAll", false), o.flag("escapeQuotes", true)}
	w.emptyText = o.text("emptyValue", `""`)
	return w
}

func newCSVEncoder(o *options, columns []types.Field) encoder {
	checkTypes("CSV", columns, func(t *types.Type) bool { return !t.IsNested() && t != types.Null })
	w := newCSVWriter(o)
	var header *string
	if w.hasHeaderRow {
		names := value.Mapped(columns, func(column types.Field) value.Value { return column.Name })
		header = new(w.line(names, columns))
	}
	return linesEncoder(o.lineEnd("\n"), o.charset(), header, func(row types.Row) (string, bool) {
		text := w.line(row, columns)
		return text, text != ""
	})
}

func (w *csvWriter) line(row types.Row, columns []types.Field) string {
	fields := make([]string, len(row))
	for i, v := range row {
		text := w.nullText
		if v != nil {
			text = w.trimmed(w.text(v, columns[i].Type))
		}
		needsQuotes := strings.Contains(text, w.separator) || strings.ContainsAny(text, "\r\n") || i == 0 && starts(text, "#") ||
			starts(text, w.quote) || w.escapesQuotes && strings.ContainsAny(text, w.quote)
		switch {
		case v != nil && text == "":
			text = w.emptyText
		case w.quote != "" && (w.quotesAll || needsQuotes):
			if w.escape != w.quote {
				text = strings.ReplaceAll(text, w.escape, w.escape+w.escape)
			}
			text = w.quote + strings.ReplaceAll(text, w.quote, w.escape+w.quote) + w.quote
		}
		fields[i] = text
	}
	return strings.Join(fields, w.separator)
}

func (w *csvWriter) trimmed(text string) string {
	if w.trimsStart {
		text = strings.TrimLeftFunc(text, isSpace)
	}
	if w.trimsEnd {
		text = strings.TrimRightFunc(text, isSpace)
	}
	return text
}
