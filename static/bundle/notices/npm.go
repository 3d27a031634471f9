package notices

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

type manifest struct {
	Version      string
	Dependencies map[string]string
}

func readManifest(folder string) (m manifest, err error) {
	text, err := os.ReadFile(filepath.Join(folder, "package.json"))
	return m, errors.Join(err, json.Unmarshal(text, &m))
}

// packageFolder matches the start of a path, up to the innermost package.
var packageFolder = regexp.MustCompile(`^(?:.*/)?node_modules/((?:@[^/]+/)?[^/]+)`)

// packageOf is empty for our own files.
func packageOf(file string) string {
	if match := packageFolder.FindStringSubmatch(file); match != nil {
		return match[1]
	}
	return ""
}

// npmPackages are those with a file in a bundle, and our direct dependencies, since some are copied as they are.
func npmPackages(bundled []string) ([]work, error) {
	ours, err := readManifest(".")
	if err != nil {
		return nil, err
	}
	files := map[string][]string{} // by their package's folder
	for name := range ours.Dependencies {
		files["node_modules/"+name] = nil
	}
	for _, file := range slices.Sorted(slices.Values(bundled)) {
		if folder := packageFolder.FindString(file); folder != "" {
			folder = folder[strings.Index(folder, "node_modules/"):] // which may be a link
			files[folder] = append(files[folder], file)
		}
	}
	var found []work
	for _, folder := range slices.Sorted(maps.Keys(files)) {
		m, unread := readManifest(folder)
		texts, unlisted := licencesIn(folder)
		comments, err := legalComments(files[folder])
		if err := errors.Join(unread, unlisted, err); err != nil {
			return nil, err
		}
		found = append(found, work{packageOf(folder), m.Version, append(texts, comments...)})
	}
	return found, nil
}

var (
	markedComment = regexp.MustCompile(`(?s)/\*[*!].*?\*/`)
	isLegal       = regexp.MustCompile(`(?s)@license|@preserve|^/\*!.*(?i:copyright|licen[cs]e)`)
	commentFrame  = regexp.MustCompile(`(?m)^/\*[*!]|\*/$|^[ \t]*\*[ \t]?`)
)

// legalComments are where a package names the code of others that it has taken in.
func legalComments(files []string) (texts []string, err error) {
	for _, file := range slices.Compact(files) {
		if !strings.HasSuffix(file, "js") && !strings.HasSuffix(file, ".css") {
			continue
		}
		source, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		for _, comment := range markedComment.FindAllString(string(source), -1) {
			if isLegal.MatchString(comment) {
				texts = append(texts, tidy(commentFrame.ReplaceAllString(strings.TrimSuffix(comment, "*/"), "")))
			}
		}
	}
	return texts, nil
}
