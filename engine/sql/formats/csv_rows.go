package formats

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/timeformat"
	"shufflescope/engine/sql/types"
)

type csvReader struct {
	dialect
	tolerance
	calendar
	infers, prefersDate bool
	// special are the spellings of NaN and the infinities.
	special map[string]float64
	schema  []types.Field
}

func newCSVReader(o *options) (reader, layout) {
	r := &csvReader{
		dialect: o.dialect(false), tolerance: o.tolerance(), calendar: o.readingCalendar(),
		infers: o.flag("inferSchema", false), prefersDate: o.flag("preferDate", true) && o.rules.TimeParser != timeformat.Legacy,
		special: map[string]float64{
			o.text("nanValue", "NaN"): math.NaN(), o.text("positiveInf", "Inf"): math.Inf(1), o.text("negativeInf", "-Inf"): math.Inf(-1),
		},
	}
	r.multiLine, r.emptyText = o.flag("multiLine", false), o.text("emptyValue", "")
	o.only("enforceSchema", "true")
	o.only("unescapedQuoteHandling", "STOP_AT_DELIMITER")
	o.only("maxCharsPerColumn", "-1")
	o.lacks("maxColumns", "columnPruning", "singleVariantColumn")
	return r, layout{charset: o.charset(), lineEnd: o.lineEnd(""), whole: r.multiLine}
}

func (r *csvReader) columns(in *input) []types.Field {
	var tallies []tally
	if r.schema = in.Schema; in.Schema == nil {
		r.schema, tallies = r.findSchema(in)
	}
	checkTypes("CSV", r.schema, func(t *types.Type) bool { return !t.IsNested() })
	r.findCorruptColumn(r.schema)
	if !r.warnOfShape(in) {
		r.warnOfHeader(in)
		r.warnOfText(in, tallies)
		r.warnOfFlaws(in, func(d *document) iter.Seq[record] { return r.suspects(d, in.Schema == nil) })
	}
	return r.schema
}

// body yields a split's records without the header.
func (r *csvReader) body(d *document, from, to int64) iter.Seq[line] {
	return func(yield func(line) bool) {
		isHeader := r.hasHeaderRow && from == 0
		for each := range r.records(d, from, to) {
			if !isHeader && !yield(each) {
				return
			}
			isHeader = false
		}
	}
}

func (r *csvReader) rows(d *document, wanted []bool, from, to int64) iter.Seq[types.Row] {
	return r.rowsOf(d, wanted, r.converted(d, wanted, from, to))
}

// suspects yields the records that may be flawed. Under a schema that was found from them, that takes a wrong number of fields.
func (r *csvReader) suspects(d *document, schemaIsFound bool) iter.Seq[record] {
	return func(yield func(record) bool) {
		for each := range r.body(d, 0, d.size) {
			fits := schemaIsFound && len(each.fields) == len(r.schema) && (len(r.schema) == 0 || each.fields[0] != r.schema[0].Name)
			if !fits && !yield(r.convert(each, nil)) {
				return
			}
		}
	}
}

func (r *csvReader) converted(d *document, wanted []bool, from, to int64) iter.Seq[record] {
	return func(yield func(record) bool) {
		for each := range r.body(d, from, to) {
			if !yield(r.convert(each, wanted)) {
				return
			}
		}
	}
}

// convert looks only at the wanted columns, as Spark does. So which records count as malformed depends on the query.
func (r *csvReader) convert(l line, wanted []bool) record {
	made := record{offset: l.offset, text: l.text, row: make(types.Row, len(r.schema))}
	count, isPruned := 0, false
	for i, column := range r.schema {
		if i == r.corruptAt {
			continue
		}
		if count++; wanted != nil && !wanted[i] {
			isPruned = true
		} else if count <= len(l.fields) && l.fields[count-1] != r.nullText {
			if made.row[i] = r.value(l.fields[count-1], column.Type); made.row[i] == nil && made.flaw == nil {
				made.mend, made.flaw = misfit(l.fields[count-1], column)
			}
		}
	}
	if count != len(l.fields) && !isPruned {
		made.flaw, made.mend = phrase.Error("has {{.n}} fields, and not {{.wanted}}", "n", len(l.fields), "wanted", count), ""
	}
	return made
}

// value returns nil for text that is not of the type. It is stricter than a cast: " 1" is no integer.
func (r *csvReader) value(text string, t *types.Type) any {
	switch {
	case t.IsIntegral():
		if n, err := strconv.ParseInt(text, 10, 8*t.DefaultSize()); err == nil {
			return n
		}
		return nil
	case t.IsFloating():
		if f, ok := r.special[text]; ok {
			return f
		}
		if f := cast.Parse(text, t); cast.Finite(f) || strings.HasSuffix(text, "Infinity") || text == "NaN" {
			return f
		}
		return nil
	case t == types.Boolean && !slices.Contains([]string{"true", "false"}, strings.ToLower(text)):
		return nil
	case t.IsTime():
		return r.parse(text, t)
	case t.Kind == types.DecimalKind:
		text = strings.ReplaceAll(text, ",", "")
	}
	return cast.Parse(text, t)
}
