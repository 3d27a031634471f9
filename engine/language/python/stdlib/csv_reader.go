package stdlib

import (
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// csvReader is a reader or a DictReader.
type csvReader struct {
	python.Header
	dialect
	in    *interpreter
	lines *python.Iterator
	read  int64
	// These are a DictReader's.
	names, restKey, absent Value

	state  csvState
	row    []Value
	cell   []rune
	quoted bool
}

type csvState int

const (
	betweenRows csvState = iota
	beforeCell
	inCell
	inQuotes
	// afterQuote has seen a quote inside quotes, which either ends them or is doubled.
	afterQuote
	afterEscape
	afterEscapeInQuotes
	// afterEscapedBreak is in a cell that goes on in the next line.
	afterEscapedBreak
	afterRow
)

// endOfLine follows the last character of each string that the reader is given.
const endOfLine = -2

func newCSVReader(class *python.Class, c call) *csvReader {
	return &csvReader{Header: python.Header{Type: class}, dialect: dialectOf(c), in: c.In, lines: c.In.Iterator(c.Args[0])}
}

func (r *csvReader) nextRow() (*value.List, bool) {
	r.state, r.row, r.cell, r.quoted = betweenRows, nil, r.cell[:0], false
	for {
		item, ok := r.lines.Next()
		if !ok && r.state == betweenRows {
			return nil, false
		} else if !ok && r.strict {
			panic(value.Errorf("Error", "unexpected end of data"))
		} else if !ok {
			r.endCell(betweenRows)
			return value.NewList(r.row...), true
		}
		line, ok := item.(string)
		if !ok {
			panic(value.Errorf("Error", "iterator should return strings, not %s (the file should be opened in text mode)", value.TypeName(item)))
		}
		r.read++
		for _, character := range line {
			r.take(character)
		}
		if r.take(endOfLine); r.state == afterRow {
			return value.NewList(r.row...), true
		}
	}
}

func (r *csvReader) endCell(next csvState) {
	var cell Value = string(r.cell)
	if r.quoting == quoteNonNumeric && !r.quoted && len(r.cell) > 0 {
		cell = r.in.Call1(r.in.Builtin("float"), cell)
	}
	r.row, r.cell, r.quoted, r.state = append(r.row, cell), r.cell[:0], false, next
}

func (r *csvReader) add(character rune, next csvState) {
	if character == endOfLine {
		character = '\n'
	}
	r.cell, r.state = append(r.cell, character), next
}

func (r *csvReader) take(character rune) {
	ends, isQuote := character == '\n' || character == '\r' || character == endOfLine, character == r.quote && r.quoting != quoteNone
	switch state := r.state; {
	case state == afterRow && !ends:
		panic(value.Errorf("Error", "new-line character seen in unquoted field - do you need to open the file with newline=''?"))
	case state == afterRow || state == betweenRows && ends:
		r.state = afterRow
	case state == afterEscape && (character == '\n' || character == '\r'):
		r.add(character, afterEscapedBreak)
	case state == afterEscapedBreak && character == endOfLine:
	case state == afterEscapedBreak && !ends && character != r.delimiter && character != r.escape:
		r.add(character, afterEscapedBreak)
	case state == afterEscape:
		r.add(character, inCell)
	case state == afterEscapeInQuotes, state == afterQuote && isQuote:
		r.add(character, inQuotes)
	case state == inQuotes:
		r.takeQuoted(character, isQuote)
	case ends:
		r.endCell(afterRow)
	case state <= beforeCell && isQuote:
		r.state, r.quoted = inQuotes, true
	case state <= beforeCell && character == ' ' && r.skipSpace:
		r.state = beforeCell
	case character == r.delimiter:
		r.endCell(beforeCell)
	case state == afterQuote && r.strict:
		panic(value.Errorf("Error", "'%c' expected after '%c'", r.delimiter, r.quote))
	case character == r.escape && state != afterQuote:
		r.state = afterEscape
	default:
		r.add(character, inCell)
	}
}

func (r *csvReader) takeQuoted(character rune, isQuote bool) {
	switch {
	case character == r.escape:
		r.state = afterEscapeInQuotes
	case isQuote && r.doubleQuote:
		r.state = afterQuote
	case isQuote:
		r.state = inCell
	case character != endOfLine:
		r.add(character, inQuotes)
	}
}

func (r *csvReader) fieldNames() Value {
	if r.names == nil {
		if header, ok := r.nextRow(); ok {
			r.names = header
			r.checkHeader(header.Items)
		}
	}
	return r.names
}

// checkHeader points out a file that was probably saved with another separator.
func (r *csvReader) checkHeader(header []Value) {
	if len(header) != 1 {
		return
	}
	for _, separator := range []string{";", "\t", "|"} {
		if strings.Contains(value.Str(header[0]), separator) {
			r.in.Note(phrase.Say("csv.DictReader found one column, whose name contains {{.value}}. If that separates the columns, pass delimiter={{.value}}.", "value", value.Repr(separator)))
			return
		}
	}
}

func (r *csvReader) next() (Value, bool) {
	if r.Type == csvReaderClass {
		return r.nextRow()
	}
	names := r.fieldNames()
	row, ok := r.nextRow()
	for ok && len(row.Items) == 0 {
		row, ok = r.nextRow()
	}
	if !ok {
		return nil, false
	}
	dict, cells := value.NewDict(), row.Items
	for name := range r.in.Iterate(names) {
		if dict.Set(name, r.absent); len(cells) > 0 {
			dict.Set(name, cells[0])
			cells = cells[1:]
		}
	}
	if len(cells) > 0 {
		dict.Set(r.restKey, value.NewList(cells...))
	}
	return dict, true
}

func init() {
	dictReaderClass.Constructor("f, fieldnames=None, restkey=None, restval=None, "+dialectParameters, func(c call) Value {
		r := newCSVReader(dictReaderClass, c)
		if r.restKey, r.absent = c.Args[2], c.Args[3]; c.Given(1) {
			r.names = value.NewList(c.In.Items(c.Args[1])...)
		}
		return r
	})
	python.PropertyOf(dictReaderClass, "fieldnames", (*csvReader).fieldNames)
	for _, class := range []*python.Class{csvReaderClass, dictReaderClass} {
		rows := func(r *csvReader) Value { return r.in.Stepping(csvRowsClass, r.next) }
		python.GetterOf(class, "__iter__", rows)
		python.GetterOf(class, "__next__", func(r *csvReader) Value { return r.in.CallMethod(rows(r), "__next__") })
		python.PropertyOf(class, "line_num", func(r *csvReader) Value { return r.read })
	}
}
