package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"shufflescope/cmd/server/terminal"
	"shufflescope/engine/phrase"
	"shufflescope/scenarios"
	"shufflescope/web/lesson"
	"shufflescope/web/limit"
)

func declareLessons(flags *flag.FlagSet) action {
	limits := limit.Default()
	limits.Flags(flags)
	own := flags.String("lessons", "", phrase.Say("for grade, the `folder` of your own lessons"))
	return func(ctx context.Context, args []string) error {
		var words []string
		for len(args) > 0 { // flags may stand anywhere
			words = append(words, args[0])
			if err := parse(flags, args[1:]); err != nil {
				return err
			}
			args = flags.Args()
		}
		settleLanguage(flags)
		if args = words; len(args) == 2 && args[0] == "grade" {
			return grade(ctx, args[1], *own, limits)
		}
		verbs := map[string]func(context.Context, lesson.Course, limit.Run) []lesson.Problem{
			"list": listLessons, "check": checkLessons, "steps": listSteps,
		}
		if len(args) == 0 {
			args = []string{"list"}
		}
		do, known := verbs[args[0]]
		if !known || len(args) > 2 || *own != "" {
			return wrongUsage("lessons takes list, check or steps, and then at most one folder, or grade and a folder of submissions")
		}
		course, problems := lesson.Load(scenarios.Folders)
		var folder string
		if len(args) == 2 {
			var err error
			if course, problems, folder, err = readLessons(args[1]); err != nil {
				return err
			}
		}
		problems = append(problems, do(ctx, course, limits)...)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if len(problems) > 0 {
			fmt.Fprintln(os.Stderr, lesson.Located(folder, problems))
			return errReported
		}
		if args[0] == "check" {
			fmt.Println(phrase.Say("Lessons checked: {{.n}}. Nothing is broken.", "n", len(course)))
		}
		return nil
	}
}

// readLessons counts a folder that holds no lessons as a mistake in the command line.
func readLessons(folder string) (course lesson.Course, problems []lesson.Problem, base string, err error) {
	if course, problems, base, err = lesson.ReadFolder(folder); err != nil {
		err = usageError{err}
	}
	return course, problems, base, err
}

func listLessons(_ context.Context, course lesson.Course, _ limit.Run) []lesson.Problem {
	table := terminal.NewTable(os.Stdout)
	for _, l := range course.In(phrase.InUse()) {
		fmt.Fprintf(table, "%s\t%s\t%s\n", l.ID, l.Part, l.Title)
	}
	_ = table.Flush()
	return nil
}

func checkLessons(ctx context.Context, course lesson.Course, limits limit.Run) (problems []lesson.Problem) {
	for _, l := range course {
		if ctx.Err() == nil {
			problems = append(problems, l.Check(ctx, limits.Engine, limits.Time)...)
		}
	}
	return problems
}

// listSteps prints the ids to which a lesson's paragraphs can be tied.
func listSteps(ctx context.Context, course lesson.Course, limits limit.Run) []lesson.Problem {
	for _, l := range course {
		if ctx.Err() != nil {
			break
		}
		ctx, cancel := context.WithTimeoutCause(ctx, limits.Time, limits.OutOfTime())
		telling, _ := l.Tell(ctx, l.Workspace, limits.Engine) // its text was read without error
		cancel()
		fmt.Println(l.ID)
		table := terminal.NewTable(os.Stdout)
		for _, step := range telling.Steps() {
			fmt.Fprintf(table, "  %s\t%s\n", step.ID, step.Caption)
		}
		_ = table.Flush()
	}
	return nil
}
