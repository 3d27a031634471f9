// Package site builds the app and the course as plain files, for any file server.
//
//	site.go     what the site holds, and how much a first visit downloads
//	compile.go  the engine as WebAssembly, and the site's own scripts
//	pages.go    one language's pages and lessons, which it asks of the real server
//	answers.go  the runs that are recorded, so that a picture need not wait for the engine
//	pack.go     compression, which a file server does not do
//	wasm        the program that the browser runs
//
// English is at the top, and each other language in a folder named by its tag. static/src/site is the page's side.
package site

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"shufflescope/engine/phrase"
	"shufflescope/static"
	"shufflescope/web"
	"shufflescope/web/lesson"
	"shufflescope/web/protocol"
)

// Budget bounds Site.FirstVisitBytes.
const Budget = 9_000_000

const serviceWorker, packedApp = "service-worker.js", "static/app.bin"

// Options say what to build.
type Options struct {
	// Config has the limits of a run, and the teacher's own lessons.
	Config web.Config
	// Quick compresses in seconds and not a minute, and so misses the budget.
	Quick bool
}

// files are contents by their paths.
type files map[string][]byte

// Site is a built site.
type Site struct {
	files files
	// FirstVisitBytes is what the largest lesson in the largest language downloads, with all that is kept for use offline.
	// The slices of the Chinese font are left out: they come as their characters are shown.
	FirstVisitBytes int
}

type builder struct {
	Options
	server *web.Server
	// version is that of the scripts, and engine the name of its file.
	version, engine string

	mu    sync.Mutex
	files files
}

func (b *builder) add(name string, data []byte) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.files[name] = data
}

// Build must run at the top of the source tree, in a binary that calls web.ServeIfWorker.
func Build(ctx context.Context, options Options) (*Site, error) {
	server, err := web.New(options.Config)
	if err != nil {
		return nil, err
	}
	defer server.Close()
	b := builder{Options: options, server: server, files: files{".nojekyll": nil}} // or GitHub Pages would leave files out

	var engine []byte
	compiling, failed := errgroup.WithContext(ctx)
	compiling.Go(func() (err error) { engine, err = b.compileEngine(failed); return err })
	compiling.Go(func() error { return b.addScripts(failed) })
	for _, language := range phrase.Languages() {
		compiling.Go(func() error { return b.addLessons(failed, language) })
	}
	if err := compiling.Wait(); err != nil {
		return nil, err
	}
	b.engine = b.addByContent("engine", engine)
	for _, language := range phrase.Languages() {
		if err := b.addPages(ctx, language); err != nil {
			return nil, err
		}
	}
	offline, err := b.addServiceWorker(ctx)
	site := &Site{files: b.files}
	for _, language := range phrase.Languages() {
		site.FirstVisitBytes = max(site.FirstVisitBytes, b.firstVisit(language)+len(b.files[offline[language]]))
	}
	return site, err
}

// folderOf ends in a slash, unless it is the top.
func folderOf(language phrase.Language) string {
	if language == phrase.English {
		return ""
	}
	return string(language) + "/"
}

// addScripts takes the committed bundle, and then the site's own scripts, whose app replaces that one.
func (b *builder) addScripts(ctx context.Context) error {
	own, err := bundle(ctx)
	if err != nil {
		return err
	}
	committed, err := readAll(static.Files)
	maps.Copy(committed, own)
	all := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(committed)) {
		b.add("static/"+name, committed[name])
		all.Write(committed[name])
	}
	b.add(packedApp, gzipped(committed["app.js"]))
	b.version = fmt.Sprintf("%.6x", all.Sum(nil))
	return err
}

// addByContent returns a name that no cache can hold stale. Every file server knows its extension.
func (b *builder) addByContent(kind string, pack []byte) string {
	name := fmt.Sprintf("%s-%.6x.bin", kind, sha256.Sum256(pack))
	b.add(name, pack)
	return name
}

// addServiceWorker packs what each language's readers keep for use offline, and returns the packs' names.
func (b *builder) addServiceWorker(ctx context.Context) (map[phrase.Language]string, error) {
	script := b.files["static/"+serviceWorker]
	delete(b.files, "static/"+serviceWorker) // it may serve only the folder that it is in
	packs := map[phrase.Language]string{}
	for _, language := range phrase.Languages() {
		kept := maps.Clone(b.files)
		maps.DeleteFunc(kept, func(name string, _ []byte) bool { return !isKeptOffline(name, language) })
		pack, err := b.pack(ctx, kept)
		if err != nil {
			return nil, err
		}
		packs[language] = b.addByContent("pages", pack)
	}
	build := protocol.Encode(map[string]any{"engine": b.engine, "pages": packs})
	b.add(serviceWorker, fmt.Appendf(nil, "const build = %s;\n%s", build, script))
	return packs, nil
}

// isKeptOffline is true of English for every reader, since each link to the site leads through it.
// The engine is kept apart, and stands in for the recorded answers. The browser has fonts for other scripts than Latin.
func isKeptOffline(name string, language phrase.Language) bool {
	switch top, rest, inFolder := strings.Cut(name, "/"); {
	case !inFolder:
		return path.Ext(name) != ".bin"
	case name == packedApp:
		return false
	case top == "static":
		return !strings.Contains(rest, "/") || rest == "notices/fonts.txt" // which every exported picture needs
	case path.Base(name) == answersFile:
		return false
	default:
		return top+"/" == lesson.Folder || top == string(language)
	}
}

func (b *builder) firstVisit(language phrase.Language) (bytes int) {
	folder := folderOf(language)
	for _, l := range b.server.Course(language) {
		under := folder + lesson.Folder + l.ID + "/"
		bytes = max(bytes, len(b.files[under+lesson.PlacedFile])+len(b.files[under+answersFile]))
	}
	bytes += len(b.files["static/worker.js"]) // once to load the engine, and once to run it
	fetched := []string{
		"index.html", folder + "index.html", folder + phrasesFile, b.engine, serviceWorker,
		"static/language.js", "static/unpack.js", packedApp, "static/app.css", "static/worker.js",
	}
	for name, data := range b.files {
		if isFont, _ := path.Match("static/*.woff2", name); isFont || slices.Contains(fetched, name) {
			bytes += len(data)
		}
	}
	return bytes
}

// Write puts the site in place of all that a folder holds.
func (s *Site) Write(folder string) error {
	err := os.RemoveAll(folder)
	for name, data := range s.files {
		file := filepath.Join(folder, filepath.FromSlash(name))
		if err == nil {
			err = errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, data, 0o666))
		}
	}
	return err
}

func readAll(folder fs.FS) (files, error) {
	all := files{}
	return all, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
}
