// Package files is the file system that a program sees: the workspace's files,
// a folder lent by the command line, and what the program has written, which
// stays in memory.
//
//	files.go   reading, writing and listing
//	tree.go    which names are in which directory
//	names.go   the one name that every spelling of a path comes to
//	match.go   what Spark reads for a path: globs, folders and gzip
package files

import (
	"io/fs"
	"maps"
	"path"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// System belongs to one run.
type System struct {
	stored  map[string][]byte
	written map[string]bool
	// made are the directories that exist even while they are empty.
	made map[string]bool
	// entries has the names in each directory that leads to a stored file, or to one that was made.
	entries map[string]map[string]bool
	// removed hides the folder's files and directories, which are never touched.
	removed map[string]bool
	folder  fs.FS
	limit   int
	used    int
}

// NotFoundError is a name that no file has.
type NotFoundError struct {
	Name string
	// MadeUp, if it is set, invents a file that could stand in a folder of that name. It returns nil if it cannot.
	MadeUp func() *workspace.File
}

func (e *NotFoundError) Error() string {
	return phrase.Say("there is no file {{.name}}", "name", e.Name)
}

// Unwrap makes the error an fs.ErrNotExist.
func (e *NotFoundError) Unwrap() error { return fs.ErrNotExist }

// New returns a system with the given files over those of folder, which may be nil.
// The folder is asked for any name that [Clean] gives, and refuses those that it does not lend.
// The limit is on the bytes of all the files that are read or written.
func New(given []workspace.File, folder fs.FS, limit int) *System {
	s := &System{stored: map[string][]byte{}, written: map[string]bool{}, made: map[string]bool{}, entries: map[string]map[string]bool{}, removed: map[string]bool{}, folder: folder, limit: limit}
	for _, file := range given {
		s.stored[Clean(file.Name)] = file.Data
		s.enter(Clean(file.Name))
		s.used += len(file.Data)
	}
	return s
}

// Limit is the most bytes that the files may have.
func (s *System) Limit() int { return s.limit }

// Read returns a file's bytes as they are stored.
func (s *System) Read(name string) ([]byte, error) {
	key := Clean(name)
	if data, ok := s.stored[key]; ok {
		return data, nil
	}
	info := s.statInFolder(key)
	if info == nil || !info.Mode().IsRegular() {
		return nil, &NotFoundError{Name: name}
	}
	if err := s.reserve(name, int(info.Size())); err != nil {
		return nil, err
	}
	data, err := fs.ReadFile(s.folder, key)
	if err == nil {
		s.stored[key] = data
		s.enter(key)
	}
	return data, err
}

// Write makes or replaces a file.
func (s *System) Write(name string, data []byte) error {
	key := Clean(name)
	if err := s.reserve(name, len(data)-len(s.stored[key])); err != nil {
		return err
	}
	s.stored[key], s.written[key] = data, true
	s.enter(key)
	return nil
}

// MakeDir makes a directory, with any that lead to it.
func (s *System) MakeDir(name string) {
	s.made[Clean(name)] = true
	s.enter(Clean(name))
}

// Remove deletes a file, or a directory with all that it holds.
func (s *System) Remove(name string) {
	key := Clean(name)
	s.empty(key)
	s.strike(key)
	s.removed[key] = true
}

// Exists reports whether a file or a directory has the name.
func (s *System) Exists(name string) bool { return s.isFile(Clean(name)) || s.IsDir(name) }

// IsDir reports whether the name is a directory's.
func (s *System) IsDir(name string) bool {
	key := Clean(name)
	if _, isFile := s.stored[key]; isFile {
		return false
	}
	info := s.statInFolder(key)
	return key == "." || s.made[key] || info != nil && info.IsDir() || len(s.entries[key]) > 0
}

// List returns the sorted names of a directory's entries.
func (s *System) List(directory string) []string {
	key, entries := Clean(directory), map[string]bool{}
	maps.Copy(entries, s.entries[key])
	if s.statInFolder(key) != nil {
		listed, _ := fs.ReadDir(s.folder, key) // A file has no entries.
		for _, entry := range listed {
			if s.statInFolder(path.Join(key, entry.Name())) != nil {
				entries[entry.Name()] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(entries))
}

// Written returns what the program wrote, by name.
func (s *System) Written() (written []workspace.File) {
	return value.Mapped(slices.Sorted(maps.Keys(s.written)), func(key string) workspace.File { return workspace.File{Name: key, Data: s.stored[key]} })
}

func (s *System) isFile(key string) bool {
	_, stored := s.stored[key]
	if stored {
		return true
	}
	info := s.statInFolder(key)
	return info != nil && info.Mode().IsRegular()
}

func (s *System) statInFolder(key string) fs.FileInfo {
	if s.folder == nil || s.isRemoved(key) {
		return nil
	}
	info, err := fs.Stat(s.folder, key)
	if err != nil {
		return nil
	}
	return info
}

func (s *System) reserve(name string, bytes int) error {
	if s.used+bytes > s.limit {
		return s.overLimit(phrase.Say("with {{.name}}, the program's files", "name", name))
	}
	s.used += bytes
	return nil
}

func (s *System) overLimit(what string) error {
	return value.OverLimit("{{.what}} would be more than the limit of {{.size}} (--max-files)", "what", what, "size", value.Size(s.limit)).
		WithHint("Use a part of the data, or run the program on real Spark.")
}
