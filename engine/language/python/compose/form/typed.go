package form

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

var (
	lineBreak = regexp.MustCompile(`\r\n?|\n`)
	whole     = regexp.MustCompile(`^-?(0|[1-9]\d*)$`)
	fraction  = regexp.MustCompile(`^-?(0|[1-9]\d*)?\.\d+$`)
)

func linesOf(text string) []string {
	return lineBreak.Split(strings.TrimRight(strings.TrimPrefix(text, "\ufeff"), "\r\n"), -1)
}

// pythonList writes a list on one line if it is short, and else an item a line.
func pythonList(items []string) string {
	if line := strings.Join(items, ", "); len(line) <= 80 {
		return "[" + line + "]"
	}
	return "[\n    " + strings.Join(items, ",\n    ") + ",\n]"
}

// listItems returns the text of each item of a list or a tuple, or nil.
func listItems(python string) (items []string) {
	parsed, _ := syntax.ParseExpr(python)
	switch parsed.(type) {
	case *syntax.List, *syntax.Tuple:
		for _, item := range syntax.Children(parsed) {
			text := item.Extent().Text(python)
			if _, bare := item.(*syntax.Name); bare || lineBreak.MatchString(text) || !isPython(text) && literal(text) != text {
				return nil
			}
			items = append(items, text)
		}
	}
	return items
}

func isPython(line string) bool { return strings.ContainsAny(line[:1], `([{"'`) }

func literal(cell string) string {
	switch {
	case cell == "":
		return "None"
	case cell == "None" || cell == "True" || cell == "False" || whole.MatchString(cell) || fraction.MatchString(cell):
		return cell
	}
	return strconv.Quote(cell)
}

func tuple(items []string) string {
	if len(items) == 1 {
		return "(" + items[0] + ",)"
	}
	return "(" + strings.Join(items, ", ") + ")"
}

// recordList reads a record from each line: Python, or bare cells such as `a, 1` or `"Ann", Paris`.
func recordList(v values) (string, error) {
	var records []string
	for i, line := range linesOf(v["records"]) {
		if line = strings.TrimRight(strings.TrimSpace(line), ","); line == "" {
			continue
		}
		switch items := listItems("[" + line + "]"); {
		case isPython(line) && len(items) > 1:
			records = append(records, "("+line+")")
		case isPython(line) && len(items) == 1:
			records = append(records, line)
		case strings.ContainsAny(line[:1], "([{"):
			if _, err := syntax.ParseExpr(line + ","); err != nil || strings.Contains(line, "#") {
				return "", phrase.Error(`record {{.n}} starts like Python but is not: write it as ("a", 1) or as a, 1`, "n", i+1)
			}
			records = append(records, line)
		case line[0] == '"' && strings.Count(line, `"`) == 1:
			return "", phrase.Error("record {{.n}} opens a quote and never closes it", "n", i+1)
		default:
			records = append(records, recordOf(cellsOf(line, separatorOf(line))))
		}
	}
	return pythonList(records), nil
}

// recordOf writes a quoted cell as text, even if it holds a number.
func recordOf(cells []cell) string {
	var items []string
	for _, each := range cells {
		if each.quoted {
			items = append(items, strconv.Quote(each.text))
		} else {
			items = append(items, literal(each.text))
		}
	}
	if len(items) == 1 {
		return items[0]
	}
	return tuple(items)
}

// table reads a header and rows, and returns createDataFrame's arguments.
func table(text string) (values, error) {
	var rows [][]string
	var separator string
	for i, line := range linesOf(text) {
		if strings.Trim(line, " \t,;") == "" {
			continue
		}
		if rows == nil {
			separator = separatorOf(line)
		}
		cells := value.Mapped(cellsOf(line, separator), func(each cell) string { return each.text })
		if rows != nil && len(cells) != len(rows[0]) {
			return nil, phrase.Error(`line {{.line}} has {{count .cells "cell"}}, but the first line names {{count .columns "column"}}: take out any title, and put quotes around a cell with a comma in it`, "line", i+1, "cells", len(cells), "columns", len(rows[0]))
		}
		rows = append(rows, cells)
	}
	if len(rows) < 2 {
		return nil, phrase.Error("type the column names on the first line, and at least one row below")
	}
	for column := range rows[0] {
		writeColumn(rows[1:], column)
	}
	records := value.Mapped(rows[1:], tuple)
	return values{"data": pythonList(records), "schema": "[" + strings.Join(quoted(rows[0]...), ", ") + "]"}, nil
}

// writeColumn turns a column's cells into literals of one type, as Spark needs them.
func writeColumn(rows [][]string, column int) {
	has := func(test func(string) bool) bool {
		return slices.ContainsFunc(rows, func(row []string) bool { return test(row[column]) })
	}
	text, fractional := has(func(cell string) bool { return literal(cell)[0] == '"' }), has(fraction.MatchString)
	for _, row := range rows {
		switch cell := row[column]; {
		case text && literal(cell) != "None":
			row[column] = strconv.Quote(cell)
		case fractional && whole.MatchString(cell):
			row[column] = cell + ".0"
		default:
			row[column] = literal(cell)
		}
	}
}

// tableValues writes createDataFrame's arguments as typed rows, if those would give the same data back.
func tableValues(args values) values {
	var lines, records []string
	for i, row := range append([]string{args["schema"]}, listItems(args["data"])...) {
		cells := listItems(row)
		literals := slices.Clone(cells)
		for j, cell := range cells {
			if text, ok := stringIn(cell); ok {
				cells[j], literals[j] = text, strconv.Quote(text)
			}
		}
		lines = append(lines, strings.Join(cells, ", "))
		if i > 0 {
			records = append(records, tuple(literals))
		}
	}
	text := strings.Join(lines, "\n")
	if written, err := table(text); err != nil || written["data"] != pythonList(records) {
		return nil
	}
	return values{"rows": text}
}
