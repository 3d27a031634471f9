package formats

import (
	"encoding/base64"
	"iter"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

type jsonReader struct {
	tolerance
	calendar
	dialect                                                JSONDialect
	multiLine                                              bool
	allText, prefersDecimal, infersTimestamp, dropsAllNull bool
	// rewritesText means that a value read as text is written anew. From a file, it stays as it stands.
	rewritesText bool
	schema       *types.Type
}

func newJSONReader(o *options) (reader, layout) {
	r := &jsonReader{
		tolerance: o.tolerance(), calendar: o.readingCalendar(), multiLine: o.flag("multiLine", false),
		dialect: JSONDialect{
			Comments: o.flag("allowComments", false), UnquotedNames: o.flag("allowUnquotedFieldNames", false),
			SingleQuotes: o.flag("allowSingleQuotes", true), LeadingZeros: o.flag("allowNumericLeadingZeros", false),
			NonNumeric: o.flag("allowNonNumericNumbers", true), AnyEscape: o.flag("allowBackslashEscapingAnyCharacter", false),
			ControlCharacters: o.flag("allowUnquotedControlChars", false),
		},
		allText: o.flag("primitivesAsString", false), prefersDecimal: o.flag("prefersDecimal", false),
		infersTimestamp: o.flag("inferTimestamp", false), dropsAllNull: o.flag("dropFieldIfAllNull", false),
	}
	o.lacks("singleVariantColumn")
	return r, layout{charset: o.charset(), lineEnd: o.lineEnd(""), whole: r.multiLine}
}

func (r *jsonReader) columns(in *input) []types.Field {
	if r.schema = types.StructOf(in.Schema...); in.Schema == nil {
		r.schema = r.findSchema(in)
	}
	r.findCorruptColumn(r.schema.Fields)
	r.warnOfFlaws(in, func(d *document) iter.Seq[record] { return r.converted(d, nil, 0, d.size) })
	r.warnOfUnread(in)
	return r.schema.Fields
}

// entry is a line, or with multiLine a file, that is not blank.
type entry struct {
	offset int
	text   string
	// objects is one object, or those of an array. It is nil if the text is neither.
	objects []JSONNode
	// unread is what follows the first value.
	unread string
}

func (r *jsonReader) entries(d *document, from, to int64) iter.Seq[entry] {
	texts := d.lines(from, to)
	if r.multiLine && d.lineEnd == "" {
		texts = func(yield func(int, string) bool) { yield(0, d.body()) }
	}
	return func(yield func(entry) bool) {
		for offset, text := range texts {
			if strings.TrimSpace(text) == "" {
				continue
			}
			e := entry{offset: offset, text: text}
			switch node, rest, ok := ParseJSON(text, r.dialect); {
			case ok && node.Kind == JSONObject:
				e.objects, e.unread = []JSONNode{node}, rest
			case ok && node.Kind == JSONArray && !slices.ContainsFunc(node.Items, func(item JSONNode) bool { return item.Kind != JSONObject }):
				e.objects, e.unread = append([]JSONNode{}, node.Items...), rest
			}
			if !yield(e) {
				return
			}
		}
	}
}

func (r *jsonReader) rows(d *document, wanted []bool, from, to int64) iter.Seq[types.Row] {
	return r.rowsOf(d, wanted, r.converted(d, wanted, from, to))
}

func (r *jsonReader) converted(d *document, wanted []bool, from, to int64) iter.Seq[record] {
	return func(yield func(record) bool) {
		mend := ""
		for e := range r.entries(d, from, to) {
			if e.objects == nil {
				if mend == "" {
					mend = r.mendOf(d)
				}
				if !yield(record{e.offset, e.text, make(types.Row, len(r.schema.Fields)), phrase.Error("is not a whole JSON object"), mend}) {
					return
				}
			}
			for i := range e.objects {
				made := record{offset: e.offset, text: e.text}
				if made.row = r.object(&e.objects[i], r.schema.Fields, wanted, &made); !yield(made) {
					return
				}
			}
		}
	}
}

func (r *jsonReader) mendOf(d *document) string {
	if _, rest, ok := ParseJSON(d.body(), r.dialect); ok && rest == "" && !r.multiLine {
		return phrase.Say("It expects a record on each line, but this file is one JSON value: set the option multiLine to true.")
	}
	return phrase.Say("The column {{.corruptName}}, if the schema has it, holds such a line.", "corruptName", r.corruptName)
}

func (r *jsonReader) warnOfUnread(in *input) {
	for _, d := range in.documents {
		for e := range r.entries(d, 0, d.size) {
			if strings.Contains(e.unread, "{") {
				in.Warn("{{.offset}} starts a JSON value that others follow, and Spark reads only the first. Put each on a line of its own, and leave out the option multiLine.", "offset", d.place(e.offset))
				return
			}
		}
	}
}

func (r *jsonReader) object(node *JSONNode, fields []types.Field, wanted []bool, made *record) types.Row {
	row := make(types.Row, len(fields))
	for i, field := range fields {
		if item := node.Field(field.Name); item != nil && (wanted == nil || wanted[i]) {
			row[i] = r.value(item, field, made)
		}
	}
	return row
}

// value gives NULL for what does not fit the column's type, and notes the flaw.
func (r *jsonReader) value(node *JSONNode, column types.Field, made *record) any {
	t, element := column.Type, types.Field{Name: column.Name, Type: column.Type.Element}
	var v any
	switch {
	case node.Kind == JSONNull:
		return nil
	case t.Kind == types.StructKind && node.Kind == JSONObject:
		return r.object(node, t.Fields, nil, made)
	case t.Kind == types.ArrayKind && node.Kind == JSONArray, t.Kind == types.MapKind && node.Kind == JSONObject:
		items := &types.Map{}
		for i := range node.Items {
			item := &node.Items[i]
			converted := r.value(item, element, made)
			if converted == nil && item.Kind != JSONNull {
				return nil
			}
			items.Keys, items.Values = append(items.Keys, item.Key), append(items.Values, converted)
		}
		if t.Kind == types.ArrayKind {
			return items.Values
		}
		return items
	case !t.IsNested():
		v = r.scalar(node, t)
	}
	if v == nil && made.flaw == nil {
		made.mend, made.flaw = misfit(node.Text, column)
	}
	return v
}

func (r *jsonReader) scalar(node *JSONNode, t *types.Type) any {
	isNumber, isText := node.Kind == JSONInteger || node.Kind == JSONFloat, node.Kind == JSONString
	switch {
	case t == types.String && r.rewritesText && !isText:
		return node.Compact()
	case t == types.String:
		return node.Text
	case t.IsIntegral() && node.Kind == JSONInteger, t == types.Boolean && node.Kind == JSONBoolean, t.Kind == types.DecimalKind && (isNumber || isText):
		return cast.Parse(strings.ReplaceAll(node.Text, ",", ""), t)
	case t.IsFloating():
		if f := cast.Parse(node.Text, t); isNumber || !cast.Finite(f) {
			return f
		}
	case t.IsTime() && isText:
		return r.parse(node.Text, t)
	case t == types.Timestamp && node.Kind == JSONInteger:
		if seconds, ok := cast.Parse(node.Text, types.Long).(int64); ok {
			return types.Micros(seconds * types.MicrosPerSecond)
		}
	case t == types.Binary && isText:
		if data, err := base64.StdEncoding.DecodeString(node.Text); err == nil {
			return value.Bytes(data)
		}
	}
	return nil
}
