package main

import (
	"cmp"
	"flag"
	"os"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
)

// speakAsAsked chooses a language before the flags are declared, since their help is in it.
func speakAsAsked(args []string) {
	wish := locale()
	if at := slices.IndexFunc(args, func(arg string) bool { return arg == "--lang" || strings.HasPrefix(arg, "--lang=") }); at >= 0 {
		wish, _, _ = strings.Cut(strings.TrimLeft(strings.Join(args[at:], "=")[len("--lang"):], "="), "=")
	}
	speak(wish)
}

// settleLanguage follows the flags as they were read, since a later --lang may be the program's own. JSON is for programs.
func settleLanguage(flags *flag.FlagSet) {
	if json := flags.Lookup("json"); json != nil && json.Value.String() == "true" {
		phrase.Use(phrase.English)
	} else {
		speak(cmp.Or(flags.Lookup("lang").Value.String(), locale()))
	}
}

func speak(wish string) {
	language, _ := phrase.Match(wish)
	phrase.Use(language)
}

// locale is such as zh_CN.
func locale() string {
	name, _, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), ".")
	return name
}

func declareLanguage(flags *flag.FlagSet) {
	flags.Var(new(languageFlag), "lang", phrase.Say("the `language` to speak, instead of the locale's: there are {{.known}}", "known", phrase.List(phrase.Languages())))
	offer(flags, "lang", phrase.Languages()...)
}

type languageFlag string

func (l *languageFlag) String() string { return string(*l) }

func (l *languageFlag) Set(tag string) error {
	if _, ok := phrase.Match(tag); !ok {
		return phrase.Error("there are {{.known}}", "known", phrase.List(phrase.Languages()))
	}
	*l = languageFlag(tag)
	return nil
}
