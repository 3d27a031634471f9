package lesson

import (
	"errors"
	"os"
	"path/filepath"

	"shufflescope/engine/phrase"
)

// ReadFolder reads a folder of lessons, or one lesson's own folder. The problems' files are relative to base.
func ReadFolder(folder string) (course Course, problems []Problem, base string, err error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, nil, "", phrase.Error("the folder {{.folder}} cannot be read: {{.cause}}", "folder", folder, "cause", errors.Unwrap(err))
	}
	defer root.Close()
	if !IsLesson(root.FS()) {
		if course, problems = Load(root.FS()); len(course)+len(problems) == 0 {
			return nil, nil, "", phrase.Error("{{.folder}} holds no lesson: each is a folder with lesson.md and program.py", "folder", folder)
		}
		return course, problems, folder, nil
	}
	whole, err := filepath.Abs(folder)
	one, problem := Read(root.FS(), filepath.Base(whole))
	if problem != nil {
		return nil, []Problem{*problem}, folder, err
	}
	return Course{one}, nil, filepath.Join(folder, ".."), err
}

// Located is the problems, one a line, with paths that an editor can open.
func Located(base string, problems []Problem) error {
	var all []error
	for _, problem := range problems {
		problem.File = filepath.Join(base, problem.File)
		all = append(all, problem)
	}
	return errors.Join(all...)
}
