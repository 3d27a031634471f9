package web

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"

	"github.com/a-h/templ"

	"shufflescope/engine/phrase"
	"shufflescope/templates"
	"shufflescope/web/dispatch"
	"shufflescope/web/lesson"
	"shufflescope/web/service"
)

// withLesson serves the requests that name a lesson of the course, and refuses the others.
func (s *Server) withLesson(serve func(http.ResponseWriter, *http.Request, lesson.Placed)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if placed, ok := s.courses[phrase.OfReader(r.Context())].Find(r.FormValue("lesson")); ok {
			serve(w, r, placed)
			return
		}
		templ.Handler(templates.NoSuchLesson(r.FormValue("lesson")), templ.WithStatus(http.StatusNotFound)).ServeHTTP(w, r)
	}
}

// serveLessonFile answers a lesson.Address as it does the query that names the same.
func (s *Server) serveLessonFile(w http.ResponseWriter, r *http.Request) {
	id, file, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"+lesson.Folder), "/")
	image, isImage := strings.CutPrefix(file, lesson.ImagesFolder)
	r.Form = r.URL.Query()
	r.Form.Set("lesson", id)
	r.Form.Set("name", image)
	switch {
	case isImage:
		s.withLesson(serveLessonImage)(w, r)
	case file == lesson.PictureFile:
		s.withLesson(s.serveThumbnail)(w, r)
	case file == lesson.PlacedFile:
		s.withLesson(serveLesson)(w, r)
	default:
		http.NotFound(w, r)
	}
}

// serveApp opens the app on the lesson or the example that the address names, or else on start.
func (s *Server) serveApp(start templates.Start) http.HandlerFunc {
	onLesson := s.withLesson(func(w http.ResponseWriter, r *http.Request, placed lesson.Placed) {
		start := start.Choosing(placed.Workspace)
		start.Lesson = &placed
		templ.Handler(templates.App(start)).ServeHTTP(w, r)
	})
	return func(w http.ResponseWriter, r *http.Request) {
		switch query := r.URL.Query(); {
		case query.Has("lesson"):
			onLesson(w, r)
		case query.Has("of"):
			serveExample(start)(w, r)
		default:
			templ.Handler(templates.App(start)).ServeHTTP(w, r)
		}
	}
}

func (s *Server) serveGallery(w http.ResponseWriter, r *http.Request) {
	templ.Handler(templates.Gallery(s.courses[phrase.OfReader(r.Context())])).ServeHTTP(w, r)
}

func serveLesson(w http.ResponseWriter, _ *http.Request, placed lesson.Placed) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(placed)
}

// serveLessonImage sandboxes it, since an SVG opened on its own could run a script.
func serveLessonImage(w http.ResponseWriter, r *http.Request, placed lesson.Placed) {
	name := r.FormValue("name")
	data, ok := placed.Images[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", lesson.ImageType(name))
	w.Header().Set("Content-Security-Policy", "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:")
	w.Header().Set("Cache-Control", "max-age=300")
	_, _ = w.Write(data)
}

// serveThumbnail has a worker run the lesson, so the picture is real and the run cache keeps it.
func (s *Server) serveThumbnail(w http.ResponseWriter, r *http.Request, placed lesson.Placed) {
	params, _ := json.Marshal(placed.Lesson)
	answer, err := s.Ask(r.Context(), dispatch.Request{Service: service.Thumbnail, Params: params, Language: phrase.OfReader(r.Context())})
	if err != nil {
		refuse(w, r, http.StatusUnprocessableEntity, err)
		return
	}
	var picture string
	for _, message := range answer {
		_ = json.Unmarshal(message, &picture)
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; font-src data:")
	w.Header().Set("Cache-Control", "max-age=300")
	_, _ = io.WriteString(w, picture)
}
