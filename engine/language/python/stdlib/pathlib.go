package stdlib

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"shufflescope/engine/files"
	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var pathClass = python.NewClass("pathlib.PosixPath")

// filePath is a pathlib.Path: a name without repeated slashes or single dots.
type filePath string

func newPath(parts ...string) filePath {
	joined := joinPath("", parts...)
	tidy := strings.Join(pathParts(joined), "/")
	if path.IsAbs(joined) {
		tidy = "/" + tidy
	}
	return filePath(cmp.Or(tidy, "."))
}

func (filePath) Class() *python.Class { return pathClass }
func (filePath) TypeName() string     { return "PosixPath" }
func (p filePath) Str() string        { return string(p) }
func (p filePath) Repr() string       { return callText("PosixPath", []Value{p.Str()}) }
func (p filePath) Hash() int64        { return value.Hash(p.Str()) }
func (p filePath) parent() filePath   { return newPath(directoryName(p.Str())) }
func (p filePath) suffix() string     { return extension(p.name()) }
func (p filePath) stem() string       { return strings.TrimSuffix(p.name(), p.suffix()) }

func (p filePath) name() string {
	if p == "." {
		return ""
	}
	return baseName(p.Str())
}

func (p filePath) parts() []string {
	if path.IsAbs(p.Str()) {
		return append([]string{"/"}, pathParts(p.Str())...)
	}
	return pathParts(p.Str())
}

func (p filePath) Compare(other Value) (int, bool) {
	q, ok := other.(filePath)
	return slices.Compare(p.parts(), q.parts()), ok
}

func loadPathlib(_ *interpreter, m *module) {
	m.Set("Path", pathClass)
	export(m, pathClass)
}

func init() {
	class := pathClass
	class.Constructor("*segments", func(c call) Value { return newPath(value.Mapped(c.Rest(0), c.In.Path)...) })
	class.Static("cwd", "", func(call) Value { return filePath(files.WorkingDirectory) })
	class.Static("home", "", func(call) Value { return filePath(home) })
	operatorPair(class, "truediv", func(in *interpreter, a, b Value) Value { return in.Call2(class, a, b) })
	python.MethodOf(class, "joinpath", "*segments", func(p filePath, c call) Value { return c.In.Call(class, append([]Value{p}, c.Rest(0)...)...) })
	python.PropertyOf(class, "name", func(p filePath) Value { return p.name() })
	python.PropertyOf(class, "stem", func(p filePath) Value { return p.stem() })
	python.PropertyOf(class, "suffix", func(p filePath) Value { return p.suffix() })
	python.PropertyOf(class, "parent", func(p filePath) Value { return p.parent() })
	python.PropertyOf(class, "parts", func(p filePath) Value { return value.TupleOf(p.parts()) })
	python.PropertyOf(class, "parents", func(p filePath) Value {
		parents := value.Tuple{}
		for ; p.parent() != p; p = p.parent() {
			parents = append(parents, p.parent())
		}
		return parents
	})
	python.GetterOf(class, "__fspath__", func(p filePath) Value { return p.Str() })
	python.GetterOf(class, "as_posix", func(p filePath) Value { return p.Str() })
	python.GetterOf(class, "is_absolute", func(p filePath) Value { return path.IsAbs(p.Str()) })
	python.GetterOf(class, "absolute", func(p filePath) Value { return newPath(files.WorkingDirectory, p.Str()) })
	python.GetterOf(class, "resolve", func(p filePath) Value { return newPath(absolute(p.Str())) })
	python.GetterOf(class, "expanduser", func(p filePath) Value { return newPath(expandUser(p.Str())) })
	python.GetterOf(class, "as_uri", func(p filePath) Value {
		if !path.IsAbs(p.Str()) {
			panic(value.ValueError("relative path can't be expressed as a file URI"))
		}
		return (&url.URL{Scheme: "file", Path: p.Str()}).String()
	})
	python.MethodOf(class, "with_name", "name", func(p filePath, c call) Value { return newPath(p.parent().Str(), c.Str(0)) })
	python.MethodOf(class, "with_suffix", "suffix", func(p filePath, c call) Value { return newPath(p.parent().Str(), p.stem()+c.Str(0)) })
	definePathFiles(class)
	class.Lacks(strings.Fields("stat relative_to is_relative_to match suffixes anchor root drive rename replace touch chmod walk with_stem is_symlink samefile")...)
}

func definePathFiles(class *python.Class) {
	for name, test := range map[string]string{"exists": "exists", "is_dir": "isdir", "is_file": "isfile"} {
		python.MethodOf(class, name, "", func(p filePath, c call) Value { return pathTests[test](c.In, p.Str()) })
	}
	find := func(in *interpreter, pattern filePath) Value {
		return in.Iterator(value.Tuple(value.Mapped(glob(in, pattern.Str(), true, true), func(name string) Value { return newPath(name) })))
	}
	python.MethodOf(class, "glob", "pattern", func(p filePath, c call) Value { return find(c.In, newPath(p.Str(), c.Str(0))) })
	python.MethodOf(class, "rglob", "pattern", func(p filePath, c call) Value { return find(c.In, newPath(p.Str(), "**", c.Str(0))) })
	python.MethodOf(class, "iterdir", "", func(p filePath, c call) Value {
		return c.In.Iterator(value.Tuple(value.Mapped(list(c.In, p.Str()), func(entry string) Value { return newPath(p.Str(), entry) })))
	})
	python.MethodOf(class, "open", "*args, **keywords", func(p filePath, c call) Value {
		return c.In.CallWith(c.In.Builtin("open"), append([]Value{p}, c.Rest(0)...), c.Keywords(1))
	})
	python.MethodOf(class, "read_bytes", "", func(p filePath, c call) Value { return readBytes(c.In, p.Str()) })
	python.MethodOf(class, "read_text", "encoding=None, errors=None", func(p filePath, c call) Value {
		return c.In.CallMethod(c.In.Call(c.In.Builtin("open"), p, "r", int64(-1), c.Args[0], c.Args[1]), "read")
	})
	for name, mode := range map[string]string{"write_text": "w", "write_bytes": "wb"} {
		python.MethodOf(class, name, "data, encoding=None", func(p filePath, c call) Value {
			return c.In.CallMethod(c.In.Call(c.In.Builtin("open"), p, mode, int64(-1), c.Args[1]), "write", c.Args[0])
		})
	}
	python.ProcedureOf(class, "mkdir", "*, parents=False, exist_ok=False", func(p filePath, c call) { makeDirectory(c.In, p.Str(), c.Bool(1)) })
	python.ProcedureOf(class, "rmdir", "", func(p filePath, c call) { removeEmptyDirectory(c.In, p.Str()) })
	python.ProcedureOf(class, "unlink", "missing_ok=False", func(p filePath, c call) {
		if exists(c.In, p.Str()) || !c.Bool(0) {
			removeFile(c.In, p.Str())
		}
	})
}
