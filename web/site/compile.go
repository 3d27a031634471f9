package site

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// inlined are the packages in which a run spends its time. Inlining in all the others would add a megabyte to the download.
var inlined = []string{"runtime", "internal/..."}

// compileEngine returns the pack that a worker starts from: the engine, Go's support for it, and Graphviz.
func (b *builder) compileEngine(ctx context.Context) ([]byte, error) {
	folder, err := os.MkdirTemp("", "shufflescope-engine")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	wasm := filepath.Join(folder, "engine.wasm")
	arguments := []string{"build", "-o", wasm, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range inlined {
		arguments = append(arguments, "-gcflags="+pattern+"=")
	}
	build := exec.CommandContext(ctx, "go", append(arguments, "./web/site/wasm")...)
	build.Env = append(build.Environ(), "GOOS=js", "GOARCH=wasm")
	if _, err := output(build); err != nil {
		return nil, err
	}
	root, err := output(exec.CommandContext(ctx, "go", "env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	var parts [3][]byte
	for i, name := range []string{wasm, strings.TrimSpace(string(root)) + "/lib/wasm/wasm_exec.js", "static/node_modules/@viz-js/viz/dist/viz-global.js"} {
		if parts[i], err = os.ReadFile(name); err != nil {
			return nil, err
		}
	}
	return b.pack(ctx, files{"engine.wasm": parts[0], "support.js": slices.Concat(parts[1], []byte("\n"), parts[2])})
}

// bundle builds static/src/site. Its scripts are not committed, since only the site has a use for them.
func bundle(ctx context.Context) (files, error) {
	folder, err := os.MkdirTemp("", "shufflescope-scripts")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	if _, err := output(exec.CommandContext(ctx, "go", "run", "-C", "static", "./bundle", folder)); err != nil {
		return nil, err
	}
	return readAll(os.DirFS(filepath.Join(folder, "static")))
}

// output runs a command. Its error has what the command complained of.
func output(command *exec.Cmd) ([]byte, error) {
	var complaints bytes.Buffer
	command.Stderr = &complaints
	written, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", command, err, &complaints)
	}
	return written, nil
}
