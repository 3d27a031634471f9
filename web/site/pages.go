package site

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"time"

	"shufflescope/engine/language/python/binding"
	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
	"shufflescope/templates"
	"shufflescope/web/lesson"
	"shufflescope/web/limit"
	"shufflescope/web/protocol"
)

// phrasesFile is the engine's catalog, in each language but English.
const phrasesFile = "phrases.bin"

// pages are the server's addresses, by the files that they become.
var pages = map[string]string{
	"index.html": "", "lessons.html": "lessons.html", "reference.html": "reference.html", "spark-3.html": "spark-3.html",
	"offline.html": "offline.html", "no-such-lesson.html": "?lesson=",
}

// get asks the server, so that the site holds nothing that the server would not show.
func (b *builder) get(ctx context.Context, language phrase.Language, address string) (body []byte, status int) {
	request, answer := httptest.NewRequestWithContext(ctx, http.MethodGet, "http://localhost/"+address, nil), httptest.NewRecorder()
	request.Header.Set("Accept-Language", string(language))
	b.server.ServeHTTP(answer, request)
	return answer.Body.Bytes(), answer.Code
}

func (b *builder) addLessons(ctx context.Context, language phrase.Language) error {
	for _, l := range b.server.Course(language) {
		if err := b.addLesson(ctx, language, l); err != nil {
			return phrase.Error(`the lesson {{.id}} cannot be built ({{.cause}}): try "lessons check" on it`, "id", l.ID, "cause", err)
		}
	}
	opening, err := b.record(ctx, language, nil, templates.FirstVisit(b.server.Course(language)).Workspace)
	b.add(folderOf(language)+answersFile, opening)
	return err
}

func (b *builder) addLesson(ctx context.Context, language phrase.Language, l lesson.Lesson) error {
	folder := folderOf(language) + lesson.Folder + l.ID + "/"
	answers, err := b.record(ctx, language, &l, workspacesOf(l)...)
	if err != nil {
		return err
	}
	b.add(folder+answersFile, answers)
	names := []string{lesson.PlacedFile, lesson.PictureFile}
	for name := range l.Images {
		names = append(names, lesson.ImagesFolder+name)
	}
	for _, name := range names {
		body, status := b.get(ctx, language, lesson.Address(l.ID, name))
		if status != http.StatusOK {
			return fmt.Errorf("%s: %s", name, body)
		}
		b.add(folder+name, body)
	}
	return nil
}

func (b *builder) addPages(ctx context.Context, language phrase.Language) error {
	folder, limits := folderOf(language), b.Config.Limits
	site := templates.Site{
		Version: b.version, Root: "./", Engine: b.engine, EngineBytes: len(b.files[b.engine]), Limits: protocol.Encode(limits),
		// The engine's own watch comes first, and can say where the program was.
		PatienceMs: int((limits.Time + limit.Grace) / time.Millisecond), MemoryBytes: limits.Memory / 2 * 3,
		OutOfTime: limits.OutOfTime().In(language), OutOfMemory: limits.OutOfMemory().In(language),
	}
	if language != phrase.English {
		site.Root = "../"
		catalog, err := os.ReadFile("engine/phrase/catalog/" + string(language) + ".json")
		if err != nil {
			return err
		}
		b.add(folder+phrasesFile, gzipped(catalog))
	}
	for name, address := range pages {
		page, _ := b.get(templates.OnSite(ctx, site), language, address) // one is the page for a lesson that is not found
		b.add(folder+name, page)
	}
	b.add(folder+"examples.json", protocol.Encode(examples()))
	return nil
}

// examples are the reference's, by receiver and name.
func examples() map[string]workspace.Workspace {
	all := map[string]workspace.Workspace{}
	for _, receiver := range binding.Receivers {
		for _, operator := range binding.Operators(receiver) {
			all[string(operator.Receiver)+"."+operator.Name] = binding.Example(operator)
		}
	}
	return all
}
