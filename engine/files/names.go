package files

import (
	"path"
	"regexp"
	"strings"
)

// WorkingDirectory is where a program believes that it is.
const WorkingDirectory = "/workspace"

var localScheme = regexp.MustCompile(`(?i)^file:(//)?`)

// Clean returns the name under which a path's file is kept. Another machine's
// path or URL is a name like any other, so that a user can supply its file.
func Clean(name string) string {
	name = path.Clean(localScheme.ReplaceAllString(strings.ReplaceAll(name, `\`, "/"), ""))
	if name == WorkingDirectory {
		return "."
	}
	return strings.TrimPrefix(name, WorkingDirectory+"/")
}

// Absolute returns the name from the root.
func Absolute(name string) string {
	if name = Clean(name); path.IsAbs(name) {
		return name
	}
	return path.Join(WorkingDirectory, name)
}
