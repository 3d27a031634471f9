package stdlib

import (
	"path"
	"slices"
	"strings"

	"shufflescope/engine/files"
	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

const home = "/home/user"

func fileSystem(in *interpreter) *files.System {
	system, ok := in.Files.(*files.System)
	if !ok {
		panic(python.Unsupported("directories here"))
	}
	return system
}

func notFound(name string) *value.Exception {
	err := python.OSError("FileNotFoundError", 2, "No such file or directory", name)
	err.Cause = &files.NotFoundError{Name: name}
	return err
}

func exists(in *interpreter, name string) bool { return name != "" && fileSystem(in).Exists(name) }
func isDir(in *interpreter, name string) bool  { return name != "" && fileSystem(in).IsDir(name) }
func isFile(in *interpreter, name string) bool { return exists(in, name) && !isDir(in, name) }

func list(in *interpreter, directory string) []string {
	if !exists(in, directory) {
		panic(notFound(directory))
	} else if !isDir(in, directory) {
		panic(python.OSError("NotADirectoryError", 20, "Not a directory", directory))
	}
	return fileSystem(in).List(directory)
}

func makeDirectory(in *interpreter, name string, mayExist bool) {
	if isFile(in, name) || isDir(in, name) && !mayExist {
		panic(python.OSError("FileExistsError", 17, "File exists", name))
	}
	fileSystem(in).MakeDir(name)
}

// remove leaves the directory that held the name, even if that is now empty.
func remove(in *interpreter, name string) {
	fileSystem(in).Remove(name)
	fileSystem(in).MakeDir(path.Dir(files.Clean(name)))
}

func removeFile(in *interpreter, name string) {
	if !exists(in, name) {
		panic(notFound(name))
	} else if isDir(in, name) {
		panic(python.OSError("IsADirectoryError", 21, "Is a directory", name))
	}
	remove(in, name)
}

func removeEmptyDirectory(in *interpreter, name string) {
	if len(list(in, name)) > 0 {
		panic(python.OSError("OSError", 39, "Directory not empty", name))
	}
	remove(in, name)
}

func readBytes(in *interpreter, name string) value.Bytes {
	return in.CallMethod(in.Call2(in.Builtin("open"), name, "rb"), "read").(value.Bytes)
}

func copyTree(in *interpreter, from, to string) {
	if in.Poll(); !isDir(in, from) {
		data := readBytes(in, from)
		in.CallMethod(in.Call2(in.Builtin("open"), to, "wb"), "write", data)
		return
	}
	if strings.HasPrefix(files.Absolute(to)+"/", strings.TrimSuffix(files.Absolute(from), "/")+"/") {
		panic(python.OSError("OSError", 22, "Invalid argument", from))
	}
	fileSystem(in).MakeDir(to)
	for _, entry := range list(in, from) {
		copyTree(in, joinPath(from, entry), joinPath(to, entry))
	}
}

func rename(in *interpreter, from, to string) {
	if files.Clean(from) != files.Clean(to) {
		copyTree(in, from, to)
		remove(in, from)
	}
}

func pathArg(c call, i int) string { return c.In.Path(c.Args[i]) }

func loadOS(_ *interpreter, m *module) {
	for name, text := range map[string]string{"name": "posix", "sep": "/", "linesep": "\n", "pathsep": ":", "curdir": ".", "pardir": ".."} {
		m.Set(name, text)
	}
	variables := &environment{dictOf([]python.Keyword{{Name: "HOME", Value: home}})}
	m.Set("environ", variables)
	m.Define("getenv", "key, default=None", func(c call) Value { return c.In.CallMethod(variables, "get", c.Args...) })
	m.Define("getcwd", "", func(call) Value { return files.WorkingDirectory })
	m.Define("fspath", "path", func(c call) Value { return pathArg(c, 0) })
	m.Define("listdir", "path='.'", func(c call) Value { return value.ListOf(list(c.In, pathArg(c, 0))) })
	m.Define("walk", "top", func(c call) Value {
		return c.In.NewIterator(func(yield func(Value) bool) { walk(c.In, pathArg(c, 0), yield) })
	})
	m.Define("mkdir", "path", python.ReturningNone(func(c call) { makeDirectory(c.In, pathArg(c, 0), false) }))
	m.Define("makedirs", "name, *, exist_ok=False", python.ReturningNone(func(c call) { makeDirectory(c.In, pathArg(c, 0), c.Bool(1)) }))
	m.Define("rmdir", "path", python.ReturningNone(func(c call) { removeEmptyDirectory(c.In, pathArg(c, 0)) }))
	for _, name := range []string{"remove", "unlink"} {
		m.Define(name, "path", python.ReturningNone(func(c call) { removeFile(c.In, pathArg(c, 0)) }))
	}
	for _, name := range []string{"rename", "replace"} {
		m.Define(name, "src, dst", python.ReturningNone(func(c call) { rename(c.In, pathArg(c, 0), pathArg(c, 1)) }))
	}
}

func walk(in *interpreter, top string, yield func(Value) bool) bool {
	if !isDir(in, top) {
		return true
	}
	directories, others := value.NewList(), value.NewList()
	for _, entry := range list(in, top) {
		if isDir(in, joinPath(top, entry)) {
			directories.Items = append(directories.Items, entry)
		} else {
			others.Items = append(others.Items, entry)
		}
	}
	return yield(value.Tuple{top, directories, others}) &&
		!slices.ContainsFunc(directories.Items, func(entry Value) bool { return !walk(in, joinPath(top, in.Path(entry)), yield) })
}

var environmentClass = python.NewClass("os._Environ")

// environment is os.environ. It has nothing of the host's, and nothing but the program reads it.
type environment struct{ variables *value.Dict }

func (*environment) Class() *python.Class { return environmentClass }
func (*environment) TypeName() string     { return "_Environ" }
func (e *environment) Repr() string       { return callText("environ", []Value{e.variables}) }

func init() {
	class := environmentClass
	python.ProcedureOf(class, "__setitem__", "key, value, /", func(e *environment, c call) {
		for _, v := range c.Args {
			if _, ok := v.(string); !ok {
				panic(value.TypeError("str expected, not %s", value.TypeName(v)))
			}
		}
		c.In.Note(phrase.Say("Setting {{.text}} in os.environ has no effect on Spark here.", "text", c.Str(0)))
		e.variables.Set(c.Args[0], c.Args[1])
	})
	python.MethodOf(class, "__getitem__", "key, /", func(e *environment, c call) Value {
		v, ok := e.variables.Get(c.Args[0])
		if !ok {
			panic(value.KeyError(c.Args[0]).WithHint("A program here has no environment variables but HOME and those that it sets."))
		}
		return v
	})
	python.ProcedureOf(class, "__delitem__", "key, /", func(e *environment, c call) { c.In.DeleteIndex(e.variables, c.Args[0]) })
	python.MethodOf(class, "setdefault", "key, value", func(e *environment, c call) Value {
		if !c.In.Contains(e, c.Args[0]) {
			c.In.SetIndex(e, c.Args[0], c.Args[1])
		}
		return c.In.Index(e, c.Args[0])
	})
	for name := range strings.FieldsSeq("get pop keys values items copy update __iter__ __len__ __contains__") {
		python.MethodOf(class, name, "*args, **keywords", func(e *environment, c call) Value {
			return c.In.CallWith(c.In.Attr(e.variables, name), c.Rest(0), c.Keywords(1))
		})
	}
}
