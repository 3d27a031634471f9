package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"os"

	"shufflescope/cmd/server/terminal"
	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/run/report"
	"shufflescope/engine/workspace"
	"shufflescope/viz"
	"shufflescope/viz/advice"
	"shufflescope/viz/draw"
	"shufflescope/viz/story"
)

// show holds the flags that say what to make of a trace.
type show struct {
	quiet, json, steps               bool
	svgFolder, slideFolder, htmlFile string
	// workspace and parts are what an offline page holds.
	workspace workspace.Workspace
	parts     []story.Part
}

func declareShow(flags *flag.FlagSet) *show {
	var s show
	flags.BoolVar(&s.json, "json", false, phrase.Say("print the report as one JSON object"))
	flags.BoolVar(&s.steps, "steps", false, phrase.Say("print the caption of each step"))
	flags.StringVar(&s.svgFolder, "svg", "", phrase.Say("write each diagram as an SVG file in this `folder`"))
	flags.StringVar(&s.slideFolder, "slides", "", phrase.Say("write each step as a numbered SVG file in this `folder`"))
	flags.StringVar(&s.htmlFile, "html", "", phrase.Say("write the whole story as one `file` that plays offline in a browser"))
	return &s
}

func (s *show) check() error {
	switch {
	case s.json && s.steps:
		return wrongUsage("choose one of --json and --steps")
	case s.quiet && (s.json || s.steps):
		return wrongUsage("--quiet prints the output alone, so it does not go with --json or --steps")
	}
	return nil
}

// forRun returns the account that a run's events must go into, and what to do after the last.
func (s *show) forRun(output *terminal.Output) (*run.Run, func(context.Context) error) {
	var told story.Story
	model := run.New()
	if s.needsStory() {
		model = s.tellInto(&told)
	}
	output.NoStdout = s.json || s.steps
	model.Watch(output.Hear)
	return model, func(ctx context.Context) error {
		if err := s.summarize(model); err != nil {
			return err
		}
		return s.tell(ctx, &told)
	}
}

func (s *show) summarize(model *run.Run) error {
	switch {
	case s.json:
		return printJSON(report.Of(model))
	case s.steps || s.quiet:
		return nil
	}
	err := terminal.PrintJobs(os.Stdout, model)
	terminal.PrintAdvice(os.Stdout, advice.For(s.workspace, model))
	return err
}

// tellInto returns an account that is told as a story.
func (s *show) tellInto(told *story.Story) *run.Run {
	return viz.Tell(func(part story.Part) {
		told.Add(part)
		s.parts = append(s.parts, part)
	})
}

func (s *show) needsStory() bool { return s.steps || s.needsDrawing() }

func (s *show) needsDrawing() bool { return s.svgFolder+s.slideFolder+s.htmlFile != "" }

// tell prints a story's captions and writes its diagrams, as far as they were asked for.
func (s *show) tell(ctx context.Context, told *story.Story) error {
	if s.steps {
		terminal.PrintSteps(os.Stdout, told.Steps)
	}
	if !s.needsDrawing() {
		return nil
	}
	if err := draw.Story(ctx, told); err != nil {
		return err
	}
	if s.htmlFile != "" {
		if err := writeOffline(ctx, s.htmlFile, s.workspace, s.parts, told); err != nil {
			return err
		}
	}
	return errors.Join(writePictures(s.svgFolder, diagramsOf(told)), writePictures(s.slideFolder, slidesOf(told)))
}

func printJSON(report any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(report)
}
