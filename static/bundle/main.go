// Command bundle builds static/src into static/dist. "make generate" runs it,
// after installing the npm packages.
//
// Each file in src/pages is an entry point, and becomes dist/NAME.js and dist/NAME.css.
// The third-party notices go into dist/notices.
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

const pageEntries, siteEntries = "src/pages/*", "src/site/entries/*"

func main() {
	var err error
	if len(os.Args) > 1 {
		err = bundle(siteEntries, filepath.Join(os.Args[1], "static"))
	} else if err = bundle(pageEntries, "dist"); err == nil {
		err = errors.Join(copyHanFont(), writeNotices())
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

func build(entries, folder string) api.BuildResult {
	return api.Build(api.BuildOptions{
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
		Metafile:          true,
		LogLevel:          api.LogLevelWarning,
	})
}

func bundle(entries, folder string) error {
	result := build(entries, folder)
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
