package formats

import (
	"bytes"
	"iter"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"shufflescope/engine/files"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/parquet"
	"shufflescope/engine/sql/types"
)

// layout is how a file's bytes become lines.
type layout struct {
	// charset is nil for UTF-8.
	charset encoding.Encoding
	// lineEnd is "" for any of \n, \r\n and \r.
	lineEnd string
	// whole means that a record may span lines, so that the file cannot be split.
	whole bool
	// fixedCharset means that no option names one.
	fixedCharset bool
	// parquet is set for files that have no lines.
	parquet *parquet.Reading
}

func (o *options) lineEnd(fallback string) string {
	if text, ok := o.lookUp("lineSep"); ok && text == "" {
		panic(o.invalid("lineSep", "one character at least"))
	}
	return o.text("lineSep", fallback)
}

// document is a file, unpacked and decoded.
type document struct {
	name, text, lineEnd string
	size                int64
	splittable          bool
	partition           types.Row
	// parquet stands in for the text of a Parquet file, and reads its footer when it is first needed.
	parquet func() *parquet.File
}

const byteOrderMark = "\uFEFF"

func (l layout) open(in *input, file *dataFile) *document {
	if l.parquet != nil {
		reading := *l.parquet
		reading.Limit = in.Files.Limit()
		data := Upgraded(file.Data)
		open := sync.OnceValue(func() *parquet.File { return parquet.Open(file.Name, data, reading) })
		return &document{name: file.Name, size: int64(len(data)), splittable: true, partition: file.partition, parquet: open}
	}
	data, err := in.Files.Contents(file.File)
	if err == nil && l.charset != nil {
		data, err = l.charset.NewDecoder().Bytes(data)
	}
	if err != nil {
		panic(fileError(err))
	}
	if !utf8.Valid(data) {
		l.warnOfEncoding(in, file.Name, data)
		data, _ = unicode.UTF8.NewDecoder().Bytes(data) // It replaces what it cannot decode.
	}
	return &document{
		name: file.Name, text: string(data), lineEnd: l.lineEnd, size: int64(len(file.Data)),
		splittable: !l.whole && !file.Compressed(), partition: file.partition,
	}
}

func (l layout) warnOfEncoding(in *input, name string, data []byte) {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	mend := phrase.Say(`set the option encoding to "ISO-8859-1", if it is in Latin-1 or comes from Excel`)
	if starts("\xff\xfe") || starts("\xfe\xff") {
		mend = phrase.Say(`set the options encoding to "UTF-16" and multiLine to true, since it starts as UTF-16 does`)
	}
	if files.LooksLikeGBK(data) {
		mend = phrase.Say(`set the option encoding to "GBK" and spark.sql.legacy.javaCharsets to true, since it looks like Chinese in GBK`)
	}
	if l.fixedCharset && files.LooksLikeGBK(data) {
		mend = phrase.Say("read it as CSV, which has the option encoding, since it looks like Chinese in GBK")
	} else if l.fixedCharset {
		mend = phrase.Say("read it as CSV, which has the option encoding")
	}
	if starts("PK\x03\x04") || starts("PAR1") || starts("\x1f\x8b") {
		in.Warn("{{.name}} is no text but a packed file, such as a spreadsheet, a zip or Parquet, and Spark reads nonsense from it. Save it as {{.format}}; a gzip file's name must end in .gz.", "name", name, "format", in.Format)
		return
	}
	valid := 0
	for letter, size := utf8.DecodeRune(data); letter != utf8.RuneError || size > 1; letter, size = utf8.DecodeRune(data[valid:]) {
		valid += size
	}
	in.Warn("Line {{.data}} of {{.name}} has bytes that are not UTF-8, and Spark shows them as �. Save the file as UTF-8, or {{.mend}}.", "data", bytes.Count(data[:valid], []byte("\n"))+1, "name", name, "mend", mend)
}

// documentOf holds the records of an RDD, which may have line ends within them.
func documentOf(records []string) *document {
	const between = "\x00\x1e"
	text := strings.Join(records, between)
	return &document{name: "the RDD", text: text, lineEnd: between, size: int64(len(text))}
}

// body is the text without its byte order mark.
func (d *document) body() string { return strings.TrimPrefix(d.text, byteOrderMark) }

// cutLine returns the line that starts at an offset, and where the next starts.
func (d *document) cutLine(start int) (line string, next int) {
	rest := d.text[start:]
	if d.lineEnd != "" {
		line, _, _ = strings.Cut(rest, d.lineEnd)
		return line, start + len(line) + len(d.lineEnd)
	}
	end := strings.IndexAny(rest, "\r\n")
	if end < 0 {
		return rest, len(d.text)
	}
	if strings.HasPrefix(rest[end:], "\r\n") {
		start++
	}
	return rest[:end], start + end + 1
}

// lines yields a split's lines with their offsets. As in Hadoop, a split skips the line that
// it starts in, unless it is the first, and reads the line that starts where it ends.
func (d *document) lines(from, to int64) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		inText := func(offset int64) int { return int(min(offset, d.size) * int64(len(d.text)) / max(d.size, 1)) }
		start, end := len(d.text)-len(d.body()), inText(to)
		if from > 0 {
			_, start = d.cutLine(inText(from))
		} else {
			end = max(end, start)
		}
		for start <= end && start < len(d.text) {
			line, next := d.cutLine(start)
			if !yield(start, line) {
				return
			}
			start = next
		}
	}
}

// lineAt returns the number of the line at an offset.
func (d *document) lineAt(offset int) (number int) {
	for start := range d.lines(0, d.size) {
		if start > offset {
			break
		}
		number++
	}
	return max(number, 1)
}
