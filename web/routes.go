package web

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"shufflescope/static"
	"shufflescope/templates"
)

func (s *Server) routes() http.Handler {
	router := chi.NewRouter()
	router.Use(middleware.GetHead)
	router.Get("/healthz", s.serveHealth)
	router.Get("/socket", s.sockets.ServeHTTP)
	router.Handle("/static/*", http.StripPrefix("/static/", serveAssets(static.Files)))
	router.Get("/", templ.Handler(templates.App(templates.FirstVisit())).ServeHTTP)
	return router
}
