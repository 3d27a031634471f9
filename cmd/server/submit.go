package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mattn/go-isatty"

	"shufflescope/cmd/server/spark"
	"shufflescope/engine/language/notebook"
	"shufflescope/engine/language/script"
	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
)

func declareSubmit(flags *flag.FlagSet) action {
	master := flags.String("master", "", phrase.Say("the `URL` of the cluster, such as local[4] or spark://host:7077, instead of Spark's default"))
	view := declareLogView(flags)

	return func(ctx context.Context, args []string) error {
		s := spark.Submission{Stdout: os.Stdout, Stderr: os.Stderr}
		if dashes := slices.Index(args, "--"); dashes >= 0 {
			args, s.Options = args[:dashes], args[dashes+1:]
		}
		if err := errors.Join(view.check(), spark.CheckOptions(s.Options)); err != nil {
			return usageError{err}
		}
		w, err := openProgram(args, math.MaxInt32)
		if err != nil {
			return err
		}
		if s.Command, err = spark.Find("spark-submit"); err != nil {
			return err
		}
		scratch, err := os.MkdirTemp("", "shufflescope-script-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(scratch)
		if err := prepare(ctx, &s, w, args, scratch); err != nil {
			return err
		}
		if *master != "" {
			s.Options = append([]string{"--master", *master}, s.Options...)
		}
		view.open = view.open || !view.printsMore() && isatty.IsTerminal(os.Stdout.Fd())
		return submit(ctx, s, view)
	}
}

// prepare submits a program as it is where it can. Like run, it reads files from the program's folder.
func prepare(ctx context.Context, s *spark.Submission, w workspace.Workspace, args []string, scratch string) error {
	source, err := filepath.Abs(args[0])
	if err != nil {
		return err
	}
	s.Folder = filepath.Dir(source)
	args, s.Options = seenFrom(s.Folder, args[1:]), seenFrom(s.Folder, s.Options)
	made := script.Script{Name: filepath.Base(source)}
	if strings.EqualFold(filepath.Ext(source), ".py") && notebook.Cells(w.Program, w.WrittenIn()) == nil {
		made.Text = script.Launcher(source, w.Program)
	} else if made = script.From(w); len(w.Files) > 0 {
		s.Folder = scratch
	}
	for _, note := range made.Notes {
		fmt.Fprintln(os.Stderr, "note:", note)
	}
	for _, key := range slices.Sorted(maps.Keys(made.Conf)) {
		s.Options = append([]string{"--conf", key + "=" + made.Conf[key]}, s.Options...)
	}
	if made.Text != "" {
		source = filepath.Join(scratch, made.Name)
		if err := os.WriteFile(source, []byte(made.Text), 0o600); err != nil {
			return err
		}
	}
	switch {
	case made.Main != "":
		if len(args) == 0 {
			args = w.Args
		}
		s.Program = append([]string{"--class", made.Main, source + ".jar"}, args...)
		return s.Compile(ctx, script.CompilerClass, source, source+".jar")
	case w.WrittenIn() == workspace.Scala:
		s.Program = []string{"-I", source}
		s.Command, err = spark.Find("spark-shell")
	default:
		s.Program = append([]string{source}, args...)
	}
	return err
}

// seenFrom makes an argument absolute if it names a file here, and none in the folder.
func seenFrom(folder string, args []string) []string {
	exists := func(path string) bool { _, err := os.Stat(path); return err == nil }
	args = slices.Clone(args)
	for i, arg := range args {
		if whole, err := filepath.Abs(arg); err == nil && exists(arg) && !exists(filepath.Join(folder, arg)) {
			args[i] = whole
		}
	}
	return args
}

func submit(ctx context.Context, s spark.Submission, view *logView) (err error) {
	if s.Logs, err = os.MkdirTemp("", "shufflescope-logs-"); err != nil {
		return err
	}
	var output strings.Builder
	if view.json {
		s.Stdout = &output
	}
	fmt.Fprintln(os.Stderr, "[spark] starting")
	logs, failure := s.Run(ctx)
	if failure != nil { // Python's traceback comes on standard output
		fmt.Fprint(os.Stderr, output.String())
	}
	if len(logs) == 0 {
		_ = os.Remove(s.Logs)
		return cmp.Or(failure, phrase.Error("the program started no Spark application, so there is no event log"))
	}
	for _, log := range logs {
		fmt.Fprintln(os.Stderr, phrase.Say("[spark] the event log is"), log)
	}
	if len(logs) > 1 {
		fmt.Fprintln(os.Stderr, phrase.Say("note: the program started {{.n}} applications, and this shows the last", "n", len(logs)))
	}
	if ctx.Err() != nil {
		return failure
	}
	view.output, view.open = new(output.String()), view.open && failure == nil
	return errors.Join(failure, view.present(ctx, logs[len(logs)-1]))
}
