package rdd

import (
	"bytes"
	"unicode/utf8"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

const (
	localBlockSize = 32 << 20
	// splitSlack lets a file's last split be up to a tenth too long, instead of leaving a sliver.
	splitSlack    = 1.1
	byteOrderMark = "\uFEFF"
)

// Input is the files that a path names.
type Input struct {
	Path  string
	Files []InputFile
	// AsBytes is use_unicode=False.
	AsBytes bool
	// Err is why they cannot be listed. Spark does not notice until it needs the partitions.
	Err error
}

func (input Input) record(text string) value.Value {
	if input.AsBytes {
		return value.Bytes(text)
	}
	return text
}

// InputFile is one file of an Input.
type InputFile struct {
	Name string
	// Text is its content, unpacked if it is Compressed; Size is its length as stored.
	Text       []byte
	Size       int
	Compressed bool
}

// split is the bytes from start to end of a file, and so the lines that begin in (start, end].
type split struct {
	text       []byte
	start, end int
}

// TextFile reads lines. Hadoop cuts the files by bytes, without looking at them.
func (c *Context) TextFile(input Input, minPartitions int) *RDD {
	splits := c.splitFiles(input.Files, minPartitions)
	hadoop := c.New(Definition{
		Class: "HadoopRDD", Operator: "textFile", Partitions: len(splits),
		Compute:  func(_ Task, partition int) Records { return splits[partition].lines },
		Annotate: func(event *trace.RDDCreated) { event.Path, event.Missing = input.Path, input.Err != nil },
	})
	lines := hadoop.Map(Builtin(func(pair value.Value) value.Value { return input.record(valueOf(pair).(string)) }))
	hadoop.Name, lines.Name, hadoop.doom = input.Path, input.Path, input.Err
	return lines
}

func (c *Context) splitFiles(files []InputFile, minPartitions int) (splits []split) {
	total := value.Sum(files, func(file InputFile) int { return file.Size })
	size := max(1, min(total/max(1, minPartitions), localBlockSize))
	c.CheckPartitions(total / size)
	for _, file := range files {
		start, end := 0, len(file.Text)
		for ; !file.Compressed && float64(end-start)/float64(size) > splitSlack; start += size {
			splits = append(splits, split{file.Text, start, start + size})
		}
		if file.Size > 0 {
			splits = append(splits, split{file.Text, start, end})
		}
	}
	return splits
}

// lines yields (offset, line) pairs. The line that a split starts in belongs to the split before it.
func (s split) lines(yield func(value.Value) bool) {
	offset := s.start
	if offset > 0 {
		_, offset = s.lineAt(offset)
	}
	for offset <= s.end && offset < len(s.text) {
		line, next := s.lineAt(offset)
		if offset == 0 {
			line = bytes.TrimPrefix(line, []byte(byteOrderMark))
		}
		if !yield(Pair(int64(offset), decode(line))) {
			return
		}
		offset = next
	}
}

// lineAt returns the line up to the next \n, \r or \r\n, and where the one after it starts.
func (s split) lineAt(offset int) (line []byte, next int) {
	length := bytes.IndexAny(s.text[offset:], "\r\n")
	if length < 0 {
		return s.text[offset:], len(s.text)
	}
	end := offset + length
	if bytes.HasPrefix(s.text[end:], []byte("\r\n")) {
		return s.text[offset:end], end + 2
	}
	return s.text[offset:end], end + 1
}

// decode reads UTF-8 as Spark does, with U+FFFD for what is not.
func decode(text []byte) string {
	if utf8.Valid(text) {
		return string(text)
	}
	return string(bytes.Runes(text))
}
