package templates

import (
	"context"
	"encoding/json"

	"github.com/a-h/templ"

	"shufflescope/engine/trace"
)

// Site is what the app's script must know where there is no server.
type Site struct {
	// Version changes with the scripts, so that a browser does not mix those of two builds.
	Version string `json:"version"`
	// Root leads from the page to the files that all languages share: "./" or "../".
	Root string `json:"root"`
	// Engine is the file there that holds the packed engine, and EngineBytes its size.
	Engine      string `json:"engine"`
	EngineBytes int    `json:"engineBytes"`
	// The page ends a worker that is still busy after PatienceMs, or that has grown past MemoryBytes.
	PatienceMs  int            `json:"patienceMs"`
	MemoryBytes int            `json:"memoryBytes"`
	OutOfTime   *trace.Failure `json:"outOfTime"`
	OutOfMemory *trace.Failure `json:"outOfMemory"`
	// Limits go to the engine.
	Limits json.RawMessage `json:"limits"`
}

type siteKey struct{}

// OnSite makes the pages that are rendered in a context files of the static site.
func OnSite(ctx context.Context, site Site) context.Context {
	return context.WithValue(ctx, siteKey{}, &site)
}

func siteOf(ctx context.Context) *Site {
	site, _ := ctx.Value(siteKey{}).(*Site)
	return site
}

func asset(ctx context.Context, root, name string) string {
	if site := siteOf(ctx); site != nil {
		root, name = site.Root, name+"?"+site.Version
	}
	return root + "static/" + name
}

func scriptOf(ctx context.Context, page string) string {
	if page == "app" && siteOf(ctx) != nil {
		return "unpack.js"
	}
	return page + ".js"
}

// sitePolicy stands in the page, since a file server sends no such header.
func sitePolicy(ctx context.Context) string {
	return "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'; style-src 'self' 'nonce-" + templ.GetNonce(ctx) + "'; " +
		"img-src 'self' data: blob:; font-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'self'"
}
