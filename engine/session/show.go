package session

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Show fetches a plan's first rows and lays them out, with each value cut to a length.
func (c *Call) Show(p logical.Plan, count, length int, vertical bool) string {
	const mostRows = 1<<31 - 2
	count = max(0, min(count, mostRows))
	return c.layOut(expr.Schema(p.Output()), c.Collect(c.Limit(p, count+1)), count, length, vertical)
}

// layOut shows the first count of some rows.
func (s *Session) layOut(fields []types.Field, rows []types.Row, count, length int, vertical bool) string {
	zone := s.Semantics().Zone
	cells := [][]string{value.Mapped(types.FieldNames(fields), escaped.Replace)}
	for _, row := range rows[:min(count, len(rows))] {
		line := make([]string, len(row))
		for i, v := range row {
			line[i] = truncated(escaped.Replace(types.ShownText(v, fields[i].Type, zone)), length)
		}
		cells = append(cells, line)
	}
	var text string
	if vertical {
		text = records(cells[0], cells[1:])
	} else {
		text = grid(cells, length > 0)
	}
	switch {
	case vertical && len(cells) == 1:
		text += "(0 rows)"
	case len(rows) > count && count == 1:
		text += "only showing top 1 row"
	case len(rows) > count:
		text += fmt.Sprintf("only showing top %d rows", count)
	}
	return text
}

var escaped = strings.NewReplacer("\n", `\n`, "\r", `\r`, "\t", `\t`, "\f", `\f`, "\b", `\b`, "\v", `\v`, "\a", `\a`)

// truncated counts as Java does, in UTF-16 units.
func truncated(cell string, length int) string {
	if length <= 0 || len(cell) <= length {
		return cell
	}
	switch units := utf16.Encode([]rune(cell)); {
	case len(units) <= length:
		return cell
	case length < 4:
		return string(utf16.Decode(units[:length]))
	default:
		return string(utf16.Decode(units[:length-3])) + "..."
	}
}

// wide holds the characters that Spark takes to fill two cells of a terminal.
var wide = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x1100, Hi: 0x115F, Stride: 1}, {Lo: 0x2E80, Hi: 0xA4CF, Stride: 1}, {Lo: 0xAC00, Hi: 0xD7A3, Stride: 1}, {Lo: 0xF900, Hi: 0xFAFF, Stride: 1},
	{Lo: 0xFE10, Hi: 0xFE19, Stride: 1}, {Lo: 0xFE30, Hi: 0xFE6F, Stride: 1}, {Lo: 0xFF00, Hi: 0xFF60, Stride: 1}, {Lo: 0xFFE0, Hi: 0xFFE6, Stride: 1},
}}

func width(text string) (total int) {
	for _, r := range text {
		total += utf16.RuneLen(r)
		if unicode.Is(wide, r) {
			total++
		}
	}
	return total
}

func padded(text, with string, to int) string {
	return text + strings.Repeat(with, max(0, to-width(text)))
}

const narrowestColumn = 3

func widest(cells []string) int {
	most := narrowestColumn
	for _, cell := range cells {
		most = max(most, width(cell))
	}
	return most
}

// grid draws a table whose first row is its header.
func grid(cells [][]string, alignRight bool) string {
	widths := make([]int, len(cells[0]))
	for i := range widths {
		widths[i] = widest(value.Mapped(cells, func(row []string) string { return row[i] }))
	}
	rule := "+" + strings.Join(value.Mapped(widths, func(n int) string { return strings.Repeat("-", n) }), "+") + "+\n"
	checkShown(len(rule), len(cells))
	var text strings.Builder
	for n, row := range cells {
		for i, cell := range row {
			row[i] = padded(cell, " ", widths[i])
			if alignRight {
				row[i] = row[i][len(cell):] + cell
			}
		}
		text.WriteString("|" + strings.Join(row, "|") + "|\n")
		if n == 0 {
			text.WriteString(rule)
		}
	}
	return rule + text.String() + rule
}

// records draws each row as a list of names and values.
func records(names []string, rows [][]string) string {
	nameWidth, valueWidth := widest(names), narrowestColumn
	for _, row := range rows {
		valueWidth = max(valueWidth, widest(row))
	}
	checkShown(nameWidth+valueWidth, len(rows)*len(names))
	var text strings.Builder
	for n, row := range rows {
		text.WriteString(padded(fmt.Sprintf("-RECORD %d", n), "-", nameWidth+valueWidth+5) + "\n")
		for i, cell := range row {
			text.WriteString(" " + padded(names[i], " ", nameWidth) + " | " + padded(cell, " ", valueWidth) + " \n")
		}
	}
	return text.String()
}

// checkShown refuses a table before one long cell is multiplied by all the rows.
func checkShown(lineWidth, lines int) {
	const mostBytes = 64 << 20
	if lineWidth*lines > mostBytes {
		panic(value.OverLimit("show would print more than {{.mostBytes}} MB, which is the limit", "mostBytes", mostBytes>>20).WithHint("Show fewer rows, or let it truncate."))
	}
}
