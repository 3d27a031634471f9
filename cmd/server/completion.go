package main

import (
	"context"
	"flag"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Cobra writes the shells' scripts and answers their questions, and parses no other command line.
// A script asks the binary at each Tab, so it never goes stale.

func declareCompletion(*flag.FlagSet) action {
	return func(_ context.Context, args []string) error {
		root := &cobra.Command{Use: "shufflescope"}
		switch strings.Join(args, " ") {
		case "bash":
			return root.GenBashCompletionV2(os.Stdout, true)
		case "zsh":
			return root.GenZshCompletion(os.Stdout)
		case "fish":
			return root.GenFishCompletion(os.Stdout, true)
		case "powershell":
			return root.GenPowerShellCompletionWithDesc(os.Stdout)
		}
		return wrongUsage("name one shell: bash, zsh, fish or powershell")
	}
}

func asksToComplete(args []string) bool {
	return len(args) > 0 && args[0] == cobra.ShellCompRequestCmd
}

// complete answers a shell, from the table of commands. It returns the exit status.
func complete(args []string) int {
	root := commands[0].completer()
	root.Use = "shufflescope"
	root.CompletionOptions.DisableDefaultCmd = true
	for _, c := range commands {
		root.AddCommand(c.completer())
	}
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Short = phrase.Say(helpSummary)
	root.SetErr(io.Discard)
	root.SetArgs(args)
	if root.Execute() != nil {
		return 1
	}
	return 0
}

const helpSummary phrase.Phrase = "List the commands, or a command's flags."

func (c command) completer() *cobra.Command {
	made := &cobra.Command{Use: c.name, Short: phrase.Say(c.summary), ValidArgsFunction: c.completeArgument, Run: func(*cobra.Command, []string) {}}
	made.Flags().SetInterspersed(!strings.HasPrefix(c.arguments, "PROGRAM")) // what follows a program is its own
	made.Flags().Bool("help", false, phrase.Say(helpSummary))

	spoken := phrase.InUse()
	phrase.Use(phrase.English)
	english, _ := c.flags()
	phrase.Use(spoken)
	flags, _ := c.flags()
	flags.VisitAll(func(f *flag.Flag) {
		_, usage := flag.UnquoteUsage(f)
		placeholder, _ := flag.UnquoteUsage(english.Lookup(f.Name))
		if placeholder == "" {
			made.Flags().Bool(f.Name, false, usage)
			return
		}
		made.Flags().StringArray(f.Name, nil, usage)
		_ = made.RegisterFlagCompletionFunc(f.Name, completeValue(f, placeholder)) // the flag was just added
	})
	return made
}

// completeValue goes by what was offered for a flag, or else by the word that its help calls the value.
func completeValue(f *flag.Flag, placeholder string) cobra.CompletionFunc {
	offered, _ := f.Value.(withOffers)
	directive := cobra.ShellCompDirectiveNoFileComp
	switch placeholder {
	case "file", "log":
		directive = cobra.ShellCompDirectiveDefault
	case "folder":
		directive = cobra.ShellCompDirectiveFilterDirs
	case "KEY=VALUE":
		directive |= cobra.ShellCompDirectiveNoSpace
	}
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return startingWith(typed, offered.words), directive
	}
}

func startingWith(typed string, words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.HasPrefix(word, typed) })
}

var firstWords = regexp.MustCompile(`^\[?(\w+(?: \| \w+)+)\]?`)

// completeArgument goes by the arguments that the command's help shows.
func (c command) completeArgument(_ *cobra.Command, before []string, typed string) ([]string, cobra.ShellCompDirective) {
	rest := c.arguments
	if choice := firstWords.FindStringSubmatch(rest); choice != nil {
		if len(before) == 0 {
			return startingWith(typed, strings.Split(choice[1], " | ")), cobra.ShellCompDirectiveNoFileComp
		}
		rest = strings.TrimSpace(rest[len(choice[0]):])
	}
	switch rest {
	case "":
		return nil, cobra.ShellCompDirectiveNoFileComp
	case "[DIR]":
		return nil, cobra.ShellCompDirectiveFilterDirs
	}
	return nil, cobra.ShellCompDirectiveDefault
}

// withOffers is the value of a flag, with the words that a shell offers for it.
type withOffers struct {
	flag.Value
	words []string
}

func offer[Word ~string](flags *flag.FlagSet, name string, words ...Word) {
	declared := flags.Lookup(name)
	declared.Value = withOffers{declared.Value, value.Mapped(words, func(word Word) string { return string(word) })}
}
