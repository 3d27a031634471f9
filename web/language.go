package web

import (
	"net/http"

	"shufflescope/engine/phrase"
)

// languageCookie is set by the page, when its reader chooses a language.
const languageCookie = "shufflescope-lang"

// inReadersLanguage follows the address, or else the reader's last choice, or else the browser.
func inReadersLanguage(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		language, ok := phrase.Match(r.URL.Query().Get("lang"))
		if cookie, err := r.Cookie(languageCookie); !ok && err == nil {
			language, ok = phrase.Match(cookie.Value)
		}
		if !ok {
			language, _ = phrase.Match(r.Header.Get("Accept-Language"))
		}
		w.Header().Set("Vary", "Accept-Language, Cookie")
		next.ServeHTTP(w, r.WithContext(phrase.ForReader(r.Context(), language)))
	})
}
