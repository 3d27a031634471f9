// Package notices writes the third-party notices, from what is really linked and bundled.
//
//	notices.go  the three files
//	modules.go  the Go modules, which "go list" names
//	npm.go      the npm packages, whose files esbuild names
//	within.go   what no tool can find: the software and data within those
//	texts       the licences that within.go needs
package notices

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// work is someone else's software, font or data.
type work struct {
	name, version string
	// texts are its copyright notices and licences.
	texts []string
}

func (w work) title() string { return strings.TrimSpace(w.name + " " + w.version) }

// Write must run in static. It is given the source files in the app's own script and styles, and those in all bundles.
func Write(folder string, inApp, inAny []string) error {
	linked, err := modules()
	if err != nil {
		return err
	}
	bundled, err := npmPackages(inAny)
	if err != nil {
		return err
	}
	all, err := withParts(slices.Concat(builtIn, linked, bundled))
	if err != nil {
		return err
	}
	var page []work
	fonts := "Fonts under the SIL Open Font License 1.1 (https://openfontlicense.org):\n"
	for _, w := range bundled {
		if isFont(w) {
			fonts += fmt.Sprintf("%s: %s\n", filepath.Base(w.name), holder.FindString(w.texts[0]))
		}
		if isFont(w) || slices.ContainsFunc(inApp, func(file string) bool { return packageOf(file) == w.name }) {
			page = append(page, w)
		}
	}
	err = os.MkdirAll(folder, 0o755)
	for name, text := range map[string]string{
		"all.txt":   list("Shufflescope's program, its pages and its static site hold these works of others between them.", all),
		"page.txt":  list("This page holds these works of others.", page),
		"fonts.txt": fonts,
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	return err
}

// holder is the first copyright notice in a font's licence, which repeats it for each file.
var holder = regexp.MustCompile(`^.*?\(http.*?\)|^.*`)

func isFont(w work) bool {
	return slices.ContainsFunc(w.texts, func(text string) bool { return strings.Contains(text, "SIL OPEN FONT LICENSE Version 1.1") })
}

// list gives each text once.
func list(opening string, works []work) string {
	var out strings.Builder
	fmt.Fprintf(&out, "THIRD-PARTY NOTICES\n\n%s\nEach is under its own terms, which follow.\n\n", opening)
	for _, w := range works {
		fmt.Fprintf(&out, "  %s\n", w.title())
	}
	firstUnder := map[string]string{}
	for _, w := range works {
		fmt.Fprintf(&out, "\n%s\n%s\n%[1]s\n", strings.Repeat("=", 78), w.title())
		for _, text := range w.texts {
			words := strings.Join(strings.Fields(text), " ")
			if first := firstUnder[words]; first == "" {
				firstUnder[words] = w.title()
				fmt.Fprintf(&out, "\n%s\n", text)
			} else if first != w.title() {
				opening := strings.Fields(text)
				fmt.Fprintf(&out, "\nSee the text under %s that begins \"%s\".\n", first, strings.Join(opening[:min(8, len(opening))], " "))
			}
		}
	}
	return out.String()
}

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|attrib)(-[\w-]+)?(\.txt|\.md)?$`)

// licencesIn reads the licence files of one folder.
func licencesIn(folder string) (texts []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if !entry.IsDir() && licenceFile.MatchString(entry.Name()) {
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			texts = append(texts, tidy(string(text)))
		}
	}
	return texts, err
}

var lineEnd = regexp.MustCompile(`[ \t\r]*\n`)

func tidy(text string) string {
	return strings.Trim(lineEnd.ReplaceAllString(strings.ToValidUTF8(text, "")+"\n", "\n"), "\n")
}
