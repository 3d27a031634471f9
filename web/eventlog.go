package web

import (
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"time"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/web/dispatch"
	"shufflescope/web/limit"
	"shufflescope/web/service"
)

// uploadLog has a worker read the form's event log as it arrives. It answers with a service.OpenedLog or a failure.
func (s *Server) uploadLog(w http.ResponseWriter, r *http.Request) {
	_, form, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	switch {
	case form["boundary"] == "":
		refuse(w, r, http.StatusUnsupportedMediaType, phrase.Error("send the event log as the files of a multipart form"))
		return
	case r.ContentLength > int64(s.config.LogBytes):
		refuse(w, r, http.StatusRequestEntityTooLarge, limit.Reached("", "this file is over the limit of {{.size}} (--max-log)", "size", limit.Bytes(s.config.LogBytes)))
		return
	}
	params, _ := json.Marshal(service.LogUpload{Boundary: form["boundary"], MaxBytes: int64(s.config.LogBytes)})
	body := patientBody{r.Body, http.NewResponseController(w), s.config.Patience}
	var opened []byte
	err := s.dispatcher.Stream(r.Context(), dispatch.Request{Service: service.ReadLog, Params: params, Language: phrase.OfReader(r.Context())}, body, func(message []byte) error {
		opened = message
		return nil
	})
	if err != nil {
		refuse(w, r, http.StatusUnprocessableEntity, err)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(opened)
}

// serveLog gives the page the log that the command line has opened.
func (s *Server) serveLog(w http.ResponseWriter, r *http.Request) {
	if s.config.Log == nil {
		refuse(w, r, http.StatusNotFound, phrase.Error("no event log is open: drop one on the page"))
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(s.config.Log)
}

func refuse(w http.ResponseWriter, r *http.Request, status int, err error) {
	failure := trace.Refusal(trace.Unsupported, err, "")
	errors.As(err, &failure)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(failure.In(phrase.OfReader(r.Context())))
}

// patientBody gives up on an upload that stalls, since it holds a worker.
type patientBody struct {
	body       io.Reader
	connection *http.ResponseController
	patience   time.Duration
}

func (b patientBody) Read(into []byte) (int, error) {
	_ = b.connection.SetReadDeadline(time.Now().Add(b.patience))
	n, err := b.body.Read(into)
	if err == io.EOF { // the server goes on reading, to see whether the page is still there
		_ = b.connection.SetReadDeadline(time.Time{})
	}
	return n, err
}
