package pandas

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"shufflescope/engine/language/python/stdlib"
	"shufflescope/engine/value"
)

// shownOfMany is how many rows are printed of more than the limit.
const shownOfMany = 10

// shownRows returns the positions that are printed, and after how many of them the dots go, or -1.
func (o *options) shownRows(rows int) (positions []int, dots int) {
	if dots = -1; rows > o.rows {
		dots = max(1, min(o.rows, shownOfMany)/2)
	}
	for i := range rows {
		if dots < 0 || i < dots || i >= rows-dots {
			positions = append(positions, i)
		}
	}
	return positions, dots
}

func labels(positions []int, first int) []string {
	return value.Mapped(positions, func(i int) string { return strconv.Itoa(first + i) })
}

// Repr lays the table out. One that is too wide goes on below, after a backslash.
func (t *table) Repr() string {
	positions, dots := t.options.shownRows(t.rows)
	if t.rows == 0 || len(t.columns) == 0 {
		return fmt.Sprintf("Empty DataFrame\nColumns: [%s]\nIndex: [%s]", strings.Join(t.names(), ", "), strings.Join(labels(positions, t.first), ", "))
	}
	shown, half := t.columns, t.options.columns/2
	if len(shown) > t.options.columns {
		shown = slices.Concat(shown[:half], []*Series{nil}, shown[len(shown)-half:])
	}
	finish := func(cells []string, pad func(string, int) string) []string {
		width := widest(cells)
		if dots >= 0 {
			cells = slices.Insert(cells, 1+dots, ellipsis(width))
		}
		return value.Mapped(cells, func(cell string) string { return pad(cell, widest(cells)) })
	}
	index := finish(append([]string{""}, labels(positions, t.first)...), padRight)
	columns := value.Mapped(shown, func(s *Series) []string {
		if s == nil {
			return slices.Repeat([]string{" ..."}, len(index))
		}
		heading := s.name
		if s.dtype.isNumber() {
			heading = " " + heading
		}
		return finish(append([]string{heading}, s.cells(positions)...), padLeft)
	})

	bands := inBands(columns, t.options.width-widest(index)-1)
	texts := make([]string, len(bands))
	for i, band := range bands {
		band = append([][]string{index}, band...)
		if i+1 < len(bands) {
			band = append(band, append([]string{` \`}, slices.Repeat([]string{"  "}, len(index)-1)...))
		} else if i > 0 {
			band = append(band, slices.Repeat([]string{" "}, len(index)))
		}
		texts[i] = sideBySide(" ", band...)
	}
	if dots >= 0 || len(t.columns) > t.options.columns {
		texts = append(texts, fmt.Sprintf("[%d rows x %d columns]", t.rows, len(t.columns)))
	}
	return strings.Join(texts, "\n\n")
}

// inBands cuts the columns into runs that fit a width, each with room for the mark that ends it.
func inBands(columns [][]string, width int) (bands [][][]string) {
	used := 0
	for i, column := range columns {
		mark := 2
		if i == len(columns)-1 {
			mark = 1
		}
		if used += widest(column) + 1; i == 0 || used+mark > width {
			bands, used = append(bands, nil), widest(column)+1
		}
		bands[len(bands)-1] = append(bands[len(bands)-1], column)
	}
	return bands
}

// Repr lists the items, and then says what they are.
func (s *Series) Repr() string {
	positions, dots := s.options.shownRows(len(s.items))
	var footer []string
	if s.name != "" {
		footer = append(footer, "Name: "+s.name)
	}
	if dots >= 0 {
		footer = append(footer, fmt.Sprint("Length: ", len(s.items)))
	}
	about := strings.Join(append(footer, "dtype: "+string(s.dtype)), ", ")
	if len(s.items) == 0 {
		return "Series([], " + about + ")"
	}
	index, cells := labels(positions, s.first), s.cells(positions)
	width := widest(cells)
	if dots >= 0 {
		mark := ellipsis(width)
		after := (width - len(mark) + 1 - width%2) / 2
		index, cells = slices.Insert(index, dots, ""), slices.Insert(cells, dots, mark+strings.Repeat(" ", max(0, after)))
	}
	return sideBySide("   ",
		value.Mapped(index, func(label string) string { return padRight(label, widest(index)) }),
		value.Mapped(cells, func(cell string) string { return padLeft(cell, width) })) + "\n" + about
}

var escaped = strings.NewReplacer("\n", `\n`, "\t", `\t`, "\r", `\r`)

// cells spells some of the items, most of them after a space that a minus sign may take.
func (s *Series) cells(positions []int) []string {
	items := value.Mapped(positions, func(i int) value.Value { return s.items[i] })
	if s.dtype.isFloat() {
		return floatCells(value.Mapped(items, toFloat))
	}
	if s.dtype == datetime {
		return timeCells(items)
	}
	return value.Mapped(items, func(v value.Value) string {
		if intBits[s.dtype] > 0 {
			return fmt.Sprintf("% d", v)
		}
		if v == nil && s.dtype == text {
			return " NaN"
		}
		cell := []rune(" " + escaped.Replace(unquoted(v)))
		if limit := s.options.cellWidth; len(cell) > limit && limit > len("...") {
			return string(cell[:limit-len("...")]) + "..."
		}
		return string(cell)
	})
}

// unquoted is str, also for what a container holds.
func unquoted(v value.Value) string {
	if items, isTuple := value.AsTuple(v); isTuple && len(items) == 1 {
		return "(" + unquoted(items[0]) + ",)"
	} else if isTuple {
		return "(" + strings.Join(value.Mapped(items, unquoted), ", ") + ")"
	}
	if list, ok := v.(*value.List); ok {
		return "[" + strings.Join(value.Mapped(list.Items, unquoted), ", ") + "]"
	}
	return value.Str(v)
}

// floatCells gives all the numbers the same digits: as few as they need, up to six, or else an exponent.
func floatCells(numbers []float64) []string {
	finite := value.Kept(numbers, func(n float64) bool { return !math.IsNaN(n) && !math.IsInf(n, 0) })
	digits := 1
	for _, n := range finite {
		_, fraction, _ := strings.Cut(strconv.FormatFloat(n, 'f', 6, 64), ".")
		digits = max(digits, len(strings.TrimRight(fraction, "0")))
	}
	spell := func(format string, digits int) []string {
		return value.Mapped(numbers, func(n float64) string {
			if math.IsNaN(n) {
				return "NaN"
			}
			return strings.Replace(fmt.Sprintf(format, digits, n), "Inf", "inf", 1)
		})
	}
	cells := spell("% .*f", digits)
	isLarge, isSmall := func(n float64) bool { return math.Abs(n) > 1e6 }, func(n float64) bool { return n != 0 && math.Abs(n) < 1e-6 }
	if slices.ContainsFunc(finite, isSmall) || widest(cells) > 12 && slices.ContainsFunc(numbers, isLarge) {
		return spell("% .*e", 6)
	}
	return cells
}

// timeCells shows as much of each moment as any of them needs.
func timeCells(items []value.Value) []string {
	layout := time.DateOnly
	for _, finer := range []struct {
		unit   time.Duration
		layout string
	}{{24 * time.Hour, time.DateTime}, {time.Second, time.DateTime + ".000"}, {time.Millisecond, time.DateTime + ".000000"}} {
		if slices.ContainsFunc(items, func(v value.Value) bool {
			t, ok := v.(stdlib.DateTime)
			return ok && !t.Time.Truncate(finer.unit).Equal(t.Time)
		}) {
			layout = finer.layout
		}
	}
	return value.Mapped(items, func(v value.Value) string {
		if t, ok := v.(stdlib.DateTime); ok {
			return t.Time.Format(layout)
		}
		return "NaT"
	})
}

func ellipsis(width int) string {
	if width > len("...") {
		return "..."
	}
	return ".."
}

func widest(cells []string) (width int) {
	for _, cell := range cells {
		width = max(width, utf8.RuneCountInString(cell))
	}
	return width
}

func padLeft(cell string, width int) string  { return fmt.Sprintf("%*s", width, cell) }
func padRight(cell string, width int) string { return fmt.Sprintf("%-*s", width, cell) }

func sideBySide(gap string, columns ...[]string) string {
	lines := make([]string, len(columns[0]))
	for i := range lines {
		lines[i] = strings.Join(value.Mapped(columns, func(column []string) string { return column[i] }), gap)
	}
	return strings.Join(lines, "\n")
}
