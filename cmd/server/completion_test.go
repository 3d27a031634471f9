package main

import (
	"flag"
	"strings"
	"testing"
)

// A shell gets the words, a line each, and then a number: 0 for files, 16 for folders, 4 for no more, and 6 for no space either.
func TestCompletionOffersWhatFitsThePlace(t *testing.T) {
	for line, want := range map[string]string{
		"ev":                              "eventlog :4",
		"help ru":                         "run :4",
		"--lis":                           "--listen :4",
		"run --runtime ":                  "pyspark core :4",
		"run --json ":                     ":0",
		"run --data a --da":               "--data :4",
		"run --lang zh --svg ":            ":16",
		"run --html ":                     ":0",
		"run --cores ":                    ":4",
		"run --conf spark.sql.shuffle.pa": "spark.sql.shuffle.partitions= :6",
		"run p.py --js":                   ":0",
		"eventlog log --js":               "--json :4",
		"serve --log-level=w":             "warn :4",
		"lessons ":                        "list check steps grade :4",
		"lessons check ":                  ":16",
		"completion zsh ":                 ":4",
	} {
		var offered []string
		for answer := range strings.Lines(shufflescope(t, strings.Split("__complete "+line, " ")...).want(0).stdout) {
			offered = append(offered, strings.Fields(answer)[0])
		}
		if got := strings.Join(offered, " "); got != want {
			t.Errorf("%q offers %q, want %q", line, got, want)
		}
	}
}

func TestCompletionKnowsEveryFlagAndShell(t *testing.T) {
	for _, c := range commands {
		offered := shufflescope(t, "__complete", c.name, "--")
		flags, _ := c.flags()
		flags.VisitAll(func(f *flag.Flag) { offered.want(0, "--"+f.Name+"\t") })
	}
	for shell, registers := range map[string]string{
		"bash": "complete -o default", "zsh": "#compdef shufflescope", "fish": "complete -c shufflescope", "powershell": "Register-ArgumentCompleter",
	} {
		shufflescope(t, "completion", shell).want(0, registers, " __complete ")
	}
	shufflescope(t, "completion", "csh").want(2, "name one shell")
}
