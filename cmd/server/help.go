package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"shufflescope/cmd/server/terminal"
	"shufflescope/engine/phrase"
	"shufflescope/static"
)

// version is set by "make install" and "make dist".
var version string

func declareVersion(*flag.FlagSet) action {
	return func(context.Context, []string) error {
		name := version
		if build, ok := debug.ReadBuildInfo(); ok && name == "" {
			name = build.Main.Version
		}
		fmt.Printf("shufflescope %s (follows Apache Spark 4.1.2; %s, %s/%s)\n", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
		return nil
	}
}

func declareLicenses(*flag.FlagSet) action {
	return func(context.Context, []string) error {
		_, err := fmt.Print(static.Notices("all"))
		return err
	}
}

func printOverview() {
	fmt.Print(phrase.Say("Shufflescope shows what Apache Spark does with a program, record by record, and why.\n\nUsage: shufflescope [COMMAND] [FLAGS] [ARGUMENTS]\n\nCommands:\n"))
	table := terminal.NewTable(os.Stdout)
	for _, c := range commands {
		fmt.Fprintf(table, "  %s\t%s\n", c.name, c.summary)
	}
	_ = table.Flush()
	fmt.Print(phrase.Say("\n\"shufflescope COMMAND --help\" lists a command's flags.\nThe exit status is 1 for a failed program, and 2 for wrong usage.\n"))
}

func (c command) printHelp(flags *flag.FlagSet) {
	var rows []string
	flags.VisitAll(func(f *flag.Flag) {
		placeholder, usage := flag.UnquoteUsage(f)
		if f.DefValue != "" && f.DefValue != "0" && f.DefValue != "false" {
			usage = phrase.Say("{{.usage}} (default {{.value}})", "usage", usage, "value", f.DefValue)
		}
		rows = append(rows, fmt.Sprintf("  --%s %s\t%s\n", f.Name, strings.ToUpper(placeholder), usage))
	})
	if len(rows) == 0 {
		fmt.Println(phrase.Say("Usage: shufflescope {{.name}}\n\n{{.summary}}", "name", strings.TrimSpace(c.name+" "+c.arguments), "summary", c.summary))
		return
	}
	fmt.Println(phrase.Say("Usage: shufflescope {{.name}} {{.otherName}}\n\n{{.summary}}\n\nFlags:", "name", c.name, "otherName", strings.TrimSpace(phrase.Say("[FLAGS]")+" "+c.arguments), "summary", c.summary))
	table := terminal.NewTable(os.Stdout)
	fmt.Fprint(table, strings.Join(rows, ""))
	_ = table.Flush()
}

// parse reads the flags, and names the nearest one for a flag that does not exist.
func parse(flags *flag.FlagSet, args []string) error {
	flags.SetOutput(io.Discard)
	err := flags.Parse(args)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return err
	}
	unknown, ok := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !ok {
		return errors.New(strings.NewReplacer("for flag -", "for --", "argument: -", "argument: --").Replace(err.Error()))
	}
	var names []string
	flags.VisitAll(func(f *flag.Flag) { names = append(names, f.Name) })
	return phrase.Error("{{.name}} has no flag --{{.unknown}}{{.suggestion}}", "name", flags.Name(), "unknown", unknown, "suggestion", didYouMean(unknown, names, "--"))
}
