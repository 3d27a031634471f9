package stdlib

import (
	"math"
	"strings"
	"unicode"

	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

var (
	versionInfo = builtinRecord("sys.version_info", "sys.version_info", "major minor micro releaselevel serial")
	floatInfo   = builtinRecord("sys.float_info", "sys.float_info", "max max_exp max_10_exp min min_exp min_10_exp dig mant_dig epsilon radix rounds")
)

func loadSys(in *interpreter, m *module) {
	m.Set("argv", value.ListOf(append([]string{in.Name}, in.Args...)))
	for name, stream := range map[string]Value{"stdout": python.NewWriter("<stdout>", in.Stdout), "stderr": python.NewWriter("<stderr>", in.Stderr)} {
		m.Set(name, stream)
		m.Set("__"+name+"__", stream)
	}
	m.Set("exit", in.Builtin("exit"))
	m.Set("version", "3.12.0 (Shufflescope)")
	m.Set("version_info", versionInfo.holding(value.Tuple{int64(3), int64(12), int64(0), "final", int64(0)}))
	m.Set("float_info", floatInfo.holding(value.Tuple{
		math.MaxFloat64, int64(1024), int64(308), 0x1p-1022, int64(-1021), int64(-307), int64(15), int64(53), 0x1p-52, int64(2), int64(1)}))
	m.Set("maxsize", int64(math.MaxInt64))
	m.Set("maxunicode", int64(unicode.MaxRune))
	m.Set("byteorder", "little")
	m.Set("platform", "linux")
	m.Set("executable", "python3")
	m.Set("path", value.NewList())
	m.Define("getdefaultencoding", "", func(call) Value { return "utf-8" })
	m.Define("intern", "string, /", func(c call) Value { return c.Str(0) })
	m.Define("getrecursionlimit", "", func(c call) Value { return int64(c.In.RecursionLimit()) })
	m.Define("setrecursionlimit", "limit, /", python.ReturningNone(func(c call) {
		if c.Int(0) < 1 {
			panic(value.ValueError("recursion limit must be greater or equal than 1"))
		}
		c.In.SetRecursionLimit(int(c.Int(0)))
	}))
}

// standardStream returns sys.stdout or sys.stderr, which the program may have replaced.
func standardStream(in *interpreter, name string) Value { return in.Attr(in.Import("sys"), name) }

func loadIO(in *interpreter, m *module) {
	export(m, python.StringIOClass, python.TextFileClass, python.UnsupportedOperation)
	m.Set("open", in.Builtin("open"))
}

// loadFuture has only what Python 3 does anyway. Annotations are never evaluated here.
func loadFuture(_ *interpreter, m *module) {
	for name := range strings.FieldsSeq("print_function division absolute_import unicode_literals with_statement generators nested_scopes generator_stop annotations") {
		m.Set(name, name)
	}
	m.Complete = true
}

func loadFindspark(_ *interpreter, m *module) {
	note := func(c call) { c.In.Note(phrase.Say("findspark has nothing to do here: Spark is already at hand.")) }
	m.Define("init", "spark_home=None, python_path=None, edit_rc=False, edit_profile=False", python.ReturningNone(note))
	m.Define("find", "", func(c call) Value {
		note(c)
		return "/spark"
	})
}

func writeTo(in *interpreter, stream, text string) {
	in.CallMethod(standardStream(in, stream), "write", text)
}
