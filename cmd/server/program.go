package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"shufflescope/engine/python/notebook"
	"shufflescope/engine/workspace"
)

// openProgram reads the program or saved workspace that the first argument names.
// The others are the program's own.
func openProgram(args []string) (workspace.Workspace, error) {
	if len(args) == 0 {
		return workspace.Workspace{}, wrongUsage("name a program, such as word-count.py")
	}
	text, err := os.ReadFile(args[0])
	if err != nil {
		return workspace.Workspace{}, cannotOpen(args[0], err)
	}
	w := workspace.Workspace{Name: filepath.Base(args[0]), Program: string(text), Runtime: workspace.PySpark}
	switch strings.ToLower(filepath.Ext(args[0])) {
	case ".json", ".shufflescope":
		w, err = workspace.Decode(text)
	case ".ipynb":
		w.Program, err = notebook.Program(text)
	}
	if err != nil {
		return w, fmt.Errorf("%s: %w", args[0], err)
	}
	if len(args) > 1 {
		w.Args = args[1:]
	}
	return w, nil
}

func cannotOpen(path string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return wrongUsage("cannot open %s: %w", path, err)
}
