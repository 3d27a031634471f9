package formats

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"shufflescope/engine/sql/timeformat"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// firstLines returns the start of the largest file, which is the one that Spark reads first.
func (r *csvReader) firstLines(in *input, count int) (d *document, lines []line) {
	if len(in.documents) == 0 {
		return nil, nil
	}
	d = slices.MaxFunc(in.documents, func(a, b *document) int { return cmp.Compare(a.size, b.size) })
	for each := range r.records(d, 0, d.size) {
		if lines = append(lines, each); len(lines) == count {
			break
		}
	}
	return d, lines
}

// findSchema takes the number of columns from the first line alone.
func (r *csvReader) findSchema(in *input) (schema []types.Field, tallies []tally) {
	in.inspect(false)
	_, first := r.firstLines(in, 1)
	if len(first) == 0 {
		return []types.Field{}, nil
	}
	schema = value.Mapped(r.names(first[0].fields), func(name string) types.Field { return types.Field{Name: name, Type: types.String, Nullable: true} })
	if !r.infers {
		return schema, nil
	}
	in.inspect(true)
	tallies = make([]tally, len(schema))
	for _, d := range in.documents {
		for each := range r.records(d, 0, d.size) {
			if r.hasHeaderRow && each.text == first[0].text {
				continue
			}
			for i, text := range each.fields[:min(len(each.fields), len(schema))] {
				if text != "" && text != r.nullText && tallies[i].textCount < tallies[i].typedCount+plentyOfText {
					tallies[i].add(r.typeAfter(tallies[i].common, text), cell{d, each.offset, text})
				}
			}
		}
	}
	for i, t := range tallies {
		schema[i].Type = cmp.Or(t.common, types.String)
	}
	return schema, tallies
}

// names numbers the columns that have no name, or share one.
func (r *csvReader) names(header []string) []string {
	names, uses := make([]string, len(header)), map[string]int{}
	for _, name := range header {
		uses[r.rules.Fold(name)]++
	}
	for i, name := range header {
		if names[i] = name; !r.hasHeaderRow || name == "" || name == r.nullText {
			names[i] = fmt.Sprint("_c", i)
		} else if uses[r.rules.Fold(name)] > 1 {
			names[i] += fmt.Sprint(i)
		}
	}
	return names
}

var (
	wholeNumber = regexp.MustCompile(`^[+-]?0*(\d{1,38})$`)
	isoDate     = timeformat.Compile("yyyy-MM-dd")
)

// ladder is the order in which Spark tries types. The decimal stands for one of any size.
var ladder = []*types.Type{types.Integer, types.Long, types.DecimalOf(0, 0), types.Double, types.Date, types.Timestamp, types.Boolean}

func (r *csvReader) typeOf(text string) *types.Type { return r.typeAfter(nil, text) }

// typeAfter climbs the ladder from a column's type so far. So once it has had a date, 2024 is a timestamp.
func (r *csvReader) typeAfter(soFar *types.Type, text string) *types.Type {
	if soFar == types.TimestampNTZ {
		soFar = types.Timestamp
	}
	for _, t := range ladder[max(0, slices.Index(ladder, soFar)):] {
		switch {
		case t.Kind == types.DecimalKind:
			if len(text) > 18 && wholeNumber.MatchString(text) {
				return types.DecimalOf(len(wholeNumber.FindStringSubmatch(text)[1]), 0)
			}
		case t == types.Timestamp:
			if found := r.timestampType(text); found != nil {
				return found
			}
		case t == types.Date && r.layouts[t] == nil:
			if _, ok := isoDate.Parse(text); ok && r.prefersDate {
				return t
			}
		case (t != types.Date || r.prefersDate) && r.value(text, t) != nil:
			return t
		}
	}
	return types.String
}

// plentyOfText is the lead in cells of text after which nothing more is to be learnt about a column.
const plentyOfText = 200

type cell struct {
	in     *document
	offset int
	text   string
}

// tally is what is known of a column's cells.
type tally struct {
	// common holds them all, and typed those that are more than text.
	common, typed         *types.Type
	typedCount, textCount int
	// texts are the first few that are only text.
	texts []cell
}

func (t *tally) add(own *types.Type, c cell) {
	if t.common = commonType(t.common, own); own != types.String {
		t.typed = commonType(t.typed, own)
		t.typedCount++
	} else if t.textCount++; len(t.texts) < 50 {
		t.texts = append(t.texts, c)
	}
}

// commonType widens numbers, and dates to timestamps. Any other mixture is text.
func commonType(soFar, next *types.Type) *types.Type {
	if soFar == nil || soFar == next {
		return next
	}
	if wider := types.Wider(soFar, next); wider != nil && soFar != types.String && next != types.String {
		return wider
	}
	return types.String
}
