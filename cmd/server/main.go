// Command server is Shufflescope: the web app, and its command line.
//
// Each command has a file that declares its flags and wires it up. Package
// terminal has what they print, and package spark runs spark-submit.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
	"shufflescope/web"
)

// command is one verb of the command line.
type command struct {
	name, arguments string
	summary         phrase.Phrase
	// declare adds the command's flags, and returns what to do with its other arguments.
	declare func(*flag.FlagSet) action
}

type action func(ctx context.Context, args []string) error

var commands = []command{
	{"serve", "", "Serve the web app. This is the default command.", declareServe},
	{"run", "PROGRAM.py [ARGS…]", "Run a program, and print its output and its jobs and stages.", declareRun},
	{"eventlog", "PATH", "Read a Spark event log, and print its jobs and stages or play it.", declareEventLog},
	{"submit", "PROGRAM.py [ARGS…] [-- SPARK-SUBMIT OPTIONS]", "Run a program on real Spark, and show its event log.", declareSubmit},
	{"lessons", "[list | check | steps | grade] [DIR]", "List the lessons, check them, list the steps that their text can be tied to, or grade homework.", declareLessons},
	{"completion", "bash | zsh | fish | powershell", "Print the script by which a shell completes commands, flags and files.", declareCompletion},
	{"licenses", "", "Print the notices of the third-party software, fonts and data in Shufflescope.", declareLicenses},
	{"version", "", "Print the version.", declareVersion},
}

// usageError is a mistake in the command line, which exits with status 2.
type usageError struct{ error }

func wrongUsage(text phrase.Phrase, args ...any) error {
	return usageError{phrase.Error(text, args...)}
}

// errReported is a failure that has been printed already.
var errReported = errors.New("reported")

func main() {
	web.ServeIfWorker()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(execute(ctx, os.Args[1:]))
}

// execute returns the exit status.
func execute(ctx context.Context, args []string) int {
	speakAsAsked(args)
	if asksToComplete(args) {
		return complete(args)
	}
	if len(args) > 0 && slices.Contains([]string{"help", "--help", "-help", "-h"}, args[0]) {
		if len(args) == 1 || strings.HasPrefix(args[1], "-") {
			printOverview()
			return 0
		}
		args = []string{args[1], "--help"}
	}
	chosen, args, err := choose(args)
	if err == nil {
		err = chosen.execute(ctx, args)
	}
	if err == nil {
		return 0
	}
	if ctx.Err() != nil { // whatever failed, failed for this reason
		return interrupted()
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(os.Stderr, "shufflescope:", err)
	}
	if errors.As(err, &usageError{}) {
		fmt.Fprintln(os.Stderr, phrase.Say(`See "shufflescope {{.command}}".`, "command", strings.TrimSpace(chosen.name+" --help")))
		return 2
	}
	return 1
}

// interrupted returns the exit status.
func interrupted() int {
	fmt.Fprintln(os.Stderr, phrase.Say("shufflescope: interrupted"))
	return 1
}

func choose(args []string) (command, []string, error) {
	if len(args) > 2 && args[0] == "--lang" && !strings.HasPrefix(args[2], "-") { // it may stand before the command
		args = slices.Concat(args[2:3], args[:2], args[3:])
	}
	switch {
	case len(args) > 0 && (args[0] == "--version" || args[0] == "-version"):
		args = append([]string{"version"}, args[1:]...)
	case len(args) == 0 || strings.HasPrefix(args[0], "-"):
		args = append([]string{"serve"}, args...)
	}
	names := value.Mapped(commands, func(c command) string { return c.name })
	if i := slices.Index(names, args[0]); i >= 0 {
		return commands[i], args[1:], nil
	}
	if slices.Contains([]string{".py", ".scala", ".sql", ".ipynb", ".zpln"}, filepath.Ext(args[0])) {
		return command{}, nil, wrongUsage(`to run a program, write "shufflescope run {{.arg}}"`, "arg", args[0])
	}
	return command{}, nil, wrongUsage("there is no command {{quote .arg}}{{.suggestion}}", "arg", args[0], "suggestion", didYouMean(args[0], names, ""))
}

func (c command) flags() (*flag.FlagSet, action) {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	declareLanguage(flags)
	return flags, c.declare(flags)
}

func (c command) execute(ctx context.Context, args []string) error {
	flags, do := c.flags()
	switch err := parse(flags, args); {
	case errors.Is(err, flag.ErrHelp):
		c.printHelp(flags)
		return nil
	case err != nil:
		return usageError{err}
	case c.arguments == "" && flags.NArg() > 0:
		return wrongUsage("{{.name}} takes no argument, but got {{quote .text}}", "name", c.name, "text", flags.Arg(0))
	}
	settleLanguage(flags)
	return do(ctx, flags.Args())
}

func didYouMean(given string, names []string, prefix string) string {
	if near := phrase.Nearest(given, names); near != "" {
		return phrase.Say("; did you mean {{.prefix}}{{.near}}?", "prefix", prefix, "near", near)
	}
	return ""
}
