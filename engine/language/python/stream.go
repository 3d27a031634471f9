package python

import (
	"io"
	"strings"
	"unicode/utf8"

	"shufflescope/engine/value"
)

var (
	streamClass = NewClass("_io._IOBase")
	// TextFileClass is the class of a file that was opened as text, and of sys.stdout.
	TextFileClass = NewClass("_io.TextIOWrapper", streamClass)
	// StringIOClass is io.StringIO.
	StringIOClass   = NewClass("_io.StringIO", streamClass)
	binaryFileClass = NewClass("_io.BufferedReader", streamClass)

	// UnsupportedOperation is io.UnsupportedOperation.
	UnsupportedOperation = NewException("io.UnsupportedOperation", "OSError", "ValueError")
)

// Stream is a file object: an open file, a standard stream or a StringIO.
type Stream struct {
	Header
	name, mode string
	data       []byte
	position   int
	closed     bool
	// keepsReturns is set if a line may still end in \r.
	keepsReturns bool
	// sink, if set, takes what is written in place of data. save is given data after each write.
	sink io.Writer
	save func([]byte)
}

// NewWriter returns a text stream that writes to w.
func NewWriter(name string, w io.Writer) *Stream {
	return &Stream{Header: Header{TextFileClass}, name: name, mode: "w", sink: w}
}

// Repr returns repr(s).
func (s *Stream) Repr() string {
	if s.Type == TextFileClass {
		return "<_io.TextIOWrapper name=" + value.Repr(s.name) + " mode='" + s.mode + "' encoding='UTF-8'>"
	}
	return "<" + s.Type.dottedName() + " object>"
}

// CopyWith copies what can only be read, and fails for a file that is open for writing, as PySpark's pickling does.
func (s *Stream) CopyWith(*value.Copier) Value {
	if s.save != nil {
		panic(value.TypeError("cannot pickle a file that is open for writing").WithHint("Collect the results, and write them on the driver."))
	}
	clone := *s
	clone.data = append([]byte(nil), s.data...)
	return &clone
}

// open returns the stream of a call, if its mode has one of the letters.
func open(c Call, letters, otherwise string) *Stream {
	s := c.Self.(*Stream)
	if s.closed {
		panic(value.ValueError("I/O operation on closed file."))
	}
	if !strings.ContainsAny(s.mode, letters) {
		panic(value.Errorf("UnsupportedOperation", "%s", otherwise))
	}
	return s
}

func readable(c Call) *Stream { return open(c, "r+", "not readable") }
func writable(c Call) *Stream { return open(c, "wax+", "not writable") }

func (s *Stream) rest() []byte { return s.data[min(s.position, len(s.data)):] }

// take reads so many bytes, but at most limit characters if that is not negative.
func (s *Stream) take(size int, limit int64) Value {
	part := s.rest()[:size]
	if limit >= 0 {
		for size = 0; limit > 0 && size < len(part); limit-- {
			_, width := utf8.DecodeRune(part[size:])
			if s.Type == binaryFileClass {
				width = 1
			}
			size += width
		}
	}
	if s.position += size; s.Type == binaryFileClass {
		return value.Bytes(part[:size])
	}
	return string(part[:size])
}

func (s *Stream) lineLength() int {
	rest := s.rest()
	for i, b := range rest {
		if b == '\n' || b == '\r' && s.keepsReturns && (i+1 == len(rest) || rest[i+1] != '\n') {
			return i + 1
		}
	}
	return len(rest)
}

func (s *Stream) write(v Value) {
	text, ok := v.(string)
	if s.Type == binaryFileClass {
		data, isBytes := v.(value.Bytes)
		if text = string(data); !isBytes {
			panic(value.TypeError("a bytes-like object is required, not '%s'", value.TypeName(v)))
		}
	} else if !ok {
		panic(value.TypeError("write() argument must be str, not %s", value.TypeName(v)))
	}
	if s.sink != nil {
		if _, err := io.WriteString(s.sink, text); err != nil {
			panic(value.OverLimit("{{.cause}}", "cause", err))
		}
		return
	}
	if strings.Contains(s.mode, "a") {
		s.position = len(s.data)
	}
	end := s.position + len(text)
	value.CheckText(end)
	s.data = append(s.data, make([]byte, max(end-len(s.data), 0))...)
	if s.position += copy(s.data[s.position:], text); s.save != nil {
		s.save(s.data)
	}
}

func init() {
	size := func(c Call) int64 {
		if !c.Given(0) {
			return -1
		}
		return c.Int(0)
	}
	streamClass.Method("read", "size=None, /", func(c Call) Value {
		s := readable(c)
		return s.take(len(s.rest()), size(c))
	})
	streamClass.Method("readline", "size=None, /", func(c Call) Value {
		s := readable(c)
		return s.take(s.lineLength(), size(c))
	})
	lines := func(c Call) *Iterator {
		return c.In.Stepping(iteratorClass, func() (Value, bool) {
			length := readable(c).lineLength()
			return c.Self.(*Stream).take(length, -1), length > 0
		})
	}
	streamClass.Method("__iter__", "", func(c Call) Value { return lines(c) })
	streamClass.Method("__next__", "", func(c Call) Value { return lines(c).mustNext() })
	streamClass.Method("readlines", "", func(c Call) Value { return value.NewList(c.In.Items(lines(c))...) })
	streamClass.Method("write", "text, /", func(c Call) Value {
		writable(c).write(c.Args[0])
		return int64(c.In.Len(c.Args[0]))
	})
	streamClass.Method("writelines", "lines, /", func(c Call) Value {
		for line := range c.In.Iterate(c.Args[0]) {
			writable(c).write(line)
		}
		return nil
	})
	streamClass.Method("seek", "offset, whence=0, /", func(c Call) Value {
		s := open(c, "rwax", "")
		if c.Int(1) < 0 || c.Int(1) > io.SeekEnd {
			panic(value.ValueError("invalid whence (%d, should be 0, 1 or 2)", c.Int(1)))
		}
		position := [...]int{0, s.position, len(s.data)}[c.Int(1)] + int(min(c.Int(0), value.MaxText))
		if position < 0 {
			panic(value.ValueError("negative seek position %d", position))
		}
		s.position = position
		return int64(position)
	})
	streamClass.Method("tell", "", func(c Call) Value { return int64(open(c, "rwax", "").position) })
	streamClass.Method("flush", "", func(Call) Value { return nil })
	streamClass.Method("isatty", "", func(Call) Value { return false })
	streamClass.Method("__enter__", "", func(c Call) Value { return c.Self })
	for name, parameters := range map[string]string{"close": "", "__exit__": "*exception"} {
		ProcedureOf(streamClass, name, parameters, func(s *Stream, _ Call) { s.closed = true })
	}
	streamClass.Property("closed", func(c Call) Value { return c.Self.(*Stream).closed })
	streamClass.Property("name", func(c Call) Value { return c.Self.(*Stream).name })
	streamClass.Property("mode", func(c Call) Value { return c.Self.(*Stream).mode })
	streamClass.Lacks("fileno", "truncate", "buffer", "encoding", "reconfigure", "readable", "writable", "seekable", "detach")

	StringIOClass.Constructor("initial_value='', newline='\\n'", func(c Call) Value {
		s := &Stream{Header: Header{StringIOClass}, mode: "r+", keepsReturns: c.Args[1] == ""}
		if c.Given(0) {
			s.data = []byte(translateNewlines(c.Str(0), c.Args[1]))
		}
		return s
	})
	StringIOClass.Method("getvalue", "", func(c Call) Value { return string(readable(c).data) })
}
