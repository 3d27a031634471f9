package notices

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestPackagesAreFoundByTheirFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	tree := fstest.MapFS{}
	for name, text := range map[string]string{
		"package.json":                                     `{"dependencies": {"copied": "1"}, "devDependencies": {"tool": "1"}}`,
		"node_modules/copied/package.json":                 `{"version": "1"}`,
		"node_modules/copied/LICENSE.md":                   "Copied terms\r\n",
		"node_modules/tool/package.json":                   `{"version": "1"}`,
		"node_modules/tool/node_modules/@a/b/package.json": `{"version": "2"}`,
		"node_modules/tool/node_modules/@a/b/lib/b.js":     "/** Adds. */\n/**\n * @license Inner terms\n */",
	} {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(".", tree); err != nil {
		t.Fatal(err)
	}
	found, err := npmPackages([]string{"src/ours.ts", "node_modules/tool/node_modules/@a/b/lib/b.js"})
	var got []string
	for _, w := range found {
		got = append(got, w.title()+": "+strings.Join(w.texts, "|"))
	}
	if want := []string{"copied 1: Copied terms", "@a/b 2: @license Inner terms"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestUnknownTermsStopTheBuild(t *testing.T) {
	for want, w := range map[string]work{
		"has no licence file":   {name: "bare", version: "1"},
		"see what it holds now": {name: "github.com/goccy/go-graphviz", version: "v9.0.0", texts: []string{"MIT"}},
	} {
		if _, err := withParts([]work{w}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", w.title(), err, want)
		}
	}
}
