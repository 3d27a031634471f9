package main

import (
	"context"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/mattn/go-isatty"

	"shufflescope/cmd/server/terminal"
	"shufflescope/engine"
	"shufflescope/engine/conf"
	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
	"shufflescope/viz"
	"shufflescope/viz/story"
	"shufflescope/web/limit"
)

func declareRun(flags *flag.FlagSet) action {
	limits := limit.Default()
	limits.Flags(flags)
	show := declareShow(flags)
	flags.BoolVar(&show.quiet, "quiet", false, phrase.Say("print the program's output alone"))
	runtime := flags.String("runtime", string(workspace.PySpark), phrase.Say("the `name` of the RDD implementation to behave as: pyspark, or core for Scala and Java"))
	offer(flags, "runtime", workspace.PySpark, workspace.Core)
	var cores, executors limit.Count
	flags.Var(&cores, "cores", phrase.Say("the `number` of cores, instead of the program's local[N] or 4"))
	flags.Var(&executors, "executors", phrase.Say("the `number` of modelled executors, instead of 3"))
	seed := flags.Int64("seed", 0, phrase.Say("the `number` that feeds all randomness that the program does not seed"))
	settings := map[string]string{}
	flags.Func("conf", phrase.Say("a Spark setting, as `KEY=VALUE`, made before the program starts; it may be repeated"), func(text string) error {
		key, value, ok := strings.Cut(text, "=")
		if !ok || key == "" {
			return phrase.Error("write it as KEY=VALUE, such as spark.sql.shuffle.partitions=4")
		}
		settings[key] = value
		_, err := new(conf.Conf).Set(key, value)
		return err
	})
	offer(flags, "conf", value.Mapped(conf.Entries(), func(key *conf.Entry) string { return key.Name + "=" })...)

	var data []string
	flags.Func("data", phrase.Say("a `folder` that the program may read, besides its own; it may be repeated"), func(folder string) error {
		data = append(data, folder)
		return nil
	})
	into := flags.String("write", "", phrase.Say("keep the files that the program writes in this `folder`"))
	return func(ctx context.Context, args []string) error {
		if err := show.check(); err != nil {
			return err
		}
		w, err := openProgram(args, largestSaved(limits.Engine))
		if err != nil {
			return err
		}
		// A saved workspace keeps each setting that no flag replaces.
		w.Runtime = w.RunsIn()
		flags.Visit(func(f *flag.Flag) {
			switch f.Name {
			case "runtime":
				w.Runtime = workspace.Runtime(*runtime)
			case "cores":
				w.Cores = int(cores)
			case "executors":
				w.Executors = int(executors)
			case "conf":
				w = w.Configured(settings)
			case "seed":
				w.Seed = *seed
			}
		})
		if err := w.Validate(); err != nil {
			return usageError{err}
		}
		if w.Runtime != w.RunsIn() {
			return wrongUsage("a Scala program always runs in the core runtime: leave --runtime out")
		}
		folders, err := lend(append([]string{filepath.Dir(args[0])}, data...)...)
		if err != nil {
			return err
		}
		defer folders.close()
		return runProgram(ctx, w, folders, *into, limits, show)
	}
}

func runProgram(ctx context.Context, w workspace.Workspace, folders lent, into string, limits limit.Run, show *show) error {
	progress := terminal.NewProgressLine(os.Stderr, time.Second)
	output := terminal.NewOutput(w, progress.Above(os.Stdout), progress.Above(os.Stderr))
	output.Quiet = show.quiet
	show.workspace = w
	model, finish := show.forRun(output)
	if !show.quiet && isatty.IsTerminal(os.Stderr.Fd()) {
		model.Watch(viz.Progress(progress.Show))
	}

	watched, stop := limits.Watch(ctx, func(failure *trace.Failure) {
		progress.Show(story.Progress{})
		output.Fail(failure)
		os.Exit(1)
	})
	var written []trace.FileWritten
	hear := func(event trace.Event) {
		switch e := event.(type) {
		case trace.FileWritten:
			written = append(written, e)
		case trace.CellEnded:
			folders.explain(e.Failure)
		case trace.RunEnded:
			folders.explain(e.Failure)
		}
		model.Add(event)
	}
	failure := engine.Run(watched, w, trace.Focus{Evaluate: show.json}, hear, engine.WithLimits(limits.Engine), engine.WithFolder(folders))
	stop()
	if ctx.Err() != nil {
		return ctx.Err()
	}

	err := finish(ctx)
	if into != "" {
		err = errors.Join(err, keep(written, into))
	}
	if failure, ok := errors.AsType[*trace.Failure](failure); ok {
		output.End(model, failure)
		if err == nil {
			return errReported
		}
	}
	return errors.Join(failure, err)
}
