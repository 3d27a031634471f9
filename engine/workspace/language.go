package workspace

import (
	"cmp"
	"path"
	"strings"
)

// Language names what a program, or one cell of a notebook, is written in.
type Language string

// The languages that have a front end.
const (
	Python Language = "python"
	SQL    Language = "sql"
)

var spellings = map[Language]struct{ extension, comment string }{
	Python: {".py", "#"},
	SQL:    {".sql", "--"},
}

// LanguageOfFile goes by a file's extension. Any that it does not know is Python's.
func LanguageOfFile(name string) Language {
	for language, spelling := range spellings {
		if strings.EqualFold(path.Ext(name), spelling.extension) {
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
