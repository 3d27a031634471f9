package web

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"shufflescope/engine/phrase"
	"shufflescope/static"
	"shufflescope/templates"
	"shufflescope/web/lesson"
	"shufflescope/web/room"
)

func (s *Server) routes() http.Handler {
	firstVisit := templates.FirstVisit(s.courses[phrase.English])
	firstVisit.Limits = templates.Limits{Program: s.config.Limits.Engine.ProgramBytes, Files: s.config.Limits.Engine.FileBytes}

	firstVisit.Unframed = len(s.config.FrameAncestors) == 0
	router := chi.NewRouter()
	router.Use(middleware.GetHead)
	// Links use the name that a file server would know too.
	page := func(name string, serve http.HandlerFunc) {
		router.Get("/"+name, serve)
		router.Get("/"+name+".html", serve)
	}
	router.Get("/healthz", s.serveHealth)
	router.Get("/socket", s.sockets.ServeHTTP)
	router.Get("/eventlog", s.serveLog)
	router.Post("/eventlog", s.uploadLog)
	router.Handle("/static/*", http.StripPrefix("/static/", serveAssets(static.Files)))
	router.Get("/", s.serveApp(firstVisit))
	page("lessons", s.serveGallery)
	router.Get("/"+lesson.Folder+"*", s.serveLessonFile)
	router.Get("/lesson.json", s.withLesson(serveLesson))
	router.Get("/lesson.svg", s.withLesson(s.serveThumbnail))
	router.Get("/lesson-image", s.withLesson(serveLessonImage))
	page("spark-3", templ.Handler(templates.SparkThree()).ServeHTTP)
	router.Get("/offline.html", templ.Handler(templates.Offline(templates.Start{})).ServeHTTP)
	page("reference", serveReference)
	router.Get("/example", serveExample(firstVisit))
	router.Get("/join", templ.Handler(templates.Join()).ServeHTTP)
	router.Get("/room/socket", s.rooms.ServeHTTP)
	router.Get("/room/addresses", room.ServeAddresses(s.config.PublicURL, s.config.Address))
	router.Get("/room/qr.svg", room.ServeQR)
	return router
}
