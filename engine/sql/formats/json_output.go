package formats

import (
	"encoding/base64"
	"strings"

	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

type jsonWriter struct {
	calendar
	skipsNulls bool
}

func newJSONWriter(o *options) *jsonWriter {
	o.only("pretty", "false")
	o.only("writeNonAsciiCharacterAsCodePoint", "false")
	return &jsonWriter{o.writingCalendar(), o.flag("ignoreNullFields", o.rules.OmitsNullsInJSON)}
}

func newJSONEncoder(o *options, columns []types.Field) encoder {
	w, t := newJSONWriter(o), types.StructOf(columns...)
	return linesEncoder(o.lineEnd("\n"), o.charset(), nil, func(row types.Row) (string, bool) { return w.json(row, t), true })
}

func (w *jsonWriter) json(v any, t *types.Type) string {
	var items []string
	switch v := v.(type) {
	case nil:
		return "null"
	case types.Array:
		items = value.Mapped(v, func(element any) string { return w.json(element, t.Element) })
		return "[" + strings.Join(items, ",") + "]"
	case types.Row:
		for i, field := range t.Fields {
			if v[i] != nil || !w.skipsNulls {
				items = append(items, quoteJSON(field.Name)+":"+w.json(v[i], field.Type))
			}
		}
		return "{" + strings.Join(items, ",") + "}"
	case *types.Map:
		for i, key := range v.Keys {
			items = append(items, quoteJSON(types.Text(key, t.Key))+":"+w.json(v.Values[i], t.Element))
		}
		return "{" + strings.Join(items, ",") + "}"
	case value.Bytes:
		return quoteJSON(base64.StdEncoding.EncodeToString([]byte(v)))
	}
	if t == types.Boolean || t.IsNumeric() && cast.Finite(v) {
		return types.Text(v, t)
	}
	return quoteJSON(w.text(v, t))
}
