// Command makesite writes the static site. "make site" runs it, from the top of the source tree.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"

	"shufflescope/engine/phrase"
	"shufflescope/web"
	"shufflescope/web/lesson"
	"shufflescope/web/site"
)

// tabletMemory is a run's default limit, below the size at which a tablet closes the whole tab.
const tabletMemory = 512 << 20

func main() {
	web.ServeIfWorker()
	options := site.Options{Config: web.DefaultConfig()}
	options.Config.Limits.Memory = tabletMemory
	options.Config.Limits.Flags(flag.CommandLine)
	lessons := flag.String("lessons", "", phrase.Say("a `folder` of your own lessons, to add to the course"))
	flag.BoolVar(&options.Quick, "quick", false, phrase.Say("compress little, and write .cache/site, for the tests"))
	flag.Parse()
	if err := write(options, *lessons); err != nil {
		fmt.Fprintln(os.Stderr, "make site:", err)
		os.Exit(1)
	}
}

func write(options site.Options, lessons string) error {
	if lessons != "" {
		course, problems, base, err := lesson.ReadFolder(lessons)
		if err := cmp.Or(err, lesson.Located(base, problems)); err != nil {
			return err
		}
		options.Config.Lessons = course
	}
	if options.Quick {
		built, err := site.Build(context.Background(), options)
		if err != nil {
			return err
		}
		return built.Write(".cache/site")
	}

	fmt.Println(phrase.Say("Compiling the engine and running the lessons. This takes a minute or two."))
	built, err := site.Build(context.Background(), options)
	if err != nil {
		return err
	}
	if err := built.Write("dist/site"); err != nil {
		return err
	}
	fmt.Println(phrase.Say("The site is in dist/site. A first visit downloads up to {{.size}} MB.", "size", megabytes(built.FirstVisitBytes)))
	// A teacher's own images and data may be as large as they like.
	if built.FirstVisitBytes > site.Budget && lessons == "" {
		return phrase.Error("that is over the budget of {{.size}} MB", "size", megabytes(site.Budget))
	}
	return nil
}

func megabytes(bytes int) string { return fmt.Sprintf("%.2f", float64(bytes)/1e6) }
