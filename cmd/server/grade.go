package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/mattn/go-isatty"

	"shufflescope/engine/phrase"
	"shufflescope/scenarios"
	"shufflescope/web"
	"shufflescope/web/dispatch"
	"shufflescope/web/homework"
	"shufflescope/web/lesson"
	"shufflescope/web/limit"
)

// grade prints the marks of one file, or of those in a folder. The teacher's own lessons, if any, are in another.
func grade(ctx context.Context, submissions, lessons string, limits limit.Run) error {
	course, _ := lesson.Load(scenarios.Folders) // a test reads every one
	if lessons != "" {
		own, problems, base, err := readLessons(lessons)
		if err = errors.Join(err, lesson.Located(base, problems)); err != nil {
			return err
		}
		course = course.With(own)
	}
	folder, path := submissions, "."
	if info, err := os.Stat(submissions); err == nil && !info.IsDir() {
		folder, path = filepath.Dir(submissions), filepath.Base(submissions)
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return wrongUsage("the folder {{.folder}} cannot be read: {{.cause}}", "folder", submissions, "cause", errors.Unwrap(err))
	}
	defer root.Close()

	config := web.DefaultConfig()
	grader := homework.Grader{
		Course: course, ProgramBytes: limits.Engine.ProgramBytes, AtOnce: config.Workers + config.SlowWorkers, Progress: showProgress,
		Dispatcher: dispatch.New(dispatch.Config{Limits: limits, Workers: config.Workers, SlowWorkers: config.SlowWorkers, CacheBytes: config.CacheBytes, AnswerBytes: config.AnswerBytes}),
	}
	defer grader.Dispatcher.Close()
	marks := grader.Grade(ctx, root.FS(), path)
	if ctx.Err() != nil {
		return ctx.Err()
	} else if len(marks) == 0 {
		return wrongUsage("{{.folder}} holds no file to grade", "folder", submissions)
	}
	return homework.WriteTable(os.Stdout, course, marks)
}

func showProgress(done, all int) {
	if isatty.IsTerminal(os.Stderr.Fd()) {
		fmt.Fprint(os.Stderr, "\r", phrase.Say("Graded {{.done}} of {{.all}}", "done", done, "all", all))
		if done == all {
			fmt.Fprintln(os.Stderr)
		}
	}
}
