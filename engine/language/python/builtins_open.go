package python

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

func init() {
	define("open", "file, mode='r', buffering=-1, encoding=None, errors=None, newline=None", openFile)
}

func openFile(c Call) Value {
	in, path, mode := c.In, c.In.Path(c.Args[0]), c.Str(1)
	action := strings.Trim(mode, "bt+")
	if !slices.Contains([]string{"r", "w", "a", "x"}, action) {
		panic(value.ValueError("invalid mode: %s", value.Repr(mode)))
	}
	if in.Files == nil {
		panic(Unsupported("files here"))
	}
	s := &Stream{Header: Header{TextFileClass}, name: path, mode: mode, keepsReturns: c.Args[5] == ""}
	encoding, onErrors := Value("utf-8"), Value("strict")
	if c.Given(3) {
		encoding = c.Str(3)
	}
	if c.Given(4) {
		onErrors = c.Str(4)
	}
	if action == "x" && in.Files.Exists(path) {
		panic(OSError("FileExistsError", 17, "File exists", path))
	}
	if action == "r" || action == "a" && in.Files.Exists(path) {
		data, err := in.Files.Read(path)
		in.checkFile(err, path)
		s.data = slices.Clone(data)
	}
	if strings.Contains(mode, "b") {
		s.Type = binaryFileClass
	} else if action == "r" {
		text := in.CallMethod(value.Bytes(s.data), "decode", encoding, onErrors).(string)
		if s.data = []byte(translateNewlines(text, c.Args[5])); strings.HasPrefix(text, "\ufeff") {
			in.Note(phrase.Say(`The file {{.path}} starts with a byte-order mark, which Python reads as the character '\ufeff'. Open it with encoding="utf-8-sig".`, "path", path))
		}
	}
	if action == "r" && !strings.Contains(mode, "+") {
		return s
	}
	if name := strings.ToLower(encoding.(string)); !slices.Contains([]string{"utf-8", "utf8", "utf_8"}, name) {
		panic(Unsupported("writing a file in the encoding {{.name}}", "name", name).WithHint("Use utf-8."))
	}
	s.save = func(data []byte) { in.checkFile(in.Files.Write(path, data), path) }
	s.save(s.data)
	if action == "a" {
		s.position = len(s.data)
	}
	return s
}

// Path returns a string, or the text of an object that stands for a path.
func (in *Interpreter) Path(v Value) string {
	if converted, ok := in.special(v, "__fspath__"); ok {
		v = converted
	}
	path, ok := v.(string)
	if !ok {
		panic(value.TypeError("expected str, bytes or os.PathLike object, not %s", value.TypeName(v)))
	}
	return path
}

func translateNewlines(text string, newline Value) string {
	switch newline {
	case nil:
		return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	case "", "\n":
		return text
	}
	panic(Unsupported("newline={{.value}}", "value", value.Repr(newline)).WithHint(`Leave it out, or use newline="".`))
}

func (in *Interpreter) checkFile(err error, path string) {
	switch {
	case err == nil:
	case !errors.Is(err, fs.ErrNotExist):
		panic(value.OverLimit("{{.cause}}", "cause", err))
	case in.Files.Exists(path):
		panic(OSError("IsADirectoryError", 21, "Is a directory", path))
	default:
		missing := OSError("FileNotFoundError", 2, "No such file or directory", path).WithHint("Add a data file with that name.")
		missing.Cause = err
		panic(missing)
	}
}

// OSError returns the exception for a file that could not be used.
func OSError(class string, number int64, reason, path string) *value.Exception {
	err := value.Errorf(class, "[Errno %d] %s: %s", number, reason, value.Repr(path))
	err.Args = value.Tuple{number, reason}
	return err
}
