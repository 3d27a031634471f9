package eventlog

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime/multipart"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// part is one file of a log. A rolling log has several, numbered from 1.
type part struct {
	path string
	// log is the path of the whole log: the file, or its folder.
	log     string
	number  int
	compact bool
}

var rollingName = regexp.MustCompile(`^events_(\d+)_(.*?)(\.(zstd|gz|compact))*$`)

// partAt is false for checksums, status markers, and what a Mac adds to a zip.
func partAt(name string) (part, bool) {
	base := path.Base(name)
	p := part{path: name, log: name, compact: strings.HasSuffix(base, ".compact")}
	if match := rollingName.FindStringSubmatch(base); match != nil {
		p.log = path.Join(path.Dir(name), match[2])
		p.number, _ = strconv.Atoi(match[1])
	}
	return p, base[0] != '.' && !strings.HasPrefix(base, "appstatus_") && !strings.Contains(name, "__MACOSX/")
}

var errEmptyFolder = errors.New("this holds no Spark event log")

func severalLogs(one, other part) error {
	return fmt.Errorf("this holds more than one log or file, such as %s and %s: open one of them", one.path, other.path)
}

func (r *reader) readFolder(folder fs.FS, wrappings int) error {
	var parts []part
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if p, ok := partAt(name); err == nil && ok && !entry.IsDir() {
			if parts = append(parts, p); p.log != parts[0].log {
				return severalLogs(parts[0], p)
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	if len(parts) == 0 {
		return errEmptyFolder
	}
	slices.SortStableFunc(parts, func(a, b part) int { return a.number - b.number })
	var last part
	for _, p := range parts {
		file, err := folder.Open(p.path)
		if err != nil {
			return err
		}
		err = r.readPart(p, last, file, wrappings)
		if last = p; errors.Join(err, file.Close()) != nil {
			return err
		}
	}
	return nil
}

// ReadUpload reads a log from a form's files: one in any form, or those of a rolling log in order.
func ReadUpload(form *multipart.Reader, maxBytes int64) (*Application, error) {
	r := newReader(maxBytes)
	var last part
	for {
		file, err := form.NextPart()
		switch {
		case err == io.EOF && last.path == "":
			return nil, errEmptyFolder
		case err == io.EOF:
			return r.finish(nil)
		case err != nil:
			return nil, fmt.Errorf("the upload stopped short: %w", err)
		}
		p, ok := partAt(file.FileName())
		if !ok {
			continue
		}
		if last.path != "" && p.log != last.log {
			return nil, severalLogs(last, p)
		}
		if err := r.readPart(p, last, file, 0); err != nil {
			return nil, err
		}
		last = p
	}
}

// readPart reads the part that follows last, which is the zero part at first.
func (r *reader) readPart(p, last part, file io.Reader, wrappings int) error {
	switch {
	case p.compact: // it replaces all before it
		read := r.bytes
		*r = *newReader(r.maxBytes)
		r.bytes = read
		r.note("Spark has compacted this log, so jobs that had finished by then are missing.")
	case p.number > last.number+1:
		r.note("Some of this rolling log's files are missing, and so are their events.")
	}
	return r.readStream(file, wrappings)
}
