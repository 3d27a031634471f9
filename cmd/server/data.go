package main

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"shufflescope/engine/files"
	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
)

// lent is the disk as a program sees it: its own folder, and then those of --data.
// Unlike most file systems it takes absolute names, and those that start with "..".
type lent []folder

type folder struct {
	// path is absolute.
	path string
	// root also refuses symbolic links that lead out of the folder.
	root *os.Root
}

func lend(paths ...string) (folders lent, err error) {
	for _, given := range paths {
		root, err := os.OpenRoot(given)
		if err != nil {
			folders.close()
			return nil, cannotOpen(given, err)
		}
		absolute, _ := filepath.Abs(given) // It has just been opened from the working directory.
		folders = append(folders, folder{absolute, root})
	}
	return folders, nil
}

func (l lent) close() {
	for _, f := range l {
		f.root.Close()
	}
}

// onDisk returns where a name leads from the program's folder.
func (l lent) onDisk(name string) string {
	if native := filepath.FromSlash(name); filepath.IsAbs(native) {
		return native
	}
	return filepath.Join(l[0].path, name)
}

func (f folder) holds(place string) (name string, ok bool) {
	name, err := filepath.Rel(f.path, place)
	return filepath.ToSlash(name), err == nil && filepath.IsLocal(name)
}

// spellings returns what a name may mean within a folder of --data.
func (l lent) spellings(f folder, name string) (names []string) {
	places := []string{l.onDisk(name)}
	if path.IsAbs(name) {
		// The program takes its folder for files.WorkingDirectory, and so the root for the folder above.
		places = append(places, l.onDisk(".."+name))
	}
	for _, place := range places {
		if inner, ok := f.holds(place); ok {
			names = append(names, inner)
		}
	}
	parts := strings.Split(name, "/")
	for i, part := range slices.Backward(parts) {
		if part == filepath.Base(f.path) {
			names = append(names, path.Join(".", path.Join(parts[i+1:]...)))
		}
	}
	return append(names, name)
}

func (l lent) find(name string) (in fs.FS, inner string, info fs.FileInfo, err error) {
	for i, f := range l {
		names := []string{name}
		if i > 0 {
			names = l.spellings(f, name)
		}
		for _, inner := range names {
			if info, err := fs.Stat(f.root.FS(), inner); err == nil {
				return f.root.FS(), inner, info, nil
			}
		}
	}
	return nil, "", nil, fs.ErrNotExist
}

func (l lent) Stat(name string) (fs.FileInfo, error) {
	_, _, info, err := l.find(name)
	return info, err
}

func (l lent) Open(name string) (fs.File, error) {
	in, inner, _, err := l.find(name)
	if err != nil {
		return nil, err
	}
	return in.Open(inner)
}

// explain names --data in a failure for want of a file that no lent folder could hold.
func (l lent) explain(failure *trace.Failure) {
	if failure == nil || failure.MissingFile == "" {
		return
	}
	if failure.MadeUp = nil; strings.Contains(failure.MissingFile, `\`) { // Only the page offers made-up rows.
		return
	}
	name := files.Clean(failure.MissingFile)
	foreign := strings.Contains(name, ":/") && !filepath.IsAbs(name)
	if !foreign && slices.ContainsFunc(l, func(f folder) bool { _, ok := f.holds(l.onDisk(name)); return ok }) {
		return
	}
	parent := path.Dir(name)
	for strings.ContainsAny(parent, "*?[{") {
		parent = path.Dir(parent)
	}
	place := l.onDisk(parent)
	if _, err := os.Stat(place); err != nil || foreign || place == filepath.Dir(place) {
		failure.Hint = phrase.Say("{{.path}} leads outside the program's folder. Put the data in a folder named as one in that path, and give that with --data FOLDER.", "path", failure.MissingFile)
		return
	}
	if here, err := os.Getwd(); err == nil && !path.IsAbs(name) {
		if relative, err := filepath.Rel(here, place); err == nil {
			place = relative
		}
	}
	failure.Hint = phrase.Say("{{.path}} leads outside the program's folder. To let the program read there, put --data {{.folder}} before its name.", "path", failure.MissingFile, "folder", place)
}

// keep writes a program's files into a folder, or none if one would replace a file or join the parts of an earlier write.
func keep(written []trace.FileWritten, into string) error {
	if err := os.MkdirAll(into, 0o777); err != nil {
		return cannotOpen(into, err)
	}
	root, err := os.OpenRoot(into)
	if err != nil {
		return cannotOpen(into, err)
	}
	defer root.Close()
	sources := map[string]string{}
	for _, file := range written {
		name := keptName(file.Name)
		if other, taken := sources[name]; taken {
			return phrase.Error("--write kept nothing, since both {{.name}} and {{.otherName}} would be {{.path}}: have the program write one elsewhere", "name", other, "otherName", file.Name, "path", filepath.Join(into, name))
		}
		if sources[name] = file.Name; path.Base(name) == "_SUCCESS" && path.Dir(name) != "." {
			name = path.Dir(name)
		}
		if _, err := root.Lstat(name); !errors.Is(err, fs.ErrNotExist) {
			return phrase.Error("--write kept nothing, since {{.path}} is there already: delete it, or name another folder", "path", filepath.Join(into, name))
		}
	}
	for _, file := range written {
		name := keptName(file.Name)
		if err := errors.Join(root.MkdirAll(path.Dir(name), 0o777), root.WriteFile(name, file.Data, 0o666)); err != nil {
			return err
		}
	}
	return nil
}

// keptName drops what would lead out of a folder: a scheme or a drive, the root, and "..".
func keptName(name string) string {
	if start, rest, ok := strings.Cut(name, ":/"); ok && !strings.Contains(start, "/") {
		name = rest
	}
	return path.Clean("/" + name)[1:]
}
