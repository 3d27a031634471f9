package stdlib

import (
	"strings"
	"unicode/utf8"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

const (
	quoteMinimal = iota
	quoteAll
	quoteNonNumeric
	quoteNone
)

var (
	csvErrorClass   = python.NewException("_csv.Error")
	csvReaderClass  = python.NewClass("_csv.reader")
	csvWriterClass  = python.NewClass("_csv.writer")
	dictReaderClass = python.NewClass("csv.DictReader")
	dictWriterClass = python.NewClass("csv.DictWriter")
	csvRowsClass    = python.NewIteratorClass("_csv.reader")
)

const dialectParameters = "dialect='excel', *, delimiter=..., quotechar=..., escapechar=..., doublequote=True, " +
	"skipinitialspace=False, lineterminator=..., quoting=..., strict=False"

// dialect is a kind of CSV. A character that it does not have is -1.
type dialect struct {
	delimiter, quote, escape       rune
	doubleQuote, skipSpace, strict bool
	lineEnd                        string
	quoting                        int64
}

func dialectOf(c call) dialect {
	d := dialect{delimiter: ',', quote: '"', escape: -1, lineEnd: "\r\n"}
	switch value.Str(c.Arg("dialect")) {
	case "excel":
	case "excel-tab":
		d.delimiter = '\t'
	case "unix":
		d.lineEnd, d.quoting = "\n", quoteAll
	default:
		panic(value.Errorf("Error", "unknown dialect"))
	}
	for i, character := range []*rune{&d.delimiter, &d.quote, &d.escape} {
		name := [...]string{"delimiter", "quotechar", "escapechar"}[i]
		if text, _ := c.Arg(name).(string); utf8.RuneCountInString(text) == 1 {
			*character, _ = utf8.DecodeRuneInString(text)
		} else if c.Arg(name) == nil && i > 0 {
			*character = -1
		} else if !c.Omitted(c.Position(name)) {
			panic(value.TypeError(`"%s" must be a 1-character string`, name))
		}
	}
	if d.quote < 0 {
		d.quoting = quoteNone
	}
	if d.quoting = python.ToInt(argOr(c, c.Position("quoting"), d.quoting)); d.quoting < 0 || d.quoting > quoteNone {
		panic(value.TypeError(`bad "quoting" value`))
	}
	d.lineEnd = as[string](argOr(c, c.Position("lineterminator"), d.lineEnd), "str")
	d.doubleQuote, d.skipSpace, d.strict = c.Bool(c.Position("doublequote")), c.Bool(c.Position("skipinitialspace")), c.Bool(c.Position("strict"))
	return d
}

func loadCSV(_ *interpreter, m *module) {
	for i, name := range []string{"QUOTE_MINIMAL", "QUOTE_ALL", "QUOTE_NONNUMERIC", "QUOTE_NONE"} {
		m.Set(name, int64(i))
	}
	m.Set("excel", "excel")
	m.Set("excel_tab", "excel-tab")
	m.Set("unix_dialect", "unix")
	m.Define("reader", "iterable, /, "+dialectParameters, func(c call) Value { return newCSVReader(csvReaderClass, c) })
	m.Define("writer", "file, /, "+dialectParameters, func(c call) Value { return newCSVWriter(csvWriterClass, c) })
	export(m, csvErrorClass, dictReaderClass, dictWriterClass)
}

// csvWriter is a writer or a DictWriter.
type csvWriter struct {
	python.Header
	dialect
	file Value
	// These are a DictWriter's.
	names        []Value
	absent       Value
	ignoreExtras bool
}

func newCSVWriter(class *python.Class, c call) *csvWriter {
	if _, ok := c.In.LookupAttr(c.Args[0], "write"); !ok {
		panic(value.TypeError(`argument 1 must have a "write" method`))
	}
	return &csvWriter{Header: python.Header{Type: class}, dialect: dialectOf(c), file: c.Args[0]}
}

func (w *csvWriter) writeRow(in *interpreter, row Value) Value {
	if w.Type == dictWriterClass {
		row = w.inOrder(in, row)
	} else if !in.IsIterable(row) {
		panic(value.Errorf("Error", "iterable expected, not %s", value.TypeName(row)))
	}
	cells := value.Mapped(in.Items(row), w.cell)
	if len(cells) == 1 && cells[0] == "" {
		cells[0] = string([]rune{w.quote, w.quote})
	}
	return in.CallMethod(w.file, "write", strings.Join(cells, string(w.delimiter))+w.lineEnd)
}

func (w *csvWriter) inOrder(in *interpreter, row Value) Value {
	var extras []string
	for key := range in.Iterate(in.CallMethod(row, "keys")) {
		if !w.ignoreExtras && !in.Contains(value.Tuple(w.names), key) {
			extras = append(extras, value.Repr(key))
		}
	}
	if extras != nil {
		panic(value.ValueError("dict contains fields not in fieldnames: %s", strings.Join(extras, ", ")))
	}
	return value.Tuple(value.Mapped(w.names, func(name Value) Value { return in.CallMethod(row, "get", name, w.absent) }))
}

func (w *csvWriter) cell(v Value) string {
	_, isNumber := comparableDecimal(v)
	quoted := w.quoting == quoteAll || w.quoting == quoteNonNumeric && !isNumber
	if v == nil {
		v = ""
	}
	var out strings.Builder
	for _, r := range value.Str(v) {
		switch special := r == w.delimiter || r == w.quote || r == w.escape || r == '\n' || r == '\r' || strings.ContainsRune(w.lineEnd, r); {
		case !special:
		case w.quoting == quoteNone || r == w.escape || r == w.quote && !w.doubleQuote:
			if w.escape < 0 {
				panic(value.Errorf("Error", "need to escape, but no escapechar set"))
			}
			out.WriteRune(w.escape)
		default:
			if quoted = true; r == w.quote {
				out.WriteRune(r)
			}
		}
		out.WriteRune(r)
	}
	if quoted {
		return string(w.quote) + out.String() + string(w.quote)
	}
	return out.String()
}

func init() {
	dictWriterClass.Constructor("f, fieldnames, restval='', extrasaction='raise', "+dialectParameters, func(c call) Value {
		if c.Str(3) != "raise" && c.Str(3) != "ignore" {
			panic(value.ValueError("extrasaction (%s) must be 'raise' or 'ignore'", c.Str(3)))
		}
		w := newCSVWriter(dictWriterClass, c)
		w.names, w.absent, w.ignoreExtras = c.In.Items(c.Args[1]), c.Args[2], c.Str(3) == "ignore"
		return w
	})
	for _, class := range []*python.Class{csvWriterClass, dictWriterClass} {
		python.MethodOf(class, "writerow", "row, /", func(w *csvWriter, c call) Value { return w.writeRow(c.In, c.Args[0]) })
		python.ProcedureOf(class, "writerows", "rows, /", func(w *csvWriter, c call) {
			for row := range c.In.Iterate(c.Args[0]) {
				w.writeRow(c.In, row)
			}
		})
	}
	python.MethodOf(dictWriterClass, "writeheader", "", func(w *csvWriter, c call) Value {
		header := value.NewDict()
		for _, name := range w.names {
			header.Set(name, name)
		}
		return w.writeRow(c.In, header)
	})
	python.PropertyOf(dictWriterClass, "fieldnames", func(w *csvWriter) Value { return value.NewList(w.names...) })
}
