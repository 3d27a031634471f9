package stdlib

import "shufflescope/engine/language/python"

const temporaryRoot = "/tmp"

var temporaryDirectoryClass = python.NewClass("tempfile.TemporaryDirectory")

type temporaryDirectory struct{ name string }

func (*temporaryDirectory) Class() *python.Class { return temporaryDirectoryClass }
func (*temporaryDirectory) TypeName() string     { return "TemporaryDirectory" }

const namingParameters = "suffix=None, prefix=None, dir=None"

func loadTempfile(_ *interpreter, m *module) {
	m.Define("gettempdir", "", func(call) Value { return temporaryRoot })
	m.Define("mktemp", namingParameters, func(c call) Value { return unusedName(c) })
	m.Define("mkdtemp", namingParameters, func(c call) Value { return newTemporaryDirectory(c).name })
	export(m, temporaryDirectoryClass)
}

func unusedName(c call) string {
	const alphabet = lowercase + digits + "_"
	for {
		middle := make([]byte, 8)
		for i := range middle {
			middle[i] = alphabet[entropy(c.In).Below(uint64(len(alphabet)))]
		}
		name := joinPath(c.In.Path(argOr(c, 2, temporaryRoot)), as[string](argOr(c, 1, "tmp"), "str")+string(middle)+as[string](argOr(c, 0, ""), "str"))
		if !exists(c.In, name) {
			return name
		}
	}
}

func newTemporaryDirectory(c call) *temporaryDirectory {
	name := absolute(unusedName(c))
	makeDirectory(c.In, name, false)
	return &temporaryDirectory{name}
}

func init() {
	class, cleanUp := temporaryDirectoryClass, func(d *temporaryDirectory, c call) { remove(c.In, d.name) }
	class.Constructor(namingParameters+", ignore_cleanup_errors=False", func(c call) Value { return newTemporaryDirectory(c) })
	python.PropertyOf(class, "name", func(d *temporaryDirectory) Value { return d.name })
	python.GetterOf(class, "__enter__", func(d *temporaryDirectory) Value { return d.name })
	python.ProcedureOf(class, "__exit__", "*exception", cleanUp)
	python.ProcedureOf(class, "cleanup", "", cleanUp)
}
