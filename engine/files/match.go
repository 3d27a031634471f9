package files

import (
	"bytes"
	"compress/gzip"
	"io"
	"path"
	"strings"

	"shufflescope/engine/phrase"

	"github.com/bmatcuk/doublestar/v4"
)

// File is one file that a path matched, as it is stored.
type File struct {
	Name string
	Data []byte
}

// Compressed reports whether Spark unpacks the file, which it decides by the name alone.
func (f File) Compressed() bool { return strings.HasSuffix(f.Name, ".gz") }

// Match returns the files that textFile reads for a path. The path may be a
// list with commas, and each part a file, a directory or a glob.
func (s *System) Match(paths string) (matched []File, err error) {
	for _, pattern := range splitList(paths) {
		found, err := s.collect(pattern, false)
		if err != nil {
			return nil, err
		}
		matched = append(matched, found...)
	}
	return matched, nil
}

// Tree is Match for one path, and goes down into directories, as a partitioned table's reader does.
func (s *System) Tree(pattern string) ([]File, error) { return s.collect(pattern, true) }

// Contents returns a file's bytes, unpacked.
func (s *System) Contents(file File) ([]byte, error) {
	if !file.Compressed() {
		return file.Data, nil
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(file.Data))
	if err != nil {
		return nil, phrase.Error("{{.name}} is named as a gzip file, but is not one: {{.cause}}", "name", file.Name, "cause", err)
	}
	text, err := io.ReadAll(io.LimitReader(unpacker, int64(s.limit)+1))
	if len(text) > s.limit {
		return nil, s.overLimit(file.Name + ", unpacked,")
	}
	if err != nil {
		return nil, phrase.Error("{{.name}} is cut short or damaged: {{.cause}}", "name", file.Name, "cause", err)
	}
	return text, nil
}

// Glob returns the names of the files and directories that a pattern matches.
func (s *System) Glob(pattern string) []string {
	pattern = Clean(pattern)
	if s.Exists(pattern) {
		return []string{pattern}
	}
	if !strings.ContainsAny(pattern, "*?[{") {
		return nil
	}
	var names []string
	for _, directory := range s.Glob(path.Dir(pattern)) {
		for _, entry := range s.List(directory) {
			if ok, _ := doublestar.Match(path.Base(pattern), entry); ok && !hidden(entry) {
				names = append(names, path.Join(directory, entry))
			}
		}
	}
	return names
}

func (s *System) collect(pattern string, recursive bool) (found []File, err error) {
	names := s.Glob(pattern)
	if len(names) == 0 || pattern == "" {
		return nil, &NotFoundError{Name: pattern}
	}
	var visit func(name string, depth int) error
	visit = func(name string, depth int) error {
		if s.isFile(name) {
			data, err := s.Read(name)
			found = append(found, File{name, data})
			return err
		}
		if depth > 0 && !recursive {
			return phrase.Error("{{.name}} is a directory, not a file: to read the files in it, use a path such as {{.otherName}}/*", "name", name, "otherName", path.Dir(name))
		}
		for _, entry := range s.List(name) {
			if hidden(entry) {
				continue
			}
			if err := visit(path.Join(name, entry), depth+1); err != nil {
				return err
			}
		}
		return nil
	}
	for _, name := range names {
		if err := visit(name, 0); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// hidden is Hadoop's rule, which keeps _SUCCESS and checksums out of the data.
func hidden(entry string) bool {
	return strings.HasPrefix(entry, ".") || strings.HasPrefix(entry, "_") && !strings.Contains(entry, "=")
}

// splitList splits at the commas that are not inside a glob's braces.
func splitList(paths string) (parts []string) {
	depth, start := 0, 0
	for i, letter := range paths {
		switch {
		case letter == '{':
			depth++
		case letter == '}':
			depth--
		case letter == ',' && depth == 0:
			parts, start = append(parts, paths[start:i]), i+1
		}
	}
	return append(parts, paths[start:])
}
