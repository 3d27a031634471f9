package lesson

import (
	"cmp"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// translation is a file such as lesson.zh.md.
type translation struct {
	file, text string
	walkthrough
}

// textsIn names the text that a lesson was written in, and its translations. It may have been written in any language.
func textsIn(folder fs.FS) (own string, translated []string) {
	translated, _ = fs.Glob(folder, "lesson.*.md") // the pattern is sound
	translated = value.Kept(translated, func(name string) bool { _, known := languageOf(name); return known })
	if _, err := fs.Stat(folder, textFile); err != nil && len(translated) > 0 {
		return translated[0], translated[1:]
	}
	return textFile, translated
}

// IsLesson reports whether the folder is one lesson's own.
func IsLesson(folder fs.FS) bool {
	own, _ := textsIn(folder)
	_, err := fs.Stat(folder, own)
	return err == nil
}

func languageOf(file string) (phrase.Language, bool) {
	return phrase.Match(strings.TrimSuffix(strings.TrimPrefix(file, "lesson."), ".md"))
}

// of says which text a problem of lesson.md was really found in.
func (p Problem) of(file string) Problem {
	if p.File == textFile {
		p.File = file
	}
	return p
}

// addTranslation refuses one whose sections are others, since progress, rooms and marks count on them.
func (l *Lesson) addTranslation(file, text string) *Problem {
	parsed, problem := parse(text)
	if problem == nil {
		original, _ := parse(l.Text) // Read has refused a text that does not parse
		problem = parsed.departureFrom(original, l.file)
	}
	if problem != nil {
		return new(problem.of(file))
	}
	if l.translations == nil {
		l.translations = map[phrase.Language]translation{}
	}
	language, _ := languageOf(file)
	l.translations[language] = translation{file, text, parsed}
	return nil
}

// departureFrom finds the first difference that is more than wording.
func (w walkthrough) departureFrom(original walkthrough, file string) *Problem {
	if !reflect.DeepEqual(w.settings(), original.settings()) {
		return new(inText(1, "only title, question, part and names may differ from the settings in {{.file}}", "file", file))
	}
	for i, want := range original.sections {
		if i == len(w.sections) {
			return new(inText(0, "the section on line {{.line}} of {{.file}} is missing here", "line", want.line, "file", file))
		}
		if !slices.Equal(w.sections[i].logic(), want.logic()) {
			return new(inText(w.sections[i].line, "this section needs the heading, claims and right answers of that on line {{.line}} of {{.file}}", "line", want.line, "file", file))
		}
	}
	if more := w.sections[len(original.sections):]; len(more) > 0 {
		return new(inText(more[0].line, "{{.file}} has no such section", "file", file))
	}
	return nil
}

func (h header) settings() header {
	h.Title, h.Question, h.Part, h.Names = "", "", "", yaml.Node{}
	return h
}

// logic is all that a translation must leave as it is.
func (s section) logic() []string {
	return slices.Concat([]string{string(s.kind), s.subject, s.condition},
		value.Mapped(s.claims, func(claim passage) string { return claim.text }), []string{""},
		value.Mapped(s.options, func(o option) string { return strings.TrimSpace(o.correct) }))
}

// In returns the lesson in a reader's language, if it has been translated.
func (l Lesson) In(language phrase.Language) Lesson {
	if t, ok := l.translations[language]; ok {
		original, _ := parse(l.Text) // Read has refused a text that does not parse
		l.Lines = value.Mapped(original.sections, func(s section) int { return s.line })
		l.Title, l.Question, l.Part, l.Text, l.file, l.translations = t.Title, t.Question, t.Part, t.text, t.file, nil
	}
	l.Part = cmp.Or(l.Part, language.Say("More lessons"))
	return l
}

// nameOf is the line that names the page of the section at an index.
func (l Lesson) nameOf(index int, s section) int {
	if index < len(l.Lines) {
		return l.Lines[index]
	}
	return s.line
}

// In returns the course in a reader's language. A lesson without a translation stays in its part.
func (c Course) In(language phrase.Language) (translated Course) {
	for _, part := range c.Parts() {
		named := max(0, slices.IndexFunc(part, func(l Lesson) bool { return l.translations[language].Part != "" }))
		name := part[named].In(language).Part
		for _, l := range part {
			l = l.In(language)
			l.Part = name
			translated = append(translated, l)
		}
	}
	return translated
}

// checkTranslations fills each in from a run of which the lesson's own text holds. They must give the same pages and answers.
func (c *checker) checkTranslations(told Telling, ran Run, setting string) {
	for _, language := range slices.Sorted(maps.Keys(c.translations)) {
		t := c.translations[language]
		translated := c.in(ran.Workspace.WrittenIn()).In(language)
		again, _ := translated.TellOf(c.ctx, ran, c.limits) // its text has been read
		for _, problem := range slices.Concat(t.typos, c.brokenImages(again), again.problems) {
			c.report(problem.of(t.file), setting)
		}
		for i, page := range told.Pages {
			if len(again.Pages) == len(told.Pages) && !slices.Equal(answersOf(page), answersOf(again.Pages[i])) {
				line := t.sections[slices.Index(translated.Lines, page.Line)].line
				c.report(inText(line, "two options read the same in only one of this file and {{.file}}", "file", c.file).of(t.file), setting)
			}
		}
	}
}

func answersOf(page Page) []bool {
	return value.Mapped(page.Options, func(o Option) bool { return o.Correct })
}
