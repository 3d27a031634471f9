// Command bundle builds static/src into static/dist. "make generate" runs it,
// after installing the npm packages.
//
// Each file in src/pages is an entry point, and becomes dist/NAME.js and dist/NAME.css.
// Given a folder, it builds the static site's own entry points into FOLDER/static instead.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/evanw/esbuild/pkg/api"
)

func main() {
	entries, folder := "src/pages/*", "dist"
	if len(os.Args) > 1 {
		entries, folder = "src/site/entries/*", filepath.Join(os.Args[1], "static")
	}
	err := bundle(entries, folder)
	if err == nil && folder == "dist" {
		err = copyHanFont()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
}

// oldest are the browsers that the page must run in. Links need CompressionStream, which came with iOS 16.4.
var oldest = []api.Engine{
	{Name: api.EngineIOS, Version: "16.4"}, {Name: api.EngineSafari, Version: "16.4"},
	{Name: api.EngineFirefox, Version: "121"}, {Name: api.EngineChrome, Version: "111"},
}

var colourPair = regexp.MustCompile(`light-dark\((#\w+), ?(#\w+)\)`)

// spellOutThemes replaces light-dark(), which Safari lacks before 17.5 and esbuild leaves as it is. theme.css sets the two switches.
func spellOutThemes(file api.OutputFile) []byte {
	if filepath.Ext(file.Path) != ".css" {
		return file.Contents
	}
	return colourPair.ReplaceAll(file.Contents, []byte("var(--if-light,$1) var(--if-dark,$2)"))
}

func bundle(entries, folder string) error {
	result := api.Build(api.BuildOptions{
		EntryPoints:       []string{entries},
		Outdir:            folder,
		EntryNames:        "[name]",
		AssetNames:        "[name]",
		Bundle:            true,
		External:          []string{"html2canvas", "dompurify", "canvg"}, // jsPDF loads these only to convert HTML and SVG
		Format:            api.FormatIIFE,
		Engines:           oldest,
		Charset:           api.CharsetUTF8,
		Loader:            map[string]api.Loader{".woff2": api.LoaderFile},
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		LogLevel:          api.LogLevelWarning,
	})
	if len(result.Errors) > 0 {
		return errors.New("the sources have errors")
	}
	if err := errors.Join(os.RemoveAll(folder), os.Mkdir(folder, 0o755)); err != nil {
		return err
	}
	for _, file := range result.OutputFiles {
		if err := os.WriteFile(file.Path, spellOutThemes(file), 0o644); err != nil {
			return err
		}
	}
	return nil
}
