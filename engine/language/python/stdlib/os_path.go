package stdlib

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"shufflescope/engine/files"
	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

func loadOSPath(_ *interpreter, m *module) {
	m.Set("sep", "/")
	for name, convert := range map[string]func(string) string{
		"basename": baseName, "dirname": directoryName, "normpath": path.Clean, "abspath": absolute, "realpath": absolute, "expanduser": expandUser,
	} {
		m.Define(name, "path", func(c call) Value { return convert(pathArg(c, 0)) })
	}
	for name, test := range pathTests {
		m.Define(name, "path", func(c call) Value { return test(c.In, pathArg(c, 0)) })
	}
	m.Define("isabs", "path", func(c call) Value { return path.IsAbs(pathArg(c, 0)) })
	m.Define("join", "a, *p", func(c call) Value {
		return joinPath(pathArg(c, 0), value.Mapped(c.Rest(1), func(part Value) (name string) {
			if c.In.Catch("TypeError", func() { name = c.In.Path(part) }) {
				panic(value.TypeError("join() argument must be str, bytes, or os.PathLike object, not '%s'", value.TypeName(part)))
			}
			return name
		})...)
	})
	m.Define("split", "p", func(c call) Value { return value.Tuple{directoryName(pathArg(c, 0)), baseName(pathArg(c, 0))} })
	m.Define("splitext", "p", func(c call) Value {
		name := pathArg(c, 0)
		return value.Tuple{strings.TrimSuffix(name, extension(name)), extension(name)}
	})
	m.Define("relpath", "path, start='.'", func(c call) Value {
		to, from := pathParts(absolute(pathArg(c, 0))), pathParts(absolute(pathArg(c, 1)))
		for len(to) > 0 && len(from) > 0 && to[0] == from[0] {
			to, from = to[1:], from[1:]
		}
		return cmp.Or(path.Join(append(slices.Repeat([]string{".."}, len(from)), to...)...), ".")
	})
	m.Define("getsize", "filename", func(c call) Value {
		if isDir(c.In, pathArg(c, 0)) {
			panic(python.Unsupported("the size of a directory"))
		}
		return int64(len(readBytes(c.In, pathArg(c, 0))))
	})
}

var pathTests = map[string]func(*interpreter, string) bool{"exists": exists, "isdir": isDir, "isfile": isFile}

// joinPath, unlike path.Join, tidies nothing.
func joinPath(joined string, parts ...string) string {
	for _, part := range parts {
		switch {
		case path.IsAbs(part):
			joined = part
		case joined == "" || strings.HasSuffix(joined, "/"):
			joined += part
		default:
			joined += "/" + part
		}
		value.CheckText(len(joined))
	}
	return joined
}

func pathParts(name string) []string {
	return slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." })
}

func baseName(name string) string { return name[strings.LastIndexByte(name, '/')+1:] }

func directoryName(name string) string {
	directory, _ := path.Split(name)
	return cmp.Or(strings.TrimRight(directory, "/"), directory)
}

func extension(name string) string { return path.Ext(strings.TrimLeft(baseName(name), ".")) }

func absolute(name string) string { return path.Clean(joinPath(files.WorkingDirectory, name)) }

func expandUser(name string) string {
	if name == "~" || strings.HasPrefix(name, "~/") {
		return home + name[1:]
	}
	return name
}

func loadGlob(_ *interpreter, m *module) {
	find := func(c call) Value { return value.ListOf(glob(c.In, pathArg(c, 0), c.Bool(1), false)) }
	m.Define("glob", "pathname, *, recursive=False", find)
	m.Define("iglob", "pathname, *, recursive=False", func(c call) Value { return c.In.Iterator(find(c)) })
}

// glob is Python's and not Spark's: it has no braces, and does not hide names that start with an underscore.
func glob(in *interpreter, pattern string, recursive, showHidden bool) []string {
	found, parts := []string{""}, strings.Split(pattern, "/")
	if path.IsAbs(pattern) {
		found[0] = "/"
	}
	for i, part := range parts {
		var next []string
		for len(found) > 0 {
			directory := found[0]
			found = found[1:]
			if in.Poll(); !isDir(in, cmp.Or(directory, ".")) {
				continue
			}
			descends, last := recursive && part == "**", i == len(parts)-1
			if !strings.ContainsAny(part, "*?[") {
				next = append(next, joinPath(directory, part))
				continue
			} else if descends && !last {
				next = append(next, directory)
			}
			for _, entry := range list(in, cmp.Or(directory, ".")) {
				matches, _ := path.Match(strings.ReplaceAll(part, "[!", "[^"), entry) // a broken pattern matches nothing
				if !matches || entry[0] == '.' && part[0] != '.' && !showHidden {
					continue
				}
				if descends {
					found = append(found, joinPath(directory, entry))
				}
				if !descends || last {
					next = append(next, joinPath(directory, entry))
				}
			}
		}
		found = next
	}
	return slices.DeleteFunc(found, func(name string) bool { return !exists(in, name) })
}

func loadShutil(_ *interpreter, m *module) {
	m.Define("rmtree", "path, ignore_errors=False", python.ReturningNone(func(c call) {
		if name := pathArg(c, 0); isDir(c.In, name) || !c.Bool(1) {
			list(c.In, name) // throws unless it is a directory
			remove(c.In, name)
		}
	}))
	for name, transfer := range map[string]func(in *interpreter, from, to string){"copy": copyFile, "copy2": copyFile, "copyfile": copyFile, "move": rename} {
		m.Define(name, "src, dst", func(c call) Value {
			from, to := pathArg(c, 0), pathArg(c, 1)
			if isDir(c.In, to) && name != "copyfile" {
				to = joinPath(to, path.Base(from))
			}
			transfer(c.In, from, to)
			return to
		})
	}
}

func copyFile(in *interpreter, from, to string) {
	readBytes(in, from) // throws unless it is a file
	copyTree(in, from, to)
}
