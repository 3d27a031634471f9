// Package web serves Shufflescope over HTTP.
//
//	routes.go  every route
//	guard.go   who may ask, and the headers of every answer
//	language.go  the language of each answer
//	assets.go  the embedded bundle
//	eventlog.go  uploads of event logs
//	lessons.go  the gallery's pictures, and the app opened on a lesson
//	config.go  the settings, and their flags
//
//	protocol   the messages on the page's websocket
//	socket     its connections
//	client     the other end, for tests and the load tool
//	dispatch   lanes, shared runs and caches
//	worker     child processes that run programs and Graphviz
//	service    what they can be asked
//	lesson     lesson folders, and their text filled in from a run
//	homework   grading what students hand in
//	site       the app as plain files, with the services in WebAssembly
//	room       classrooms
//	limit      the bounds of a run
package web

import (
	"context"
	"encoding/json"
	"net/http"

	"shufflescope/engine/phrase"
	"shufflescope/scenarios"
	"shufflescope/web/dispatch"
	"shufflescope/web/lesson"
	"shufflescope/web/room"
	"shufflescope/web/socket"
)

// ServeIfWorker must be called first in main, or in TestMain, of any binary
// that calls New. It returns at once, unless this process was started as a worker.
func ServeIfWorker() { dispatch.ServeIfWorker() }

// Server is the whole web app, as an http.Handler.
type Server struct {
	http.Handler
	config     Config
	courses    map[phrase.Language]lesson.Course
	dispatcher *dispatch.Dispatcher
	sockets    *socket.Handler
	rooms      *room.Hall
}

// New starts a server's workers. The caller listens, and calls Close.
func New(config Config) (*Server, error) {
	public, err := config.publicURL()
	if err != nil {
		return nil, err
	}
	course, _ := lesson.Load(scenarios.Folders) // a test reads every one
	s := &Server{config: config, courses: map[phrase.Language]lesson.Course{}}
	for _, language := range phrase.Languages() {
		s.courses[language] = course.With(config.Lessons).In(language)
	}
	s.dispatcher = dispatch.New(dispatch.Config{
		Limits:      config.Limits,
		Workers:     config.Workers,
		SlowWorkers: config.SlowWorkers,
		CacheBytes:  config.CacheBytes,
		AnswerBytes: config.AnswerBytes,
	})
	s.sockets = socket.NewHandler(socket.Config{
		Limits:      config.Limits.Engine,
		Connections: config.Connections,
		HeldBytes:   config.HeldBytes,
		Patience:    config.Patience,
	}, s.dispatcher)
	s.rooms = room.NewHall(room.Config{Rooms: config.Rooms, Bytes: config.RoomBytes, Members: config.Connections, Patience: config.Patience})
	s.Handler = inReadersLanguage(guard(public, config.FrameAncestors, underPrefix(public, s.routes())))
	return s, nil
}

// Ask returns the whole answer to a request.
func (s *Server) Ask(ctx context.Context, request dispatch.Request) ([]json.RawMessage, error) {
	return s.dispatcher.Ask(ctx, request)
}

// Course is the built-in lessons, with the teacher's own.
func (s *Server) Course(language phrase.Language) lesson.Course { return s.courses[language] }

// Close ends the websockets, and returns when the workers have gone.
func (s *Server) Close() {
	s.rooms.Close()
	s.sockets.Close()
	s.dispatcher.Close()
}
