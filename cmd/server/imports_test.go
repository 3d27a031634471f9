package main

import (
	"go/build"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers lists the folders from the top down. A package may import only from its
// own layer and those below. It is in the layer of the longest folder that holds it.
var layers = [][]string{
	{"cmd"},
	{"web", "templates"},
	{"static", "scenarios"},
	{"viz"},
	{"engine/preview", "engine/reference"},
	{"engine"},
	{"engine/run", "engine/eventlog"},
	{"engine/language"},
	{"engine/session"},
	{"engine/sql"},
	{"engine/scheduler"},
	{"engine/rdd"},
	{"engine/memory"},
	{"engine/trace", "engine/conf", "engine/files"},
	{"engine/workspace", "engine/value", "engine/jvm"},
	{"engine/phrase"},
}

// bans lists what the packages under a folder must not import, though the layers would let them.
var bans = map[string][]string{
	"engine": {"net/http", "html", "github.com/goccy/go-graphviz"},
	// A program is a stranger's code, so nothing that it can reach may reach the host.
	"engine/language":  {"os", "net"},
	"engine/session":   {"os", "net"},
	"engine/sql":       {"os", "net"},
	"engine/scheduler": {"os", "net"},
	"engine/rdd":       {"os", "net"},
	"engine/memory":    {"os", "net"},
	"engine/files":     {"os", "net"},
	"viz":              {"net/http", "shufflescope/engine/language/python/binding", "shufflescope/engine/scheduler"},
}

func isUnder(name, folder string) bool { return strings.HasPrefix(name+"/", folder+"/") }

func isUnderAny(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return isUnder(name, folder) })
}

const pythonFolder = "engine/language/python"

// knowsSpark is true of Spark itself, and of the parts of Python's front end that are not the interpreter.
func knowsSpark(name string) bool {
	return isUnderAny(name, "engine/session", "engine/sql", "engine/scheduler", "engine/rdd", "engine/trace",
		pythonFolder+"/binding", pythonFolder+"/compose")
}

// layerOf counts from the top, and returns -1 for a package in no layer.
func layerOf(name string) int {
	found, longest := -1, ""
	for layer, folders := range layers {
		for _, folder := range folders {
			if isUnder(name, folder) && len(folder) > len(longest) {
				found, longest = layer, folder
			}
		}
	}
	return found
}

// importsByPackage names the packages by their paths from the top of the module.
func importsByPackage(t *testing.T) map[string][]string {
	const root = "../../"
	imports := map[string][]string{}
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || path == root {
			return err
		}
		if name := entry.Name(); name[0] == '.' || name == "node_modules" || name == "testdata" {
			return fs.SkipDir
		}
		if found, err := build.ImportDir(path, 0); err == nil {
			imports[strings.TrimPrefix(filepath.ToSlash(path), root)] = found.Imports
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}

func TestImportsFlowOneWay(t *testing.T) {
	packages := importsByPackage(t)
	for name, imports := range packages {
		if layerOf(name) < 0 || name != "engine" && layerOf(name) == layerOf("engine") {
			t.Errorf("%s is in no layer", name)
		}
		for _, imported := range imports {
			ours, isOurs := strings.CutPrefix(imported, "shufflescope/")
			if isOurs && layerOf(ours) < layerOf(name) {
				t.Errorf("%s imports %s, from a layer above it", name, ours)
			}
			if isOurs && isUnder(name, pythonFolder) && !knowsSpark(name) && knowsSpark(ours) {
				t.Errorf("%s imports %s, but the interpreter knows nothing of Spark", name, ours)
			}
			for folder, banned := range bans {
				if isUnder(name, folder) && imported != "net/url" && isUnderAny(imported, banned...) {
					t.Errorf("%s imports %s, which nothing in %s may", name, imported, folder)
				}
			}
		}
	}
	names := slices.Collect(maps.Keys(packages))
	for _, folder := range slices.AppendSeq(slices.Concat(layers...), maps.Keys(bans)) {
		if !slices.ContainsFunc(names, func(name string) bool { return isUnder(name, folder) }) {
			t.Errorf("%s holds no package", folder)
		}
	}
}

func TestNoNameMeansTwoPackages(t *testing.T) {
	byName := map[string]string{}
	for name, imports := range importsByPackage(t) {
		if len(imports) == 0 { // a folder of tests, which nothing can import
			continue
		}
		if other, taken := byName[filepath.Base(name)]; taken {
			t.Errorf("%s and %s have one name", name, other)
		}
		byName[filepath.Base(name)] = name
	}
}
