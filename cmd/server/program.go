package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"shufflescope/engine"
	"shufflescope/engine/files"
	"shufflescope/engine/language/notebook"
	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
	"shufflescope/web/limit"
)

// openProgram reads the program, notebook or saved workspace that the first argument names.
// The others are the program's own.
func openProgram(args []string, maxBytes int) (workspace.Workspace, error) {
	if len(args) == 0 {
		return workspace.Workspace{}, wrongUsage("name a program, such as word-count.py")
	}
	text, err := readAtMost(args[0], maxBytes)
	if err != nil {
		return workspace.Workspace{}, err
	}
	source, err := files.Source(text)
	if err != nil {
		return workspace.Workspace{}, fmt.Errorf("%s, %w", args[0], err)
	}
	w := workspace.Workspace{Name: filepath.Base(args[0]), Program: source, Runtime: workspace.PySpark}
	if extension := strings.ToLower(filepath.Ext(args[0])); extension == ".shufflescope" || extension == ".json" && !notebook.IsZeppelin(source) {
		w, err = workspace.Decode([]byte(source))
	} else {
		w.Program, w.Language, err = notebook.Open(w.Name, source)
	}
	if err != nil {
		return w, fmt.Errorf("%s: %w", args[0], err)
	}
	if len(args) > 1 {
		w.Args = args[1:]
		if !readsArguments.MatchString(w.Program) {
			fmt.Fprintln(os.Stderr, phrase.Say("warning: {{.program}} never reads its arguments {{quote .args}}; a flag for Shufflescope goes before the program's name", "program", w.ProgramName(), "args", w.Args))
		}
	}
	return w, nil
}

var readsArguments = regexp.MustCompile(`argv|argparse|\bargs\b`)

func readAtMost(path string, maxBytes int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotOpen(path, err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, int64(maxBytes)+1))
	switch {
	case err != nil:
		return nil, cannotOpen(path, err)
	case len(text) > maxBytes:
		return nil, phrase.Error("{{.path}} is over {{.size}}, which is too large for a program (--max-program) or a workspace (--max-files)", "path", path, "size", limit.Bytes(maxBytes))
	}
	return text, nil
}

// largestSaved allows for a workspace's files in base64, and for a notebook's outputs.
func largestSaved(limits engine.Limits) int { return 2 * (limits.FileBytes + limits.ProgramBytes) }

func cannotOpen(path string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return wrongUsage("cannot open {{.path}}: {{.cause}}", "path", path, "cause", err)
}
