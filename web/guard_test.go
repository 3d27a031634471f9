package web

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"shufflescope/web/client"
)

func fetch(by *http.Client, request *http.Request) (*http.Response, string) {
	response := must(by.Do(request))
	defer response.Body.Close()
	return response, string(must(io.ReadAll(response.Body)))
}

func get(address string) *http.Request { return must(http.NewRequest(http.MethodGet, address, nil)) }

// The names here are only headers: every request goes to the test's own server.
func TestOtherSitesCannotUseTheServer(t *testing.T) {
	address := start(t, func(c *Config) { c.PublicURL = "https://school.test/spark/" })
	own := strings.Trim(strings.TrimPrefix(address, "http://"), "/")
	for _, c := range []struct {
		host, origin string
		allowed      bool
	}{
		{own, "http://" + own, true},
		{"localhost:8080", "http://localhost:8080", true},
		{"school.test", "https://school.test", true},
		{own, "https://school.test", true},
		{own, "https://other.test", false},
		{own, "http://localhost:1", false},
		{own, "null", false},
		{"other.test", "http://other.test", false},
		{"localhost.other.test", "", false},
	} {
		for _, path := range []string{"socket", "room/socket"} {
			socket, err := client.Dial(address+path, http.Header{"Host": {c.host}, "Origin": {c.origin}})
			if err == nil {
				socket.Close()
			}
			if c.allowed && err != nil || !c.allowed && (err == nil || !strings.Contains(err.Error(), "403")) {
				t.Errorf("%s as %s from %q: %v", path, c.host, c.origin, err)
			}
		}
	}
}

func TestEveryPageHasAStrictPolicy(t *testing.T) {
	address := start(t, nil)
	for _, path := range []string{"", "reference", "join", "room/qr.svg?text=x", "no-such-page"} {
		response, _ := fetch(http.DefaultClient, get(address+path))
		policy := response.Header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'; script-src 'self';") || strings.Contains(policy, "unsafe") {
			t.Errorf("/%s has the policy %q", path, policy)
		}
	}
}

func TestAssetsAreCompressedAndRevalidated(t *testing.T) {
	address := start(t, nil)
	response, _ := fetch(http.DefaultClient, get(address+"static/app.js"))
	again := get(address + "static/app.js")
	again.Header.Set("If-None-Match", response.Header.Get("ETag"))
	if second, _ := fetch(http.DefaultClient, again); !response.Uncompressed || second.StatusCode != http.StatusNotModified {
		t.Errorf("gzipped: %v, and then %s", response.Uncompressed, second.Status)
	}
	if outside, _ := fetch(http.DefaultClient, get(address+"static/../web.go")); outside.StatusCode != http.StatusNotFound {
		t.Errorf("a path outside the bundle gives %s", outside.Status)
	}
}

func TestItWorksBehindATLSProxyUnderAPrefix(t *testing.T) {
	for name, stripped := range map[string]string{"kept": "", "stripped": "/class/spark"} {
		t.Run(name, func(t *testing.T) {
			routes := http.NewServeMux()
			proxy := httptest.NewTLSServer(routes)
			defer proxy.Close()
			public := proxy.URL + "/class/spark/"
			inner := must(url.Parse(start(t, func(c *Config) { c.PublicURL = public })))
			routes.Handle("/class/spark/", http.StripPrefix(stripped, &httputil.ReverseProxy{
				Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(inner); r.SetXForwarded() },
			}))

			for _, path := range []string{"", "reference", "join"} {
				_, text := fetch(proxy.Client(), get(public+path))
				links := regexp.MustCompile(`(?:src|href|action)="([^"#:?]+)"`).FindAllStringSubmatch(text, -1)
				if len(links) < 2 {
					t.Errorf("/%s has the links %q", path, links)
				}
				for _, link := range links {
					if response, _ := fetch(proxy.Client(), get(must(must(url.Parse(public+path)).Parse(link[1])).String())); response.StatusCode != http.StatusOK {
						t.Errorf("%s on /%s gives %s", link[1], path, response.Status)
					}
				}
			}

			dialer := websocket.Dialer{TLSClientConfig: proxy.Client().Transport.(*http.Transport).TLSClientConfig, EnableCompression: true}
			socket, _, err := dialer.Dial("wss"+strings.TrimPrefix(public, "https")+"socket", http.Header{"Origin": {proxy.URL}})
			defer must(socket, err).Close()
			wantOutput(t, ask(&client.Page{Conn: socket}, client.Run(sums)), summed)
		})
	}
}

func TestOnlyTheNamedSitesMayFrameThePage(t *testing.T) {
	var config Config
	for sites, ok := range map[string]bool{"https://LMS.school.test/, *.school.test:8443": true, "a.test; script-src *": false, "https://a.test/course": false} {
		if err := config.allowFramingBy(sites); ok != (err == nil) {
			t.Errorf("%q: %v", sites, err)
		}
	}
	for want, sites := range map[string][]string{"'self'": nil, "'self' https://lms.school.test *.school.test:8443": config.FrameAncestors} {
		response, _ := fetch(http.DefaultClient, get(start(t, func(c *Config) { c.FrameAncestors = sites })))
		if policy := response.Header.Get("Content-Security-Policy"); !strings.HasSuffix(policy, "frame-ancestors "+want) {
			t.Errorf("the policy is %s", policy)
		}
	}
}
