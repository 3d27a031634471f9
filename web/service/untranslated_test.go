package service

import (
	"encoding/json"
	"html"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"shufflescope/engine"
	"shufflescope/engine/eventlog"
	"shufflescope/engine/language/python/binding"
	"shufflescope/engine/phrase"
	"shufflescope/engine/phrase/madeup"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/workspace"
	"shufflescope/scenarios"
	"shufflescope/viz/story"
	"shufflescope/web/lesson"
)

// reader collects the English in what the services send, by word, with the place where it was first seen.
type reader struct {
	t       *testing.T
	english map[string]string
	madeup.Reader
}

func readMadeUp(t *testing.T) *reader {
	phrase.Use(madeup.Language)
	r := &reader{t: t, Reader: madeup.NewReader(), english: map[string]string{}}
	t.Cleanup(func() {
		phrase.Use(phrase.English)
		for _, word := range slices.Sorted(maps.Keys(r.english)) {
			t.Errorf("%q is not translated: %.200s", word, r.english[word])
		}
	})
	return r
}

var (
	// thrown is what Spark or Python says of an error, or in a plan, which stays as it is.
	thrown  = regexp.MustCompile(`(\w+(Error|Exception): |\[[A-Z_]+\] ).*|coalesced and skewed`)
	comment = regexp.MustCompile(`(?m)^\s*(#|//) .*`)
	markup  = regexp.MustCompile(`(?s)<style.*?</style>|<[^>]*>`)
	label   = regexp.MustCompile(`aria-label="([^"]*)"`)
	// forThePage are the fields that hold names for the page's script, and what a program printed or is made of.
	forThePage = regexp.MustCompile(`(?i)^(id|kind|scene|closeUp|inside|subject|set|rest|edge|leg|state|beside|from|to|box|key|group|control|printed|program|code|example|signature|insert|yields|receiver|runtime|language|digest|data|conf|accent|flow|glide|lesson|rewrite|states|choices|settings|default|sqlFunctions|glyph|recipe|leadsTo|records|hints)$`)
)

// ask returns a service's answer, which it has read.
func (r *reader) ask(service string, w workspace.Workspace, params any) (answer []any) {
	call := Call{
		Workspace: w, Limits: engine.DefaultLimits(),
		Send: func(message any) { answer = append(answer, message) },
		Draw: func(figure json.RawMessage) (story.Drawing, error) {
			r.read(service, figure)
			return story.Drawing{}, nil
		},
	}
	encoded, _ := json.Marshal(params)
	if err := All[service](r.t.Context(), call, encoded); err != nil {
		r.read(service, err.Error())
	}
	r.read(service, answer)
	return answer
}

func (r *reader) read(place string, message any) {
	var plain any
	encoded, _ := json.Marshal(message)
	_ = json.Unmarshal(encoded, &plain)
	r.walk(place, plain)
}

func (r *reader) walk(place string, part any) {
	switch part := part.(type) {
	case []any:
		for _, item := range part {
			r.walk(place, item)
		}
	case map[string]any:
		for field, item := range part {
			if !forThePage.MatchString(field) {
				r.walk(field, item)
			}
		}
	case string:
		if strings.HasPrefix(part, "<svg") {
			part = html.UnescapeString(markup.ReplaceAllStringFunc(part, func(tag string) string {
				return "\n" + strings.Join(label.FindStringSubmatch(tag + `aria-label=""`)[1:], "") + "\n"
			}))
		}
		for line := range strings.Lines(part) {
			for _, word := range r.EnglishIn(thrown.ReplaceAllString(line, "")) {
				r.english[word] = place + ": " + strings.TrimSpace(line)
			}
		}
	}
}

// watch reads a story, and the close-ups that a click on its own would open.
func (r *reader) watch(service string, w workspace.Workspace, params any) {
	seen := map[string]bool{}
	for _, message := range r.ask(service, w, params) {
		if part, ok := message.(story.Part); ok && part.CloseUp != nil {
			for _, link := range part.CloseUp.Related {
				if kind, _, _ := strings.Cut(link.ID, "/"); !seen[kind] {
					seen[kind] = true
					r.ask("closeup", w, closeUpParams{link.ID})
				}
			}
		}
	}
}

func TestNoLessonsRunHasUntranslatedText(t *testing.T) {
	course, _ := lesson.Load(scenarios.Folders)
	r := readMadeUp(t)
	for _, l := range course {
		own := []string{l.Workspace.Name, comment.ReplaceAllString(l.Workspace.Program, "")}
		for _, file := range l.Workspace.Files {
			own = append(own, file.Name, string(file.Data))
		}
		if strings.Contains(l.Workspace.Program, ".title()") {
			own = append(own, cases.Title(language.English).String(own[1]))
		}
		r.Reader = madeup.NewReader(own...)
		r.watch("run", l.Workspace, nil)
		r.ask("edit", l.Workspace, nil)
	}
}

func TestNoEventLogHasUntranslatedText(t *testing.T) {
	logs, _ := filepath.Glob("../../engine/eventlog/testdata/4.1.2/*.zstd")
	if len(logs) == 0 {
		t.Fatal("there are no logs")
	}
	r := readMadeUp(t)
	unpacker, _ := zstd.NewReader(nil)
	defer unpacker.Close()
	for _, path := range logs {
		app, err := eventlog.Open(path, 1<<30)
		if err != nil {
			t.Fatal(err)
		}
		opened := OpenLog(app)
		digest := workspace.File{Data: opened.Digest}
		packed, _ := os.ReadFile(path)
		text, _ := unpacker.DecodeAll(packed, nil)
		r.Reader = madeup.NewReader(string(text))
		r.read("log", opened)
		r.ask("replay", workspace.Workspace{Files: []workspace.File{digest}}, opened.First)
		r.ask("compare-logs", workspace.Workspace{Files: []workspace.File{digest, digest}}, nil)
	}
}

func TestTheComposerHasNoUntranslatedText(t *testing.T) {
	r := readMadeUp(t)
	names := functions.Names()
	for _, receiver := range binding.Receivers {
		for _, operator := range binding.Operators(receiver) {
			names = append(names, operator.Signature, string(receiver))
		}
	}
	r.Reader = madeup.NewReader(names...)
	r.ask("catalog", workspace.Workspace{}, nil)
}
