package web

import (
	"net/http"
	"sync"

	"github.com/a-h/templ"

	"shufflescope/engine/language/python/binding"
	"shufflescope/engine/phrase"
	"shufflescope/engine/session/operators"
	"shufflescope/templates"
)

var importable = sync.OnceValue(binding.Modules)

func serveReference(w http.ResponseWriter, r *http.Request) {
	templ.Handler(templates.Reference(importable())).ServeHTTP(w, r)
}

// serveExample opens the app on an operator's example.
func serveExample(firstVisit templates.Start) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for _, operator := range binding.Operators(operators.Receiver(r.FormValue("of"))) {
			if operator.Name == r.FormValue("name") {
				start := firstVisit.Choosing(binding.Example(operator))
				templ.Handler(templates.App(start)).ServeHTTP(w, r)
				return
			}
		}
		http.Error(w, phrase.OfReader(r.Context()).Say("The reference has no such example."), http.StatusNotFound)
	}
}
