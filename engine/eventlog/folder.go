package eventlog

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"mime"
	"mime/multipart"
	"path"
	"regexp"
	"shufflescope/engine/phrase"
	"slices"
	"strconv"
	"strings"
)

// part is one file of a log. A rolling log has several.
type part struct {
	path string
	// log is the path of the whole log: the file, or its folder.
	log string
	// Spark numbers its parts from 1, and Databricks gives each the date at which it was closed.
	number  int
	date    string
	compact bool
}

// stillOpen is the date of the part that Databricks is writing. It sorts after all others.
const stillOpen = "open"

var (
	rollingName    = regexp.MustCompile(`^events_(\d+)_(.*?)(\.(zstd|lz4|lzf|snappy|gz|compact))*$`)
	noPart         = regexp.MustCompile(`(?:^|/)(?:\.[^./]|appstatus_|__MACOSX/|Thumbs\.db$|desktop\.ini$)`)
	databricksName = regexp.MustCompile(`^eventlog(?:-(\d{4}-\d\d-\d\d--\d[\d-]*))?(?:\.(?:gz|zip|json))*$`)
)

// partAt is false for checksums, status markers, and what editors and file managers leave.
func partAt(name string) (part, bool) {
	base := path.Base(name)
	p := part{path: name, log: name, compact: strings.HasSuffix(base, ".compact")}
	if match := rollingName.FindStringSubmatch(base); match != nil {
		p.log = path.Join(path.Dir(name), match[2])
		p.number, _ = strconv.Atoi(match[1])
	}
	if match := databricksName.FindStringSubmatch(base); match != nil {
		p.log, p.date = path.Dir(name), cmp.Or(match[1], stillOpen)
	}
	return p, !noPart.MatchString(name)
}

func (p part) compare(other part) int {
	return cmp.Or(cmp.Compare(p.number, other.number), cmp.Compare(p.date, other.date))
}

var errEmptyFolder = phrase.Error("this holds no Spark event log")

func severalLogs(one, other part) error {
	return phrase.Error("this holds more than one log or file, such as {{.path}} and {{.otherPath}}: open one of them", "path", one.path, "otherPath", other.path)
}

// partsIn lists the files of a folder's one log, in order.
func partsIn(folder fs.FS) (parts []part, err error) {
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if p, ok := partAt(name); err == nil && ok && !entry.IsDir() {
			parts = append(parts, p)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	// Databricks delivers the driver's and the executors' own logs beside the event log.
	if slices.ContainsFunc(parts, func(p part) bool { return p.date != "" }) {
		parts = slices.DeleteFunc(parts, func(p part) bool { return p.date == "" && p.number == 0 })
	}
	if len(parts) == 0 {
		return nil, errEmptyFolder
	}
	if other := slices.IndexFunc(parts, func(p part) bool { return p.log != parts[0].log }); other >= 0 {
		return nil, severalLogs(parts[0], parts[other])
	}
	slices.SortStableFunc(parts, part.compare)
	return parts, nil
}

func (r *reader) readFolder(folder fs.FS, wrappings int) error {
	parts, err := partsIn(folder)
	if err != nil {
		return err
	}
	var last part
	for _, p := range parts {
		file, err := folder.Open(p.path)
		if err != nil {
			return err
		}
		err = errors.Join(r.readPart(p, last, file, wrappings), file.Close())
		if err != nil {
			return err
		}
		last = p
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
			return nil, phrase.Error("the upload stopped short: {{.cause}}", "cause", err)
		}
		// FileName would drop the folder, which is all that tells two of Databricks' logs apart.
		_, given, _ := mime.ParseMediaType(file.Header.Get("Content-Disposition"))
		p, ok := partAt(given["filename"])
		switch {
		case !ok:
			continue
		case last.path != "" && p.log != last.log:
			return nil, severalLogs(last, p)
		case p.compare(last) < 0:
			return nil, phrase.Error("{{.path}} must be sent before {{.otherPath}}", "path", p.path, "otherPath", last.path)
		}
		if err := r.readPart(p, last, file, 0); err != nil {
			return nil, err
		}
		last = p
	}
}

const missingFiles phrase.Phrase = "Some of this rolling log's files are missing, and so are their events."

// readPart reads the part that follows last, which is the zero part at first.
func (r *reader) readPart(p, last part, file io.Reader, wrappings int) error {
	switch {
	case p.compact: // it replaces all before it
		read := r.bytes
		*r = *newReader(r.maxBytes)
		r.bytes = read
		r.note("Spark has compacted this log, so jobs that had finished by then are missing.")
	case last.path != "" && p.compare(last) == 0: // one was unpacked beside the other
		return nil
	case p.number > last.number+1:
		r.note(missingFiles)
	}
	return r.readStream(file, wrappings)
}

// rolledOver reads the event with which Databricks starts each file, in place of Spark's start of the log.
func (r *reader) rolledOver(e *struct {
	Version string `json:"Spark Version"`
	Number  int    `json:"Rollover Number"`
	Context int64  `json:"SparkContext Id"`
}) {
	if r.nextRollover > 0 && e.Context != r.context {
		r.note("These files are of more than one SparkContext, so their jobs are mixed up. Open the folder of one.")
	}
	r.context = e.Context
	if e.Number > r.nextRollover {
		r.note(missingFiles)
	}
	r.app.SparkVersion, r.nextRollover = r.texts.keep(e.Version), e.Number+1
}
