package formats

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/timeformat"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// record is a part of a file, with the row that could be made of it.
type record struct {
	offset int
	text   string
	row    types.Row
	// flaw says what is wrong with it, if anything is, and mend what may help.
	flaw error
	mend string
}

// tolerance is what a reader does with a flawed record.
type tolerance struct {
	mode, corruptName string
	// corruptAt is the column that holds a flawed record's text, or -1.
	corruptAt int
}

func (o *options) tolerance() tolerance {
	t := tolerance{mode: strings.ToUpper(o.text("mode", "PERMISSIVE")), corruptName: o.text("columnNameOfCorruptRecord", o.rules.CorruptRecordColumn)}
	if !slices.Contains([]string{"PERMISSIVE", "DROPMALFORMED", "FAILFAST"}, t.mode) {
		o.warn("There is no mode {{.mode}} for reading, so Spark goes by PERMISSIVE. The others are DROPMALFORMED and FAILFAST.", "mode", t.mode)
		t.mode = "PERMISSIVE"
	}
	if o.number("samplingRatio", 1) != 1 {
		o.warn("Shufflescope finds the schema from every row, whatever the samplingRatio.")
	}
	o.only("locale", "en-US")
	return t
}

func (t *tolerance) findCorruptColumn(schema []types.Field) {
	t.corruptAt = slices.Index(types.FieldNames(schema), t.corruptName)
	if t.corruptAt >= 0 && schema[t.corruptAt].Type != types.String {
		panic(ast.Invalid("INVALID_CORRUPT_RECORD_TYPE", "The column `%s` holds the text of bad records, so it must be a STRING.", t.corruptName))
	}
}

// accept returns a record's row, or nil if the mode drops it. where names its place.
func (t *tolerance) accept(r record, where func() error) types.Row {
	switch {
	case r.flaw == nil:
	case t.mode == "DROPMALFORMED":
		return nil
	case t.mode == "FAILFAST":
		panic(value.Errorf("SparkException", "[MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION] %s.", phrase.English.Explain(flawAt(where(), r.flaw))).
			WithWordedHint(strings.TrimSpace(phrase.Say("{{.mend}} The mode is FAILFAST; PERMISSIVE would give NULL instead.", "mend", r.mend))))
	case t.corruptAt >= 0:
		r.row[t.corruptAt] = r.text
	}
	return r.row
}

func (t *tolerance) rowsOf(d *document, wanted []bool, records iter.Seq[record]) iter.Seq[types.Row] {
	return func(yield func(types.Row) bool) {
		if t.corruptAt >= 0 && slices.Index(wanted, true) == t.corruptAt && !slices.Contains(wanted[t.corruptAt+1:], true) {
			panic(ast.Invalid("UNSUPPORTED_FEATURE.QUERY_ONLY_CORRUPT_RECORD_COLUMN", "Spark refuses a query that reads no column of %s but `%s`.", d.name, t.corruptName).
				WithHint("If a record spans several lines, set the option multiLine to true. To look at bad records, cache the DataFrame first."))
		}
		for r := range records {
			if row := t.accept(r, func() error { return d.place(r.offset) }); row != nil && !yield(row) {
				return
			}
		}
	}
}

func (d *document) place(offset int) error {
	return phrase.Error("Line {{.line}} of {{.name}}", "line", d.lineAt(offset), "name", d.name)
}

// flawAt is worded late: a warning is in the reader's language, and an exception, which a program can read, in English.
func flawAt(place, flaw error) error {
	return phrase.Error("{{.place}} {{.flaw}}", "place", place, "flaw", flaw)
}

// warnOfFlaws names the first flawed record, since by default Spark passes over them in silence.
func (t *tolerance) warnOfFlaws(in *input, records func(*document) iter.Seq[record]) {
	first, mend, count := "", "", 0
	for _, d := range in.documents {
		for r := range records(d) {
			if r.flaw != nil {
				if count++; count == 1 {
					first, mend = flawAt(d.place(r.offset), r.flaw).Error(), r.mend
				}
			}
		}
	}
	if count > 1 {
		first = phrase.Say("{{.first}}; {{.n}} records are malformed in all", "first", first, "n", count)
	}
	if count > 0 && t.mode == "PERMISSIVE" {
		in.Warn("{{.first}}. Spark keeps what it can read, with NULL for the rest. {{.mend}}", "first", first, "mend", cmp.Or(mend, phrase.Say("The option mode can drop such records (DROPMALFORMED) or stop at them (FAILFAST).")))
	}
}

// misfit describes a value that its column's type cannot hold.
func misfit(text string, column types.Field) (mend string, flaw error) {
	if option := patternOptions[column.Type]; option != "" {
		mend = phrase.Say("Give its spelling in the option {{.option}}, such as {{quote .pattern}}.", "option", option, "pattern", cmp.Or(datePatternOf(text), "dd/MM/yyyy HH:mm"))
	}
	return mend, phrase.Error("has {{.text}} for `{{.column}}`, which is not a valid {{.type}}", "text", fmt.Sprintf("%.60q", text), "column", column.Name, "type", column.Type.SQL())
}

var datePatterns = []string{"M/d/yyyy", "d/M/yyyy", "d.M.yyyy", "d-M-yyyy", "M-d-yyyy", "yyyy/M/d", "d-MMM-yyyy", "d MMM yyyy", "MMM d, yyyy"}

// datePatternOf returns a pattern that reads all the texts, or "".
func datePatternOf(texts ...string) string {
	for _, date := range datePatterns {
		for _, clock := range []string{"", " H:mm", " H:mm:ss", " h:mm:ss a"} {
			pattern := timeformat.Compile(date + clock)
			if !slices.ContainsFunc(texts, func(text string) bool { _, ok := pattern.Parse(text); return !ok }) {
				return date + clock
			}
		}
	}
	return ""
}
