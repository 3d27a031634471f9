package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"strconv"

	"shufflescope/cmd/server/terminal"
	"shufflescope/engine/eventlog"
	"shufflescope/engine/eventlog/replay"
	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/workspace"
	"shufflescope/viz/advice"
	"shufflescope/viz/review"
	"shufflescope/viz/story"
	"shufflescope/web"
	"shufflescope/web/limit"
	"shufflescope/web/service"
)

// logView holds the flags that say what to make of an event log.
type logView struct {
	*show
	open   bool
	listen *string
	part   replay.Part
	config web.Config
	// after is the path of a log to compare this one with.
	after string
	// output is what the program printed, if submit ran it.
	output *string
}

func declareLogView(flags *flag.FlagSet) *logView {
	v := &logView{show: declareShow(flags), listen: declareListen(flags), config: web.DefaultConfig()}
	flags.BoolVar(&v.open, "open", false, phrase.Say("play it in the browser"))
	flags.Var((*limit.Bytes)(&v.config.LogBytes), "max-log", phrase.Say("the `size` to which an event log may expand"))
	return v
}

func declareEventLog(flags *flag.FlagSet) action {
	view := declareLogView(flags)
	number := func(into **int) func(string) error {
		return func(text string) error {
			id, err := strconv.Atoi(text)
			if *into = &id; err != nil {
				return phrase.Error("write a whole number")
			}
			return nil
		}
	}
	flags.Func("job", phrase.Say("show only the job with this `id`"), number(&view.part.Job))
	flags.Func("query", phrase.Say("show only the SQL query with this `id`"), number(&view.part.Query))
	flags.StringVar(&view.after, "compare", "", phrase.Say("compare it with the `log` of a later run"))

	return func(ctx context.Context, args []string) error {
		if len(args) == 0 {
			return wrongUsage("name an event log: a file, a zip, or an eventlog_v2 folder")
		}
		if err := parse(flags, args[1:]); err != nil { // flags may follow the path too
			return usageError{err}
		}
		if flags.NArg() > 0 {
			return wrongUsage("name one event log, not also {{.text}}; for a rolling log, name its folder", "text", flags.Arg(0))
		}
		if err := view.check(); err != nil {
			return err
		}
		return view.present(ctx, args[0])
	}
}

func (v *logView) printsMore() bool { return v.json || v.needsStory() }

func (v *logView) check() error {
	switch {
	case v.part.Job != nil && v.part.Query != nil:
		return wrongUsage("choose one of --job and --query")
	case v.after != "" && (v.needsStory() || v.open || *v.listen != "" || v.part != replay.Part{}):
		return wrongUsage("--compare prints a table of two whole logs, and goes only with --json; in the browser, open one log and choose the other there")
	case v.printsMore() && (v.open || *v.listen != ""):
		return wrongUsage("--open and --listen play it in the browser, so they do not go with --json, --steps, --svg, --slides or --html")
	}
	return v.show.check()
}

func (v *logView) read(ctx context.Context, path string) (*eventlog.Application, error) {
	debug.SetGCPercent(50)                                            // what is kept only grows, and each line leaves little garbage
	stop := context.AfterFunc(ctx, func() { os.Exit(interrupted()) }) // reading leaves nothing to tidy up
	app, err := eventlog.Open(path, int64(v.config.LogBytes))
	stop()
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrPermission):
		return nil, cannotOpen(path, err)
	case errors.Is(err, eventlog.ErrTooLarge):
		return nil, fmt.Errorf("%s: %w (--max-log)", path, err)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, note := range app.Notes {
		fmt.Fprintln(os.Stderr, "warning:", note)
	}
	return app, nil
}

func (v *logView) compare(ctx context.Context, before *eventlog.Application) error {
	after, err := v.read(ctx, v.after)
	switch {
	case err != nil:
		return err
	case v.json:
		return printJSON(map[string]any{"work": replay.Paired(before, after)})
	}
	terminal.PrintComparison(os.Stdout, review.CompareLogs(before, after))
	return nil
}

func (v *logView) present(ctx context.Context, path string) error {
	app, err := v.read(ctx, path)
	if err != nil {
		return err
	}
	if v.after != "" {
		return v.compare(ctx, app)
	}
	report, err := replay.ReportOf(app, v.part)
	if err != nil {
		return usageError{err}
	}
	report.Output = v.output
	list := replay.ListOf(app)

	switch {
	case v.open || *v.listen != "":
		opened := service.OpenLog(app)
		if v.part != (replay.Part{}) {
			opened.First, opened.Asked = v.part, true
		}
		v.config.Log = &opened
		v.config.Limits.Engine.FileBytes = max(v.config.Limits.Engine.FileBytes, len(opened.Digest))
		return serve(ctx, v.config, *v.listen, landing{fragment: "#eventlog", browse: v.open})
	case v.json:
		err = printJSON(report)
	case v.needsStory():
	case list.Long && v.part == replay.Part{}:
		terminal.PrintList(os.Stdout, list)
		terminal.PrintTimes(os.Stdout, review.TimesOf(app, v.part))
	default:
		terminal.PrintLoggedJobs(os.Stdout, report)
		terminal.PrintTimes(os.Stdout, review.TimesOf(app, v.part))
		model := run.New()
		err = replay.Play(app, v.part, model.Add)
		terminal.PrintAdvice(os.Stdout, advice.ForLog(model))
	}
	if !v.printsMore() {
		fmt.Fprintln(os.Stderr, phrase.Say("\nTo watch it: shufflescope eventlog --open {{.path}}", "path", path))
	}
	if err != nil || !v.needsStory() {
		return err
	}
	return v.tellLog(ctx, app, list)
}

func (v *logView) tellLog(ctx context.Context, app *eventlog.Application, list replay.List) error {
	if v.part == (replay.Part{}) && list.Long {
		v.part = list.First()
		fmt.Fprintln(os.Stderr, phrase.Say("note: this application is long, so this shows its slowest part; choose another with --job or --query"))
	}
	var told story.Story
	v.workspace = workspace.Workspace{Name: app.Name, Runtime: workspace.PySpark}
	if err := replay.Play(app, v.part, v.tellInto(&told).Add); err != nil {
		return err
	}
	return v.tell(ctx, &told)
}
