// Package homework grades what students hand in.
//
//	submission.go  the file that the page saves
//	grade.go       running each program again
//	table.go       the marks, as CSV
package homework

import (
	"encoding/json"
	"io"
	"io/fs"
	"strings"

	"shufflescope/engine/files"
	"shufflescope/engine/phrase"
	"shufflescope/web/limit"
)

// Submission is version 1 of the file. It holds no result, since none could be trusted.
type Submission struct {
	Version int    `json:"shufflescopeSubmission"`
	Name    string `json:"name"`
	Lesson  string `json:"lesson"`
	Program string `json:"program"`
	// Answers are the options chosen, from 0, by the lines of their questions in lesson.md.
	Answers map[int]int `json:"answers,omitempty"`
}

// read refuses a file that could not hold a program within the limit, even with every character escaped.
func read(folder fs.FS, name string, programBytes int) (s Submission, err error) {
	file, err := folder.Open(name)
	if err != nil {
		return s, phrase.Error("the file cannot be read")
	}
	defer file.Close()
	most := 8 * programBytes
	data, _ := io.ReadAll(io.LimitReader(file, int64(most)+1)) // what is cut short does not parse
	text, _ := files.Source(data)
	switch {
	case len(data) > most:
		return s, phrase.Error("the file is over the limit of {{.size}}", "size", limit.Bytes(most))
	case json.Unmarshal([]byte(text), &s) != nil || s.Version == 0:
		return Submission{}, phrase.Error("this is not a file that Hand in saved, or it is damaged")
	case s.Version > 1:
		return s, phrase.Error("a newer Shufflescope saved this file")
	}
	s.Name = strings.Join(strings.Fields(s.Name), " ")
	return s, nil
}
