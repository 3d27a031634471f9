package workspace

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Language names what a program, or one cell of a notebook, is written in.
type Language string

// The languages that have a front end.
const (
	Python Language = "python"
	Scala  Language = "scala"
	SQL    Language = "sql"
)

var spellings = map[Language]struct {
	extensions []string
	comment    string
}{
	Python: {[]string{".py"}, "#"},
	Scala:  {[]string{".scala", ".sc"}, "//"},
	SQL:    {[]string{".sql"}, "--"},
}

// LanguageOfFile goes by a file's extension. Any that it does not know is Python's.
func LanguageOfFile(name string) Language {
	for language, spelling := range spellings {
		if slices.Contains(spelling.extensions, strings.ToLower(path.Ext(name))) {
			return language
		}
	}
	return Python
}

// Known reports whether the language has a front end.
func (l Language) Known() bool { return l.Comment() != "" }

// Comment is what starts a comment that goes to the end of its line.
func (l Language) Comment() string { return spellings[l].comment }

// WrittenIn is the program's language. In a notebook, it is that of the cells that name no other.
func (w Workspace) WrittenIn() Language { return cmp.Or(w.Language, Python) }

// Extension ends the name of a file in the language.
func (l Language) Extension() string { return spellings[l].extensions[0] }

// RunsIn is the runtime that the program gets. Scala has only one, whichever the workspace names.
func (w Workspace) RunsIn() Runtime {
	if w.WrittenIn() == Scala {
		return Core
	}
	return w.Runtime
}
