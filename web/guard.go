package web

import (
	"crypto/rand"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"shufflescope/engine/phrase"

	"github.com/a-h/templ"
)

// The nonce is for the style sheet that the editor makes.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-NONCE'; img-src 'self' data: blob:; " +
	"font-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"

// guard refuses requests that another site makes through a visitor's browser.
func guard(public *url.URL, frameAncestors []string, next http.Handler) http.Handler {
	policy := strings.Join(append([]string{contentSecurityPolicy}, frameAncestors...), " ")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		nonce := rand.Text()
		w.Header().Set("Content-Security-Policy", strings.Replace(policy, "NONCE", nonce, 1))
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		switch {
		case !hostIsOurs(r, public):
			http.Error(w, phrase.OfReader(r.Context()).Say("This server listens on loopback, and answers only as localhost. To serve it under this name, start it with --public-url."), http.StatusForbidden)
		case !originIsOurs(r, public):
			http.Error(w, phrase.OfReader(r.Context()).Say("Another site may not use this server. If this is its own address behind a proxy, start it with --public-url."), http.StatusForbidden)
		default:
			next.ServeHTTP(w, r.WithContext(templ.WithNonce(r.Context(), nonce)))
		}
	})
}

// hostIsOurs stops a site from reaching a private server by pointing its own name at loopback.
func hostIsOurs(r *http.Request, public *url.URL) bool {
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if ok && !local.IP.IsLoopback() {
		return true
	}
	name := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
	_, notAnAddress := netip.ParseAddr(name)
	return notAnAddress == nil || name == "localhost" || strings.HasSuffix(name, ".localhost") || strings.EqualFold(name, public.Hostname())
}

// originIsOurs passes clients that are no browsers, which send no origin.
func originIsOurs(r *http.Request, public *url.URL) bool {
	if r.Header.Get("Origin") == "" {
		return true
	}
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err != nil || origin.Host == "" {
		return false
	}
	return strings.EqualFold(origin.Host, r.Host) || origin.Scheme == public.Scheme && strings.EqualFold(origin.Host, public.Host)
}

// underPrefix serves next at the public URL's path, for a proxy that keeps the
// prefix, and at the root, for one that strips it. The page's own URLs are relative.
func underPrefix(public *url.URL, next http.Handler) http.Handler {
	if public.Path == "" {
		return next
	}
	stripped := http.StripPrefix(public.Path, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == public.Path:
			http.Redirect(w, r, public.Path+"/", http.StatusFound)
		case strings.HasPrefix(r.URL.Path, public.Path+"/"):
			stripped.ServeHTTP(w, r)
		default:
			next.ServeHTTP(w, r)
		}
	})
}
